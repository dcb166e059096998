"""A PNG of each face and of each different back, with a list of what goes with what."""

from collections import Counter
from collections.abc import Callable, Sequence

from publish.drawing.items import Drawing
from publish.exports.contents import Part
from publish.exports.file_names import FileNames
from publish.exports.job import Files, Job
from publish.exports.pictures import as_pngs, pixels_of, trimmed
from publish.exports.sizes import by_size, form_name
from publish.exports.spreadsheets import Row, spreadsheet
from publish.model.cards import CardEntry
from publish.sources import limits
from publish.sources.art import Art

QUANTITIES = "quantities.csv"
COLUMNS = ["name", "face", "back", "size", "quantity"]

# Given a part, one of its sides, and whether that is its back, the canvas of the side's picture.
Framing = Callable[[Part, Drawing, bool], Drawing]


def png_files(job: Job) -> Files:
    def frame(_: Part, side: Drawing, __: bool) -> Drawing:
        return trimmed(side, pixels_of((side.width, side.height), job.dpi))

    pictures = PartPictures(job, frame, job.dpi)
    pictures.add_cards(job.contents.cards)
    pictures.add_components()
    return pictures.files()


class PartPictures:
    """Pictures of parts, each drawn once. Each size of card has a folder if there are several."""

    def __init__(self, job: Job, frame: Framing, dpi: int) -> None:
        self.job, self.frame, self.dpi = job, frame, dpi
        self.faces: dict[Part, str] = {}  # the files' names
        self.backs: dict[Part, str] = {}
        self._names: dict[str, FileNames] = {}
        self._paths: dict[tuple[str, Drawing], str] = {}
        self._canvases: dict[str, Drawing] = {}
        self._lists: dict[str, list[Row]] = {}

    def add_cards(self, cards: Sequence[CardEntry]) -> None:
        contents = self.job.contents
        sizes = by_size(map(contents.card, cards))
        folders = {part.source: f"{size}/" if len(sizes) > 1 else "" for size, parts in sizes.items() for part in parts}
        piles = contents.piles()
        counts = [Counter(pile.copies) for pile in piles]
        rows: list[Row] = []
        for entry in cards:
            backs = [pile.back if count[entry] else None for pile, count in zip(piles, counts, strict=True)]
            parts = [contents.card(entry, back) for back in backs]
            for part, deck_back in zip(parts, backs, strict=True):
                self._add(part, folders[entry], _back_name(self.job, entry, deck_back))
            for part in dict.fromkeys(parts):  # a row for each back that the decks give it
                copies = (count[entry] if own is part else 0 for own, count in zip(parts, counts, strict=True))
                rows.append([part.name, self.faces[part], self.backs[part], form_name(part.cut), *copies])
            if self._is_too_large(parts[0]):
                self.job.problems.error(self.job.design.model.place, "limit", self._excess("a card of this size"))
        if rows:
            self._lists[QUANTITIES] = [[*COLUMNS, *(deck.stem for deck in piles[1:])], *rows]

    def add_components(self) -> None:
        folder, rows = "components/", []
        for part, count in Counter(self.job.contents.components()).items():
            if self._is_too_large(part):
                self.job.advice.warning(part.place, "limit", self._excess(f'"{part.name}"') + ", so it is left out")
                continue
            self._add(part, folder, part.id)
            sides = (each.get(part, "").removeprefix(folder) for each in (self.faces, self.backs))
            rows.append([part.name, *sides, form_name(part.cut), count])
        if rows:
            self._lists[folder + QUANTITIES] = [COLUMNS, *rows]

    def files(self) -> Files:
        if self.job.problems.error_count:
            return {}
        pictures = zip(self.job.counting([*self._canvases]), as_pngs([*self._canvases.values()], self.dpi), strict=True)
        return dict(pictures) | {name: spreadsheet(rows) for name, rows in self._lists.items()}

    def _add(self, part: Part, folder: str, back_name: str) -> None:
        self.faces[part] = self._path(part, part.face, f"{folder}faces", part.id, is_back=False)
        if part.back:
            self.backs[part] = self._path(part, part.back, f"{folder}backs", back_name, is_back=True)

    def _path(self, part: Part, side: Drawing, folder: str, name: str, *, is_back: bool) -> str:
        if (folder, side) not in self._paths:
            stem = self._names.setdefault(folder, FileNames()).claim(name)
            path = self._paths[folder, side] = f"{folder}/{stem}.png"
            self._canvases[path] = self.frame(part, side, is_back)
        return self._paths[folder, side]

    def _is_too_large(self, part: Part) -> bool:
        canvas = self.frame(part, part.face, False)
        return canvas.width * canvas.height > limits.PICTURE_PIXELS

    def _excess(self, what: str) -> str:
        return f"at {self.dpi} dpi, {what} would have more than {limits.PICTURE_PIXELS:,} pixels"


def _back_name(job: Job, entry: CardEntry, deck_back: Art | None) -> str:
    back = entry.back_in(deck_back)
    if isinstance(back, CardEntry):
        return str(back.card.id)
    if entry.back_text:
        return str(entry.card.id)
    if back is None or back == job.design.model.look.back:
        return "back"
    if back == entry.type.look.back:
        return entry.type.name.label
    return job.icon_name(back)
