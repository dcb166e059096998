"""The rules model, as read from rules.yaml."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from publish.expressions.evaluating import Formula
from publish.expressions.values import Choice, Record
from publish.importing.options import Importing
from publish.model.checks import Check
from publish.model.fields import SHOWS, Display, Field
from publish.model.keywords import Keyword
from publish.model.online import Online
from publish.model.shapes import Cut
from publish.model.short_labels import ShortLabel, short_labels
from publish.sources.art import Art
from publish.sources.font_files import Fonts
from publish.sources.nodes import Entries, Scalar
from publish.sources.problems import Place
from publish.sources.typed import read_size

if TYPE_CHECKING:
    from publish.model.prices import PriceList
    from publish.model.table import ListedPhrase, TableRules

FORMAT = 1


@dataclass(frozen=True)
class Look:
    """What a game sets for all of its cards, and a type may set for its own."""

    cut: Cut
    layout: Scalar
    color: str
    scene: Scalar | None
    back: Art | None
    picture_bleed: float | None = None  # in points. None if it is to be guessed from each picture's shape
    art_style: Scalar | None = None

    @cached_property
    def size(self) -> tuple[float, float]:
        return self.cut.size

    @property
    def on_a_rectangle(self) -> "Look":
        """The look for glossary cards: the same, but a poker card if the game's pieces are not rectangles."""
        return replace(self, cut=Cut(read_size("poker", "card_size"))) if self.cut.shape else self


@dataclass(frozen=True)
class Derived:
    key: str
    expression: Scalar | None  # None when it is itself wrong
    display: Display


@dataclass(eq=False)
class CardType:
    name: Choice
    look: Look
    fields: dict[str, Field]
    derived: dict[str, Derived]
    checks: list[Check]
    prices: "PriceList | None"

    @cached_property
    def displays(self) -> dict[str, list[tuple[str, Display]]]:
        """Its fields and derived values, by where they are shown."""
        every = [(key, each.display) for group in (self.fields, self.derived) for key, each in group.items()]
        return {where: [(key, display) for key, display in every if display.show == where] for where in SHOWS}

    @property
    def numbers(self) -> dict[str, Display]:
        """The type's costs and stats."""
        return dict(self.displays["cost"] + self.displays["stat"])

    @cached_property
    def short_labels(self) -> dict[str, ShortLabel]:
        return short_labels(self.numbers)


@dataclass(frozen=True)
class Component:
    """A board, track or counter: anything that is not a card, drawn by a template."""

    key: str
    label: str
    place: Place
    cut: Cut
    layout: Scalar
    color: str
    count: int
    values: dict[str, Scalar]
    back: Art | str | None = None  # a picture, an icon or a component's key

    @property
    def size(self) -> tuple[float, float]:
        return self.cut.size


@dataclass(frozen=True)
class OpeningHand:
    size: Scalar
    drawn_from: Scalar | None  # a condition on `card`


@dataclass(frozen=True)
class BookPlan:
    """One of a game's books. The rulebook has no key, and its theme gives its title."""

    key: str
    title: str
    theme: Scalar
    chapters: list[Scalar]  # their files, if the model lists them
    place: Place


@dataclass
class Model:
    title: str
    subtitle: str
    credits: Scalar | None
    place: Place
    look: Look
    books: list[BookPlan]
    fonts: Fonts
    importing: Importing
    logo: Art | None
    cover: Art | None
    constants: Record
    keywords: dict[str, Keyword]
    types: dict[str, CardType]
    formulas: dict[str, Formula]
    deck_fields: dict[str, Field]
    deck_rules: list[Check]
    opening_hand: OpeningHand | None
    components: dict[str, Component]
    glossary_cards: bool
    own_numbers: bool
    plain_markdown: bool
    revision_mark: bool
    join_icons: bool
    phrases: "list[ListedPhrase]"
    table: "TableRules | None"
    online: Online
    source: Entries  # as typed, over that of the game that it extends
    # What every expression sees. Formulas share it, so `cards` and `decks` reach them once read.
    scope: dict[str, Any] = field(default_factory=dict)

    @cached_property
    def named_formulas(self) -> Record:
        return Record("formulas", self.formulas)

    @property
    def cited_rules(self) -> list[Scalar]:
        """The id of each rulebook rule that a check, a field or a price list enforces."""
        ids = [check.rule for check in self.deck_rules] + [each.rule for each in self.deck_fields.values()]
        for card_type in self.types.values():
            ids += [check.rule for check in card_type.checks] + [each.rule for each in card_type.fields.values()]
            ids.append(card_type.prices.rule if card_type.prices else None)
        return list(filter(None, ids))
