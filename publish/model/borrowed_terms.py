"""An expansion's glossary: its own terms, and those of its base that it uses."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from publish.language.sorting import alphabetical
from publish.markup.names import fold
from publish.markup.tree import Block, Fence, Paragraph, fragments, walk
from publish.model.glossary import Term
from publish.sources.problems import Fault, Problems

if TYPE_CHECKING:
    from publish.model.design import Design

_NAME = re.compile(r"\[\[([^\]|]+)")


def terms_of(base: "Design") -> list[Term]:
    """Copies of every term of a base and its own bases, without the names that their cards give to abilities."""
    terms = (term for each in base.lineage for term in each.own_terms)
    return [
        replace(term, aliases=[name for name in term.aliases if not name.place.file.startswith("cards/")])
        for term in terms
    ]


def _without_redefined(own: list[Term], inherited: list[Term], problems: Problems) -> list[Term]:
    taken = {fold(name.text): name for term in inherited for name in (term.name, *term.aliases)}
    for name in (name for term in own for name in (term.name, *term.aliases)):
        if other := taken.get(fold(name.text)):
            message = f'the base game defines "{other.text}": see {other.place}. Use that, or choose another name'
            problems.error(name.place, "clashes-with-base", message)
    return [term for term in own if term.key not in taken]


def with_borrowed(design: "Design", inherited: list[Term]) -> list[Term]:
    """An expansion's own terms, and each inherited one that its books, terms or cards mention, in order."""
    own = _without_redefined(design.glossary, inherited, design.writer.problems)
    entries, names = design.own_entries, design.writer.names

    def anchor(name: str) -> str:
        with suppress(Fault):  # which is reported when its text is written
            return names.find(name.strip())[0].anchor
        return ""

    used = set(map(anchor, _names_in(own, design.chapters)))
    for entry in entries:
        used |= {span.link for wording in (*entry.paragraphs, *entry.back_text, entry.flavor) for span in wording}
    carried = {ability.key for entry in entries for ability in entry.card.keywords}
    borrowed = [
        term for term in inherited if term.target().anchor in used or (term.keyword and term.keyword.key in carried)
    ]
    here = {term.target().anchor for term in (*own, *borrowed)}
    for term in borrowed:
        term.see_also = [other for other in term.see_also if anchor(other.text) in here]
    return sorted([*own, *borrowed], key=lambda term: alphabetical(term.name.text, design.model.fonts.language))


def _names_in(terms: list[Term], chapters: list[Block]) -> Iterator[str]:
    blocks = [*chapters, *(block for term in terms for block in term.blocks)]
    blocks += [Paragraph(term.keyword.glossary or term.keyword.text) for term in terms if term.keyword]
    yield from (piece.argument for piece in fragments(blocks) if piece.kind == "name")
    yield from (name for block in walk(blocks) if isinstance(block, Fence) for name in _NAME.findall(block.body.text))
    yield from (other.text for term in terms for other in term.see_also)
