"""Text within a line: values, icons, references, claims, bold and italic.

The constructs are lifted out first and left as numbered slots, so that Markdown never sees inside them.
"""

import re
from dataclasses import dataclass, replace
from typing import Literal

from publish.markup.html_tags import TAG, OpenTags, without_entities
from publish.sources.nodes import Scalar
from publish.sources.problems import Place, Problems

Kind = Literal["text", "code", "value", "icon", "name", "link", "claim", "picture", "tag"]

# Unicode reserves these two for programs' own use, so no text holds them.
OPEN, CLOSE = "\ufdd0", "\ufdd1"
SLOT = re.compile(f"{OPEN}([0-9]+){CLOSE}")

_INSIDE = r"(?:[^{}\"']|\"[^\"]*\"|'[^']*'|\{[^{}]*\})"
# The look-ahead at the start of this pattern and the next passes quickly over plain text.
_CONSTRUCT = re.compile(
    rf"""(?=[\\`{{\[!<{OPEN}{CLOSE}])(?:
      \\(?P<escaped>[\\`*_{{}}\[\]()\#+\-.!|<>])
    | `(?P<code>[^`\n]+)`
    | \{{\{{(?P<value>{_INSIDE}*+)\}}\}}
    | \[\[(?P<name>[^\[\]|]+)(?:\|(?P<shown>[^\[\]]*))?\]\]
    | \[(?P<claimed>[^\[\]]*)(?<!\\)\]\{{(?P<claim>{_INSIDE}*+)\}}
    | (?P<bang>!?)\[(?P<label>(?:[^\[\]]|\[\[[^\[\]]*\]\]|\[[^\[\]]*\])*+)(?<!\\)\]\((?P<target>[^()\n]*)\)
    | <(?P<address>https?://[^\s<>]+)>
    | \{{(?P<icon>[^\s{{}}]+)\}}
    | (?P<stray>\{{\{{?|\{{%|\[\[|[{OPEN}{CLOSE}])
    | (?P<tag>{TAG.pattern}|<img\ [^<>]*>|<!--))""",
    re.VERBOSE,
)
# A single mark counts only at a word's edge, so that `2*X or 3*Y` and `snake_case_name` print as typed.
_EMPHASIS = re.compile(
    r"""(?=[*_])(?:
      \*\*\*(?P<both>[^\s*](?:[^*]*[^\s*])?)\*\*\*
    | \*\*(?=\S)(?P<bold>.+?)(?<=\S)\*\*(?!\*)
    | (?<!\w)__(?=[^\s_])(?P<low_bold>.+?)(?<=[^\s_])__(?!\w)
    | (?<![A-Za-z0-9*])\*(?=[^\s*])(?P<italic>(?:[^*]|\*\*[^*]+\*\*)+?)(?<=\S)\*(?![A-Za-z0-9*])
    | (?<!\w)_(?=[^\s_])(?P<low_italic>[^_]+?)(?<=\S)_(?!\w))""",
    re.VERBOSE | re.DOTALL,
)


@dataclass(frozen=True, slots=True)
class Fragment:
    """`text` is what was typed to be printed; `argument` is the expression, name or target."""

    kind: Kind
    text: str
    argument: str
    source: Scalar
    offset: int
    bold: bool = False
    italic: bool = False
    label: tuple["Fragment", ...] = ()

    @property
    def place(self) -> Place:
        return self.source.place_at(self.offset)


Inline = tuple[Fragment, ...]


class Slots:
    """The constructs lifted out of one source."""

    def __init__(self, source: Scalar, problems: Problems, *, reads_html: bool = False) -> None:
        self.reads_html = reads_html
        self.source = source
        self.problems = problems
        self.pieces: list[Fragment] = []

    def lift(self, start: int, end: int) -> str:
        """That stretch of the source, with a slot in place of each construct."""
        parts = []
        for match in _CONSTRUCT.finditer(self.source.text, start, end):
            piece = self._piece(match)
            parts += [self.source.text[start : match.start()], f"{OPEN}{len(self.pieces)}{CLOSE}"]
            self.pieces.append(piece)
            start = match.end()
        return "".join(parts) + self.source.text[start:end]

    def fill(self, text: str, *, bold: bool = False, italic: bool = False) -> Inline:
        """Read bold and italic, and put the constructs back."""
        pieces: list[Fragment] = []
        start = 0
        for match in _EMPHASIS.finditer(text):
            style = match.lastgroup or ""
            pieces += self._plain(text[start : match.start()], bold, italic)
            pieces += self.fill(match[style], bold=bold or "italic" not in style, italic=italic or "bold" not in style)
            start = match.end()
        return (*pieces, *self._plain(text[start:], bold, italic))

    def _plain(self, text: str, bold: bool, italic: bool) -> list[Fragment]:
        return [
            replace(self.pieces[int(part)], bold=bold, italic=italic)
            if index % 2
            else Fragment("text", part, "", self.source, 0, bold, italic)
            for index, part in enumerate(SLOT.split(text))
            if part
        ]

    def _piece(self, match: re.Match[str]) -> Fragment:
        def piece(kind: Kind, text: str, argument: str = "") -> Fragment:
            return Fragment(kind, re.sub(r"\s+", " ", text), argument.strip(), self.source, match.start())

        if match["escaped"]:
            return piece("text", match["escaped"], "escaped")
        if match["code"]:
            return piece("code", match["code"])
        if match["value"] is not None:
            return piece("value", "", match["value"])
        if match["name"]:
            return piece("name", match["shown"] or "", " ".join(match["name"].split()).removesuffix("\\"))
        if match["claim"] is not None:
            return piece("claim", match["claimed"], match["claim"])
        if match["target"] is not None:
            label = self.fill(self.lift(*match.span("label")))
            return replace(piece("picture" if match["bang"] else "link", "", match["target"]), label=label)
        if match["address"]:
            return piece("link", "", match["address"])
        if match["icon"]:
            return piece("icon", "", match["icon"])
        if self.reads_html and TAG.fullmatch(match[0]):
            return piece("tag", match[0])
        self._complain(match)
        return piece("text", match[0], "escaped")

    def _complain(self, match: re.Match[str]) -> None:
        place, typed = self.source.place_at(match.start()), match[0]
        if match["tag"]:
            self.problems.warning(place, "html-tag", f"{typed} will print as typed. {_advice_for(typed)}")
        elif typed == "{":
            message = 'this "{" does not start an icon or a value. To print a brace, type \\{'
            self.problems.error(place, "bad-markup", message)
        elif typed in ("{{", "[["):
            self.problems.error(place, "bad-markup", f'"{typed}" is never closed. To print it, type \\ before each')


def _advice_for(tag: str) -> str:
    if tag.startswith("<!--"):
        return "In a chapter, end the comment with -->"
    if tag.startswith("<img"):
        return "Write ![caption](file.png), or {name} for an icon"
    return "Start a new line instead" if re.match(r"</?(br|p|div)\b", tag) else "Use **bold** and *italic*"


def has_markup(text: str) -> bool:
    """For a value that prints as typed, such as a name."""
    return "**" in text or any(match["tag"] or match["value"] or match["icon"] for match in _CONSTRUCT.finditer(text))


def parse_inline(source: Scalar, problems: Problems) -> Inline:
    """Card text, and any other single value. Line breaks are kept."""
    slots = Slots(source, problems, reads_html=True)
    pieces = slots.fill(slots.lift(0, len(source.text)).strip())
    return _with_tags_obeyed(pieces) if "<" in source.text or "&" in source.text else pieces


def _with_tags_obeyed(pieces: Inline) -> Inline:
    result, tags = [], OpenTags()
    for piece in pieces:
        if piece.kind == "tag":
            piece = replace(piece, kind="text", text=tags.obey(piece.text))
        elif piece.kind == "text" and not piece.argument:
            piece = replace(piece, text=without_entities(piece.text))
        if "struck" not in tags.styles and (piece.text or piece.kind != "text"):
            bold, italic = piece.bold or "bold" in tags.styles, piece.italic or "italic" in tags.styles
            result.append(replace(piece, bold=bold, italic=italic))
    return tuple(result)


def plain_text(pieces: Inline) -> str:
    return "".join(piece.text or piece.argument for piece in pieces)
