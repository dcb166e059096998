"""The page's ids. Players share them, so each should lead to the same thing in the next export."""

from collections import Counter

from publish.book.nodes import Footnotes, Heading, walk
from publish.book.resolving import Book
from publish.exports.file_names import FileNames
from publish.markup.names import slug
from publish.markup.numbering import without_number
from publish.model.design import Design

_PARTS = ("contents", "glossary", "cards")


class Anchors:
    """Everything has a usual id, such as `rule-2-1` or `term-tap`. A heading also has one that outlasts its number."""

    def __init__(self, design: Design, book: Book) -> None:
        self._card_ids = {entry.target.anchor: f"card {entry.card.id}" for entry in design.own_entries}
        self._names = FileNames()
        self._usual: dict[str, str] = {}
        in_glossary = [node for entry in book.glossary for node in entry.nodes if not book.key]
        every = [*walk(node for each in book.chapters for node in (each.heading, *each.nodes)), *walk(in_glossary)]
        firsts: dict[str, Heading] = {}  # an `include` may repeat a heading
        for heading in (node for node in every if isinstance(node, Heading)):
            firsts.setdefault(heading.anchor, heading)
        headings = list(firsts.values())
        notes = dict.fromkeys(note.anchor for node in every if isinstance(node, Footnotes) for note in node.notes)
        self.in_text = {*firsts, *notes}
        anchors = [*_PARTS, *self._card_ids.values(), *firsts]
        anchors += [f"alias:{each.name.text}" if each.is_alias else each.anchor for each in book.glossary]
        self.known = {*anchors, *notes, *self._card_ids}
        self._taken = set(map(FileNames().claim, [*anchors, *notes]))
        self._given: set[str] = set()
        self._counts: Counter[str] = Counter()
        self._lasting = self._lasting_ids(headings)

    def _lasting_ids(self, headings: list[Heading]) -> dict[str, str]:
        """The id that was typed, or else the title's words, unless another heading has the same."""
        typed = {each.anchor: each.id for each in headings if each.id}
        titled = {each.anchor: slug(without_number(str(each.title))).strip("-") for each in headings if not each.id}
        repeats = Counter(titled.values())
        wanted = typed | {anchor: name for anchor, name in titled.items() if name and repeats[name] == 1}
        lasting = {}
        for anchor, name in wanted.items():
            if name not in self._taken:
                lasting[anchor] = self.new(name)
        return {anchor: lasting.get(anchor) or self.new(f"{name}-rule") for anchor, name in wanted.items()}

    def usual(self, anchor: str) -> str:
        """The usual id, such as `rule-2-1`. A card's is made from its name, since its anchor is a place in a file."""
        if anchor not in self._usual:
            self._usual[anchor] = self._names.claim(self._card_ids.get(anchor, anchor))
        return self._usual[anchor]

    def id(self, anchor: str) -> str:
        """The id that links use: the lasting one if there is one, or else the usual."""
        return self._lasting.get(anchor) or self.usual(anchor)

    def give(self, anchor: str) -> str:
        """The id of the element that is being written. Links lead to the first, and a repeat has an id of its own."""
        is_a_repeat = anchor in self._given
        self._given.add(anchor)
        return self.new(f"{self.id(anchor)}-again") if is_a_repeat else self.id(anchor)

    def new(self, name: str) -> str:
        """An id that nothing else has: this name, with a number after it if need be."""
        found = name
        while found in self._taken:
            self._counts[name] += 1
            found = f"{name}-{self._counts[name] + 1}"
        self._taken.add(found)
        return found
