"""Every card as text beside its picture, with links to its keywords, rules and examples."""

from markupsafe import Markup

from publish.exports.web.card_words import CardReader, CardWords, Number
from publish.exports.web.figures import WebFigures
from publish.exports.web.links import Links, letters
from publish.exports.web.tags import tag
from publish.exports.web.uses import Tie
from publish.language.sorting import alphabetical, initial_of
from publish.markup.spans import Span, Wording, joined, plain
from publish.model.cards import CardEntry

_TILES_IN_A_ROW = 4
_MANY = 300  # cards. With more, a browser lays out only those in view, and is spared an icon for every stat


class WebCards:
    def __init__(self, figures: WebFigures) -> None:
        self.figures, self.text, self.job = figures, figures.text, figures.job
        self.uses, self.links, self.read = self.text.uses, Links(self.text), CardReader(self.job)
        self.language = self.job.design.model.fonts.language
        self.name = self.text.name_of
        self.entries = sorted(self.job.contents.sides, key=lambda entry: alphabetical(self.name(entry), self.language))
        self._are_many = len(self.entries) > _MANY
        self.by_term: dict[str, list[CardEntry]] = {}  # filled as the cards are written
        self._terms = {term.keyword.key: term for term in self.job.design.glossary if term.keyword}
        self._fronts: dict[CardEntry, list[CardEntry]] = {}
        for entry in self.entries:
            if isinstance(entry.back, CardEntry):
                self._fronts.setdefault(entry.back, []).append(entry)

    def body(self) -> Markup:
        cards = Markup("\n").join(map(self._card, self.job.counting(self.entries, "cards")))
        alphabet = letters(
            (initial_of(self.name(entry), self.language), self.text.anchors.id(entry.target.anchor))
            for entry in self.entries
        )
        return alphabet + tag("div", cards, class_="many" if self._are_many else None)

    def _card(self, entry: CardEntry) -> Markup:
        words, name, done = self.read(entry), self.text.anchors.id(entry.target.anchor), {entry.target.anchor}

        def line(wording: Wording, kind: str | None = None) -> Markup:
            html = self.text(self.uses.mentions.linked(wording, done))
            return tag("p", html, class_=kind, dir=self.text.direction(wording)) if wording else Markup()

        def aside(wording: Wording, kind: str) -> Markup:
            return tag("p", self.text(wording), class_=kind, dir=self.text.direction(wording)) if wording else Markup()

        parts = [
            self._pictures(entry),
            tag("h3", tag("a", self.text(plain(self.name(entry))), href=f"#{name}")),
            aside(words.title, "epithet"),
            line(joined([plain(words.kind), words.tags], " · "), "kind"),
            self._numbers(entry, words),
            *map(line, words.paragraphs),
            aside(entry.flavor, "flavor"),
        ]
        if entry.back_text:
            label = aside(plain(self.links.words["card_back"]), "kind")
            parts.append(tag("div", label, *map(line, entry.back_text), class_="reverse"))
        parts += [aside(plain(" · ".join(words.small_print)), "small"), self._links(entry, words)]
        return tag("article", *parts, id=name)

    def _pictures(self, entry: CardEntry) -> Markup:
        sides = [(self.job.face(entry), self.name(entry))]
        if entry.back_text:
            sides.append((self.job.back(entry), f"{self.name(entry)}: {self.links.words['card_back']}"))
        pictures = Markup().join(self.figures.thumbnail(*side) for side in sides)
        return pictures and tag("div", pictures, class_="sides")

    def _numbers(self, entry: CardEntry, words: CardWords) -> Markup:
        rows = (
            [self._number(entry, each, kind) for each in row]
            for kind, row in (("cost", words.costs), (None, words.stats))
        )
        tiles = [Markup(" ").join(row) for row in rows if row]
        between = tag("br") if len(words.costs + words.stats) > _TILES_IN_A_ROW else Markup()
        return tag("p", (" " + between).join(tiles), class_="numbers") if tiles else Markup()

    def _number(self, entry: CardEntry, number: Number, kind: str | None) -> Markup:
        """A cost or a stat, linked to its term or else to the rule that its field cites."""
        field = entry.type.fields.get(number.key)
        rule = self.job.design.writer.names.rules.get(field.rule.text) if field and field.rule else None
        link = self.uses.mentions.term_called(number.label, number.short, number.key) or (rule and rule.anchor)
        link = link if link and self.text.address(link) else None
        value = tag(
            "b", self.text.icon(number.icon, "") if number.icon and not self._are_many else "", self.text(number.value)
        )
        content = self.text(plain(number.label)), " ", value
        return tag("a" if link else "span", *content, href=self.text.address(link) if link else None, class_=kind)

    def _links(self, entry: CardEntry, words: CardWords) -> Markup:
        uses, anchor, called = self.uses, entry.target.anchor, self.uses.mentions.term_called
        keywords = {
            self.job.design.writer.say(each.label): self._terms[each.key].target().anchor
            for each in entry.card.keywords
        }
        kinds = [called(words.kind), *(called(each.text) for each in words.tags)]
        written: list[Span] = [span for each in entry.paragraphs + entry.back_text for span in each]
        for term in dict.fromkeys([*keywords.values(), *kinds, *(each.link for each in written)]):
            self.by_term.setdefault(term, []).append(entry)
        # What its keywords do matters more, in a game, than where the book happens to name it.
        rules = [rule for term in keywords.values() for rule in uses.main_rule(term, Tie.NAMED)]
        rules += [*uses.rules_of(anchor), *uses.main_rule(kinds[0], Tie.CITED)]
        terms = [self.links.to(term, label, "term") for label, term in keywords.items()]
        examples = uses.examples_of(anchor) or [
            each for term in keywords.values() for each in uses.examples_of(term)[:1]
        ]
        row = self.links.to_spots([*dict.fromkeys(rules)], [*dict.fromkeys(examples)], terms)
        others = [entry.back] if isinstance(entry.back, CardEntry) else self._fronts.get(entry, [])
        return row + self.links.labelled(
            "card_back", [self.links.to(each.target.anchor, self.name(each)) for each in others]
        )
