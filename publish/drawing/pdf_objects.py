"""Fonts, pictures and gradients as reportlab's PDF objects."""

import hashlib
import zlib
from collections.abc import Callable
from itertools import pairwise
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFArray, PDFObject

from publish.drawing.font import Font
from publish.drawing.items import Gradient
from publish.drawing.paths import numbers
from publish.drawing.pictures import Bitmap
from publish.drawing.truetype import truetype_of

Refer = Callable[[Any], Any]

_EFFORT = 2  # of zlib's 9. More gains little on a page's instructions, and takes twice as long
_SHORT = 16_000  # bytes, as most faces' instructions are
BLANK_ASCENT = 0.85


class _Object(PDFObject):  # type: ignore[misc]
    """A dictionary, or a stream. reportlab's own escape every name and text, which ours never need."""

    def __init__(self, entries: dict[str, Any], data: bytes | None = None) -> None:
        self.entries = entries
        self.data = data

    def __setitem__(self, name: str, value: Any) -> None:
        self.entries[name] = value

    def format(self, document: Any) -> bytes:
        entries = [
            f"/{name} {value.format(document).decode() if isinstance(value, PDFObject) else value}"
            for name, value in self.entries.items()
        ]
        head = f"<<{' '.join(entries)}>>".encode("ascii")
        return head if self.data is None else b"".join([head, b"\nstream\n", self.data, b"\nendstream"])


def dictionary(**entries: Any) -> Any:
    return _Object(entries)


def text_string(text: str) -> str:
    return f"<feff{text.encode('utf-16-be', 'replace').hex()}>"


def plain_stream(data: bytes, **entries: Any) -> Any:
    return _Object(entries | {"Length": len(data)}, data)


def deflated(data: bytes) -> bytes:
    if len(data) > _SHORT:
        return zlib.compress(data, _EFFORT)
    packer = zlib.compressobj(_EFFORT, wbits=13, memLevel=6)  # half its time would go on clearing larger tables
    return packer.compress(data) + packer.flush()


def stream(data: bytes, **entries: Any) -> Any:
    if "Filter" not in entries:
        data, entries["Filter"] = deflated(data), "/FlateDecode"
    return plain_stream(data, **entries)


def image_entries(bitmap: Bitmap, refer: Refer) -> dict[str, Any]:
    """All but those of its colours."""
    shared = {"Type": "/XObject", "Subtype": "/Image", "Width": bitmap.width, "Height": bitmap.height}
    shared["BitsPerComponent"] = 8
    if bitmap.alpha:
        shared["SMask"] = refer(stream(bitmap.alpha, Filter="/FlateDecode", ColorSpace="/DeviceGray", **shared))
    return shared


def image(bitmap: Bitmap, refer: Refer) -> Any:
    encoding = "/DCTDecode" if bitmap.is_jpeg else "/FlateDecode"
    space = "/DeviceGray" if bitmap.is_grey else "/DeviceRGB"
    return stream(bitmap.data, Filter=encoding, ColorSpace=space, **image_entries(bitmap, refer))


def shading(gradient: Gradient, space: str, written: Callable[[str], str]) -> Any:
    colors = [f"[{written(color)}]" for color in gradient.colors]
    stops = gradient.stops or [n / (len(colors) - 1) for n in range(len(colors))]
    marks = [(0.0, colors[0]), *zip((round(stop, 3) for stop in stops), colors, strict=True), (1.0, colors[-1])]
    spans = [(start, first, last) for (start, first), (end, last) in pairwise(marks) if end > start]
    blends = [dictionary(FunctionType=2, Domain="[0 1]", N=1, C0=first, C1=last) for _, first, last in spans]
    bounds = f"[{numbers(*(start for start, _, _ in spans[1:]))}]"
    encode = f"[{'0 1 ' * len(spans)}]"
    centre = (0, 0) if gradient.radial else (0,)
    return dictionary(
        ShadingType=3 if gradient.radial else 2,
        ColorSpace=space,
        Coords=f"[{numbers(*centre, gradient.top, *centre, gradient.bottom)}]",
        Extend="[true true]",
        Function=dictionary(FunctionType=3, Domain="[0 1]", Functions=PDFArray(blends), Bounds=bounds, Encode=encode),
    )


def embedded_font(font: Font, meanings: dict[int, str], refer: Refer, *, as_truetype: bool = False) -> dict[str, Any]:
    """The entries of a font that is addressed by glyph number, which is what shaping gives."""
    glyphs = sorted(meanings)
    data = truetype_of(font, glyphs) if font.is_cff and as_truetype else font.subset(glyphs)
    tag = "".join(chr(65 + byte % 26) for byte in hashlib.sha256(data).digest()[:6])
    name = (
        f"/{tag}+{''.join(letter for letter in font.name if letter.isascii() and (letter.isalnum() or letter == '-'))}"
    )
    if font.is_cff and not as_truetype:
        file, kind = {"FontFile3": refer(stream(data, Subtype="/OpenType"))}, {"Subtype": "/CIDFontType0"}
    else:
        file = {"FontFile2": refer(stream(data, Length1=len(data)))}
        kind = {"Subtype": "/CIDFontType2", "CIDToGIDMap": "/Identity"}
    # Viewers use these only to draw a selection, so one set serves every font.
    metrics = {"FontBBox": "[-500 -300 1500 1000]", "Ascent": 800, "Descent": -200, "CapHeight": 690, "StemV": 80}
    descendant = dictionary(
        Type="/Font",
        BaseFont=name,
        CIDSystemInfo=dictionary(Registry="(Adobe)", Ordering="(Identity)", Supplement=0),
        FontDescriptor=refer(
            dictionary(Type="/FontDescriptor", FontName=name, Flags=4, ItalicAngle=0, **metrics, **file)
        ),
        W=f"[{' '.join(f'{glyph} [{font.advance(glyph)}]' for glyph in glyphs)}]",
        **kind,
    )
    return {
        "Type": "/Font",
        "Subtype": "/Type0",
        "BaseFont": name,
        "Encoding": "/Identity-H",
        "DescendantFonts": PDFArray([refer(descendant)]),
        "ToUnicode": refer(stream(_text_map(meanings))),
    }


def blank_font(text: str, refer: Refer) -> Any:
    """A font of one empty em square that means this text, so that a picture of it can be searched for and copied."""
    bounds = numbers(0, 1000 * (BLANK_ASCENT - 1), 1000, 1000 * BLANK_ASCENT)
    return dictionary(
        Type="/Font",
        Subtype="/Type3",
        FontBBox=f"[{bounds}]",
        FontMatrix="[0.001 0 0 0.001 0 0]",
        CharProcs=dictionary(blank=refer(stream(f"1000 0 {bounds} d1".encode("ascii")))),
        Encoding=dictionary(Differences="[1 /blank]"),
        FirstChar=1,
        LastChar=1,
        Widths="[1000]",
        ToUnicode=refer(stream(_text_map({1: text}, digits=2))),
    )


def _text_map(meanings: dict[int, str], digits: int = 4) -> bytes:
    meant = sorted((glyph, text) for glyph, text in meanings.items() if text)
    pairs = [f"<{glyph:0{digits}x}> <{text.encode('utf-16-be').hex()}>" for glyph, text in meant]
    batches = [pairs[start : start + 100] for start in range(0, len(pairs), 100)]  # the format's limit
    lines = [
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
        "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
        f"1 begincodespacerange\n<{0:0{digits}x}> <{16**digits - 1:x}>\nendcodespacerange",
        *("\n".join([f"{len(batch)} beginbfchar", *batch, "endbfchar"]) for batch in batches),
        "endcmap CMapName currentdict /CMap defineresource pop end end",
    ]
    return "\n".join(lines).encode("ascii")
