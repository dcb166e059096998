"""How well a player stands, in captured cards, for the greedy bot. The weights are its taste, not rules."""

from collections import Counter
from math import exp
from statistics import fmean

from publish.engine import Seat

from .fighting import highest
from .pieces import Stage, Target
from .play import Play

# Each 1% of Resources, as far as there are flips left to spend it on and it is not about to overflow.
RESOURCE, SPARE_RESOURCE = 0.07, 0.01
SPENT_PER_FLIP, FULL_ENOUGH = 10, 0.8
KNOWN_CARD = 0.1
# For each flip that is left: a level of Station Power, and each point of a lasting keyword.
STATION = 0.03
LASTING = {"spearhead": 0.25, "veterans": 0.04, "pipeline": 0.02, "overwatch": 0.03, "jamming": 0.03}
# Each point of Power that is kept back from a flip, in case of a Battle-Op.
RESERVE = 0.04
# A lead of this much, in the sum that can be expected, wins about three Battle-Ops in four.
CLEAR_LEAD = 4


class Scoring(Play):
    """The bot's face-down cards are only a guess, so a gamble is scored at its odds, just before they turn over."""

    def set_table(self) -> None:
        super().set_table()
        self._onlooker: Seat | None = None
        self._gamble: float | None = None

    def conceal(self, seat: Seat) -> None:
        super().conceal(seat)
        self._onlooker = seat

    def bot_score(self, seat: Seat) -> float:
        if self._gamble is not None:
            return self._gamble
        if self.effects and seat in self.to_act():
            return max(self._score_with(seat, target) for target in self._targets(self.effects[0]))
        return self._standing(seat, self._winnings(seat))

    def _score_with(self, seat: Seat, target: Target) -> float:
        game = self.copy()
        game.target(seat, *target)
        return game.bot_score(seat)

    def _fight(self) -> None:
        if (seat := self._onlooker) is not None and self._gamble is None:
            self._gamble = self._standing(seat, self._blind_winnings(seat, self.fighters))
        super()._fight()

    def _redeploy(self, target: Target) -> None:
        if (seat := self._onlooker) is not None and self._gamble is None:
            # The card that is leaving stands in for each one that might replace it.
            piece, scores = self._at(target), []
            piece.clean_up()
            replacements = Counter(each.card for each in self.sides[target.owner].deck)
            for card in replacements:
                piece.copying = card
                scores.append(self._standing(seat, self._winnings(seat)))
            self._gamble = fmean(scores, replacements.values())
        super()._redeploy(target)

    def _standing(self, seat: Seat, winnings: dict[Seat, float]) -> float:
        own, *others = (self._assets(each) + winnings.get(each, 0) for each in self._from(seat))
        # Every enemy counts, but the leader most.
        return own - (max(others) + fmean(others)) / 2 + self._foresight(seat)

    def _assets(self, seat: Seat) -> float:
        side = self.sides[seat]
        flips = len(side.deck) + len(side.spaces(active=False))
        useful = min(side.resources, flips * SPENT_PER_FLIP, self.rules.most_resources * FULL_ENOUGH)
        stores = useful * RESOURCE + (side.resources - useful) * SPARE_RESOURCE
        deployed = (each for piece in (*side.operation, *side.permanent) for each in piece.card.keywords)
        lasting = sum(LASTING[each.key] * each.value for each in deployed if each.key in LASTING)
        return float(len(side.barracks) + stores + flips * (lasting + STATION * self.station_power(seat)))

    def _foresight(self, seat: Seat) -> float:
        known = sum(seat in seats for seats in self.seen_by.values())
        side, kept_back = self.sides[seat], 0.0
        if side.choice is not None and self.knows(seat, chosen := side.warzone[side.choice]):
            kept_back = self._usual_power(seat) - self.power(chosen)
        return known * KNOWN_CARD + kept_back * RESERVE

    def _winnings(self, seat: Seat) -> dict[Seat, float]:
        """What each player can expect from the fight in progress, if everyone holds."""
        if self.stage is Stage.ATTACK:
            best = self._best_cards()
        elif self.stage is Stage.BATTLE_OP:
            best = highest({each: self.battle_sum(each) for each in self.fighters})
        else:
            return {}
        if len(best) > 1 and self.stage is Stage.ATTACK:
            return self._blind_winnings(seat, best)
        return dict.fromkeys(best, self._stake() / len(best))

    def _blind_winnings(self, seat: Seat, fighters: list[Seat]) -> dict[Seat, float]:
        """The same, for a Battle-Op whose cards are not yet turned up."""
        stake, odds = self._stake(), {}
        for each in fighters:
            side = self.sides[each]
            cards = min(self.rules.warzone, len(side.warzone) + len(side.deck))
            known = [self.power(piece) for piece in side.warzone.values() if self.knows(seat, piece)]
            total = sum(known) + (cards - len(known)) * self._usual_power(each) + self._in_force(each, "veterans")
            odds[each] = exp(total / CLEAR_LEAD)
            stake += cards - len(side.spaces(active=True))
        return {each: stake * share / sum(odds.values()) for each, share in odds.items()}

    def _stake(self) -> int:
        active = (piece for side in self.sides for piece in side.cards(active=True))
        return sum(piece.is_soldier and not piece.martyred for piece in (*self.pot, *active))

    def _usual_power(self, seat: Seat) -> float:
        side = self.sides[seat]
        powers = [piece.card.power for piece in (*side.deck, *side.cards(active=False))]
        return fmean(powers or [0]) + self._in_force(seat, "spearhead")
