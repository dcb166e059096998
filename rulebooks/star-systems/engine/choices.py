"""The moves worth offering: none that repeats or only wastes another. The actions' checks decide which are legal."""

from collections.abc import Iterator, Sequence

from publish.engine import Move, Seat

from .pieces import Asset, Engagement, Step
from .turns import Turns


def moves(game: Turns, seat: Seat) -> Iterator[Move]:
    if game.toll:
        yield from (Move("pay_toll", each) for each in thriftiest(purse_of(game, seat), [game.toll.price]))
        yield Move("decline_toll", seat)
        return
    if game.step == Step.DRAW:
        # Every planet draws as well as any other, so the poorest goes first.
        yield from (Move("tap_to_draw", planet) for _, planet in purse_of(game, seat)[:1])
    elif game.step == Step.PRODUCE:
        yield from _purchases(game, seat)
    elif game.step == Step.ENGAGE:
        yield from _orders(game, seat)
    elif game.step == Step.INTERCEPT:
        yield from _interceptions(game, seat)
    elif ships := game.yet_to_fire(seat):
        yield from _shots(game, ships[0])
        return
    yield Move("done", seat)


def purse_of(game: Turns, seat: Seat) -> list[tuple[int, Asset]]:
    """Each untapped planet after what it can pay, poorest first."""
    planets = sorted((each for each in game.planets[seat] if not each.tapped), key=lambda each: each.industry)
    return [(game.output(planet), planet) for planet in planets]


def thriftiest(purse: list[tuple[int, Asset]], cost: Sequence[int]) -> list[Asset]:
    """The poorest planets that cover a cost, or none. Richer ones are accepted too, but only waste Industry."""
    terms = sorted(cost)
    chosen: list[Asset] = []
    for output, planet in purse:
        if output >= terms[len(chosen)]:
            chosen.append(planet)
            if len(chosen) == len(terms):
                return chosen
    return []


def _purchases(game: Turns, seat: Seat) -> Iterator[Move]:
    purse = purse_of(game, seat)
    if not purse:
        return
    for piece in {piece.card: piece for piece in game.hands[seat]}.values():
        if planets := thriftiest(purse, piece.card.cost):
            yield from (Move("produce", piece, planets, host) for host in hosts_for(game, piece))
    for piece, price in extras_of(game, seat):
        yield from (Move("buy_extra", piece, planet) for planet in thriftiest(purse, [price]))


def hosts_for(game: Turns, piece: Asset) -> Sequence[Asset | None]:
    """Where there is room for a card. A ship needs no host."""
    if piece.card.type == "component":
        return [ship for ship in game.fleets[piece.owner] if piece.card.size <= ship.free_slots]
    if piece.card.type == "facility":
        return [each for each in game.planets[piece.owner] if len(each.fittings) < game.rules.facilities_per_planet]
    return [None]


def extras_of(game: Turns, seat: Seat) -> Iterator[tuple[Asset, int]]:
    """Each card whose extra is still on offer, with its price."""
    for piece in game.in_play(seat):
        if (extra := game.extra(piece)) and not game.is_needless(extra, piece):
            yield piece, extra.price


def _orders(game: Turns, seat: Seat) -> Iterator[Move]:
    ships = _unlike(game, [ship for ship in game.fleets[seat] if not ship.tapped])
    if not ships:
        return
    rival = game.rival(seat)
    targets = [planet for planet in game.planets[rival] if not planet.neutralised and game.is_open(planet)]
    targets += [ship for ship in game.fleets[rival] if ship.card.ship_class == "capital"]
    # Engaging a target that is already in a battle is the same move as joining it.
    targets = [target for target in targets if not game.engagement_of(target)]
    for ship in ships:
        if game.engagement_of(ship):
            yield Move("disengage", ship)
        elif game.needs_carrier(ship):
            yield from (
                Move("join", ship, each.members[0]) for each in game.engagements if game.has_carrier(ship, each)
            )
        else:
            yield from (Move("engage", ship, target) for target in targets)
            yield from (Move("join", ship, each.members[0]) for each in game.engagements)


def _interceptions(game: Turns, seat: Seat) -> Iterator[Move]:
    ships = _unlike(game, [ship for ship in game.fleets[seat] if not ship.tapped])
    for engagement in game.engagements:
        if engagement.gained_attacker:
            for ship in ships:
                for planet in jam_payers(game, ship, engagement):
                    yield Move("intercept", ship, engagement.members[0], planet)


def jam_payers(game: Turns, ship: Asset, engagement: Engagement) -> Sequence[Asset | None]:
    """The planet to tap for an interception here: None if it is free, and nothing if it cannot be paid for."""
    price = game.jam_price(ship, engagement)
    return thriftiest(purse_of(game, ship.owner), [price]) if price else [None]


def _shots(game: Turns, ship: Asset) -> Iterator[Move]:
    """Ship by ship and shot by shot, since the ways to split a whole fleet's fire multiply fast."""
    targets = _unlike(game, [target for target in game.targets_of(ship) if target.hull > 0])
    yield from (Move("fire", ship, [target]) for target in targets)
    if not targets or game.planet_to_bombard(ship):
        yield Move("hold_fire", ship)


def _unlike(game: Turns, ships: list[Asset]) -> list[Asset]:
    """One of each set of ships that are the same card, in the same state and place."""
    kinds: dict[object, Asset] = {}
    for ship in ships:
        state = (ship.damage, ship.drained, ship.charge, ship.shots_fired, ship.holding, ship.tapped)
        kinds.setdefault((ship.card, state, game.engagement_of(ship), *ship.fittings), ship)
    return list(kinds.values())
