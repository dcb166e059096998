"""Matching a translation's values, claims, icons and references with its original's, so that they stay live."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from publish.language.grammar import Grammar
from publish.markup.fragments import Fragment, Inline
from publish.sources.problems import Fault
from publish.translating import numbers, symbols
from publish.translating.naming import Naming
from publish.translating.notation import written

_QUOTED = r"""(?:"[^"]*"|'[^']*')"""
# What only decides how a value is worded, and so is the translator's to change.
_WORDING = re.compile(
    rf"\|\s*(?:plural|word|lower|upper|capitalize|either|join|string)\b(?:\s*\((?:{_QUOTED}|[^()])*\))?"
)
_A_CHOICE_OF_WORDS = re.compile(rf"{_QUOTED}\s*if\b.*?(?:\belse\s*{_QUOTED})?", re.DOTALL)
_LONGEST_ENDING = 3
_BLOCK_MARKS = (r"[0-9]+[.)]", "[-*+•]", "#+")  # of a numbered item, a bullet and a heading
_NOUNS = {"value": "value", "claim": "claim", "icon": "icon", "link": "reference", "picture": "picture"}


def _every(pieces: Inline) -> Iterator[Fragment]:
    for piece in pieces:
        yield piece
        if piece.kind == "link":
            yield from _every(piece.label)


def _key(piece: Fragment) -> tuple[str, str] | None:
    """What a construct and its translation must have in common. None for a fragment that is only wording."""
    if piece.kind == "value":
        if _A_CHOICE_OF_WORDS.fullmatch(piece.argument):
            return None
        bare = re.sub(rf"(\b(?:if|else)\s*){_QUOTED}|{_QUOTED}(\s*if\b)", r"\1\2", _WORDING.sub("", piece.argument))
        return "value", re.sub(r"[\s()]", "", bare).replace("'", '"')
    if piece.kind == "claim":
        return ("claim", "".join(piece.argument.split())) if piece.argument else None
    if piece.kind == "footnote":
        return "footnote", piece.text
    return (piece.kind, piece.argument) if piece.kind in _NOUNS else None


class _Choice(NamedTuple):
    words: list[str]
    condition: str


def _choice(piece: Fragment) -> _Choice | None:
    """The words and condition of a value such as {{ "may" if optional else "must" }}. None for any other fragment."""
    if piece.kind != "value" or not _A_CHOICE_OF_WORDS.fullmatch(piece.argument):
        return None
    ends = re.compile(rf"^{_QUOTED}|(?<=else)\s*{_QUOTED}$")
    words = [each.strip()[1:-1] for each in ends.findall(piece.argument)]
    return _Choice(words, re.sub(r"\s|else$", "", ends.sub("", piece.argument)).replace("'", '"'))


def _words(pieces: Inline, claims: bool = False) -> str:
    """A text's words, with a placeholder for each value and, unless `claims` is set, for each claim."""

    def words(piece: Fragment) -> str:
        if piece.kind in ("text", "code", "name") or (piece.kind == "claim" and (claims or not piece.argument)):
            return piece.text
        if choice := _choice(piece):
            return " ; ".join(["", *choice.words, ""])
        return symbols.VALUE if piece.kind in ("value", "claim") else " ; "

    return "".join(map(words, _every(pieces)))


def _typed(piece: Fragment) -> str:
    return written((replace(piece, bold=False, italic=False, struck=False, underlined=False, script=""),))


def _of_kind(kind: str, pieces: Inline) -> list[Fragment]:
    return [piece for piece in _every(pieces) if piece.kind == kind]


def _by_key(pieces: Inline) -> dict[tuple[str, str], list[Fragment]]:
    found: dict[tuple[str, str], list[Fragment]] = {}
    for piece in _every(pieces):
        if key := _key(piece):
            found.setdefault(key, []).append(piece)
    return found


def words_difference(original: str, source: Grammar, translated: str, target: Grammar) -> str:
    """What is wrong with the numbers, signs and squares of a text with no markup."""
    return numbers.difference(original, source, translated, target) or symbols.difference(original, translated)


def _require_the_same_pieces(original: Inline, translated: Inline) -> None:
    wanted, given = _by_key(original), _by_key(translated)
    strangers = [pieces[0] for key, pieces in given.items() if key not in wanted]
    lost = [pieces[0] for key, pieces in wanted.items() if key not in given]
    if strangers:
        stranger = strangers[0]
        replaced = [each for each in lost if each.kind == stranger.kind]
        contrast = f"where the original has {_typed(replaced[0])}" if replaced else "which the original does not"
        raise Fault("wrong-translation", f"this translation has {_typed(stranger)}, {contrast}", stranger.place)
    if lost:
        noun = _NOUNS.get(lost[0].kind, lost[0].kind)
        raise Fault("wrong-translation", f"this translation leaves out the {noun} {_typed(lost[0])}")
    # The same value or reference may be given more or less often, as a sentence needs. An icon may be a count.
    for key, pieces in wanted.items():
        if key[0] in ("icon", "claim") and (count := len(given[key])) != len(pieces):
            message = f"the original has {len(pieces)} of {_typed(pieces[0])}, and this translation has {count}"
            raise Fault("wrong-translation", message)


def doubt(original: Inline, source: Grammar, translated: Inline, target: Grammar) -> str:
    """What may be a slip in a translation, or may be the language's way. Empty if there is nothing to ask about."""
    if mark := _repeated_mark(original[0], _words(translated)):
        return f'starts with "{mark}", but its list or heading has a mark already, so both will print'
    for kind in ("value", "claim", "icon", "link"):
        if moved := _moved(_of_kind(kind, original), _of_kind(kind, translated)):
            return moved
    conditions = {choice.condition for choice in map(_choice, _every(translated)) if choice}
    for piece in _every(original):
        choice = _choice(piece)
        # An ending, or a word such as "is", need have no counterpart.
        if choice and choice.condition not in conditions and any(len(each) > _LONGEST_ENDING for each in choice.words):
            return f"does not make the choice in {_typed(piece)}"
    return words_doubt(_words(original), source, _words(translated), target)


def _repeated_mark(first: Fragment, translated: str) -> str:
    """The mark that starts a translation, if one of its kind is typed before the original's `first` fragment."""
    before = first.source.text[: first.offset].rpartition("\n")[2]
    for mark in _BLOCK_MARKS:
        if (typed := re.match(rf"({mark})\s", translated)) and re.fullmatch(rf"[\s>]*{mark}\s+[*_]*", before):
            return typed[1]
    return ""


def words_doubt(words: str, source: Grammar, new_words: str, target: Grammar) -> str:
    digits, new_digits = (numbers.in_order(symbols.without_squares(each)) for each in (words, new_words))
    if digits != new_digits and sorted(digits) == sorted(new_digits):
        return "has its numbers in another order"
    return numbers.doubt(words, source, new_words, target) or symbols.doubt(words, new_words)


def _moved(original: list[Fragment], translated: list[Fragment]) -> str:
    before, after = list(filter(_key, original)), list(filter(_key, translated))
    # One that is only said once more, or once less, has not moved.
    if len(before) != len(after) and list(_by_key(tuple(before))) == list(_by_key(tuple(after))):
        return ""
    for old, new in zip(before, after, strict=False):
        if _key(old) != _key(new):
            return f"has {_typed(new)} in the place of {_typed(old)}"
    return ""


def made_live(original: Inline, source: Grammar, translated: Inline, target: Grammar, naming: Naming) -> Inline:
    """The translation, with each construct tied to the original's. Raises a Fault if one is lost, added or changed."""
    _require_the_same_pieces(original, translated)
    wanted = _by_key(original)
    every_word = _words(original, claims=True)
    wrong = words_difference(_words(original), source, _words(translated), target)
    wrong = wrong or naming.link_difference(_of_kind("name", original), _of_kind("name", translated), every_word)
    if wrong:
        raise Fault("wrong-translation", f"this translation {wrong}")

    def wrong_words(claimed: str, words: str) -> str:
        is_a_number = numbers.in_digits(claimed) or numbers.in_words(claimed, source)
        if not is_a_number and naming.is_another(claimed, words):
            return f'says "{words}" where the original says "{claimed}"'
        return numbers.claim_difference(claimed, source, words, target) or symbols.difference(claimed, words)

    def live(piece: Fragment) -> Fragment:
        styles = {name: getattr(piece, name) for name in ("bold", "italic", "struck", "underlined")}
        twins = wanted.get(_key(piece) or ("", ""), [])
        if piece.kind == "claim" and twins:
            wrong = [wrong_words(each.text, piece.text) for each in twins]
            if all(wrong):
                raise Fault("wrong-translation", f"this claim {wrong[0]}", piece.place)
            return replace(piece, original=twins.pop(wrong.index("")))
        if piece.kind == "link":
            return replace(twins[0], label=tuple(map(live, piece.label)), **styles)
        if piece.kind in ("picture", "footnote"):
            return twins[0]
        if piece.kind in ("value", "icon") and twins and piece.argument.split() == twins[0].argument.split():
            return replace(piece, in_chapter=twins[0].in_chapter, typed=twins[0].typed, original=twins[0])
        if piece.kind == "value":
            every_value = " ".join(each.argument for each in _every(original) if each.kind == "value")
            return replace(piece, original=replace((twins or original)[0], argument=every_value))
        return piece

    pieces = tuple(map(live, translated))
    if wrong := naming.mention_difference(every_word, _words(translated, claims=True)):
        raise Fault("wrong-translation", f"this translation {wrong}")
    return pieces
