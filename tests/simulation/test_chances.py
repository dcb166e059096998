"""The statistics, against slow and obvious versions of them."""

import math
import random
from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest

from publish.reports.balance.histograms import bins_for
from publish.simulation.chances import binomial_test, draw_odds, holm, paired_test, percentile, wilson
from publish.simulation.rates import percent


@pytest.mark.parametrize(("count", "out_of"), [(1, 2), (7, 10), (81, 263), (999, 1000)])
def test_an_interval_ends_where_the_score_test_just_fails(count, out_of):
    low, high = wilson(count, out_of)
    scores = [(count / out_of - end) / math.sqrt(end * (1 - end) / out_of) for end in (low, high)]
    assert scores == pytest.approx([1.959964, -1.959964])


def test_an_interval_of_none_or_all_still_has_a_width():
    assert wilson(0, 10) == pytest.approx((0, 3.841459 / 13.841459))
    assert wilson(10, 10) == pytest.approx((10 / 13.841459, 1))


@pytest.mark.parametrize("chance", [Fraction(1, 2), Fraction(1, 3), Fraction(9, 10)])
def test_the_binomial_test_is_twice_the_smaller_tail(chance):
    each = [math.comb(25, hits) * chance**hits * (1 - chance) ** (25 - hits) for hits in range(26)]
    for count in range(26):
        exact = min(1, 2 * sum(each[: count + 1]), 2 * sum(each[count:]))
        assert binomial_test(count, 25, float(chance)) == pytest.approx(float(exact))


def test_the_paired_test_of_a_plain_rate_is_mcnemars():
    before, after = zip(*[(1, 1)] * 40, *[(0, 0)] * 30, *[(1, 0)] * 6, *[(0, 1)] * 18, strict=True)
    chi_squared = (18 - 6 - 1) ** 2 / (18 + 6)
    assert paired_test(before, after) == pytest.approx(math.erfc(math.sqrt(chi_squared / 2)))
    assert paired_test(before, before) == 1


def test_more_draws_are_not_taken_for_another_win_rate():
    chance = random.Random(1)

    def games(wins, draws):
        return [None if chance.random() < draws else chance.random() < wins for _ in range(150)]

    assert sum(paired_test(games(0.7, 0.05), games(0.7, 0.5)) < 0.05 for _ in range(400)) <= 24
    assert sum(paired_test(games(0.7, 0.05), games(0.4, 0.2)) < 0.05 for _ in range(50)) >= 48


def test_holms_correction():
    assert holm([0.01, 0.04, 0.03, 0.005, 0.9]) == pytest.approx([0.04, 0.09, 0.09, 0.025, 0.9])


@pytest.mark.parametrize(("pile", "wanted", "hand"), [(12, 3, 4), (9, 7, 5), (6, 6, 6), (8, 0, 2)])
def test_draw_odds_are_those_of_dealing_every_hand(pile, wanted, hand):
    dealt = Counter(sum(card < wanted for card in cards) for cards in combinations(range(pile), hand))
    assert draw_odds(pile, wanted, hand) == [Fraction(dealt[count], dealt.total()) for count in range(hand + 1)]


def test_percentiles_and_percentages():
    assert [percentile(range(1, 21), each) for each in (0, 10, 11, 90, 100)] == [1, 2, 3, 18, 20]
    assert [percent(each) for each in (0, 0.004, 0.145, 0.995, 1)] == ["0%", "<1%", "15%", ">99%", "100%"]


@pytest.mark.parametrize(
    "values", [[3], [-2, 5], [0, 14], [1, 15, "X"], [86, 978], [Fraction(1, 3), Fraction(7, 2), 2], [0, 10**9], ["X"]]
)
def test_every_value_falls_in_a_bar_that_covers_it(values):
    bins = bins_for(values, 14)
    assert bins.steps <= 15
    for value in values:
        bar = bins.of(value)
        if isinstance(value, str):
            assert bins.words[bar - bins.steps] == value
        else:
            assert 0 <= bar < bins.steps
            assert 0 <= value - (bins.first + bar * bins.step) < (Fraction(1, 10**6) if bins.exact else bins.step)
