"""A PostScript-flavoured font's glyphs as TrueType, since PDF 1.4 cannot hold an OpenType file."""

import io

from publish.drawing.font import Font

_ERROR = 1 / 2000  # ems: how far a redrawn curve may stray


def truetype_of(font: Font, glyphs: list[int]) -> bytes:
    """A font file of only these glyphs, with their numbers unchanged."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    names = [".notdef", *(f"g{number}" for number in range(1, max(glyphs, default=0) + 1))]
    outlines, metrics = dict.fromkeys(names, TTGlyphPen(None).glyph()), dict.fromkeys(names, (0, 0))
    for number in glyphs:
        pen = TTGlyphPen(None)
        font.shaper.draw_glyph_with_pen(number, Cu2QuPen(pen, font.em * _ERROR, reverse_direction=True))
        outline = outlines[names[number]] = pen.glyph()
        outline.recalcBounds(None)
        metrics[names[number]] = font.shaper.get_glyph_h_advance(number), outline.xMin
    builder = FontBuilder(font.em, isTTF=True)
    builder.updateHead(created=0, modified=0)
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap({})
    builder.setupGlyf(outlines)
    builder.setupHorizontalMetrics(metrics)
    builder.setupHorizontalHeader()
    builder.setupNameTable({"psName": font.name}, mac=False)
    builder.setupPost(keepGlyphNames=False)
    builder.save(file := io.BytesIO())
    return file.getvalue()
