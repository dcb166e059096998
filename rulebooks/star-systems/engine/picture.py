"""The position, as an example pictures it."""

from collections.abc import Iterator

from publish.engine import Counter, Pictured, Seat, Zone

from .board import Board
from .pieces import Asset


def zones_of(game: Board) -> Iterator[Zone]:
    for engagement in game.engagements:
        yield Zone("Engagement", [_in_play(piece, piece.owner) for piece in engagement.members])
    for seat in game.seats:
        for name, pieces in (("planets", game.planets[seat]), ("fleet", game.fleets[seat])):
            yield Zone(f"{seat}'s {name}", [_in_play(piece) for piece in pieces if not game.engagement_of(piece)])
        for name, pieces in (("hand", game.hands[seat]), ("discards", game.discards[seat])):
            yield Zone(f"{seat}'s {name}", [Pictured(piece.card) for piece in pieces])
        yield Zone(f"{seat}'s deck", [Pictured(piece.card, face_down=True) for piece in game.decks[seat]])
    yield Zone("Economy", counters=[Counter("Cycle", game.cycle, out_of=game.rules.cycle_high)])


def _in_play(piece: Asset, owner: Seat | None = None) -> Pictured:
    stat = "defense" if piece.card.type == "planet" else "hull"
    counters = [Counter("Overcharge", piece.charge, icon="power")]
    if piece.drained:
        counters.append(Counter("Shield", piece.shield, out_of=piece.stat("shield"), icon="shield"))
    if piece.damage:
        counters.append(Counter(stat.title(), max(0, getattr(piece, stat)), out_of=piece.stat(stat), icon=stat))
    attached = [Pictured(fitting.card, tapped=fitting.tapped) for fitting in piece.fittings]
    return Pictured(piece.card, owner=owner, tapped=piece.tapped, attached=attached, counters=counters)
