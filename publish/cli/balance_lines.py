"""The balance report at a glance."""

import textwrap
from collections.abc import Iterator

from publish.language.words import counted
from publish.simulation.findings import all_clear, findings, notes, what_was_played
from publish.simulation.hands import HOW_TO_SET
from publish.simulation.rates import Rate, percent
from publish.simulation.report import Report
from publish.simulation.results import Results

_WIDTH = 100
_SCALE = 20


def _wrapped(text: str, first: str = "", rest: str = "") -> list[str]:
    return textwrap.wrap(text, _WIDTH, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False)


def summary_lines(report: Report) -> Iterator[str]:
    for text in (f"{report.design.model.title}. {what_was_played(report)}", *notes(report)):
        yield from _wrapped(text)
    results = report.results
    if results is None:
        yield from _static(report)
        return
    if results.finished:
        yield from _games(results)
    if (comparison := report.comparison) and comparison.games:
        yield from ("", f"Changing {report.change}")
        width = max(len(each.label) for each in comparison.differences)
        for row in comparison.differences:
            yield f"  {row.label:<{width}}  {row.before!s:>6} -> {row.after!s:<6}  {row.verdict}"
    found = findings(report)
    yield from ("", "Needs your attention" if found else all_clear(results))
    for each in found:
        # A failure has been printed as an error already, with a command that must not be wrapped.
        yield from _wrapped(f"{each.headline}. " + ("" if each.kind == "failure" else each.detail), "  - ", "    ")


def _whisker(rate: Rate) -> str:
    marks = [" "] * (_SCALE + 1)
    if rate.out_of:
        low, high = (round(end * _SCALE) for end in rate.interval)
        marks[low : high + 1] = "-" * (high + 1 - low)
        marks[round(rate.share * _SCALE)] = "o"
    return f"|{''.join(marks)}|"


def _games(results: Results) -> Iterator[str]:
    counts = "finished" if results.lineup.players == 1 else "decided"
    yield from ("", f"Wins, out of {counts} games, with 95% intervals")
    half = 0.5 if results.lineup.players == 2 else None  # which goes without saying
    width = max(len(each.who.label) for each in results.shown)
    for each in results.shown:
        rate = each.rate
        even = f", where {percent(rate.even)} is even" if rate.even and rate.even != half else ""
        yield f"  {each.who.label:<{width}}  {_whisker(rate)}  {rate!s:<15} {rate.count:,} of {rate.out_of:,}{even}"
    length = results.length
    low, high = length.usual
    yield ""
    if results.lineup.players > 1:
        yield f"Draws    {results.draws}, {counted(results.draws.count, 'game')}"
    if results.shared_wins.count and not results.cooperative:
        yield f"Shared   {results.shared_wins}, {counted(results.shared_wins.count, 'game')} with several winners"
    if results.all_lost.count and not results.cooperative:
        yield f"Lost     {results.all_lost}, {counted(results.all_lost.count, 'game')} that everybody lost"
    yield f"Length   median {length.median:,g} {length.unit}; at least eight games in ten take {low:,} to {high:,}"
    endings = "; ".join(f"{percent(each.rate.share)} by {each.rule}" for each in results.endings)
    yield from _wrapped(endings, "Endings  ", " " * 9)


def _static(report: Report) -> Iterator[str]:
    yield from ("", counted(len(report.pool.cards), "card"))
    for spread in (*report.pool.costs, *report.pool.stats):
        yield f"  {spread.label}: {spread}"
    if report.hands:
        yield from ("", "The chance of at least one in the opening hand")
    for hand in report.hands:
        for size in hand.sizes:
            odds = ", ".join(f"{kind.name.label} {percent(float(hand.at_least(1, kind, size)))}" for kind in hand.pile)
            yield from _wrapped(f"{hand.name}, drawing {size}: {odds}", "  ", "    ")
    if report.hands and not report.design.model.opening_hand:
        yield from _wrapped(f"{HOW_TO_SET}.", "  ", "  ")
