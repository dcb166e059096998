"""A Word document as Markdown and pictures."""

import io
import posixpath
import re
import zipfile
from typing import Any, NamedTuple
from urllib.parse import quote
from xml.etree import ElementTree
from xml.parsers.expat import ExpatError

import mammoth
from markdownify import MarkdownConverter

from publish.sources import limits
from publish.sources.problems import Fault

# The book makes its own contents, so Word's are dropped.
_STYLES = """
p[style-name='Title'] => p.title:fresh
p[style-name^='toc '] => !
p[style-name='TOC Heading'] => !
p[style-name='Quote'] => blockquote > p:fresh
p[style-name='Intense Quote'] => blockquote > p:fresh
"""
_DOCUMENT, _LINKS = "word/document.xml", "word/_rels/document.xml.rels"
_UNITS_IN_A_PIXEL = 9525
_LONGEST_HEADING = 40
_NOTE = re.compile(r"#?(foot|end)note-([0-9]+)")


class WordBook(NamedTuple):
    title: str
    markdown: str
    pictures: dict[str, bytes]  # by the path that the Markdown gives


class _Converter(MarkdownConverter):  # type: ignore[misc]
    """Adds footnotes and the places that links lead to, and keeps a designer's braces from being read as ours."""

    def escape(self, text: str, parent_tags: set[str]) -> str:
        return str(super().escape(text, parent_tags)).replace("{", "\\{")

    def convert_a(self, element: Any, text: str, parent_tags: set[str]) -> str:
        target = element.get("href", "")
        if note := _NOTE.fullmatch(target):
            return f"[^{note[1][0]}{note[2]}]"
        if re.match("#(foot|end)note-ref", target):
            return ""
        if not target and element.get("id") in self.options["linked"]:
            return f'<a id="{element["id"]}"></a>{text}'
        return str(super().convert_a(element, text, parent_tags))

    def convert_li(self, element: Any, text: str, parent_tags: set[str]) -> str:
        if note := _NOTE.fullmatch(element.get("id", "")):
            return f"[^{note[1][0]}{note[2]}]: {' '.join(text.split())}\n"
        return str(super().convert_li(element, text, parent_tags))

    def convert_sup(self, element: Any, text: str, parent_tags: set[str]) -> str:
        return text if text.startswith("[^") else f"<sup>{text}</sup>"

    def convert_sub(self, element: Any, text: str, parent_tags: set[str]) -> str:
        return f"<sub>{text}</sub>"

    def convert_p(self, element: Any, text: str, parent_tags: set[str]) -> str:
        if "title" in element.get("class", ()) and not self.options["titles"]:
            self.options["titles"].append(element.get_text().strip())
            return "".join(f"\n\n{self.convert_img(each, '', set())}\n\n" for each in element.find_all("img"))
        return str(super().convert_p(element, text, parent_tags))

    def convert_img(self, element: Any, text: str, parent_tags: set[str]) -> str:
        # Word's description of a picture is often written by a program, and is no caption.
        address, width = quote(element["src"]), element.get("width")
        return f'<img src="{address}" width="{width}">' if width else f"![]({address})"

    def convert_tr(self, element: Any, text: str, parent_tags: set[str]) -> str:
        # Few people mark a heading row in Word, but nobody puts a picture or a sentence in one.
        is_short = all(len(cell.get_text()) <= _LONGEST_HEADING for cell in element.find_all("td"))
        self.options["table_infer_header"] = is_short and not element.find("img")
        return str(super().convert_tr(element, text, parent_tags))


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
        saving = mammoth.images.img_element(saved)
        html = mammoth.convert_to_html(io.BytesIO(data), style_map=_STYLES, convert_image=saving).value
    except (zipfile.BadZipFile, ExpatError, ElementTree.ParseError, OSError, KeyError, ValueError):
        message = "this is not a Word document, or it is damaged or has a password. Open it and save it as .docx"
        raise Fault("bad-document", message) from None
    titles: list[str] = []
    linked = set(re.findall(r'href="#([^"]+)"', html))
    converter = _Converter(heading_style="atx", bullets="-", escape_misc=True, titles=titles, linked=linked)
    markdown = converter.convert(html).strip() + "\n"
    return WordBook(titles[0] if titles else "", markdown, {name: contents for contents, name in names.items()})
