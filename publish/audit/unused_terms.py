"""Finding the glossary's terms that nothing uses."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from publish.audit.book_text import Passage
from publish.examples.worked import WorkedExample
from publish.expressions.values import printed
from publish.markup.fragments import Inline, plain_text
from publish.markup.names import fold
from publish.markup.spans import Wording
from publish.model.card_text import shown
from publish.model.design import Design
from publish.model.glossary import Term
from publish.sources.problems import Problems


@dataclass
class _Mentions:
    """Some text, and what it links to."""

    words: str
    links: set[str]

    def has(self, term: Term) -> bool:
        names = "|".join(re.escape(fold(name.text)) for name in (term.name, *term.aliases))
        # A script without spaces has no edges to its words.
        pattern = rf"(?<![a-zà-ÿ])(?:{names})(?:e?s|e?d|ing)?(?![a-zà-ÿ])"
        return term.target().anchor in self.links or bool(re.search(pattern, self.words))


def _mentions(design: Design, texts: Sequence[Inline], written: Sequence[Wording], names: Sequence[str]) -> _Mentions:
    links = {span.link for wording in written for span in wording}
    for name in (*names, *(piece.argument for text in texts for piece in text if piece.kind == "name")):
        with Problems().at(design.model.place):  # a dead reference is the check's to report
            links.add(design.writer.names.find(name)[0].anchor)
    typed = (plain_text(tuple(piece for piece in text if piece.kind != "value")) for text in texts)
    return _Mentions(fold(" | ".join([*typed, *map(str, written)])), links)


def _on_cards(design: Design) -> Iterator[str]:
    for entry in design.entries:
        yield from (entry.name, entry.type.name.label, *(ability.label for ability in entry.card.keywords))
        for where in ("cost", "stat", "tag"):
            yield from (f"{display.label} {printed(value)}" for _, display, value in shown(entry, where))


def find_unused_terms(
    design: Design, passages: Sequence[Passage], examples: Sequence[WorkedExample], problems: Problems
) -> dict[str, bool]:
    """Whether each term is used: by a chapter or a card, or by the entry of a term that is itself used."""
    written = [wording for example in examples for wording in (example.title, *example.steps)]
    written += [paragraph for entry in design.entries for paragraph in entry.paragraphs + entry.back_text]
    outside = _mentions(design, [each.text for each in passages if each.term is None], written, ())
    outside.words += fold(" | ".join(["", *dict.fromkeys(_on_cards(design))]))
    unused, to_follow = design.own_terms, [outside]
    while to_follow:
        mentions = to_follow.pop()
        for term in [term for term in unused if mentions.has(term)]:
            unused.remove(term)
            entry = [each.text for each in passages if each.term is term]
            to_follow.append(_mentions(design, entry, (), [other.text for other in term.see_also]))
    for term in unused:
        name = term.name.text
        message = f'nothing uses the term "{name}". Write [[{name}]] where the rules speak of it, or delete it'
        problems.error(term.name.place, "unused-term", message)
    return {term.name.text: term not in unused for term in design.own_terms}
