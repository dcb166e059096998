"""What a heading means, in any spelling: Qty, @count, maxCount, Ilość kart, Quantitiy."""

import difflib
import re
import unicodedata
from functools import cache
from typing import NamedTuple

from publish.language.words import default_id
from publish.starting import vocabulary


class Meaning(NamedTuple):
    """`kind` is a key of `vocabulary.MEANINGS`, or blank. It is not exact if other words go with it: Dice count."""

    kind: str = ""
    is_exact: bool = False
    language: str = ""

    def is_just(self, *kinds: str) -> bool:
        return self.is_exact and self.kind in kinds


def words_of(heading: str) -> list[str]:
    """A heading's words, in lower case, without accents or digits."""
    parted = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading).casefold()
    bare = "".join(each for each in unicodedata.normalize("NFKD", parted) if not unicodedata.combining(each))
    return default_id(re.sub(r"[0-9]+", " ", bare).replace("'", " ")).replace("_", " ").split()


@cache
def _known(words: str) -> frozenset[str]:
    return frozenset("_".join(words_of(word)) for word in words.split())


def has_word(heading: str, words: str) -> bool:
    """Whether any word of a heading is in one of the vocabulary's lists."""
    return not _known(words).isdisjoint(words_of(heading))


@cache
def _kinds() -> dict[str, str]:
    return {word: kind for kind, words in reversed(vocabulary.MEANINGS.items()) for word in _known(words)}


@cache
def meaning_of(heading: str) -> Meaning:
    if heading.strip() in ("#", "№"):
        return Meaning("number", True)
    words, language = words_of(heading[:100]), ""
    if len(words) > 1 and words[-1] in _known(vocabulary.LANGUAGES):
        *words, language = words
    if kind := _kinds().get("_".join(words)) or _kinds().get("".join(words)):
        return Meaning(kind, True, language)
    own = [word for word in words if word not in _known(vocabulary.FILLERS)]
    if words == ["line"]:
        return Meaning("text", True, language)
    if not own:
        is_card = bool(words) and words[0].startswith(("c", "k", "к", "カ", "卡"))
        return Meaning("name" if is_card else "", False, language)
    found = [_meaning_of_word(word) for word in own]
    kinds = {each.kind for each in found}
    if "count" in kinds:
        found = [each for word, each in zip(own, found, strict=True) if word not in _known(vocabulary.COUNT_FILLERS)]
    elif "text" in kinds and kinds & {"flavor", "notes", "back"}:
        found = [each for each in found if each.kind != "text"]
    elif "name" in kinds and kinds & {"art", "illustrator", "icon"}:
        found = [each for each in found if each.kind != "name"]
    kind = next((kind for kind in vocabulary.MEANINGS if kind in kinds), "")
    return Meaning(kind, bool(kind) and all(each.is_just(kind) for each in found), language)


def _meaning_of_word(word: str) -> Meaning:
    kinds = _kinds()
    if word in kinds:
        return Meaning(kinds[word], True)
    # Words run together, as in Kartenname, flavortext or ルールテキスト.
    shortest = 3 if word.isascii() else 2
    for at in range(1, len(word) - shortest + 1):
        start, end = word[:at], word[at:]
        if end in kinds and start in _known(vocabulary.FILLERS):
            return Meaning(kinds[end], True)
        if start in kinds and kinds.get(end) in ("text", "art", "name") and len(start) >= shortest:
            return Meaning(kinds[start], kinds[start] != "text" or kinds[end] == "text")
        if start in kinds and kinds.get(end) == "color":
            return Meaning("color", False)
        if end in kinds and unicodedata.east_asian_width(end[0]) == "W":
            return Meaning(kinds[end], False)
    # A slip of the pen, or a word's ending.
    close = difflib.get_close_matches(word, kinds, n=1, cutoff=0.86) if len(word) >= 6 and word != "capacity" else []
    return Meaning(kinds[close[0]], True) if close and close[0][0] == word[0] else Meaning()


def _by_word(table: dict[str, str], words: str) -> str:
    return next((key for key, known in table.items() if words in _known(known)), "")


def usual_icon(heading: str) -> str:
    words = words_of(heading)
    own = words[1:] if words[:1] == ["card"] else words  # cardYear has nothing to do with drawing cards
    icons = (_by_word(vocabulary.ICONS, each) for each in ("_".join(words), *own))
    return next((f"mdi:{icon}" for icon in icons if icon), "")


def named_color(text: str) -> str:
    return _by_word(vocabulary.COLORS, "_".join(words_of(text)))
