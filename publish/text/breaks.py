"""Where a line may break, other than at every space."""

import re
from collections.abc import Collection
from typing import NamedTuple

from publish.language.conventions import is_english, line_starts

ICON, SOFT_HYPHEN = "\ufffc", "\xad"
_AFTER_A_HYPHEN = r"(?<=[^\W\d][-–])(?=[^\W\d])"
_IN_ENGLISH = rf"{_AFTER_A_HYPHEN}|(?<=\w—)(?=\w)|(?<=\S[{SOFT_HYPHEN}\u200b])(?=[^\s{SOFT_HYPHEN}\u200b])"
_GUILLEMETS = frozenset("«»‹›")
# The scripts of Asia that need no spaces. As a pattern, such wide ranges would take long to compile.
_UNSPACED = (
    (0xE00, 0x109F),
    (0x1780, 0x17FF),
    (0x2E80, 0xD7FF),
    (0xF900, 0xFAFF),
    (0xFF00, 0xFFEF),
    (0x20000, 0x3FFFF),
)
# Unicode would part 2–4, +1/+1 and 3+{icon}, lead a line with a dash, and break a Korean word between any syllables.
_NEVER = r"(?<=[^\s][-–/|])(?=[-+−\d])|(?<=\d[-–/])|(?<=\S)(?=[—+−])|(?<=[\uac00-\ud7a3\d])(?=[\uac00-\ud7a3])"
_EMOJI_AFTER_A_NUMBER = r"(?<=\d)(?=[\u2600-\u2bff\U0001f000-\U0001faff])"


class Breaks(NamedTuple):
    """Indexes in a text."""

    within_words: Collection[int] = ()
    held: Collection[int] = ()  # to the word before, in spite of the space


_NONE = Breaks()


def breaks_in(text: str, language: str) -> Breaks:
    if text.isascii():
        return Breaks(_places(_AFTER_A_HYPHEN, text)) if "-" in text else _NONE
    if is_english(language) and not _goes_beyond_english(text):
        return Breaks(_places(_IN_ENGLISH, text))
    starts = line_starts(text.replace(ICON, "x"), language)  # an icon is a letter of the word that it touches
    within = {at for at in starts if text[at - 1] not in " \t\n"} - _places(f"{_NEVER}|{_EMOJI_AFTER_A_NUMBER}", text)
    return Breaks(within, _places(r"(?<= )(?=\S)", text) - starts)


def _goes_beyond_english(text: str) -> bool:
    codes = [ord(character) for character in set(text) if not character.isascii()]
    return not _GUILLEMETS.isdisjoint(text) or any(first <= code <= last for code in codes for first, last in _UNSPACED)


def _places(pattern: str, text: str) -> set[int]:
    return {match.start() for match in re.finditer(pattern, text)}
