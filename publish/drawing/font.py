"""One font file, and a run of its glyphs."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple
from unicodedata import category

import uharfbuzz as hb

_FAMILY, _POSTSCRIPT_NAME, _WHOLE_FAMILY = 1, 6, 16
_COLOR_TABLES = {"COLR", "SVG ", "CBDT", "sbix"}
# In the OS/2 table's fsType. Of the four lowest bits, the most generous that is set holds.
_RESTRICTED, _ONLY_WHOLE, _ONLY_BITMAPS = 0x2, 0x100, 0x200
FALLBACK = "fallback:"
SYMBOL_FONTS = ("symbol2", "symbol1", "math")
THICKENING, SLANT = 0.035, 0.2  # of an imitated bold, in ems, and of an imitated italic


class FontKey(NamedTuple):
    """Names a font in any process. `thickened` and `slanted` ask the painter to imitate a bold or an italic."""

    source: str | bytes  # a file's path, a fallback font's name after FALLBACK, or a game's own font itself
    thickened: bool = False
    slanted: bool = False
    weight: int = 0  # at which a variable font's file is to be fixed


class Font:
    """A loaded font. `load_font` gives the one for a key."""

    def __init__(self, key: FontKey) -> None:
        self.key = key
        self.face = hb.Face(_file_of(key))
        self.shaper = hb.Font(self.face)
        self.is_cff = not {"CFF ", "CFF2"}.isdisjoint(self.face.table_tags)
        self.name: str = self.face.get_name(_POSTSCRIPT_NAME) or "Font"
        self.em: int = self.face.upem

    @property
    def family(self) -> str:
        return str(self.face.get_name(_WHOLE_FAMILY) or self.face.get_name(_FAMILY) or self.name)

    def has(self, character: str) -> bool:
        return bool(self.shaper.get_nominal_glyph(ord(character)))

    def advance(self, glyph: int) -> int:
        """How far a glyph moves the pen, in thousandths of the size, as a PDF states it."""
        return round(int(self.shaper.get_glyph_h_advance(glyph)) * 1000 / self.em)

    def subset(self, glyphs: list[int]) -> bytes:
        """A font of only these glyphs, with their numbers unchanged, so that text is encoded alike in every PDF."""
        request = hb.SubsetInput()
        request.glyph_set.update(range(self.face.glyph_count) if _rights(self.face) & _ONLY_WHOLE else glyphs)
        request.flags = hb.SubsetFlags.RETAIN_GIDS | hb.SubsetFlags.NO_LAYOUT_CLOSURE | hb.SubsetFlags.NO_HINTING
        request.flags |= hb.SubsetFlags.CFF_IDENTITY_CHARSET
        request.drop_table_tag_set.update([int.from_bytes(tag, "big") for tag in (b"GSUB", b"GPOS", b"GDEF", b"MATH")])
        return bytes(request.subset(self.face).blob.data)


load_font = lru_cache(maxsize=256)(Font)


def _file_of(key: FontKey) -> "bytes | hb.Blob":
    if isinstance(key.source, bytes):
        return key.source
    if key.source.startswith(FALLBACK):
        import pymupdf_fonts

        return pymupdf_fonts.myfont(key.source.removeprefix(FALLBACK))
    if key.weight and (fixed := instance(Path(key.source).read_bytes(), key.weight, italic=False)):
        return fixed[0]
    return hb.Blob.from_file_path(key.source)


def _rights(face: hb.Face) -> int:
    return int.from_bytes(face.reference_table("OS/2").data[8:10], "big")


def forbids_embedding(data: bytes) -> bool:
    rights = _rights(hb.Face(data))
    return rights & 0xE == _RESTRICTED or bool(rights & _ONLY_BITMAPS)


def only_in_color(data: bytes) -> tuple[str, float] | None:
    """A colour font's characters that have no plain outline for a PDF, and their share. None for another font."""
    face = hb.Face(data)
    if _COLOR_TABLES.isdisjoint(face.table_tags):
        return None
    font, strokes, drawing = hb.Font(face), list[object](), hb.DrawFuncs()
    drawing.set_move_to_func(lambda *_: strokes.append(None))

    def is_blank(character: str) -> bool:
        strokes.clear()
        font.draw_glyph(font.get_nominal_glyph(ord(character)) or 0, drawing)
        return not strokes

    inked = [each for each in map(chr, sorted(face.unicodes)) if category(each)[0] in "LNPS" or category(each) == "Co"]
    blank = "".join(filter(is_blank, inked))
    return blank, len(blank) / max(1, len(inked))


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
