"""The language in which values are being printed. It is set only while text is written, so rules never see it."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial
from typing import NamedTuple

from publish.language.grammar import Grammar


class Said(str):
    """Words that are in the edition's language already."""

    __slots__ = ()


class Speech(NamedTuple):
    grammar: Grammar
    say: Callable[[str], str]  # translates a name, a label or any other plain words
    counts_in_own_words: bool = False  # the game's `number_words` are this language's

    def listed(self, words: Iterable[str], conjunction: str = "and") -> Said:
        grammar = self.grammar
        return Said(grammar.listed(words, conjunction if grammar.is_known else self.say(conjunction)))


SPEECH: ContextVar[Speech | None] = ContextVar("speech", default=None)


@contextmanager
def speaking(speech: Speech | None) -> Iterator[None]:
    token = SPEECH.set(speech)
    try:
        yield
    finally:
        SPEECH.reset(token)


def said(words: str) -> str:
    speech = SPEECH.get()
    return speech.say(words) if speech else words


class Unsaid(str):
    """Words that a layout put together before it was known that they would be printed, and how to do so again."""

    again: Callable[[], str]


IN_A_LAYOUT: ContextVar[bool] = ContextVar("in a layout that is being translated", default=False)


@contextmanager
def in_a_layout() -> Iterator[None]:
    token = IN_A_LAYOUT.set(True)
    try:
        yield
    finally:
        IN_A_LAYOUT.reset(token)


def wording(function: Callable[..., str]) -> Callable[..., str]:
    """Wrap a filter that makes words from values. Those may name a file, so they are translated only when printed."""

    def worded(*arguments: object, **named: object) -> str:
        words = function(*arguments, **named)
        if SPEECH.get():
            return Said(words)
        if IN_A_LAYOUT.get():
            words = Unsaid(words)
            words.again = partial(worded, *arguments, **named)
        return words

    return worded


def run_together(join: Callable[[list[object]], str], parts: list[object], are_typed: list[bool]) -> str:
    """Join the parts of "Starts on " ~ 4. Typed words and whole numbers are translated as one, so a number can move."""
    is_translated = SPEECH.get() or IN_A_LAYOUT.get()
    if is_translated and all(is_typed or type(part) is int for part, is_typed in zip(parts, are_typed, strict=True)):
        with speaking(None):
            return str(join(parts))
    return join(parts)
