"""Block processors for what other programs add to Markdown: front matter, breaks, callouts and fenced divisions."""

import re

from publish.markup.blocks.html import HEADINGS
from publish.markup.blocks.processor import LineProcessor
from publish.markup.elements import Part
from publish.markup.lines import Line, Stretch
from publish.markup.tree import NOTE_KINDS

_BOXES = ("descriptive", "quote", "monster", "sidebar", "example", "details")


class FrontMatter(LineProcessor):
    """Settings for some other program, at the top of the file. The Homebrewery fences them, and its style sheet."""

    pattern = re.compile(r"(?:---|\+\+\+|```metadata|```css)\s*$")
    interrupts = False
    _SETTING = re.compile(r"""["']?\w[\w .'"-]*(?::(?:\s|$)| *=)|\[\w+\]$""")

    def read(self, parent: Part, lines: list[Line], match: re.Match[str]) -> int | None:
        mark = match[0][:3]
        is_fence = mark == "```"
        if (
            len(parent)
            or parent.tag != "file"
            or not (self.context.is_homebrewery if is_fence else lines[0].offset == 0)
        ):
            return None
        end = next((index for index, line in enumerate(lines) if index and line.rstrip() in (mark, "...")), None)
        if end is None:
            return None
        # Between two dividers, "Players: 2" and a sentence are words to print.
        settings = [line for line in lines[1:end] if line.strip() and line[0] not in " #-]}"]
        is_settings = end == 1 or (settings and not lines[1].blank and all(map(self._SETTING.match, settings)))
        return end + 1 if is_fence or is_settings else None


class Break(LineProcessor):
    pattern = re.compile(
        r" {0,3}(?:\\(?:(column)(?:break)?|page(?:break)?|newpage|clearpage)(?: *\{.*\})?|\{pagebreak\})\s*$",
        re.IGNORECASE,
    )

    def read(self, parent: Part, lines: list[Line], match: re.Match[str]) -> int | None:
        parent.add("break", lines[0].offset, kind=(match[1] or "page").lower())
        return 1


class Contents(LineProcessor):
    """A request for a table of contents, which the book has already."""

    pattern = re.compile(r" {0,3}(?:\[TOC\]|\[\[_?TOC_?\]\]|\\tableofcontents)\s*$", re.IGNORECASE)
    _TITLE = re.compile(r"(?:table of )?contents:?", re.IGNORECASE)

    def read(self, parent: Part, lines: list[Line], match: re.Match[str]) -> int | None:
        self.drop_title(parent)
        return 1

    def drop_title(self, parent: Part) -> None:
        """Remove a heading such as "Contents" just before the request, since it would head nothing."""
        for last in parent.parts[-1:]:
            if last.tag in HEADINGS and last.stretch and self._TITLE.fullmatch(last.stretch.text):
                parent.remove(last)


class KramdownContents(Contents):
    """A list of one item, which `{:toc}` on the next line replaces."""

    pattern = re.compile(r" {0,3}(?:[-*+]|1\.) ")
    interrupts = False

    def read(self, parent: Part, lines: list[Line], match: re.Match[str]) -> int | None:
        if len(lines) < 2 or not re.fullmatch(r"\{: *toc *\}", lines[1].strip()):
            return None
        self.drop_title(parent)
        return 2


class Admonition(LineProcessor):
    """MkDocs' `!!! tip "Title"`, with its text indented under it."""

    pattern = re.compile(r""" {0,3}(?:!!!|\?\?\?\+?) +([a-z][\w-]*)(?: inline(?: end)?)?(?: +"(.*)")?\s*$""")

    def read(self, parent: Part, lines: list[Line], match: re.Match[str]) -> int | None:
        note = parent.add("blockquote", lines[0].offset, kind=match[1])
        if match[2]:
            note.add("summary", lines[0].offset, Stretch.of([lines[0].part(*match.span(2))]))
        inner = self.indented(lines, 0, lines[0], lines[0].indent + 4)
        return 1 + self.fill(note, inner[1:])


class Division(LineProcessor):
    """The `::: tip` of pandoc and Docusaurus, and the `:::` that ends it. They are paired up with the HTML."""

    pattern = re.compile(r" {0,3}:{3,} *(?:\{([^{}]*)\}|([\w-]+))? *\[?(.*?)\]?[ :]*$")

    def read(self, parent: Part, lines: list[Line], match: re.Match[str]) -> int | None:
        if not (match[1] or match[2] or match[3]):
            parent.add("close", lines[0].offset)
            return 1
        opened = _open(parent, lines[0], re.findall(r"[\w-]+", match[1] or match[2] or ""))
        if anchor := re.search(r"#([\w:-]+)", match[1] or ""):
            opened.set("id", anchor[1])
        if match[3]:
            opened.add("summary", lines[0].offset, Stretch.of([lines[0].part(*match.span(3))]))
        return 1


class Homebrewery(LineProcessor):
    """The Homebrewery's `{{note` and `}}`. Its spacers, page numbers, footers and contents belong to its own pages."""

    pattern = re.compile(
        r" {0,3}(?:\{\{(?!\s*\w+[.(]\w)([^\s{}]*)(?!.*\}\})|(\}\})\s*$|:+\s*$|\{\{(?:pageNumber|footnote)\b.*\}\}\s*$)"
    )

    def starts(self, lines: list[Line], index: int, *, in_paragraph: bool) -> bool:
        return self.context.is_homebrewery and super().starts(lines, index, in_paragraph=in_paragraph)

    def read(self, parent: Part, lines: list[Line], match: re.Match[str]) -> int | None:
        if not self.context.is_homebrewery:
            return None
        if match[2]:
            parent.add("close", lines[0].offset)
        if match[1] is None:
            return 1
        classes = match[1].split(",")
        if "toc" in classes and (end := next((at for at, line in enumerate(lines) if line.strip() == "}}"), None)):
            message = (
                "these contents are left out, since their page numbers are the Homebrewery's. The book has its own"
            )
            self.context.warn(lines[0].offset, "unsupported-markdown", message)
            return end + 1
        _open(parent, lines[0], classes, titled=False)
        lines[0] = lines[0].part(match.end())
        return 0


def _open(parent: Part, line: Line, classes: list[str], *, titled: bool = True) -> Part:
    kind = next((name for name in classes if name.lower() in NOTE_KINDS), "")
    is_note = kind or any(name in _BOXES for name in classes)
    opened = parent.add("open", line.offset, opens="blockquote" if is_note else "div", kind=kind if titled else "")
    opened.set("class", " ".join(classes))
    return opened
