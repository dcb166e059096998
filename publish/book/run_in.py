"""The punctuation between a title and the words that follow it on the same line."""

import re
from collections.abc import Sequence

from publish.markup.spans import Span, Wording, joined, plain

_WIDE_LETTER = re.compile("[\u3000-\u9fff]")  # Japanese and Chinese, which have marks of their own
_WIDE_STOPS = ("。", "！", "？", "：")  # each is drawn with its own space after it
_STOPS = (".", "!", "?", "؟", "।", ":", *_WIDE_STOPS)


def _is_wide(*texts: Sequence[Span]) -> bool:
    return any(_WIDE_LETTER.search(span.text) for text in texts for span in text)


def stop_after(title: Wording, following: Sequence[Span] = ()) -> str:
    """The full stop to add to a title, or nothing if it already ends with a stop."""
    if not title or str(title).endswith(_STOPS):
        return ""
    return "。" if _is_wide(title, following) else "."


def run_in(title: Sequence[Span], following: Sequence[Span]) -> Wording:
    """A title that has its stop, and then the words that follow it."""
    return joined([title, following], "" if str(Wording(title)).endswith(_WIDE_STOPS) else " ")


def colon_after(label: str) -> str:
    """A colon, with the space that follows it."""
    return "：" if _WIDE_LETTER.search(label) else ": "


def labelled(label: str, words: Sequence[Span]) -> Wording:
    """Such as "Example: A first turn"."""
    return joined([plain(label), words], colon_after(label))
