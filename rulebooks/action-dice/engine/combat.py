"""Shooting, assault, overwatch and what they destroy."""

from functools import lru_cache
from typing import Any

from publish.engine import action

from .forces import Unit
from .turns import Turns, faces


@lru_cache(maxsize=1024)
def _remembered(formulas: Any, name: str, *arguments: object) -> int:
    """A formula is slow, and a bot asks the same few questions all game."""
    return int(formulas[name](*arguments))


class Combat(Turns):
    @action
    def shoot(self, unit: Unit, target: Unit) -> int:
        """Gives the number of hits."""
        self._require_order(unit, "shoot")
        self._require_shot(unit)
        self._require_enemy(unit, target, "shoot")
        self.require(self._in_range(unit, target), "shoot", "the target is out of range")
        self.require(self._can_aim(unit, target), "sight", "a rock blocks the line of sight")
        self.accept()
        self._spend(unit, "shoot")
        unit.shots += 1
        self.cite("shoot", f"{unit} shoots at {target}")
        return self._fire(unit, target, self.fire_dice(unit))

    @action
    def assault(self, unit: Unit, target: Unit) -> list[int]:
        """Gives the attacker's hits, then the defender's."""
        self._require_order(unit, "assault")
        self._require_enemy(unit, target, "assault")
        self.require(self.distance(unit, target) <= self.rules.assault_reach, "assault", "the target is too far away")
        self.accept()
        self._spend(unit, "assault")
        self.cite("assault", f"{unit} assaults {target}")
        dealt = self._roll_hits(unit, target, self._charge_dice(unit), in_cover=False)
        taken = self._roll_hits(target, unit, target.card.melee, in_cover=False)
        self._wound(target, dealt)
        self._wound(unit, taken)
        self._check_breaking()
        return [dealt, taken]

    @action
    def overwatch(self, unit: Unit) -> None:
        self._require_order(unit, "overwatch")
        self._require_shot(unit)
        self.require(not unit.watching, "overwatch", "it is already on overwatch")
        self.accept()
        self._spend(unit, "overwatch")
        unit.shots += 1
        unit.watching = True
        self.cite("overwatch", f"{unit} goes on overwatch")

    @action
    def snap_shot(self, unit: Unit) -> int:
        """Fire from overwatch at the enemy that has just moved. Gives the number of hits."""
        target = self.exposed
        if target is None or unit not in self._watchers(target):
            self.refuse("snap-shot", "it is not on overwatch against an enemy that has just moved")
        self.accept()
        unit.watching = False
        self.cite("snap-shot", f"{unit} takes a snap shot at {target}")
        hits = self._fire(unit, target, self.fire_dice(unit) + unit.card.keywords.sentry)
        self._expose(target)
        return hits

    @action
    def hold_fire(self) -> None:
        self.require(self.exposed, "snap-shot", "there is nothing to fire at")
        self.accept()
        self.cite("snap-shot", f"{self.rival(self.active)} holds fire")
        self.exposed = None

    def fire_dice(self, unit: Unit) -> int:
        friends = (friend for friend in self.forces[unit.owner].fielded if friend is not unit)
        spotting = [each.card.keywords.spotter for each in friends if self.distance(unit, each) <= self.rules.bound]
        return int(unit.card.fire + sum(spotting))

    def in_cover(self, unit: Unit) -> bool:
        return unit.square in self.rules.ruins or bool(unit.card.keywords.stealth)

    def _charge_dice(self, unit: Unit) -> int:
        return int(unit.card.melee + unit.card.keywords.charge)

    def _needed(self, unit: Unit, target: Unit, *, in_cover: bool) -> int:
        return _remembered(self.formulas, "hit_on", unit.card, target.card, in_cover)

    def _require_shot(self, unit: Unit) -> None:
        self.require(unit.shots < self.rules.shots_per_turn, "one-shot", "it has used its shot this turn")

    def _require_enemy(self, unit: Unit, target: Unit, rule: str) -> None:
        self.require(target.owner != unit.owner and target.square, rule, "the target must be an enemy on the table")

    def _in_range(self, unit: Unit, target: Unit) -> bool:
        return bool(self.distance(unit, target) <= unit.card.range)

    def _can_aim(self, unit: Unit, target: Unit) -> bool:
        return bool(unit.card.keywords.indirect) or self.ground.in_sight(unit.square, target.square)

    def _watchers(self, target: Unit) -> list[Unit]:
        enemies = self.forces[self.rival(target.owner)].fielded
        return [
            unit for unit in enemies if unit.watching and self._in_range(unit, target) and self._can_aim(unit, target)
        ]

    def _expose(self, unit: Unit) -> None:
        """Play waits for as long as someone could take a snap shot at this unit."""
        self.exposed = unit if unit.square and self._watchers(unit) else None

    def _fire(self, unit: Unit, target: Unit, dice: int) -> int:
        if in_cover := self.in_cover(target):
            self.cite("cover", f"{target} is in cover")
        hits = self._roll_hits(unit, target, dice, in_cover=in_cover)
        self._wound(target, hits)
        self._check_breaking()
        return hits

    def _roll_hits(self, unit: Unit, target: Unit, dice: int, *, in_cover: bool) -> int:
        needed = self._needed(unit, target, in_cover=in_cover)
        roll = self.roll(dice, self.rules.die_sides)
        hits = sum(face >= needed for face in roll)
        self.cite("hits", f"{unit} needs {needed}+ and rolls {faces(roll)}: {hits} {'hit' if hits == 1 else 'hits'}")
        return hits

    def _wound(self, unit: Unit, hits: int) -> None:
        if not hits:
            return
        unit.damage += hits
        if unit.strength_left:
            self.cite("damage", f"{unit} has {unit.strength_left} Strength left")
            return
        self.cite("damage", f"{unit} is destroyed")
        del self.standing[unit.square]
        unit.square, unit.watching = "", False
        self.forces[unit.owner].fielded.remove(unit)
        self.forces[unit.owner].destroyed.append(unit)

    def _check_breaking(self) -> None:
        broken = [
            seat
            for seat, force in zip(self.seats, self.forces, strict=True)
            if force.destroyed
            and len(force.destroyed) >= _remembered(self.formulas, "losses_to_break", len(force.roster))
        ]
        if broken == self.seats:
            self.end(None, "breaking", "Both forces break: the game is a draw")
        elif broken:
            winner = self.rival(broken[0])
            self.end(winner, "breaking", f"{broken[0]}'s force breaks: {winner} wins")
