"""How well a player stands, for the greedy bot. Everything is measured in card points."""

from functools import lru_cache
from typing import Any

from publish.engine import Card, Seat

from .attacks import Attacks
from .board import Area, neighbours
from .pieces import Clash, Raid, Unit

ROOF = 26  # on top of a building's points, since the game is lost without one
IN_RESERVE = 0.3  # the share of its points that a card is worth in the hand or the deck
UNDRAWN = 1.0  # against each card that is still in the deck
UNDRAWN_WITH_NO_ROOF = 8.0  # one of them may be a building
WOUND = 0.8  # the share of a unit's worth that wears away with its Health. The rest goes with the kill
INTRUDER = 1.5  # how much more it matters to hit an enemy on your own side
THREAT = 3.0  # how many more attacks a unit is expected to make on its best target
PER_STEP = 0.7  # what is left of a threat for each move that it needs
LOOKOUT = 0.3  # a Spy in the enemy HQ
KNOWN_CARD = 0.4  # in the enemy's hand
FATE = 0.01  # just enough not to waste it


class Scoring(Attacks):
    def bot_score(self, seat: Seat) -> float:
        enemy = self.enemy(seat)
        score = 0.0
        if self.raid and not self.clashes:
            score += self._raid_worth(self.raid) * (1 if self.raid.craft.owner == seat else -1)
        for clash in reversed(self.clashes):
            score += self._unroll(clash) * (1 if clash.attack.seat == seat else -1)
        score += self._threats(seat) + FATE * sum(unit.fate for unit in self.forces[seat])
        score += KNOWN_CARD * sum(unit.seen for unit in self.hands[enemy])
        return score + self._material(seat) - self._material(enemy)

    def _material(self, seat: Seat) -> float:
        reserves = self.hands[seat] + self.decks[seat]
        if self.raid and self.raid.craft.owner == seat and self.raid.craft.card.type == "aircraft":
            reserves.append(self.raid.craft)
        standing = sum(_worth(unit.card, unit.damage) for unit in self.forces[seat])
        undrawn = UNDRAWN if any(unit.is_building for unit in self.forces[seat]) else UNDRAWN_WITH_NO_ROOF
        return float(
            standing + IN_RESERVE * sum(unit.card.points for unit in reserves) - undrawn * len(self.decks[seat])
        )

    def _unroll(self, clash: Clash) -> float:
        """Takes back a roll's damage, and gives what the roll was worth. The trial dice foretell nothing."""
        target = clash.target
        if target is None:
            return 0.0
        if not target.flies:
            if not target.health_left:
                target.area = clash.area
                self.forces[target.owner].append(target)
            target.damage -= clash.damage
        cards = clash.attacker.card, target.card
        damage = 0 if target.flies else target.damage
        if any(pool.kept or pool.rerolls for pool in (clash.attack, clash.defence)):
            # Fate is spent with the real dice on the table.
            loss = _loss(self.formulas, *cards, damage, clash.margin)
        else:
            loss = _likely_loss(self.formulas, *cards, damage, clash.attack.dice, clash.defence.dice)
        return loss * _urgency(target) * self._thrift(clash.attacker)

    def _raid_worth(self, raid: Raid) -> float:
        """A strike that has still to get past the flak."""
        craft, target = raid.craft, raid.target
        flak, gun = max(
            ((self._flak(unit, craft), unit) for unit in self.units_in(target.area, target.owner)),
            key=lambda pair: pair[0],
        )
        risk = _likely_loss(self.formulas, gun.card, craft.card, 0, flak, craft.defence) / _worth(craft.card, 0)
        at_stake = IN_RESERVE * craft.card.points if craft.card.type == "aircraft" else 0
        loss = _likely_loss(self.formulas, craft.card, target.card, target.damage, craft.attack, target.defence)
        return float((1 - risk) * loss * _urgency(target) * self._thrift(craft) - risk * at_stake)

    def _thrift(self, attacker: Unit) -> float:
        """An aircraft can strike all turn, so it is judged by what it does for the price of one plain attack."""
        return min(1.0, float(self.rules.costs["attack"] / attacker.card.ap)) if attacker.card.type == "aircraft" else 1

    def _threats(self, seat: Seat) -> float:
        """For each unit, its best target, allowing for the march."""
        enemy, total = self.enemy(seat), 0.0
        targets = [(target, target.defence, _urgency(target)) for target in self.forces[enemy]]
        for unit in self.forces[seat]:
            if unit.is_building:
                continue
            nearness = _nearness(unit.area, *self.seats)
            best = LOOKOUT * nearness[self.hq(enemy)] if unit.card.keywords.spy else 0.0
            for target, defence, urgency in targets:
                if dice := unit.dice_against(target):
                    loss = _likely_loss(self.formulas, unit.card, target.card, target.damage, dice, defence)
                    best = max(best, loss * urgency * nearness[target.area])
            total += best
        return THREAT * total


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
def _loss(formulas: Any, attacker: Card, target: Card, damage: int, margin: int) -> float:
    """What a target that already has this damage loses to a roll with this margin."""
    return _worth(target, damage) - _worth(target, damage + formulas.damage(margin, attacker, target))


@lru_cache(maxsize=16384)
def _likely_loss(formulas: Any, attacker: Card, target: Card, damage: int, attack: int, defence: int) -> float:
    odds = _hits(formulas, attack, defence)
    return sum(chance * _loss(formulas, attacker, target, damage, margin) for margin, chance in odds)


@lru_cache(maxsize=1024)
def _hits(formulas: Any, attack: int, defence: int) -> list[tuple[int, float]]:
    """Each margin that hits, with its chance."""
    return [(margin, float(formulas.margin_chance(attack, defence, margin))) for margin in range(1, attack + 1)]
