"""Where every card is, what its skills come to, and the helpers that set up an example."""

from collections.abc import Mapping, Sequence
from math import prod

from publish.engine import Card, Piece, Seat

from .board import CENTRE, HQ, LEFT, RIGHT, Area, neighbours
from .pieces import Choice, Clash, Force, Mission, Raid, Unit
from .skills import Skills


class Battlefield(Skills):
    player_names = ("Ann", "Bob")

    def set_table(self) -> None:
        """An example starts in the first turn, with the initiative won by the first seat."""
        self.decks: list[list[Unit]] = [[] for _ in self.seats]
        self.hands: list[list[Unit]] = [[] for _ in self.seats]
        self.forces: list[list[Unit]] = [[] for _ in self.seats]
        self.discards: list[list[Unit]] = [[] for _ in self.seats]
        self.turn = 1
        self.ap: list[int] = [self.rules.winner_ap, self.rules.loser_ap]
        self.initiative: list[int] = []
        self.turns_homeless = [0 for _ in self.seats]
        self.passes_in_a_row = 0
        self.active = self.chooser = self.seats[0]
        self.choice = Choice.ACTION
        self.clashes: list[Clash] = []  # the rolls of the latest phase
        self.raid: Raid | None = None

    @property
    def clash(self) -> Clash:
        return self.clashes[-1]

    def zones(self) -> Mapping[str, Sequence[Piece]]:
        zones = {"in the air": [self.raid.craft] if self.raid else []}
        for seat in self.seats:
            zones[f"{seat.name}'s deck"] = self.decks[seat]
            zones[f"{seat.name}'s hand"] = self.hands[seat]
            zones[f"{seat.name}'s forces"] = self.forces[seat]
            zones[f"{seat.name}'s discards"] = self.discards[seat]
        return zones

    def turns_taken(self) -> int:
        return self.turn

    def conceal(self, seat: Seat) -> None:
        unseen = [unit for unit in self.hands[self.enemy(seat)] if not unit.seen]
        for unit in unseen + [unit for deck in self.decks for unit in deck]:
            unit.hide()

    def hq(self, seat: Seat) -> Area:
        return Area(seat, HQ)

    def centre(self, seat: Seat) -> Area:
        return Area(seat, CENTRE)

    def left(self, seat: Seat) -> Area:
        return Area(seat, LEFT)

    def right(self, seat: Seat) -> Area:
        return Area(seat, RIGHT)

    def touching(self, area: Area) -> tuple[Area, ...]:
        return neighbours(area, self.enemy(area.side))

    def units_in(self, area: Area | None, seat: Seat) -> list[Unit]:
        return [unit for unit in self.forces[seat] if unit.area == area]

    def extra_ap(self, seat: Seat) -> int:
        return sum(self.ask("income", self.forces[seat]))

    def hand_limit(self, seat: Seat) -> int:
        return int(self.formulas.hand_size(sum(self.ask("hand room", self.forces[seat]))))

    def flak(self, unit: Unit, craft: Unit) -> int:
        return int(max(self.ask("flak", unit, craft=craft), default=0))

    def force(self, attacker: Unit, target: Unit) -> Force:
        armour = self.formulas.armour(sum(self.ask("armour", target)), sum(self.ask("piercing", attacker)))
        return Force(prod(self.ask("multiplier", attacker, target=target)), armour)

    def mission(self, unit: Unit, action: str) -> Mission | None:
        return next((mission for mission in self.ask("mission", unit) if mission.action == action), None)

    def mission_dice(self, mission: Mission, target: Unit) -> int:
        changes = self.ask("assassin's dice", target) if mission.action == "assassinate" else []
        return max(0, mission.dice + sum(changes))

    def _wait_for(self, seat: Seat, choice: Choice) -> None:
        self.chooser, self.choice = seat, choice

    def _require_choice(self, seat: Seat, choice: Choice) -> None:
        if self.choice is not choice:
            rule = choice if self.choice is Choice.ACTION else self.choice
            self.refuse(rule.value, "this is not the moment for that")
        if seat != self.chooser:
            self.refuse(choice.value, "it is the other player who must choose")

    def _require_room(self, seat: Seat, area: Area) -> None:
        limits = self.rules.capacity
        room = limits["hq" if area.place == HQ else "centre" if area.place == CENTRE else "flank"]
        self.require(len(self.units_in(area, seat)) < room, "capacity", "that area is full")

    def _require_ground(self, unit: Unit, area: Area) -> None:
        """The card is of a type that can stand in that area."""
        self.require(not unit.flies, "strike", "aircraft and missiles are never on the board")
        if unit.is_building:
            self.require(area == self.hq(unit.owner), "buildings-stay", "a building stays in its own HQ")

    def _enter(self, unit: Unit, area: Area) -> None:
        unit.area, unit.fate = area, unit.card.fate or 0
        self.forces[unit.owner].append(unit)

    # Set-up helpers

    def in_play(self, seat: Seat, card: Card | str, area: Area | None = None, damage: int = 0) -> Unit:
        unit, area = Unit(self.card(card), seat, damage=damage), area or self.hq(seat)
        self._require_ground(unit, area)
        self._require_room(seat, area)
        self.require(0 <= damage < unit.card.health, "destroyed", f"{unit} cannot be in play with {damage} damage")
        self._enter(self.new(unit), area)
        return unit

    def in_hand(self, seat: Seat, card: Card | str) -> Unit:
        self.hands[seat].append(self.new(Unit(self.card(card), seat)))
        return self.hands[seat][-1]

    def in_deck(self, seat: Seat, card: Card | str) -> Unit:
        """It goes under the cards that are already there."""
        self.decks[seat].append(self.new(Unit(self.card(card), seat)))
        return self.decks[seat][-1]

    def on_turn(self, turn: int) -> int:
        self.turn = turn
        return turn
