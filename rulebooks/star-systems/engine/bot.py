"""How well a player stands, for the greedy bot. The weights are its taste, not rules."""

from math import sqrt

from publish.engine import Seat

from .choices import extras_of, hosts_for, jam_payers, moves, purse_of, thriftiest
from .pieces import Asset, Step
from .turns import Turns

WON = 1000.0

# A system.
SAFETY = 16.0  # times the root of the damage that would beat it, so that the last points matter most
DEFENSE = 0.15  # each point, even off the shortest way in
FLAK = 1.0
INDUSTRY = 1.0
OUTPUT = 0.2  # each point that the cycle lets a planet pay
BESIEGED = 0.5  # the share that counts already of what ships at a planet could deal to it next turn

# A ship.
GUNS = 0.6  # each point of a whole volley
BOMBS = 1.0  # each point that it could deal to a planet
PIERCE = 0.5
HULL = 0.6
SHIELD = 0.7
REGROW = 0.6
READY = 0.1  # the share of its worth that it gains by being free and untapped
CHARGE = 0.9

# A hand, and the planets that pay for it.
HAND = 2.2  # times the root of its size
BUILDING = 1.5  # each planet that a card in hand can put to work in this turn
BUYING = 0.5  # each that only an extra can
RESERVE = 0.25  # each that is left to pay tolls


def score(game: Turns, seat: Seat) -> float:
    """The position once this turn is played out plainly, plus what the player has yet to spend in it."""
    unspent = _unspent(game, seat) if seat == game.active else 0.0
    # With nothing tapped to draw, the move being judged has just ended a turn.
    if game.step != Step.DRAW or game.tapped_to_draw:
        _play_out_turn(game)
    else:
        unspent = 0.0
    if game.outcome is not None and game.outcome.winner is not None:
        unspent += WON if game.outcome.winner == seat else -WON
    return unspent + _standing(game, seat) - _standing(game, game.rival(seat))


def _unspent(game: Turns, seat: Seat) -> float:
    value = CHARGE * sum(ship.charge for ship in game.fleets[seat] if ship.charge and _could_attack(game, ship))
    if game.step not in (Step.DRAW, Step.PRODUCE):
        return value
    purse = purse_of(game, seat)
    wants = [(BUILDING, piece.card.cost) for piece in game.hands[seat] if hosts_for(game, piece)]
    wants.sort(key=lambda want: -max(want[1]))
    # A card that is yet to be drawn is hoped to be cheap.
    wants += [(BUILDING, [game.rules.cycle_low])] * min(len(game.tapped_to_draw), len(game.decks[seat]))
    wants += [(BUYING, [price]) for _, price in extras_of(game, seat)]
    for weight, cost in wants:
        if planets := thriftiest(purse, cost):
            value += weight * len(planets)
            purse = [each for each in purse if each[1] not in planets]
    return value


def _is_free(game: Turns, ship: Asset) -> bool:
    return not ship.tapped and not game.engagement_of(ship)


def _could_attack(game: Turns, ship: Asset) -> bool:
    return _is_free(game, ship) and not game.needs_carrier(ship)


def _play_out_turn(game: Turns) -> None:
    while game.toll:
        game.apply(next(moves(game, game.toll.payer)))
        if game.outcome is not None:
            return
    game.finish_drawing()
    if game.step == Step.ENGAGE:
        _expect_interceptors(game)
    for engagement in game.engagements:
        ours, theirs = engagement.ships_of(game.active), engagement.ships_of(game.rival(game.active))
        if ours and theirs:
            if game.step != Step.RETURN_FIRE:
                _volley(game, [ship for ship in ours if not _prefers_planet(game, ship)], theirs)
            _volley(game, theirs, ours)
    game.end_turn()


def _expect_interceptors(game: Turns) -> None:
    """Each attacker meets its share of the defenders. Fearing them all, no ship would ever go first."""
    battles = [each for each in game.engagements if each.gained_attacker]
    if not battles:
        return
    rival = game.rival(game.active)
    attackers = [ship for each in battles for ship in each.ships_of(game.active)]
    waiting = sum(_could_attack(game, ship) for ship in game.fleets[game.active])
    defenders = [ship for ship in game.fleets[rival] if _is_free(game, ship)]
    game.step = Step.INTERCEPT
    for number in range(len(defenders) * len(attackers) // max(1, len(attackers) + waiting)):
        attacker = attackers[number % len(attackers)]
        battle = next(each for each in battles if attacker in each.ships)
        for planet in jam_payers(game, defenders[number], battle):
            game.intercept(defenders[number], attacker, planet)


def _prefers_planet(game: Turns, ship: Asset) -> bool:
    return game.planet_to_bombard(ship) is not None and game.force(ship) >= ship.rate_of_fire


def _volley(game: Turns, ships: list[Asset], enemies: list[Asset]) -> None:
    """Every shot that is left goes to the frailest enemy."""
    targets = sorted((each for each in enemies if each.hull > 0), key=lambda each: -each.hull - each.shield)
    for ship in ships:
        for _ in range(0 if ship.holding else ship.rate_of_fire - ship.shots_fired):
            if not targets:
                return
            ship.shots_fired += 1
            game.shoot(targets[-1], ship.power, pierce=game.has_pierce(ship))
            if targets[-1].hull <= 0:
                targets.pop()


def _standing(game: Turns, seat: Seat) -> float:
    value = HAND * sqrt(len(game.hands[seat]))
    rival = game.rival(seat)
    threats = {each.planet: sum(game.force(ship) for ship in each.ships_of(rival)) for each in game.engagements}
    defenses: dict[str, list[float]] = {}
    for planet in game.planets[seat]:
        industry, defense = min(planet.industry, game.rules.cycle_high), planet.defense
        value += INDUSTRY * industry + OUTPUT * min(industry, game.cycle) + (0 if planet.tapped else RESERVE)
        if defense:
            value += DEFENSE * defense + FLAK * sum(game.ask("flak", planet.stack))
        defenses.setdefault(planet.card.orbit, []).append(defense - BESIEGED * min(defense, threats.get(planet, 0)))
    # The shortest way to beat this player: through the weakest planets that bar the way to the Homeworld.
    way_in = sum(defenses.get("homeworld", ()))
    for orbit, needed in game.rules.gates.homeworld.items():
        way_in += sum(sorted(defenses.get(orbit, ()))[:needed])
    fleet = sum(_worth(game, ship) * (1 + READY if _is_free(game, ship) else 1) for ship in game.fleets[seat])
    return value + fleet + SAFETY * sqrt(way_in)


def _worth(game: Turns, ship: Asset) -> float:
    volley = ship.power * ship.rate_of_fire
    attack = GUNS * volley + (PIERCE * ship.rate_of_fire if game.has_pierce(ship) else 0)
    regrowth: int = sum(piece.card.keywords.regrow for piece in ship.stack)
    endurance = HULL * ship.hull + SHIELD * ship.shield + REGROW * regrowth
    return attack + endurance + (0 if game.needs_carrier(ship) else BOMBS * game.force(ship))
