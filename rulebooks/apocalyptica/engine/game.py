"""Who is to choose, and what they might do."""

from collections.abc import Iterator, Sequence

from publish.engine import Grid, Move, Seat, Zone

from .actions import Actions
from .board import PLACES, Area
from .bot import Bot
from .picture import parts_of
from .pieces import Choice, Unit


class Apocalyptica(Actions):
    def to_act(self) -> Sequence[Seat]:
        return [self.chooser]

    def picture(self) -> Iterator[Zone | Grid]:
        return parts_of(self)

    def bot_score(self, seat: Seat) -> float:
        return Bot(self).score(seat)

    def candidates(self, seat: Seat) -> Iterator[Move]:
        match self.choice:
            case Choice.ACTION:
                yield from (Move("pass_phase", seat), Move("draw", seat))
                yield from self._plays_from_hand(seat)
                for unit in self.forces[seat]:
                    yield from self._orders_for(unit)
            case Choice.FIRST_BUILDING:
                yield from (Move("start_with", unit) for unit in self.hands[seat])
            case Choice.DISCARD:
                yield from (Move("discard", unit) for unit in self.hands[seat])
            case Choice.INTERCEPTION:
                yield Move("hold_fire", seat)
                yield from (Move("intercept", unit) for unit in self.forces[seat])
            case Choice.REROLL:
                yield Move("keep", seat)
                faces = sorted(set(self._choosers_pool().faces))
                yield from (Move("reroll", unit, face) for unit in self.forces[seat] if unit.is_hero for face in faces)
            case Choice.FOLLOW_THROUGH:
                yield Move("stand_down", seat)
                unit = self.clash.attacker
                yield from (Move("follow_through", unit, target) for target in self.forces[self.enemy(seat)])

    def _plays_from_hand(self, seat: Seat) -> Iterator[Move]:
        for unit in self.hands[seat]:
            if unit.card.ap > self.ap[seat]:
                continue
            if unit.flies:
                yield from (Move("strike", unit, target) for target in self.forces[self.enemy(seat)])
            else:
                areas = [Area(side, place) for side in self.ask("open side", unit) for place in PLACES]
                yield from (Move("deploy", unit, area) for area in dict.fromkeys([self.hq(seat), *areas]))

    def _orders_for(self, unit: Unit) -> Iterator[Move]:
        if unit.is_building or unit.area is None:
            return
        for area in self.touching(unit.area):
            yield Move("move", unit, area)
        missions = [mission.action for mission in self.ask("mission", unit)]
        for target in self.units_in(unit.area, self.enemy(unit.owner)):
            action = "attack" if unit.fights else "assassinate" if target.is_hero else "sabotage"
            if unit.fights or action in missions:
                yield Move(action, unit, target)
        if "spy" in missions:
            yield Move("spy", unit)
