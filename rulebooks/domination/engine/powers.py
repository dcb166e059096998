"""Playing Events and using abilities, in a battle or in the Abilities phase."""

from typing import Any

from publish.engine import Part, Seat, action, phrase

from .battles import Battles
from .state import Effect, Step, TableCard, in_words


class Powers(Battles):
    @action
    def finish_deploying(self, seat: Seat) -> None:
        self._require_step(seat, Step.DEPLOY, "phases", "this is not your Deploy phase")
        self.accept()
        self._wait_for(Step.ABILITIES, seat, self.rival(seat))
        self._carry_on()

    @action
    def play(self, event: TableCard, target: TableCard | None = None) -> None:
        seat = event.owner
        self._require_in_hand(event, "events")
        self._require_window(seat)
        self.require(event.card.timing == self._timing(seat), "events", "that is not an Event for this moment")
        effect = self._effect_of(event)
        self.require(target in effect.targets, "reach", "that is not a target for this Event")
        self.accept()
        self.armies[seat].hand.remove(event)
        self.armies[seat].discard.append(event)
        self.played(event)
        self.cite("events", f"{seat} plays {event}")
        self._resolve(effect, target)

    @action
    def use(self, piece: TableCard, target: TableCard | None = None) -> None:
        seat, power = piece.owner, self.power_of(piece)
        combatants = self.armies[seat].combatants
        if piece not in combatants:
            self.require(all(each.leader is not piece for each in combatants), "leader-limits", "it is a leader")
            self.refuse("abilities", "only a combatant in play uses abilities")
        self._require_window(seat)
        if power is None or not power.is_time():
            self.refuse("abilities", "it has no ability for this moment")
        self.require(not piece.ability_used, "abilities", "it has already used its ability")
        effect = power.effect()
        self.require(target in effect.targets, "reach", "that is not a target for this ability")
        self._require_stock(seat, power.price)
        self.accept()
        self._pay(seat, power.price)
        piece.ability_used = True
        self.cite("abilities", f"{piece.named} uses {power.name}, for {in_words(power.price)}")
        if self.step is Step.DURING:
            self.cite("abilities-during")
        self._resolve(effect, target)

    @action
    def decline(self, seat: Seat) -> None:
        """Do no more in this window."""
        self._require_window(seat)
        self.accept()
        del self.waiting[0]
        self._carry_on()

    def _carry_on(self) -> None:
        if self.battle:
            self.cite("windows")
            self._fight_on(self.battle)
            return
        self.cite("abilities-phase")
        if not self._window_is_open():
            # An ability of this phase is never one of a battle, so it may be readied for next time now.
            for army in self.armies:
                for piece in army.combatants:
                    piece.ability_used = False
            self._wait_for(Step.COMBAT, self.active)

    @phrase("<effect: deed>", kind="Event effect", on="event", once=True)
    def _happens(self, effect: Part) -> Any:
        return effect()

    def _effect_of(self, event: TableCard) -> Effect:
        """An Event that is marked `unread` does nothing."""
        return next(iter(self.ask(self._happens, event)), Effect([None], lambda _: None))

    def _resolve(self, effect: Effect, target: TableCard | None) -> None:
        if self.battle:
            self.battle.round_changed_something = True
        effect.carry_out(target)
        if self.outcome is None:
            self._carry_on()
