"""Whether an example fails once a keyword, or one of the game's phrases, does nothing."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType
from typing import Any

from publish.audit.coverage import Shown, fails
from publish.engine.loader import Engine
from publish.expressions.evaluating import Formula
from publish.expressions.sandbox import ENGINE_PREFIX
from publish.model.design import Design
from publish.model.keywords import Ability, CardKeywords, Keyword
from publish.phrases.patterns import Phrase
from publish.sources.problems import Problems


def cover_keywords(engine: Engine, examples: list[Shown], problems: Problems) -> dict[Keyword, list[str]]:
    """The examples that fail without each keyword."""
    design, covered = engine.design, {}
    for key, keyword in design.model.keywords.items():
        if design.inherits(keyword.place):
            continue
        using = [each for each in examples if key in each.keywords]
        is_read = engine.script is not None and key not in engine.game_class.handles and bool(keyword.text)
        with _without_text(engine, key) if is_read else _without_value(design, key):
            covered[keyword] = [each.title for each in using if fails(design, engine, each)]
        if not covered[keyword]:
            problems.error(keyword.place, "unshown-keyword", _advice(f"the keyword {keyword.label}", using))
    return covered


def cover_phrases(engine: Engine, examples: list[Shown], problems: Problems) -> dict[Phrase, list[str]]:
    """An example that fails without the sentences that have it, for each of the game's own phrases that a card says."""
    script, covered = engine.script, {}
    if script is None:
        return {}
    said = {phrase: card for card, readings in script.readings.items() for each in readings for phrase in each.phrases}
    for phrase, card in said.items():
        if phrase.place is None or engine.design.inherits(phrase.place):
            continue
        using = [each for each in examples if phrase in each.phrases]
        with script.without(lambda reading, phrase=phrase: phrase in reading.phrases):  # type: ignore[misc]
            failing = next((each for each in using if fails(engine.design, engine, each)), None)
        covered[phrase] = [failing.title] if failing else []
        if not failing:
            problems.error(phrase.place, "unshown-phrase", _advice(f'"{phrase.pattern}", which {card} says', using))
    return covered


def _advice(what: str, using: list[Shown]) -> str:
    if not using:
        return f"no example uses {what}. Write one in which it comes into play"
    return f'every example passes without {what}, even "{using[0].title}". Claim something that it changes'


@contextmanager
def _without_text(engine: Engine, key: str) -> Iterator[None]:
    assert engine.script
    with engine.script.without(lambda reading: reading.ability is not None and reading.ability.key == key):
        yield


@contextmanager
def _without_value(design: Design, key: str) -> Iterator[None]:
    """Inside the block, the engine and formulas see no card with the keyword. An example that quotes it still does."""
    keywords = design.model.keywords

    class Lacking(CardKeywords):
        __slots__ = ()

        def __getattribute__(self, name: str) -> Any:
            return keywords[key].absent if name == key and _is_asked_by_the_game() else super().__getattribute__(name)

        def __iter__(self) -> Iterator[Ability]:
            return iter([each for each in super().__iter__() if each.key != key or not _is_asked_by_the_game()])

        def __contains__(self, name: str) -> bool:
            return super().__contains__(name) and not (name == key and _is_asked_by_the_game())

    before = {entry.card: entry.card.keywords for entry in design.entries if key in entry.card.keywords}
    try:
        for card, abilities in before.items():
            vars(card)["keywords"] = Lacking(keywords, list(abilities))
        yield
    finally:
        for card, abilities in before.items():
            vars(card)["keywords"] = abilities


def _is_asked_by_the_game() -> bool:
    frame: FrameType | None = sys._getframe()
    while frame:
        if frame.f_globals.get("__name__", "").startswith(ENGINE_PREFIX) or frame.f_code is Formula.__call__.__code__:
            return True
        frame = frame.f_back
    return False
