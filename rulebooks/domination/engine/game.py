"""A whole game: setting it up, and the moves that a player might make."""

from collections.abc import Iterator, Sequence

from publish.engine import Deck, Move, Seat, Zone, listed

from .bot import Bot
from .effects import Effects
from .picture import zones_of
from .positions import Positions
from .powers import Powers
from .state import Step, TableCard, cost_of
from .turns import Turns
from .windows import WINDOWS


class Domination(Turns, Powers, Effects, Positions):
    def start(self, decks: Sequence[Deck]) -> None:
        players = self.rules.players
        self.require(len(decks) == len(self.seats) == players, "battlefield", f"the game is for {players} players")
        self._require_different([card for deck in decks for card in deck if card.type == "location"])
        for seat, deck in zip(self.seats, decks, strict=True):
            self._lay_out(seat, deck)
        first = self.agreed_first
        if first is None:
            first = self.seats[self.roll(1, sides=players)[0] - 1]
            self.cite("first-player", f"{first} wins the toss")
        for seat in self.seats:
            self.shuffle(self.armies[seat].deck)
            self.cite("opening-hand", f"{seat} starts with {listed(self._draw(seat, self.rules.opening_hand))}")
        self._begin_turn(first)

    def _lay_out(self, seat: Seat, deck: Deck) -> None:
        laid = self.locations(seat, deck)
        self.cite("battlefield", f"{seat} commands {deck.name}, and holds {listed(laid)}")
        for card in deck:
            if card.type == "base":
                laid.append(self.base(seat, card))
                self.cite("base-points", f"{laid[-1].named} has {self.starting_points} points")
            elif card.type != "location":
                self.armies[seat].deck.append(self.new(TableCard(card, seat)))
        for piece in laid:
            self.played(piece)

    def picture(self) -> Iterator[Zone]:
        return zones_of(self)

    def bot_score(self, seat: Seat) -> float:
        return Bot(self).score(seat)

    def candidates(self, seat: Seat) -> Iterator[Move]:
        battle, enemy = self.battle, self.armies[self.rival(seat)]
        if self.step in WINDOWS:
            yield from self._window_moves(seat)
        elif self.step is Step.DEPLOY:
            yield from self._deploy_moves(seat)
        elif battle is None:
            if not self.has_fought:
                for ground in enemy.locations or ([enemy.base] if enemy.base else []):
                    yield Move("declare", seat, ground)
            yield Move("end_turn", seat)
        elif self.step is Step.AIM:
            for target in battle.side(self.rival(seat)):
                yield Move("attack", battle.acting, target)
        elif self.step is Step.ROUND_END:
            yield from (Move("press_on", seat), Move("withdraw", seat))
        else:
            if self.has_room(battle):
                yield from (
                    Move("send", piece) for piece in self.armies[seat].combatants if piece not in battle.side(seat)
                )
            yield Move("close_ranks", seat)

    def _deploy_moves(self, seat: Seat) -> Iterator[Move]:
        army = self.armies[seat]
        for piece in army.hand:
            kind = piece.card.type
            if kind == "event" or not self._can_pay(seat, cost_of(piece.card)):
                continue
            if kind == "equipment":
                yield from (Move("equip", piece, host) for host in army.combatants)
                continue
            yield Move("deploy", piece)
            if kind == "hero":
                yield from (Move("lead", piece, unit) for unit in army.combatants if unit.card.type == "unit")
        yield Move("finish_deploying", seat)

    def _window_moves(self, seat: Seat) -> Iterator[Move]:
        timing = self._timing(seat)
        for piece in self.armies[seat].hand:
            if piece.card.timing == timing:
                yield from (Move("play", piece, target) for target in self._effect_of(piece).targets)
        for power in self._ready(seat):
            yield from (Move("use", power.piece, target) for target in power.effect().targets)
        yield Move("decline", seat)
