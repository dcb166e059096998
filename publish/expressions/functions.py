"""The functions and filters that every expression may use."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from functools import reduce
from typing import Any

from publish.expressions import odds
from publish.expressions.effort import make_room
from publish.expressions.values import Placeholder, Record, decimal, printed
from publish.language.conventions import capitals
from publish.language.numbers import NUMBER_WORDS
from publish.language.speech import SPEECH, wording
from publish.language.words import listed, plural
from publish.markup.numbering import LARGEST_ROMAN, roman
from publish.sources.problems import Fault
from publish.sources.typed import Number, whole_if_possible

_SEVERAL = 5


def _extreme(pick: Callable[..., Any]) -> Callable[..., Any]:
    def extreme(*values: Any) -> Any:
        if any(isinstance(value, odds.Roll) for value in values):
            return reduce(lambda left, right: odds.combine(pick, left, right), values)
        return pick(*values)

    return extreme


def _range(*bounds: int) -> list[int]:
    numbers = range(*bounds)
    make_room(len(numbers))
    return list(numbers)


def _places(places: int) -> int:
    if not 0 <= places <= 20:
        raise Fault("limit", "round to between 0 and 20 decimal places")
    return places


def _round(number: Number, places: int = 0) -> Number:
    return whole_if_possible(Fraction(decimal(Fraction(number), _places(places))))


def _join(items: Iterable[Any], between: str = "") -> str:
    words = [printed(item) for item in items]
    make_room(sum(map(len, words)) + len(between) * len(words))
    return between.join(words)


def _signed(number: Number | Placeholder) -> str:
    is_plus = isinstance(number, Placeholder) or number >= 0
    return f"+{printed(number).lstrip('+')}" if is_plus else f"−{printed(-number)}"  # type: ignore[operator]


def _plural(number: Number | Placeholder, one: str = "", many: str = "", *more: str) -> str:
    if not one:
        raise Fault("expression", 'plural needs a word, as in 2 | plural("card") or 2 | plural("die", "dice")')
    speech, forms = SPEECH.get(), [one, many or f"{one}s", *more]
    if not speech or speech.grammar.is_english:
        return f"{printed(number)} {plural(number, one, many)}"
    language = speech.grammar
    if language.form_count > len(forms) and not speech.counts_in_own_words:
        raise Fault(
            "expression", f"{language.name} has {language.form_count} plural forms, so plural needs a word for each"
        )
    # A letter stands for any number, and so for several.
    count = number if isinstance(number, int) else _SEVERAL if isinstance(number, Placeholder) else math.ceil(number)
    return f"{printed(number)} {forms[min(language.form_for(abs(count)), len(forms) - 1)]}"


def _word(number: Number | Placeholder, words: Sequence[str], like: str = "") -> str:
    """`like` is a word for any number, such as "une", in the gender and case that are wanted."""
    speech = SPEECH.get()
    if like and speech and isinstance(number, int) and 0 <= number < len(NUMBER_WORDS):
        if (spelled := speech.grammar.spelled_like(number, str(like))) is None:
            raise Fault("expression", f'word needs a {speech.grammar.name} word for a number, and "{like}" is not one')
        return spelled
    if speech and not (speech.counts_in_own_words and tuple(words) != NUMBER_WORDS):
        spellings = speech.grammar.spellings(number) if isinstance(number, int) and number < len(NUMBER_WORDS) else []
        return spellings[0] if spellings else printed(number)
    return words[number] if isinstance(number, int) and 0 <= number < len(words) else printed(number)


def _either(items: Iterable[Any]) -> str:
    speech, words = SPEECH.get(), [printed(item) for item in items]
    return speech.listed(words, "or") if speech else listed(words, "or")


def _decimal(number: Number, places: int = 1) -> str:
    speech, digits = SPEECH.get(), decimal(Fraction(number), _places(places))
    return speech.grammar.number(digits) if speech else digits


def _percent(number: Number, places: int = 0) -> str:
    speech, digits = SPEECH.get(), decimal(Fraction(number) * 100, _places(places))
    return speech.grammar.percent(digits) if speech else f"{digits}%"


def _roman(number: Number | Placeholder) -> str:
    return roman(number).upper() if isinstance(number, int) and 0 < number <= LARGEST_ROMAN else printed(number)


def _capitals(text: str) -> str:
    speech = SPEECH.get()
    return capitals(text, speech.grammar.code if speech else "en")


def _pairs(mapping: Any) -> Mapping[Any, Any]:
    return vars(mapping) if isinstance(mapping, Record) else dict(mapping)


FUNCTIONS: dict[str, Callable[..., Any]] = {
    "min": _extreme(min),
    "max": _extreme(max),
    "abs": lambda number: abs(number),
    "ceil": lambda number: math.ceil(number),
    "floor": lambda number: math.floor(number),
    "range": _range,
    "die": odds.die,
    "total": odds.total,
    "among": odds.among,
    "streak": odds.streak,
    "chance": odds.chance,
    "mean": odds.mean,
}

JINJA_FILTERS = (
    *("abs", "first", "last", "list", "map", "max", "min", "reject", "rejectattr", "reverse"),
    *("select", "selectattr", "sort", "sum", "unique"),
)

FILTERS: dict[str, Callable[..., Any]] = {
    "int": int,
    "length": len,
    "count": len,
    "round": _round,
    "join": _join,
    "upper": lambda value: _capitals(printed(value)),
    "lower": lambda value: printed(value).lower(),
    "capitalize": lambda value: _capitals(printed(value)[:1]) + printed(value)[1:],
    "string": printed,
    "default": lambda value, otherwise="": otherwise if value is None else value,
    "keys": lambda mapping: list(_pairs(mapping)),
    "values": lambda mapping: list(_pairs(mapping).values()),
    "items": lambda mapping: [list(pair) for pair in _pairs(mapping).items()],
    "either": _either,
    "signed": _signed,
    "roman": _roman,
    "plural": _plural,
    "word": _word,
    "fraction": lambda number: str(Fraction(number)),
    "decimal": _decimal,
    "percent": _percent,
}
# The filters that make words, which a translation must make again.
_WORDING = (
    *("join", "upper", "lower", "capitalize", "string", "either"),
    *("signed", "roman", "plural", "word", "decimal", "percent"),
)
FILTERS |= {name: wording(FILTERS[name]) for name in _WORDING}
