"""One font file, and a run of its glyphs."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import uharfbuzz as hb

_POSTSCRIPT_NAME = 6
FALLBACK = "fallback:"
THICKENING, SLANT = 0.035, 0.2  # of an imitated bold, in ems, and of an imitated italic


class FontKey(NamedTuple):
    """Names a font in any process. `thickened` and `slanted` ask the painter to imitate a bold or an italic."""

    source: str | bytes  # a file's path, a fallback font's name after FALLBACK, or a game's own font itself
    thickened: bool = False
    slanted: bool = False


class Font:
    """A loaded font. `load_font` gives the one for a key."""

    def __init__(self, key: FontKey) -> None:
        self.key, source = key, key.source
        if isinstance(source, str) and source.startswith(FALLBACK):
            import pymupdf_fonts

            source = pymupdf_fonts.myfont(source.removeprefix(FALLBACK))
        self.face = hb.Face(hb.Blob.from_file_path(source) if isinstance(source, str) else source)
        self.shaper = hb.Font(self.face)
        self.is_cff = not {"CFF ", "CFF2"}.isdisjoint(self.face.table_tags)
        self.name: str = self.face.get_name(_POSTSCRIPT_NAME) or "Font"
        self.em: int = self.face.upem

    def has(self, character: str) -> bool:
        return bool(self.shaper.get_nominal_glyph(ord(character)))

    def advance(self, glyph: int) -> int:
        """In thousandths of the size, as a PDF states it."""
        return round(int(self.shaper.get_glyph_h_advance(glyph)) * 1000 / self.em)

    def subset(self, glyphs: list[int]) -> bytes:
        """Only these glyphs, with their numbers unchanged, so that text is encoded alike in every PDF."""
        request = hb.SubsetInput()
        request.glyph_set.update(glyphs)
        request.flags = hb.SubsetFlags.RETAIN_GIDS | hb.SubsetFlags.NO_LAYOUT_CLOSURE | hb.SubsetFlags.NO_HINTING
        request.flags |= hb.SubsetFlags.CFF_IDENTITY_CHARSET
        request.drop_table_tag_set.update([int.from_bytes(tag, "big") for tag in (b"GSUB", b"GPOS", b"GDEF", b"MATH")])
        return bytes(request.subset(self.face).blob.data)


load_font = lru_cache(maxsize=256)(Font)


def instance(data: bytes, weight: int, *, italic: bool) -> tuple[bytes, set[str]] | None:
    """A font with any axes fixed, since a PDF cannot vary them, and those axes' tags. None if it is not a font."""
    face = hb.Face(data)
    if not (face.glyph_count and face.unicodes and {"glyf", "CFF ", "CFF2"} & set(face.table_tags)):
        return None
    request = hb.SubsetInput()
    request.keep_everything()
    request.flags |= hb.SubsetFlags.DOWNGRADE_CFF2
    for axis in face.axis_infos:
        wanted = {"wght": weight, "ital": int(italic)}.get(axis.tag, axis.default_value)
        request.pin_axis_location(face, axis.tag, min(axis.max_value, max(axis.min_value, wanted)))
    try:
        return bytes(request.subset(face).blob.data), {axis.tag for axis in face.axis_infos}
    except RuntimeError:
        return None


class GlyphAt(NamedTuple):
    """A glyph, how far right of the pen it is drawn, and how far it moves the pen, in thousandths of an em."""

    number: int
    offset: int
    advance: int


@dataclass(slots=True, eq=False)
class Run:
    """Shaped text in one font. `width` and `rise` are in ems; `meanings` gives each glyph's number and its text."""

    font: FontKey
    glyphs: tuple[GlyphAt, ...]
    width: float
    rise: float
    meanings: tuple[tuple[int, str], ...]
