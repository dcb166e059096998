"""The position, as an example pictures it."""

from collections.abc import Iterator

from publish.engine import Counter, Grid, Pictured, Zone

from .battlefield import Battlefield
from .board import CENTRE, HQ, LEFT, RIGHT, Area
from .pieces import Unit


def parts_of(game: Battlefield) -> Iterator[Zone | Grid]:
    near, far = game.seats
    # As the first player sees it.
    areas = {(1, 0): Area(far, HQ), (1, 3): Area(near, HQ)}
    for column, (theirs, ours) in enumerate(((RIGHT, LEFT), (CENTRE, CENTRE), (LEFT, RIGHT))):
        areas |= {(column, 1): Area(far, theirs), (column, 2): Area(near, ours)}
    cells = {
        at: Zone(str(area), [_in_play(unit) for seat in game.seats for unit in game.units_in(area, seat)])
        for at, area in areas.items()
    }
    yield Grid("Board", cells)
    # Each area alone, for a fight that needs no map.
    yield from cells.values()
    yield Zone("In the air", [Pictured(game.raid.craft.card, owner=game.raid.craft.owner)] if game.raid else [])
    for seat in game.seats:
        for name, units in (("hand", game.hands[seat]), ("discards", game.discards[seat])):
            yield Zone(f"{seat}'s {name}", [Pictured(unit.card) for unit in units])
    yield Zone("AP", counters=[Counter(str(seat), game.ap[seat], icon="ap") for seat in game.seats])


def _in_play(unit: Unit) -> Pictured:
    counters = [
        Counter(each.stat.title(), f"{each.change:+}".replace("-", "\N{MINUS SIGN}"), icon=each.stat)
        for each in unit.penalties
    ]
    if unit.damage:
        counters.append(Counter("Health", unit.health_left, out_of=unit.card.health, icon="mdi:heart"))
    if unit.card.fate:
        counters.append(Counter("Fate", unit.fate, out_of=unit.card.fate, icon="fate"))
    return Pictured(unit.card, owner=unit.owner, counters=counters)
