"""`publish simulate --replay`: one game, told move by move."""

from publish.cli.arguments import UsageError
from publish.cli.reports import CommandReport
from publish.language.words import counted, listed
from publish.simulation.lineups import deck_names
from publish.simulation.matches import Event, play
from publish.simulation.report import Report
from publish.simulation.rules_applied import DEFAULT_LIMIT, rule_named


def tell_game(report: Report, seed: int, result: CommandReport) -> None:
    if report.lineup is None:
        raise UsageError(f"no game of {report.design.game} can be replayed: {report.no_games}")
    _, engine = report.versions[-1]
    design = engine.design
    told: list[Event] = []
    match = play(engine, report.lineup, seed, told)
    names, players = deck_names(design), engine.game_class.player_names
    rules = {rule: rule_named(design, rule) for rule in {match.ending, *(event.rule for event in told)} if rule}
    lines = result.lines
    lines.append(f"{design.model.title}, seed {seed}" + (f", changing {report.change}" if report.change else ""))
    for seat, (deck, bot) in enumerate(zip(match.decks, match.bots, strict=True)):
        lines.append(f"  Seat {seat + 1}: {players[seat]}, the {bot} bot, with {names[deck]}")
    width = max([8, *(len(rule.number) for rule in rules.values())])
    lines += ["", f"{'Move':>5}  {'Rule':<{width}}"]
    events, last = [], 0
    for move, rule, words in told:
        number = rules[rule].number if rule else ""
        lines.append(f"{move if move != last else '':>5}  {number:<{width}}  {words}")
        events.append({"move": move, "rule": number or None, "event": words})
        last = move
    if match.failure:
        result.problems.error(match.failure.place, "broken-game", f"seed {seed} broke down: {match.failure.sentence}")
        lines += ["", f"The game broke down at {match.failure.place}: {match.failure.sentence}"]
    else:
        winners = listed(players[seat] for seat in match.winners)
        decks = listed(dict.fromkeys(names[match.decks[seat]] for seat in match.winners))
        won = f"{winners} {'win' if len(match.winners) > 1 else 'wins'} with {decks}" if winners else "Nobody wins"
        ending = rules.get(match.ending, "")
        how = f"at {ending}" if ending == DEFAULT_LIMIT else f"by rule {ending}"
        moves = counted(match.moves, "move")
        length = moves if engine.lacks("turns_taken") else f"{counted(match.length, 'turn')} and {moves}"
        lines += ["", f"{won}, {how}, after {length}."]
    result.json["replay"] = {
        "seed": seed,
        "decks": match.decks,
        "bots": match.bots,
        "events": events,
        "winning_seat": match.winners[0] + 1 if len(match.winners) == 1 else None,
        "winning_seats": [seat + 1 for seat in match.winners],
        "draw": match.draw,
        "ending": match.ending or None,
    }
