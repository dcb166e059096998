"""A turn: recovery, income, deploying cards, and passing to the other player."""

from publish.engine import Seat, action, listed, phrase

from .state import COMBATANTS, FIGHTING_CARDS, Step, TableCard, cost_of, in_words
from .stats import Stats


class Turns(Stats):
    @action
    def deploy(self, piece: TableCard) -> None:
        """Play a Resource, a Unit, or a Hero as a combatant."""
        self._require_deploying(piece)
        self.require(piece.card.type in (*COMBATANTS, "resource"), "deploy", "that card does not stand alone")
        self.accept()
        army = self.armies[piece.owner]
        (army.resources if piece.card.type == "resource" else army.combatants).append(piece)
        self.cite("deploy", f"{piece.owner} deploys {piece}, for {self._buy(piece)}")

    @action
    def lead(self, hero: TableCard, unit: TableCard) -> None:
        self._require_deploying(hero)
        self.require(hero.card.type == "hero", "leaders", "only a Hero can lead")
        self._require_fit(hero.card, hero.owner, unit)
        self.accept()
        self._attach(hero, unit)
        self.cite("leaders", f"{hero.owner} puts {hero} at the head of {unit}, for {self._buy(hero)}")
        self._check_defeat(unit)

    @action
    def equip(self, item: TableCard, host: TableCard) -> None:
        self._require_deploying(item)
        self.require(item.card.type == "equipment", "equipment", "that is not Equipment")
        self._require_fit(item.card, item.owner, host)
        self.accept()
        self._attach(item, host)
        self.cite("equipment", f"{item.owner} equips {host} with {item}, for {self._buy(item)}")
        self._check_defeat(host)

    @action
    def end_turn(self, seat: Seat) -> None:
        self._require_step(seat, Step.COMBAT, "phases", "a turn ends after its Combat phase")
        self.accept()
        if self.turn >= self.rules.turn_limit:
            self.end(None, "turn-limit", f"Turn {self.turn} ends with both Bases standing, and the game is a draw")
            return
        self.turn += 1
        self._begin_turn(self.rival(seat))

    def _require_deploying(self, piece: TableCard) -> None:
        self._require_step(piece.owner, Step.DEPLOY, "deploy", "cards are deployed only in your own Deploy phase")
        self._require_in_hand(piece, "deploy")
        self._require_stock(piece.owner, cost_of(piece.card))

    def _buy(self, piece: TableCard) -> str:
        """Take a card from the hand and pay for it. Returns the price in words."""
        price = cost_of(piece.card)
        self.armies[piece.owner].hand.remove(piece)
        self.played(piece)
        self._pay(piece.owner, price)
        return in_words(price)

    def _begin_turn(self, seat: Seat) -> None:
        self.active, self.has_fought = seat, False
        self.cite("phases", f"Turn {self.turn}: {seat}")
        self._recover(seat)
        self._collect(seat)
        self._wait_for(Step.DEPLOY, seat)

    def _recover(self, seat: Seat) -> None:
        drawn = self._draw(seat, self.rules.cards_per_turn)
        self.cite("draw", f"{seat} draws {listed(drawn)}" if drawn else f"{seat} has no card left to draw")
        for piece in self.armies[seat].combatants:
            if piece.damage:
                self.cite("own-recovery")
                self._heal(piece, self.rules.recovery + sum(self._passives(self._heals_more, piece)), "recovery")

    def _collect(self, seat: Seat) -> None:
        army = self.armies[seat]
        income = dict.fromkeys(army.stock, 0)
        for resource, amount in self.ask("income", army.resources):
            income[resource] += amount
        for resource, amount in income.items():
            army.stock[resource] += amount
        if army.resources:
            self.cite("income", f"{seat} collects {in_words(income)}")

    @phrase("Heals <amount> more in your Recovery phase", kind="passive", on=FIGHTING_CARDS)
    def _heals_more(self, amount: int) -> int:
        return amount

    @phrase("Gain <amount> <resource: resource> in your Resource phase", kind="income", on="resource")
    def _supplies(self, amount: int, resource: str) -> tuple[str, int]:
        return resource, amount
