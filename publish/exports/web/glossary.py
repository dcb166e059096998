"""The web rulebook's glossary, which is also its index: each term leads to its rules, examples and cards."""

from collections.abc import Mapping, Sequence

from markupsafe import Markup

from publish.book.glossary import Entry
from publish.book.nodes import walk
from publish.book.plain import wordings
from publish.exports.web.links import Links, letters
from publish.exports.web.prose import WebProse
from publish.exports.web.tags import tag
from publish.exports.web.uses import Tie
from publish.markup.spans import plain
from publish.model.cards import CardEntry


class WebGlossary:
    def __init__(self, prose: WebProse, entries: Sequence[Entry]) -> None:
        """The definitions are written at once, since they have examples and references that other entries list."""
        self.prose, self.text, self.uses, self.links = prose, prose.text, prose.text.uses, Links(prose.text)
        self.entries = entries
        self._definitions = [self._definition(entry) for entry in entries]

    def _id(self, entry: Entry) -> str:
        return self.text.anchors.id(f"alias:{entry.name.text}" if entry.is_alias else entry.anchor)

    def _definition(self, entry: Entry) -> Markup:
        if entry.is_alias:
            return tag("p", self.text(entry.see(self.links.words["see"])))
        written = [entry.reminder, *(cell for node in walk(entry.nodes) for row in wordings(node) for cell in row)]
        for link in (span.link for wording in written for span in wording):
            self.uses.tie(entry.anchor, self.uses.rules.get(link), Tie.DEFINING)
        reminder = self.text(self.uses.mentions.linked(entry.reminder, {entry.anchor}))
        opening = tag("p", reminder, dir=self.text.direction(reminder)) if reminder else Markup()
        with self.uses.unheard():  # so that a heading in it does not claim the entries that follow
            return opening + self.prose.blocks(entry.nodes)

    def body(self, cards_by_term: Mapping[str, list[CardEntry]]) -> Markup:
        terms = (
            self._term(entry, definition, cards_by_term.get(entry.anchor, []))
            for entry, definition in zip(self.entries, self._definitions, strict=True)
        )
        alphabet = letters((entry.initial, self._id(entry)) for entry in self.entries)
        return alphabet + tag("dl", Markup("\n").join(terms))

    def _term(self, entry: Entry, definition: Markup, cards: list[CardEntry]) -> Markup:
        if entry.is_alias:
            name = tag("dt", self.text(plain(entry.name.text)))
            return tag("div", name, tag("dd", definition), id=self._id(entry), class_="alias")
        rules, examples = self.uses.rules_of(entry.anchor), self.uses.examples_of(entry.anchor, entry.cards)
        examples = examples or (self.uses.examples_showing(rules[0]) if rules else [])
        rows = [
            self.links.to_spots(rules, examples),
            self.links.labelled("see_also", [self.links.to(each.link, each.text) for each in entry.related]),
            self.links.labelled(
                "cards", [self.links.to(each.target.anchor, self.text.name_of(each)) for each in cards]
            ),
        ]
        return tag("div", tag("dt", self.text(entry.shown)), tag("dd", definition, *rows), id=self._id(entry))
