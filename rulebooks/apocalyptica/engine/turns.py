"""The opening, the initiative, the phases of a turn, and the end of the game."""

from collections.abc import Sequence
from itertools import chain

from publish.engine import Deck, Seat, action

from .battlefield import Battlefield
from .pieces import Choice, Penalty, Unit


class Turns(Battlefield):
    def start(self, decks: Sequence[Deck]) -> None:
        for deck in decks:
            self.require(any(map(self.formulas.can_start, deck)), "deck-building", "a deck needs a first building")
        self.turn = 0
        for seat, deck in zip(self.seats, decks, strict=True):
            for card in deck:
                self.in_deck(seat, card)
            self._deal(seat)
        self._wait_for(self.seats[0], Choice.FIRST_BUILDING)

    def _deal(self, seat: Seat) -> None:
        deck, size = self.decks[seat], self.rules.opening_hand
        self.shuffle(deck)
        while not any(self.formulas.can_start(unit.card) for unit in deck[:size]):
            self.cite("opening-hand", f"{seat} draws no building to start with, and reshuffles")
            deck[:] = deck[size:] + deck[:size]
            self.shuffle(deck)
        self.hands[seat], self.decks[seat] = deck[:size], deck[size:]
        self.cite("opening-hand", f"{seat} draws {', '.join(map(str, self.hands[seat]))}")

    @action
    def start_with(self, building: Unit) -> None:
        seat = building.owner
        self._require_choice(seat, Choice.FIRST_BUILDING)
        self.require(building in self.hands[seat], "first-building", "that card is not in your hand")
        self.require(self.formulas.can_start(building.card), "first-building", "you cannot start with that card")
        self.accept()
        self.hands[seat].remove(building)
        self._enter(building, self.hq(seat))
        self.played(building)
        self.cite("first-building", f"{seat} starts with {building}")
        if not self.forces[self.enemy(seat)]:
            self._wait_for(self.enemy(seat), Choice.FIRST_BUILDING)
            return
        self._begin_turn()
        for (first,) in self.forces:
            self.ap[first.owner] -= first.card.ap
            self.cite("first-bill", f"{first.owner} pays {first.card.ap} AP for {first}")

    @action
    def pass_phase(self, seat: Seat) -> None:
        self._require_choice(seat, Choice.ACTION)
        self.accept()
        self.cite("passing", f"{seat} passes")
        self.passes_in_a_row += 1
        self.clashes = []
        self._end_phase()
        if self.passes_in_a_row == self.rules.passes_to_end_turn:
            self._end_turn()

    def _require_action(self, seat: Seat, cost: int) -> None:
        self._require_choice(seat, Choice.ACTION)
        self.require(cost <= self.ap[seat], "paying", "there is not enough AP in the pool")

    def _pay(self, cost: int) -> str:
        """Returns the price, in words for the log."""
        self.ap[self.active] -= cost
        self.passes_in_a_row = 0
        self.clashes = []
        self.cite("paying")
        return f"({cost} AP, {self.ap[self.active]} left)"

    def _end_phase(self) -> None:
        for unit in chain(*self.forces):
            for penalty in list(unit.penalties):
                self._run_down(unit, penalty)
        self.cite("phases")
        self.active = self.enemy(self.active)
        self._wait_for(self.active, Choice.ACTION)

    def _run_down(self, unit: Unit, penalty: Penalty) -> None:
        if penalty.clock == self.active and not penalty.fresh:
            penalty.phases -= 1
        penalty.fresh = False
        if not penalty.phases:
            unit.penalties.remove(penalty)
            change = f"{abs(penalty.change)} {penalty.stat.title()}"
            self.cite("wearing-off", f"{unit} {'gets back' if penalty.change < 0 else 'gives up'} {change}")

    def _end_turn(self) -> None:
        for seat in self.seats:
            if any(unit.is_building for unit in self.forces[seat]):
                self.turns_homeless[seat] = 0
            else:
                self.turns_homeless[seat] += 1
                self.cite("victory", f"{seat} ends the turn with no building")
        standing = [seat for seat in self.seats if self.turns_homeless[seat] < self.rules.turns_without_building]
        if len(standing) < len(self.seats):
            self.end(standing[0] if standing else None, "victory")
        elif self.turn == self.rules.turn_limit:
            self.end(None, "turn-limit")
        else:
            self._begin_turn()

    def _begin_turn(self) -> None:
        self.turn += 1
        self.passes_in_a_row = 0
        self.active = self._roll_initiative()
        for seat in self.seats:
            base = self.rules.winner_ap if seat == self.active else self.rules.loser_ap
            self.ap[seat] = self.formulas.ap_pool(base, self.extra_ap(seat))
            for unit in self.forces[seat]:
                unit.rapid_moves = unit.follow_throughs = 0
                if unit.is_hero and unit.fate < unit.card.fate:
                    unit.fate = unit.card.fate
                    self.cite("fate-refills", f"{unit} is back to {unit.fate} Fate")
        self.cite("ap-pool", " and ".join(f"{seat} has {self.ap[seat]} AP" for seat in self.seats))
        self._wait_for(self.active, Choice.ACTION)

    def _roll_initiative(self) -> Seat:
        while True:
            self.initiative = [sum(self.roll(self.rules.initiative_dice, self.rules.die_sides)) for _ in self.seats]
            high, low = max(self.initiative), min(self.initiative)
            if high > low:
                winner = self.seats[self.initiative.index(high)]
                self.cite("initiative", f"TURN {self.turn}. {winner} wins the initiative, {high} to {low}")
                return winner
            self.cite("initiative", f"The initiative is tied at {high}, and rolled again")
