"""One font file, and a run of its glyphs."""

from dataclasses import dataclass

import uharfbuzz as hb

_POSTSCRIPT_NAME = 6


class Font:
    def __init__(self, data: bytes) -> None:
        self.face = hb.Face(data)
        self.shaper = hb.Font(self.face)
        self.is_cff = data[:4] == b"OTTO"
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
        request.drop_table_tag_set.update([int.from_bytes(tag, "big") for tag in (b"GSUB", b"GPOS", b"GDEF", b"MATH")])
        return bytes(request.subset(self.face).blob.data)


@dataclass(frozen=True, slots=True, eq=False)
class Run:
    """Shaped text in one font. `width` and `rise` are in ems; `encoded` is the inside of a PDF TJ array."""

    font: Font
    encoded: str
    width: float
    rise: float
    meanings: tuple[tuple[int, str], ...]
