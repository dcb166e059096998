"""The names of sizes and shapes, for files, folders and messages."""

import math
from collections.abc import Iterable

from publish.exports.contents import Part
from publish.exports.file_names import FileNames
from publish.model.shapes import Cut
from publish.pipeline.sheet_work import in_mm
from publish.sources.typed import CARD_SIZES, MM, read_size


def size_name(size: tuple[float, float], *, as_it_lies: bool = False) -> str:
    """A card size's name, or else the measurements. The shorter side is first, or with `as_it_lies`, the width."""
    short, long = sorted(size)
    for name in CARD_SIZES:
        if math.dist(read_size(name, "card_size"), (short, long)) < 0.1:
            return name
    return in_mm(size) if as_it_lies else f"{short / MM:.4g} x {long / MM:.4g} mm"


def form_name(cut: Cut, *, as_it_lies: bool = False) -> str:
    """Such as "poker" or "round 25 x 25 mm"."""
    return f"{cut.name} {size_name(cut.size, as_it_lies=as_it_lies)}".strip()


def by_size(parts: Iterable[Part]) -> dict[str, list[Part]]:
    """The parts of each size and shape, under a name for its file or folder."""
    alike: dict[str, list[Part]] = {}
    for part in parts:
        alike.setdefault(form_name(part.cut), []).append(part)
    names = FileNames()
    return {names.claim(size): each for size, each in alike.items()}
