"""The glossary's entries."""

from dataclasses import dataclass, field

from publish.book.nodes import Node
from publish.book.run_in import stop_after
from publish.language.sorting import alphabetical
from publish.markup.names import fold
from publish.markup.spans import Span, Wording, plain
from publish.model.cards import CardEntry
from publish.model.design import Design
from publish.model.glossary import Term
from publish.model.writer import Writer
from publish.sources.nodes import Scalar

MOST_CARDS_LISTED = 24


@dataclass
class Entry:
    """A term under its own name, or an alias, which only leads to its term."""

    name: Scalar
    term: Scalar
    anchor: str  # the term's
    initial: str
    shown: Wording = field(default_factory=Wording)  # the name, with a keyword's parameters
    reminder: Wording = field(default_factory=Wording)
    nodes: list[Node] = field(default_factory=list)
    related: list[Span] = field(default_factory=list)
    cards: list[CardEntry] = field(default_factory=list)

    @property
    def is_alias(self) -> bool:
        return self.name is not self.term

    def see(self, word: str) -> list[Span]:
        """Such as "See Exhaust.", with a link to the term."""
        words = [Span(f"{word} "), Span(self.term.text, role="term", link=self.anchor)]
        return [*words, *plain(stop_after(Wording(words)))]


def headwords(terms: list[Term], writer: Writer, language: str) -> list[tuple[Scalar, Scalar, Term]]:
    """Each name and alias, with its term's own name, as this edition prints them. Two aliases may become one."""
    found = []
    for term in terms:
        names = [term.name, *term.aliases]
        names = [Scalar(writer.say(name.text), name.place) for name in names] if writer.translation else names
        unique = {fold(name.text): name for name in reversed(names)}.values()
        found += [(name, names[0], term) for name in unique]
    return sorted(found, key=lambda each: alphabetical(each[0].text, language))


def term_name(term: Term, name: Scalar) -> Wording:
    keyword = term.keyword
    # Show X and Y in the name only where the definition speaks of them.
    shows_parameters = keyword and (
        keyword.style != "ability" or not keyword.glossary or "{{" in keyword.glossary[0].source.text
    )
    label = keyword.label if keyword and name is term.name else name.text
    text = label + keyword.pattern.removeprefix(keyword.label) if keyword and shows_parameters else name.text
    return plain(text, bold=True, source=name)


def carriers_by_keyword(design: Design, language: str) -> dict[str, list[CardEntry]]:
    carriers: dict[str, list[CardEntry]] = {}
    for entry in sorted(design.own_entries, key=lambda entry: alphabetical(design.name_of(entry.card), language)):
        for key in dict.fromkeys(ability.key for ability in entry.card.keywords):
            carriers.setdefault(key, []).append(entry)
    return carriers
