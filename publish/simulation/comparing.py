"""Two versions of a game, played on the same seeds: which differences are more than noise."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from statistics import fmean

from publish.simulation.chances import RISK, Observation, holm, paired_test
from publish.simulation.matches import Match
from publish.simulation.rates import Rate, percent, won
from publish.simulation.results import Results, is_lost_by_all, is_shared


@dataclass(frozen=True)
class Figure:
    values: list[float]
    is_rate: bool

    @property
    def mean(self) -> float | None:
        return fmean(self.values) if self.values else None

    @property
    def rate(self) -> Rate:
        return Rate(int(sum(self.values)), len(self.values))

    def __str__(self) -> str:
        if self.mean is None:
            return "none"
        return percent(self.mean) if self.is_rate else f"{self.mean:,.1f}"


@dataclass(frozen=True)
class Difference:
    group: str
    label: str
    before: Figure
    after: Figure
    p_value: float  # allowing for all the other comparisons

    @property
    def real(self) -> bool:
        return self.p_value < RISK

    @property
    def verdict(self) -> str:
        if not (self.before.values and self.after.values):
            return "cannot tell"
        if self.real:
            return "more than noise"
        return "the same" if self.before.mean == self.after.mean else "within noise"


@dataclass(frozen=True)
class Comparison:
    games: int  # that both versions finished
    unchanged: int  # of those, how many had the same result, length, cards and rules
    differences: list[Difference]


def compare(before: Results, after: Results) -> Comparison:
    changed = {match.seed: match for match in after.finished}
    pairs = [(match, changed[match.seed]) for match in before.finished if match.seed in changed]
    if not pairs:
        return Comparison(0, 0, [])
    # If the change sets the players against each other, the team's rate is no longer the whole story.
    rows = (after if before.cooperative and not after.cooperative else before).shown
    wins = partial(won, cooperative=before.cooperative and after.cooperative)
    measures: list[tuple[str, str, Callable[[Match], Observation]]] = [
        (each.who.group, f"Wins: {each.who.label}", partial(wins, each.who.side)) for each in rows
    ]
    if before.draws.count or after.draws.count:
        measures.append(("draws", "Draws", lambda match: match.draw))
    if not (before.cooperative and after.cooperative):
        if before.shared_wins.count or after.shared_wins.count:
            measures.append(("shared", "Shared wins", is_shared))
        if before.all_lost.count or after.all_lost.count:
            measures.append(("lost", "Lost by everybody", is_lost_by_all))
    endings = dict.fromkeys(ending.rule for ending in (*before.endings, *after.endings))
    for rule in endings if len(endings) > 1 else ():
        measures.append(("ending", f"Ended by {rule}", partial(lambda id, match: match.ending == id, rule.id)))
    measures.append(("length", f"Mean length, in {before.length.unit}", lambda match: match.length))

    seen = [[[observe(pair[side]) for pair in pairs] for side in (0, 1)] for _, _, observe in measures]
    differences = []
    for (group, label, _), sides, p in zip(measures, seen, holm([paired_test(*each) for each in seen]), strict=True):
        old, new = (Figure([each for each in side if each is not None], group != "length") for side in sides)
        differences.append(Difference(group, label, old, new, p))
    return Comparison(len(pairs), sum(old == new for old, new in pairs), differences)
