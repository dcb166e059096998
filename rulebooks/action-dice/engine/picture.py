"""The position, as an example pictures it."""

from collections.abc import Iterator

from publish.engine import Counter, Grid, Pictured, Zone

from .field import Field
from .forces import Unit
from .ground import Square


def parts_of(game: Field) -> Iterator[Zone | Grid]:
    cells = {at: _square(game, square) for square, at in game.ground.places.items()}
    yield Grid("Table", cells, columns=game.rules.columns, rows=[str(row + 1) for row in range(game.rules.rows)])
    for seat, force in zip(game.seats, game.forces, strict=True):
        yield Zone(f"{seat}'s losses", [Pictured(unit.card, face_down=True) for unit in force.destroyed])
    scores = [Counter(str(seat), game.score(seat), out_of=game.rules.score_to_win) for seat in game.seats]
    yield Zone("Score", counters=scores)


def _square(game: Field, square: Square) -> Zone:
    units = [_standing(game.standing[square])] if square in game.standing else []
    if square in game.flags:
        return Zone(f"{game.flags[square]}'s flag", units, icon="flag")
    terrain = {"rock": game.rules.rocks, "ruin": game.rules.ruins, "beacon": game.rules.beacons}
    kind = next((kind for kind, squares in terrain.items() if square in squares), "")
    return Zone(kind, units, icon=kind)


def _standing(unit: Unit) -> Pictured:
    counters = [
        Counter("Leader", unit.promoted, icon="promote"),
        Counter("Watch", unit.watching, icon="overwatch"),
    ]
    if unit.damage:
        counters.append(Counter("Strength", unit.strength_left, out_of=unit.card.strength, icon="strength"))
    return Pictured(unit.card, owner=unit.owner, counters=counters)
