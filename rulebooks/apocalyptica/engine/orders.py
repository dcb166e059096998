"""The actions that need no dice: drawing, deploying and moving."""

from publish.engine import Seat, action

from .attacks import Attacks
from .board import Area
from .pieces import Unit


class Orders(Attacks):
    @action
    def draw(self, seat: Seat) -> Unit:
        cost = self.rules.costs["draw"]
        self._require_action(seat, cost)
        self.require(self.decks[seat], "draw", "the deck is empty")
        self.require(len(self.hands[seat]) < self.hand_limit(seat), "hand-limit", "the hand is full")
        self.accept()
        unit = self.decks[seat].pop(0)
        self.hands[seat].append(unit)
        self.cite("draw", f"{seat} draws {unit} {self._pay(cost)}")
        self._end_phase()
        return unit

    @action
    def deploy(self, unit: Unit, area: Area) -> None:
        seat = unit.owner
        self.require(unit in self.hands[seat], "deploy", "that card is not in your hand")
        self._require_action(seat, unit.card.ap)
        self._require_ground(unit, area)
        forward = area != self.hq(seat)
        if forward:
            sides = self.ask("open side", unit)
            self.require(sides, "deploy", "it must be deployed in your HQ")
            self.require(area.side in sides, "rapid-deployment", "it cannot be deployed on that side")
        self._require_room(seat, area)
        self.accept()
        self.hands[seat].remove(unit)
        self._enter(unit, area)
        self.played(unit)
        self.cite("ap-cost")
        event = f"{seat} deploys {unit} in {area} {self._pay(unit.card.ap)}"
        self.cite("rapid-deployment" if forward else "deploy", event)
        self._wrap_up()

    @action
    def move(self, unit: Unit, area: Area) -> None:
        if unit.area is None:
            self.refuse("move", "that card is not on the board")
        rapid = self.ask("move price", unit)
        cost = min(rapid, default=self.rules.costs["move"])
        self._require_action(unit.owner, cost)
        self._require_ground(unit, area)
        self.require(area in self.touching(unit.area), "areas", "those areas do not touch")
        self._require_room(unit.owner, area)
        self.accept()
        unit.area = area
        if rapid:
            unit.rapid_moves += 1
        self.cite("rapid-reaction" if rapid else "move", f"{unit.owner} moves {unit} to {area} {self._pay(cost)}")
        self._end_phase()
