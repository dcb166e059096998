"""The table: who holds what, how the Bases stand, and whose choice it is."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from publish.engine import Card, Seat, Table, phrase

from .state import Army, Battle, Step, TableCard, in_words


class Tabletop(Table):
    def set_table(self) -> None:
        self.armies = [Army() for _ in self.seats]
        self.starting_points: int = self.rules.base_points
        self.agreed_first: Seat | None = None
        self.turn = 1
        self.step = Step.DEPLOY
        # Who has yet to choose in this step, in order.
        self.waiting = [self.active]
        self.battle: Battle | None = None
        self.has_fought = False

    def to_act(self) -> Sequence[Seat]:
        return self.waiting[:1]

    def zones(self) -> Mapping[str, Sequence[TableCard]]:
        zones: dict[str, Sequence[TableCard]] = {}
        for seat, army in zip(self.seats, self.armies, strict=True):
            name = seat.name
            zones[f"{name}'s deck"] = army.deck
            zones[f"{name}'s hand"] = army.hand
            zones[f"{name}'s discard pile"] = army.discard
            zones[f"{name}'s combatants"] = army.combatants
            zones[f"{name}'s attached cards"] = [each for host in army.combatants for each in host.attached]
            zones[f"{name}'s Resources"] = army.resources
            zones[f"{name}'s Locations"] = army.locations
            zones[f"{name}'s Base"] = [army.base] if army.base else []
        return zones

    def turns_taken(self) -> int:
        return self.turn

    def conceal(self, seat: Seat) -> None:
        for piece in self.army(self.rival(seat)).hand + [piece for army in self.armies for piece in army.deck]:
            piece.hide()

    def army(self, seat: Seat) -> Army:
        return self.armies[seat]

    def rival(self, seat: Seat) -> Seat:
        return self.seats[1 - seat]

    def holds_every_location(self, seat: Seat) -> bool:
        return bool(len(self.armies[seat].locations) == self.formulas.all_locations())

    def _wait_for(self, step: Step, *seats: Seat) -> None:
        self.step, self.waiting = step, list(seats)

    def _battle(self, rule: str) -> Battle:
        if self.battle is None:
            self.refuse(rule, "no battle is being fought")
        return self.battle

    def _within_reach(self, seat: Seat) -> list[TableCard]:
        return self.battle.side(seat) if self.battle else self.armies[seat].combatants

    def _is_under_attack(self, seat: Seat) -> bool:
        return self.battle is not None and self.battle.target in self.battle.side(seat)

    def _passives(self, method: Callable[..., Any], piece: TableCard, /, **facts: Any) -> list[Any]:
        """One phrase's answers on a combatant and its Equipment. A leader's abilities do not count."""
        return self.ask(method, [piece, *piece.equipment], **facts)

    def _require_step(self, seat: Seat, step: Step, rule: str, reason: str) -> None:
        self.require(self.step is step and self.waiting[0] == seat, rule, reason)

    def _require_in_hand(self, piece: TableCard, rule: str) -> None:
        if piece not in self.armies[piece.owner].hand:
            self.refuse(rule, f"{piece} is not in {piece.owner}'s hand")

    def _can_pay(self, seat: Seat, price: dict[str, int]) -> bool:
        stock = self.armies[seat].stock
        for resource, amount in price.items():  # noqa: SIM110 (asked of every card in hand, and `all` is slower)
            if stock[resource] < amount:
                return False
        return True

    def _require_stock(self, seat: Seat, price: dict[str, int]) -> None:
        if not self._can_pay(seat, price):
            self.refuse("paying", f"{seat} cannot pay {in_words(price)}")

    def _pay(self, seat: Seat, price: dict[str, int]) -> None:
        for resource, amount in price.items():
            self.armies[seat].stock[resource] -= amount
            self.cite("paying")

    def _draw(self, seat: Seat, cards: int) -> list[TableCard]:
        army = self.armies[seat]
        drawn, army.deck = army.deck[:cards], army.deck[cards:]
        army.hand += drawn
        return drawn

    def _require_fit(self, card: Card, seat: Seat, host: TableCard) -> None:
        """May this Hero lead the host, or this Equipment be attached to it?"""
        ours = self.armies[seat].combatants
        if card.type == "hero":
            self.require(host in ours and host.card.type == "unit", "leaders", "a leader needs a Unit of its own side")
            self.require(host.leader is None, "leaders", "that Unit already has a leader")
            return
        self.require(card.type == "equipment", "equipment", "only Equipment and leaders are attached")
        if host not in ours:
            self.require(all(each.leader is not host for each in ours), "leader-limits", "a leader carries nothing")
            self.refuse("equipment", "Equipment needs a combatant of its own side")
        for bearer in self.ask("bearer", card):
            if bearer != host.card.type:
                self.refuse("equipment", f"{card} is only for a {bearer.title()}")

    @phrase("Only a <bearer: hero | unit> may carry this", kind="bearer", on="equipment")
    def _only_for(self, bearer: str) -> str:
        return bearer

    def _attach(self, piece: TableCard, host: TableCard) -> None:
        if piece.card.type == "hero":
            host.leader = piece
        else:
            host.equipment = [*host.equipment, piece]

    def _damage_base(self, besieger: Seat, amount: int, rule: str) -> None:
        army = self.armies[self.rival(besieger)]
        army.base_points = max(0, army.base_points - amount)
        self.cite(rule, f"{self.rival(besieger)}'s Base loses {amount}, and is down to {army.base_points}")
        if army.base_points:
            return
        if self.holds_every_location(besieger):
            self.end(besieger, "domination", f"{besieger} holds every Location, has razed {army.base}, and wins")
        else:
            army.base_points = self.formulas.rebuilt(self.starting_points)
            self.cite("rebuilding", f"{besieger} lacks a Location, so the Base returns to {army.base_points} points")
