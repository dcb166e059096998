"""What the cards say. A sentence is a moment or a price with a deed, or else something that lasts."""

from collections.abc import Iterable
from typing import Any

from publish.engine import Part, Seat, listed, phrase

from . import bot
from .board import Board
from .pieces import Command, Deed, Effect, Offer, Target

# The types of card on which a sentence can come into play.
SOLDIERS = ("soldier", "ranked")
TURNED_UP = (*SOLDIERS, "armory", "operation")
STAYING = ("armory", "general", "operation")

# For the log alone: the rule that explains a keyword's change to Resources, and how it is told.
TOLD = {
    "supply": ("supply", "Supplies arrive"),
    "demand": ("demand", "{you}'s Demand is met"),
    "airdrop": ("instant", "The Airdrop lands"),
    "embargo": ("instant", "The Embargo bites"),
    "pipeline": ("permanent", "The Pipeline flows"),
}


class Phrases(Board):
    # Moments and prices

    @phrase("{roll} On <faces: faces>, <deed: deed>", kind="turned up", on=TURNED_UP)
    @phrase("<deed: deed>", kind="turned up", on=TURNED_UP)
    def when_turned_up(self, this: Command, ability: Any, deed: Part, faces: Part | None = None) -> Effect:
        return Effect(this, ability.name, deed, faces() if faces else None)

    @phrase("<face>", kind="faces")
    @phrase("<face>, <more: faces>", kind="faces")
    @phrase("<face> or <more: faces>", kind="faces")
    def die_faces(self, face: int, more: Part | None = None) -> list[int]:
        return [face, *more()] if more else [face]

    @phrase("At the end of each <phase: Recruitment | Warzone> Phase, <deed: deed>", kind="phase end", on=STAYING)
    def at_phase_end(self, this: Command, ability: Any, ending: str, phase: str, deed: Part) -> Effect | None:
        return Effect(this, ability.name, deed) if phase == ending else None

    @phrase("Pay <cost>%: <deed: deed>", kind="offer", on=(*SOLDIERS, "general"))
    @phrase("<stations> {station}, pay <cost>%: <deed: deed>", kind="offer", on=(*SOLDIERS, "general"))
    def for_a_price(self, ability: Any, cost: int, deed: Part, stations: int = 0) -> tuple[str, Offer, Part]:
        return ability.key, Offer(ability.name, stations, cost), deed

    # Deeds

    @phrase("<change: gain | lose> <amount>% Resources", kind="deed")
    @phrase("<who: you | a target enemy> <change: gain | lose> <amount>% Resources", kind="deed")
    def gain_or_lose(self, you: Seat, ability: Any, change: str, amount: int, who: str = "you") -> Deed:
        rule, why = TOLD.get(ability.key, ("resources", "{you}'s card takes effect"))

        def do(target: Target) -> None:
            self._change_resources(target.owner, amount if change == "gain" else -amount, rule, why.format(you=you))

        return Deed([Target(seat) for seat in self._players(you, who)], do)

    @phrase("move <count> cards from the <end: top | bottom> of a target enemy's Barracks to yours", kind="deed")
    def raid(self, you: Seat, count: int, end: str) -> Deed:
        def do(target: Target) -> None:
            barracks = self.sides[target.owner].barracks
            taken = [barracks.pop(-1 if end == "top" else 0) for _ in range(min(count, len(barracks)))]
            self.sides[you].barracks += taken
            self.cite("instant", f"{you} takes {listed(map(str, taken))} from {target.owner}'s Barracks")

        return Deed([Target(enemy) for enemy in self._players(you, "enemy") if self.score(enemy)], do)

    @phrase("inspect a target face-down card in <whose: your | an enemy | any> Warzone", kind="deed")
    def inspect_one(self, you: Seat, whose: str) -> Deed:
        return Deed(self._spaces(self._players(you, whose), active=False), lambda target: self._inspect(you, [target]))

    @phrase("inspect every [face-down] card in <whose: your | every enemy | every> Warzone", kind="deed")
    def inspect_all(self, you: Seat, whose: str) -> Deed:
        return Deed([Target(you)], lambda _: self._inspect(you, self._spaces(self._players(you, whose), active=False)))

    @phrase("<whom: soldiers> has <amount: signed> Power until clean-up", kind="deed")
    def change_power(self, whom: Part, amount: int) -> Deed:
        def do(target: Target) -> None:
            piece = self.card_at(target)
            piece.modifier += amount
            self.cite("modifiers", f"{piece.owner}'s {piece} now has Power {self.power(piece)}")

        return Deed(whom(), do)

    @phrase("until clean-up, this Soldier becomes a copy of <whom: soldiers>", kind="deed", on=SOLDIERS)
    def become_a_copy(self, this: Command, whom: Part) -> Deed:
        def do(target: Target) -> None:
            this.copying = self.card_at(target).face
            self.cite("copy", f"{this} becomes a copy of {this.face} ({self._strength(this)})")
            self.cite("copy-limits")

        return Deed(whom(), do)

    @phrase("this Soldier fights, then goes under your deck unscored", kind="deed", on=SOLDIERS)
    def martyr(self, this: Command) -> Deed:
        def do(_: Target) -> None:
            this.martyred = True
            self.cite("martyrdom")

        return Deed(self.this_soldier(this), do)

    @phrase(
        "put <whom: this Soldier | a target active Soldier of yours> under your deck, "
        "and activate your top card in its place",
        kind="deed",
    )
    @phrase(
        "redeploy <whom: this Soldier | a target active Soldier of yours>, and activate your top card in its place",
        kind="deed",
    )
    def redeploy(self, you: Seat, this: Command, whom: str) -> Deed:
        side = self.sides[you]

        def do(target: Target) -> None:
            assert target.space is not None
            piece = self.card_at(target)
            bot.before_redeploying(self, piece)
            self.cite("redeploy", f"{piece} is redeployed under {you}'s deck")
            self._put_under_deck(piece)
            side.warzone[target.space] = side.deck.pop(0)
            self._activate([self.card_at(target)])

        targets = self.this_soldier(this) if whom == "this Soldier" else self._soldiers([you])
        return Deed(targets if side.deck else [], do)

    # Whom a deed is done to

    @phrase("this Soldier", kind="soldiers", on=SOLDIERS)
    def this_soldier(self, this: Command) -> list[Target]:
        return [each for each in self._soldiers([this.owner]) if self.card_at(each) is this]

    @phrase("<which: a | another> target active [<only: numbered |>] [<whose: enemy |>] Soldier", kind="soldiers")
    @phrase("<which: a | another> target active [<only: numbered |>] Soldier of <whose: yours |>", kind="soldiers")
    def target_soldier(self, this: Command, which: str, only: str = "", whose: str = "any") -> list[Target]:
        targets = self._soldiers(self._players(this.owner, whose))
        if which == "another":
            targets = [each for each in targets if self.card_at(each) is not this]
        return [each for each in targets if self.card_at(each).is_numbered] if only == "numbered" else targets

    # What lasts while a card is at work

    @phrase("This card stays with you and gives you <amount> Station Power", kind="station power", on=STAYING)
    def gives_station_power(self, amount: int) -> int:
        return amount

    @phrase("<whose: your | enemy | all> numbered Soldiers have <amount: signed> Power", kind="power")
    def adds_power(self, you: Seat, seat: Seat, whose: str, amount: int) -> int | None:
        return amount if seat in self._players(you, whose) else None

    @phrase("Add <amount> to each of <whose: your | an enemy's> sums in a Battle-Op", kind="sum")
    def adds_to_sums(self, you: Seat, seat: Seat, whose: str, amount: int) -> int | None:
        return amount if seat in self._players(you, whose) else None

    @phrase("The next Special Operation that <who: you | an enemy | any player> deploys is dismissed", kind="jam")
    def jams(self, you: Seat, this: Command, seat: Seat, who: str) -> Command | None:
        return this if seat in self._players(you, who) and not this.has_jammed else None

    @phrase("Then deactivate this card", kind="afterwards", on="operation")
    def then_deactivate(self) -> bool:
        return True

    # What the phrases share

    def _players(self, you: Seat, words: str) -> list[Seat]:
        """Whom a slot's words mean: you, your enemies or everyone."""
        if words in ("you", "your", "yours"):
            return [you]
        return self.seats_from(you)[1:] if "enemy" in words else self.seats

    def _spaces(self, owners: Iterable[Seat], *, active: bool) -> list[Target]:
        return [Target(owner, space) for owner in owners for space in self.sides[owner].spaces(active=active)]

    def _soldiers(self, owners: Iterable[Seat]) -> list[Target]:
        return [each for each in self._spaces(owners, active=True) if self.card_at(each).is_soldier]

    def _inspect(self, seat: Seat, targets: list[Target]) -> None:
        for piece in map(self.card_at, targets):
            self.seen_by.setdefault(piece, set()).add(seat)
        spaces = [f"{target.owner}'s space {target.space}" for target in targets]
        self.cite("inspect", f"{seat} inspects {listed(spaces or ['nothing'])}")
