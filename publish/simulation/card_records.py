"""How often each card is played, how its deck then fares, and which cards stand out."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from statistics import fmean

from publish.model.cards import CardEntry
from publish.model.design import Design
from publish.simulation.chances import RISK, holm
from publish.simulation.lineups import Lineup
from publish.simulation.matches import Match
from publish.simulation.rates import Rate, even_chance, is_cooperative, win_rate, with_deck, won

# Given enough games, nearly every card differs a little from its deck.
LEAST_CARD_GAP = 0.1


@dataclass(frozen=True)
class CardRecord:
    entry: CardEntry
    number: int  # as a match knows it
    copies: int
    played: Rate
    won: Rate
    usual: float | None  # its deck's win rate, or in a mirror match an even share
    stands_out: bool = False

    @property
    def gap(self) -> float:
        return self.won.share - self.usual if self.won.out_of and self.usual is not None else 0


def card_records(design: Design, lineup: Lineup, matches: Sequence[Match]) -> dict[str, list[CardRecord]]:
    """Each deck's records, the best first. A card that it plays but does not list, such as a token, has one."""
    cooperative = is_cooperative(matches)
    found = [(deck, each) for deck in lineup.decks for each in _records(design, deck, matches, cooperative)]
    p_values = holm([each.won.p_value(each.usual) for _, each in found])
    cards: dict[str, list[CardRecord]] = {deck: [] for deck, _ in found}
    # The surest first, since it may account for the rest.
    for (deck, each), p in sorted(zip(found, p_values, strict=True), key=lambda pair: (pair[1], -abs(pair[0][1].gap))):
        stands_out = p < RISK and abs(each.gap) >= LEAST_CARD_GAP and len(set(lineup.bots)) == 1
        if stands_out and (marked := [other.number for other in cards[deck] if other.stands_out]):
            expected = _expected(deck, each.number, marked, matches, cooperative)
            left = (each.won.share - expected) * (1 if each.gap > 0 else -1)
            stands_out = left >= LEAST_CARD_GAP and each.won.p_value(expected) < RISK
        cards[deck].append(replace(each, stands_out=stands_out))
    for records in cards.values():
        records.sort(key=lambda each: (not each.played.count, not each.won.out_of, -each.gap, each.number))
    return cards


def _playing(deck: str, card: int, match: Match) -> list[int]:
    return [seat for seat in with_deck(deck, match) if (seat, card) in match.played]


def _records(design: Design, deck: str, matches: Sequence[Match], cooperative: bool) -> Iterator[CardRecord]:
    rate_of = partial(win_rate, cooperative=cooperative)
    games = [match for match in matches if deck in match.decks]
    copies, own = Counter(design.playable_decks[deck]), rate_of(partial(with_deck, deck), games)
    seen = {card for match in games for seat, card in match.played if match.decks[seat] == deck}
    for number, entry in enumerate(design.entries):
        if games and (copies[entry.card] or number in seen):
            side = partial(_playing, deck, number)
            played, wins = Rate(sum(bool(side(match)) for match in games), len(games)), rate_of(side, games)
            # Where two players hold this deck, it has two chances to a card's one.
            shared = any(match.decks.count(deck) > 1 for match in games)
            usual = own.share if own.out_of else wins.even
            if shared and own.even and wins.even:
                usual = min(1, own.share * wins.even / own.even)
            yield CardRecord(entry, number, copies[entry.card], played, wins, usual)


def _expected(deck: str, card: int, marked: Sequence[int], matches: Sequence[Match], cooperative: bool) -> float:
    """The card's win rate if only the marked cards mattered.

    A card that wins at once shortens the game, and so makes every other card go with losing.
    """

    def case(match: Match, seat: int) -> tuple[bool, ...]:
        return tuple((each, other) in match.played for other in marked for each in _from(seat, len(match.decks)))

    results: dict[tuple[bool, ...], list[bool]] = {}
    for match in matches:
        for seat in with_deck(deck, match) if not match.draw or len(match.decks) == 1 else ():
            results.setdefault(case(match, seat), []).append(seat in match.winners)
    rates = {each: fmean(wins) for each, wins in results.items()}
    side = partial(_playing, deck, card)
    counted = [match for match in matches if won(side, match, cooperative=cooperative) is not None]
    chances = (
        sum(rates[case(match, seat)] for seat in side(match)) / _overlap(side(match), match) for match in counted
    )
    return min(1, fmean(chances))


def _overlap(seats: Sequence[int], match: Match) -> float:
    """How many of these seats win when any does. It is 1 unless the win is shared, and their chances then add up."""
    if not match.contested:
        return len(seats)
    return len(seats) * len(match.winners) / len(match.decks) / even_chance(seats, match)


def _from(seat: int, players: int) -> list[int]:
    """Every seat, in order from this one."""
    return [(seat + step) % players for step in range(players)]
