"""What players do, and whose go it is."""

from collections.abc import Iterable, Iterator, Sequence

from publish.engine import Deck, Move, Seat, action

from .fighting import Fighting
from .pieces import WINDOWS, Command, Effect, Stage, Target

ROLL_EFFECTS = ("demand", "martyrdom", "rush", "scout", "supply")
ABILITIES = ("copy", "inspect", "redeploy", "boost", "recon", "relieve", "suppress")
OPERATIONS = ("airdrop", "embargo", "raid", "jamming", "overwatch", "spearhead", "foothold", "pipeline", "veterans")


class Play(Fighting):
    handles = ("no_effect", *ROLL_EFFECTS, *ABILITIES, *OPERATIONS)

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
            return [Move("target", seat, *target) for target in self._targets(self.effects[0])]
        if self.stage is Stage.CHOOSING:
            return [Move("flip", seat, space) for space in self.sides[seat].spaces(active=False)]
        if self.stage is Stage.RECRUITING:
            return [Move("recruit", seat)]
        return [Move("hold", seat), *self._spending(seat)]

    @action
    def recruit(self, seat: Seat) -> None:
        """The lead player calls the next turn, and everyone deals."""
        self.require(self.stage is Stage.RECRUITING, "recruit", "this turn is not over")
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
        self.require(target in self._targets(effect), "target", f"{effect.label} cannot have that target")
        self.accept()
        self.cite("target")
        self._carry_out(self.effects.pop(0), target)
        self._go_on()

    @action
    def use(self, piece: Command, key: str) -> None:
        """Pay for an ability of a Soldier or a General."""
        seat, side = piece.owner, self.sides[piece.owner]
        self._require_go(seat)
        is_general = piece in side.general
        rule = "general" if is_general else "soldier-abilities"
        self.require(is_general or piece in side.cards(active=True), rule, "that card is not active in the Warzone")
        ability = next((each for each in piece.face.keywords if each.key == key and key in ABILITIES), None)
        if ability is None:
            self.refuse(rule, f"{piece} has no such ability")
        terms = ability.params
        uses = self.used.get(piece, []).count(key)
        self.require(uses < self.rules.uses_per_turn, "once", f"{ability.name} is used up this turn")
        if is_general:
            enough = self.station_power(seat) >= terms.stations
            self.require(enough, "general", f"{ability.name} needs Station Power {terms.stations}")
        self.require(side.resources >= terms.cost, "paying", f"{ability.name} costs {terms.cost}%")
        self.accept()
        self.used.setdefault(piece, []).append(key)
        if is_general:
            self.played(piece)
        self.cite("once")
        self.cite(rule, f"{seat}'s {piece} uses {ability.name}")
        self._change_resources(seat, -terms.cost, "paying", f"It costs {terms.cost}%")
        self.effects.append(Effect(piece, key, ability.name, vars(terms).get("amount", 0)))
        self._end_go(held=False)
        self._go_on()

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
        self._go_on()

    @action
    def hold(self, seat: Seat) -> None:
        self._require_go(seat)
        self.accept()
        self._end_go(held=True)
        self._go_on()

    def _require_go(self, seat: Seat) -> None:
        self.require(self.stage in WINDOWS, "windows", "no window is open")
        self.require(not self.effects, "windows", "an effect must be finished first")
        self.require(seat == self.speaker, "in-turn", f"it is {self.speaker}'s go")

    def _end_go(self, *, held: bool) -> None:
        self.cite("windows")
        self.cite("in-turn")
        self._pass_go(self.holds + 1 if held else 0)

    def _pass_go(self, holds: int) -> None:
        self.speaker, self.holds = self._after(self.speaker), holds

    def _spending(self, seat: Seat) -> Iterator[Move]:
        side = self.sides[seat]
        yield Move("deploy", seat)
        for piece in (*side.general, *side.cards(active=True)):
            yield from (Move("use", piece, each.key) for each in piece.face.keywords if each.key in ABILITIES)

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
