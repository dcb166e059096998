"""Activating cards, and carrying out keywords: their rolls, their targets and their results."""

from collections.abc import Iterable

from publish.engine import Seat

from .pieces import Command, Effect, Target
from .table import Table, named


class Effects(Table):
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
            if card.keywords.foothold:
                self.cite("station-power", f"{seat} has Station Power {self.station_power(seat)}")
            rolled = (each for each in card.keywords if each.key in self.rules.faces)
            self.effects += [Effect(piece, each.key, each.name, needs_roll=True) for each in rolled]

    def _strength(self, piece: Command) -> str:
        if piece.is_numbered:
            return f"Power {self.power(piece)}"
        return str(piece.face.rank.label) if piece.is_soldier else "Armory"

    def _resolve_effects(self) -> None:
        """Stops early if the first effect leaves its player a choice of targets."""
        while self.effects:
            effect = self.effects[0]
            if effect.needs_roll and not self._roll_for(effect):
                self.effects.pop(0)
                continue
            targets = self._targets(effect)
            if len(targets) > 1:
                return
            self.effects.pop(0)
            if targets:
                self._carry_out(effect, targets[0])
            else:
                self.cite("dismissed", f"{effect.label} has no target, and is dismissed")

    def _roll_for(self, effect: Effect) -> bool:
        effect.needs_roll = False
        [face] = self.roll(1, self.rules.die_sides)
        works = face in self.rules.faces[effect.key]
        self.cite(
            "roll", f"{effect.source.owner} rolls {face} for {effect.label}, which {'works' if works else 'fails'}"
        )
        return works

    def _targets(self, effect: Effect) -> list[Target]:
        source, seat = effect.source, effect.source.owner
        enemies = self._enemies(seat)
        match effect.key:
            case "demand" | "embargo":
                return [Target(enemy) for enemy in enemies]
            case "raid":
                return [Target(enemy) for enemy in enemies if self.score(enemy)]
            case "rush" | "scout" | "inspect":
                owners = {"rush": enemies, "scout": [seat], "inspect": self.seats}[effect.key]
                return self._spaces(owners, active=False)
            case "copy":
                return [each for each in self._soldiers(self.seats) if self._at(each) is not source]
            case "boost" | "suppress":
                owners = [seat] if effect.key == "boost" else enemies
                return [each for each in self._soldiers(owners) if self._at(each).is_numbered]
            case "redeploy" | "relieve":
                own = self._soldiers([seat]) if self.sides[seat].deck else []
                return [each for each in own if effect.key == "relieve" or self._at(each) is source]
        return [Target(seat)]

    def _spaces(self, owners: Iterable[Seat], *, active: bool) -> list[Target]:
        return [Target(owner, space) for owner in owners for space in self.sides[owner].spaces(active=active)]

    def _soldiers(self, owners: Iterable[Seat]) -> list[Target]:
        return [each for each in self._spaces(owners, active=True) if self._at(each).is_soldier]

    def _at(self, target: Target) -> Command:
        assert target.space is not None
        return self.sides[target.owner].warzone[target.space]

    def _carry_out(self, effect: Effect, target: Target) -> None:
        source, seat = effect.source, effect.source.owner
        match effect.key:
            case "supply":
                self._change_resources(seat, self.rules.supply_gain, "supply", "Supplies arrive")
            case "demand":
                self._change_resources(target.owner, -self.rules.demand_loss, "demand", f"{seat}'s Demand is met")
            case "martyrdom":
                source.martyred = True
                self.cite("martyrdom")
            case "rush" | "scout" | "inspect":
                self._inspect(seat, [target])
            case "recon":
                self._inspect(seat, self._spaces(self.seats, active=False))
            case "copy":
                source.copying = self._at(target).face
                self.cite("copy", f"{source} becomes a copy of {source.face} ({self._strength(source)})")
            case "boost" | "suppress":
                piece = self._at(target)
                piece.modifier += effect.amount if effect.key == "boost" else -effect.amount
                self.cite("modifiers", f"{piece.owner}'s {piece} now has Power {self.power(piece)}")
            case "redeploy" | "relieve":
                self._redeploy(target)
            case "airdrop":
                self._change_resources(seat, effect.amount, "instant", "The Airdrop lands")
            case "embargo":
                self._change_resources(target.owner, -effect.amount, "instant", "The Embargo bites")
            case "raid":
                barracks = self.sides[target.owner].barracks
                taken = [barracks.pop() for _ in range(min(effect.amount, len(barracks)))]
                self.sides[seat].barracks += taken
                self.cite("instant", f"{seat} takes {named(taken)} from {target.owner}'s Barracks")
            case _:
                raise NotImplementedError(effect.key)

    def _inspect(self, seat: Seat, targets: list[Target]) -> None:
        for target in targets:
            piece = self._at(target)
            if not self.knows(seat, piece):
                self.seen_by.setdefault(piece, []).append(seat)
        spaces = [f"{target.owner}'s space {target.space}" for target in targets]
        self.cite("inspect", f"{seat} inspects {named(spaces or ['nothing'])}")

    def _redeploy(self, target: Target) -> None:
        assert target.space is not None
        side, piece = self.sides[target.owner], self._at(target)
        self.cite("redeploy", f"{piece} is redeployed under {target.owner}'s deck")
        self._put_under_deck(piece)
        side.warzone[target.space] = side.deck.pop(0)
        self._activate([self._at(target)])

    def _deploy(self, piece: Command) -> None:
        seat, side = piece.owner, self.sides[piece.owner]
        piece.active = True
        self.played(piece)
        self.cite("deploy", f"{seat} deploys {piece}")
        if jammers := [enemy for enemy in self._enemies(seat) if self._in_force(enemy, "jamming")]:
            self.cite("jamming", f"{piece} is jammed by {named(jammers)}, and dismissed")
            self.out_of_play.append(piece)
            for jammer in jammers:
                self._retire_operation(jammer)
        elif piece.card.effect == "permanent":
            side.permanent.append(piece)
            self.cite("permanent", f"{piece} will last for the rest of the game")
        else:
            if side.operation:
                self.cite("one-operation", f"{piece} replaces {side.operation[0]}")
                self._retire_operation(seat)
            side.operation.append(piece)
            if piece.card.effect == "instant":
                self.effects += [Effect(piece, each.key, each.name, each.value) for each in piece.card.keywords]
            else:
                self.cite("active")

    def _retire_operation(self, seat: Seat) -> None:
        piece = self.sides[seat].operation.pop()
        piece.active = False
        self.out_of_play.append(piece)
