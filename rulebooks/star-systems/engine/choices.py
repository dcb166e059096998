"""The moves worth offering: none that repeats or only wastes another. The actions' checks decide which are legal."""

from collections.abc import Iterator, Sequence

from publish.engine import Move, Seat

from .pieces import Asset, Engagement, Step
from .turns import Turns


class Choices(Turns):
    def candidates(self, seat: Seat) -> Iterator[Move]:
        if self.toll:
            yield from (Move("pay_toll", each) for each in self._thriftiest(self._purse(seat), [self.toll.price]))
            yield Move("decline_toll", seat)
            return
        if self.step == Step.DRAW:
            # Every planet draws as well as any other, so the poorest goes first.
            yield from (Move("tap_to_draw", planet) for _, planet in self._purse(seat)[:1])
        elif self.step == Step.PRODUCE:
            yield from self._purchases(seat)
        elif self.step == Step.ENGAGE:
            yield from self._orders(seat)
        elif self.step == Step.INTERCEPT:
            yield from self._interceptions(seat)
        elif ships := self.yet_to_fire(seat):
            yield from self._shots(ships[0])
            return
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
        for piece in {piece.card: piece for piece in self.hands[seat]}.values():
            if planets := self._thriftiest(purse, piece.card.cost):
                yield from (Move("produce", piece, planets, host) for host in self._hosts(piece))
        for piece, price in self._extras(seat):
            yield from (Move("buy_extra", piece, planet) for planet in self._thriftiest(purse, [price]))

    def _hosts(self, piece: Asset) -> Sequence[Asset | None]:
        """Where there is room for a card. A ship needs no host."""
        if piece.card.type == "component":
            return [ship for ship in self.fleets[piece.owner] if piece.card.size <= ship.free_slots]
        if piece.card.type == "facility":
            return [each for each in self.planets[piece.owner] if len(each.fittings) < self.rules.facilities_per_planet]
        return [None]

    def _extras(self, seat: Seat) -> Iterator[tuple[Asset, int]]:
        """Each card whose extra is still on offer, with its price."""
        for host in self.planets[seat] + self.fleets[seat]:
            for piece in (host, *host.fittings):
                if piece.card.extras and not piece.extra_bought and (host.damage or not piece.card.keywords.refit):
                    yield piece, self.extra_price(piece)

    def _orders(self, seat: Seat) -> Iterator[Move]:
        rival = self.rival(seat)
        targets = [planet for planet in self.planets[rival] if not planet.neutralised and self.is_open(planet)]
        targets += [ship for ship in self.fleets[rival] if ship.card.ship_class == "capital"]
        # Engaging a target that is already in a battle is the same move as joining it.
        targets = [target for target in targets if not self.engagement_of(target)]
        for ship in self._unlike([ship for ship in self.fleets[seat] if not ship.tapped]):
            if self.engagement_of(ship):
                yield Move("disengage", ship)
            else:
                if not ship.needs_carrier:
                    yield from (Move("engage", ship, target) for target in targets)
                yield from (Move("join", ship, engagement.members[0]) for engagement in self.engagements)

    def _interceptions(self, seat: Seat) -> Iterator[Move]:
        ships = self._unlike([ship for ship in self.fleets[seat] if not ship.tapped])
        for engagement in self.engagements:
            if engagement.gained_attacker:
                for planet in self._jam_payers(seat, engagement):
                    yield from (Move("intercept", ship, engagement.members[0], planet) for ship in ships)

    def _jam_payers(self, seat: Seat, engagement: Engagement) -> Sequence[Asset | None]:
        """The planet to tap for an interception here: None if it is free, and nothing if it cannot be paid for."""
        price = self.jam_price(seat, engagement)
        return self._thriftiest(self._purse(seat), [price]) if price else [None]

    def _shots(self, ship: Asset) -> Iterator[Move]:
        """Ship by ship and shot by shot, since the ways to split a whole fleet's fire multiply fast."""
        targets = self._unlike([target for target in self.targets_of(ship) if target.hull > 0])
        yield from (Move("fire", ship, [target]) for target in targets)
        if not targets or self.can_bombard(ship):
            yield Move("hold_fire", ship)

    def _unlike(self, ships: list[Asset]) -> list[Asset]:
        """One of each set of ships that are the same card, in the same state and place."""
        kinds: dict[object, Asset] = {}
        for ship in ships:
            state = (ship.damage, ship.drained, ship.charge, ship.shots_fired, ship.holding, ship.tapped)
            kinds.setdefault((ship.card, state, self.engagement_of(ship), *ship.fittings), ship)
        return list(kinds.values())
