"""The state of a game, what can be read off it, and what each player may see of it."""

from collections.abc import Iterable, Mapping, Sequence

from publish.engine import Game, Piece, Seat

from .pieces import Command, Effect, Side, Stage


def named(things: Iterable[object]) -> str:
    *others, last = map(str, things)
    return f"{', '.join(others)} and {last}" if others else last


class Table(Game):
    def set_table(self) -> None:
        self.sides = [Side(self.rules.least_resources) for _ in self.seats]
        self.turn = 0
        self.stage = Stage.RECRUITING
        self.lead = self.seats[0]
        # Whose go it is in a window, and how many players in a row have held.
        self.speaker = self.lead
        self.holds = 0
        self.effects: list[Effect] = []
        # Who has inspected each face-down card, and which abilities each card has used this turn.
        self.seen_by: dict[Command, list[Seat]] = {}
        self.used: dict[Command, list[str]] = {}
        self.fighters: list[Seat] = []
        self.pot: list[Command] = []
        self.out_of_play: list[Command] = []

    def zones(self) -> Mapping[str, Sequence[Piece]]:
        zones = {"pot": self.pot, "out of play": self.out_of_play}
        for seat, side in zip(self.seats, self.sides, strict=True):
            zones |= {
                f"{seat}'s General": side.general,
                f"{seat}'s deck": side.deck,
                f"{seat}'s Warzone": list(side.warzone.values()),
                f"{seat}'s Barracks": side.barracks,
                f"{seat}'s Stations": side.stations,
                f"{seat}'s Special Operations deck": side.operations_deck,
                f"{seat}'s Special Operation": side.operation,
                f"{seat}'s Permanent Effects": side.permanent,
            }
        return zones

    def turns_taken(self) -> int:
        return self.turn

    def conceal(self, seat: Seat) -> None:
        for owner, side in zip(self.seats, self.sides, strict=True):
            for piece in (*side.deck, *side.warzone.values()):
                if not self.knows(seat, piece):
                    piece.hide()
            for piece in side.operations_deck:
                piece.hide(back="operation")
            # The choices are made together, so to each player the others are still choosing.
            if owner != seat:
                side.choice = None

    def knows(self, seat: Seat, piece: Command) -> bool:
        return piece.active or seat in self.seen_by.get(piece, ())

    def resources(self, seat: Seat) -> int:
        return self.sides[seat].resources

    def score(self, seat: Seat) -> int:
        return len(self.sides[seat].barracks)

    def pile(self, seat: Seat, name: str) -> list[Command]:
        """One of a player's zones, by its name in `zones`: `pile(ann, "deck")`."""
        return [piece for piece in self.zones()[f"{seat}'s {name}"] if isinstance(piece, Command)]

    def station_power(self, seat: Seat) -> int:
        side = self.sides[seat]
        # An Armory counts from the moment it is activated, while it is still in the Warzone.
        held = (*side.stations, *side.permanent, *side.cards(active=True))
        return sum(self.rules.armory_power for piece in held if piece.card.keywords.foothold)

    def power(self, piece: Command) -> int:
        power: int = piece.face.power
        if piece.is_numbered:
            power = max(self.rules.least_power, power + piece.modifier + self._in_force(piece.owner, "spearhead"))
        return power

    def battle_sum(self, seat: Seat) -> int:
        cards = self.sides[seat].cards(active=True)
        return sum(map(self.power, cards)) + self._in_force(seat, "veterans") if cards else 0

    def _in_force(self, seat: Seat, key: str) -> int:
        """The total of a keyword over a player's deployed Special Operations."""
        side = self.sides[seat]
        return sum(piece.card.keywords[key] for piece in (*side.operation, *side.permanent))

    def _from(self, first: Seat) -> list[Seat]:
        return self.seats[first:] + self.seats[:first]

    def _after(self, seat: Seat) -> Seat:
        return self.seats[(seat + 1) % len(self.seats)]

    def _enemies(self, seat: Seat) -> list[Seat]:
        return self._from(seat)[1:]

    def _change_resources(self, seat: Seat, amount: int, rule: str, why: str) -> None:
        side = self.sides[seat]
        wanted = side.resources + amount
        side.resources = min(self.rules.most_resources, max(self.rules.least_resources, wanted))
        self.cite("resources")
        self.cite(rule, f"{why}: {seat} has {side.resources}%")

    def _fill_warzone(self, seat: Seat) -> None:
        side = self.sides[seat]
        for space in range(1, self.rules.warzone + 1):
            if space not in side.warzone and side.deck:
                side.warzone[space] = side.deck.pop(0)
        if len(side.warzone) < self.rules.warzone:
            self.cite("short", f"{seat} is short of cards, with {len(side.warzone)} in the Warzone")

    def _put_under_deck(self, piece: Command) -> None:
        piece.clean_up()
        piece.active = False
        self.used.pop(piece, None)
        self.sides[piece.owner].deck.append(piece)
