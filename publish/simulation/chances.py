"""The statistics: intervals, tests and exact odds."""

import math
from collections.abc import Sequence
from fractions import Fraction
from statistics import NormalDist

RISK = 0.05  # of an interval missing, or of a set of tests taking noise for a difference
_NORMAL = NormalDist()
_Z = _NORMAL.inv_cdf(1 - RISK / 2)

# What a game adds to a figure: 1 or 0 for a rate. None if the game does not count towards it.
Observation = float | None


def wilson(count: int, out_of: int) -> tuple[float, float]:
    middle = (count + _Z**2 / 2) / (out_of + _Z**2)
    reach = _Z * math.sqrt(count * (out_of - count) / out_of + _Z**2 / 4) / (out_of + _Z**2)
    return middle - reach if count else 0.0, middle + reach if count < out_of else 1.0


def binomial_test(count: int, out_of: int, chance: float) -> float:
    """The exact two-sided p-value: twice the smaller tail."""
    if not 0 < chance < 1:
        return float(count == out_of * chance)

    def exactly(hits: int) -> float:
        ways = math.lgamma(out_of + 1) - math.lgamma(hits + 1) - math.lgamma(out_of - hits + 1)
        return math.exp(ways + hits * math.log(chance) + (out_of - hits) * math.log1p(-chance))

    tail = range(count + 1) if count < out_of * chance else range(count, out_of + 1)
    return min(1.0, 2 * math.fsum(map(exactly, tail)))


def paired_test(before: Sequence[Observation], after: Sequence[Observation]) -> float:
    """The two-sided p-value that two means differ, where each pair of observations shares a seed.

    The difference is a sum with a term for each seed. If the versions are alike, each term is as likely to have
    had the other sign. For a rate to which every game counts, this is McNemar's test with continuity correction.
    """
    counted = [[each for each in side if each is not None] for side in (before, after)]
    if not all(counted):
        return 1.0
    pooled = math.fsum(counted[0] + counted[1]) / (len(counted[0]) + len(counted[1]))
    pulls = [
        [0 if each is None else (each - pooled) / len(known) for each in side]
        for side, known in zip((before, after), counted, strict=True)
    ]
    terms = [new - old for old, new in zip(*pulls, strict=True) if new != old]
    if not terms:
        return 1.0
    size = math.fsum(term * term for term in terms)
    step = size / math.fsum(map(abs, terms))
    return min(1.0, 2 * _NORMAL.cdf((step - abs(math.fsum(terms))) / math.sqrt(size)))


def holm(p_values: Sequence[float]) -> list[float]:
    """The p-values, raised by Holm's method so that the risk is of any one of them passing by luck."""
    adjusted, highest = [1.0] * len(p_values), 0.0
    for rank, index in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        adjusted[index] = highest = max(highest, min(1.0, p_values[index] * (len(p_values) - rank)))
    return adjusted


def draw_odds(pile: int, wanted: int, hand: int) -> list[Fraction]:
    """The chance of exactly 0, 1, 2… of the wanted cards in a hand."""
    hands = math.comb(pile, hand)
    return [Fraction(math.comb(wanted, n) * math.comb(pile - wanted, hand - n), hands) for n in range(hand + 1)]


def percentile(ordered: Sequence[int], hundredths: int) -> int:
    """The percentile by nearest rank, so it is a value that did occur."""
    return ordered[max(0, -(-len(ordered) * hundredths // 100) - 1)]
