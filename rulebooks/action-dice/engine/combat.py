"""Shooting, assault, overwatch and what they destroy."""

from publish.engine import action, phrase

from .forces import Unit
from .turns import Turns, faces

# The occasions on which a unit rolls, as a card words them, and the stat that it rolls on each.
SHOT, SNAP_SHOT = "a shoot action", "a snap shot"
ATTACK, DEFENSE = "an assault that it starts", "an assault that an enemy starts"
ROLLED = {SHOT: "Fire", SNAP_SHOT: "Fire", ATTACK: "Melee", DEFENSE: "Melee"}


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
        if unit.moves:
            self.cite("move-and-shoot")
        self.cite("shoot", f"{unit} shoots at {target}")
        return self._fire(unit, target, SHOT)

    @action
    def assault(self, unit: Unit, target: Unit) -> list[int]:
        """Gives the attacker's hits, then the defender's."""
        self._require_order(unit, "assault")
        self._require_enemy(unit, target, "assault")
        self.require(self.distance(unit, target) <= self.rules.assault_reach, "assault", "the target is too far away")
        self.accept()
        self._spend(unit, "assault")
        self.cite("assault", f"{unit} assaults {target}")
        dealt = self._roll_hits(unit, target, ATTACK)
        taken = self._roll_hits(target, unit, DEFENSE)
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
        hits = self._fire(unit, target, SNAP_SHOT)
        self._expose(target)
        return hits

    @action
    def hold_fire(self) -> None:
        self.require(self.exposed, "snap-shot", "there is nothing to fire at")
        self.accept()
        self.cite("snap-shot", f"{self.rival(self.active)} holds fire")
        self.exposed = None

    @phrase(f"Has <amount: signed> Fire in <when: {SHOT} | {SNAP_SHOT}>", kind="own dice")
    @phrase(f"Has <amount: signed> Melee in <when: {ATTACK} | {DEFENSE}>", kind="own dice")
    def has_dice(self, amount: int, when: str, occasion: str) -> int | None:
        return amount if when == occasion else None

    @phrase(
        "Other <side: friendly | enemy> units within a bound have <amount: signed> <stat: Fire | Melee>",
        kind="given dice",
    )
    def gives_dice(self, this: Unit, side: str, amount: int, stat: str, roller: Unit, occasion: str) -> int | None:
        its_side = "friendly" if roller.owner == this.owner else "enemy"
        return amount if side == its_side and stat == ROLLED[occasion] else None

    @phrase("Its dice need <amount> <way: less | more> to hit", kind="aim")
    def aims(self, amount: int, way: str) -> int:
        return -amount if way == "less" else amount

    @phrase("Counts as in cover on any square", kind="cover")
    def hides(self) -> bool:
        return True

    @phrase("Needs no line of sight", kind="blind fire")
    def lobs(self) -> bool:
        return True

    def own_dice(self, unit: Unit, occasion: str) -> int:
        return int(unit.card[ROLLED[occasion].lower()] + sum(self.ask("own dice", unit, occasion=occasion)))

    def combat_dice(self, unit: Unit, occasion: str) -> int:
        near = self._near(unit, list(self.standing.values()))
        given = self.ask("given dice", near, roller=unit, occasion=occasion)
        return max(0, self.own_dice(unit, occasion) + sum(given))

    def in_cover(self, unit: Unit) -> bool:
        return unit.square in self.rules.ruins or any(self.ask("cover", unit))

    def needed(self, unit: Unit, target: Unit, occasion: str) -> int:
        """What each of the unit's dice must show to hit."""
        needed = target.card.armor + sum(self.ask("aim", unit))
        if occasion in (SHOT, SNAP_SHOT) and self.in_cover(target):
            needed += self.rules.cover_bonus
        return int(max(self.rules.easiest_hit, min(self.rules.hardest_hit, needed)))

    def can_shoot(self, unit: Unit, target: Unit) -> bool:
        return self._in_range(unit, target) and self._can_aim(unit, target)

    def _require_shot(self, unit: Unit) -> None:
        self.require(unit.shots < self.rules.shots_per_turn, "one-shot", "it has used its shot this turn")

    def _require_enemy(self, unit: Unit, target: Unit, rule: str) -> None:
        self.require(target.owner != unit.owner and target.square, rule, "the target must be an enemy on the table")

    def _in_range(self, unit: Unit, target: Unit) -> bool:
        return bool(self.distance(unit, target) <= unit.card.range)

    def _can_aim(self, unit: Unit, target: Unit) -> bool:
        return self.ground.in_sight(unit.square, target.square) or any(self.ask("blind fire", unit))

    def _watchers(self, target: Unit) -> list[Unit]:
        return [unit for unit in self.enemies(target.owner) if unit.watching and self.can_shoot(unit, target)]

    def _expose(self, unit: Unit) -> None:
        """Play waits for as long as someone could take a snap shot at this unit."""
        self.exposed = unit if unit.square and self._watchers(unit) else None

    def _fire(self, unit: Unit, target: Unit, occasion: str) -> int:
        if self.in_cover(target):
            self.cite("cover", f"{target} is in cover")
        hits = self._roll_hits(unit, target, occasion)
        self._wound(target, hits)
        self._check_breaking()
        return hits

    def _roll_hits(self, unit: Unit, target: Unit, occasion: str) -> int:
        needed = self.needed(unit, target, occasion)
        roll = self.roll(self.combat_dice(unit, occasion), self.rules.die_sides)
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
            if len(force.destroyed) >= self.formulas.losses_to_break(len(force.roster))
        ]
        if broken == self.seats:
            self.end(None, "breaking", "Both forces break: the game is a draw")
        elif broken:
            winner = self.rival(broken[0])
            self.end(winner, "breaking", f"{broken[0]}'s force breaks: {winner} wins")
