"""The moves worth offering to a player. The actions' own checks decide which are legal."""

from collections.abc import Iterator, Sequence

from publish.engine import Move, Seat

from .pieces import Asset, Step
from .turns import Turns


class Choices(Turns):
    def candidates(self, seat: Seat) -> Iterator[Move]:
        if self.toll:
            yield from (Move("pay_toll", each) for each in self._thriftiest(self._purse(seat), [self.toll.price]))
            yield Move("decline_toll", seat)
            return
        if self.step == Step.DRAW:
            yield from (Move("tap_to_draw", planet) for planet in self.planets[seat] if not planet.tapped)
        elif self.step == Step.PRODUCE:
            yield from self._purchases(seat)
        elif self.step == Step.ENGAGE:
            yield from self._orders(seat)
        elif self.step == Step.INTERCEPT:
            yield from self._interceptions(seat)
        else:
            # Shot by shot, since the ways to split a whole volley multiply fast.
            for ship in self.yet_to_fire(seat):
                yield from (Move("fire", ship, [target]) for target in self.targets_of(ship))
                yield Move("hold_fire", ship)
        yield Move("done", seat)

    def _purse(self, seat: Seat) -> list[tuple[int, Asset]]:
        """Each untapped planet after what it can pay, poorest first."""
        planets = sorted((each for each in self.planets[seat] if not each.tapped), key=lambda each: each.industry)
        return [(self.output(planet), planet) for planet in planets]

    def _thriftiest(self, purse: list[tuple[int, Asset]], cost: Sequence[int]) -> list[Asset]:
        """The poorest planets that cover a cost, or none. Richer ones are accepted too, but only waste Industry."""
        terms = sorted(cost)
        chosen: list[Asset] = []
        for output, planet in purse:
            if output >= terms[len(chosen)]:
                chosen.append(planet)
                if len(chosen) == len(terms):
                    return chosen
        return []

    def _purchases(self, seat: Seat) -> Iterator[Move]:
        purse = self._purse(seat)
        hosts = {"component": self.fleets[seat], "facility": self.planets[seat]}
        for piece in {piece.card: piece for piece in self.hands[seat]}.values():
            if planets := self._thriftiest(purse, piece.card.cost):
                yield from (Move("produce", piece, planets, host) for host in hosts.get(piece.card.type, [None]))
        for host in self.planets[seat] + self.fleets[seat]:
            for piece in (host, *host.fittings):
                if price := self.extra_price(piece):
                    yield from (Move("buy_extra", piece, planet) for planet in self._thriftiest(purse, [price]))

    def _orders(self, seat: Seat) -> Iterator[Move]:
        rival = self.rival(seat)
        targets = [planet for planet in self.planets[rival] if not planet.neutralised and self.is_open(planet)]
        targets += [ship for ship in self.fleets[rival] if ship.card.ship_class == "capital"]
        # Engaging a target that is already in a battle is the same move as joining it.
        targets = [target for target in targets if not self.engagement_of(target)]
        for ship in self.fleets[seat]:
            if ship.tapped:
                continue
            if self.engagement_of(ship):
                yield Move("disengage", ship)
            else:
                if not ship.needs_carrier:
                    yield from (Move("engage", ship, target) for target in targets)
                yield from (Move("join", ship, engagement.members[0]) for engagement in self.engagements)

    def _interceptions(self, seat: Seat) -> Iterator[Move]:
        ships = [ship for ship in self.fleets[seat] if not ship.tapped]
        for engagement in self.engagements:
            if engagement.gained_attacker:
                price = self.jam_price(seat, engagement)
                for planet in self._thriftiest(self._purse(seat), [price]) if price else [None]:
                    yield from (Move("intercept", ship, engagement.members[0], planet) for ship in ships)
