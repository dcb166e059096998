"""One simulated game: what happened, and whether the engine kept its promises."""

import inspect
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from publish.engine.bots import BOTS
from publish.engine.crashes import place_in_engine, placed_fault
from publish.engine.game import Game
from publish.engine.loader import Engine
from publish.engine.pieces import Move, Refusal, Seat
from publish.engine.playing import Unending, bot_moves
from publish.engine.promises import Broken, count_the_cards
from publish.engine.state import cards_played, take_log
from publish.engine.uncopyable import Uncopyable
from publish.playing.time_limit import ENGINE_FAILURES, Endless, within
from publish.simulation import lineups
from publish.simulation.lineups import Lineup
from publish.sources.problems import Place

STUCK = "stuck"


class Failure(NamedTuple):
    place: Place
    message: str
    cause: str  # what games that fail in the same way have in common

    @property
    def sentence(self) -> str:
        return self.message if self.message.endswith(("?", ".")) else f"{self.message}."


class Event(NamedTuple):
    move: int  # 0 for setting up
    rule: str  # an id, or nothing for a move of which the engine tells nothing
    words: str


@dataclass
class Match:
    """One game, as plain values that can pass between processes. Seats and cards are numbered from 0."""

    seed: int
    decks: tuple[str, ...]
    bots: tuple[str, ...]
    first: int | None = None  # who moved first, unless several moved at once
    movers: set[int] = field(default_factory=set)
    moves: int = 0
    length: int = 0  # in turns if the engine counts them, and otherwise in moves
    winners: tuple[int, ...] = ()
    draw: bool = False
    ending: str = ""  # a rule's id
    played: set[tuple[int, int]] = field(default_factory=set)  # a seat, and a card among the design's entries
    rules: set[str] = field(default_factory=set)
    failure: Failure | None = None

    @property
    def contested(self) -> bool:
        """Whether some players won and others lost."""
        return 0 < len(self.winners) < len(self.decks)


def play(engine: Engine, lineup: Lineup, seed: int, told: list[Event] | None = None) -> Match:
    """Play one game. `told` is given every event, up to the end or the failure."""
    match = Match(seed, lineup.decks_for(seed), lineup.bots_for(seed))
    steps = _steps(engine, match, told)

    def play_a_little() -> bool:
        # The limit is on a move, so that a long game is not taken for a stuck one. A watch for each would be slow.
        pause = time.monotonic() + lineups.SECONDS_FOR_A_MOVE / 20
        return any(time.monotonic() > pause for _ in steps)

    try:
        while within(lineups.SECONDS_FOR_A_MOVE, play_a_little):
            pass
    except ENGINE_FAILURES as error:
        match.failure = _failure(engine, error)
    return match


def _steps(engine: Engine, match: Match, told: list[Event] | None) -> Iterator[None]:
    game = engine.start([engine.design.playable_decks[name] for name in match.decks], match.seed)

    def listen(otherwise: str = "") -> None:
        log = take_log(game)
        match.rules.update([rule for rule, _ in log])
        if told is not None:
            events = [Event(match.moves, rule, words) for rule, words in log if words]
            told.extend(events)
            if otherwise and not events:
                told.append(Event(match.moves, "", otherwise))

    listen()
    count_the_cards(game)
    waiting = game.to_act()
    match.first = int(waiting[0]) if len(waiting) == 1 else None
    for seat, move in bot_moves(game, match.seed, [BOTS[name] for name in match.bots]):
        match.moves += 1
        match.movers.add(int(seat))
        words = "" if told is None else _in_words(seat, move)
        try:
            game.apply(move)
            count_the_cards(game)
        except Exception as error:
            error.add_note(f"in move {match.moves}, {move}")
            raise
        finally:
            listen(words)
        yield
    listen()
    _note_the_end(engine, game, match)


def _in_words(seat: Seat, move: Move) -> str:
    things = ", ".join(str(each) for each in move.arguments if each is not seat)
    return f"{seat}: {move.action.replace('_', ' ')} {things}".strip()


def _note_the_end(engine: Engine, game: Game, match: Match) -> None:
    assert game.outcome
    for winner in game.outcome.winners:
        if winner not in game.seats:
            raise Broken("end", f"the game was ended with {winner} as its winner, which is not a seat")
    length = match.moves if engine.lacks("turns_taken") else game.turns_taken()
    if not isinstance(length, int) or length < 0:
        raise Broken("turns_taken", f"turns_taken() should give a whole number, not {length!r}")
    numbers = {entry.card: number for number, entry in enumerate(engine.design.entries)}
    match.played = {(int(seat), numbers[card]) for seat, card in cards_played(game) if card in numbers}
    match.winners, match.draw = tuple(sorted(map(int, game.outcome.winners))), game.outcome.draw
    match.ending, match.length = game.outcome.rule, int(length)


def _failure(engine: Engine, error: BaseException) -> Failure:
    fault = placed_fault(error, engine.design)
    place = fault.place if fault and fault.place else _place_of(engine, getattr(error, "hook", ""))
    if isinstance(error, Endless):
        seconds = lineups.SECONDS_FOR_A_MOVE
        return Failure(place, f"one move was still going after {seconds} seconds. Does this loop end?", STUCK)
    if isinstance(error, Refusal):
        message = f"the engine refused to go on: {error.reason}"
    elif isinstance(error, Uncopyable):
        place, message = error.place_in(engine.design) or place, str(error)
    elif isinstance(error, Broken):
        message = str(error)
    else:
        message = fault.message if fault else f"the game stopped with {type(error).__name__}: {error}"
    message += "".join(f" ({note})" for note in getattr(error, "__notes__", ()))
    return Failure(place, message, STUCK if isinstance(error, Unending) else f"{type(error).__name__} at {place}")


def _place_of(engine: Engine, hook: str) -> Place:
    """Where the engine defines that method, or else its first file."""
    code = getattr(inspect.unwrap(getattr(engine.game_class, hook, Game)), "__code__", None)
    place = place_in_engine(engine.design, code.co_filename, code.co_firstlineno) if code else None
    return place or engine.design.engine_place
