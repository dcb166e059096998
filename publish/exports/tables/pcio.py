"""A room for playingcards.io. It publishes no format; this is the older one, which has no `schemaVersion`."""

import hashlib
from collections.abc import Mapping

from publish.drawing.items import Drawing
from publish.drawing.paths import Box
from publish.engine.chance import Seeded
from publish.exports.contents import Part
from publish.exports.job import Files, Job, Json
from publish.exports.tables import things as t
from publish.exports.tables.arranging import rooms
from publish.exports.tables.assets import MEBIBYTE, as_json, parts_in, pictures, sides_of, zipped

_PICTURE_BYTES = 2 * MEBIBYTE  # VirtualTabletop's importer drops a larger one. The site's own limit is not known


def pcio_files(job: Job) -> Files:
    found = rooms(job)
    drawn = pictures(job, sides_of(parts_in(found)), _PICTURE_BYTES)
    names = {
        side: f"userassets/{hashlib.sha256(data).hexdigest()[:16]}.{suffix}" for side, (data, suffix) in drawn.items()
    }
    files = {}
    for room in found:
        widgets = _Widgets(room, {side: f"package://{name}" for side, name in names.items()}).all()
        assets = {names[side]: drawn[side].data for side in sides_of(parts_in([room]))}
        stem = job.laid_out.game + (f"-for-{room.players}" if len(found) > 1 else "")
        files[f"{stem}.pcio"] = zipped({"widgets.json": as_json(widgets), **assets})
    return files


def _call(function: str, **arguments: object) -> Json:
    return {"func": function, "args": {key: {"type": "literal", "value": value} for key, value in arguments.items()}}


class _Widgets:
    def __init__(self, room: t.Room, urls: Mapping[Drawing, str]) -> None:
        self.room, self.urls = room, urls
        self.widgets: list[Json] = []
        self.holders = {thing.id: thing for thing in room.things if isinstance(thing, t.Holder)}
        self.decks: dict[str, list[str]] = {}  # by the holder that their cards start in

    def add(self, kind: str, x: float, y: float, name: str = "", /, **properties: object) -> str:
        z = len(self.widgets) + 1
        name = name or f"{kind}-{z}"
        self.widgets.append({"id": name, "type": kind, "x": round(x), "y": round(y), "z": z, **properties})
        return name

    def sized(self, kind: str, box: Box, name: str = "", /, **properties: object) -> None:
        self.add(kind, box.x, box.y, name, width=round(box.width), height=round(box.height), **properties)

    def all(self) -> list[Json]:
        for thing in self.room.things:
            match thing:
                case t.Label(box, text, is_centered):
                    align = "center" if is_centered else "left"
                    self.sized("labelText", box, labelContent=text, textSize=14, textAlign=align, bold=False)
                case t.Board(box, Part(back=None) as part):
                    self.sized("board", box, boardImage=self.urls[part.face])
                case t.Board(box, part):  # only a piece can be turned over
                    deck = self.deck([part], box, "", is_cards=False)
                    self.add("piece", box.x, box.y, deck=deck, cardType="type-1", parent=None, faceup=True, owner=None)
                case t.Counter(box, name, value):
                    self.sized("counter", box, name, counterValue=value)
                case t.Die(box, _, faces, _):
                    self.sized("spinner", box, options=list(faces), value=faces[0])
                case t.Holder():
                    self.holder(thing)
        for button in (thing for thing in self.room.things if isinstance(thing, t.Button)):
            if calls := [call for step in button.steps for call in self.calls(step)]:
                self.sized("automationButton", button.box, label=button.text, clickRoutine=calls)
        return self.widgets

    def holder(self, holder: t.Holder) -> None:
        box = holder.box
        if holder.style == "private":
            self.sized("hand", box, holder.id, enabled=True)
            return
        spread = {"layoutType": "spread", "spreadDirection": "right"} if holder.step else {}
        self.sized("cardPile", box, holder.id, hasShuffleButton=False, **spread)
        by_size: dict[tuple[int, int], list[Part]] = {}
        for part in dict.fromkeys(holder.parts):
            by_size.setdefault(t.size_of(part, self.room.scale), []).append(part)
        is_cards = holder.style != "tokens"
        kinds: dict[Part, Json] = {}
        for designs in by_size.values():
            deck = self.deck(designs, box, holder.id, is_cards=is_cards)
            self.decks.setdefault(holder.id, []).append(deck)
            kinds |= {part: {"deck": deck, "cardType": f"type-{number}"} for number, part in enumerate(designs, 1)}
        parts = list(holder.parts)
        if t.Shuffle(holder.id) in self.room.opening:
            Seeded(len(self.widgets)).shuffle(parts)  # nothing runs when a room is loaded
        for order, part in enumerate(parts):
            x, y, is_up = box.x + t.RIM + order * holder.step, box.y + t.RIM, holder.style != "face down"
            self.add("card" if is_cards else "piece", x, y, parent=holder.id, faceup=is_up, owner=None, **kinds[part])

    def deck(self, designs: list[Part], box: Box, holder: str, *, is_cards: bool) -> str:
        """Adds a deck of designs that have one size, and returns its id."""
        width, height = t.size_of(designs[0], self.room.scale)
        image = {
            "type": "image",
            "x": 0,
            "y": 0,
            "w": width,
            "h": height,
            "color": "transparent",
            "valueType": "dynamic",
        }
        is_plain = is_cards and not designs[0].cut.shape
        properties: Json = {
            f"{side}Template": {"includeBorder": False, "includeRadius": is_plain, "objects": [image | {"value": side}]}
            for side in ("face", "back")
        }
        properties["cardTypes"] = {
            f"type-{number}": {
                "label": part.name,
                "face": self.urls[part.face],
                "back": self.urls[part.back or part.face],
            }
            for number, part in enumerate(designs, 1)
        }
        properties |= {"enlarge": True} if is_cards else {"collectionType": "pieces"}
        return self.add(
            "cardDeck", box.x, box.y, parent=holder or None, cardWidth=width, cardHeight=height, **properties
        )

    def calls(self, step: t.Step) -> list[Json]:
        """What the site does for this step. It can do nothing for one that needs to know who clicked."""
        match step:
            case t.Move(source, target, count):
                return [self.move(source, target, quantity=count or "all")]
            case t.Draw(source, target, count, fill=True):
                return [self.move(source, target, quantity=count, fillAdd="fill")]
            case t.Shuffle(holder):
                return [_call("SHUFFLE_CARDS", holders=[holder])]
            case t.Recall(holder):
                return [_call("RECALL_CARDS", decks=self.decks[holder], includeHands="hands", flip=self.side(holder))]
            case t.Reset(counter, value):
                return [_call("CHANGE_COUNTER", counters=[counter], changeMode="set", changeNumber=value)]
        return []

    def side(self, holder: str) -> str:
        return "faceDown" if self.holders[holder].style == "face down" else "faceUp"

    def move(self, source: str, target: str, **how: object) -> Json:
        ends = {"from": [source], "to": [target]}
        return _call("MOVE_CARDS_BETWEEN_HOLDERS", **ends, moveFlip=self.side(target), **how)
