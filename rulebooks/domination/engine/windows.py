"""Windows: the moments at which Events may be played and abilities used."""

from typing import Any, NamedTuple

from publish.engine import Part, Seat, phrase

from .state import COMBATANTS, Step, TableCard
from .tabletop import Tabletop

WINDOWS = (Step.ABILITIES, Step.BEFORE, Step.DURING)
PAID = "paid ability"


class Power(NamedTuple):
    """An ability that is paid for. Calling `effect` gives its `Effect` as things stand."""

    piece: TableCard
    name: str
    is_time: Part
    price: dict[str, int]
    effect: Part


class Windows(Tabletop):
    @phrase("Once <when: occasion>, pay <price> <resource: resource> to <effect: deed>", PAID, on=COMBATANTS, once=True)
    def _paid(self, this: TableCard, ability: Any, when: Part, price: int, resource: str, effect: Part) -> Power:
        return Power(this, ability.name if ability else "its ability", when, {resource: price}, effect)

    @phrase("a battle, before it attacks", kind="occasion")
    def _before_its_attack(self, this: TableCard) -> bool:
        return self.step is Step.BEFORE and self.battle is not None and self.battle.acting is this

    @phrase("a battle, during an enemy's attack", kind="occasion")
    def _during_an_attack(self, you: Seat, this: TableCard) -> bool:
        return self._is_under_attack(you) and this in self._within_reach(you)

    @phrase("in <whose: your | your opponent's> Abilities phase", kind="occasion")
    def _in_abilities_phase(self, you: Seat, whose: str) -> bool:
        return self._timing(you) == ("own" if whose == "your" else "rival")

    def power_of(self, piece: TableCard) -> Power | None:
        return next(iter(self.ask(PAID, piece)), None)

    def _timing(self, seat: Seat) -> str:
        """What this moment is to this player, in the words of an Event's `timing`."""
        if self.step is Step.ABILITIES:
            return "own" if seat == self.active else "rival"
        return self.step.value

    def _ready(self, seat: Seat) -> list[Power]:
        unused = [piece for piece in self._within_reach(seat) if not piece.ability_used]
        return [power for power in self.ask(PAID, unused) if self._can_pay(seat, power.price) and power.is_time()]

    def _window_is_open(self) -> bool:
        """Passes for anyone who plainly cannot act. Any card in hand counts, so that no pass betrays a hand."""
        while self.waiting and not (self.armies[self.waiting[0]].hand or self._ready(self.waiting[0])):
            del self.waiting[0]
        return bool(self.waiting)

    def _require_window(self, seat: Seat) -> None:
        if self.step not in WINDOWS or self.waiting[0] != seat:
            self.refuse("windows" if self.battle else "abilities-phase", f"this is not {seat}'s moment to act")
