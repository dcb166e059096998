"""The preflight: each thing that will print badly, once, with every card or page that it is on."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from publish.drawing.colors import hue_and_saturation
from publish.drawing.items import Drawing
from publish.drawing.paths import Box
from publish.exports.job import Job
from publish.exports.preflight import Flaw
from publish.exports.press.flaws import ColorFlaw, flaws_of, shift_of
from publish.exports.press.lots import Lot, Side, named
from publish.language.words import counted, some
from publish.prepress.inks import Press
from publish.sources.problems import Place

_SAME_HUE = 12  # degrees. A layout makes lighter and darker shades of each colour that it is given


@dataclass
class Finding:
    code: str
    message: str
    place: Place
    color: str = ""  # if it is about one
    boxes: dict[Drawing, list[Box]] = field(default_factory=dict)
    sides: list[Side] = field(default_factory=list)
    is_reported: bool = False

    def note(self, side: Side, box: Box) -> None:
        if side.face.drawing not in self.boxes:
            self.sides.append(side)
        self.boxes.setdefault(side.face.drawing, []).append(box)


def different_sides(lots: Iterable[Lot]) -> list[tuple[Lot, Side]]:
    found: dict[Drawing, tuple[Lot, Side]] = {}
    for lot in lots:
        for side in lot.sides:
            found.setdefault(side.face.drawing, (lot, side))
    return list(found.values())


def preflight(job: Job, lots: Sequence[Lot]) -> list[Finding]:
    """All that will print badly. Each finding is also reported as a warning."""
    found: dict[object, Finding] = {}
    colors: list[tuple[Side, ColorFlaw]] = []
    for lot, side in job.counting(different_sides(lots), "(preflight)"):
        for flaw in flaws_of(job, lot, side):
            if isinstance(flaw, Flaw):
                new = Finding(flaw.code, flaw.message, flaw.place or side.place, is_reported=flaw.is_reported)
                found.setdefault(flaw.message, new).note(side, flaw.box)
            else:
                colors.append((side, flaw))
    findings = [*found.values(), *_by_hue(job.press.inks, colors)]
    for each in findings:
        if not each.is_reported:
            job.problems.warning(each.place, each.code, f"{each.message}. It is on {named(each.sides, some)}")
    return findings


def _by_hue(press: Press, colors: Sequence[tuple[Side, ColorFlaw]]) -> list[Finding]:
    """One finding for a colour and its shades, named after a card's own colour or else the one that shifts most."""
    typed = {side.entry.color for side, _ in colors if side.entry}
    different = {flaw.color for _, flaw in colors}
    head_of: dict[str, str] = {}
    for color in sorted(different, key=lambda each: (each not in typed, -shift_of(press, each), each)):
        head_of[color] = next((head for head in head_of.values() if _has_same_hue(head, color)), color)
    found: dict[str, Finding] = {}
    for side, flaw in colors:
        if (head := head_of[flaw.color]) not in found:
            shades = list(head_of.values()).count(head) - 1
            others = f", or {counted(shades, 'shade')} of it" if shades else ""
            message = f"inks cannot match {head}{others}. It will print as {press.as_printed(head)}"
            found[head] = Finding("color-shift", message, side.place, head)
        found[head].note(side, flaw.box)
    return list(found.values())


def _has_same_hue(color: str, other: str) -> bool:
    apart = abs(hue_and_saturation(color)[0] - hue_and_saturation(other)[0])
    return min(apart, 360 - apart) <= _SAME_HUE
