"""Pages to a PDF, with links and bookmarks. The same pages always give the same bytes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import quote

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDocument

from publish.drawing.items import Drawing, Group, Link
from publish.drawing.originals import PRESS, Quality
from publish.drawing.painter import PaintedBefore, Painter
from publish.drawing.paths import numbers
from publish.drawing.pdf_objects import Refer, dictionary, stream, text_string
from publish.drawing.picture_copies import copies_in
from publish.drawing.resources import Store
from publish.drawing.spaces import RGB, Space


@dataclass
class Bookmark:
    title: str
    anchor: str
    children: list["Bookmark"] = field(default_factory=list)


@dataclass
class Document:
    title: str
    pages: Sequence[Drawing]
    bookmarks: list[Bookmark] = field(default_factory=list)
    trimmed_by: float = 0  # for a print shop: this much of each edge of each page is bleed
    flip: str = ""  # "long-edge" or "short-edge", to ask the print dialog for both sides
    facing: bool = False  # its pages are to be seen as spreads
    from_the_right: bool = False  # it is bound on the right


def write_pdf(
    document: Document,
    subject: str,
    page_done: Callable[[], None] = lambda: None,
    *,
    language: str = "en",
    space: Space = RGB,
    pictures: Quality = PRESS,
) -> bytes:
    pdf = PDFDocument(invariant=1, pdfVersion=(1, 7))
    refer: Refer = pdf.Reference
    store = Store(refer, copies_in(document.pages, pictures))
    tree = dictionary(Type="/Pages", Count=len(document.pages))
    destinations: dict[str, Any] = {}
    pages, before = [], PaintedBefore()
    for drawing in document.pages:
        painter = Painter(before, space)
        painter.paint([Group(drawing.items, (1, 0, 0, -1, 0, drawing.height))])
        page = dictionary(
            Type="/Page",
            Parent=refer(tree),
            MediaBox=f"[{numbers(0, 0, drawing.width, drawing.height)}]",
            Resources=store.listing(painter.needs()),
            Contents=refer(stream(painter.content())),
        )
        if cut := document.trimmed_by:
            page["BleedBox"] = page.entries["MediaBox"]
            page["TrimBox"] = f"[{numbers(cut, cut, drawing.width - cut, drawing.height - cut)}]"
        for anchor in painter.anchors:
            destinations.setdefault(anchor.name, PDFArray([refer(page), f"/XYZ {numbers(*anchor.at)} null"]))
        pages.append((page, painter.links))
        page_done()
    for page, links in pages:
        if annotations := [refer(each) for link in links if (each := _annotation(link, destinations))]:
            page["Annots"] = PDFArray(annotations)
    tree["Kids"] = PDFArray([refer(page) for page, _ in pages])
    store.embed_fonts()
    preferences = dictionary(PrintScaling="/None", DisplayDocTitle="true")
    if document.flip:
        preferences["Duplex"] = f"/DuplexFlip{document.flip.title().replace('-', '')}"
    if document.from_the_right:
        preferences["Direction"] = "/R2L"
    pdf.Catalog = dictionary(Type="/Catalog", Pages=refer(tree), ViewerPreferences=preferences)
    pdf.Catalog["Lang"] = text_string(language.replace("_", "-"))
    if document.facing:
        pdf.Catalog["PageLayout"] = "/TwoPageRight"
    if document.bookmarks:
        outlines = dictionary(Type="/Outlines")
        _add_bookmarks(outlines, document.bookmarks, destinations, refer)
        outlines["Count"] = len(document.bookmarks)
        pdf.Catalog["Outlines"] = refer(outlines)
    pdf.info = dictionary(Title=text_string(document.title), Subject=text_string(subject), Creator="(publish)")
    pdf.updateSignature(text_string(document.title))
    return bytes(pdf.format())


def _annotation(link: Link, destinations: dict[str, Any]) -> Any:
    """None for a link to something in another PDF, such as a rule from the glossary on its own."""
    box = link.box
    annotation = dictionary(Type="/Annot", Subtype="/Link", Border="[0 0 0]")
    annotation["Rect"] = f"[{numbers(box.x, box.y, box.right, box.bottom)}]"
    if link.target in destinations:
        annotation["Dest"] = destinations[link.target]
    elif link.target.startswith(("http://", "https://", "mailto:")):
        address = quote(link.target, safe="%/:?#[]@!$&'*+,;=")
        annotation["A"] = dictionary(S="/URI", URI=f"<{address.encode('ascii').hex()}>")
    else:
        return None
    return annotation


def _add_bookmarks(parent: Any, bookmarks: list[Bookmark], destinations: dict[str, Any], refer: Refer) -> None:
    entries = [
        dictionary(Title=text_string(bookmark.title), Parent=refer(parent), Dest=destinations[bookmark.anchor])
        for bookmark in bookmarks
    ]
    for index, (entry, bookmark) in enumerate(zip(entries, bookmarks, strict=True)):
        if index:
            entry["Prev"], entries[index - 1]["Next"] = refer(entries[index - 1]), refer(entry)
        if bookmark.children:
            _add_bookmarks(entry, bookmark.children, destinations, refer)
    parent["First"], parent["Last"], parent["Count"] = refer(entries[0]), refer(entries[-1]), -len(entries)
