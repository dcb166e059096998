"""Typed punctuation to printed: curled quotes, and the spaces that French sets beside its marks."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from publish.language.conventions import is_english, quotation_marks

_OPENING_QUOTE = re.compile(r"(?<![^\s(\[—–-])('(?!\d)|\")(?=\S)")
_QUOTE = re.compile("['\"]")
_SPACES = " \t\xa0\u202f\u2009"
_WIDE, _NARROW = "\xa0", "\u202f"
_ADDRESS = r"(?:\b\w+://|\bwww\.|\bmailto:)[^\s\"«»]*[^\s\"'«».,;:!?)]"
# Not in 12:30, 3:1 or a;b, nor alone in a bracket.
_HIGH_MARK = (
    rf"(?<=[^\s(\[«‹“‘;:!?])(?:[{_SPACES}]+(?=[;:!?])|(?=[;!?]+(?![\w=]))|(?=:(?![\w/\\]))|(?<=[^\W\d]{{2}})(?=:\d))"
    rf"|(?<=[!?])[{_SPACES}]+(?=[;:])"
)
_IN_GUILLEMETS = rf"(?<=[«‹])[{_SPACES}]*(?=\S)|(?<=[^\s«‹])[{_SPACES}]*(?=[»›])"


def punctuated(parts: Sequence[tuple[str, bool]], language: str) -> list[str]:
    """The parts of one paragraph as they print. Each is given with whether it is code, which stays as it was typed."""
    if is_english(language):
        letters: Sequence[str] = _curled_in_english("".join([text for text, _ in parts]))
    else:
        letters = _punctuated("".join(["0" * len(text) if is_code else text for text, is_code in parts]), language)
    ends = pairwise(accumulate([len(text) for text, _ in parts], initial=0))
    return [text if is_code else "".join(letters[a:b]) for (text, is_code), (a, b) in zip(parts, ends, strict=True)]


def _curled_in_english(text: str) -> str:
    """The text with curled quotes. The marks for feet and inches stay straight."""
    if "'" not in text and '"' not in text:
        return text
    text = _OPENING_QUOTE.sub(lambda quote: "‘" if quote[1] == "'" else "“", text)
    return _QUOTE.sub(_closed, text)


def _closed(quote: re.Match[str]) -> str:
    opening, closing = "‘’" if quote[0] == "'" else "“”"
    before, after = quote.string[: quote.start()], quote.string[quote.end() : quote.end() + 1]
    is_measure = before[-1:].isnumeric() and not (closing == "’" and after.isalpha())
    is_open = before.rfind(opening) > max(before.rfind(closing), before.rfind(quote[0]))
    return quote[0] if is_measure and not is_open else closing


def _punctuated(text: str, language: str) -> list[str]:
    """What each character prints as."""
    letters = list(text)
    bare = re.sub(_ADDRESS, lambda address: "0" * len(address[0]), text)
    marks = list(bare)
    for at, mark in _quotes(bare, language):
        letters[at] = marks[at] = mark
    base, *rest = re.split("[-_]", language)
    if base == "fr":
        for start, end, space in _french_spaces("".join(marks), rest):
            letters[start:end] = [""] * (end - start)
            # It goes with the mark, whose span is never code.
            if marks[start - 1] in "«‹":
                letters[start - 1] += space
            else:
                letters[end] = space + letters[end]
    return letters


def _quotes(text: str, language: str) -> Iterator[tuple[int, str]]:
    """Where each typed quote is, and its mark. They are paired by order, since Japanese has no spaces to go by."""
    closings: list[str] = []
    single_end = -1
    for quote in _QUOTE.finditer(text):
        at = quote.start()
        outer, inner = quotation_marks(language)
        before, after, rest = text[at - 1 : at] or " ", text[at + 1 : at + 2] or " ", text[at + 1 :]
        starts_a_word = (before.isspace() or before in "([—–-\"'«„“：、，") and not after.isspace()
        if "א" <= before <= "ת" and "א" <= after <= "ת" and (quote[0] == "'" or rest.count('"') % 2 == len(closings)):
            continue  # it marks a Hebrew abbreviation
        if quote[0] == "'":
            may_open = at > single_end and (starts_a_word or _is_unspaced(before) or _is_unspaced(after))
            if at == single_end:
                yield at, inner[1]
            elif may_open and (end := re.search(r"(?<=\S)'(?![^\W\u2e80-\uffff])", rest)):
                single_end = at + 1 + end.start()
                yield at, inner[0]
            elif not before.isnumeric() or after.isalpha():
                yield at, "’"
        elif closings and not (starts_a_word and after.isalnum() and rest.count('"') > len(closings)):
            yield at, closings.pop()
        elif before.isnumeric() and not _is_unspaced(after):
            continue  # inches
        elif starts_a_word or '"' in rest:
            pair = inner if closings else outer
            closings.append(pair[1])
            yield at, pair[0]
        else:  # it was opened in an earlier paragraph
            yield at, outer[1]


def _is_unspaced(character: str) -> bool:
    return "\u2e80" <= character <= "\u9fff"


def _french_spaces(text: str, region: Sequence[str]) -> Iterator[tuple[int, int, str]]:
    """The start and end of each gap beside a mark, and the space that French sets there. CLDR does not record these."""
    for gap in re.finditer(f"{_IN_GUILLEMETS}|{_HIGH_MARK}", text):
        start, end = gap.span()
        if text[start - 1] in "«‹" or text[end] in ":»›":
            yield start, end, _NARROW if "ch" in region else _WIDE
        elif gap[0] or "ca" not in region:  # Canada sets none before ; ! and ?
            yield start, end, _NARROW
