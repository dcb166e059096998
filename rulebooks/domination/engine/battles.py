"""A battle, from naming the ground to taking it."""

from collections.abc import Sequence
from itertools import pairwise

from publish.engine import Seat, action, listed, phrase

from .state import FIGHTING_CARDS, Battle, Step, TableCard
from .stats import Stats
from .windows import Windows


class Battles(Stats, Windows):
    @action
    def declare(self, seat: Seat, ground: TableCard) -> None:
        """Start a battle for a Location or a Base."""
        enemy = self.armies[self.rival(seat)]
        self._require_step(seat, Step.COMBAT, "declare", "a battle starts only in your own Combat phase")
        self.require(not self.has_fought, "one-battle", "this turn has had its battle")
        if ground is enemy.base:
            self.require(self.holds_every_location(seat), "siege", "a Base is safe until you hold every Location")
        else:
            self.require(ground in enemy.locations, "declare", "you can attack only what your opponent holds")
        self.require(self.armies[seat].combatants, "attackers", "there is nobody to attack with")
        self.accept()
        self.battle, self.has_fought = Battle(ground, seat, self.rival(seat)), True
        self.cite("siege" if ground is enemy.base else "declare", f"{seat} marches on {ground}")
        self._wait_for(Step.ATTACKERS, seat)

    @action
    def send(self, piece: TableCard) -> None:  # type: ignore[override]
        """Name one more attacker or defender. It hides `Table.send`, since this game declares no zones."""
        battle, rule = self._naming(piece.owner)
        side = battle.side(piece.owner)
        self.require(piece in self.armies[piece.owner].combatants, rule, "only a combatant in play can fight")
        self.require(piece not in side, rule, "it is already in the battle")
        self.require(self.has_room(battle), rule, "that side of the battle is full")
        self.accept()
        side.append(piece)

    @action
    def close_ranks(self, seat: Seat) -> None:
        """Name no more."""
        battle, rule = self._naming(seat)
        side = battle.side(seat)
        if seat == battle.attacker:
            self.require(side, rule, "an attack needs a combatant")
        elif battle.for_base:
            self.require(side or not self.armies[seat].combatants, "last-stand", "a Base must be defended")
        self.accept()
        if seat == battle.attacker:
            self.cite(rule, f"{seat} attacks with {listed(side)}")
            self._wait_for(Step.DEFENDERS, battle.defender)
        elif side:
            self.cite("last-stand" if battle.for_base else rule, f"{seat} defends with {listed(side)}")
            self._fix_order(battle)
            self._activate_next(battle)
        else:
            self.cite("last-stand" if battle.for_base else "undefended", f"{seat} does not defend")
            self._attacker_wins(battle)

    @action
    def attack(self, striker: TableCard, target: TableCard) -> None:
        """Name the target. The blow lands when the window that this opens has closed."""
        battle = self._battle("activation")
        self.require(striker is battle.acting, "activation", "it is another combatant's activation")
        self._require_step(striker.owner, Step.AIM, "windows", "a window is still open")
        targets = self.open_to_attack(battle, striker)
        self.require(target in targets, "target", "attack an enemy in this battle, and any with Guard first")
        self.accept()
        battle.target = target
        self.cite("target", f"{striker.named} attacks {target}")
        self._wait_for(Step.DURING, striker.owner, target.owner)
        self._fight_on(battle)

    @action
    def press_on(self, seat: Seat) -> None:
        battle = self._battle("withdrawal")
        self._require_step(seat, Step.ROUND_END, "withdrawal", "the attacker chooses that, at the end of a round")
        self.accept()
        self.cite("rounds", f"{seat} presses on for another round")
        battle.round_changed_something = False
        battle.acted = []
        self._activate_next(battle)

    @action
    def withdraw(self, seat: Seat) -> None:
        battle = self._battle("withdrawal")
        self.require(seat == battle.attacker, "withdrawal", "only the attacker withdraws")
        self._require_step(seat, Step.ROUND_END, "full-rounds", "the round is not over")
        self.accept()
        self.cite("withdrawal", f"{seat} withdraws")
        self._defender_holds(battle)

    def march(self, ground: TableCard, attackers: Sequence[TableCard], defenders: Sequence[TableCard]) -> None:
        """For examples: the active player declares a battle, and both sides are named."""
        self.declare(self.active, ground)
        for seat, side in ((self.active, attackers), (self.rival(self.active), defenders)):
            for piece in side:
                self.send(piece)
            self.close_ranks(seat)

    def has_guard(self, piece: TableCard) -> bool:
        return any(self._passives(self._guards, piece))

    @phrase("Enemies cannot attack its allies that lack Guard", kind="passive", on=FIGHTING_CARDS)
    def _guards(self) -> bool:
        return True

    @phrase("Deals <amount> damage to each enemy that attacks it, even as it falls", kind="passive", on=FIGHTING_CARDS)
    def _retaliates(self, amount: int) -> int:
        return amount

    def _naming(self, seat: Seat) -> tuple[Battle, str]:
        step, rule = (Step.ATTACKERS, "attackers") if seat == self.active else (Step.DEFENDERS, "defenders")
        self._require_step(seat, step, rule, "this is not the moment to name combatants")
        return self._battle(rule), rule

    def has_room(self, battle: Battle) -> bool:
        if self.step is Step.ATTACKERS:
            return bool(len(battle.attackers) < self.rules.max_attackers)
        return len(battle.defenders) < len(battle.attackers)

    def open_to_attack(self, battle: Battle, striker: TableCard) -> list[TableCard]:
        enemies = battle.side(self.rival(striker.owner))
        return [enemy for enemy in enemies if self.has_guard(enemy)] or enemies

    def _fix_order(self, battle: Battle) -> None:
        # The sort is stable: between equals, defenders come first, and each side keeps the order it was named in.
        rank = {piece: (-self.agility(piece), self.armor(piece)) for piece in battle.defenders + battle.attackers}
        battle.order = sorted(rank, key=rank.__getitem__)
        self.cite("order", f"The order of battle is {listed(battle.order)}")
        for first, second in pairwise(battle.order):
            if rank[first] == rank[second]:
                self.cite("own-ties" if first.owner == second.owner else "dead-heats")

    def _activate_next(self, battle: Battle) -> None:
        battle.acting = next((piece for piece in battle.order if piece not in battle.acted), None)
        battle.target, battle.prevented = None, 0
        if battle.acting:
            battle.acting.tapped = False
            self.cite("activation")
            self._wait_for(Step.BEFORE, battle.acting.owner, self.rival(battle.acting.owner))
            self._fight_on(battle)
        elif battle.round_changed_something:
            self._wait_for(Step.ROUND_END, battle.attacker)
        else:
            self.cite("stalemate", f"The round has changed nothing, so {battle.attacker} must withdraw")
            self._defender_holds(battle)

    def _fight_on(self, battle: Battle) -> None:
        """Carry an activation forward until somebody has a choice to make."""
        striker, target = battle.acting, battle.target
        assert striker is not None
        both_stand = striker in battle.order and (target is None or target in battle.order)
        if both_stand and battle.attackers and battle.defenders:
            if self._window_is_open():
                return
            if target is None:
                self._wait_for(Step.AIM, striker.owner)
                return
            self._land_blow(battle, striker, target)
        striker.tapped = True
        battle.acted.append(striker)
        if not battle.attackers:
            self._defender_holds(battle)
        elif not battle.defenders:
            self._attacker_wins(battle)
        else:
            self._activate_next(battle)

    def _land_blow(self, battle: Battle, striker: TableCard, target: TableCard) -> None:
        damage = max(0, self.blow(striker, target) - battle.prevented)
        retaliation = sum(self._passives(self._retaliates, target))
        self.cite("damage", f"{target.named} takes {damage or 'no'} damage")
        self._wound(target, damage)
        if retaliation:
            self.cite("passive", f"{target.named} retaliates, and {striker} takes {retaliation} damage")
            self._wound(striker, retaliation)

    def _attacker_wins(self, battle: Battle) -> None:
        self._leave_the_field(battle)
        if battle.for_base:
            self._damage_base(battle.attacker, len(battle.attackers) * self.rules.base_damage, "breach")
            return
        self.armies[battle.defender].locations.remove(battle.ground)
        held = self.armies[battle.attacker].locations
        held.append(battle.ground)
        self.cite("capture", f"{battle.attacker} takes {battle.ground}, and now holds {len(held)}")

    def _defender_holds(self, battle: Battle) -> None:
        self._leave_the_field(battle)
        self.cite("holding", f"{battle.defender} holds {battle.ground}")

    def _leave_the_field(self, battle: Battle) -> None:
        for piece in battle.order:
            piece.tapped = piece.ability_used = False
        self.battle = None
        self._wait_for(Step.COMBAT, battle.attacker)
