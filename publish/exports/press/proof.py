"""The soft proof: each different face as the inks will make it, with the preflight's findings marked."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from typing import TYPE_CHECKING

from publish.drawing.colors import WHITE
from publish.drawing.items import Drawing, Group, Item, Photo, Shape, shifted
from publish.drawing.paths import Box, Path, Point, circle, mapped, moved, polygon, rectangle
from publish.drawing.pictures import Bitmap
from publish.exports.job import Job
from publish.exports.pictures import encoded, pixels_of, rendered, trimmed
from publish.exports.press.findings import Finding, different_sides
from publish.exports.press.flaws import shifted_share
from publish.exports.press.lots import Lot, Side, named
from publish.exports.press.stationery import MUTED, RULE, Stationery
from publish.rulebook.tiles import Tile, in_rows
from publish.sources.typed import MM
from publish.text.paragraphs import label

if TYPE_CHECKING:
    from PIL.Image import Image

_DPI = 170  # on the proof's own page
_GAP, _PAIR_GAP = 4 * MM, 1.5 * MM
_ALERT = "#e0157a"
_MOST_MARKED = 12  # places on one face, for one finding
_WORTH_COMPARING = 0.05  # of a face shifts badly
_ABOUT = (
    "Each different face, back and page, as the press's inks will make it. Where colours shift, the screen's own are "
    "shown on the left. This is only a guide. It is not for printing, and the printer's own proof has the last word."
)


def proof_pdf(job: Job, lots: Sequence[Lot], findings: Sequence[Finding]) -> bytes:
    sheet = Stationery(job, "Soft proof")
    sheet.specification()
    sheet.write(_ABOUT, sheet.style(9, color=MUTED))
    _heading(sheet, "Findings")
    for number, finding in enumerate(findings, 1):
        _list(sheet, number, finding)
    if not findings:
        sheet.write("None: no picture is blurred, no line too fine and no flat colour far out.", sheet.style(9.5))
    shown = different_sides(lots)
    scales = [_scale(sheet, lot, side.face.drawing) for lot, side in shown]
    canvases = [_canvas(side.face.drawing, scale) for (_, side), scale in zip(shown, scales, strict=True)]
    tiles = [
        (lot.kind.replace("Decks", "Cards"), _tile(sheet, lot, side, scale, picture, findings))
        for (lot, side), scale, picture in zip(job.counting(shown, "(proof)"), scales, rendered(canvases), strict=True)
    ]
    for kind, alike in groupby(tiles, lambda each: each[0]):
        for number, row in enumerate(in_rows([tile for _, tile in alike], sheet.width, _GAP)):
            height, x = max(tile.height for tile in row), 0.0
            sheet.make_room(height + (0 if number else 12 * MM))
            if not number:
                _heading(sheet, kind)
            for tile in row:
                sheet.put(tile.items, x)
                x += tile.width + _GAP
            sheet.y += height + _GAP
    return sheet.finished()


def _heading(sheet: Stationery, words: str) -> None:
    sheet.y += 3 * MM
    sheet.write(words, sheet.style(11, "bold", sheet.accent), after=1.5)
    sheet.rule(sheet.accent)
    sheet.y += 2.5 * MM


def _list(sheet: Stationery, number: int, finding: Finding) -> None:
    sheet.make_room(14 * MM)
    sheet.put(_badge(sheet, number, (2.2 * MM, 2.2 * MM)))
    indent = 7 * MM
    if finding.color:
        for color in (finding.color, sheet.job.press.inks.as_printed(finding.color)):
            sheet.put([Shape(rectangle(Box(0, 0, 8 * MM, 8 * MM)), color)], indent)
            indent += 8 * MM
        indent += 3 * MM
    # A colour or a file's name keeps its spelling.
    message = _capital(finding.message) if finding.message.split()[0].isalpha() else finding.message
    sheet.write(f"{message}.", sheet.style(9.5, "semibold"), indent=indent)
    # In parts, so that a long list can run on to the next page.
    for start in range(0, len(finding.sides), 100):
        sheet.write(f"On {named(finding.sides[start : start + 100])}.", sheet.style(8, color=MUTED), indent=indent)
    sheet.y += 3 * MM


def _capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def _badge(sheet: Stationery, number: int, at: Point) -> list[Item]:
    style = replace(sheet.style(7.5, "bold", WHITE), align="center")
    return [Shape(circle(*at, 2.2 * MM), _ALERT, WHITE, 0.6), *label(str(number), style, at[0], at[1] + 2.6)]


def _scale(sheet: Stationery, lot: Lot, face: Drawing) -> float:
    """The scale at which four upright cards fill a row, or two boards. Nothing is shown larger than it is."""
    across = 3 if face.width > face.height else 4
    if lot.kind in ("Components", "Boxes"):
        across = 2
    room = (sheet.width - (across - 1) * _GAP) / across - 0.01
    return min(1, room / face.width, 0.4 * sheet.size[1] / face.height)


def _canvas(face: Drawing, scale: float) -> Drawing:
    return trimmed(face, pixels_of((face.width * scale, face.height * scale), _DPI))


def _tile(sheet: Stationery, lot: Lot, side: Side, scale: float, screen: "Image", findings: Sequence[Finding]) -> Tile:
    face, press = side.face.drawing, sheet.job.press.inks
    box = Box(0, 0, face.width * scale, face.height * scale)
    edge = mapped(polygon(face.outline), moved(0, 0, scale)) if face.outline else rectangle(box)
    own = [(number, each) for number, each in enumerate(findings, 1) if face in each.boxes]
    is_pair = any(each.code == "color-shift" for _, each in own) or shifted_share(press, screen) >= _WORTH_COMPARING
    printed = _picture(press.proof(screen), box, edge)
    for page in (page for pages in lot.files.values() for page in pages if page.creases):
        printed.append(Shape(mapped(page.cuts + page.creases, moved(0, 0, scale)), stroke=RULE, line=0.3))
    for place, (number, finding) in enumerate(own):
        boxes = [each.mapped(moved(0, 0, scale)) for each in dict.fromkeys(finding.boxes[face])][:_MOST_MARKED]
        rings = [Shape(rectangle(_within(each.grown(1), box)), stroke=_ALERT, line=0.7, dash=2) for each in boxes]
        printed += [*(replace(ring, stroke=WHITE, dash=0) for ring in rings), *rings]
        printed += _badge(sheet, number, (box.right - place * 5 * MM - 1 * MM, 1 * MM))
    items = [*_picture(screen, box, edge), shifted(printed, box.width + _PAIR_GAP, 0)] if is_pair else printed
    width = max(2 * box.width + _PAIR_GAP if is_pair else box.width, 25 * MM)
    words = _capital(named([side])) + (": on a screen, and in print" if is_pair else "")
    caption, height = sheet.text(words, sheet.style(7, color=MUTED), width)
    return Tile(width, box.height + 2 + height, [*items, shifted(caption, 0, box.height + 2)])


def _within(box: Box, face: Box) -> Box:
    left, top = max(box.x, 0), max(box.y, 0)
    return Box(left, top, max(0, min(box.right, face.right) - left), max(0, min(box.bottom, face.bottom) - top))


def _picture(picture: "Image", box: Box, edge: Path) -> list[Item]:
    bitmap = Bitmap(*picture.size, encoded(picture, "JPEG", quality=85, subsampling="4:4:4"), is_jpeg=True)
    return [Group([Photo(bitmap, box)], clip=edge), Shape(edge, stroke=RULE, line=0.4)]
