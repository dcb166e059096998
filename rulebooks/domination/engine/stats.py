"""A combatant's stats as they stand, the sentences that change them, and the damage that it deals and takes."""

from publish.engine import listed, phrase

from .state import ANY_STAT, BATTLE_STAT, COMBATANTS, FIGHTING_CARDS, Battle, Bonus, TableCard
from .tabletop import Tabletop

CHANGE = f"<amount: signed> <stat: {BATTLE_STAT}>"


class Stats(Tabletop):
    def strength(self, piece: TableCard) -> int:
        return self.stat(piece, "strength")

    def agility(self, piece: TableCard) -> int:
        return self.stat(piece, "agility")

    def armor(self, piece: TableCard) -> int:
        return self.stat(piece, "armor")

    def health(self, piece: TableCard) -> int:
        return self.stat(piece, "health")

    def piercing(self, piece: TableCard) -> int:
        return sum(self._passives(self._pierces, piece))

    def armor_against(self, target: TableCard, striker: TableCard) -> int:
        """The Armor that counts in one attack."""
        piercing = self.piercing(striker)
        if piercing:
            self.cite("passive")
        return max(0, self.stat(target, "armor", striker) - piercing)

    def blow(self, striker: TableCard, target: TableCard) -> int:
        """The damage of an attack, before any is prevented."""
        return int(self.formulas.damage(self.stat(striker, "strength", target), self.armor_against(target, striker)))

    def stat(self, piece: TableCard, stat: str, enemy: TableCard | None = None) -> int:
        """With every bonus, including those against this enemy."""
        bonuses, battle = self.ask("gift", piece.attached), self.battle
        if battle and piece in battle.side(piece.owner):
            sources = [battle.ground, *battle.attackers, *battle.defenders]
            bonuses += self.ask("battle bonus", sources, piece=piece, battle=battle)
            bonuses += battle.changes.get(piece, [])
        if enemy:
            bonuses += self._passives(self._has_against, piece, piece=piece, enemy=enemy)
        total: int = getattr(piece.card, stat)
        for bonus in bonuses:
            if bonus.stat == stat:
                self.cite(bonus.rule)
                total += bonus.amount
        return max(0, total)

    def defeated(self, piece: TableCard) -> bool:
        return piece in self.armies[piece.owner].discard

    def _wound(self, piece: TableCard, amount: int) -> None:
        piece.damage += amount
        if amount and self.battle:
            self.battle.round_changed_something = True
        self._check_defeat(piece)

    def _heal(self, piece: TableCard, amount: int, rule: str) -> None:
        healed = min(amount, piece.damage)
        piece.damage -= healed
        self.cite(rule, f"{piece.named} heals {healed} damage")

    def _check_defeat(self, piece: TableCard) -> None:
        if piece.damage < self.health(piece):
            return
        army, attached = self.armies[piece.owner], piece.attached
        self.cite(
            "defeat", f"{piece.named} is defeated" + (f", and takes {listed(attached)} along" if attached else "")
        )
        if piece.leader:
            self.cite("leader-limits")
        army.combatants.remove(piece)
        army.discard += [piece, *attached]
        piece.leader, piece.equipment = None, []
        if self.battle and piece in self.battle.order:
            self.battle.order.remove(piece)
            self.battle.side(piece.owner).remove(piece)

    @phrase("Its attacks ignore <amount> Armor", kind="passive", on=FIGHTING_CARDS)
    def _pierces(self, amount: int) -> int:
        return amount

    @phrase(
        f"Has <amount: signed> <stat: strength | armor> against enemies with <way: lower | higher> <other: {ANY_STAT}>",
        kind="passive",
        on=FIGHTING_CARDS,
    )
    def _has_against(
        self, piece: TableCard, enemy: TableCard, amount: int, stat: str, way: str, other: str
    ) -> Bonus | None:
        ours, theirs = self.stat(piece, other), self.stat(enemy, other)
        applies = theirs < ours if way == "lower" else theirs > ours
        return Bonus(stat, amount, "passive") if applies else None

    @phrase(f"The Unit gains <amount: signed> <stat: {ANY_STAT}>", kind="gift", on="hero")
    def _unit_gains(self, amount: int, stat: str) -> Bonus:
        return Bonus(stat, amount, "leadership")

    @phrase(f"The bearer has <amount: signed> <stat: {ANY_STAT}>", kind="gift", on="equipment")
    def _bearer_has(self, amount: int, stat: str) -> Bonus:
        return Bonus(stat, amount, "equipment")

    @phrase(f"Has {CHANGE} in a battle at a <terrain: terrain>", kind="battle bonus", on=COMBATANTS)
    def _has_on_terrain(
        self, this: TableCard, piece: TableCard, battle: Battle, amount: int, stat: str, terrain: str
    ) -> Bonus | None:
        return Bonus(stat, amount, "passive") if piece is this and battle.ground.card.terrain == terrain else None

    @phrase(f"Its <whom: allies | enemies> in a battle have {CHANGE}", kind="battle bonus", on=COMBATANTS)
    def _others_have(self, this: TableCard, piece: TableCard, whom: str, amount: int, stat: str) -> Bonus | None:
        relation = "allies" if piece.owner == this.owner else "enemies"
        return Bonus(stat, amount, "passive") if piece is not this and relation == whom else None

    @phrase(f"<tag: tags> cards fighting here have {CHANGE}", kind="battle bonus", on="location")
    def _tagged_have(self, piece: TableCard, tag: str, amount: int, stat: str) -> Bonus | None:
        return Bonus(stat, amount, "ground") if tag in piece.card.tags else None

    @phrase(f"Its defenders have {CHANGE}", kind="battle bonus", on="base")
    def _defenders_have(self, piece: TableCard, battle: Battle, amount: int, stat: str) -> Bonus | None:
        return Bonus(stat, amount, "base-bonus") if piece in battle.defenders else None
