"""The action dice, and the start and end of a turn."""

from collections.abc import Iterator

from publish.engine import Move, Part, Seat, action, phrase

from .field import Field
from .forces import Unit


def faces(roll: list[int]) -> str:
    return " ".join(map(str, roll))


class Turns(Field):
    @action
    def roll_action_dice(self) -> list[int]:
        self._require_between_actions()
        self.require(not self.points, "no-banking", "spend the action point before rolling again")
        self.accept()
        roll = self.roll(self.dice, self.rules.die_sides)
        self.dice = sum(face >= self.rules.success_on for face in roll)
        if not self.dice:
            self.cite("turn-ends", f"{self.active} rolls {faces(roll)}: no success")
            self._end_turn()
            return roll
        self.points = self.rules.points_per_roll
        self.cite("action-roll", f"{self.active} rolls {faces(roll)}: an action point, with {self.dice} still to roll")
        if self.dice < len(roll):
            self.cite("set-aside")
        if not any(map(self.allows, self._orders())):
            self.cite("stopping", f"{self.active} has no legal action")
            self._end_turn()
        return roll

    @action
    def stop(self) -> None:
        self._require_between_actions()
        self.accept()
        self.cite("stopping", f"{self.active} stops")
        self._end_turn()

    @phrase("<deed: deed> as your turn <edge: starts | ends>", kind="upkeep")
    def each_turn(self, deed: Part, edge: str, now: str) -> Part | None:
        return deed if edge == now else None

    @phrase("Removes <amount> damage from itself", kind="deed")
    def mend(self, this: Unit, amount: int) -> int:
        if mended := min(this.damage, amount):
            this.damage -= mended
            self.cite("repairs", f"{this} repairs {mended} damage")
        return mended

    def _upkeep(self, unit: Unit, now: str) -> None:
        for deed in self.ask("upkeep", unit, now=now):
            deed()

    def _orders(self) -> Iterator[Move]:
        """Whatever an action point might be spent on."""
        for unit in self.forces[self.active].fielded:
            yield from (Move(name, unit) for name in ("order_move", "overwatch", "promote"))
            for enemy in self.enemies(self.active):
                distance = self.distance(unit, enemy)
                if distance <= unit.card.range:
                    yield Move("shoot", unit, enemy)
                if distance <= self.rules.assault_reach:
                    yield Move("assault", unit, enemy)

    def _require_between_actions(self) -> None:
        self.require(self.deploying is None, "deployment", "the forces are still deploying")
        self.require(self.exposed is None, "snap-shot", "a unit on overwatch must first fire or hold")
        self.require(not self.movers, "move", "the move is not finished")

    def _require_order(self, unit: Unit, name: str) -> None:
        self._require_between_actions()
        self.require(unit.owner == self.active and unit.square, "spending", "order one of your units on the table")
        self.require(self.points >= self.rules.action_cost[name], "spending", "there is no action point to spend")

    def _spend(self, unit: Unit, name: str) -> None:
        self._commit(unit)
        self.points -= self.rules.action_cost[name]
        self.spent += self.rules.action_cost[name]
        self.cite("spending")

    def _commit(self, unit: Unit) -> None:
        """Every unit deploys, so its card counts as played only when it first acts."""
        if not unit.has_acted:
            unit.has_acted = True
            self.played(unit)

    def _begin_turn(self, seat: Seat) -> None:
        force = self.forces[seat]
        self.active, self.dice, self.spent = seat, self.rules.action_dice[force.quality], 0
        self.cite("quality", f"Round {self.round}: {seat} takes up {self.dice} action dice")
        if held := sum(owner == seat for owner in self.flags.values()):
            force.score += held * self.rules.score_per_beacon
            self.cite("scoring", f"{seat} scores {held * self.rules.score_per_beacon}, and has {force.score}")
        if force.score >= self.rules.score_to_win:
            self.end(seat, "signal-victory", f"{seat}'s signal gets through: {seat} wins")
            return
        for unit in force.fielded:
            if unit.watching:
                unit.watching = False
                self.cite("standing-down", f"{unit} stands down from overwatch")
            self._upkeep(unit, "starts")

    def _end_turn(self) -> None:
        self.points = 0
        for each in self.forces[self.active].fielded:
            each.moves = each.shots = 0
            self._upkeep(each, "ends")
        for beacon in self.rules.beacons:
            unit = self.standing.get(beacon)
            if unit and unit.owner == self.active and self.flags.get(beacon) != self.active:
                self.flags[beacon] = self.active
                self.cite("flags", f"{unit} raises {self.active}'s flag at {beacon}")
        following = self.rival(self.active)
        if following == self.first:
            if self.round == self.rules.round_limit:
                self.end(None, "round-limit", "The storm closes in: the game is a draw")
                return
            self.round += 1
        self._begin_turn(following)
