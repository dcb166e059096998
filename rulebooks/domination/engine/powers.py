"""Playing Events and using abilities. The two share their effects."""

from collections.abc import Sequence
from typing import Any

from publish.engine import Seat, action

from .battles import Battles
from .state import Step, TableCard, in_words
from .windows import ability_of, price_of

EVENT_EFFECTS = ("surge", "hex", "smite", "mend", "parry", "scout", "windfall", "shatter", "pillage", "undermine")


def effect_of(event: TableCard) -> Any:
    return next(iter(event.card.keywords))


class Powers(Battles):
    @action
    def play(self, event: TableCard, target: TableCard | None = None) -> None:
        seat = event.owner
        self._require_in_hand(event, "events")
        self.require(event.card.type == "event", "events", "that is not an Event")
        self._require_window(seat)
        self.require(event.card.timing == self._timing(seat), "events", "that Event names another moment")
        effect = effect_of(event)
        self.require(target in self._targets(seat, effect.key), "reach", "that is not a target for this Event")
        self.accept()
        self.armies[seat].hand.remove(event)
        self.armies[seat].discard.append(event)
        self.played(event)
        self.cite("events", f"{seat} plays {event}")
        self._resolve(seat, effect, target)

    @action
    def use(self, piece: TableCard, target: TableCard | None = None) -> None:
        seat, ability = piece.owner, ability_of(piece)
        combatants = self.armies[seat].combatants
        if piece not in combatants:
            self.require(all(each.leader is not piece for each in combatants), "leader-limits", "it is a leader")
            self.refuse("abilities", "only a combatant in play uses abilities")
        self._require_window(seat)
        self.require(self._has_its_moment(piece), "abilities", "it has no ability for this moment")
        self.require(not piece.ability_used, "abilities", "it has already used its ability")
        self.require(target in self._targets(seat, ability.key), "reach", "that is not a target for this ability")
        price = price_of(ability)
        self._require_stock(seat, price)
        self.accept()
        self._pay(seat, price)
        piece.ability_used = True
        self.cite("abilities", f"{piece.named} uses {ability.name}, for {in_words(price)}")
        self._resolve(seat, ability, target)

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
            self._ask(Step.COMBAT, self.active)

    def _targets(self, seat: Seat, effect: str) -> Sequence[TableCard | None]:
        """What an effect may be aimed at. `None` stands for an effect that needs no aiming."""
        friends, enemies = self._within_reach(seat), self._within_reach(self.rival(seat))
        match effect:
            case "surge":
                return friends
            case "mend":
                return [piece for piece in friends if piece.damage]
            case "rally":
                return [piece for piece in friends if piece.damage and piece.card.type == "unit"]
            case "parry" | "ward":
                return [None] if self.battle and self.battle.target in friends else []
            case "hex" | "smite" | "blast" | "harry":
                return enemies
            case "shatter":
                return [item for piece in enemies for item in piece.equipment]
            case "pillage":
                return self.armies[self.rival(seat)].resources
            case _:
                return [None]

    def _resolve(self, seat: Seat, effect: Any, target: TableCard | None) -> None:
        if self.battle:
            self.battle.round_changed_something = True
        if target is None:
            self._affect_the_table(seat, effect.key, effect.params)
        else:
            self._affect_a_card(target, effect.key, effect.params)
        if self.outcome is None:
            self._carry_on()

    def _affect_the_table(self, seat: Seat, effect: str, terms: Any) -> None:
        match effect:
            case "parry" | "ward":
                self._battle("prevention").prevented += terms.amount
                self.cite("prevention", f"The attack will deal {terms.amount} less damage")
            case "scout":
                self.cite("events", f"{seat} draws {len(self._draw(seat, terms.amount))} more")
            case "windfall":
                self.armies[seat].stock[terms.resource] += terms.amount
                self.cite("events", f"{seat} gains {in_words({terms.resource: terms.amount})}")
            case "undermine" | "bombard":
                self._damage_base(seat, terms.amount, "bombardment")

    def _affect_a_card(self, target: TableCard, effect: str, terms: Any) -> None:
        army = self.armies[target.owner]
        match effect:
            case "surge" | "hex":
                change = terms.amount if effect == "surge" else -terms.amount
                changes = self._battle("lasting").changes.setdefault(target, {})
                changes[terms.stat] = changes.get(terms.stat, 0) + change
                self.cite("lasting", f"{target.named} has {change:+} {terms.stat.label} for this battle")
            case "mend" | "rally":
                self._heal(target, terms.amount, "healing")
            case "smite" | "blast" | "harry":
                self.cite("direct-damage", f"{target.named} takes {terms.amount} damage")
                self._wound(target, terms.amount)
            case "shatter":
                host = next(piece for piece in army.combatants if target in piece.equipment)
                host.equipment = [item for item in host.equipment if item is not target]
                army.discard.append(target)
                self.cite("stripping", f"{host.named} loses {target}")
                self._check_defeat(host)
            case "pillage":
                army.resources.remove(target)
                army.discard.append(target)
                self.cite("stripping", f"{target.owner} loses {target}")
