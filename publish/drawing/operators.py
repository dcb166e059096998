"""Paths and runs in PDF's own syntax. Format 1's fingerprints are digests of this text, so it must stay as it is."""

from functools import lru_cache

from publish.drawing.font import FontKey, GlyphAt, Run, load_font
from publish.drawing.paths import Path, numbers

_OPERATORS = {"move": "m", "line": "l", "curve": "c", "box": "re"}


def path_code(path: Path) -> str:
    words = []
    for kind, values in path:
        if kind == "lines":
            template = ["%.2f %.2f m"] + ["%.2f %.2f l" for _ in range(2, len(values), 2)]
            words.append(" ".join(template) % values)
        else:
            words.append("h" if kind == "close" else f"{numbers(*values)} {_OPERATORS[kind]}")
    return " ".join(words)


@lru_cache(maxsize=50_000)
def run_code(run: Run) -> str:
    """The inside of a TJ array."""
    return "".join([_glyph_code(run.font, glyph) for glyph in run.glyphs]).replace("><", "")


@lru_cache(maxsize=20_000)
def _glyph_code(font: FontKey, glyph: GlyphAt) -> str:
    back = load_font(font).advance(glyph.number) - glyph.advance + glyph.offset
    return f"{-glyph.offset or ''}<{glyph.number:04x}>{f'{back} ' if back else ''}"
