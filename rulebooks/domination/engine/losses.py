"""Damage, healing and defeat, for combatants and for Bases."""

from publish.engine import Seat

from .state import TableCard, listed
from .stats import Stats


class Losses(Stats):
    def defeated(self, piece: TableCard) -> bool:
        return piece in self.armies[piece.owner].discard

    def _wound(self, piece: TableCard, amount: int) -> None:
        piece.damage += amount
        if amount and self.battle:
            self.battle.round_changed_something = True
        self._check_defeat(piece)

    def _heal(self, piece: TableCard, amount: int, rule: str) -> None:
        healed = min(amount, piece.damage)
        piece.damage -= healed
        self.cite(rule, f"{piece.named} heals {healed} damage")

    def _check_defeat(self, piece: TableCard) -> None:
        if piece.damage < self.health(piece):
            return
        army, attached = self.armies[piece.owner], piece.attached
        self.cite(
            "defeat", f"{piece.named} is defeated" + (f", and takes {listed(attached)} along" if attached else "")
        )
        if piece.leader:
            self.cite("leader-limits")
        army.combatants.remove(piece)
        army.discard += [piece, *attached]
        piece.leader, piece.equipment = None, []
        if self.battle and piece in self.battle.order:
            self.battle.order.remove(piece)
            self.battle.side(piece.owner).remove(piece)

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
