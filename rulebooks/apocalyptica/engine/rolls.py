"""One roll, from the dice through fate rerolls to the damage, and all that must follow before the phase ends."""

from publish.engine import Seat, action

from .board import Area
from .pieces import Choice, Clash, Force, Pool, Unit
from .turns import Turns


class Rolls(Turns):
    def _roll_clash(self, attacker: Unit, dice: int, target: Unit | None, area: Area) -> Clash:
        """With no target, this is a spy's roll against the enemy player."""
        seat, against = attacker.owner, target.defence if target else self.rules.spy_defence
        attack, defence = self._pool(seat, attacker, dice), self._pool(self.enemy(seat), target, against)
        clash = Clash(attacker, target, area, attack, defence, self.force(attacker, target) if target else Force(1, 0))
        self.clashes.append(clash)
        self.cite("dice", f"{attacker} rolls {attack}; {target or defence.seat} rolls {defence}")
        self._offer_fate(clash)
        return clash

    def _pool(self, seat: Seat, roller: Unit | None, dice: int) -> Pool:
        return Pool(seat, roller, self.roll(dice, self.rules.die_sides), self.rules.pass_on)

    # Fate

    def _offer_fate(self, clash: Clash) -> None:
        for pool in (clash.attack, clash.defence):
            if pool.faces and not pool.kept and any(hero.fate for hero in self._patrons(clash, pool)):
                self._wait_for(pool.seat, Choice.REROLL)
                return
        self._settle(clash)

    def _patrons(self, clash: Clash, pool: Pool) -> list[Unit]:
        """The heroes whose Fate may be spent on these dice."""
        if pool.roller and pool.roller.is_hero:
            return [pool.roller]
        return [unit for unit in self.units_in(clash.area, pool.seat) if unit.is_hero]

    def _choosers_pool(self) -> Pool:
        return self.clash.attack if self.clash.attack.seat == self.chooser else self.clash.defence

    @action
    def reroll(self, hero: Unit, face: int) -> Clash:
        self._require_choice(hero.owner, Choice.REROLL)
        clash, pool = self.clash, self._choosers_pool()
        self.require(hero.is_hero and hero.area == clash.area, "fate", "that is not a hero in this area")
        self.require(hero in self._patrons(clash, pool), "own-fate", "a hero who rolls spends only its own Fate")
        self.require(hero.fate, "fate", "that hero has no Fate left")
        self.require(face in pool.faces, "fate", "none of your dice shows that")
        self.accept()
        hero.fate -= 1
        pool.rerolled = True
        (new,) = self.roll(1, self.rules.die_sides)
        pool.faces[pool.faces.index(face)] = new
        self.cite("own-fate" if hero is pool.roller else "fate", f"{hero} spends Fate, and a {face} becomes a {new}")
        self._offer_fate(clash)
        return clash

    @action
    def keep(self, seat: Seat) -> Clash:
        self._require_choice(seat, Choice.REROLL)
        self.accept()
        clash = self.clash
        self._choosers_pool().kept = True
        self.cite("fate", f"{seat} lets the dice stand")
        self._offer_fate(clash)
        return clash

    # What comes of a roll

    def _settle(self, clash: Clash) -> None:
        if clash.target is None:
            self._reveal(clash)
        else:
            self._wound(clash, clash.target)
            self._weaken(clash)
            if not clash.target.health_left:
                self._destroy(clash.target)
        if self.raid and clash.target is self.raid.craft:
            self._press_home()
            return
        if self.raid:
            self._land(self.raid.craft)
        self._wrap_up()

    def _reveal(self, clash: Clash) -> None:
        unpicked = list(self.hands[clash.defence.seat])
        for _ in range(min(clash.margin, len(unpicked))):
            unit = self.pick(unpicked)
            unpicked.remove(unit)
            unit.seen = True
            clash.revealed.append(unit)
        self.cite("spying", f"{clash.defence.seat} reveals {', '.join(map(str, clash.revealed)) or 'nothing'}")

    def _wound(self, clash: Clash, target: Unit) -> None:
        if clash.margin <= 0:
            self.cite("damage", "The attack misses")
            return
        if clash.force.multiplier != 1:
            self.cite("doubling", f"The margin of {clash.margin} is multiplied by {clash.force.multiplier}")
        if self.ask("armour", target):
            self.cite("armour", f"Armour stops {clash.force.armour}")
        clash.damage = self.formulas.damage(clash.margin, *clash.force)
        target.damage += clash.damage
        self.cite("damage", f"{target} takes {clash.damage} damage, and has {target.health_left} Health left")

    def _weaken(self, clash: Clash) -> None:
        for unit, penalty in self.ask("penalty", clash.attacker, clash=clash):
            unit.penalties.append(penalty)
            change = f"{'loses' if penalty.change < 0 else 'gains'} {abs(penalty.change)} {penalty.stat.title()}"
            self.cite("penalties", f"{unit} {change} for {penalty.phases} of {penalty.clock}'s phases")

    def _destroy(self, unit: Unit) -> None:
        self.cite("destroyed", f"{unit.owner}'s {unit} is destroyed")
        if unit.flies:
            self.raid = None
            self.cite("intercept", "The strike is cancelled")
        else:
            self.forces[unit.owner].remove(unit)
        unit.area = None
        self.discards[unit.owner].append(unit)

    def _press_home(self) -> Clash:
        assert self.raid
        return self._roll_clash(self.raid.craft, self.raid.craft.attack, self.raid.target, self.raid.area)

    def _land(self, craft: Unit) -> None:
        self.raid = None
        if craft.card.type == "missile":
            self.discards[craft.owner].append(craft)
            self.cite("after-strike", f"{craft} is spent")
            return
        self.hands[craft.owner].append(craft)
        craft.seen = True
        self.cite("after-strike", f"{craft} returns to {craft.owner}'s hand")
        if craft.damage or craft.penalties:
            craft.damage, craft.penalties = 0, []
            self.cite("repairs", f"{craft} is repaired")

    # The rest of the phase

    def _wrap_up(self) -> None:
        for seat in self.seats_from(self.active):
            if len(self.hands[seat]) > self.hand_limit(seat):
                self._wait_for(seat, Choice.DISCARD)
                return
        if self.clashes and self._may_follow_through(self.clash):
            self._wait_for(self.active, Choice.FOLLOW_THROUGH)
        else:
            self._end_phase()

    def _may_follow_through(self, clash: Clash) -> bool:
        unit, target = clash.attacker, clash.target
        if target is None or target.flies or not self.ask("second attack", unit, clash=clash):
            return False
        return any(not other.is_hero for other in self.units_in(clash.area, target.owner))

    @action
    def discard(self, unit: Unit) -> None:
        self._require_choice(unit.owner, Choice.DISCARD)
        self.require(unit in self.hands[unit.owner], "discard-down", "that card is not in your hand")
        self.accept()
        self.hands[unit.owner].remove(unit)
        self.discards[unit.owner].append(unit)
        self.cite("discard-down", f"{unit.owner} is over the hand limit, and discards {unit}")
        self._wrap_up()
