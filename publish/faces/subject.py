"""The thing that a template is drawn for."""

from dataclasses import dataclass

from publish.drawing.outlines import Outline
from publish.sources.problems import Place

SAFE_MM = 3.2  # a cut can stray this far


@dataclass(frozen=True)
class Subject:
    """What is being drawn: its size, where to report a problem, and whether text must keep clear of the trim."""

    size: tuple[float, float]
    place: Place
    is_card: bool = False
    bleed: float = 0
    outline: Outline = ()
