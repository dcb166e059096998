"""Moving, resizing and turning a part. Each is an amount added to what its file says, and so holds for every card."""

from collections.abc import Sequence

from publish.drawing.paths import Box
from publish.editing.layouts.layout_file import LayoutFile, keys_of
from publish.editing.layouts.nudging import digits, each_nudged, is_number, nudged, terms
from publish.editing.layouts.surveying import Spot, Surveyed, keeps_its_box, on_its_side
from publish.sources.problems import Fault
from publish.sources.typed import MM


def place(layout: LayoutFile, found: Surveyed, spot: Spot, by: Sequence[float], turn: float) -> None:
    """`by` is what is added to the spot's x, y, width and height, in mm."""
    part, keys = found.part, keys_of(found.path)
    moved = Box(*(side + amount * MM for side, amount in zip(spot.box, by, strict=True)))
    old = on_its_side(spot.box) if keeps_its_box(part, spot.turn) else spot.box
    new = on_its_side(moved) if keeps_its_box(part, spot.turn + turn) else moved
    if min(new.width, new.height) < 0:
        raise Fault("cannot-edit", "a width or a height cannot be less than 0")
    amounts = [round((after - before) / MM, 2) for before, after in zip(old, new, strict=True)]
    if any(amounts) and "points" in part.expressions:
        _move_points(layout, [*keys, "points"], spot, old, new)
    elif any(amounts):
        _move_box(layout, [*keys, "at"], amounts, _usual_box(found, spot, old))
    if turn:
        _turn(layout, [*keys, "turn"], turn)


def _usual_box(found: Surveyed, spot: Spot, box: Box) -> str:
    """Where a part that has no `at` lies, written as an `at`."""
    if found.part.draw == "group":
        return "0, 0, width, height"
    x, y = spot.values.origin
    return ", ".join(digits(each / MM) for each in (box.x - x, box.y - y, box.width, box.height))


def _move_box(layout: LayoutFile, keys: Sequence[str], amounts: Sequence[float], usual: str) -> None:
    typed = layout.typed(keys) or usual
    if isinstance(typed, list):
        layout.set(keys, [nudged(str(each), by) for each, by in zip(typed, amounts, strict=True)])
    else:
        layout.set(keys, each_nudged(str(typed), amounts))


def _move_points(layout: LayoutFile, keys: Sequence[str], spot: Spot, old: Box, new: Box) -> None:
    across, down = (after / before if before else 1 for before, after in zip(old[2:], new[2:], strict=True))
    steps = [
        [round((new.x + (x - old.x) * across - x) / MM, 2), round((new.y + (y - old.y) * down - y) / MM, 2)]
        for x, y in spot.values.points()
    ]
    typed = layout.typed(keys)
    pairs = typed if isinstance(typed, list) else terms(str(typed))
    if len(pairs) != len(steps):
        raise Fault("cannot-edit", 'this shape\'s points come from a formula. Change "Points" in the panel')
    moved = [
        [nudged(str(each), by) for each, by in zip(pair, step, strict=True)]
        if isinstance(pair, list)
        else each_nudged(pair, step)
        for pair, step in zip(pairs, steps, strict=True)
    ]
    layout.set(keys, [*moved] if isinstance(typed, list) else ",".join(map(str, moved)))  # type: ignore[list-item]


def _turn(layout: LayoutFile, keys: Sequence[str], by: float) -> None:
    turned = nudged(str(layout.typed(keys) or 0), by)
    if is_number(turned) and abs(float(turned)) >= 360:
        turned = digits(float(turned) % 360)
    if turned == "0" and not layout.inherits(keys):
        layout.unset(keys)
    else:
        layout.set(keys, turned)
