"""The sizes and quantities that a factory needs for a price: as a page to read, and as a spreadsheet."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from publish.exports.job import Files, Job
from publish.exports.press.lots import Line, Lot
from publish.exports.press.stationery import MUTED, Stationery
from publish.exports.spreadsheets import spreadsheet
from publish.language.words import listed
from publish.pipeline.sheet_work import in_mm
from publish.prepress.pdfx import CREASE, DIE_LINE
from publish.sources.typed import MM

_COLUMNS = ("kind", "item", "quantity", "width_mm", "height_mm", "printed_sides", "cut", "file", "backs_file", "notes")
_HEADINGS = {"Item": 0.45, "Quantity": 0.1, "": 0.035, "Cut size": 0.185, "Inks": 0.07, "Cut": 0.16}
_ASIDES = {"Decks": "Each deck is a choice of the cards above, in a file of its own."}
_SCALES = (1, 0.93, 0.86, 0.8)


def quote_files(job: Job, lots: Sequence[Lot]) -> Files:
    for scale in _SCALES:  # on one page, if it can be
        sheet = _sheet(job, lots, scale)
        if len(sheet.pages) == 1:
            break
    rows = [_row(lot, line) for lot in lots for line in lot.lines]
    return {"quote.pdf": sheet.finished(), "quote.csv": spreadsheet([_COLUMNS, *rows])}


def _row(lot: Lot, line: Line) -> list[str | int]:
    file, *backs = lot.files
    size = [f"{round(side / MM, 1):g}" for side in lot.size]
    return [lot.kind, line.item, line.quantity, *size, 1 + lot.is_two_sided, lot.cut, file, "".join(backs), line.note]


def _sheet(job: Job, lots: Sequence[Lot], scale: float) -> Stationery:
    sheet = Stationery(job, "Sizes and quantities for a quote")
    sheet.specification()
    _cells(sheet, list(_HEADINGS), 7.5, MUTED)
    sheet.y += 11
    for kind, alike in groupby(lots, lambda lot: lot.kind):
        sheet.make_room(20 * MM)
        sheet.y += 7 * scale**3
        if kind in _ASIDES and any(lot.kind == "Cards" for lot in lots):
            style = replace(sheet.style(7.5 * scale, color=MUTED), align="right")
            sheet.put(sheet.text(_ASIDES[kind], style, sheet.width * 0.85)[0], sheet.width * 0.15, 2.5)
        sheet.write(kind, sheet.style(10.5 * scale, "bold", sheet.accent), after=1.5)
        sheet.rule(sheet.accent)
        for lot in alike:
            for line in lot.lines:
                _line(sheet, lot, line, scale)
    sheet.y += 4 * MM * scale
    notes = "Quantities are for one copy of the game. Sizes are after cutting. Inks are on the front and on the back."
    if any(page.cuts for lot in lots for pages in lot.files.values() for page in pages):
        notes += (
            f' The spot colours "{DIE_LINE}" and "{CREASE}" show where to cut and to fold, and are not to be printed.'
        )
    sheet.write(notes, sheet.style(7.5, color=MUTED))
    return sheet


def _line(sheet: Stationery, lot: Lot, line: Line, scale: float) -> None:
    padding, small = 3.5 * scale**3, sheet.style(7.5 * scale, color=MUTED)
    note, below = sheet.text(f"{listed(lot.files)}  ·  {line.note}", small, sheet.width)
    sheet.make_room(below + 12 * MM)
    sheet.y += padding
    cells = [
        line.item,
        f"{line.quantity:,}",
        "",
        in_mm(lot.size).replace("x", "×"),
        "4/4" if lot.is_two_sided else "4/0",
    ]
    sheet.y += _cells(sheet, [*cells, lot.cut], 9.5 * scale)
    sheet.put(note)
    sheet.y += below + padding
    sheet.rule()


def _cells(sheet: Stationery, cells: Sequence[str], size: float, color: str = "") -> float:
    """Writes a row of the table, and returns its height."""
    x, tallest = 0.0, 0.0
    for words, (heading, share) in zip(cells, _HEADINGS.items(), strict=True):
        style = sheet.style(size, "semibold" if heading in ("Item", "Quantity") and not color else "regular")
        style = replace(style, color=color or style.color, align="right" if heading == "Quantity" else "left")
        items, height = sheet.text(words, style, sheet.width * share)
        sheet.put(items, x)
        x, tallest = x + sheet.width * share, max(tallest, height)
    return tallest
