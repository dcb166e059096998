"""Moves, group moves and promotion. A move is ordered first, and then made one unit at a time."""

from publish.engine import action

from .combat import Combat
from .forces import Unit
from .ground import Square


class Movement(Combat):
    @action
    def order_move(self, unit: Unit) -> list[Unit]:
        """Gives the units that may move: this one and, if it is a leader, its friends within a bound."""
        self._require_order(unit, "move")
        group = [unit, *self._followers(unit)] if unit.is_leader else [unit]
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
        self.require(self._may_move(unit), "slow-units", "a slow unit cannot move again this turn")
        rule = "group-move" if self.movers and self.group_move else "move"
        self.require(unit in self.movers, rule, "it has no order to move")
        self._require_free(square)
        self.require(square in self._reach(unit), "bound", "that is more than a bound's walk")
        self.accept()
        self.cite("move", f"{unit} moves from {unit.square} to {square}")
        self._stand(unit, square)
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
        force = self.forces[unit.owner]
        self.require(not unit.is_leader, "promote", "it is already a leader")
        self.require(force.leaders < force.starting_leaders, "promote", "the force has all the leaders it began with")
        self.accept()
        self._spend(unit, "promote")
        unit.promoted = True
        self.cite("promote", f"{unit} is promoted to leader")

    def destinations(self, unit: Unit) -> list[Square]:
        return [
            square for square in self._reach(unit) if square not in self.standing and square not in self.ground.rocks
        ]

    def _reach(self, unit: Unit) -> tuple[Square, ...]:
        if unit.card.keywords.jump:
            return self.ground.reach(unit.square, self.rules.bound, frozenset())
        enemies = self.forces[self.rival(unit.owner)].fielded
        return self.ground.reach(
            unit.square, self.rules.bound, self.ground.rocks.union([each.square for each in enemies])
        )

    def _followers(self, leader: Unit) -> list[Unit]:
        friends = self.forces[leader.owner].fielded
        return [unit for unit in friends if unit is not leader and self.distance(leader, unit) <= self.rules.bound]

    def _may_move(self, unit: Unit) -> bool:
        return not unit.card.keywords.slow or bool(unit.moves < self.rules.slow_moves_per_turn)
