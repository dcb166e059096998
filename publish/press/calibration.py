"""A two-sided sheet that measures how far a printer shifts its backs."""

from publish.drawing.colors import BLACK, INK
from publish.drawing.items import Drawing, Item, Shape, shifted
from publish.drawing.paths import Point, circle, combined, square
from publish.drawing.pdf import Document
from publish.markup.spans import plain
from publish.press.geometry import MARGIN, Spot
from publish.press.marks import cross
from publish.press.placement import Stock, behind, turns_sideways
from publish.sources.typed import MM
from publish.text.fitting import StackItem, fit
from publish.text.fonts import Typeface
from publish.text.paragraphs import Paragraph, Style, label

_STEP_MM = 0.5
_MOST_STEPS = 8  # each way
_PITCH = 10.5 * MM  # wide enough that a cross cannot land on its neighbour's ring
_HEAD = 50 * MM
_EDGE = MARGIN + 9 * MM


def calibration_sheet(stock: Stock) -> Document:
    """Rings in front and crosses behind. The middle pair has the offset in use, so a second sheet confirms it."""
    width, height = stock.paper
    flip = "short-edge" if stock.backs == "short-edge" else "long-edge"
    steps = min(_MOST_STEPS, int((min(width - 2 * _EDGE, height - _HEAD - _EDGE) / _PITCH - 1) / 2))
    reach = (steps + 0.5) * _PITCH
    middle = width / 2, _HEAD + reach
    rings, crosses, numbers = [], [], []
    heading = Style(8.5, Typeface(weight="bold"), INK, align="center")
    for row in range(-steps, steps + 1):
        for column in range(-steps, steps + 1):
            at = middle[0] + column * _PITCH, middle[1] + row * _PITCH
            rings.append(circle(*at, 1.2 * MM) + cross(at, 3.2 * MM, 1.2 * MM))
            x, y = behind(Spot(square(*at, 0)), stock.paper, sideways=turns_sideways(stock.paper, flip)).box.center
            offset = _offset(stock, column, row)
            crosses.append(cross((x + offset[0] * MM, y + offset[1] * MM), 2.2 * MM))
        across, down = _offset(stock, row, row)
        numbers += label(f"{across:g}", heading, middle[0] + row * _PITCH, _HEAD - 1.5 * MM)
        numbers += label(f"{down:g}", heading, middle[0] - reach - 3.5 * MM, middle[1] + row * _PITCH + 3)
    numbers += label("X", heading, middle[0] + reach + 2 * MM, _HEAD - 1.5 * MM)
    numbers += label("Y", heading, middle[0] - reach - 3.5 * MM, middle[1] + reach + 3 * MM)
    front = [_instructions(width, flip), *numbers, Shape(combined(rings), stroke=BLACK, line=0.35)]
    back: list[Item] = [Shape(combined(crosses), stroke=BLACK, line=0.9)]
    return Document("Calibration", [Drawing(width, height, front), Drawing(width, height, back)], flip=flip)


def _offset(stock: Stock, column: int, row: int) -> Point:
    """The offset of one ring's cross, in mm. Adding 0 turns -0 into 0."""
    x, y = stock.back_offset
    return round(x / MM + column * _STEP_MM, 2) + 0, round(y / MM + row * _STEP_MM, 2) + 0


def _instructions(width: float, flip: str) -> Item:
    steps = (
        f"1. Print both pages on one sheet of thin paper, at 100%, flipping on the {flip.replace('-', ' ')}.",
        "2. Hold it up to the light with this side towards you. Find the ring that has a cross exactly in its middle.",
        "3. Read X above its column and Y beside its row. For 1.5 and -2, build with --back-offset=1.5,-2",
        'To keep it, put "back_offset: 1.5, -2" in publish.yaml. Print this sheet again, and the middle ring lines up.',
    )
    rows = [StackItem(Paragraph(plain("Line up your card backs"), Style(18, Typeface(weight="bold"))))]
    rows += [StackItem(Paragraph(plain(step), Style(9.5)), 3) for step in steps]
    top = MARGIN + 3 * MM
    return shifted(fit(rows, width - 2 * _EDGE, _HEAD - top - 6 * MM).items, _EDGE, top)
