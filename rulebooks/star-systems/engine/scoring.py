"""How well a player stands, for the greedy bot. The weights are its taste, not rules."""

from math import sqrt

from publish.engine import Seat

from .choices import Choices
from .pieces import Asset, Step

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


class Scoring(Choices):
    def bot_score(self, seat: Seat) -> float:
        """The position once this turn is played out plainly, plus what the player has yet to spend in it."""
        unspent = self._unspent(seat) if seat == self.active else 0.0
        # With nothing tapped to draw, the move being judged has just ended a turn.
        if self.step != Step.DRAW or self.tapped_to_draw:
            self._play_out_turn()
        else:
            unspent = 0.0
        if self.outcome is not None and self.outcome.winner is not None:
            unspent += WON if self.outcome.winner == seat else -WON
        return unspent + self._standing(seat) - self._standing(self.rival(seat))

    def _unspent(self, seat: Seat) -> float:
        value = CHARGE * sum(ship.charge for ship in self.fleets[seat] if ship.charge and self._could_attack(ship))
        if self.step not in (Step.DRAW, Step.PRODUCE):
            return value
        purse = self._purse(seat)
        wants = [(BUILDING, piece.card.cost) for piece in self.hands[seat] if self._hosts(piece)]
        wants.sort(key=lambda want: -max(want[1]))
        # A card that is yet to be drawn is hoped to be cheap.
        wants += [(BUILDING, [self.rules.cycle_low])] * min(len(self.tapped_to_draw), len(self.decks[seat]))
        wants += [(BUYING, [price]) for _, price in self._extras(seat)]
        for weight, cost in wants:
            if planets := self._thriftiest(purse, cost):
                value += weight * len(planets)
                purse = [each for each in purse if each[1] not in planets]
        return value

    def _is_free(self, ship: Asset) -> bool:
        return not ship.tapped and not self.engagement_of(ship)

    def _could_attack(self, ship: Asset) -> bool:
        return self._is_free(ship) and not ship.needs_carrier

    def _play_out_turn(self) -> None:
        if self.toll:
            self.apply(next(self.candidates(self.rival(self.active))))
            if self.outcome is not None:
                return
        self._finish_drawing()
        if self.step == Step.ENGAGE:
            self._expect_interceptors()
        for engagement in self.engagements:
            ours, theirs = engagement.ships_of(self.active), engagement.ships_of(self.rival(self.active))
            if ours and theirs:
                if self.step != Step.RETURN_FIRE:
                    self._volley([ship for ship in ours if not self._prefers_planet(ship)], theirs)
                self._volley(theirs, ours)
        self._end_turn()

    def _expect_interceptors(self) -> None:
        """Each attacker meets its share of the defenders. Fearing them all, no ship would ever go first."""
        battles = [each for each in self.engagements if each.gained_attacker]
        if not battles:
            return
        rival = self.rival(self.active)
        attackers = [ship for each in battles for ship in each.ships_of(self.active)]
        waiting = sum(map(self._could_attack, self.fleets[self.active]))
        defenders = list(filter(self._is_free, self.fleets[rival]))
        self.step = Step.INTERCEPT
        for number in range(len(defenders) * len(attackers) // max(1, len(attackers) + waiting)):
            attacker = attackers[number % len(attackers)]
            battle = next(each for each in battles if attacker in each.ships)
            for planet in self._jam_payers(rival, battle):
                self.intercept(defenders[number], attacker, planet)

    def _prefers_planet(self, ship: Asset) -> bool:
        return self.can_bombard(ship) and ship.force >= ship.rate_of_fire

    def _volley(self, ships: list[Asset], enemies: list[Asset]) -> None:
        """Every shot that is left goes to the frailest enemy."""
        targets = sorted((each for each in enemies if each.hull > 0), key=lambda each: -each.hull - each.shield)
        for ship in ships:
            for _ in range(0 if ship.holding else ship.rate_of_fire - ship.shots_fired):
                if not targets:
                    return
                ship.shots_fired += 1
                self._shoot(targets[-1], ship.power, pierce=bool(ship.level("pierce")))
                if targets[-1].hull <= 0:
                    targets.pop()

    def _standing(self, seat: Seat) -> float:
        value = HAND * sqrt(len(self.hands[seat]))
        rival = self.rival(seat)
        threats = {each.planet: sum(ship.force for ship in each.ships_of(rival)) for each in self.engagements}
        defenses: dict[str, list[float]] = {}
        for planet in self.planets[seat]:
            industry, defense = min(planet.industry, self.rules.cycle_high), planet.defense
            value += INDUSTRY * industry + OUTPUT * min(industry, self.cycle) + RESERVE * (not planet.tapped)
            if defense:
                value += DEFENSE * defense + FLAK * planet.level("flak")
            defenses.setdefault(planet.card.orbit, []).append(defense - BESIEGED * min(defense, threats.get(planet, 0)))
        # The shortest way to beat this player: through the weakest planets that bar the way to the Homeworld.
        way_in = sum(defenses.get("homeworld", ()))
        for orbit, needed in self.rules.gates.homeworld.items():
            way_in += sum(sorted(defenses.get(orbit, ()))[:needed])
        fleet = sum(_worth(ship) * (1 + READY * self._is_free(ship)) for ship in self.fleets[seat])
        return value + fleet + SAFETY * sqrt(way_in)


def _worth(ship: Asset) -> float:
    volley = ship.power * ship.rate_of_fire
    attack = GUNS * volley + PIERCE * ship.level("pierce") * ship.rate_of_fire
    endurance = HULL * ship.hull + SHIELD * ship.shield + REGROW * ship.level("regrow")
    return attack + endurance + (0 if ship.needs_carrier else BOMBS * ship.force)
