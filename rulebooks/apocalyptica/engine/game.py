"""Who is to choose, and what they might do."""

from collections.abc import Iterator, Sequence

from publish.engine import Grid, Move, Seat, Zone

from .board import HQ, PLACES, Area
from .bot import Scoring
from .picture import parts_of
from .pieces import Choice, Unit


class Apocalyptica(Scoring):
    handles = (
        *("assassin", "elusive", "organiser", "saboteur", "spy", "stockpiler"),
        *("anti_aircraft", "anti_missile", "armour_piercing", "armoured", "disable", "disarm"),
        *("follow_through", "power_attack", "rapid_deployment", "rapid_reaction", "tankbuster"),
    )

    def to_act(self) -> Sequence[Seat]:
        return [self.chooser]

    def picture(self) -> Iterator[Zone | Grid]:
        return parts_of(self)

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
            if unit.flies:
                yield from (Move("strike", unit, target) for target in self.forces[self.enemy(seat)])
            else:
                places = PLACES if unit.card.keywords.rapid_deployment else (HQ,)
                yield from (Move("deploy", unit, Area(seat, place)) for place in places)

    def _orders_for(self, unit: Unit) -> Iterator[Move]:
        if unit.is_building or unit.area is None:
            return
        for area in self.touching(unit.area):
            yield Move("move", unit, area)
        for target in self.units_in(unit.area, self.enemy(unit.owner)):
            if unit.is_hero:
                yield Move("assassinate" if target.is_hero else "sabotage", unit, target)
            else:
                yield Move("attack", unit, target)
        if unit.card.keywords.spy:
            yield Move("spy", unit)
