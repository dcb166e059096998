"""balance.pdf: what needs attention, then the evidence, then how it was worked out."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from publish.drawing.items import Anchor
from publish.drawing.pdf import Bookmark, Document
from publish.faces.renderer import FaceRenderer
from publish.language.words import counted
from publish.markup.spans import Span
from publish.reports.balance import game_sections, pool_sections
from publish.reports.balance.pen import Pen
from publish.reports.frame import ReportPages, section_rule, section_style
from publish.rulebook.slabs import Slab, kept, stacked
from publish.rulebook.theme_reader import read_theme
from publish.simulation.card_records import LEAST_CARD_GAP
from publish.simulation.findings import all_clear, findings, notes, what_was_played
from publish.simulation.hands import HOW_TO_SET
from publish.simulation.report import Report
from publish.simulation.results import Results
from publish.sources.problems import Problems

Section = tuple[str, str, list[Slab]]  # a title, how to read it, and the rest


class BalancePages:
    """Lays out the report. It is made before any game is played, so that a mistake in the theme shows at once."""

    def __init__(self, report: Report, paper: tuple[float, float], problems: Problems) -> None:
        self.report = report
        renderer = FaceRenderer(report.design)
        theme = replace(read_theme(report.design, renderer.fonts, paper, problems).for_a_report(), columns=1)
        self.pages = ReportPages(renderer, theme, "Balance report", "mdi:scale-balance")

    def document(self, problems: Problems) -> Document:
        report, theme = self.report, self.pages.theme
        pen = Pen(theme, problems, report.design.model.place)
        slabs = pen.lines(what_was_played(report), theme.style("lead"))
        for note in notes(report):
            slabs += pen.lines(note, pen.quiet, gap=3)
        if report.results and report.results.finished:
            slabs.append(game_sections.key_figures(pen, report.results))
        sections = [*_of_games(pen, report), *_of_cards(pen, report), _method(pen, report)]
        sections = [(title, how, body) for title, how, body in sections if body]
        for title, how, body in sections:
            heading = pen.lines(title, section_style(theme), gap=theme.em * 1.8)
            heading[0].items.append(Anchor(title))
            rule = section_rule(theme, pen.width)
            slabs += [*kept([*heading, rule, *(pen.lines(how, pen.quiet, gap=3) if how else ())]), *body]
        bookmarks = [Bookmark(title, title) for title, _, _ in sections]
        return Document(self.pages.title, self.pages.filled(slabs), bookmarks)


def _of_games(pen: Pen, report: Report) -> Iterator[Section]:
    if (results := report.results) is None:
        return
    found = game_sections.attention(pen, findings(report))
    yield "What needs your attention", "", found or pen.lines(all_clear(results), pen.theme.sans(1), gap=5)
    if (comparison := report.comparison) and comparison.games:
        how = (
            f"Changing {report.change}, over {counted(comparison.games, 'game')} with the same seeds. The open dot is "
            "the game as written, and the solid one is as changed. The rest of this report is of the game as written."
        )
        yield "The change", how, game_sections.differences(pen, comparison)
    if not results.finished:
        return
    yield "Who wins", _what_is_counted(results), game_sections.win_rates(pen, results)
    yield "How games end", game_sections.length_in_words(results), game_sections.lengths_and_endings(pen, results)
    how = (
        "Wins are out of the decided games in which the card was played"
        + (
            ", but not by every player, and the dark line is an even share. "
            if results.mirror
            else ", and the dark line is its deck's rate. "
        )
        + "A card may go with winning only because a player who is ahead can afford it, so take a gap as a lead to "
        "follow. Bold marks a gap that is more than noise, and that no other such card explains."
    )
    yield "Card by card", how, game_sections.cards(pen, results)
    how = "Advice is not counted, nor are rules that only forbid something, since a bot never tries to break one."
    yield "What never came up", how, game_sections.unused(pen, results)


def _what_is_counted(results: Results) -> str:
    how = "The whisker round each dot is its 95% interval."
    if results.lineup.players == 1:
        return f"Out of all finished games. {how}"
    if results.cooperative:
        return f"Out of decided games: draws are left out. {how}"
    if results.shared_wins.count:
        how = f"A shared win counts for each of its winners. {how}"
    if results.all_lost.count:
        how = f"A game that everybody loses counts as a loss for each. {how}"
    return (
        f"Out of decided games: draws are left out, and each deck takes each seat in turn. {how} "
        "The dark line is an even share, and bold marks a rate that is further from it than noise."
    )


def _of_cards(pen: Pen, report: Report) -> Iterator[Section]:
    pool, model = report.pool, report.design.model
    colors = pool_sections.type_colors(model)
    spreads = partial(pool_sections.spreads, pen, colors)
    if len(pool.costs) == 1:
        title = f"{pool.costs[0].label} curve" + (
            ": the pool, and each deck with every copy" if pool.deck_costs else ""
        )
        body = spreads(title, [replace(pool.costs[0], label="The pool"), *pool.deck_costs], alike=True)
    else:
        body = spreads("Cost curve", pool.costs)
        body += spreads("Cost curve of each deck, with every copy", pool.deck_costs, alike=True)
    body += spreads("Stat spread", pool.stats)
    how = f"{counted(len(pool.cards), 'card')}. Each bar counts cards, and leaves out those with no such value."
    how += " A bar between two numbers includes the lower one."
    if any(each.split for each in pool.costs):
        how += " A split cost counts as its sum."
    missing = [show for show, found in (("cost", pool.costs), ("stat", pool.stats)) if not found]
    for show in missing:
        body += pen.lines(f'No card has a value marked "show: {show}" in rules.yaml.', pen.small, gap=6)
    yield "The card pool", how, body
    known = model.opening_hand is not None
    how = (
        "The exact chance of drawing each type from a shuffled draw pile, before any redraw that the rules allow."
        if known
        else f"The exact chance of at least one of each type, if the whole deck is shuffled. {HOW_TO_SET}."
    )
    odds = [slab for hand in report.hands for slab in pool_sections.hand_odds(pen, hand, known_size=known)]
    yield "The opening hand", how, odds


def _method(pen: Pen, report: Report) -> Section:
    if (results := report.results) is None:
        return "", "", []
    bots = {
        "playout": "The playout bot plays on from its likeliest moves, seeing only what its player may see.",
        "greedy": "The greedy bot looks one move ahead, and sees only what its player may see.",
        "random": "The random bot makes any legal move.",
    }
    tests = "an exact binomial test" + (", or for the change a test paired by seed" if report.comparison else "")
    again = report.command(
        "--games", str(len(results.seeds)), "--seed", str(results.seeds[0]), changed=bool(report.change)
    )
    paragraphs = {
        "Players": " ".join(bots[bot] for bot in dict.fromkeys(results.lineup.bots))
        + " People will find plans that no bot does.",
        "Noise": f"Intervals are Wilson's. More than noise means by {tests}, with Holm's correction, so that luck "
        "alone marks something in a section about one time in twenty at most. "
        f"A card must also be {LEAST_CARD_GAP * 100:.0f} points from its deck. Games that broke down are not counted.",
    }
    body = [
        pen.lines([Span(f"{title}. ", bold=True), Span(text)], pen.small, gap=4) for title, text in paragraphs.items()
    ]
    body.append(pen.lines([Span("To repeat it: ", bold=True), Span(f"publish {again}", role="code")], pen.small, gap=4))
    return "How this was worked out", "", [stacked([slab for each in body for slab in each])]
