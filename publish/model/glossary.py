"""The glossary: terms and keywords, merged and sorted."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from publish.language.sorting import alphabetical
from publish.markup.names import Names, Target, fold
from publish.markup.tree import Block
from publish.model.cards import CardEntry
from publish.model.keywords import Keyword
from publish.sources.art import ArtFolder
from publish.sources.nodes import Node, Scalar
from publish.sources.problems import Problems
from publish.sources.settings import Settings, entries_of, longhand

TERM_KEYS = ("text", "aliases", "see_also")


@dataclass
class Term:
    """One entry: a term, a keyword, or a term that says more about the keyword of its name."""

    name: Scalar
    blocks: list[Block] = field(default_factory=list)
    aliases: list[Scalar] = field(default_factory=list)
    see_also: list[Scalar] = field(default_factory=list)
    keyword: Keyword | None = None

    @property
    def key(self) -> str:
        return fold(self.name.text)

    def target(self, kind: str = "term") -> Target:
        return Target(kind, self.name.text, self.key)


def read_glossary(
    node: Node | None,
    keywords: Mapping[str, Keyword],
    names: Names,
    problems: Problems,
    art: ArtFolder | None,
    language: str,
) -> list[Term]:
    terms: dict[str, Term] = {}
    taken: dict[str, Scalar] = {}
    by_label = {fold(keyword.label): keyword for keyword in keywords.values()}
    for name, value in entries_of(node, "the glossary", problems):
        settings = Settings(longhand(value, "text"), TERM_KEYS, f'the term "{name.text}"', problems)
        term = terms[fold(name.text)] = Term(name, [], settings.scalars("aliases"), settings.scalars("see_also"))
        if text := settings.scalar("text", required=term.key not in by_label):
            from publish.markup.chapters import parse_markdown

            with problems.at(text.place):
                term.blocks = parse_markdown(text, problems, art)
        for spelling in (name, *term.aliases):
            if (first := taken.setdefault(fold(spelling.text), spelling)) is not spelling:
                message = f'"{spelling.text}" is in the glossary twice: see line {first.place.line}'
                problems.error(spelling.place, "duplicate-key", message)
            else:
                names.add(spelling.text, term.target())
    for label, keyword in by_label.items():
        term = terms.setdefault(label, Term(Scalar(keyword.label, keyword.place)))
        term.keyword = keyword
        names.add(keyword.label, term.target("keyword"))
    return sorted(terms.values(), key=lambda term: alphabetical(term.name.text, language))


def add_ability_names(terms: list[Term], entries: list[CardEntry], names: Names) -> None:
    """Make each card's own name for an ability lead to the ability's keyword, since that is what a player looks up."""
    by_keyword = {term.keyword.key: term for term in terms if term.keyword}
    taken = {fold(name.text) for term in terms for name in (term.name, *term.aliases)}
    cards = {fold(entry.name) for entry in entries}
    added: set[tuple[str, str]] = set()
    for entry in entries:
        for ability in entry.card.keywords:
            name, term = fold(ability.name), by_keyword.get(ability.key)
            if term and name not in taken and (name, term.key) not in added:
                added.add((name, term.key))
                term.aliases.append(Scalar(ability.name, entry.place_of(ability.key)))
                if name not in cards:  # whose link must still lead to the card
                    names.add(ability.name, term.target("keyword"))
