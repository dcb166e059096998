"""Markdown to blocks. Headings and fences are lifted out before Python-Markdown runs, to keep their places."""

import re
from functools import cache
from typing import TYPE_CHECKING
from xml.etree.ElementTree import Element

from publish.markup import github
from publish.markup.inline import CLOSE, OPEN, Inline, Slots
from publish.markup.tree import Block, Bullets, Divider, Fence, Heading, Note, Paragraph, Picture, Table
from publish.sources import limits
from publish.sources.nodes import Scalar
from publish.sources.problems import Fault, Problems, suggestion

if TYPE_CHECKING:
    from markdown.blockparser import BlockParser

MARKS = ("house", "advice")
HEADING_OPTIONS = ("art", "scene")

_LIFTED = re.compile(
    r"""(?P<front_matter>\A---\n\w+:[^\n]*\n(?:[^\n]+\n)*?---$)
    | ^(?P<indent>[ \t]*)(?P<fence>`{3,}(?=[^`\n]*$)|~{3,})[ \t]*(?P<kind>[^\n]*)\n?
        (?P<body>.*?)(?:(?P<closed>^[ \t]*(?P=fence)[`~]*[ \t]*$)|\Z)
    | ^[ ]{0,3}(?P<hashes>\#{1,6})[ \t\xa0]+(?P<title>[^\n]*?)(?:[ \t]+\#+)?(?P<attributes>[ \t]*ATTRIBUTES)?[ \t]*$
    | ^(?:(?<=\n\n)|\A)(?P<underlined>[^\s\#>|*-][^\n|]*?)(?P<its_attributes>[ \t]*ATTRIBUTES)?[ \t]*\n
        (?P<underline>=+|-{2,})[ \t]*$
    | (?P<comment><!--.*?-->\n?)""".replace("ATTRIBUTES", r"(?<!\])\{[ ]*(?:[\#.]|\w+=)[^{}\n]*\}"),
    re.VERBOSE | re.MULTILINE | re.DOTALL,
)
# Other flavours of Markdown have these. Each would print as typed, which is unlikely to be meant.
_UNSUPPORTED = {
    r"~~(?=\S)[^~]+~~": "Text cannot be struck out. Delete it, or put it in <!-- -->",
    r"\[\^\w+\]": "There are no footnotes. Use a note: > text",
    r"^ *\[[^\[\]]+\]: +\S+$": "Write a link in place, as [words](address)",
    r"&(?:[a-z]{2,8}|\#\d+);": "Type the character itself",
    r"\[![A-Z]+\]": "Start the note with a word in **bold**",
    r"^#{2,6}[^\s#]\S*": "A heading needs a space after its # marks",
    r"^ *[-*] \[[ x]\]": "There are no task lists",
}
_BLOCK_SLOT = re.compile(f"{OPEN}block ([0-9]+){CLOSE}")


@cache
def _block_parser() -> "BlockParser":
    from markdown import Markdown

    parser = Markdown(extensions=["tables", "sane_lists"]).parser
    for unwanted in ("code", "hashheader", "setextheader", "reference"):
        parser.blockprocessors.deregister(unwanted)
    return parser


def parse_markdown(source: Scalar, problems: Problems) -> list[Block]:
    try:
        return _Chapter(source, problems).blocks()
    except RecursionError:
        _block_parser.cache_clear()
        raise Fault("limit", "lists or notes are nested too deeply", source.place) from None


class _Chapter:
    def __init__(self, source: Scalar, problems: Problems) -> None:
        self.source = source
        self.problems = problems
        self.slots = Slots(source, problems)
        self.lifted: list[Block] = []

    def blocks(self) -> list[Block]:
        parts, start = [], 0
        for match in _LIFTED.finditer(self.source.text):
            parts.append(self.prose(start, match.start()))
            start = match.end()
            if not (match["comment"] or match["front_matter"]):
                parts.append(f"\n\n{match['indent'] or ''}{OPEN}block {len(self.lifted)}{CLOSE}\n\n")
                self.lifted.append(self.fence(match) if match["fence"] else self.heading(match))
        parts.append(self.prose(start, len(self.source.text)))
        lines = github.respace("".join(parts).expandtabs(4).split("\n"))
        root = _block_parser().parseDocument(re.sub("\n{3,}", "\n\n", "\n".join(lines)).split("\n")).getroot()
        return [] if root is None else self.children(root)

    def prose(self, start: int, end: int) -> str:
        """Lifted a paragraph at a time, so that an unclosed bracket cannot swallow the next."""
        parts = []
        for paragraph in re.compile(r"(?:[^\n]*\S[^\n]*\n?)+|\s+").finditer(self.source.text, start, end):
            if len(paragraph[0]) > limits.TEXT_LENGTH:
                message = f"this paragraph is longer than {limits.TEXT_LENGTH:,} characters"
                raise Fault("limit", message, self.source.place_at(paragraph.start()))
            parts.append(self.slots.lift(*paragraph.span()))
            for pattern, advice in _UNSUPPORTED.items():
                if found := re.search(pattern, parts[-1], re.MULTILINE):
                    place = self.source.place_at(paragraph.start() + max(0, paragraph[0].find(found[0][:2])))
                    self.problems.warning(place, "unsupported-markdown", f"this will print as typed. {advice}")
            self.check_table(parts[-1].splitlines(), paragraph.start())
        return "".join(parts)

    def check_table(self, lines: list[str], offset: int) -> None:
        rule = next((index for index, line in enumerate(lines) if index and github.TABLE_RULE.fullmatch(line)), None)
        if rule is None:
            if sum(line.lstrip().startswith("|") for line in lines) > 1:
                message = "a table needs a row such as |---|---| under its heading"
                self.problems.error(self.source.place_at(offset), "bad-table", message)
            return
        columns = github.cell_count(lines[rule - 1])
        top = self.source.place_at(offset)
        for index, line in enumerate(lines[rule:], rule):
            cells = github.cell_count(line)
            if cells > columns or (index == rule and cells < columns):
                message = f"this row has {cells} cells, but the table's heading has {columns}. To print a bar, type \\|"
                self.problems.error(top._replace(line=top.line + index, column=1), "bad-table", message)

    def fence(self, match: re.Match[str]) -> Fence:
        place = self.source.place_at(match.start("fence"))
        if not match["closed"]:
            self.problems.error(place, "bad-markup", f"this block is never closed. End it with {match['fence']}")
        body = Scalar(match["body"], self.source.place_at(match.start("body")), self.source.lines)
        return Fence(match["kind"].strip().lower(), body, place)

    def heading(self, match: re.Match[str]) -> Heading:
        if match["hashes"]:
            level, title, attributes = len(match["hashes"]), "title", "attributes"
        else:
            level, title, attributes = 1 + match["underline"].startswith("-"), "underlined", "its_attributes"
        text = self.slots.fill(self.slots.lift(*match.span(title)))
        heading = Heading(level, text, self.source.place_at(match.start()))
        for word in re.compile(r"[^\s{}]+").finditer(self.source.text, *match.span(attributes)):
            key, _, value = word[0].partition("=")
            if key.startswith("#"):
                heading.id = word[0][1:]
            elif key.startswith(".") and key[1:] in MARKS:
                heading.marks |= {key[1:]}
            elif value and key in HEADING_OPTIONS:
                heading.options[key] = value
            else:
                known = [f".{mark}" for mark in MARKS] + [f"{option}=" for option in HEADING_OPTIONS]
                message = f'a heading cannot have "{word[0]}"{suggestion(word[0], known)}'
                self.problems.error(self.source.place_at(word.start()), "bad-markup", message)
        return heading

    def inline(self, text: str | None) -> Inline:
        lines = re.split(r"(?: {2,}|\\)\n|\n(?= *\(?[a-z][.)] )", (text or "").strip())
        return self.slots.fill("\n".join(re.sub(r"[ \n]+", " ", line).strip() for line in lines))

    def paragraphs(self, text: str | None) -> list[Block]:
        if not text or not text.strip():
            return []
        if slot := _BLOCK_SLOT.fullmatch(text.strip()):
            return [self.lifted[int(slot[1])]]
        pieces = self.inline(text)
        return [Picture(pieces[0]) if len(pieces) == 1 and pieces[0].kind == "picture" else Paragraph(pieces)]

    def children(self, parent: Element) -> list[Block]:
        blocks = self.paragraphs(parent.text)
        for element in parent:
            blocks += self.element(element) + self.paragraphs(element.tail)
        return blocks

    def element(self, element: Element) -> list[Block]:
        if element.tag in ("ul", "ol"):
            first = int(element.get("start", 1)) if element.tag == "ol" else None
            return [Bullets(first, [self.children(item) for item in element])]
        if element.tag == "blockquote":
            return [Note(self.children(element))]
        if element.tag == "hr":
            return [Divider()]
        if element.tag == "table":
            head, *rows = ([self.inline(cell.text) for cell in row] for row in element.iter("tr"))
            styles = [cell.get("style", "left") for cell in element.iter("th")]
            return [Table(head, rows, [style.removeprefix("text-align: ").rstrip(";") for style in styles])]
        return self.children(element)
