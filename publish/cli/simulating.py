"""`publish simulate`: the games' summary, or one game told move by move."""

import sys
from argparse import Namespace
from collections import Counter
from itertools import permutations

from publish.cli.progress import ProgressBar
from publish.engine.game import Citation
from publish.engine.loader import load_engine
from publish.model.design import read_design
from publish.simulation.matches import Lineup, play
from publish.simulation.series import Version, play_series
from publish.sources.problems import Problem, Problems
from publish.sources.workspace import Workspace


def run_simulation(
    workspace: Workspace, game: str, options: Namespace
) -> tuple[list[Problem], list[str], dict[str, object]]:
    problems = Problems()
    design = read_design(workspace, game, problems)
    engine = design and load_engine(design, problems)
    if not design or not engine or problems.error_count:
        return list(problems), [], {}
    named = options.decks
    seatings = [(*named[turn:], *named[:turn]) for turn in range(len(named))] or permutations(design.playable_decks, 2)
    lineup = Lineup(tuple(seatings), tuple(options.bot or ["random" if engine.lacks("bot_score") else "greedy"]))
    lines = []
    if options.replay is not None:
        told: list[Citation] = []
        matches = [play(engine, lineup, options.replay, told)]
        lines = [f"{design.writer.names.rule(rule).number:>8}  {event}" for rule, event in told if event]
    else:
        matches = []
        with ProgressBar(sys.stderr) as progress:
            seeds = range(options.seed, options.seed + options.games)
            for match in play_series(Version(workspace.root, game), lineup, seeds, options.jobs):
                matches.append(match)
                progress(f"Playing {game}", len(matches), len(seeds))
    for match in matches:
        if match.failure:
            problems.error(match.failure[0], "broken-game", f"seed {match.seed}: {match.failure[1]}")
    won = [(match, match.winner) for match in matches if match.winner is not None]
    lines += [
        f"wins by deck: {dict(Counter(match.decks[seat] for match, seat in won))}",
        f"wins by seat: {dict(Counter(seat + 1 for _, seat in won))}",
        f"wins by the first to move: {sum(match.first == seat for match, seat in won)} of {len(won)}",
        f"wins by bot: {dict(Counter(match.bots[seat] for match, seat in won))}",
        f"endings: {dict(Counter(match.ending for match in matches))}",
        f"moves in a game: {sum(match.moves for match in matches) / len(matches):.0f}",
    ]
    for name in dict.fromkeys(name for seating in lineup.seatings for name in seating):
        for card in dict.fromkeys(design.playable_decks[name]):
            wins = [
                match.winner == seat
                for match in matches
                for seat, deck in enumerate(match.decks)
                if deck == name and (seat, card.id) in match.played
            ]
            lines.append(f"{name}: {card}: played in {len(wins)}, won {sum(wins)}")
    return (
        list(problems),
        lines
        if options.replay is None
        else lines[: lines.index(next(each for each in lines if each.startswith("wins by deck")))],
        {},
    )
