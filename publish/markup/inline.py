"""Text within a line, as on a card: values, icons, references, claims, links, simple HTML, bold and italic.

The constructs are lifted out first and left as numbered slots, so that each keeps its position and Markdown's
emphasis never sees inside them.
"""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar

from publish.markup.constructs import ADDRESS, CLAIM, CODE, ESCAPE, ICON, LINK, NAME, STRAY, VALUE, masked
from publish.markup.emphasis import RESERVED, read_emphasis
from publish.markup.fragments import Fragment, Inline, Kind
from publish.markup.html_tags import TAG, OpenTags, without_entities
from publish.markup.lines import Stretch
from publish.sources.nodes import Scalar
from publish.sources.problems import Place, Problems

if TYPE_CHECKING:
    from publish.markup.links import LinkSyntax

# Unicode reserves these for programs' own use, so no text holds them.
OPEN, CLOSE = "\ufdd0", "\ufdd1"
SLOT = re.compile(f"{OPEN}([0-9]+){CLOSE}")

NOT_TEXT = re.compile(f"[{OPEN}{CLOSE}{RESERVED}]")
_OTHER_HTML = re.compile(r"<img [^<>]*>|<!--")
DEEPEST_LINK = 3


# A construct, and the index at which it ends. None if it is not one after all.
Found = tuple[Fragment, int] | None
Rule = tuple[re.Pattern[str], Callable[[Any, re.Match[str]], Found]]


class InlineReader:
    """Reads one stretch of text. At each character that may start a construct, that character's rules are tried."""

    starts: ClassVar[re.Pattern[str]] = re.compile(rf"[\\`{{\[!<{OPEN}{CLOSE}{RESERVED}]")
    rules: ClassVar[dict[str, list[Rule]]]
    in_chapter = False
    pairs_first = True

    def __init__(self, stretch: Stretch, source: Scalar, problems: Problems) -> None:
        self.stretch = stretch
        self.text = stretch.text
        self.source = source
        self.problems = problems
        self.lifted: list[Fragment] = []
        self.depth = 0

    def read(self, start: int, end: int) -> list[Fragment]:
        self.depth += 1
        pieces = self._fill(self.spaced(self._lift(start, end)), self.stretch.offset(start))
        self.depth -= 1
        return pieces

    def spaced(self, text: str) -> str:
        return text.strip() if self.depth == 1 else text

    def _lift(self, start: int, end: int) -> str:
        parts, position = [], start
        while first := self.starts.search(self.text, position, end):
            position = first.end()
            for pattern, handle in self.rules.get(first[0], self.rules[""]):
                if (match := pattern.match(self.text, first.start(), end)) and (found := handle(self, match)):
                    parts += [self.text[start : first.start()], f"{OPEN}{len(self.lifted)}{CLOSE}"]
                    self.lifted.append(found[0])
                    start = position = found[1]
                    break
        return "".join(parts) + self.text[start:end]

    def _fill(self, text: str, offset: int) -> list[Fragment]:
        pieces = []
        for words, bold, italic, struck in read_emphasis(text, pairs_first=self.pairs_first):
            for index, part in enumerate(SLOT.split(words)):
                if index % 2 == 1:
                    piece = self.lifted[int(part)]
                    is_styled = bold or italic or struck
                    pieces.append(replace(piece, bold=bold, italic=italic, struck=struck) if is_styled else piece)
                elif part:
                    pieces.append(Fragment("text", part, "", self.source, offset, bold, italic, struck=struck))
        return pieces

    def place(self, index: int) -> Place:
        return self.source.place_at(self.stretch.offset(index))

    def found(self, match: re.Match[str], kind: Kind, text: str, argument: str = "") -> tuple[Fragment, int]:
        text = re.sub(r"\s+", " ", text)
        offset = self.stretch.offset(match.start())
        typed = " ".join(match[0].split()) if self.in_chapter and kind in ("value", "icon") else ""
        piece = Fragment(kind, text, argument.strip(), self.source, offset, in_chapter=self.in_chapter, typed=typed)
        return piece, match.end()

    def as_typed(self, match: re.Match[str]) -> Found:
        return self.found(match, "text", match[0], "escaped")

    def escape(self, match: re.Match[str]) -> Found:
        return self.found(match, "text", match[1], "escaped")

    def code(self, match: re.Match[str]) -> Found:
        return None if "\n" in match[0] else self.found(match, "code", match["code"])

    def value(self, match: re.Match[str]) -> Found:
        return self.found(match, "value", "", match[1])

    def name(self, match: re.Match[str]) -> Found:
        return self.found(match, "name", match[2] or "", " ".join(match[1].split()).removesuffix("\\"))

    def claim(self, match: re.Match[str]) -> Found:
        return self.found(match, "claim", match[1], match[2])

    def icon(self, match: re.Match[str]) -> Found:
        return self.found(match, "icon", "", match[1])

    def address(self, match: re.Match[str]) -> Found:
        if ":" in match[1]:
            return self.found(match, "link", "", match[1])
        piece, end = self.found(match, "link", "", f"mailto:{match[1]}")
        return replace(piece, label=(self.found(match, "text", match[1])[0],)), end

    def tag(self, match: re.Match[str]) -> Found:
        return self.found(match, "tag", match[0])

    @cached_property
    def syntax(self) -> "LinkSyntax":
        from publish.markup.links import LinkSyntax

        return LinkSyntax(self.text, masked(self.text))

    def link(self, match: re.Match[str]) -> Found:
        if "](" not in self.text or self.depth > DEEPEST_LINK:
            return None
        close = self.syntax.closing_bracket(match.end())
        if close is None or not (target := self.syntax.address(close + 1, match.endpos)):
            return None
        piece, _ = self.found(match, "picture" if match[0] == "![" else "link", "", target[0])
        return replace(piece, label=tuple(self.read(match.end(), close))), target[1]

    def other_html(self, match: re.Match[str]) -> Found:
        advice = "Write {name} for an icon" if match[0].startswith("<img") else "Only a chapter has comments"
        self.problems.warning(self.place(match.start()), "html-tag", f"{match[0]} will print as typed. {advice}")
        return self.as_typed(match)

    def stray(self, match: re.Match[str]) -> Found:
        if not self.text.startswith("{%", match.start()):
            self.problems.error(self.place(match.start()), "bad-markup", stray_message(match[0]))
        return self.as_typed(match)

    rules = {  # noqa: RUF012 (annotated above, since it must follow the methods)
        "\\": [(ESCAPE, escape)],
        "`": [(CODE, code)],
        "{": [(VALUE, value), (ICON, icon), (STRAY, stray)],
        "[": [(NAME, name), (CLAIM, claim), (LINK, link), (STRAY, stray)],
        "!": [(LINK, link)],
        "<": [(ADDRESS, address), (TAG, tag), (_OTHER_HTML, other_html)],
        "": [(NOT_TEXT, as_typed)],
    }


def stray_message(typed: str) -> str:
    if typed == "{":
        return 'this "{" does not start an icon or a value. To print a brace, type \\{'
    return f'"{typed}" is never closed. To print it, type \\ before each'


def has_markup(text: str) -> bool:
    """Whether a value that prints as typed, such as a name, holds markup that would show."""
    if "<" not in text and "{" not in text:
        return "**" in text
    bare = CLAIM.sub("", CODE.sub("", ESCAPE.sub("", text)))
    return "**" in text or any(pattern.search(bare) for pattern in (TAG, _OTHER_HTML, VALUE, ICON))


def parse_inline(source: Scalar, problems: Problems) -> Inline:
    """Card text, and any other single value. Line breaks are kept."""
    pieces = InlineReader(Stretch(source.text), source, problems).read(0, len(source.text))
    return _with_tags_obeyed(pieces) if "<" in source.text or "&" in source.text else tuple(pieces)


def with_html_read(piece: Fragment, tags: OpenTags) -> Fragment:
    """The fragment with its HTML read: a tag is obeyed, and an entity becomes its character."""
    if piece.kind == "tag":
        return replace(piece, kind="text", text=tags.obey(piece.text))
    if piece.kind == "text" and not piece.argument:
        return replace(piece, text=without_entities(piece.text))
    return piece


def _with_tags_obeyed(pieces: list[Fragment]) -> Inline:
    """The fragments in the styles of their tags. Words in <s> are left out: a spreadsheet's deleted words arrive so."""
    result, tags = [], OpenTags()
    for piece in pieces:
        piece = with_html_read(piece, tags)
        if "struck" not in tags.styles and (piece.text or piece.kind != "text"):
            bold, italic = piece.bold or "bold" in tags.styles, piece.italic or "italic" in tags.styles
            result.append(replace(piece, bold=bold, italic=italic, label=_with_tags_obeyed(list(piece.label))))
    return tuple(result)
