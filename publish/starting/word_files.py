"""A Word document as Markdown and pictures."""

import io
import re
import zipfile
from typing import Any, NamedTuple
from urllib.parse import quote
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
        return f"![]({quote(element['src'])})"


def read_word_file(data: bytes, picture_folder: str) -> WordBook:
    pictures: dict[str, bytes] = {}

    def saved(picture: Any) -> dict[str, str]:
        kind = (picture.content_type or "unknown").rpartition("/")[2].removeprefix("x-").removesuffix("+xml")
        name = f"{picture_folder}/{len(pictures) + 1}.{kind}"
        with picture.open() as file:
            pictures[name] = file.read()
        return {"src": name}

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(each.file_size for each in archive.infolist()) > limits.WORKBOOK_BYTES:
                raise Fault("limit", f"this document unpacks to more than {limits.WORKBOOK_BYTES // 10**6} MB")
        saving = mammoth.images.img_element(saved)
        html = mammoth.convert_to_html(io.BytesIO(data), style_map=_STYLES, convert_image=saving).value
    except (zipfile.BadZipFile, ExpatError, OSError, KeyError, ValueError):
        message = "this is not a Word document, or it is damaged or has a password. Open it and save it as .docx"
        raise Fault("bad-document", message) from None
    titles: list[str] = []
    linked = set(re.findall(r'href="#([^"]+)"', html))
    converter = _Converter(
        heading_style="atx", bullets="-", escape_misc=True, table_infer_header=True, titles=titles, linked=linked
    )
    markdown = converter.convert(html).strip() + "\n"
    return WordBook(titles[0] if titles else "", markdown, pictures)
