"""Where pieces lie, who sees them, and how zones are refilled."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from publish.engine.pieces import Piece, Seat
from publish.engine.table.state import NO_OWNER

if TYPE_CHECKING:
    from publish.engine.table.game import Table


def pile(game: "Table", zone: str, seat: int | None) -> list[Piece]:
    piles = game._state.zones[zone]
    return piles[seat or 0] if game._script.table.zones[zone].each_player else piles[0]


def every_pile(game: "Table") -> Iterator[tuple[str, Seat | None, list[Piece]]]:
    for name, zone in game._script.table.zones.items():
        for seat, pieces in zip(game.seats, game._state.zones[name], strict=False):
            yield name, seat if zone.each_player else None, pieces


def owned_by(game: "Table", seat: Seat) -> list[Piece]:
    found: list[Piece] = []
    for name, zone in game._script.table.zones.items():
        if zone.each_player:
            found += game._state.zones[name][seat]
        elif name == game._script.play_area:
            found += [piece for piece in game._state.zones[name][0] if piece.owner == seat]
    return found


def find(game: "Table", piece: Piece) -> tuple[str, list[Piece]]:
    """The zone that a piece is in, and that zone's list."""
    for name, piles in game._state.zones.items():
        for pieces in piles:
            if piece in pieces:
                return name, pieces
    return "", []


def lay(game: "Table", piece: Piece, zone: str, seat: Seat | None, *, bottom: bool = False) -> None:
    """Put down a piece that is in no zone. It is now the player's, if the zone is theirs or is the play area."""
    rule, pieces = game._script.table.zones[zone], pile(game, zone, seat)
    pieces.insert(0 if bottom else len(pieces), piece)
    piece.owner = seat if seat is not None and (rule.each_player or zone == game._script.play_area) else NO_OWNER
    if rule.piles and piece.card not in game._state.piles.setdefault(zone, []):
        game._state.piles[zone].append(piece.card)


def send(game: "Table", piece: Piece, zone: str, seat: Seat | None, *, bottom: bool = False) -> None:
    name, pieces = find(game, piece)
    if name:
        pieces.remove(piece)
        game._state.needs_topping_up |= game._script.table.zones[name].holds is not None
    lay(game, piece, zone, seat, bottom=bottom)


def is_open_to(game: "Table", zone: str, owner: int | None, seat: Seat) -> bool:
    seen_by = game._script.table.zones[zone].seen_by
    return seen_by == "everybody" or (seen_by == "owner" and owner == seat)


def is_shown_to(game: "Table", piece: Piece, seat: Seat) -> bool:
    return any(each.piece is piece and each.to in (None, seat) for each in game._state.shown)


def reserve(game: "Table", zone: str, seat: Seat | None) -> list[Piece]:
    """The pieces that are shuffled in when this zone runs out."""
    rule = game._script.table.zones[zone]
    return pile(game, rule.refills_from, seat) if rule.refills_from and rule.holds is None else []


def refill(game: "Table", zone: str, seat: Seat | None, needed: int) -> bool:
    """Shuffle its reserve in underneath, if the zone has too few cards. Whether that was done."""
    pieces = pile(game, zone, seat)
    if len(pieces) >= needed or not (spare := reserve(game, zone, seat)):
        return False
    shuffled = spare[:]
    spare.clear()
    game.shuffle(shuffled)
    for piece in reversed(shuffled):
        lay(game, piece, zone, seat, bottom=True)
    return True


def top_up(game: "Table") -> None:
    state = game._state
    for name, zone in game._script.table.zones.items():
        if zone.holds is None or (name not in state.stocked and zone.refills_from not in state.stocked):
            continue
        size = game._script.number(zone.holds, len(game.seats))
        for seat in game.seats_from(game.active) if zone.each_player else [None]:
            pieces, source = pile(game, name, seat), pile(game, zone.refills_from, seat)
            refill(game, zone.refills_from, seat, size - len(pieces))
            while len(pieces) < size and source:
                lay(game, source.pop(), name, seat)
    state.needs_topping_up = False


def are_alike(first: Piece, second: Piece) -> bool:
    """Whether there is nothing to choose between them."""
    if first.card is not second.card or first.owner != second.owner:
        return False
    return type(first) is Piece or {**vars(first), "_number": 0} == {**vars(second), "_number": 0}


def distinct(pieces: list[Piece]) -> list[Piece]:
    """The topmost of each set that is alike."""
    by_card: dict[object, list[Piece]] = {}
    for piece in reversed(pieces):
        same = by_card.setdefault(piece.card, [])
        if not same or not any(are_alike(piece, other) for other in same):
            same.append(piece)
    return [piece for same in by_card.values() for piece in same]
