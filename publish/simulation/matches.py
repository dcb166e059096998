"""One simulated game: who sits where, what happened, and whether the engine kept its promises."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from publish.audit.time_limit import Endless, within
from publish.engine.bots import BOTS
from publish.engine.game import Citation, Game
from publish.engine.loader import Engine, crash
from publish.engine.pieces import Refusal
from publish.engine.playing import Broken, bot_moves
from publish.engine.state import cards_played, pieces, take_log
from publish.sources.problems import Place

MOST_SECONDS = 120


@dataclass(frozen=True)
class Lineup:
    """Who plays. A game's seed alone chooses the seating, so that any game can be played again."""

    seatings: tuple[tuple[str, ...], ...]
    bots: tuple[str, ...]

    def decks_for(self, seed: int) -> tuple[str, ...]:
        return self.seatings[seed % len(self.seatings)]

    def bots_for(self, seed: int) -> tuple[str, ...]:
        turn = seed // len(self.seatings)
        return tuple(self.bots[(turn + seat) % len(self.bots)] for seat in range(len(self.seatings[0])))


@dataclass
class Match:
    """Plain values, since it passes between processes. Seats are numbers, decks are file names and cards are ids."""

    seed: int
    decks: tuple[str, ...]
    bots: tuple[str, ...]
    first: int | None = None  # who moved first, unless all moved at once
    moves: int = 0
    winner: int | None = None
    ending: str = ""  # a rule's id
    played: set[tuple[int, str]] = field(default_factory=set)
    rules: set[str] = field(default_factory=set)
    failure: tuple[Place, str] | None = None


def play(engine: Engine, lineup: Lineup, seed: int, told: list[Citation] | None = None) -> Match:
    """`told` is given every citation, up to the end or the failure."""
    match = Match(seed, lineup.decks_for(seed), lineup.bots_for(seed))
    design = engine.design

    def to_the_end() -> None:
        for citation in _citations(engine, match):
            match.rules.add(citation.rule)
            if told is not None:
                told.append(citation)

    try:
        within(MOST_SECONDS, to_the_end)
    except (Exception, SystemExit, Endless) as error:
        fault = crash(error, design)
        place = fault.place if fault and fault.place else design.workspace.place(design.folder / "engine/__init__.py")
        if isinstance(error, Endless):
            match.failure = place, f"the game has not ended after {MOST_SECONDS} seconds"
        elif isinstance(error, Refusal):
            match.failure = place, f"the engine refused to go on: {error.reason}"
        else:
            match.failure = place, fault.message if fault else str(error)
    return match


def _citations(engine: Engine, match: Match) -> Iterator[Citation]:
    game = engine.start([engine.design.playable_decks[name] for name in match.decks], match.seed)
    try:
        waiting = game.to_act()
        match.first = int(waiting[0]) if len(waiting) == 1 else None
        for _, move in bot_moves(game, match.seed, [BOTS[name] for name in match.bots]):
            game.apply(move)
            match.moves += 1
            _count_the_cards(game)
    finally:
        yield from take_log(game)
    if game.outcome:
        match.winner = None if game.outcome.winner is None else int(game.outcome.winner)
        match.ending = game.outcome.rule
    match.played = {(int(seat), card.id) for seat, card in cards_played(game)}


def _count_the_cards(game: Game) -> None:
    placed = [piece for zone in game.zones().values() for piece in zone]
    everything = pieces(game)
    if len(placed) != len(everything) or set(placed) != set(everything):
        places = Counter(placed)
        piece = next(piece for piece in [*everything, *placed] if places[piece] != everything.count(piece))
        where = [name for name, zone in game.zones().items() for each in zone if each is piece]
        if piece not in everything:
            raise Broken(f"{piece} is in {where[0]}, but never came into the game through new()")
        raise Broken(f"{piece.owner}'s {piece} is in {' and in '.join(where) or 'no zone'}")
