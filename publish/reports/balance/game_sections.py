"""The parts of balance.pdf that come from simulated games."""

from publish.drawing.items import Item, Shape, shifted
from publish.drawing.paths import Box, rectangle
from publish.language.words import some
from publish.markup.spans import Span
from publish.reports.balance.histograms import bins_for, histogram
from publish.reports.balance.pen import Pen, side_by_side
from publish.reports.balance.rate_tables import Dot, RateColumn, RateRow, rate_table
from publish.rulebook.slabs import Slab, spaced, stacked
from publish.simulation.card_records import CardRecord
from publish.simulation.comparing import Comparison
from publish.simulation.findings import Finding
from publish.simulation.rates import GROUPS, Rate, percent
from publish.simulation.results import Results
from publish.simulation.rules_applied import DEFAULT_LIMIT, CitedRule

_GUTTER = 8
_MOST_LISTED = 60


def key_figures(pen: Pen, results: Results) -> Slab:
    theme, length = pen.theme, results.length
    tiles = [(f"{len(results.finished):,}", "games finished")]
    rates = [each for each in results.shown if each.rate.out_of]
    tiles += [
        (percent(each.rate.share), f"({each.rate.range}) won together") for each in rates if each.who.group == "team"
    ]
    for group in ("deck", "seat"):
        if rivals := [each for each in rates if each.who.group == group]:
            best = max(rivals, key=lambda each: each.rate.share)
            tiles.append((percent(best.rate.share), f"({best.rate.range}) won by {best.who.label}"))
    if results.lineup.players > 1:
        tiles.append((percent(results.draws.share), "drawn"))
    for rate, what in ((results.shared_wins, "with several winners"), (results.all_lost, "lost by everybody")):
        if rate.count and not results.cooperative:
            tiles.append((percent(rate.share), what))
    tiles.append((f"{length.median:,g}", f"{length.unit} in the median game"))
    width = (pen.width + _GUTTER) / len(tiles) - _GUTTER
    big = theme.sans(2.3, "bold", color=theme.accent, align="center", leading=1.1)
    small = theme.sans(0.85, color=theme.muted, align="center")
    words = [stacked([*pen.lines(a, big, width - 8), *pen.lines(b, small, width - 8)]) for a, b in tiles]
    height = max(each.height for each in words) + 13
    ground = Shape(rectangle(Box(0, 0, width, height), 3), theme.panel)
    cells = [Slab(height, [ground, shifted(each.items, 4, 7)]) for each in words]
    return side_by_side(cells, width + _GUTTER, theme.em)


def attention(pen: Pen, findings: list[Finding]) -> list[Slab]:
    theme, slabs = pen.theme, []
    for each in findings:
        command = [Span(f" To see it: publish {each.replay}", role="code")] if each.replay else []
        lines = pen.lines(
            [Span(f"{each.headline}. ", bold=True), Span(each.detail), *command], theme.sans(1), pen.width - 10
        )
        for index, text in enumerate(lines):
            edge: Item = Shape(rectangle(Box(0, 0, 2.4, text.height + 0.2)), theme.accent)
            slabs.append(Slab(text.height, [edge, shifted(text.items, 9, 0)], 0 if index else 5.5, keep=text.keep))
    return slabs


def _figures(rate: Rate) -> list[str]:
    return [percent(rate.share), rate.range] if rate.out_of else ["–", ""]


def win_rates(pen: Pen, results: Results) -> list[Slab]:
    columns = [
        RateColumn("", 0.29),
        RateColumn("", 0.41, "axis"),
        RateColumn("Wins", 0.08, "right"),
        RateColumn("Interval", 0.1, "right"),
        RateColumn("Games", 0.12, "right"),
    ]
    slabs = []
    for title in dict.fromkeys(GROUPS.values()):
        rows = []
        for each in (each for each in results.shown if GROUPS[each.who.group] == title):
            rate = each.rate
            cells = [*_figures(rate), f"{rate.count:,} of {rate.out_of:,}"]
            rows.append(RateRow([each.who.label, [Dot(rate, rate.even)], *cells], each.uneven))
        if rows:
            slabs += rate_table(pen, title, columns, rows)
    return slabs


def differences(pen: Pen, comparison: Comparison) -> list[Slab]:
    columns = [
        RateColumn("", 0.33),
        RateColumn("", 0.33, "axis"),
        RateColumn("As written", 0.1, "right"),
        RateColumn("Changed", 0.09, "right"),
        RateColumn("The difference is", 0.15, "right"),
    ]
    rows = []
    for each in comparison.differences:
        dots = [Dot(each.before.rate, hollow=True), Dot(each.after.rate)] if each.before.is_rate else []
        rows.append(RateRow([each.label, dots, str(each.before), str(each.after), each.verdict], each.real))
    return rate_table(pen, "Both versions", columns, rows)


def _name(rule: CitedRule) -> str:
    return str(rule).capitalize() if rule == DEFAULT_LIMIT else str(rule)


def lengths_and_endings(pen: Pen, results: Results) -> list[Slab]:
    values, theme = results.length.values, pen.theme
    chart = histogram(pen, bins_for(values, 30), [(theme.accent, values)], (pen.width, 72))
    axis = pen.lines(f"Games, by their length in {results.length.unit}", pen.tiny)
    columns = [
        RateColumn("", 0.29),
        RateColumn("", 0.33, "axis"),
        RateColumn("Share", 0.08, "right"),
        RateColumn("Interval", 0.1, "right"),
        RateColumn("Games", 0.1, "right"),
        RateColumn("Drawn", 0.1, "right"),
    ]
    rows = [
        RateRow([_name(each.rule), [Dot(each.rate)], *_figures(each.rate), f"{each.rate.count:,}", f"{each.draws:,}"])
        for each in results.endings
    ]
    return [*spaced([stacked([chart, *axis])], theme.em * 0.6), *rate_table(pen, "Ended by rule", columns, rows)]


def cards(pen: Pen, results: Results) -> list[Slab]:
    columns = [
        RateColumn("", 0.27),
        RateColumn("How often it is played", 0.2, "axis"),
        RateColumn("Played", 0.07, "right"),
        RateColumn("How often it then wins", 0.3, "axis"),
        RateColumn("Wins", 0.065, "right"),
        RateColumn("Interval", 0.095, "right"),
    ]
    slabs = []
    for deck, records in results.cards.items():
        rows = list(map(_card_row, records))
        if own := next((each.rate for each in results.standings if each.who[:2] == ("deck", deck)), None):
            dot = Dot(own, own.share if own.out_of else None, hollow=True)
            rows.insert(0, RateRow(["The deck as a whole", [], "", [dot], *_figures(own)]))
        slabs += rate_table(pen, results.deck_names[deck], columns, rows)
    return slabs


def _card_row(card: CardRecord) -> RateRow:
    name = f"{card.entry.name} ×{card.copies}" if card.copies > 1 else card.entry.name
    played, won = Dot(card.played), Dot(card.won, card.usual)
    return RateRow([name, [played], percent(card.played.share), [won], *_figures(card.won)], card.stands_out)


def unused(pen: Pen, results: Results) -> list[Slab]:
    lists = [
        ("Cards never played", [each.name for each in results.never_played], results.records_cards),
        ("Cards in none of these decks", [each.name for each in results.left_out], False),
        ("Rules never applied", list(map(str, results.never_applied)), bool(results.rules)),
    ]
    return [
        slab
        for title, names, say_if_none in lists
        if names or say_if_none
        for slab in pen.lines(
            [Span(f"{title}: ", bold=True), Span(f"{some(names, _MOST_LISTED) or 'none'}.")], pen.theme.sans(1), gap=5
        )
    ]


def length_in_words(results: Results) -> str:
    length = results.length
    low, high = length.usual
    return (
        f"The median game takes {length.median:,g} {length.unit}, and at least eight in ten take "
        f"from {low:,} to {high:,}. The shortest took {length.values[0]:,} and the longest {length.values[-1]:,}."
    )
