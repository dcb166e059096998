"""What needs the designer's attention, most urgent first. The terminal and the PDF use the same words."""

from collections.abc import Iterator
from typing import NamedTuple

from publish.language.words import counted, listed, some
from publish.simulation.comparing import Comparison
from publish.simulation.rates import percent
from publish.simulation.report import Report
from publish.simulation.results import Results
from publish.simulation.rules_applied import DEFAULT_LIMIT

MANY_GAMES = 0.1  # the share from which draws and the like are pointed out
WIDEST_MARGIN = 12  # points either way


class Finding(NamedTuple):
    kind: str
    headline: str
    detail: str
    replay: str = ""  # what to type after `publish`


def what_was_played(report: Report) -> str:
    if (results := report.results) is None:
        return f"No games were simulated: {report.no_games}."
    lineup, matches = results.lineup, results.matches
    names = [results.deck_names[deck] for deck in lineup.decks]
    if len(names) == 1:
        decks = f"{names[0]} against itself" if results.mirror else names[0]
    elif len(names) == lineup.players == 2 and not results.cooperative:
        decks = " against ".join(names)
    else:
        decks = some(names)
    bots = listed(dict.fromkeys(lineup.bots))
    players = f", {counted(lineup.players, 'player')} to a game" if lineup.players != 2 else ""
    seeds = f"seeds {matches[0].seed} to {matches[-1].seed}" if len(matches) > 1 else f"seed {matches[0].seed}"
    return f"{counted(len(matches), 'simulated game')} of {decks}{players}, played by {bots} bots ({seeds})."


def notes(report: Report) -> list[str]:
    """What the figures leave out, and why."""
    said = list(report.notes)
    if (results := report.results) and results.finished:
        if results.cooperative:
            said.append("The players always won or lost together, so no seat or deck is judged against another.")
        if results.mirror:
            said.append("Every player has the same deck, so these games say nothing about that deck's strength.")
        if results.records_cards and len(set(results.lineup.bots)) > 1:
            said.append("The bots differ, so no card is singled out: it might only be the better bot's favourite.")
        if not results.records_cards:
            said.append("The engine never called played(), so there are no figures for single cards.")
    elif report.request.settings and not results:
        said.append("The change that --set asks for is legal, but without games there is nothing to compare.")
    return said


def findings(report: Report) -> list[Finding]:
    found = list(_failures(report))
    if report.comparison and report.comparison.games:
        found.append(_change(report, report.comparison))
    if (results := report.results) and results.finished:
        found += [*_uneven(results), *_unsettled(results), *_cards(results), *_too_few(results), *_unused(results)]
    return found


def _margin(results: Results) -> float | None:
    """How many points either way the least certain of the decks' and seats' win rates may be out."""
    rates = [each.rate for each in results.standings if each.who.group in ("deck", "seat") and each.rate.out_of]
    return max((100 * abs(end - each.share) for each in rates for end in each.interval), default=None)


def all_clear(results: Results) -> str:
    margin = _margin(results)
    known = f" Win rates are known to about {counted(round(margin), 'point')} either way." if margin else ""
    return f"Nothing stands out.{known}"


def _too_few(results: Results) -> Iterator[Finding]:
    """A finding if too few games were decided, since a quiet report would pass for a balanced game."""
    decided, margin = len(results.finished) - results.draws.count, _margin(results)
    if not decided:
        yield Finding("few", "No game had a winner", "So there are no win rates.")
    elif margin and margin > WIDEST_MARGIN:
        detail = (
            f"With {counted(decided, 'decided game')}, a win rate may be out by {margin:.0f} points. Raise --games."
        )
        yield Finding("few", "Too few games to judge the balance", detail)


def _failures(report: Report) -> Iterator[Finding]:
    for each, changed in report.breakdowns():
        headline = f"{counted(len(each.seeds), 'game')} broke down" + (" with the change" if changed else "")
        replay = report.command("--replay", str(each.seeds[0]), changed=changed)
        message = each.failure.sentence
        yield Finding("failure", headline, f"{message[:1].upper()}{message[1:]}", replay)
    for index, results in enumerate(report.series):
        if len(results.matches) < len(results.seeds):
            headline = f"Play stopped after {len(results.matches):,} of {counted(len(results.seeds), 'game')}"
            yield Finding(
                "stopped", f"{headline} with the change" if index else headline, "Too many of them were stuck."
            )


def _change(report: Report, comparison: Comparison) -> Finding:
    if real := [each for each in comparison.differences if each.real]:
        detail = " ".join(f"{each.label}, {each.before} → {each.after}." for each in real)
        return Finding("change", f"Changing {report.change} makes a difference", detail)
    if comparison.unchanged == comparison.games:
        detail = "Every game had the same result and length. Either it never came up, or the engine does not read it."
        return Finding("change", f"Changing {report.change} alters no game", detail)
    detail = f"{comparison.games - comparison.unchanged:,} of {counted(comparison.games, 'game')} went differently. "
    headline = f"Changing {report.change} makes no difference beyond noise"
    return Finding("change", headline, detail + "A small effect would need more games to show.")


def _uneven(results: Results) -> Iterator[Finding]:
    players, games = results.lineup.players, results.finished
    if idle := [seat + 1 for seat in range(players) if not any(seat in match.movers for match in games)]:
        detail = f"If the game is not for {players} players, the engine's start() should refuse them."
        yield Finding("idle", f"Nobody ever moved in seat {listed(map(str, idle), 'or')}", detail)
    for each in results.standings:
        who, rate = each.who, each.rate
        if not each.uneven or who.group in ("bot", "pair") or rate.even is None:
            continue
        group = [other for other in results.standings if other.who.group == who.group]
        # Of two, one's gain is the other's loss. A seat that always starts is the first to move.
        is_the_loser = len(group) == 2 and rate.share < rate.even
        is_one_seat = who.group == "first" and len({match.first for match in games}) == 1
        if is_the_loser or is_one_seat:
            continue
        verdict = "too often" if rate.share > rate.even else "too seldom"
        detail = f"{rate} of {counted(rate.out_of, 'decided game')}, where {percent(rate.even)} would be even."
        yield Finding(who.group, f"{who.label} wins {verdict}", detail)
    if pairs := [each for each in results.standings if each.uneven and each.who.group == "pair"]:
        pairs.sort(key=lambda each: -abs(each.rate.share - (each.rate.even or 0)))
        detail = some((f"{each.who.label} wins {percent(each.rate.share)}" for each in pairs), 4)
        yield Finding("pair", counted(len(pairs), "uneven pairing"), f"{detail}.")


def _unsettled(results: Results) -> Iterator[Finding]:
    """Findings for when many games do not end, or end with no player ahead of another."""
    for ending in results.endings:
        if ending.rule == DEFAULT_LIMIT and ending.rate.share >= MANY_GAMES:
            detail = (
                f"{ending.rate} of them were stopped by {ending.rule}, which is no rule of yours. "
                "Either the end is hard to reach, or the bots do not play towards it."
            )
            yield Finding("turn-limit", "Many games do not end", detail)
    if results.draws.share >= MANY_GAMES:
        rules = listed(str(ending.rule) for ending in results.endings if ending.draws)
        yield Finding("draws", "Many games are drawn", f"{results.draws} of them, by {rules}.")
    for rate, verb in ((results.all_won, "won"), (results.all_lost, "lost")):
        if rate.count == rate.out_of:
            yield Finding("together", f"Every game was {verb} by all the players", "No other result came up.")
        elif rate.share >= MANY_GAMES and not results.cooperative:
            yield Finding("together", f"Many games are {verb} by all the players", f"{rate} of them.")


def _cards(results: Results) -> Iterator[Finding]:
    records = [(deck, each) for deck, cards in results.cards.items() for each in cards if each.stands_out]
    records.sort(key=lambda pair: -abs(pair[1].gap))
    for sign, verb in ((1, "winning"), (-1, "losing")):
        chosen = [(deck, each) for deck, each in records if each.gap * sign > 0]
        for deck, each in chosen[:3]:
            rival = "an even share" if results.mirror else "the deck as a whole"
            detail = f"When it is played, {results.deck_names[deck]} wins {each.won}, against "
            yield Finding(
                "card", f"{each.entry.name} goes with {verb}", f"{detail}{percent(each.usual or 0)} for {rival}."
            )
        if rest := [each.entry.name for _, each in chosen[3:]]:
            yield Finding(
                "card", f"So {'does' if len(rest) == 1 else 'do'} {counted(len(rest), 'more card')}", f"{some(rest)}."
            )


def _unused(results: Results) -> Iterator[Finding]:
    sat = {deck for match in results.matches for deck in match.decks}
    if absent := [results.deck_names[deck] for deck in results.lineup.decks if deck not in sat]:
        yield Finding("absent", f"{counted(len(absent), 'deck')} had no game", f"{some(absent)}. Raise --games.")
    if cards := results.never_played:
        yield Finding(
            "unplayed", f"{counted(len(cards), 'card')} never played", f"{some(each.name for each in cards)}."
        )
    if rules := results.never_applied:
        yield Finding("unapplied", f"{counted(len(rules), 'rule')} never applied", f"{some(rules)}.")
