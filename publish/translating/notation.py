"""A text as a translator sees it: one line of Markdown, however it was wrapped or marked up in its file."""

import re
from dataclasses import replace
from itertools import groupby

from publish.markup.fragments import Fragment, Inline
from publish.markup.html_tags import OpenTags
from publish.markup.inline import Found, InlineReader, with_html_read
from publish.markup.lines import Stretch
from publish.markup.pieces import styled, typed_construct
from publish.sources.nodes import Scalar
from publish.sources.problems import Problems

_MARKUP = re.compile(r"[\\`{]|\*|~(?=~)|(?<![^\W_])_|\[(?=[\[^]|[^\]]*\][({])|<(?=[a-zA-Z/!])|&(?=#?\w+;)")
_WORDS = re.compile(r"[^\W\d_]{2}|[\u2e80-\ud7af]")
_TAGS = {"underlined": "u", "struck": "s", "bold": "b", "italic": "i"}
_MARKS = {"bold": "**", "italic": "*", "struck": "~~"}


def has_words(text: str) -> bool:
    return bool(_WORDS.search(text))


def needs_translating(pieces: Inline) -> bool:
    return any(
        (piece.kind in ("text", "name", "claim") and has_words(piece.text))
        or (piece.kind == "value" and "plural" in piece.argument)
        or (piece.kind == "link" and needs_translating(piece.label))
        for piece in pieces
    )


def _styles(piece: Fragment) -> tuple[str, ...]:
    return (*(name for name in _TAGS if getattr(piece, name)), *filter(None, [piece.script]))


def written(pieces: Inline) -> str:
    runs = [(styles, "".join(map(_written, run))) for styles, run in groupby(pieces, _styles)]
    text = ""
    for index, (styles, words) in enumerate(runs):
        # Stars that meet other stars are hard to read, for people too.
        is_crowded = len(styles) > 1 or any(runs[n][0] for n in (index - 1, index + 1) if 0 <= n < len(runs))
        start, core, end = words[: -len(words.lstrip())], words.strip(), words[len(words.rstrip()) :]
        for style in styles if core else ():
            if is_crowded or style not in _MARKS:
                tag = _TAGS.get(style, style)
                core = f"<{tag}>{core}</{tag}>"
            else:
                core = f"{_MARKS[style]}{core}{_MARKS[style]}"
        text += f"{start}{core}{end}" if core else words
    return text.strip()


def _written(piece: Fragment) -> str:
    match piece.kind:
        case "value" | "claim":
            return typed_construct(replace(piece, argument=" ".join(piece.argument.split())))
        case "icon" | "name":
            return typed_construct(piece)
        case "link":
            return f"[{written(piece.label)}]({piece.argument})"
        case "picture":
            return f"![]({piece.argument})"
        case "footnote":
            return f"[^{piece.text}]"
        case "code":
            return f"`{piece.text}`"
    return _MARKUP.sub(lambda mark: f"\\{mark[0]}", piece.text)


class _Reader(InlineReader):
    def footnote(self, match: re.Match[str]) -> Found:
        return self.found(match, "footnote", match[1])

    rules = {  # noqa: RUF012 (annotated in the class that it extends)
        **InlineReader.rules,
        "[": [(re.compile(r"\[\^(\d+)\]"), footnote), *InlineReader.rules["["]],
    }


def read_back(source: Scalar, problems: Problems) -> Inline:
    """A translation's fragments. Its pictures, footnotes and links are yet to be matched with the original's."""
    return _with_styles(_Reader(Stretch(source.text), source, problems).read(0, len(source.text)))


def _with_styles(pieces: list[Fragment]) -> Inline:
    result, tags = [], OpenTags()
    for piece in pieces:
        piece = with_html_read(piece, tags)
        if piece.text or piece.kind != "text":
            result.append(replace(styled(piece, tags.styles), label=_with_styles(list(piece.label))))
    return tuple(result)
