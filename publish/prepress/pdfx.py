"""Pages to a PDF/X file, in a press's inks. The same pages always give the same bytes."""

import hashlib
from collections.abc import Sequence
from functools import partial
from typing import Any, Literal

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDocument

from publish.drawing.fingerprint import Fingerprints
from publish.drawing.items import Drawing, Group
from publish.drawing.operators import path_code
from publish.drawing.originals import PRESS
from publish.drawing.painter import PaintedBefore, Painter
from publish.drawing.paths import Path, numbers
from publish.drawing.pdf import Document
from publish.drawing.pdf_objects import dictionary, stream, text_string
from publish.drawing.picture_copies import copies_in
from publish.drawing.resources import Resource, Store
from publish.drawing.words import words_in
from publish.prepress import pdfx_labels
from publish.prepress.flattening import Flattener
from publish.prepress.ink_spaces import FourInks
from publish.prepress.inks import Press
from publish.prepress.marks import put_together, taken_apart
from publish.prepress.overprinting import spare_heavy_grounds
from publish.sources.problems import Fault

Standard = Literal["X-4", "X-1a"]
STANDARDS: dict[Standard, str] = {"X-4": "PDF/X-4", "X-1a": "PDF/X-1a:2003"}

# Each spot colour's name, and the inks that show it on a screen.
DIE_LINE, CREASE = "Dieline", "Crease"
_SHOWN_AS = {DIE_LINE: "[0 1 0 0]", CREASE: "[1 0 0 0]"}
_TOOL_LINE = 0.5  # points
_ICC_VERSION = 8  # where a profile's header has it


def write_pdfx(
    document: Document,
    subject: str,
    press: Press,
    standard: Standard,
    *,
    language: str = "en",
    die_lines: Sequence[Sequence[Path]] = (),
    crease_lines: Sequence[Sequence[Path]] = (),
) -> bytes:
    """`die_lines` and `crease_lines` have the paths for each page, measured as its items are."""
    is_flat = standard == "X-1a"
    if is_flat and press.profile[_ICC_VERSION] > 2:
        message = "PDF/X-1a cannot hold a version 4 colour profile. Use PDF/X-4, or ask the printer for version 2"
        raise Fault("bad-profile", message)
    pdf = PDFDocument(invariant=1, pdfVersion=(1, 4) if is_flat else (1, 6))
    refer, inks, fingerprint = pdf.Reference, FourInks(press), Fingerprints()
    store = Store(refer, copies_in(document.pages, PRESS))
    tree = dictionary(Type="/Pages", Count=len(document.pages))
    assemble = Flattener(inks) if is_flat else put_together
    painted: dict[str, dict[str, Any]] = {}  # copies of a card share all that is on their pages
    before = PaintedBefore()
    pages, identity = [], hashlib.sha256(press.profile)
    for number, drawing in enumerate(document.pages):
        lines = {DIE_LINE: die_lines[number : number + 1], CREASE: crease_lines[number : number + 1]}
        tools = {name: " ".join(path_code(path) for paths in each for path in paths) for name, each in lines.items()}
        key = repr((fingerprint(drawing), list(words_in(drawing.items)), tools))
        if key not in painted:
            parts, painter = taken_apart(drawing, press), Painter(before, inks)
            spare_heavy_grounds(parts, inks)
            painter.paint([Group(assemble(parts), (1, 0, 0, -1, 0, drawing.height))], None)
            _stroke_tools(painter, tools, drawing)
            painted[key] = {"Resources": store.listing(painter.needs()), "Contents": refer(stream(painter.content()))}
        page = dictionary(Type="/Page", Parent=refer(tree), **_boxes(drawing, document.trimmed_by), **painted[key])
        if not is_flat:
            page["Group"] = dictionary(S="/Transparency", CS=inks.name)
        pages.append(refer(page))
        identity.update(key.encode("utf-8", "replace"))
    tree["Kids"] = PDFArray(pages)
    store.embed_fonts(as_truetype=is_flat)
    identity.update(ascii((document.title, subject, standard, press.ink_limit, document.trimmed_by)).encode("ascii"))
    labels = pdfx_labels.Labels(document.title, subject, STANDARDS[standard], identity.digest())
    pdf.Catalog = dictionary(
        Type="/Catalog",
        Pages=refer(tree),
        Lang=text_string(language.replace("_", "-")),
        OutputIntents=PDFArray([pdfx_labels.output_intent(press, refer)]),
        Metadata=refer(labels.metadata()),
    )
    if document.from_the_right:
        pdf.Catalog["ViewerPreferences"] = dictionary(Direction="/R2L")
    pdf.info = labels.info()
    pdf.updateSignature(identity.hexdigest())
    return bytes(pdf.format())


def _boxes(page: Drawing, bleed: float) -> dict[str, str]:
    whole, trimmed = (f"[{numbers(cut, cut, page.width - cut, page.height - cut)}]" for cut in (0, bleed))
    return {"MediaBox": whole, "BleedBox": whole, "TrimBox": trimmed}


def _spot_color(name: str, _: Store) -> Any:
    tint = dictionary(FunctionType=2, Domain="[0 1]", N=1, C0="[0 0 0 0]", C1=_SHOWN_AS[name])
    return PDFArray([f"/Separation /{name} /DeviceCMYK", tint])


def _stroke_tools(painter: Painter, tools: dict[str, str], page: Drawing) -> None:
    """Draws the cuts and the creases. Each kind is on a plate of its own, and overprints the picture."""
    for name, paths in tools.items():
        if paths:
            spot = painter.use(Resource("ColorSpace", name, partial(_spot_color, name)))
            start = f"q 1 0 0 -1 0 {numbers(page.height)} cm {painter.overprinting()} {spot} CS 1 SCN"
            painter.code.append(f"{start} {_TOOL_LINE} w 1 j {paths} S Q")
