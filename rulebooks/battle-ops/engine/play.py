"""What players do, whose go it is, and the effects that follow."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from publish.engine import Card, Deck, Move, Seat, action, listed

from .fighting import Fighting
from .pieces import WINDOWS, Command, Effect, Offer, Stage, Target


class Play(Fighting):
    handles = ("no_effect",)

    def start(self, decks: Sequence[Deck]) -> None:
        least, most = self.rules.least_players, self.rules.most_players
        self.require(least <= len(decks) <= most, "players", f"the game is for {least} to {most} players")
        self.require(len(decks) == len(self.seats), "players", "each player needs a company")
        self.cite("players")
        for seat, side, deck in zip(self.seats, self.sides, decks, strict=True):
            for card in deck:
                piece = self.new(Command(card, seat, active=card.type == "general"))
                {"general": side.general, "operation": side.operations_deck}.get(card.type, side.deck).append(piece)
            self.shuffle(side.deck)
            self.shuffle(side.operations_deck)
            self.cite("set-up", f"{seat} commands {deck.name}")

    def to_act(self) -> Sequence[Seat]:
        if self.outcome is not None:
            return []
        if self.effects:
            return [self.effects[0].source.owner]
        if self.stage is Stage.CHOOSING:
            return [seat for seat in self.seats if self.sides[seat].choice is None]
        return [self.lead if self.stage is Stage.RECRUITING else self.speaker]

    def candidates(self, seat: Seat) -> Iterable[Move]:
        if self.effects:
            return [Move("target", seat, *target) for target in self.effects[0].deed().targets]
        if self.stage is Stage.CHOOSING:
            return [Move("flip", seat, space) for space in self.sides[seat].spaces(active=False)]
        if self.stage is Stage.RECRUITING:
            return [Move("recruit", seat)]
        return [Move("hold", seat), *self._spending(seat)]

    @action
    def recruit(self, seat: Seat) -> None:
        """The lead player calls the next turn, and everyone deals."""
        self.require(self.stage is Stage.RECRUITING and not self.effects, "recruit", "this turn is not over")
        self.require(seat == self.lead, "lead", f"{self.lead} has the lead")
        self.accept()
        self._begin_turn()
        self._go_on()

    @action
    def flip(self, seat: Seat, space: int) -> None:
        """Choose in secret. The cards turn over together once everyone has chosen."""
        side = self.sides[seat]
        self.require(self.stage is Stage.CHOOSING, "flip", "it is not time to flip")
        self.require(side.choice is None, "flip", f"{seat} has already chosen")
        self.require(space in side.spaces(active=False), "flip", f"{seat} has no face-down card in space {space}")
        self.accept()
        side.choice = space
        self.cite("flip")
        if not self.to_act():
            self._reveal()
            self._go_on()

    @action
    def target(self, seat: Seat, owner: Seat, space: int | None = None) -> None:
        self.require(self.effects and seat in self.to_act(), "target", f"{seat} has no target to choose")
        effect, target = self.effects[0], Target(owner, space)
        self.require(target in effect.deed().targets, "target", f"{effect.name} cannot have that target")
        self.accept()
        self.cite("target")
        self._finish(self.effects.pop(0), target)
        self._go_on()

    @action
    def use(self, piece: Command, key: str) -> None:
        """Pay for an ability of a Soldier or a General."""
        seat, side = piece.owner, self.sides[piece.owner]
        self._require_go(seat)
        is_general = piece in side.general
        rule = "general" if is_general else "soldier-abilities"
        self.require(is_general or piece in side.cards(active=True), rule, "that card is not active in the Warzone")
        offer = self._offers(piece.face).get(key)
        if offer is None:
            self.refuse(rule, f"{piece} has no such ability")
        uses = self.used.get(piece, []).count(key)
        self.require(uses < self.rules.uses_per_turn, "once", f"{offer.name} is used up this turn")
        enough = self.station_power(seat) >= offer.stations
        self.require(enough, "general", f"{offer.name} needs Station Power {offer.stations}")
        self.require(side.resources >= offer.cost, "paying", f"{offer.name} costs {offer.cost}%")
        self.accept()
        self.used.setdefault(piece, []).append(key)
        if is_general:
            self.played(piece)
        self.cite("once")
        self.cite(rule, f"{seat}'s {piece} uses {offer.name}")
        self._change_resources(seat, -offer.cost, "paying", f"It costs {offer.cost}%")
        offers = self.ask("offer", piece.face, this=piece, you=seat)
        self.effects += [Effect(piece, offer.name, deed) for each, _, deed in offers if each == key]
        self._end_go(held=False)

    @action
    def deploy(self, seat: Seat) -> None:
        side, cost = self.sides[seat], self.rules.deploy_cost
        self._require_go(seat)
        self.require(self.station_power(seat) >= self.rules.power_to_deploy, "deploy", f"{seat} needs an Armory")
        self.require(side.operations_deck, "deploy", f"{seat} has no Special Operation left")
        self.require(side.resources >= cost, "deploy-cost", f"deploying costs {cost}%")
        self.accept()
        self._change_resources(seat, -cost, "deploy-cost", f"A Special Operation costs {cost}%")
        self._deploy(side.operations_deck.pop(0))
        self._end_go(held=False)

    @action
    def hold(self, seat: Seat) -> None:
        self._require_go(seat)
        self.accept()
        self._end_go(held=True)

    def _require_go(self, seat: Seat) -> None:
        self.require(self.stage in WINDOWS, "windows", "no window is open")
        self.require(not self.effects, "windows", "an effect must be finished first")
        self.require(seat == self.speaker, "in-turn", f"it is {self.speaker}'s go")

    def _end_go(self, *, held: bool) -> None:
        self.cite("windows")
        self.cite("in-turn")
        self._pass_go(self.holds + 1 if held else 0)
        self._go_on()

    def _pass_go(self, holds: int) -> None:
        self.speaker, self.holds = self.seats_from(self.speaker)[1], holds

    def _spending(self, seat: Seat) -> Iterator[Move]:
        """What is too dear is left out only to save time: the actions make every check."""
        side = self.sides[seat]
        if side.resources >= self.rules.deploy_cost:
            yield Move("deploy", seat)
        for piece in (*side.general, *side.cards(active=True)):
            for key, offer in self._offers(piece.face).items():
                if offer.cost <= side.resources:
                    yield Move("use", piece, key)

    def _offers(self, card: Card) -> dict[str, Offer]:
        if card not in self._known_offers:
            self._known_offers[card] = {key: offer for key, offer, _ in self.ask("offer", card)}
        return self._known_offers[card]

    @cached_property
    def _known_offers(self) -> dict[Card, dict[str, Offer]]:
        """Every go looks at several cards' terms, which never change."""
        return {}

    def _go_on(self) -> None:
        """Play on until somebody has a choice. A player who can pay for nothing holds without being asked."""
        while True:
            self._resolve_effects()
            if self.effects or self.stage not in WINDOWS:
                return
            if self.holds == len(self.seats):
                self._close_window()
            elif any(map(self.allows, self._spending(self.speaker))):
                return
            else:
                self._pass_go(self.holds + 1)

    def _resolve_effects(self) -> None:
        """Stops early if the first effect leaves its player a choice of targets."""
        while self.effects:
            effect = self.effects[0]
            if effect.faces and not self._roll_for(effect, effect.faces):
                self.effects.pop(0)
                continue
            targets = effect.deed().targets
            if len(targets) > 1:
                return
            self.effects.pop(0)
            if targets:
                self._finish(effect, targets[0])
            else:
                self.cite("dismissed", f"{effect.name} has no target, and is dismissed")

    def _roll_for(self, effect: Effect, faces: list[int]) -> bool:
        effect.faces = None
        [face] = self.roll(1, self.rules.die_sides)
        works = face in faces
        result = "works" if works else "fails"
        self.cite("roll", f"{effect.source.owner} rolls {face} for {effect.name}, which {result}")
        return works

    def _finish(self, effect: Effect, target: Target) -> None:
        if effect.source.card.effect == "active":
            self.cite("active")
        effect.deed().do(target)
        self._afterwards(effect.source)

    def _afterwards(self, piece: Command) -> None:
        if piece in self.sides[piece.owner].operation and self.ask("afterwards", piece):
            self._retire_operation(piece.owner)

    def _deploy(self, piece: Command) -> None:
        seat, side = piece.owner, self.sides[piece.owner]
        piece.active = True
        self.played(piece)
        self.cite("deploy", f"{seat} deploys {piece}")
        if jammers := self.ask("jam", self._at_work(seat), seat=seat):
            self.cite("jamming", f"{piece} is jammed by {listed(str(each.owner) for each in jammers)}, and dismissed")
            self.out_of_play.append(piece)
            for jammer in jammers:
                jammer.has_jammed = True
                self._afterwards(jammer)
            return
        if piece.card.effect == "permanent":
            side.permanent.append(piece)
            self.cite("permanent", f"{piece} will last for the rest of the game")
        else:
            if side.operation:
                self.cite("one-operation", f"{piece} replaces {side.operation[0]}")
                self._retire_operation(seat)
            side.operation.append(piece)
            if piece.card.effect == "active":
                self.cite("active")
        if self.ask("station power", piece):
            self.cite("footholds", f"{seat} has Station Power {self.station_power(seat)}")
        self.effects += self.ask("turned up", piece)

    def _retire_operation(self, seat: Seat) -> None:
        piece = self.sides[seat].operation.pop()
        piece.active = False
        self.out_of_play.append(piece)
