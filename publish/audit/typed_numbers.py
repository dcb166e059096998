"""Finding numbers that are typed into the book's prose, and the constants that they may stand for."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from publish.audit.book_text import Passage
from publish.audit.constants import Constant
from publish.examples.bare_numbers import BareNumbers
from publish.language.words import listed
from publish.markup.fragments import Fragment, Inline, plain_text
from publish.markup.names import fold
from publish.model.claims import counting_words
from publish.model.design import Design
from publish.sources.nodes import Scalar
from publish.sources.problems import Problems
from publish.sources.typed import number_in

_CLOSERS = {
    "value": "}",
    "claim": "}",
    "icon": "}",
    "name": "]",
    "link": ")",
    "picture": ")",
    "code": "`",
    "footnote": "]",
}
_MOST_GUESSES = 3
_STOP = re.compile(r"[.!?;](?:\s|$)")
_STEM = 4  # letters that "attackers" and "attack" need share


def find_typed_numbers(
    design: Design, passages: Sequence[Passage], constants: Sequence[Constant], problems: Problems
) -> None:
    number_words = design.model.scope["number_words"]
    names = [*(entry.name for entry in design.entries), *(term.name.text for term in design.glossary)]
    # A name that is only a number, as a playing card's is, would excuse that number everywhere.
    anywhere = BareNumbers((), number_words)
    finder = BareNumbers((name for name in names if not anywhere.number.fullmatch(name)), number_words)
    reached: dict[Scalar, int] = {}
    for passage in passages:
        words = " ".join(plain_text(piece.label) or piece.text or "…" for piece in passage.text)
        at = 0
        for typed, place in finder.find(tuple(_located(passage.text, reached))):
            number = counting_words(number_words).get(fold(typed), number_in(typed.replace(",", "")))
            found = re.compile(rf"(?<!\w){re.escape(typed)}(?!\w)").search(words, at)
            at = found.end() if found else at
            equal = [each for each in constants if number is not None and each.number == number]
            if guesses := _likeliest(equal, words[:at], words[at:]):
                fix = f"{{{{ {guesses[0]} }}}}" if typed[0].isdigit() else f"[{typed}]{{{guesses[0]}}}"
                advice = f"It probably stands for {listed(guesses, 'or')}. Write {fix}"
            else:
                lack = (
                    "No constant with that value is named like the words around it"
                    if equal
                    else "No constant has that value"
                )
                advice = f"{lack}. Check it, and write [{typed}]{{expression}}, or [{typed}]{{}} if it is fixed"
            problems.error(place, "typed-number", f"{passage.where}: the number {typed} is typed. {advice}")


def _located(text: Inline, reached: dict[Scalar, int]) -> Iterator[Fragment]:
    """The pieces, with an empty one before each run of plain words to mark its place, which Markdown forgets."""
    for piece in text:
        source = piece.source
        if piece.kind == "text":
            typed = re.compile(r"[\s>\\]+".join(map(re.escape, piece.text.split())))
            if found := typed.search(source.text, reached.get(source, 0)):
                reached[source] = found.end()
                yield replace(piece, kind="code", text="", offset=found.start())
            yield replace(piece, text=found[0]) if found else piece
        else:
            reached[source] = piece.offset
            yield from _located(piece.label, reached)
            reached[source] = source.text.find(_CLOSERS[piece.kind], max(reached[source], piece.offset + 1)) + 1


def _likeliest(equal: list[Constant], before: str, after: str) -> list[str]:
    """Those of the `equal` constants that the sentence names. A wrong guess would hide a wrong number."""

    def stems(words: str) -> set[str]:
        return {word.removesuffix("s")[:_STEM] for word in re.findall(r"[^\W\d_]{3,}", words.casefold())} - {"per"}

    ahead = _STOP.split(after)[0]
    sentence, counted = stems(f"{_STOP.split(before)[-1]} {ahead}"), stems(" ".join(ahead.split()[:1]))
    shared = {}
    for each in equal:
        own = stems(" ".join(map(str, each.route)))
        # Either the whole name is in the sentence, or it has the thing that is counted and one word more.
        if own and (own <= sentence or (own & counted and len(own & sentence) > 1)):
            shared[each.name] = len(own & sentence)
    return [name for name in shared if shared[name] == max(shared.values())][:_MOST_GUESSES]
