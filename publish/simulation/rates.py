"""What each win rate counts. Every game adds at most one observation to a rate, so they are independent."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from itertools import combinations
from statistics import fmean
from typing import NamedTuple

from publish.engine.loader import Engine
from publish.expressions.values import decimal
from publish.simulation.chances import binomial_test, paired_test, wilson
from publish.simulation.lineups import Lineup, deck_names
from publish.simulation.matches import Match

GROUPS = {
    "team": "As a team",
    "deck": "By deck",
    "pair": "By pair of decks",
    "seat": "By seat",
    "first": "By seat",
    "bot": "By bot",
}

# The seats in a game that a rate is about.
Side = Callable[[Match], Sequence[int]]


def percent(share: float, places: int = 0) -> str:
    """A share as a percentage. Only none is 0%, and only all is 100%."""
    hundredths, least = Fraction(share).limit_denominator(10**12) * 100, Fraction(1, 10**places)
    if share > 0 and hundredths < least / 2:
        return f"<{decimal(least, places)}%"
    if share < 1 and hundredths >= 100 - least / 2:
        return f">{decimal(100 - least, places)}%"
    return f"{decimal(hundredths, places)}%"


@dataclass(frozen=True)
class Rate:
    count: int
    out_of: int
    even: float | None = None  # what it would be if every seat were as likely to win

    @property
    def share(self) -> float:
        return self.count / self.out_of

    @property
    def interval(self) -> tuple[float, float]:
        return wilson(self.count, self.out_of)

    @property
    def range(self) -> str:
        low, high = self.interval
        return f"{low * 100:.0f}–{high * 100:.0f}%"

    def p_value(self, expected: float | None) -> float:
        return 1.0 if expected is None or not self.out_of else binomial_test(self.count, self.out_of, expected)

    def __str__(self) -> str:
        return f"{percent(self.share)} ({self.range})" if self.out_of else "no games"


def is_cooperative(matches: Sequence[Match]) -> bool:
    """Whether there were several players, who only ever won or lost together."""
    decided = [match for match in matches if len(match.decks) > 1 and not match.draw]
    return bool(decided) and not any(match.contested for match in decided)


def won(side: Side, match: Match, *, cooperative: bool) -> bool | None:
    """Whether anybody on a side won. None for a draw, or with nobody on it or against it.

    Alone, not to win is to lose. In a cooperative game, a side needs nobody against it.
    """
    seats, players = side(match), len(match.decks)
    if not seats or (players > 1 and (match.draw or (len(seats) == players and not cooperative))):
        return None
    return any(seat in match.winners for seat in seats)


def even_chance(seats: Sequence[int], match: Match) -> float:
    """How often these seats would hold a winner if they were moved round the table, as decks and bots are.

    Any seats at random would not do: partners who sit opposite each other have one chance between them, not two.
    """
    players = len(match.decks)
    return fmean(any((seat + step) % players in match.winners for seat in seats) for step in range(players))


def win_rate(side: Side, matches: Sequence[Match], *, cooperative: bool) -> Rate:
    counted = [
        (match, result) for match in matches if (result := won(side, match, cooperative=cooperative)) is not None
    ]
    shares = [even_chance(side(match), match) for match, _ in counted if len(match.decks) > 1 and not cooperative]
    return Rate(sum(result for _, result in counted), len(counted), fmean(shares) if shares else None)


def p_value_of(side: Side, matches: Sequence[Match]) -> float:
    """The chance of a rate so far from even by luck. A game that everybody wins or loses is no evidence."""
    counted = [match for match in matches if match.contested and won(side, match, cooperative=False) is not None]
    rate = win_rate(side, counted, cooperative=False)
    if len({len(match.winners) for match in counted}) < 2:
        return rate.p_value(rate.even)
    # Where one plays against many, the even share depends on who won, and so has noise of its own.
    evens = [even_chance(side(match), match) for match in counted]
    return max(rate.p_value(rate.even), paired_test(evens, [won(side, match, cooperative=False) for match in counted]))


class Contender(NamedTuple):
    """Something that can win."""

    group: str
    key: str
    label: str
    side: Side


def with_deck(deck: str, match: Match) -> list[int]:
    return [seat for seat, each in enumerate(match.decks) if each == deck]


def _against(deck: str, rival: str, match: Match) -> list[int]:
    return with_deck(deck, match) if rival in match.decks else []


def _with_bot(bot: str, match: Match) -> list[int]:
    return [seat for seat, each in enumerate(match.bots) if each == bot]


def contenders(engine: Engine, lineup: Lineup, *, cooperative: bool) -> Iterator[Contender]:
    names, decks = deck_names(engine.design), lineup.decks
    if cooperative:
        yield Contender("team", "team", "All players together", lambda match: range(len(match.decks)))
    for deck in decks if len(decks) > 1 or lineup.players == 1 else ():
        yield Contender("deck", deck, names[deck], partial(with_deck, deck))
    for deck, rival in combinations(decks, 2) if len(decks) > 2 and lineup.players == 2 else ():
        if (deck, rival) in lineup.seatings:
            label = f"{names[deck]} {'with' if cooperative else 'against'} {names[rival]}"
            yield Contender("pair", f"{deck}/{rival}", label, partial(_against, deck, rival))
    if lineup.players > 1:
        for seat in range(lineup.players):
            label = f"Seat {seat + 1} ({engine.game_class.player_names[seat]})"
            yield Contender("seat", str(seat + 1), label, partial(lambda seat, _: [seat], seat))
        yield Contender("first", "first", "The first to move", lambda game: [] if game.first is None else [game.first])
    for bot in dict.fromkeys(lineup.bots) if len(set(lineup.bots)) > 1 else ():
        yield Contender("bot", bot, f"The {bot} bot", partial(_with_bot, bot))
