"""The table: who holds what, whose choice it is, and the helpers that set up an example."""

from collections.abc import Iterable, Mapping, Sequence

from publish.engine import Card, Game, Seat

from .state import COMBATANTS, Army, Battle, Step, TableCard, in_words


class Table(Game):
    def set_table(self) -> None:
        self.armies = [Army() for _ in self.seats]
        self.starting_points: int = self.rules.base_points
        self.turn = 1
        self.active = self.seats[0]
        self.step = Step.DEPLOY
        # Who has yet to choose in this step, in order.
        self.waiting = [self.active]
        self.battle: Battle | None = None
        self.has_fought = False

    def to_act(self) -> Sequence[Seat]:
        return self.waiting[:1]

    def zones(self) -> Mapping[str, Sequence[TableCard]]:
        zones: dict[str, Sequence[TableCard]] = {}
        for seat, army in zip(self.seats, self.armies, strict=True):
            name = seat.name
            zones[f"{name}'s deck"] = army.deck
            zones[f"{name}'s hand"] = army.hand
            zones[f"{name}'s discard pile"] = army.discard
            zones[f"{name}'s combatants"] = army.combatants
            zones[f"{name}'s attached cards"] = [each for host in army.combatants for each in host.attached]
            zones[f"{name}'s Resources"] = army.resources
            zones[f"{name}'s Locations"] = army.locations
            zones[f"{name}'s Base"] = [army.base] if army.base else []
        return zones

    def turns_taken(self) -> int:
        return self.turn

    def conceal(self, seat: Seat) -> None:
        for piece in self.army(self.rival(seat)).hand + [piece for army in self.armies for piece in army.deck]:
            piece.hide()

    def army(self, seat: Seat) -> Army:
        return self.armies[seat]

    def rival(self, seat: Seat) -> Seat:
        return self.seats[1 - seat]

    def holds_every_location(self, seat: Seat) -> bool:
        return bool(len(self.armies[seat].locations) == self.rules.locations * self.rules.players)

    def _ask(self, step: Step, *seats: Seat) -> None:
        self.step, self.waiting = step, list(seats)

    def _require_step(self, seat: Seat, step: Step, rule: str, reason: str) -> None:
        if self.step is not step or self.waiting[0] != seat:
            self.refuse(rule, reason)

    def _require_in_hand(self, piece: TableCard, rule: str) -> None:
        if piece not in self.armies[piece.owner].hand:
            self.refuse(rule, f"{piece} is not in {piece.owner}'s hand")

    def _can_pay(self, seat: Seat, price: dict[str, int]) -> bool:
        stock = self.armies[seat].stock
        return all(stock[resource] >= amount for resource, amount in price.items())

    def _require_stock(self, seat: Seat, price: dict[str, int]) -> None:
        if not self._can_pay(seat, price):
            self.refuse("paying", f"{seat} cannot pay {in_words(price)}")

    def _pay(self, seat: Seat, price: dict[str, int]) -> None:
        for resource, amount in price.items():
            self.armies[seat].stock[resource] -= amount
            self.cite("paying")

    def _draw(self, seat: Seat, cards: int) -> list[TableCard]:
        army = self.armies[seat]
        drawn, army.deck = army.deck[:cards], army.deck[cards:]
        army.hand += drawn
        return drawn

    def _require_fit(self, card: Card, seat: Seat, host: TableCard) -> None:
        """May this Hero lead the host, or this Equipment be attached to it?"""
        ours = self.armies[seat].combatants
        if card.type == "hero":
            self.require(host in ours and host.card.type == "unit", "leaders", "a leader needs a Unit of its own side")
            self.require(host.leader is None, "leaders", "that Unit already has a leader")
            return
        self.require(card.type == "equipment", "equipment", "only Equipment and leaders are attached")
        if host not in ours:
            self.require(all(each.leader is not host for each in ours), "leader-limits", "a leader carries nothing")
            self.refuse("equipment", "Equipment needs a combatant of its own side")
        if card.keywords.restricted and card.keywords.restricted != host.card.type:
            self.refuse("equipment", f"{card} is only for a {card.keywords.restricted.label}")

    def _attach(self, piece: TableCard, host: TableCard) -> None:
        if piece.card.type == "hero":
            host.leader = piece
        else:
            host.equipment = [*host.equipment, piece]

    def _require_different(self, locations: Iterable[Card]) -> None:
        names = [card.name for card in locations]
        self.require(len(set(names)) == len(names), "battlefield", "two Locations have the same name")
        self.require(len(names) <= self.formulas.all_locations(), "battlefield", "there are too many Locations")

    # Setting up a position.

    def agree_base_points(self, points: int) -> None:
        least = self.rules.min_base_points
        self.require(points >= least, "base-points", f"a Base starts with at least {least} points")
        self.require(not any(army.base for army in self.armies), "base-points", "the Bases are already on the table")
        self.starting_points = points
        self.cite("base-points")

    def _bring(self, seat: Seat, card: Card) -> TableCard:
        copies = sum(piece.card is card and piece.owner == seat for zone in self.zones().values() for piece in zone)
        most, rule = (self.rules.unique_copies, "uniques") if card.unique else (self.rules.max_copies, "copies")
        self.require(copies < most, rule, f"{seat} cannot have another {card}")
        return self.new(TableCard(card, seat))

    def _bring_from_deck(self, seat: Seat, card: Card | str, pile: list[TableCard]) -> TableCard:
        card = self.card(card)
        self.require(card.type not in ("location", "base"), "battlefield", f"{card} starts on the table")
        pile.append(self._bring(seat, card))
        return pile[-1]

    def in_hand(self, seat: Seat, card: Card | str) -> TableCard:
        return self._bring_from_deck(seat, card, self.armies[seat].hand)

    def in_deck(self, seat: Seat, card: Card | str) -> TableCard:
        """Goes under the cards that are already there."""
        return self._bring_from_deck(seat, card, self.armies[seat].deck)

    def in_play(self, seat: Seat, card: Card | str, damage: int = 0) -> TableCard:
        """A combatant or a Resource."""
        card, army = self.card(card), self.armies[seat]
        self.require(card.type in (*COMBATANTS, "resource"), "deploy", f"{card} is not a combatant or a Resource")
        self.require(0 <= damage < (card.health or 1), "defeat", f"{card} cannot stand with {damage} damage")
        piece = self._bring(seat, card)
        piece.damage = damage
        (army.resources if card.type == "resource" else army.combatants).append(piece)
        return piece

    def attached_to(self, host: TableCard, card: Card | str) -> TableCard:
        """A leader or a piece of Equipment."""
        card = self.card(card)
        self._require_fit(card, host.owner, host)
        piece = self._bring(host.owner, card)
        self._attach(piece, host)
        return piece

    def location(self, seat: Seat, card: Card | str) -> TableCard:
        card = self.card(card)
        self.require(card.type == "location", "battlefield", f"{card} is not a Location")
        self._require_different([card, *(piece.card for army in self.armies for piece in army.locations)])
        piece = self.new(TableCard(card, seat))
        self.armies[seat].locations.append(piece)
        return piece

    def locations(self, seat: Seat, cards: Iterable[Card]) -> list[TableCard]:
        """Every Location among these cards, which may be whole decks."""
        return [self.location(seat, card) for card in cards if card.type == "location"]

    def base(self, seat: Seat, card: Card | str, points: int | None = None) -> TableCard:
        card, army = self.card(card), self.armies[seat]
        points = self.starting_points if points is None else points
        self.require(card.type == "base" and army.base is None, "deck-base", f"{card} cannot be {seat}'s Base")
        self.require(0 < points <= self.starting_points, "base-points", f"a Base cannot have {points} points")
        army.base, army.base_points = self.new(TableCard(card, seat)), points
        return army.base

    def stock(self, seat: Seat, manpower: int = 0, mana: int = 0, material: int = 0) -> dict[str, int]:
        """Returns the stock itself, so that an example can watch it change."""
        self.require(min(manpower, mana, material) >= 0, "paying", "a stock cannot be less than nothing")
        self.armies[seat].stock.update(manpower=manpower, mana=mana, material=material)
        return self.armies[seat].stock

    def combat_phase(self, seat: Seat, turn: int = 1) -> None:
        """Skip to this player's Combat phase."""
        self.require(self.battle is None, "phases", "a battle is being fought")
        self.require(1 <= turn <= self.rules.turn_limit, "turn-limit", f"a game has no turn {turn}")
        self.active, self.turn = seat, turn
        self._ask(Step.COMBAT, seat)
