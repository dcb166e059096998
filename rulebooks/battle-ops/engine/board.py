"""The state of a game: what can be read off it, what each player may see of it, and the simplest changes to it."""

from collections.abc import Mapping, Sequence

from publish.engine import Piece, Seat, Table

from .pieces import Command, Effect, Side, Stage, Target, highest


class Board(Table):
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
        self.seen_by: dict[Command, set[Seat]] = {}
        self.used: dict[Command, list[str]] = {}
        self.fighters: list[Seat] = []
        self.pot: list[Command] = []
        self.out_of_play: list[Command] = []
        # For the bot alone: whose view this is, and how they stood before unknown cards were turned up.
        self.onlooker: Seat | None = None
        self.gamble: float | None = None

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
        self.onlooker = seat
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

    def card_at(self, target: Target) -> Command:
        assert target.space is not None
        return self.sides[target.owner].warzone[target.space]

    def station_power(self, seat: Seat) -> int:
        return sum(self.ask("station power", self.sides[seat].at_work()))

    def bonus(self, seat: Seat, kind: str) -> int:
        """What the cards at work add to the "power" of each of a player's numbered Soldiers, or to their "sum"."""
        return sum(self.ask(kind, self._at_work(seat), seat=seat))

    def power(self, piece: Command) -> int:
        power: int = piece.face.power
        if piece.is_numbered:
            power = max(self.rules.least_power, power + piece.modifier + self.bonus(piece.owner, "power"))
        return power

    def battle_sum(self, seat: Seat) -> int:
        cards = self.sides[seat].cards(active=True)
        return sum(map(self.power, cards)) + self.bonus(seat, "sum") if cards else 0

    def best_cards(self) -> list[Seat]:
        """Who is winning the Attack."""
        flipped = {seat: self.sides[seat].cards(active=True)[0] for seat in self.seats_from(self.lead)}
        return highest({seat: (piece.face.tier, self.power(piece)) for seat, piece in flipped.items()})

    def _at_work(self, first: Seat) -> list[Command]:
        return [piece for seat in self.seats_from(first) for piece in self.sides[seat].at_work()]

    def _strength(self, piece: Command) -> str:
        if piece.is_numbered:
            return f"Power {self.power(piece)}"
        return str(piece.face.rank.label) if piece.is_soldier else "Armory"

    def _activate(self, pieces: list[Command]) -> None:
        """Every card is face up, and has added its Resources, before any Roll Effect is rolled."""
        for piece in pieces:
            piece.active = True
            self.seen_by.pop(piece, None)
        for piece in pieces:
            card, seat = piece.card, piece.owner
            self.played(piece)
            self.cite("activate", f"{seat} activates {piece} ({self._strength(piece)})")
            if card.type == "ranked":
                self._change_resources(seat, card.added_resources, "added-resources", f"{piece} adds Resources")
            if self.ask("station power", piece):
                self.cite("station-power", f"{seat} has Station Power {self.station_power(seat)}")
            self.effects += self.ask("turned up", piece)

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
