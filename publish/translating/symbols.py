"""What is the same in every language, but is neither a number nor markup: signs, suits and the names of squares."""

import re
from collections import Counter
from unicodedata import normalize

VALUE = "\ue000"  # stands for a value or a claim among a text's words
_NUMBER = rf"[$¢£¥\u20a0-\u20bf]?[\d{VALUE}]"  # a price too, as in +$2
_GAP = "[ \xa0\u202f]?"
# A hyphen is a minus only before a number, and not in "2-4 players" or "3-point".
_MINUS_BEFORE = rf"−{_GAP}{_NUMBER}|(?<![A-Za-zÀ-ɏА-я\d{VALUE}])[-–－]{_NUMBER}"
_MINUS_AFTER = rf"{_NUMBER}(?:−|[-–](?![\w{VALUE}]))"
_SIGNS = {
    "+": re.compile(rf"[+＋]{_GAP}{_NUMBER}|{_NUMBER}[+＋]"),
    "−": re.compile(f"{_MINUS_BEFORE}|{_MINUS_AFTER}"),
    "×": re.compile("×"),
    "÷": re.compile("÷"),
    "≥": re.compile("[≥≧]"),
    "≤": re.compile("[≤≦]"),
    ">": re.compile(rf">{_GAP}{_NUMBER}"),
    "<": re.compile(rf"<{_GAP}{_NUMBER}"),
}
# Suits, dice, chess pieces and emoji. Not arrows or pointing hands, which turn round in a right-to-left language.
_PICTURE = re.compile("(?![☚-☞👈👉])[\u2600-\u2767\U0001f000-\U0001f64f\U0001f680-\U0001f7ff\U0001f900-\U0001faff]")
_SQUARE = re.compile(r"(?<![A-Za-z\d])[A-Z][0-9]{1,3}(?![A-Za-z\d])")
_DIE = re.compile(r"[DKTW](?:4|6|8|10|12|20|100)")  # a D6 is a W6 in German, a K6 in Polish and a T6 in Swedish


def _signs(text: str) -> Counter[str]:
    return Counter(sign for sign, pattern in _SIGNS.items() for _ in pattern.findall(text))


def _pictures(text: str) -> Counter[str]:
    return Counter(_PICTURE.findall(text))


def difference(original: str, translated: str) -> str:
    """What is wrong if one sign, suit or square takes another's place. One that is only gone may be put in words."""
    for found_in in (_signs, _pictures):
        before, after = found_in(original), found_in(translated)
        if (lost := list(before - after)) and (added := list(after - before)):
            return f"has {added[0]} where the original has {lost[0]}"
    squares, new_squares = Counter(_SQUARE.findall(original)), Counter(_SQUARE.findall(translated))
    for old in squares - new_squares:
        for new in new_squares - squares:
            if not (_DIE.fullmatch(old) and _DIE.fullmatch(new)):
                return f"says {new} where the original says {old}"
    return ""


def without_squares(text: str) -> str:
    return _SQUARE.sub(" ", normalize("NFKC", text))


def doubt(original: str, translated: str) -> str:
    """What may be wrong: a minus that has come or gone, or squares in another order. The words may make up for it."""
    had, has = (len(re.findall(_MINUS_BEFORE, text)) for text in (original, translated))
    if had != has:
        return "leaves out a minus sign" if had > has else "adds a minus sign"
    squares, new_squares = _SQUARE.findall(original), _SQUARE.findall(translated)
    is_reordered = squares != new_squares and sorted(squares) == sorted(new_squares)
    return f"has {' and '.join(dict.fromkeys(squares))} in another order" if is_reordered else ""
