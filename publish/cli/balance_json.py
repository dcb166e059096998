"""The balance report, for a program."""

from collections import Counter

from publish.expressions.values import printed
from publish.simulation.findings import findings, notes
from publish.simulation.hands import Hand
from publish.simulation.pool import Spread
from publish.simulation.rates import Rate
from publish.simulation.report import Report
from publish.simulation.results import Results
from publish.simulation.versions import as_typed

Json = dict[str, object]


def balance_json(report: Report) -> Json:
    pool, comparison = report.pool, None
    if report.comparison:
        changes = report.versions[-1][0].changes
        comparison = {
            "set": [{"name": each.name, "from": as_typed(each.old), "to": as_typed(each.new)} for each in changes],
            "games": report.comparison.games,
            "unchanged": report.comparison.unchanged,
            "differences": [
                {"group": each.group, "label": each.label, "before": each.before.mean, "after": each.after.mean}
                | {"p_value": each.p_value, "more_than_noise": each.real}
                for each in report.comparison.differences
            ],
            "changed": _results(report.series[1]),
        }
    return {
        "game": report.design.game,
        "findings": [each._asdict() for each in findings(report)],
        "notes": notes(report),
        "simulation": _results(report.results) if report.results else None,
        "no_simulation": report.no_games or None,
        "comparison": comparison,
        "costs": list(map(_spread, pool.costs)),
        "deck_costs": list(map(_spread, pool.deck_costs)),
        "stats": list(map(_spread, pool.stats)),
        "opening_hands": [_hand(hand, size) for hand in report.hands for size in hand.sizes],
    }


def _rate(rate: Rate) -> Json:
    share = rate.share if rate.out_of else None
    low, high = rate.interval if rate.out_of else (None, None)
    return {"count": rate.count, "out_of": rate.out_of, "rate": share, "low": low, "high": high}


def _results(results: Results) -> Json:
    wins: dict[str, Json] = {}
    for each in results.standings:
        wins.setdefault(each.who.group, {})[each.who.key] = _rate(each.rate) | {"uneven": each.uneven}
    return {
        "seed": results.seeds[0],
        "games": len(results.matches),
        "finished": len(results.finished),
        "decks": results.lineup.decks,
        "bots": results.lineup.bots,
        "wins": wins,
        "draws": _rate(results.draws),
        "shared_wins": _rate(results.shared_wins),
        "all_won": _rate(results.all_won),
        "all_lost": _rate(results.all_lost),
        "cooperative": results.cooperative,
        "length": _length(results),
        "endings": [each.rule._asdict() | _rate(each.rate) | {"draws": each.draws} for each in results.endings],
        "cards": [
            {"deck": deck, "id": each.entry.card.id, "name": each.entry.name, "copies": each.copies}
            | {"played": _rate(each.played), "won": _rate(each.won), "usual": each.usual, "stands_out": each.stands_out}
            for deck, records in results.cards.items()
            for each in records
        ],
        "never_played": [each.name for each in results.never_played] if results.records_cards else None,
        "never_applied": [rule._asdict() for rule in results.never_applied],
        "failures": [{"message": each.failure.message, "seeds": each.seeds} for each in results.breakdowns],
    }


def _length(results: Results) -> Json | None:
    length = results.length
    if not length.values:
        return None
    games = Counter(length.values)
    return {"unit": length.unit, "median": length.median, "mean": length.mean, "usual": length.usual, "games": games}


def _spread(spread: Spread) -> Json:
    types: dict[str, Counter[str]] = {}
    for kind, value in spread.values:
        types.setdefault(str(kind.name), Counter())[printed(value)] += 1
    median = float(spread.median) if spread.numbers else None
    return {"key": spread.key, "label": spread.label, "median": median, "cards": types}


def _hand(hand: Hand, size: int) -> Json:
    types = {
        str(kind.name): {"cards": copies, "at_least_one": float(hand.at_least(1, kind, size))}
        | {"exactly": list(map(str, hand.exactly(kind, size)))}
        for kind, copies in hand.pile.items()
    }
    return {"deck": hand.deck, "size": size, "draw_pile": hand.cards, "types": types}
