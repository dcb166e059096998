"""What a series of games adds up to."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean, median

from publish.engine.loader import Engine
from publish.model.cards import CardEntry
from publish.simulation.card_records import CardRecord, card_records
from publish.simulation.chances import RISK, holm, percentile
from publish.simulation.lineups import Lineup, deck_names
from publish.simulation.matches import Failure, Match
from publish.simulation.rates import Contender, Rate, contenders, is_cooperative, p_value_of, win_rate
from publish.simulation.rules_applied import CitedRule, rule_named


def is_shared(match: Match) -> bool:
    return len(match.winners) > 1


def is_lost_by_all(match: Match) -> bool:
    return not match.winners and not match.draw


@dataclass(frozen=True)
class Standing:
    who: Contender
    rate: Rate
    uneven: bool  # by more than noise


@dataclass(frozen=True)
class Length:
    unit: str
    values: list[int]  # in order

    @property
    def median(self) -> float:
        return median(self.values)

    @property
    def mean(self) -> float:
        return fmean(self.values)

    @property
    def usual(self) -> tuple[int, int]:
        """The lengths between which at least eight games in ten lie."""
        return percentile(self.values, 10), percentile(self.values, 90)


@dataclass(frozen=True)
class Ending:
    rule: CitedRule
    rate: Rate
    draws: int


@dataclass(frozen=True)
class Breakdown:
    """The games that failed in one way."""

    failure: Failure
    seeds: list[int]


@dataclass
class Results:
    engine: Engine
    lineup: Lineup
    seeds: range  # those asked for
    matches: list[Match]
    rules: Sequence[CitedRule]  # those that a game could apply

    @cached_property
    def finished(self) -> list[Match]:
        return [match for match in self.matches if not match.failure]

    @cached_property
    def deck_names(self) -> dict[str, str]:
        return deck_names(self.engine.design)

    @cached_property
    def breakdowns(self) -> list[Breakdown]:
        groups: dict[str, Breakdown] = {}
        for match in self.matches:
            if match.failure:
                groups.setdefault(match.failure.cause, Breakdown(match.failure, [])).seeds.append(match.seed)
        return list(groups.values())

    @cached_property
    def cooperative(self) -> bool:
        return is_cooperative(self.finished)

    @property
    def mirror(self) -> bool:
        """Whether the players are rivals who all have the same deck."""
        return len(self.lineup.decks) == 1 < self.lineup.players and not self.cooperative

    def _of_several(self, test: Callable[[Match], bool]) -> Rate:
        """The rate of a result that takes more than one player, such as a draw. In a solo game it is 0."""
        return Rate(sum(map(test, self.finished)) if self.lineup.players > 1 else 0, len(self.finished))

    @cached_property
    def draws(self) -> Rate:
        return self._of_several(lambda match: match.draw)

    @cached_property
    def shared_wins(self) -> Rate:
        return self._of_several(is_shared)

    @cached_property
    def all_won(self) -> Rate:
        return self._of_several(lambda match: len(match.winners) == self.lineup.players)

    @cached_property
    def all_lost(self) -> Rate:
        return self._of_several(is_lost_by_all)

    @cached_property
    def standings(self) -> list[Standing]:
        everyone = contenders(self.engine, self.lineup, cooperative=self.cooperative)
        rates = [(who, win_rate(who.side, self.finished, cooperative=self.cooperative)) for who in everyone]
        rates = [(who, rate) for who, rate in rates if rate.out_of or who.group != "first"]
        p_values = holm([p_value_of(who.side, self.finished) for who, _ in rates])
        return [Standing(who, rate, p < RISK) for (who, rate), p in zip(rates, p_values, strict=True)]

    @cached_property
    def shown(self) -> list[Standing]:
        """The standings, without those that can only repeat the team's."""
        if not self.cooperative:
            return self.standings
        groups = ("team", "deck", "pair") if len(self.lineup.decks) > self.lineup.players else ("team",)
        return [each for each in self.standings if each.who.group in groups]

    @cached_property
    def length(self) -> Length:
        unit = "moves" if self.engine.lacks("turns_taken") else "turns"
        return Length(unit, sorted(match.length for match in self.finished))

    @cached_property
    def endings(self) -> list[Ending]:
        counts = Counter(match.ending for match in self.finished)
        drawn = Counter(match.ending for match in self.finished if match.draw and self.lineup.players > 1)
        return [
            Ending(rule_named(self.engine.design, rule), Rate(count, len(self.finished)), drawn[rule])
            for rule, count in counts.most_common()
        ]

    @cached_property
    def records_cards(self) -> bool:
        return any(match.played for match in self.finished)

    @cached_property
    def cards(self) -> dict[str, list[CardRecord]]:
        return card_records(self.engine.design, self.lineup, self.finished) if self.records_cards else {}

    @cached_property
    def never_played(self) -> list[CardEntry]:
        """The cards that were played by none of the decks that hold them."""
        records = [each for deck in self.cards.values() for each in deck]
        played = {each.entry for each in records if each.played.count}
        return list(dict.fromkeys(each.entry for each in records if each.entry not in played))

    @cached_property
    def left_out(self) -> list[CardEntry]:
        """The cards that were in no game."""
        seen = {each.entry for deck in self.cards.values() for each in deck}
        return [entry for entry in self.engine.design.entries if seen and entry not in seen and not entry.is_a_back]

    @cached_property
    def cited(self) -> set[str]:
        return set().union(*(match.rules for match in self.matches))

    @cached_property
    def never_applied(self) -> list[CitedRule]:
        return [rule for rule in self.rules if self.finished and rule.id not in self.cited]
