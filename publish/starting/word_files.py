"""A Word document as Markdown and pictures."""

import io
import posixpath
import re
import zipfile
from typing import Any, NamedTuple
from xml.etree import ElementTree
from xml.parsers.expat import ExpatError

import mammoth

from publish.sources import limits
from publish.sources.problems import Fault
from publish.starting.word_markdown import WordConverter
from publish.starting.word_numbers import MARKER, Number, mark_numbers

# The book makes its own contents, so Word's are dropped.
_STYLES = """
p[style-name='Title'] => p.title:fresh
p[style-name^='toc '] => !
p[style-name='TOC Heading'] => !
p[style-name='Quote'] => blockquote > p:fresh
p[style-name='Intense Quote'] => blockquote > p:fresh
"""
_DOCUMENT, _LINKS, _NUMBERING = "word/document.xml", "word/_rels/document.xml.rels", "word/numbering.xml"
_UNITS_IN_A_PIXEL = 9525


class WordBook(NamedTuple):
    title: str
    markdown: str
    pictures: dict[str, bytes]  # by the path that the Markdown gives


def _picture_widths(archive: zipfile.ZipFile) -> dict[bytes, list[int]]:
    """For each picture's contents, the widths in pixels at which the document shows it, in order."""
    widths: dict[bytes, list[int]] = {}
    if not {_DOCUMENT, _LINKS} <= set(archive.namelist()):
        return widths
    targets = {link.get("Id"): link.get("Target", "") for link in ElementTree.fromstring(archive.read(_LINKS))}
    for drawing in ElementTree.fromstring(archive.read(_DOCUMENT)).iterfind(".//{*}drawing"):
        extent, shown = drawing.find("*/{*}extent"), drawing.findall(".//{*}blip")
        if extent is None or len(shown) != 1:
            continue
        target = next((targets.get(value, "") for key, value in shown[0].items() if key.endswith("}embed")), "")
        if (name := posixpath.join("word", target).lstrip("/")) in archive.namelist():
            widths.setdefault(archive.read(name), []).append(int(extent.get("cx", 0)) // _UNITS_IN_A_PIXEL)
    return widths


def _with_numbers_marked(archive: zipfile.ZipFile) -> tuple[io.BytesIO, list[Number]]:
    """A copy of the document for the converter, which would start every run of numbered paragraphs at 1."""
    copy, numbers = io.BytesIO(), list[Number]()
    with zipfile.ZipFile(copy, "w") as marked:
        for name in dict.fromkeys(archive.namelist()):
            contents = archive.read(name)
            if name == _DOCUMENT and _NUMBERING in archive.namelist():
                document = ElementTree.fromstring(contents)
                numbers = mark_numbers(document, ElementTree.fromstring(archive.read(_NUMBERING)))
                contents = ElementTree.tostring(document)
            marked.writestr(name, contents)
    return copy, numbers


def read_word_file(data: bytes, picture_folder: str) -> WordBook:
    names: dict[bytes, str] = {}

    def saved(picture: Any) -> dict[str, str]:
        kind = (picture.content_type or "unknown").rpartition("/")[2].removeprefix("x-").removesuffix("+xml")
        with picture.open() as file:
            contents = file.read()
        name = names.setdefault(contents, f"{picture_folder}/{len(names) + 1}.{kind}")
        width = widths[contents].pop(0) if widths.get(contents) else 0
        return {"src": name, "width": str(width or "")}

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(each.file_size for each in archive.infolist()) > limits.WORKBOOK_BYTES:
                raise Fault("limit", f"this document unpacks to more than {limits.WORKBOOK_BYTES // 10**6} MB")
            widths = _picture_widths(archive)
            marked, numbers = _with_numbers_marked(archive)
        saving = mammoth.images.img_element(saved)
        html = mammoth.convert_to_html(marked, style_map=_STYLES, convert_image=saving).value
    except (zipfile.BadZipFile, ExpatError, ElementTree.ParseError, OSError, KeyError, ValueError):
        message = "this is not a Word document, or it is damaged or has a password. Open it and save it as .docx"
        raise Fault("bad-document", message) from None
    titles: list[str] = []
    linked = set(re.findall(r'href="#([^"]+)"', html))
    converter = WordConverter(
        heading_style="atx", bullets="-", escape_misc=True, titles=titles, linked=linked, numbers=numbers
    )
    markdown = converter.convert(html).strip() + "\n"
    # The numbers that are left are on headings, and in tables.
    markdown = MARKER.sub(lambda marker: converter.escape(numbers[int(marker[1])].label, set()) + " ", markdown)
    return WordBook(titles[0] if titles else "", markdown, {name: contents for contents, name in names.items()})
