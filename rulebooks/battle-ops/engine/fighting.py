"""The course of a turn: recruiting, Attacks, Battle-Ops, clean-up and the end of the game."""

from publish.engine import Seat, listed

from . import bot
from .phrases import Phrases
from .pieces import Stage, highest


class Fighting(Phrases):
    def _begin_turn(self) -> None:
        if spent := [seat for seat in self.seats if not self.sides[seat].deck and not self.sides[seat].warzone]:
            self.cite("game-end", f"There is no card left to flip for {listed(map(str, spent))}")
            self._count_barracks()
            return
        if self.turn >= self.rules.turn_limit:
            self.end(None, "turn-limit")
            return
        self.turn += 1
        self.cite("recruit", f"Turn {self.turn}: {self.lead} has the lead")
        self.cite("lead")
        self.cite("blind")
        for seat in self.seats_from(self.lead):
            self._fill_warzone(seat)
        self._end_phase("Recruitment")
        self._open_window(Stage.BEFORE_FLIP)

    def _end_phase(self, phase: str) -> None:
        self.effects += self.ask("phase end", self._at_work(self.lead), ending=phase)

    def _count_barracks(self) -> None:
        scores = {seat: self.score(seat) for seat in self.seats}
        self.cite("victory", "Barracks: " + ", ".join(f"{seat} {score}" for seat, score in scores.items()))
        best = highest(scores)
        self.end(best[0] if len(best) == 1 else None, "victory")

    def _open_window(self, stage: Stage) -> None:
        self.stage, self.speaker, self.holds = stage, self.lead, 0

    def _close_window(self) -> None:
        if self.stage is Stage.BEFORE_FLIP:
            self.stage = Stage.CHOOSING
        elif self.stage is Stage.ATTACK:
            self._compare_cards()
        else:
            self._compare_sums()

    def _reveal(self) -> None:
        chosen = []
        for seat in self.seats_from(self.lead):
            side = self.sides[seat]
            assert side.choice is not None
            chosen.append(side.warzone[side.choice])
            side.choice = None
        self._activate(chosen)
        self._open_window(Stage.ATTACK)

    def _compare_cards(self) -> None:
        best = self.best_cards()
        self.cite("ranking")
        if len(best) > 1:
            self.cite("battle-op", f"{listed(map(str, best))} tie: Battle-Op")
            self._narrow_to(best)
            self._fight()
            return
        self._award(best[0], "capture")
        if all(side.warzone for side in self.sides):
            self._open_window(Stage.BEFORE_FLIP)
        else:
            self._end_turn()

    def _narrow_to(self, fighters: list[Seat]) -> None:
        self.fighters = fighters
        for seat in self.seats:
            if seat not in fighters and self.sides[seat].cards(active=True):
                self.cite("bystanders", f"{seat} is out of the Battle-Op")
                self._clear_to_pot(seat)

    def _fight(self) -> None:
        bot.before_a_battle_op(self)
        for seat in self.fighters:
            self._fill_warzone(seat)
        self._activate([piece for seat in self.fighters for piece in self.sides[seat].cards(active=False)])
        self._open_window(Stage.BATTLE_OP)

    def _compare_sums(self) -> None:
        sums = {seat: self.battle_sum(seat) for seat in self.fighters}
        self.cite("sums", "Sums: " + ", ".join(f"{seat} {total}" for seat, total in sums.items()))
        best = highest(sums)
        if len(best) == 1:
            self._award(best[0], "battle-prize")
        elif any(self.sides[seat].deck for seat in best):
            self.cite("tied-again", f"{listed(map(str, best))} are still level, and deal again")
            self._narrow_to(best)
            for seat in best:
                self._clear_to_pot(seat)
            self._fight()
            return
        else:
            self._award(None, "unbroken")
        self._end_turn()

    def _clear_to_pot(self, seat: Seat) -> None:
        side = self.sides[seat]
        for space in side.spaces(active=True):
            piece = side.warzone.pop(space)
            if piece.is_soldier:
                self.pot.append(piece)
            else:
                side.stations.append(piece)
                self.cite("armory", f"{seat} keeps {piece} as a Station")

    def _award(self, winner: Seat | None, rule: str) -> None:
        for seat in self.seats:
            self._clear_to_pot(seat)
        pot, self.pot, self.fighters = self.pot, [], []
        prize = [piece for piece in pot if not piece.martyred]
        for piece in (piece for piece in pot if piece.martyred):
            self.cite("martyrdom", f"{piece} goes under {piece.owner}'s deck, unscored")
            self._put_under_deck(piece)
        if winner is None:
            self.out_of_play += prize
            self.cite(rule, "Nobody can break the tie, so nobody scores")
        else:
            self.sides[winner].barracks += prize
            self.cite(rule, f"{winner} wins and takes {len(prize)}, making {self.score(winner)} in Barracks")

    def _end_turn(self) -> None:
        self._end_phase("Warzone")
        for pile in (self.out_of_play, *(side.barracks for side in self.sides)):
            for piece in pile:
                piece.clean_up()
        self.used.clear()
        self.stage, self.lead = Stage.RECRUITING, self.seats_from(self.lead)[1]
        self.cite("clean-up")
