"""Cards as expressions and engines see them, and what is kept beside each for printing."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from typing import Any

from publish.expressions.values import Record
from publish.language.words import default_id
from publish.markup.names import Target, ambiguous_name, fold
from publish.markup.spans import Wording
from publish.model.rules import CardType
from publish.sources.art import Art
from publish.sources.nodes import Node, Scalar, is_blank
from publish.sources.problems import Fault, FollowOn, Place, Problems, suggestion

BUILT_IN = (
    *("id", "name", "type", "title", "text", "flavor", "keywords", "art", "focus", "scene", "back", "color"),
    *("illustrator", "serial", "rarity", "count", "notes", "status"),
)

# Built in too, unless the game has a field or derived value of that name.
YIELDING_KEYS = ("means", "unread", "zoom")


class Card(Record):
    """A card's fields and derived values, as attributes. Every copy in a deck is this one object."""

    __slots__ = ("_derive",)

    def __init__(self, values: Mapping[str, Any], derive: Callable[[str], bool] = lambda name: False) -> None:
        super().__init__(str(values["name"]), values)
        self._derive = derive

    def __getattr__(self, name: str) -> Any:
        # Worked out on first use, so that derived values may use each other and other cards in any order.
        if not name.startswith("_") and self._derive(name):
            return vars(self)[name]
        return super().__getattr__(name)

    def __str__(self) -> str:
        return self._what


def mark_unreadable(record: Record, name: str) -> None:
    vars(record).pop(name, None)
    record._broken.add(name)


def picture_key(name: str) -> str:
    """What a picture's file and a card's name or number have in common, if the one is named after the other."""
    key = default_id(name)
    return key.lstrip("0") or "0" if key.isdecimal() else key


@dataclass(eq=False)
class CardEntry:
    """One card in its file: the card itself, where each value was typed, and its text ready to set."""

    card: Card
    type: CardType
    place: Place
    nodes: dict[str, Node]
    count: int = 1
    draft: bool = False
    color: str = ""
    art: Art | None = None
    scene: Scalar | None = None
    back: "Art | CardEntry | None" = None
    is_a_back: bool = False
    keyword_places: dict[str, Place] = field(default_factory=dict)
    paragraphs: list[Wording] = field(default_factory=list)
    written: dict[str, Wording] = field(default_factory=dict)  # each field that takes markup, by key
    flavor: Wording = field(default_factory=Wording)
    back_text: list[Wording] = field(default_factory=list)
    translations: dict[str, dict[str, Scalar]] = field(default_factory=dict)  # by language, and then by field

    @property
    def name(self) -> str:
        return str(self.card)

    def back_in(self, deck_back: Art | None) -> "Art | CardEntry | None":
        """The card's back in a deck. The deck's gives way to the card's own, but not to its type's or the game's."""
        return deck_back if deck_back and not vars(self.card).get("back") else self.back

    @property
    def has_name(self) -> bool:
        """Whether a name was typed. If not, `name` is a stand-in for messages and lists, and does not print."""
        return not is_blank(self.nodes.get("name"))

    @property
    def target(self) -> Target:
        return Target("card", self.name, str(self.place))

    def place_of(self, key: str) -> Place:
        return self.nodes[key].place if key in self.nodes else self.keyword_places.get(key, self.place)

    def problems_in(self, problems: Problems) -> AbstractContextManager[None]:
        return problems.about(f'card "{self.name}"', card=str(self.place), lenient=self.draft)


class Cards(Record):
    """`cards`: a loop gives every card; `cards.<id>` and `cards["Name"]` find one."""

    __slots__ = ("_all", "_by_id", "_by_name", "_cut", "_doubt", "_incomplete")

    def __init__(
        self,
        cards: list[Card],
        typed_ids: Mapping[str, Card],
        cut: set[str],
        *,
        incomplete: bool = False,
        doubt: Callable[[], None] | None = None,
    ) -> None:
        """`doubt` is called whenever the whole list is read."""
        super().__init__("cards", {})
        self._all = cards
        self._cut = cut
        self._incomplete = incomplete
        self._doubt = doubt
        self._by_id: dict[str, list[Card]] = {}
        self._by_name: dict[str, list[Card]] = {}
        for card in cards:
            self._by_id.setdefault(card.id, []).append(card)
            self._by_name.setdefault(fold(card.name), []).append(card)
        self._by_id |= {typed: [card] for typed, card in typed_ids.items()}

    def __getitem__(self, name: str) -> Card:
        name = str(name)
        named = self._by_name.get(fold(name), [])
        found = named if len(named) == 1 else self._by_id.get(name) or named
        if len(found) > 1:
            raise ambiguous_name(name, len(found))
        if not found and default_id(name) in self._cut:
            raise Fault("unknown-card", f'the card "{name}" has "status: cut"')
        if not found:
            spellings = self._by_id if name.islower() and " " not in name else [card.name for card in self._all]
            fault = FollowOn if self._incomplete else Fault
            raise fault("unknown-card", f'there is no card "{name}"{suggestion(name, spellings)}')
        return found[0]

    def __getattr__(self, name: str) -> Card:
        if name.startswith("_"):
            raise AttributeError(name)
        by_id = self._by_id.get(name, [])
        return by_id[0] if len(by_id) == 1 else self[name]

    def __iter__(self) -> Iterator[Card]:
        if self._doubt:
            self._doubt()
        return iter(self._all)

    def __len__(self) -> int:
        if self._doubt:
            self._doubt()
        return len(self._all)
