"""The position, as an example pictures it."""

from collections.abc import Iterator

from publish.engine import Counter, Pictured, Zone

from .board import Board
from .pieces import Command, Stage


def zones_of(game: Board) -> Iterator[Zone]:
    for seat, side in zip(game.seats, game.sides, strict=True):
        cards = [_in_warzone(game, piece) for _, piece in sorted(side.warzone.items())]
        adding_up = game.stage is Stage.BATTLE_OP and seat in game.fighters
        yield Zone(f"{seat}'s Warzone", cards, counters=[Counter("Sum", game.battle_sum(seat))] if adding_up else [])
        for name in ("General", "Barracks", "Stations", "Special Operation", "Permanent Effects", "deck"):
            cards = [Pictured(piece.card, face_down=name == "deck") for piece in game.pile(seat, name)]
            yield Zone(f"{seat}'s {name}", cards)
    stocks = [Counter(str(seat), f"{game.resources(seat)}%", icon="resources") for seat in game.seats]
    yield Zone("Resources", counters=stocks)
    yield Zone("Pot", [Pictured(piece.card) for piece in game.pot])
    yield Zone("Out of play", [Pictured(piece.card) for piece in game.out_of_play])


def _in_warzone(game: Board, piece: Command) -> Pictured:
    if piece.active:
        return Pictured(piece.card, tapped=piece.martyred, counters=[Counter("Power", game.power(piece))])
    seen = [Counter(f"{seat} saw it", icon="mdi:eye") for seat in sorted(game.seen_by.get(piece, ()))]
    return Pictured(piece.card, face_down=True, counters=seen)
