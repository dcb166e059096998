"""The HTML that a Word document is converted to, as Markdown."""

import re
import textwrap
from typing import Any
from urllib.parse import quote

from markdownify import MarkdownConverter

from publish.markup.numbering import item_mark
from publish.starting.word_numbers import MARKER, Number

_LISTS = ("ul", "ol")
_LONGEST_HEADING = 40
_NOTE = re.compile(r"#?(foot|end)note-([0-9]+)")


class WordConverter(MarkdownConverter):  # type: ignore[misc]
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

    def emphasised(self, element: Any, text: str, mark: str) -> str:
        """The text between Markdown's marks, or in a tag where they cannot go: inside a word, or beside others."""
        if not (words := text.strip()):
            return text
        before, after = text[: text.index(words)], text[text.index(words) + len(words) :]
        touches_before = not before and MARKER.sub("", str(element.previous_sibling or ""))[-1:].strip()
        touches_after = not after and element.next_sibling and not re.match(r"[\s.,:;!?)]", str(element.next_sibling))
        if touches_before or touches_after or element.parent.name in ("strong", "em", "s"):
            return f"{before}<{element.name}>{words}</{element.name}>{after}"
        return f"{before}{mark}{words}{mark}{after}"

    def convert_strong(self, element: Any, text: str, parent_tags: set[str]) -> str:
        return self.emphasised(element, text, "**")

    def convert_em(self, element: Any, text: str, parent_tags: set[str]) -> str:
        return self.emphasised(element, text, "*")

    def convert_s(self, element: Any, text: str, parent_tags: set[str]) -> str:
        return self.emphasised(element, text, "~~")

    def number_of(self, item: Any) -> Number | None:
        """A list item's number. None for a bullet, and for an item that only holds a list."""
        if not item or not item.contents or item.contents[0].name in _LISTS:
            return None
        marker = MARKER.match(item.get_text())
        return self.options["numbers"][int(marker[1])] if marker else None

    def numbered_item(self, element: Any, number: Number, text: str) -> str:
        """A list item with the number that Word shows. Where the numbers jump, a new Markdown list starts."""
        before = self.number_of(element.find_previous_sibling("li"))
        restart = "\n<!-- -->\n\n" if before and before.value + 1 != number.value else ""
        text = MARKER.sub("", text, count=1).strip()
        first = self.number_of(element.parent.find("li"))
        is_list = number.counting == "1" or (first and first.value == 1)
        if not is_list or not re.fullmatch(r"\(?\w+[.)]?", number.label):
            return f"\n{self.escape(number.label, set())} {text}\n\n"
        mark = item_mark(number.value, number.counting) + (" " if number.counting == "1" else "  ")
        # Only a list that starts "1." may follow a line of words directly.
        gap = "\n" if not before and mark != "1. " else ""
        return f"{restart}{gap}{mark}{textwrap.indent(text, ' ' * len(mark)).lstrip(' ')}\n"

    def convert_li(self, element: Any, text: str, parent_tags: set[str]) -> str:
        number = self.number_of(element)
        if "_inline" in parent_tags:  # in a table's cell
            return f"{'' if number else '• '}{text.strip()}\n"
        if number:
            return self.numbered_item(element, number, text)
        if note := _NOTE.fullmatch(element.get("id", "")):
            return f"[^{note[1][0]}{note[2]}]: {' '.join(text.split())}\n"
        return str(super().convert_li(element, text, parent_tags))

    def convert_sup(self, element: Any, text: str, parent_tags: set[str]) -> str:
        return text if text.startswith("[^") else f"<sup>{text}</sup>"

    def convert_sub(self, element: Any, text: str, parent_tags: set[str]) -> str:
        return f"<sub>{text}</sub>"

    def convert_p(self, element: Any, text: str, parent_tags: set[str]) -> str:
        if "title" in element.get("class", ()) and not self.options["titles"]:
            self.options["titles"].append(MARKER.sub("", element.get_text()).strip())
            return "".join(f"\n\n{self.convert_img(each, '', set())}\n\n" for each in element.find_all("img"))
        if "_inline" in parent_tags:
            return f"{text}\n"
        return str(super().convert_p(element, text, parent_tags))

    def convert_img(self, element: Any, text: str, parent_tags: set[str]) -> str:
        # Word's description of a picture is often written by a program, and is no caption.
        address, width = quote(element["src"]), element.get("width")
        return f'<img src="{address}" width="{width}">' if width else f"![]({address})"

    def convert_br(self, element: Any, text: str, parent_tags: set[str]) -> str:
        return "\n" if parent_tags & {"td", "th"} else str(super().convert_br(element, text, parent_tags))

    def convert_td(self, element: Any, text: str, parent_tags: set[str]) -> str:
        text = re.sub(r"\s*\n\s*", "<br>", text.strip())
        if not _needs_html(element.find_parent("table")):
            return str(super().convert_td(element, text, parent_tags))
        name = "th" if _is_heading(element.parent) else "td"
        spans = "".join(f' {key}="{element[key]}"' for key in ("colspan", "rowspan") if element.get(key))
        return f"<{name}{spans}>{text}</{name}>"

    convert_th = convert_td

    def convert_tr(self, element: Any, text: str, parent_tags: set[str]) -> str:
        if _needs_html(element.find_parent("table")):
            return f"<tr>{text}</tr>" if "_inline" in parent_tags else f"<tr>{text}</tr>\n\n"
        self.options["table_infer_header"] = _is_heading(element)
        return str(super().convert_tr(element, text, parent_tags))

    def convert_table(self, element: Any, text: str, parent_tags: set[str]) -> str:
        if not _needs_html(element):
            return str(super().convert_table(element, text, parent_tags))
        return f"<table>{text}</table>" if "_inline" in parent_tags else f"\n\n<table>\n\n{text}</table>\n\n"


def _needs_html(table: Any) -> bool:
    """Whether a table cannot be typed with bars: a cell spans rows, or one table is inside another."""
    if "needs_html" not in table.attrs:  # asked for each cell
        table["needs_html"] = bool(table.find(rowspan=True) or table.find("table") or table.find_parent("table"))
    return bool(table["needs_html"])


def _is_heading(row: Any) -> bool:
    """Whether a row heads its table. Few people mark one in Word, but nobody puts a picture or a sentence in one."""
    if row is not row.find_parent("table").find("tr"):
        return False
    is_short = all(len(cell.get_text()) <= _LONGEST_HEADING for cell in row.find_all("td"))
    return bool(row.find("th")) or (is_short and not row.find("img"))
