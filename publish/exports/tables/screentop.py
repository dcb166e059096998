"""Screentop: sheets of pictures with no gaps, and a list of how to cut each up."""

import math
from collections import Counter
from collections.abc import Sequence

from publish.drawing.items import Drawing
from publish.exports.file_names import FileNames
from publish.exports.job import Files, Job
from publish.exports.picture_sheets import Grid, picture_sheet
from publish.exports.pictures import Pixels, encoded, pixels_of
from publish.exports.spreadsheets import spreadsheet
from publish.exports.tables.pieces import components

_LONGEST_SIDE = 4096  # what every browser can draw
_DPI = 200


def screentop_files(job: Job) -> Files:
    pool, *decks = job.contents.piles(whole=True)
    held = [Counter(job.contents.parts(pile)) for pile in (pool, *decks)]
    groups = [(pool.stem, list(dict.fromkeys(part for counts in held for part in counts)))]
    for key, copies in components(job).items():
        groups.append((key, list(dict.fromkeys(copies))))
        held[0].update(copies)
    sheets = _Sheets(job)
    rows: list[list[str | int]] = [
        ["name", "face sheet", "face index", "back sheet", "back index", "quantity", *(deck.stem for deck in decks)]
    ]
    for stem, parts in groups:
        faces = sheets.add(stem, [part.face for part in parts])
        backs = sheets.add(f"{stem}-backs", [part.back for part in parts if part.back])
        for part in parts:
            back = backs[part.back] if part.back else ("", "")
            rows.append([part.name, *faces[part.face], *back, *(counts[part] for counts in held)])
    lists = {"sheets.csv": spreadsheet(sheets.rows), "pieces.csv": spreadsheet(rows)}
    return sheets.files | lists if sheets.files else {}


class _Sheets:
    def __init__(self, job: Job) -> None:
        self.job, self.names = job, FileNames()
        self.files: Files = {}
        self.rows: list[list[str | int]] = [["sheet", "columns", "rows", "count", "width", "height"]]

    def add(self, stem: str, sides: Sequence[Drawing]) -> dict[Drawing, tuple[str, int]]:
        """Each side's sheet, and its place there from 1. A sheet has one size of picture."""
        by_size: dict[Pixels, list[Drawing]] = {}
        for side in dict.fromkeys(sides):
            dpi = min(_DPI, _LONGEST_SIDE * 72 / max(side.width, side.height))
            by_size.setdefault(pixels_of((side.width, side.height), dpi), []).append(side)
        places: dict[Drawing, tuple[str, int]] = {}
        for (width, height), same in by_size.items():
            most = (_LONGEST_SIDE // width) * (_LONGEST_SIDE // height)
            for start in range(0, len(same), most):
                name = self.sheet(stem, same[start : start + most], (width, height))
                places |= {side: (name, index) for index, side in enumerate(same[start : start + most], 1)}
        return places

    def sheet(self, stem: str, sides: Sequence[Drawing], slot: Pixels) -> str:
        """Adds one sheet, and returns its file's name."""
        width, height = slot
        rows = math.ceil(len(sides) / (_LONGEST_SIDE // width))
        columns = math.ceil(len(sides) / rows)
        sheet = picture_sheet(self.job, stem, Grid(columns, rows, slot), sides)
        is_shaped = sheet.mode == "RGBA"
        name = self.names.claim(stem) + (".png" if is_shaped else ".jpg")
        self.files[name] = encoded(sheet, "PNG") if is_shaped else encoded(sheet, "JPEG", quality=88, subsampling=0)
        self.rows.append([name, columns, rows, len(sides), width, height])
        return name
