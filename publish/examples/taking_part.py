"""Whether the players and cards that an example names took part in it.

Any trace will do, since to doubt a true example is worse than to miss a false one. The traces are gathered as words,
because an engine may know a card as a Card, a piece, a name or an id.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from enum import Enum
from typing import Any

from publish.engine.contents import attributes, items
from publish.engine.game import Game
from publish.engine.pieces import Seat
from publish.engine.state import unlogged
from publish.examples.named import Named
from publish.examples.reading import Example
from publish.expressions.evaluating import compiled
from publish.expressions.values import Fixed, printed
from publish.language.words import default_id
from publish.model.cards import Card, CardEntry
from publish.model.decks import Deck
from publish.model.design import Design

Path = tuple[Any, ...]  # the attributes, keys and indexes that lead to a value, and then the value


class Traces:
    """What one example has touched so far."""

    def __init__(self, design: Design, named: Iterable[Named]) -> None:
        self.design = design
        self.doubted = list(named)
        self.words = ""
        self.formulas = dict(design.model.formulas)  # those not yet met
        self.empty_table: set[Path] = set()
        self.per_seat: set[Path] = set()  # the lists that have an item for each player

    def hear(self, *texts: object) -> None:
        """Note these words as traces, and stop doubting any name that is among them."""
        self.words += "".join(f"_{default_id(str(text))}_" for text in texts)
        self.doubted = [each for each in self.doubted if not self._has(each.name)]

    def expression(self, text: str) -> None:
        """Note an expression of the example's, with the formulas and decks that it uses."""
        self.hear(text)
        for name in compiled(text).names:
            if (formula := self.formulas.pop(name, None)) and formula.body:
                self.expression(formula.body.text)
        decks = self.design.model.scope.get("decks", {})
        self.value([decks.get(key) for name, key in compiled(text).attributes if name == "decks"])

    def value(self, value: object) -> None:
        if self.doubted and not isinstance(value, Game):
            self.hear(*{path[-1] for path in _paths(value, (), set())})

    def table_set(self, game: Game, example: Example) -> None:
        # What is typed settles most names, and then a large game need not be searched.
        moves = [source.text for step in example.steps for source in (*step.do, step.refuse) if source]
        self.hear(*moves, *(source.text for _, source in example.given))
        players = {seat.name.lower() for seat in game.seats}
        if any(players.isdisjoint(re.findall(r"\w+", move)) for move in moves):
            self.hear(game.seats[0])  # who moves unless the example says otherwise
        if self.doubted:
            self.empty_table = set(_paths(game, (), set()))
            lengths: dict[Path, int] = {}
            for path in self.empty_table:
                for depth, step in enumerate(path[:-1]):
                    if type(step) is int:
                        lengths[path[:depth]] = max(lengths.get(path[:depth], 0), step + 1)
            self.per_seat = {path for path, length in lengths.items() if length == len(game.seats)}

    def position(self, game: Game) -> None:
        """Note whatever differs from the empty table, whose it is, and who is to act."""
        if not self.doubted:
            return
        found: set[object] = {str(each) for each in vars(game).values() if isinstance(each, Seat)}
        for path in set(_paths(game, (), set())) ^ self.empty_table:
            for depth, step in enumerate(path):
                is_a_seat = type(step) is int and path[:depth] in self.per_seat and 0 <= step < len(game.seats)
                found.add(str(game.seats[step] if is_a_seat else step))
        with suppress(Exception), unlogged(game):  # an example's table may be too bare for it to say
            found.update(map(str, game.seats if game.outcome else [game.seats[seat] for seat in game.to_act()]))
        self.hear(*found)

    def strangers(self, *, played: bool) -> list[Named]:
        """The names that left no trace, each at its first mention.

        Where no game is played, as in building a deck, the players are only a story. So are the cards, in a mere sum.
        """
        if not self.doubted:
            return []
        used = [entry for entry in self.design.entries if self._has(entry.name) or self._has(entry.card.id)]
        first: dict[str, Named] = {}
        for each in self.doubted:
            if each.is_player:
                is_stranger = played
            else:
                is_stranger = (played or bool(used)) and not any(_speaks_of(entry, each.name) for entry in used)
            if is_stranger:
                first.setdefault(each.name, each)
        return list(first.values())

    def _has(self, name: str) -> bool:
        return any(f"_{default_id(name)}{plural}_" in self.words for plural in ("", "s", "es"))


def _speaks_of(entry: CardEntry, name: str) -> bool:
    fields = [printed(value) for key, value in vars(entry.card).items() if key in entry.type.fields]
    return any(name in str(text) for text in (entry.name, *entry.paragraphs, *fields))


def _paths(value: object, path: Path, seen: set[int]) -> Iterator[Path]:
    """A path to each plain value inside this one."""
    if isinstance(value, Seat | Card | Enum):
        yield *path, str(value)
    elif isinstance(value, str | int | float | None):
        yield *path, repr(value) if isinstance(value, int) else value  # so that it is not taken for an index
    elif id(value) in seen or (isinstance(value, Fixed) and not isinstance(value, Deck)):
        yield *path, ""
    else:
        inside = items(value)
        if inside is None or isinstance(value, list | dict):
            seen.add(id(value))
        if not (inside := inside or attributes(value)):
            yield *path, ""
        for key, item in inside or ():
            yield from _paths(item, (*path, key if type(key) is int else str(key)), seen)
