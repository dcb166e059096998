"""A game for VirtualTabletop: a zip of one room for each number of players, and their pictures."""

import zlib
from collections.abc import Mapping

from publish.drawing.colors import as_hex, ink_on, mix, readable
from publish.drawing.items import Drawing
from publish.drawing.paths import Box
from publish.exports.contents import Part
from publish.exports.job import Files, Job, Json
from publish.exports.tables import things as t
from publish.exports.tables.arranging import rooms
from publish.exports.tables.assets import MEBIBYTE, as_json, parts_in, pictures, sides_of, zipped
from publish.exports.tables.vtt_routines import routine

_VERSION = 16  # of its file format. A newer server brings a room up to date
_ROOM_BYTES, _PICTURE_BYTES = 20 * MEBIBYTE, 10 * MEBIBYTE
_PAGE_PIXELS = 1500
_ENLARGED, _MOST_ENLARGED = 560, 4  # a card's longer side under the pointer; times its size, for a token
_READER_BAR = 36
_WORDS = "display: flex; align-items: flex-end; overflow: hidden; color: #f2f2f2; font-size: 12px; line-height: 14px"
_COVER = "background-size: 100% 100%"


def vtt_files(job: Job) -> Files:
    if not (found := rooms(job)):
        return {}
    place, parts = job.design.model.place, parts_in(found)
    pages = [page for book in job.contents.books() for page in book.document.pages]
    drawn = pictures(job, sides_of(parts), _PICTURE_BYTES)
    drawn |= pictures(job, dict.fromkeys(pages, place), _PICTURE_BYTES, _PAGE_PIXELS)
    names = {side: _asset_name(each.data) for side, each in drawn.items()}
    urls = {side: f"/{name}" for side, name in names.items()}
    files = {}
    for number, room in enumerate(found):
        info = {"name": job.laid_out.title, "description": job.design.subtitle, "players": str(room.players)}
        info |= {"image": urls[pages[0] if pages else parts[0].face], "language": job.laid_out.language}
        state = {"_meta": {"version": _VERSION, "info": info}, **_Widgets(job, room, urls).all()}
        files[f"{number}.json"] = as_json(state)
    if max(map(len, files.values())) >= _ROOM_BYTES:
        message = f"this room is larger than the {_ROOM_BYTES // MEBIBYTE} MB that VirtualTabletop loads"
        job.problems.error(place, "limit", f"{message}. Export some of the cards with --select")
    return {f"{job.laid_out.game}.vtt": zipped(files | {names[side]: each.data for side, each in drawn.items()})}


def _asset_name(data: bytes) -> str:
    """The server files a picture under its signed checksum and its length."""
    checksum = int.from_bytes(zlib.crc32(data).to_bytes(4), signed=True)
    return f"assets/{checksum}_{len(data)}"


def _placed(box: Box) -> Json:
    return {key: round(value) for key, value in box._asdict().items()}


class _Widgets:
    def __init__(self, job: Job, room: t.Room, urls: Mapping[Drawing, str]) -> None:
        self.job, self.room, self.urls, self.words = job, room, urls, job.design.writer.words
        self.widgets: dict[str, Json] = {}
        self.color = readable(as_hex(job.design.model.look.color), "#ffffff")
        self.felt = mix(job.design.model.look.color, "#20262c", 0.85)

    def add(self, kind: str, name: str = "", /, **properties: object) -> str:
        name = name or f"{kind}-{len(self.widgets)}"
        self.widgets[name] = {"id": name, **({} if kind == "basic" else {"type": kind}), **properties}
        return name

    def fixed(self, box: Box, layer: int, name: str = "", /, **properties: object) -> str:
        return self.add("basic", name, **_placed(box), layer=layer, movable=False, **properties)

    def all(self) -> dict[str, Json]:
        ground, opening = Box(0, 0, t.WIDTH, t.HEIGHT), routine(self.room.opening)
        self.fixed(ground, -9, "table", css=f"background: {self.felt}", clickable=False, gameStartRoutine=opening)
        for thing in self.room.things:
            self.thing(thing)
        for number, book in enumerate(self.job.contents.books()):
            self.reader(f"book-{number}", list(book.document.pages))
        return self.widgets

    def thing(self, thing: t.Thing) -> None:
        match thing:
            case t.Panel(box):
                self.fixed(box, -8, css="background: #ffffff12", borderRadius=10, clickable=False)
            case t.Label(box, text, is_centered):
                aligned = "justify-content: center; text-align: center" if is_centered else "white-space: nowrap"
                self.fixed(box._replace(height=box.height - 2), -7, text=text, css=f"{_WORDS}; {aligned}")
            case t.Board(box, part):
                faces = [{"image": self.urls[side]} for side in (part.face, part.back) if side]
                zoom = min(t.WIDTH / 2 / box.width, t.HEIGHT / 2 / box.height)
                self.fixed(box, -5, faces=faces, css=_COVER, enlarge=round(zoom, 2) if zoom > 2 else False)
            case t.Holder():
                self.holder(thing)
            case t.Button(box, text, steps, asks_first):
                ask = {"func": "INPUT", "header": text, "fields": [], "confirmButtonText": text}
                ask["cancelButtonText"] = self.words("Cancel")
                self.button(box, text, [ask] * asks_first + routine(steps))
            case t.Counter(box, name, value):
                css = "font-size: 28px; line-height: 44px; color: #222; background: #fff"
                self.add("label", name, **_placed(box), text=value, editable=True, css=css, borderRadius=6)
                for x, sign, change in ((0, "−", -1), (box.width - box.height, "+", 1)):
                    count = [{"func": "LABEL", "label": name, "mode": "inc", "value": change}]
                    self.button(Box(x, 0, box.height, box.height), sign, count, size=24, parent=name)
            case t.Seat(box, number, text):
                css = "box-sizing: border-box; border-width: 4px; font-size: 18px; overflow: hidden"
                self.add(
                    "seat", f"seat-{number}", **_placed(box), index=number, displayEmpty=text, turn=number == 1, css=css
                )
            case t.Die(box, dice, faces, color):
                longest = max(len(str(face)) for face in faces)
                css = f"--fontSize: {round(box.width * min(0.7, 1.5 / longest))}px"
                look = {"color": as_hex(color), "pipColor": ink_on(color), "css": css, "movable": True}
                self.add("dice", **_placed(box), dice=dice, faces=[{"value": face} for face in faces], **look)

    def button(self, box: Box, text: str, does: list[Json], /, size: int = 12, **more: object) -> None:
        css = f"font-size: {size}px; line-height: 1; border-width: 1px; overflow: hidden"
        look = {"backgroundColor": self.color, "borderColor": "#ffffff55", "textColor": "#ffffff", "borderRadius": 6}
        look |= {"backgroundColorOH": "#ffffff", "textColorOH": "#222222", "css": css}
        self.add("button", **_placed(box), text=text, clickRoutine=does, **look, **more)

    def holder(self, holder: t.Holder) -> None:
        is_tokens, face = holder.style == "tokens", int(holder.style != "face down")
        # A token goes back only to its own heap, so that one which is put on a card stays there.
        properties: Json = {"dropTarget": {"type": "card", "heap": holder.id if is_tokens else "cards"}}
        properties |= {"onEnter": {"activeFace": face}, "css": "background: #00000038; border-color: #ffffff38"}
        if is_tokens:
            properties["preventPiles"] = True  # a pile's handle would hide them
        if holder.step:
            properties["stackOffsetX"] = holder.step
        if holder.style == "private":
            properties |= {"childrenPerOwner": True, "hidePlayerCursors": True, "onLeave": {"activeFace": 0}}
        self.add("holder", holder.id, **_placed(holder.box), **properties)
        if not holder.parts:
            return
        kinds = {part: str(number) for number, part in enumerate(dict.fromkeys(holder.parts), 1)}
        defaults: Json = {"heap": properties["dropTarget"]["heap"]}
        handle = {"handleCSS": "transform: scale(0.65)", "handleOffset": 12}
        defaults |= {"layer": 2, "onPileCreation": {"layer": 2, **handle}} if is_tokens else {"onPileCreation": handle}
        image = {"type": "image", "x": 0, "y": 0, "color": "transparent", "css": _COVER}
        sizes = {"width": "width", "height": "height"}
        faces = [{"objects": [image | {"dynamicProperties": {"value": side, **sizes}}]} for side in ("back", "face")]
        types = {name: self.card_type(part, is_tokens=is_tokens) for part, name in kinds.items()}
        deck = self.add(
            "deck", f"{holder.id}-deck", parent=holder.id, cardDefaults=defaults, cardTypes=types, faceTemplates=faces
        )
        parent, is_piled = holder.id, len(holder.parts) > 1 and not (holder.step or is_tokens)
        if is_piled:
            inside = Box(0, 0, holder.box.width, holder.box.height).grown(-t.RIM)
            parent = self.add(
                "pile", f"{holder.id}-pile", parent=parent, **_placed(inside), **defaults["onPileCreation"]
            )
        for order, part in enumerate(holder.parts):
            at = {} if is_piled else {"x": t.RIM + order * holder.step, "y": t.RIM}
            self.add(
                "card", deck=deck, cardType=kinds[part], parent=parent, activeFace=face, z=order + 1, order=order, **at
            )

    def card_type(self, part: Part, *, is_tokens: bool) -> Json:
        width, height = t.size_of(part, self.room.scale)
        corner = 2 if is_tokens else round(3 * self.room.scale)
        return {
            "name": part.name,
            "face": self.urls[part.face],
            "back": self.urls[part.back or part.face],
            "width": width,
            "height": height,
            "borderRadius": 0 if part.cut.shape else corner,
            "enlarge": round(min(_ENLARGED / max(width, height), _MOST_ENLARGED if is_tokens else _ENLARGED), 2),
        }

    def reader(self, name: str, pages: list[Drawing]) -> None:
        """Adds a hidden book. Its button gives each player a private copy, so that all can read at their own pace."""
        scale = min((t.HEIGHT - _READER_BAR) / pages[0].height, t.WIDTH / pages[0].width)
        width, height = round(pages[0].width * scale), round(pages[0].height * scale)
        faces = [{"image": self.urls[page]} for page in pages]
        self.fixed(Box((t.WIDTH - width) // 2, 0, width, height), 10, name, faces=faces, css=_COVER, display=False)
        this = ["${PROPERTY parent}"]
        back, on = ({"func": "FLIP", "collection": this, "faceCycle": way} for way in ("backward", "forward"))
        close = {"func": "DELETE", "collection": this}
        bar: list[tuple[str, list[Json]]] = [
            ("−5", [back] * 5),
            ("‹", [back]),
            (self.words("Close"), [close]),
            ("›", [on]),
            ("+5", [on] * 5),
        ]
        each = width / len(bar)
        for number, (text, does) in enumerate(bar):
            self.button(Box(number * each, height, each, _READER_BAR), text, does, size=20, parent=name)
