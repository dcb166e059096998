"""How well a player stands, for the greedy bot. The weights are its taste, in the same points as a unit's price."""

from collections import defaultdict
from functools import lru_cache

from publish.engine import Card, Seat

from .forces import Force, Unit
from .ground import Square
from .movement import Movement

POINT = 3.0  # on the score track
FLAG = 16.0
GUARD = 5.0  # for standing on one's own flag
POISED = 3.0  # for standing within a bound of a beacon worth taking
STEP = 1.2  # for each square nearer to one
LEADER = 6.0
HUDDLE = 0.5  # for each unit within a bound of a leader
WATCH = 0.4  # for each die that waits on overwatch
FRAILTY = 0.7  # the share of a unit's price that goes with its Strength. The rest goes when it is destroyed
THREAT = 0.45  # the share counted of the harm that a unit could do from its square
DANGER = 0.2  # and of the most that an enemy could do to it there


@lru_cache(maxsize=32)
def _posts_against(situation: object) -> defaultdict[Card, dict[Square, float]]:
    """A square's worth holds until an enemy or a flag moves, and the bot asks for it again with each move it tries."""
    return defaultdict(dict)


def _material(force: Force) -> float:
    worth = sum(unit.card.price * (1 - FRAILTY * unit.damage / unit.card.strength) for unit in force.fielded)
    return float(worth + LEADER * force.leaders + POINT * force.score)


class Tactics(Movement):
    def bot_score(self, seat: Seat) -> float:
        force = self.forces[seat]
        flags = sum(FLAG if owner == seat else -FLAG for owner in self.flags.values())
        # In the enemy's turn, a shot that is still held is about to be lost.
        watch = WATCH if seat == self.active else -WATCH
        waiting = sum(unit.card.fire + unit.card.keywords.sentry for unit in force.fielded if unit.watching)
        standing = _material(force) - _material(self.forces[self.rival(seat)]) + flags + watch * waiting
        return float(standing + self._formation(seat))

    def _formation(self, seat: Seat) -> float:
        """The worth of each unit's square, once those with an order to move have gone to the best that they can."""
        units, enemies = self.forces[seat].fielded, self.forces[self.rival(seat)].fielded
        layout = tuple([(enemy.card, enemy.square) for enemy in enemies])
        known = _posts_against((self.rules, seat, layout, tuple(self.flags.items())))

        for unit in self.movers if seat == self.active else ():
            squares, posts = self.destinations(unit) + [unit.square] * self.group_move, known[unit.card]
            for square in set(squares).difference(posts):
                posts[square] = self._post(Unit(unit.card, seat, square), enemies)
            self._stand(unit, max(squares, key=posts.__getitem__))
        worth = HUDDLE * len({unit for leader in units if leader.is_leader for unit in self._followers(leader)})
        for unit in units:
            posts = known[unit.card]
            if unit.square not in posts:
                posts[unit.square] = self._post(unit, enemies)
            worth += posts[unit.square]
        return worth

    def _post(self, unit: Unit, enemies: list[Unit]) -> float:
        threat = max([self._harm(unit, enemy) for enemy in enemies], default=0)
        danger = max([self._harm(enemy, unit) for enemy in enemies], default=0)
        return self._progress(unit) + THREAT * threat - DANGER * danger

    def _progress(self, unit: Unit) -> float:
        wanted = [beacon for beacon in self.rules.beacons if self.flags.get(beacon) != unit.owner]
        steps = min((self.ground.distance(unit.square, beacon) for beacon in wanted), default=0)
        worth = POISED * (steps <= self.rules.bound) - STEP * steps
        if unit.square in wanted:
            worth += FLAG * (1 + (unit.square in self.flags))  # the enemy's comes down as well
        return float(worth + GUARD * (unit.square in self.rules.beacons))

    def _harm(self, unit: Unit, target: Unit) -> float:
        """What a shot, or an assault less its return blows, can be expected to cost the target."""
        harm = 0.0
        if self._in_range(unit, target) and self._can_aim(unit, target):
            harm = self._cost(unit, target, unit.card.fire, in_cover=self.in_cover(target))
        if self.distance(unit, target) <= self.rules.assault_reach:
            dealt = self._cost(unit, target, self._charge_dice(unit), in_cover=False)
            harm = max(harm, dealt - self._cost(target, unit, target.card.melee, in_cover=False))
        return harm

    def _cost(self, unit: Unit, target: Unit, dice: int, *, in_cover: bool) -> float:
        hits = dice * (1 - (self._needed(unit, target, in_cover=in_cover) - 1) / self.rules.die_sides)
        return float(target.card.price * FRAILTY * hits / target.card.strength)
