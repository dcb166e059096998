"""Starting a game, and moving through its phases, turns and rounds."""

from collections.abc import Sequence

from publish.engine import Deck, Seat, action, listed

from .bombardment import Bombardment
from .engagements import Engagements
from .pieces import Asset, Step


class Turns(Engagements, Bombardment):
    def start(self, decks: Sequence[Deck], even_start: bool = False) -> None:
        self.require(len(decks) == self.rules.players, "system", f"the game is for {self.rules.players} players")
        for seat, deck in zip(self.seats, decks, strict=True):
            for card in deck:
                (self.planets if card.type == "planet" else self.decks)[seat].append(self.new(Asset(card, seat)))
            for planet in self.planets[seat]:
                self.played(planet)
                self._apply_boosts(planet)
            self.cite("system", f"{seat} lays out {listed(self.planets[seat])}")
            self.shuffle(self.decks[seat])
            self._draw(seat, self.rules.opening_hand, "opening-hand", "shuffles")
        if even_start:
            self._draw(self.seats[1], self.rules.second_player_cards, "even-start", "goes second")
        self._begin_turn(self.seats[0])

    @action
    def done(self, seat: Seat) -> None:
        """End this player's part of the phase. A part in which nobody could do anything is skipped."""
        self._require_step(seat, "turn-order", self.step)
        if self.step in (Step.FIRE, Step.RETURN_FIRE):
            self.require(not self.yet_to_fire(seat), "firing-order", "each ship must fire or hold its fire")
        self.accept()
        if self.step == Step.DRAW:
            self.finish_drawing()
            self.step = Step.PRODUCE
            self._begin_phase("production")
        elif self.step == Step.PRODUCE:
            self.step = Step.ENGAGE
            self._begin_phase("engagement")
        elif self.step == Step.ENGAGE and any(each.gained_attacker for each in self.engagements):
            self.step = Step.INTERCEPT
        elif self.yet_to_fire(self.active):
            self.step = Step.FIRE
        elif self.step == Step.FIRE:
            self.step = Step.RETURN_FIRE
        else:
            self.end_turn()

    def end_turn(self) -> None:
        self._clear_wrecks()
        self._bombard_planets()
        if self.outcome is not None:
            return
        if self.active == self.seats[-1]:
            if self.round >= self.rules.round_limit:
                self.end(None, "round-limit")
                return
            self.round += 1
            self._turn_cycle()
        self._begin_turn(self.rival(self.active))

    def _begin_turn(self, seat: Seat) -> None:
        self.active, self.step = seat, Step.DRAW
        self.cite("turn-order", f"Round {self.round}, cycle {self.cycle}: {seat}'s turn")
        for engagement in self.engagements:
            engagement.is_new = engagement.gained_attacker = False
        for ship in (ship for fleet in self.fleets for ship in fleet):
            if ship.drained:
                self.cite("shields")
            ship.drained = ship.charge = ship.shots_fired = 0
            ship.holding = False
        self.cite("untap")
        for piece in self.in_play(seat):
            piece.tapped = piece.extra_bought = False
        self._begin_phase("untap")

    def _begin_phase(self, phase: str) -> None:
        pieces = self.in_play(self.active) + self.in_play(self.rival(self.active))
        for effect in self.ask("routine", pieces, now=phase):
            effect(rule="untap" if phase == "untap" else "turn-order")
