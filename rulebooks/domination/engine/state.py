"""The things on the table, with no rules in them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import lru_cache
from typing import Any, NamedTuple

from publish.engine import Card, Piece, Seat, listed

# Each cost on a card, and the resource that pays it.
PAID_IN = {"manpower": "manpower", "magical": "mana", "material": "material"}
COMBATANTS = ("hero", "unit")
FIGHTING_CARDS = (*COMBATANTS, "equipment")
STATS = ("strength", "agility", "armor", "health")
# The words that a phrase's slot takes. No bonus that ends with a battle changes Health.
ANY_STAT = " | ".join(STATS)
BATTLE_STAT = "strength | agility | armor"


class Step(StrEnum):
    """Where a turn waits for a choice. Recovery and the Resource phase need none."""

    DEPLOY = "deploy"
    ABILITIES = "abilities"
    COMBAT = "combat"
    ATTACKERS = "attackers"
    DEFENDERS = "defenders"
    BEFORE = "before"
    AIM = "aim"
    DURING = "during"
    ROUND_END = "round end"


class TableCard(Piece):
    """Any card. One class serves every type, so that a hidden card's class gives nothing away."""

    # Shared until they are replaced, which keeps a card in a deck quick for a bot to copy.
    damage = 0
    leader: "TableCard | None" = None
    equipment: "Sequence[TableCard]" = ()
    tapped = False
    ability_used = False

    @property
    def attached(self) -> "list[TableCard]":
        return [self.leader, *self.equipment] if self.leader else [*self.equipment]

    @property
    def named(self) -> str:
        return f"{self.owner}'s {self}"


@dataclass(eq=False)
class Army:
    """One player's side of the table. The top of the deck is its first card."""

    deck: list[TableCard] = field(default_factory=list)
    hand: list[TableCard] = field(default_factory=list)
    discard: list[TableCard] = field(default_factory=list)
    combatants: list[TableCard] = field(default_factory=list)
    resources: list[TableCard] = field(default_factory=list)
    locations: list[TableCard] = field(default_factory=list)
    base: TableCard | None = None
    base_points: int = 0
    stock: dict[str, int] = field(default_factory=lambda: dict.fromkeys(PAID_IN.values(), 0))


class Bonus(NamedTuple):
    stat: str
    amount: int
    rule: str


@dataclass(eq=False)
class Battle:
    """A fight for a Location or a Base. A defeated combatant leaves every list."""

    ground: TableCard
    attacker: Seat
    defender: Seat
    attackers: list[TableCard] = field(default_factory=list)
    defenders: list[TableCard] = field(default_factory=list)
    order: list[TableCard] = field(default_factory=list)
    acted: list[TableCard] = field(default_factory=list)  # in this round
    acting: TableCard | None = None
    target: TableCard | None = None
    prevented: int = 0
    # What Events have done to each combatant's stats.
    changes: dict[TableCard, list[Bonus]] = field(default_factory=dict)
    round_changed_something: bool = False

    @property
    def for_base(self) -> bool:
        return bool(self.ground.card.type == "base")

    def side(self, seat: Seat) -> list[TableCard]:
        return self.attackers if seat == self.attacker else self.defenders


class Effect(NamedTuple):
    """What an Event or ability may be aimed at, and how it is done. The target of one that needs no aiming is None."""

    targets: Sequence[TableCard | None]
    carry_out: Callable[[Any], None]


@lru_cache
def cost_of(card: Card) -> dict[str, int]:
    return {resource: amount for cost, resource in PAID_IN.items() if (amount := getattr(card, cost))}


def in_words(amounts: dict[str, int]) -> str:
    return listed(f"{amount} {resource.title()}" for resource, amount in amounts.items() if amount) or "nothing"
