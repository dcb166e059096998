"""How well a player stands, for the greedy bot. Everything is measured in card points."""

from functools import lru_cache
from typing import Any, NamedTuple

from publish.engine import Card, Seat

from .battlefield import Battlefield
from .board import Area, neighbours
from .pieces import Clash, Force, Raid, Unit

ROOF = 26  # on top of a building's points, since the game is lost without one
IN_RESERVE = 0.3  # the share of its points that a card is worth in the hand or the deck
UNDRAWN = 1.0  # against each card that is still in the deck
UNDRAWN_WITH_NO_ROOF = 8.0  # one of them may be a building
WOUND = 0.8  # the share of a unit's worth that wears away with its Health. The rest goes with the kill
INTRUDER = 1.5  # how much more it matters to hit an enemy on your own side
THREAT = 3.0  # how many more attacks a unit is expected to make on its best target
PER_STEP = 0.7  # what is left of a threat for each move that it needs
LOOKOUT = 0.3  # a Spy at its post
KNOWN_CARD = 0.4  # in the enemy's hand
FATE = 0.01  # just enough not to waste it


class Match(NamedTuple):
    """What one card's skills come to against another."""

    force: Force
    mission_dice: int


class Bot:
    def __init__(self, game: Battlefield) -> None:
        self.game = game
        self.matches, self.posts = _memory(game.formulas)

    def score(self, seat: Seat) -> float:
        enemy = self.game.enemy(seat)
        score = 0.0
        if self.game.raid and not self.game.clashes:
            score += self._raid_worth(self.game.raid) * (1 if self.game.raid.craft.owner == seat else -1)
        for clash in reversed(self.game.clashes):
            score += self._unroll(clash) * (1 if clash.attack.seat == seat else -1)
        score += self._threats(seat) + FATE * sum(unit.fate for unit in self.game.forces[seat])
        score += KNOWN_CARD * sum(unit.seen for unit in self.game.hands[enemy])
        return score + self._material(seat) - self._material(enemy)

    def _material(self, seat: Seat) -> float:
        reserves = self.game.hands[seat] + self.game.decks[seat]
        if self.game.raid and self.game.raid.craft.owner == seat and self.game.raid.craft.card.type == "aircraft":
            reserves.append(self.game.raid.craft)
        standing = sum(_worth(unit.card, unit.damage) for unit in self.game.forces[seat])
        undrawn = UNDRAWN if any(unit.is_building for unit in self.game.forces[seat]) else UNDRAWN_WITH_NO_ROOF
        return float(
            standing + IN_RESERVE * sum(unit.card.points for unit in reserves) - undrawn * len(self.game.decks[seat])
        )

    def _unroll(self, clash: Clash) -> float:
        """Takes back a roll's damage, and gives what the roll was worth. The trial dice foretell nothing."""
        target = clash.target
        if target is None:
            return 0.0
        if not target.flies:
            if not target.health_left:
                target.area = clash.area
                self.game.forces[target.owner].append(target)
            target.damage -= clash.damage
        damage = 0 if target.flies else target.damage
        if any(pool.kept or pool.rerolled for pool in (clash.attack, clash.defence)):
            # Fate is spent with the real dice on the table.
            loss = _loss(self.game.formulas, clash.force, target.card, damage, clash.margin)
        else:
            loss = self._likely_loss(clash.attacker, target, damage, clash.attack.dice, clash.defence.dice)
        return loss * _urgency(target) * self._thrift(clash.attacker)

    def _raid_worth(self, raid: Raid) -> float:
        """A strike that has still to get past the flak."""
        craft, target = raid.craft, raid.target
        flak, gun = max(
            ((self.game.flak(unit, craft), unit) for unit in self.game.units_in(target.area, target.owner)),
            key=lambda pair: pair[0],
        )
        risk = self._likely_loss(gun, craft, 0, flak, craft.defence) / _worth(craft.card, 0)
        at_stake = IN_RESERVE * craft.card.points if craft.card.type == "aircraft" else 0
        loss = self._likely_loss(craft, target, target.damage, craft.attack, target.defence)
        return float((1 - risk) * loss * _urgency(target) * self._thrift(craft) - risk * at_stake)

    def _thrift(self, attacker: Unit) -> float:
        """An aircraft can strike all turn, so it is judged by what it does for the price of one plain attack."""
        return (
            min(1.0, float(self.game.rules.costs["attack"] / attacker.card.ap))
            if attacker.card.type == "aircraft"
            else 1
        )

    def _threats(self, seat: Seat) -> float:
        """For each unit, its best target, allowing for the march."""
        enemy, total = self.game.enemy(seat), 0.0
        targets = [(target, target.defence, _urgency(target)) for target in self.game.forces[enemy]]
        for unit in self.game.forces[seat]:
            if unit.is_building:
                continue
            nearness = _nearness(unit.area, *self.game.seats)
            best = LOOKOUT * nearness.get(self._post(unit), 0.0)
            attack = unit.attack
            for target, defence, urgency in targets:
                force, mission_dice = self._match(unit, target)
                if dice := max(mission_dice, 0 if target.is_hero else attack):
                    loss = _likely_loss(self.game.formulas, force, target.card, target.damage, dice, defence)
                    best = max(best, loss * urgency * nearness[target.area])
            total += best
        return THREAT * total

    def _likely_loss(self, attacker: Unit, target: Unit, damage: int, attack: int, defence: int) -> float:
        force = self._match(attacker, target).force
        return _likely_loss(self.game.formulas, force, target.card, damage, attack, defence)

    def _match(self, unit: Unit, target: Unit) -> Match:
        cards = unit.card, target.card
        if cards not in self.matches:
            mission = self.game.mission(unit, "assassinate" if target.is_hero else "sabotage")
            dice = self.game.mission_dice(mission, target) if mission and not (target.fights or target.flies) else 0
            self.matches[cards] = Match(self.game.force(unit, target), dice)
        return self.matches[cards]

    def _post(self, unit: Unit) -> Area | None:
        """Where it spies from."""
        key = unit.card, unit.owner
        if key not in self.posts:
            mission = self.game.mission(unit, "spy")
            self.posts[key] = mission.post if mission else None
        return self.posts[key]


@lru_cache(maxsize=8)
def _memory(formulas: Any) -> tuple[dict[tuple[Card, Card], Match], dict[tuple[Card, Seat], Area | None]]:
    """What the cards were found to say, for all games under these rules. Asking afresh for each score is slow."""
    return {}, {}


@lru_cache(maxsize=64)
def _nearness(start: Area, *seats: Seat) -> dict[Area | None, float]:
    nearness: dict[Area | None, float] = {start: 1.0}
    reached = [start]
    for area in reached:
        for near in neighbours(area, seats[area.side - 1]):
            if near not in nearness:
                nearness[near] = nearness[area] * PER_STEP
                reached.append(near)
    return nearness


def _urgency(target: Unit) -> float:
    return INTRUDER if target.area and target.area.side != target.owner else 1.0


@lru_cache(maxsize=1024)
def _worth(card: Card, damage: int) -> float:
    if damage >= card.health:
        return 0.0
    return float((card.points + (ROOF if card.type == "building" else 0)) * (1 - WOUND * damage / card.health))


@lru_cache(maxsize=16384)
def _loss(formulas: Any, force: Force, target: Card, damage: int, margin: int) -> float:
    """What a target that already has this damage loses to a roll with this margin."""
    return _worth(target, damage) - _worth(target, damage + formulas.damage(margin, *force))


@lru_cache(maxsize=16384)
def _likely_loss(formulas: Any, force: Force, target: Card, damage: int, attack: int, defence: int) -> float:
    odds = _hits(formulas, attack, defence)
    return sum(chance * _loss(formulas, force, target, damage, margin) for margin, chance in odds)


@lru_cache(maxsize=1024)
def _hits(formulas: Any, attack: int, defence: int) -> list[tuple[int, float]]:
    """Each margin that hits, with its chance."""
    return [(margin, float(formulas.margin_chance(attack, defence, margin))) for margin in range(1, attack + 1)]
