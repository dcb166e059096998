"""Outlines from SVG's path syntax, as a drawing program writes them."""

import re
from functools import lru_cache

from publish.drawing.paths import Path, Segment, SegmentKind
from publish.sources import limits
from publish.sources.problems import Fault

_STRAY = re.compile(r"[^MmZzLlHhVvCcSsQqTtAa0-9eE.,+\s-]|(?<![0-9.])[eE]|[eE](?![-+]?[0-9])")
_KINDS: dict[str, SegmentKind] = {"moveTo": "move", "lineTo": "line", "curveTo": "curve", "closePath": "close"}
_EXAMPLE = '"M 0 0 L 10 0 L 5 8 Z"'
_FURTHEST = 1e7


def is_path_data(text: str) -> bool:
    return bool(re.match(r"\s*[Mm]\s*(?:[-+.]?[0-9]|\{\{)[^,\s]*[,\s-]", text))


@lru_cache(maxsize=256)
def read_path(text: str, what: str) -> Path:
    """In the text's own units."""
    from fontTools.pens.basePen import decomposeQuadraticSegment
    from fontTools.pens.recordingPen import RecordingPen
    from fontTools.svgLib.path import parse_path

    if len(text) > limits.PATH_LENGTH:
        raise Fault("limit", f"a path has at most {limits.PATH_LENGTH:,} characters. Use it as an SVG picture")
    if text.lstrip()[:1] not in ("M", "m"):
        raise Fault("bad-path", f"{what} should be an SVG path, which starts with M, such as {_EXAMPLE}")
    if stray := _STRAY.search(text):  # the parser would pass over it
        raise Fault("bad-path", f'{what} has "{stray[0]}" at character {stray.start() + 1}, which no SVG path has')
    pen = RecordingPen()
    try:
        parse_path(text, pen)
    except (ValueError, IndexError, ArithmeticError):
        raise Fault("bad-path", f"{what} has a letter with too few numbers after it, or too many") from None
    path: list[Segment] = []
    for name, points in pen.value:
        if name == "qCurveTo":
            [(handle, end)] = decomposeQuadraticSegment(points)
            start = path[-1].values[-2:]
            name = "curveTo"
            points = [*(((x + 2 * handle[0]) / 3, (y + 2 * handle[1]) / 3) for x, y in (start, end)), end]
        if name in _KINDS:
            path.append(Segment(_KINDS[name], tuple(length for point in points for length in point)))
    if not any(kind in ("line", "curve") for kind, _ in path):
        raise Fault("bad-path", f"{what} draws nothing. Give it lines or curves, as in {_EXAMPLE}")
    if not all(abs(length) < _FURTHEST for _, values in path for length in values):
        raise Fault("bad-path", f"{what} has a number that is too large")
    return tuple(path)
