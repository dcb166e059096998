"""A whole game: the roll for first player, deployment, and who may do what next."""

from collections.abc import Iterator, Sequence

from publish.engine import Deck, Grid, Move, Seat, Zone, action

from .bot import standing_of
from .forces import Unit
from .ground import Square
from .movement import Movement
from .picture import parts_of
from .turns import faces


class Skirmish(Movement):
    player_names = ("Ann", "Bob")

    def start(self, decks: Sequence[Deck]) -> None:
        for seat, deck in zip(self.seats, decks, strict=True):
            self.set_quality(seat, str(vars(deck)["quality"]))
            for card in deck:
                self.forces[seat].waiting.append(self._recruit(seat, card))
        roll = self.roll(len(self.seats), self.rules.die_sides)
        while min(roll) == max(roll):
            roll = self.roll(len(self.seats), self.rules.die_sides)
        self.first = self.active = self.deploying = self.seats[roll.index(max(roll))]
        self.cite("first-player", f"The players roll {faces(roll)}: {self.first} goes first")
        self.forces[self.rival(self.first)].score = self.rules.head_start
        self.cite("head-start", f"{self.rival(self.first)} starts with a score of {self.rules.head_start}")

    @action
    def deploy(self, unit: Unit, square: Square) -> None:
        force = self.forces[unit.owner]
        self.require(unit.owner == self.deploying and unit in force.waiting, "deployment", "it cannot deploy now")
        self._require_free(square)
        self.require(self._in_zone(unit.owner, square), "deployment", "that is outside its deployment zone")
        self.accept()
        force.waiting.remove(unit)
        force.fielded.append(unit)
        self.stand(unit, square)
        self.cite("deployment", f"{unit.owner} deploys {unit} at {square}")
        if not force.waiting:
            self.deploying = self.rival(unit.owner) if unit.owner == self.first else None
        if self.deploying is None:
            self._begin_turn(self.first)

    def waiting(self, seat: Seat) -> list[Unit]:
        return list(self.forces[seat].waiting)

    def picture(self) -> Iterator[Zone | Grid]:
        return parts_of(self)

    def bot_score(self, seat: Seat) -> float:
        return standing_of(self, seat)

    def to_act(self) -> Sequence[Seat]:
        if self.deploying is not None:
            return [self.deploying]
        return [self.rival(self.active) if self.exposed else self.active]

    def candidates(self, seat: Seat) -> Iterator[Move]:
        if self.deploying is not None:
            # A force deploys all at once, so taking its units in order loses no choice.
            for unit in self.forces[seat].waiting[:1]:
                yield from (Move("deploy", unit, each) for each in self.ground.places if self._in_zone(seat, each))
        elif self.exposed:
            yield from (Move("snap_shot", unit) for unit in self._watchers(self.exposed))
            yield Move("hold_fire")
        elif self.movers:
            yield from (Move("move", unit, square) for unit in self.movers for square in self.destinations(unit))
            yield Move("halt")
        elif self.points:
            yield from self._orders()
            yield Move("stop")
        else:
            # Rolling risks nothing, and a player may still stop afterwards.
            yield Move("roll_action_dice")

    def _in_zone(self, seat: Seat, square: Square) -> bool:
        column = self.ground.places[square][0]
        from_edge = column if seat == self.seats[0] else len(self.rules.columns) - 1 - column
        return bool(from_edge < self.rules.deployment_depth)
