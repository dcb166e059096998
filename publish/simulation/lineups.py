"""Who plays: the decks and bots that were asked for, and where each sits."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import combinations

from publish.engine.loader import Engine
from publish.engine.pieces import Refusal
from publish.language.words import counted, default_id, listed
from publish.model.decks import find_deck
from publish.model.design import Design
from publish.playing.seeded_games import players_for
from publish.playing.time_limit import ENGINE_FAILURES, within
from publish.sources.problems import suggestion

SECONDS_FOR_A_MOVE = 10

Seating = tuple[str, ...]


class WrongRequest(Exception):
    """What was typed on the command line cannot be played."""


@dataclass(frozen=True)
class Lineup:
    """Who plays, with decks by file name. The seed alone chooses the seating, so any game can be played again."""

    seatings: tuple[Seating, ...]
    bots: tuple[str, ...]

    @property
    def players(self) -> int:
        return len(self.seatings[0])

    @property
    def decks(self) -> list[str]:
        return list(dict.fromkeys(deck for seating in self.seatings for deck in seating))

    def decks_for(self, seed: int) -> Seating:
        return self.seatings[seed % len(self.seatings)]

    def bots_for(self, seed: int) -> tuple[str, ...]:
        turn = seed // len(self.seatings)
        return tuple(self.bots[(turn + seat) % len(self.bots)] for seat in range(self.players))


def deck_named(design: Design, typed: str) -> str:
    decks = design.playable_decks
    if stem := find_deck(typed, decks):
        return stem
    spellings = {default_id(name): name for name in (*(deck.name for deck in decks.values()), *decks)}
    raise WrongRequest(f'{design.game} has no deck "{typed}"{suggestion(typed, spellings.values())}')


def deck_names(design: Design) -> dict[str, str]:
    """Each deck's name as printed, with the file's name where two decks share one."""
    names = [deck.name for deck in design.playable_decks.values()]
    pairs = zip(design.playable_decks, names, strict=True)
    return {stem: name if names.count(name) == 1 else f"{name} ({stem})" for stem, name in pairs}


def _refused_because(engine: Engine, seating: Seating) -> str:
    """Why the engine refuses these decks, with the rule. Nothing for a crash, which the games report with a seed."""
    design = engine.design
    try:
        within(SECONDS_FOR_A_MOVE, lambda: engine.start([design.playable_decks[deck] for deck in seating], 0))
    except Refusal as refused:
        heading = design.writer.names.rules.get(refused.rule)
        return (refused.reason or "the engine refuses") + (f" (rule {heading.number})" if heading else "")
    except ENGINE_FAILURES:
        pass
    return ""


def refusal(engine: Engine, seating: Seating) -> str:
    """Why these decks cannot meet, if the engine says so."""
    if not (reason := _refused_because(engine, seating)):
        return ""
    names = [deck_names(engine.design)[deck] for deck in seating]
    mirror = len(names) == 2 and names[0] == names[1]
    return f"{names[0]} cannot play itself: {reason}" if mirror else f"{listed(names)} cannot play: {reason}"


def _player_count(engine: Engine, named: Sequence[str], asked: int | None) -> int:
    most = len(engine.game_class.player_names)
    if (asked or len(named)) > most:
        request = f"--players is {asked}" if asked else f"--decks names {len(named)} decks"
        raise WrongRequest(f"{request}, but the engine has seats for {counted(most, 'player')} at most")
    if asked or len(named) > 1:
        return asked or len(named)
    with suppress(*ENGINE_FAILURES):
        return within(SECONDS_FOR_A_MOVE, lambda: players_for(engine))
    return 2


def _tables(decks: Sequence[str], players: int) -> list[Seating]:
    return list(combinations(decks, players)) or [tuple(decks[seat % len(decks)] for seat in range(players))]


def choose_lineup(
    engine: Engine, decks: Sequence[str], bots: Sequence[str], asked: int | None
) -> tuple[Lineup | None, list[str]]:
    """A lineup in which each deck takes each seat in turn, and the reasons for any decks that cannot meet."""
    if "greedy" in bots and engine.lacks("bot_score"):
        raise WrongRequest(
            f"the greedy bot needs a score to aim for, and the engine of {engine.design.game} has no bot_score(). "
            "Add one, or use --bot playout or --bot random"
        )
    players = _player_count(engine, decks, asked)
    refusals = {
        table: refusal(engine, table) for table in _tables(decks or list(engine.design.playable_decks), players)
    }
    reasons = [reason for reason in refusals.values() if reason]
    tables = [table for table, reason in refusals.items() if not reason]
    if decks and reasons:
        raise WrongRequest(reasons[0])
    if asked and not tables:
        reason = _refused_because(engine, next(iter(refusals)))
        raise WrongRequest(f"{engine.design.game} cannot be played by {counted(asked, 'player')}: {reason}")
    if not tables:
        return None, reasons
    if len(bots) not in (0, 1, players):
        raise WrongRequest(f"--bot takes one bot for everybody, or one for each player: {players}, not {len(bots)}")
    seatings = tuple((*table[turn:], *table[:turn]) for table in tables for turn in range(players))
    return Lineup(seatings, tuple(bots or [engine.usual_bot])), reasons
