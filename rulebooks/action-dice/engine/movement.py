"""Moves, group moves and promotion. A move is ordered first, and then made one unit at a time."""

from publish.engine import action, phrase

from .combat import Combat
from .forces import Unit
from .ground import Square


class Movement(Combat):
    @action
    def order_move(self, unit: Unit) -> list[Unit]:
        """Gives the units that may move: this one and, if it is a leader, its friends within a bound."""
        self._require_order(unit, "move")
        group = [unit, *self.followers(unit)] if unit.is_leader else [unit]
        movers = [each for each in group if self._may_move(each)]
        self.require(movers, "slow-units", "a slow unit cannot move again this turn")
        self.require(any(map(self.destinations, movers)), "move", "there is nowhere to go")
        self.accept()
        self._spend(unit, "move")
        self.movers, self.group_move = movers, unit.is_leader
        if unit.is_leader:
            self.cite("group-move", f"{unit} orders a group move. Free to go: {', '.join(map(str, movers))}")
        if len(movers) < len(group):
            self.cite("slow-units")
        return list(movers)

    @action
    def move(self, unit: Unit, square: Square) -> None:
        self.require(self.exposed is None, "snap-shot", "a unit on overwatch must first fire or hold")
        if unit not in self.movers:
            self.require(self._may_move(unit), "slow-units", "a slow unit cannot move again this turn")
            self.refuse("group-move" if self.movers and self.group_move else "move", "it has no order to move")
        self._require_free(square)
        self.require(square in self._reach(unit), "bound", "that is more than a bound's walk")
        self.accept()
        self.cite("move", f"{unit} moves from {unit.square} to {square}")
        self.stand(unit, square)
        self._commit(unit)
        unit.moves += 1
        self.movers.remove(unit)
        self._expose(unit)

    @action
    def halt(self) -> None:
        """End a group move, leaving the rest of the group where it stands."""
        self.require(self.exposed is None, "snap-shot", "a unit on overwatch must first fire or hold")
        self.require(self.movers and self.group_move, "standing-still", "only a group move may leave units standing")
        self.accept()
        self.cite("standing-still", f"Standing still: {', '.join(map(str, self.movers))}")
        self.movers = []

    @action
    def promote(self, unit: Unit) -> None:
        self._require_order(unit, "promote")
        self.require(not unit.is_leader, "promote", "it is already a leader")
        self.require(self.forces[unit.owner].lacks_a_leader, "promote", "the force has all the leaders it began with")
        self.accept()
        self._spend(unit, "promote")
        unit.promoted = True
        self.cite("promote", f"{unit} is promoted to leader")

    @phrase("Makes only <most> move a turn, group moves included", kind="move limit")
    def plods(self, most: int) -> int:
        return most

    @phrase("Moves over <one: rocks | enemies> [and <other: rocks | enemies>]", kind="crosses")
    def crosses(self, one: str, other: str = "") -> set[str]:
        return {one, other}

    def destinations(self, unit: Unit) -> list[Square]:
        return [each for each in self._reach(unit) if each not in self.standing and each not in self.ground.rocks]

    def followers(self, leader: Unit) -> list[Unit]:
        return self._near(leader, self.forces[leader.owner].fielded)

    def _reach(self, unit: Unit) -> tuple[Square, ...]:
        crossed = set().union(*self.ask("crosses", unit))
        barred = frozenset() if "rocks" in crossed else self.ground.rocks
        if "enemies" not in crossed:
            barred = barred.union([enemy.square for enemy in self.enemies(unit.owner)])
        return self.ground.reach(unit.square, self.rules.bound, barred)

    def _may_move(self, unit: Unit) -> bool:
        return all(unit.moves < most for most in self.ask("move limit", unit))
