"""Recording seeded games, and finding where the same seeds now play differently."""

import base64
import json
import re
import zlib
from collections import Counter, deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from enum import Enum
from fractions import Fraction
from itertools import islice, zip_longest
from typing import NamedTuple

from publish.engine import bots
from publish.engine.chance import Seeded
from publish.engine.contents import attributes, items
from publish.engine.game import Game
from publish.engine.guessing import View
from publish.engine.loader import Engine
from publish.engine.pieces import Move, Piece
from publish.engine.playing import bot_moves
from publish.engine.state import pieces, take_log
from publish.expressions.values import Fixed
from publish.language.words import counted
from publish.model.cards import Card
from publish.model.design import Design
from publish.playing.citations import overheard
from publish.playing.seeded_games import SEEDS, players_for, start_game
from publish.playing.time_limit import ENGINE_FAILURES, within
from publish.review.items import ONLY_PRINTED, digest_of
from publish.review.record import Games, Record
from publish.review.settings import setting_lines
from publish.sources import limits

_MOST_MOVES = 1_000
_SECONDS_FOR_A_GAME = 10
_NOT_PLAYED_WITH = ("flavor", "art", "focus", "scene", "color", "illustrator", "notes")
_PLAIN = {int, bool, Fraction}
_NOT_LOOKED_INTO = (Piece, type(None), str, int, float, Enum, Card, Fixed, set, frozenset)
_LONGEST_LOOKED_INTO = 16  # a board's tables can be large, and this is done after every move
Number = int | Fraction
Route = tuple[object, ...]
SET_UP, STOPPED = "(set-up)", "(stopped)"


class Turn(NamedTuple):
    """One move. An event's words are left out, since rewording it changes no play."""

    choices: int
    refused: dict[str, int]  # how many candidates each rule ruled out
    action: str
    cited: list[str]  # each rule, and after a space the numbers in its event
    effect: str  # a digest of the numbers that changed in the game


class Parting(NamedTuple):
    """Where a game first differs from its recording."""

    seed: int
    move: int  # 0 is the set-up
    action: str
    how: str
    rules: list[str]


class Replay(NamedTuple):
    games: int
    partings: list[Parting]
    also_changed: list[str]  # what else could account for them


def logic_digest(record: Record) -> str:
    played = (entry for key, entry in record.entries.items() if key.partition(":")[0] not in ONLY_PRINTED)
    return digest_of(sorted(entry.digest for entry in played))


def record_games(engine: Engine | None, record: Record) -> Games | None:
    """Play the seeded games, and pack them for the record. None if the game cannot be played through."""
    if not (engine and (played := _play_all(engine))):
        return None
    packed = base64.b64encode(zlib.compress(json.dumps(played).encode("ascii"), 9)).decode("ascii")
    # Another build of zlib may pack the same moves differently.
    packed = next((each.moves for each in record.games.values() if _unpacked(each) == played), packed)
    return Games(logic_digest(record), _constants_digest(engine.design), _cards_digest(engine.design), packed)


def replay(engine: Engine, record: Record) -> Replay | None:
    """Play the record's games again, and find where each now differs. None if the record has no games."""
    logic = logic_digest(record)
    games = max(record.games.values(), key=lambda each: each.logic == logic, default=None)
    if not (games and (before := _unpacked(games))):
        return None
    now = zip_longest(SEEDS, before, _play_all(engine), fillvalue=None)
    partings = [parting for seed, old, new in now if seed and old and (parting := _parting(seed, old, new or []))]
    causes = {
        "constants": games.constants != _constants_digest(engine.design),
        "cards": games.cards != _cards_digest(engine.design),
        "code that has been accepted": games.logic != logic,
    }
    return Replay(len(before), partings, [cause for cause, differs in causes.items() if differs])


def _unpacked(games: Games) -> list[list[Turn]]:
    """The recorded games, or none if they are damaged. They are recorded afresh when changes are accepted."""
    with suppress(ValueError, TypeError, RecursionError, zlib.error):
        played = json.loads(zlib.decompressobj().decompress(base64.b64decode(games.moves), limits.FILE_BYTES))
        return [[Turn(*turn) for turn in game] for game in played]
    return []


def _constants_digest(design: Design) -> str:
    return digest_of(line.text for line in setting_lines(design.model.source.get("constants")))


def _cards_digest(design: Design) -> str:
    nodes = (each for entry in design.entries for each in sorted(entry.nodes.items(), key=lambda pair: pair[0]))
    cards = [line.text for key, node in nodes if key not in _NOT_PLAYED_WITH for line in setting_lines(node, key)]
    return digest_of([*cards, *(card.id for deck in design.playable_decks.values() for card in deck)])


def _play_all(engine: Engine) -> list[list[Turn]]:
    refused: Counter[str] = Counter()
    engine = overheard(engine, lambda how, rule: refused.update([rule] if how == "refuse" else []))
    players = 2
    with suppress(*ENGINE_FAILURES):  # each game then stops in the same way
        players = within(_SECONDS_FOR_A_GAME, lambda: players_for(engine))
    return [_play(engine, players, seed, refused) for seed in SEEDS] if players else []


def _play(engine: Engine, players: int, seed: int, refused: Counter[str]) -> list[Turn]:
    turns: list[Turn] = []
    try:
        within(_SECONDS_FOR_A_GAME, lambda: turns.extend(_turns(start_game(engine, players, seed), seed, refused)))
    except ENGINE_FAILURES:  # the audit says why
        turns.append(Turn(0, dict(refused), STOPPED, [], ""))
    return turns


def _turns(game: Game, seed: int, refused: Counter[str]) -> Iterator[Turn]:
    choices, numbers = 0, _numbers(game)

    def choose(moves: Sequence[Move], view: View, chance: Seeded) -> Move:
        nonlocal choices
        choices = len(moves)
        return bots.random(moves, view, chance)

    def cited() -> list[str]:
        return [" ".join([str(rule), *re.findall("[0-9]+", str(event))]) for rule, event in take_log(game)]

    refused.clear()
    yield Turn(0, {}, SET_UP, cited(), "")
    for _, move in islice(bot_moves(game, seed, [choose] * len(game.seats)), _MOST_MOVES):
        ruled_out = dict(sorted(refused.items()))
        game.apply(move)
        before, numbers = numbers, _numbers(game)
        # Only what changed counts, so that an attribute that the engine gains or renames makes no difference.
        changed = (number for route, number in numbers.items() - before.items() if number or route in before)
        effect = digest_of(sorted(str(number + 0) for number in changed))
        yield Turn(choices, ruled_out, move.action, cited(), effect[:4])
        refused.clear()


def _numbers(game: Game) -> dict[Route, Number]:
    """The numbers in the game and on its pieces, and the size of each collection."""
    own = ((index, getattr(piece, "__dict__", {})) for index, piece in enumerate(pieces(game)))
    found: dict[Route, Number] = {
        (index, key): value for index, values in own for key, value in values.items() if value and type(value) in _PLAIN
    }
    waiting: list[tuple[Route, object]] = [((), game)]
    seen = {id(game)}
    while waiting:
        route, holder = waiting.pop()
        if isinstance(holder, list | tuple | dict | deque):
            found[route] = len(holder)
            if len(holder) > _LONGEST_LOOKED_INTO:
                continue
        for key, value in items(holder) or attributes(holder) or ():
            if type(value) in _PLAIN:
                found[*route, key] = value
            elif not (isinstance(value, _NOT_LOOKED_INTO) or callable(value) or id(value) in seen or key == "_chance"):
                seen.update([] if isinstance(value, tuple) else [id(value)])  # Python may share equal tuples
                waiting.append(((*route, key), value))
    return found


def _parting(seed: int, old: list[Turn], new: list[Turn]) -> Parting | None:
    for move, (was, now) in enumerate(zip_longest(old, new)):
        if was is None or now is None:
            last = old[move - 1]
            how = "the game goes on" if now else "the game is over"
            return Parting(seed, max(0, move - 1), last.action, how, _rules_of(last.cited[-1:]))
        if was.choices != now.choices or was.action != now.action:
            rules = [rule for rule in was.refused | now.refused if was.refused.get(rule) != now.refused.get(rule)]
            if now.action == STOPPED:
                return Parting(seed, move, was.action, "the game cannot go on", rules or _rules_of(was.cited))
            how = f"the player has {counted(now.choices, 'legal move')}, and had {was.choices}"
            how = how if was.choices != now.choices else "the legal moves differ"
            return Parting(seed, move, was.action, how, rules or _rules_of(new[max(0, move - 1)].cited))
        if was.cited != now.cited:
            first = next(pair for pair in zip_longest(now.cited, was.cited) if pair[0] != pair[1])
            return Parting(seed, move, now.action, "it comes out differently", _rules_of(list(filter(None, first))))
        if was.effect != now.effect:
            return Parting(seed, move, now.action, "it comes out differently", _rules_of(now.cited))
    return None


def _rules_of(cited: list[str]) -> list[str]:
    return list(dict.fromkeys(each.partition(" ")[0] for each in cited))
