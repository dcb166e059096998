"""Windows: the moments at which Events may be played and abilities used."""

from typing import Any

from publish.engine import Seat

from .losses import Losses
from .state import Step, TableCard

WINDOWS = (Step.ABILITIES, Step.BEFORE, Step.DURING)
# Each ability that a player chooses to use, and its moment, in the words of an Event's `timing`.
ABILITY_TIMING = {"rally": "before", "blast": "before", "ward": "during", "bombard": "own", "harry": "rival"}


def ability_of(piece: TableCard) -> Any:
    """The one ability on this card that is not passive, or None."""
    for ability in piece.card.keywords:
        if ability.key in ABILITY_TIMING:
            return ability
    return None


def price_of(ability: Any) -> dict[str, int]:
    return {ability.params.resource: ability.params.price}


class Windows(Losses):
    def _timing(self, seat: Seat) -> str:
        """What this moment is to this player."""
        if self.step is Step.ABILITIES:
            return "own" if seat == self.active else "rival"
        return self.step.value

    def _has_its_moment(self, piece: TableCard) -> bool:
        ability = ability_of(piece)
        if ability is None or ABILITY_TIMING[ability.key] != self._timing(piece.owner):
            return False
        if self.battle is None:
            return True
        if self.step is Step.BEFORE:
            return piece is self.battle.acting
        return piece in self.battle.order and self.battle.target in self.battle.side(piece.owner)

    def _within_reach(self, seat: Seat) -> list[TableCard]:
        return self.battle.side(seat) if self.battle else self.armies[seat].combatants

    def _ready(self, seat: Seat) -> list[TableCard]:
        unused = (piece for piece in self._within_reach(seat) if not piece.ability_used and self._has_its_moment(piece))
        return [piece for piece in unused if self._can_pay(seat, price_of(ability_of(piece)))]

    def _window_is_open(self) -> bool:
        """Passes for anyone who plainly cannot act. Any card in hand counts, so that no pass betrays a hand."""
        while self.waiting and not (self.armies[self.waiting[0]].hand or self._ready(self.waiting[0])):
            del self.waiting[0]
        return bool(self.waiting)

    def _require_window(self, seat: Seat) -> None:
        if self.step not in WINDOWS or self.waiting[0] != seat:
            self.refuse("windows" if self.battle else "abilities-phase", f"this is not {seat}'s moment to act")
