"""How well a player stands, for the greedy bot. The weights are its taste, not rules."""

from collections.abc import Callable
from functools import lru_cache

from publish.engine import Card, Seat

from .powers import Powers
from .state import STATS, Army, Battle, Step, TableCard
from .windows import WINDOWS

# A combatant is worth its punch times its staying power, so a gift goes to whoever can make most of it.
PUNCH = {"strength": 1.0, "agility": 0.15, "piercing": 0.6, "retaliate": 0.8}
STAYING_POWER = {"health": 1.0, "armor": 1.8, "evasive": 1.0, "regenerate": 0.5}
ANY_COMBATANT = 8.0
PAID_ABILITY = 3.0
PAID_ABILITIES = ("rally", "blast", "ward", "bombard", "harry")
# Shares of a combatant's worth: lost when it is all but defeated, and kept when it is not among the best few.
WOUNDED = 0.35
RESERVE = 0.6

LOCATION = 14.0
EVERY_LOCATION = 14.0
BASE_POINT = 8.0
VICTORY = 1000.0
INCOME = 8.0
CARD_IN_HAND = 1.5
IN_STOCK = 0.8
# More of one resource than this is seldom spent.
AMPLE_STOCK = 8
SPARE_STOCK = 0.02

Worths = dict[TableCard, float]


class Bot:
    def __init__(self, game: Powers) -> None:
        self.game = game

    def score(self, seat: Seat) -> float:
        """A battle is scored by fighting it out, which uses up this copy of the game."""
        ours, theirs = self.game.armies[seat], self.game.armies[self.game.rival(seat)]
        score = _means(ours) + INCOME * (_income(ours) - _income(theirs))
        # Out of the battle for a moment, so that nobody is valued for a bonus that ends with it.
        battle, self.game.battle = self.game.battle, None
        worths = {piece: self._worth(piece) for army in self.game.armies for piece in army.combatants}
        self.game.battle = battle
        if battle is None:
            return score + self._lead(seat, worths)
        forecast = self._forecast(battle, worths)
        return score + (forecast if seat == battle.attacker else -forecast)

    def _worth(self, piece: TableCard) -> float:
        if not piece.leader and not piece.equipment:
            return _bare_worth(piece.card)
        return _weigh(piece.card, lambda name: self.game.stat(piece, name) if name in STATS else _level(piece, name))

    def _lead(self, seat: Seat, worths: Worths) -> float:
        if self.game.outcome and self.game.outcome.winner is not None:
            return VICTORY if self.game.outcome.winner == seat else -VICTORY
        return self._standing(seat, worths) - self._standing(self.game.rival(seat), worths)

    def _standing(self, seat: Seat, worths: Worths) -> float:
        army, few = self.game.armies[seat], self.game.rules.max_attackers
        forces = sorted((self._fitness(piece, worths) for piece in army.combatants), reverse=True)
        ground = LOCATION * len(army.locations)
        if self.game.holds_every_location(seat):
            ground += EVERY_LOCATION
        return sum(forces[:few]) + RESERVE * sum(forces[few:]) + ground + BASE_POINT * army.base_points

    def _fitness(self, piece: TableCard, worths: Worths) -> float:
        return worths[piece] * (1 - WOUNDED * piece.damage / self.game.health(piece)) if piece.damage else worths[piece]

    def _forecast(self, battle: Battle, worths: Worths) -> float:
        """The attacker's lead after this battle, if the best go in and nobody springs another surprise."""
        for army in self.game.armies:
            army.hand.clear()
        for piece in worths:
            piece.ability_used = True
        if self.game.step is Step.ATTACKERS:
            self._send_the_best(battle, battle.attacker, worths)
        if self.game.step is not Step.DEFENDERS:
            return self._fight_it_out(battle, worths)
        yielded = VICTORY if battle.defenders or battle.for_base else self._lead_if_yielded(battle, worths)
        self._send_the_best(battle, battle.defender, worths)
        return min(yielded, self._fight_it_out(battle, worths))

    def _send_the_best(self, battle: Battle, seat: Seat, worths: Worths) -> None:
        side = battle.side(seat)
        for piece in sorted(self.game.armies[seat].combatants, key=lambda piece: -self._fitness(piece, worths)):
            if piece not in side and self.game.has_room(battle):
                side.append(piece)
        self.game.close_ranks(seat)

    def _lead_if_yielded(self, battle: Battle, worths: Worths) -> float:
        ours, theirs = self.game.armies[battle.attacker].locations, self.game.armies[battle.defender].locations
        theirs.remove(battle.ground)
        ours.append(battle.ground)
        lead = self._lead(battle.attacker, worths)
        theirs.append(ours.pop())
        return lead

    def _fight_it_out(self, battle: Battle, worths: Worths) -> float:
        """The attacker may stop at the end of any round, so its best moment counts."""
        leads = []
        while self.game.battle:
            if self.game.step in WINDOWS:
                self.game.decline(self.game.waiting[0])
            elif self.game.step is Step.ROUND_END:
                leads.append(self._lead(battle.attacker, worths))
                self.game.press_on(battle.attacker)
            else:
                assert battle.acting is not None
                self.game.attack(battle.acting, min(self.game.open_to_attack(battle, battle.acting), key=_toughness))
        return max([*leads, self._lead(battle.attacker, worths)])


def _weigh(card: Card, rating: Callable[[str], int]) -> float:
    punch = sum(weight * rating(name) for name, weight in PUNCH.items())
    staying_power = sum(weight * rating(name) for name, weight in STAYING_POWER.items())
    ability = PAID_ABILITY if any(key in card.keywords for key in PAID_ABILITIES) else 0
    return ANY_COMBATANT + punch * staying_power + ability


def _level(piece: TableCard, keyword: str) -> int:
    return sum(getattr(each.card.keywords, keyword) for each in (piece, *piece.equipment))


@lru_cache
def _bare_worth(card: Card) -> float:
    return _weigh(card, lambda name: card[name] if name in STATS else card.keywords[name])


def _toughness(piece: TableCard) -> float:
    return float(piece.card.health + STAYING_POWER["armor"] * piece.card.armor - piece.damage)


def _income(army: Army) -> int:
    return sum(supply.amount for piece in army.resources for supply in piece.card.keywords.supply)


def _means(army: Army) -> float:
    """Counted for the bot alone: its rival's draw and income are no reason to put off ending a turn."""
    stock = sum(IN_STOCK * min(amount, AMPLE_STOCK) + SPARE_STOCK * amount for amount in army.stock.values())
    return stock + CARD_IN_HAND * len(army.hand)
