"""A combatant's stats as they stand, and the damage that they add up to."""

from collections.abc import Callable, Iterator
from functools import lru_cache

from .positions import Positions
from .state import Battle, TableCard


@lru_cache(maxsize=1024)
def _worked_out(formula: Callable[..., int], *numbers: int) -> int:
    """Remembered, because a bot weighs the same few blows thousands of times."""
    return int(formula(*numbers))


class Stats(Positions):
    def strength(self, piece: TableCard) -> int:
        return self._stat(piece, "strength")

    def agility(self, piece: TableCard) -> int:
        return self._stat(piece, "agility")

    def armor(self, piece: TableCard) -> int:
        return self._stat(piece, "armor")

    def health(self, piece: TableCard) -> int:
        return self._stat(piece, "health")

    def armor_against(self, target: TableCard, striker: TableCard) -> int:
        """The Armor that counts in one attack."""
        evasive, piercing = target.level("evasive"), striker.level("piercing")
        if evasive and self.agility(striker) >= self.agility(target):
            evasive = 0
        if evasive or piercing:
            self.cite("passive")
        return max(0, self.armor(target) + evasive - piercing)

    def blow(self, striker: TableCard, target: TableCard) -> int:
        """The damage of an attack, before any is prevented."""
        return _worked_out(self.formulas.damage, self.strength(striker), self.armor_against(target, striker))

    def _stat(self, piece: TableCard, stat: str) -> int:
        total: int = getattr(piece.card, stat)
        for rule, amount in self._bonuses(piece, stat):
            self.cite(rule)
            total += amount
        return max(0, total)

    def _bonuses(self, piece: TableCard, stat: str) -> Iterator[tuple[str, int]]:
        """Each change to a stat, with the rule behind it."""
        if piece.leader and piece.leader.card.keywords.leader == stat:
            yield "leadership", piece.leader.card.leadership
        for item in piece.equipment:
            for gift in item.card.keywords.gives:
                if gift.stat == stat:
                    yield "equipment", gift.amount
        if self.battle and piece in self.battle.side(piece.owner):
            yield from self._battle_bonuses(self.battle, piece, stat)

    def _battle_bonuses(self, battle: Battle, piece: TableCard, stat: str) -> Iterator[tuple[str, int]]:
        ground, ambush = battle.ground.card, piece.card.keywords.ambush
        for effects, sign in ((ground.keywords.bonus, 1), (ground.keywords.negation, -1)):
            for effect in effects:
                if effect.stat == stat and effect.tag in piece.card.tags:
                    yield "ground", sign * effect.amount
        if ground.keywords.bastion.stat == stat and piece.owner == battle.defender:
            yield "base-bonus", ground.keywords.bastion.amount
        if stat == "strength" and ambush.terrain == ground.terrain:
            yield "passive", ambush.amount
        for ally in battle.side(piece.owner):
            if ally is not piece and ally.card.keywords.inspire.stat == stat:
                yield "passive", ally.card.keywords.inspire.amount
        if stat in battle.changes.get(piece, ()):
            yield "lasting", battle.changes[piece][stat]
