"""The position, as an example pictures it."""

from collections.abc import Iterator

from publish.engine import Counter, Pictured, Seat, Zone

from .state import COMBATANTS, STATS, TableCard
from .stats import Stats


def zones_of(game: Stats) -> Iterator[Zone]:
    battle = game.battle
    fighting = [*battle.attackers, *battle.defenders] if battle else []
    if battle:
        yield Zone("Attackers", [_in_play(game, piece, battle.attacker) for piece in battle.attackers])
        yield Zone("Fought over", [_in_play(game, battle.ground, battle.defender)])
        yield Zone("Defenders", [_in_play(game, piece, battle.defender) for piece in battle.defenders])
        fighting.append(battle.ground)
    for seat, army in zip(game.seats, game.armies, strict=True):
        bases = [army.base] if army.base else []
        table = {"combatants": army.combatants, "Resources": army.resources, "Locations": army.locations, "Base": bases}
        for name, pieces in table.items():
            yield Zone(f"{seat}'s {name}", [_in_play(game, piece) for piece in pieces if piece not in fighting])
        for name, pieces in (("hand", army.hand), ("discard pile", army.discard)):
            yield Zone(f"{seat}'s {name}", [Pictured(piece.card) for piece in pieces])
        stock = [Counter(name.title(), amount, icon=name) for name, amount in army.stock.items() if amount]
        yield Zone(f"{seat}'s stock", counters=stock)


def _in_play(game: Stats, piece: TableCard, owner: Seat | None = None) -> Pictured:
    counters = []
    if piece.card.type == "base":
        counters.append(Counter("Points", game.army(piece.owner).base_points, out_of=game.starting_points, icon="base"))
    if piece.card.type in COMBATANTS:
        # A stat is worth giving only where it is no longer what the card says.
        for stat in STATS:
            if (now := game.stat(piece, stat)) != piece.card[stat]:
                counters.append(Counter(stat.title(), str(now), icon=stat))
        if piece.damage:
            counters.append(Counter("Damage", piece.damage, out_of=game.health(piece), icon="damage"))
    attached = [Pictured(each.card) for each in piece.attached]
    return Pictured(piece.card, owner=owner, tapped=piece.tapped, attached=attached, counters=counters)
