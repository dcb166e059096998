"""Which rules and examples use each term, keyword and card."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from enum import IntEnum

from publish.examples.worked import WorkedExample
from publish.exports.web.citations import citations, price_lists
from publish.exports.web.mentions import Mentions
from publish.markup.spans import Span, Wording
from publish.model.cards import CardEntry
from publish.model.design import Design

_RULES_OF_A_SHORT_EXAMPLE = 2  # a longer one's words may be about any of its rules


class Tie(IntEnum):
    """How closely a rule is tied to a name."""

    DOUBTFUL = 1  # by what may be an everyday word
    LISTED = 2  # among many others, as in a price list
    NAMED = 3
    LINKED = 4
    CITED = 5  # by the rules model
    TITLE = 6
    DEFINING = 7  # the term's own entry refers to it


@dataclass(eq=False)
class Spot:
    """A rule or an example, to link to."""

    id: str
    number: str
    title: Wording
    example: WorkedExample | None = None
    under: str = ""  # the anchor of the rule that an example stands in

    @property
    def shown(self) -> list[str]:
        """The anchors of the rules that an example shows."""
        return [rule.anchor for rule in self.example.rules] if self.example and self.example.rules else [self.under]


class Uses:
    """An index of names. Every text passes through `hear` as it is written, so a new block needs nothing here."""

    def __init__(self, design: Design) -> None:
        self.design, self.mentions = design, Mentions(design)
        self.rules: dict[str, Spot] = {}  # by anchor
        self._examples: list[Spot] = []
        self._rule = ""
        self._spot: Spot | None = None
        self._closest = max(Tie)
        self._ties: dict[str, dict[Spot, Tie]] = {}
        self._times: Counter[tuple[str, Spot]] = Counter()
        self._ranked: dict[str, list[Spot]] = {}

    def start_rule(self, anchor: str, spot: Spot) -> None:
        self._rule, self._spot = anchor, self.rules.setdefault(anchor, spot)
        self.hear(spot.title, Tie.TITLE)

    def end_chapters(self) -> None:
        self._rule, self._spot = "", None
        for cited, tie in ((citations, Tie.CITED), (price_lists, Tie.LISTED)):
            for rule_id, name in cited(self.design.model):
                heading, term = self.design.writer.names.rules.get(rule_id), self.mentions.term_called(name)
                if heading and term:
                    self.tie(term, self.rules.get(heading.anchor), tie)

    @contextmanager
    def _at(self, spot: Spot | None) -> Iterator[None]:
        outer, self._spot = self._spot, spot
        yield
        self._spot = outer

    @contextmanager
    def in_a_list(self) -> Iterator[None]:
        outer, self._closest = self._closest, Tie.LISTED
        yield
        self._closest = outer

    def unheard(self) -> AbstractContextManager[None]:
        return self._at(None)

    def in_footnote(self, anchor: str) -> AbstractContextManager[None]:
        """Counts a footnote's words as those of the rule that cites it."""
        return self._at(next(iter(self._ties.get(anchor, {})), None))

    @contextmanager
    def in_example(self, example: WorkedExample, name: str) -> Iterator[None]:
        self._examples.append(Spot(name, self._spot.number if self._spot else "", example.title, example, self._rule))
        with self._at(self._examples[-1]):
            self.hear(example.title, Tie.TITLE)
            yield

    def hear(self, spans: Sequence[Span], tie: Tie | None = None) -> None:
        """Ties each name that these words link to or mention to the rule or example that is being written."""
        if self._spot:
            for link in dict.fromkeys(span.link for span in spans if span.link):
                self.tie(link, self._spot, tie or Tie.LINKED)
            unlinked = "".join("|" if span.role in ("term", "card") else span.text for span in spans)
            for each in self.mentions.in_text(unlinked):
                self.tie(each.anchor, self._spot, (tie or Tie.NAMED) if each.is_sure else Tie.DOUBTFUL)

    def pictured(self, entry: CardEntry) -> None:
        self.tie(entry.target.anchor, self._spot, Tie.LINKED)

    def tie(self, anchor: str, spot: Spot | None, tie: Tie) -> None:
        if spot:
            ties = self._ties.setdefault(anchor, {})
            ties[spot] = max(min(tie, self._closest), ties.get(spot, Tie.DOUBTFUL))
            self._times[anchor, spot] += 1

    def _closest_first(self, anchor: str) -> list[Spot]:
        if anchor not in self._ranked:
            ties = self._ties.get(anchor, {})
            self._ranked[anchor] = sorted(ties, key=lambda spot: (-ties[spot], -self._times[anchor, spot]))
        return self._ranked[anchor]

    def _sure(self, anchor: str, spots: Iterable[Spot]) -> list[Spot]:
        return [spot for spot in spots if self._ties[anchor][spot] > Tie.DOUBTFUL]

    def rules_of(self, anchor: str) -> list[Spot]:
        """The rules that use a name, the closest first. If none is sure to, those whose short examples do."""
        spots = self._closest_first(anchor)
        rules = [spot for spot in spots if not spot.example]
        examples = (spot for spot in self._sure(anchor, spots) if len(spot.shown) <= _RULES_OF_A_SHORT_EXAMPLE)
        by_examples = [self.rules[rule] for spot in examples for rule in spot.shown if rule in self.rules]
        return self._sure(anchor, rules) or list(dict.fromkeys([*by_examples, *rules]))

    def main_rule(self, anchor: str, least: Tie) -> list[Spot]:
        """A list of just the closest rule, or an empty one if its tie is weaker than `least`."""
        return [rule for rule in self.rules_of(anchor)[:1] if self._ties[anchor].get(rule, Tie.NAMED) >= least]

    def examples_of(self, anchor: str, cards: Iterable[CardEntry] = ()) -> list[Spot]:
        """The examples that use a name, and then those that show one of its rules with one of its cards."""
        named = [spot for spot in self._closest_first(anchor) if spot.example]
        own = {entry.card for entry in cards}
        shown = (spot for rule in (self.rules_of(anchor) if own else ()) for spot in self.examples_showing(rule))
        with_cards = (spot for spot in shown if spot.example and own.intersection(spot.example.cards))
        return list(dict.fromkeys([*self._sure(anchor, named), *with_cards])) or named

    def examples_showing(self, rule: Spot) -> list[Spot]:
        return [spot for spot in self._examples if rule in map(self.rules.get, spot.shown)]
