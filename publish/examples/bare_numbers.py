"""Finding numbers that a sentence states and nothing checks."""

import re
from collections.abc import Iterable, Iterator, Sequence

from publish.markup.fragments import Inline
from publish.model.claims import counting_words
from publish.sources.problems import Place


class BareNumbers:
    def __init__(self, card_names: Iterable[str], number_words: Sequence[str]) -> None:
        words = "".join(f"|{re.escape(word)}" for word, number in counting_words(number_words).items() if number >= 2)
        self.number = re.compile(rf"(?<![^\W_])(?:\d++(?:[.,]\d+)*+{words})(?![^\W_])", re.IGNORECASE)
        numbered = sorted({name for name in card_names if self.number.search(name)}, key=len, reverse=True)
        patterns = (r"\s+".join(map(re.escape, name.split())) for name in numbered)
        self.card_names = re.compile(rf"(?<!\w)(?:{'|'.join(patterns)})(?!\w)") if numbered else None

    def find(self, text: Inline) -> Iterator[tuple[str, Place]]:
        position = 0
        for piece in text:
            if piece.kind != "text":
                position = piece.offset
                continue
            position = max(position, piece.source.text.find(piece.text, position))
            words = self.card_names.sub(lambda name: " " * len(name[0]), piece.text) if self.card_names else piece.text
            for number in self.number.finditer(words):
                yield number[0], piece.source.place_at(position + number.start())
