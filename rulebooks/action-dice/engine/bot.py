"""How well a player stands, for the greedy bot. The weights are its taste, in the same points as a unit's price."""

from collections import defaultdict
from functools import lru_cache

from publish.engine import Card, Seat

from .combat import ATTACK, DEFENSE, SHOT, SNAP_SHOT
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


def standing_of(game: Movement, seat: Seat) -> float:
    force = game.forces[seat]
    flags = sum(FLAG if owner == seat else -FLAG for owner in game.flags.values())
    # In the enemy's turn, a shot that is still held is about to be lost.
    watch = WATCH if seat == game.active else -WATCH
    waiting = sum(game.own_dice(unit, SNAP_SHOT) for unit in force.fielded if unit.watching)
    standing = _material(force) - _material(game.forces[game.rival(seat)]) + flags + watch * waiting
    return float(standing + _formation(game, seat))


def _formation(game: Movement, seat: Seat) -> float:
    """The worth of each unit's square, once those with an order to move have gone to the best that they can."""
    units, enemies = game.forces[seat].fielded, game.enemies(seat)
    layout = tuple([(enemy.card, enemy.square) for enemy in enemies])
    known = _posts_against((game.rules, seat, layout, tuple(game.flags.items())))

    for unit in game.movers if seat == game.active else ():
        squares, posts = game.destinations(unit), known[unit.card]
        if game.group_move:
            squares.append(unit.square)
        for square in set(squares).difference(posts):
            posts[square] = _post(game, Unit(unit.card, seat, square), enemies)
        game.stand(unit, max(squares, key=posts.__getitem__))
    worth = HUDDLE * len({unit for leader in units if leader.is_leader for unit in game.followers(leader)})
    for unit in units:
        posts = known[unit.card]
        if unit.square not in posts:
            posts[unit.square] = _post(game, unit, enemies)
        worth += posts[unit.square]
    return worth


def _post(game: Movement, unit: Unit, enemies: list[Unit]) -> float:
    threat = max([_harm(game, unit, enemy) for enemy in enemies], default=0)
    danger = max([_harm(game, enemy, unit) for enemy in enemies], default=0)
    return _progress(game, unit) + THREAT * threat - DANGER * danger


def _progress(game: Movement, unit: Unit) -> float:
    wanted = [beacon for beacon in game.rules.beacons if game.flags.get(beacon) != unit.owner]
    steps = min((game.ground.distance(unit.square, beacon) for beacon in wanted), default=0)
    worth = (POISED if steps <= game.rules.bound else 0) - STEP * steps
    if unit.square in wanted:
        worth += 2 * FLAG if unit.square in game.flags else FLAG  # the enemy's comes down as well
    return float(worth + (GUARD if unit.square in game.rules.beacons else 0))


def _harm(game: Movement, unit: Unit, target: Unit) -> float:
    """What a shot, or an assault less its return blows, can be expected to cost the target."""
    harm = 0.0
    if game.can_shoot(unit, target):
        harm = _cost(game, unit, target, SHOT)
    if game.distance(unit, target) <= game.rules.assault_reach:
        dealt = _cost(game, unit, target, ATTACK)
        harm = max(harm, dealt - _cost(game, target, unit, DEFENSE))
    return harm


def _cost(game: Movement, unit: Unit, target: Unit, occasion: str) -> float:
    hits = game.own_dice(unit, occasion) * (1 - (game.needed(unit, target, occasion) - 1) / game.rules.die_sides)
    return float(target.card.price * FRAILTY * hits / target.card.strength)
