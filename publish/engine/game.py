"""The class that a game's engine extends."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import wraps
from typing import Any, ClassVar, Concatenate, NamedTuple, NoReturn, ParamSpec, Self, TypeVar

from publish.engine.chance import Chance, Roll, Scripted, Seeded
from publish.engine.copying import Memo, duplicate
from publish.engine.pieces import Move, Outcome, Piece, Refusal, Seat
from publish.engine.position import Grid, Zone
from publish.engine.uncopyable import find_uncopyable
from publish.expressions.values import Inspectable
from publish.language.words import listed
from publish.model.cards import Card, Cards
from publish.model.decks import Deck
from publish.model.rules import Model

G = TypeVar("G", bound="Game")
P = ParamSpec("P")
T = TypeVar("T")
AnyPiece = TypeVar("AnyPiece", bound=Piece)


class Citation(NamedTuple):
    rule: str
    event: str


class _Allowed(Exception):
    """Stops an action at `accept()` when it is only being tried."""


def action(method: Callable[Concatenate[G, P], T]) -> Callable[Concatenate[G, P], T]:
    """Mark a method as something that a player does. It checks, calls `self.accept()`, and only then acts."""

    @wraps(method)
    def act(game: G, /, *arguments: P.args, **named: P.kwargs) -> T:
        if game.outcome is not None:
            game.refuse(game.outcome.rule, "the game is over")
        nested, game._accepted = game._accepted, False
        try:
            result = method(game, *arguments, **named)
        except Refusal as refusal:
            if game._accepted:
                raise RuntimeError(f"{method.__name__} refused ({refusal}) after accept()") from refusal
            raise
        finally:
            accepted, game._accepted = game._accepted, nested
        if not accepted:
            raise RuntimeError(f"the action {method.__name__} never calls self.accept()")
        return result

    vars(act)["is_action"] = True
    return act


def _result_in_words(outcome: Outcome) -> str:
    if outcome.draw:
        return "The game is a draw"
    if len(outcome.winners) > 1:
        return f"{listed(map(str, outcome.winners))} win"
    return f"{outcome.winner} wins" if outcome.winners else "Nobody wins"


class Game(Inspectable):
    """A game in progress. A subclass holds the state, in plain attributes, and the rules, as methods."""

    handles: ClassVar[Collection[str]] = ()
    player_names: ClassVar[Sequence[str]] = ("Ann", "Bob", "Cal", "Dee", "Eve", "Fay")

    def __init__(self, model: Model, chance: Chance, players: int) -> None:
        self.rules: Any = model.constants
        self.formulas: Any = model.named_formulas
        self.cards: Cards = model.scope["cards"]
        self.seats = [Seat(number, self.player_names[number]) for number in range(players)]
        self.outcome: Outcome | None = None
        self._chance = chance
        self._pieces: dict[int, Piece] = {}
        self._log: list[Citation] = []
        self._played: list[tuple[Seat, Card]] = []
        self._trying = False
        self._accepted = False
        self.set_table()

    # What a game supplies. One that only runs examples needs no more than `set_table`.

    def set_table(self) -> None:
        """Make the empty table: every zone and counter, with no cards yet."""

    def start(self, decks: Sequence[Deck]) -> None:
        """Set up a whole game, with a deck for each seat."""
        raise NotImplementedError(f"{type(self).__name__} does not define start()")

    def to_act(self) -> Sequence[Seat]:
        """Who must choose now: several, where choices are simultaneous."""
        raise NotImplementedError(f"{type(self).__name__} does not define to_act()")

    def candidates(self, seat: Seat) -> Iterable[Move]:
        """Every move that might be legal for this player. The actions' own checks weed out the rest."""
        raise NotImplementedError(f"{type(self).__name__} does not define candidates()")

    def zones(self) -> Mapping[str, Sequence[Piece]]:
        """Every piece, once, by where it is."""
        raise NotImplementedError(f"{type(self).__name__} does not define zones()")

    def conceal(self, seat: Seat) -> None:
        """Called on a copy: hide each piece, and clear each secret, that this player may not see."""

    def picture(self) -> Iterable[Zone | Grid]:
        """The position as an onlooker would describe it, for an example's pictures. It may not change the game."""
        raise NotImplementedError(f"{type(self).__name__} does not define picture()")

    def bot_score(self, seat: Seat) -> float:
        """How well this player stands, for the greedy bot. It is called on a copy, which it may change."""
        raise NotImplementedError(f"{type(self).__name__} does not define bot_score()")

    def turns_taken(self) -> int:
        """How many turns a finished game took. Without it, the balance report counts moves."""
        raise NotImplementedError(f"{type(self).__name__} does not define turns_taken()")

    # What an engine calls.

    def new(self, piece: AnyPiece) -> AnyPiece:
        """Bring a piece into the game."""
        piece._number = len(self._pieces)
        self._pieces[piece._number] = piece
        return piece

    def card(self, card: Card | str) -> Card:
        """A card from its name or id, so that a set-up helper can take either."""
        return card if isinstance(card, Card) else self.cards[card]

    def require(self, condition: object, rule: str, reason: str) -> None:
        if not condition:
            self.refuse(rule, reason)

    def refuse(self, rule: str, reason: str) -> NoReturn:
        raise Refusal(rule, reason)

    def accept(self) -> None:
        """Say that every check has passed. An action changes nothing before this, and refuses nothing after it."""
        if self._trying:
            raise _Allowed
        self._accepted = True

    def cite(self, rule: str, event: str = "") -> None:
        """Record that a rule was applied and, if it is worth telling, what happened."""
        if not self._trying:
            self._log.append(Citation(rule, event))

    def played(self, piece: Piece) -> None:
        """Record that its owner has played this card, for the balance report."""
        self._played.append((piece.owner, piece.card))

    def end(self, winner: Seat | Iterable[Seat] | None, rule: str, event: str = "") -> None:
        """End the game with one winner, with a list of them (empty if everybody loses), or with None for a draw."""
        outcome = Outcome(winner, rule)
        self.cite(rule, event or _result_in_words(outcome))
        self.outcome = outcome

    def roll(self, dice: int, sides: int = 6) -> list[int]:
        faces = [self._chance.roll(sides) for _ in range(dice)]
        if faces and isinstance(self._chance, Scripted):
            self._chance.rolled.append(Roll(tuple(faces), sides))
        return faces

    def pick(self, options: Sequence[T]) -> T:
        return self._chance.pick(options)

    def shuffle(self, pile: list[Any]) -> None:
        self._chance.shuffle(pile)

    # What a player, a bot or a test calls.

    def allows(self, move: Move) -> bool:
        """Whether `apply` would accept the move."""
        trying, self._trying = self._trying, True
        try:
            self._action(move)(*map(self._own, move.arguments))
        except _Allowed:
            return True
        except Refusal:
            pass
        finally:
            self._trying = trying
        return False

    def legal_moves(self, seat: Seat) -> list[Move]:
        if self.outcome is not None or seat not in self.to_act():
            return []
        return [move for move in self.candidates(seat) if self.allows(move)]

    def apply(self, move: Move) -> Any:
        """Make a move, even one that was listed by a copy or a view of this game."""
        return self._action(move)(*map(self._own, move.arguments))

    def copy(self) -> Self:
        return self._duplicate({})

    def view(self, seat: Seat) -> Self:
        """A copy that holds only what this player may know, with dice that foretell nothing."""
        view = self.copy()
        view.conceal(seat)
        view._pieces = {number: piece for number, piece in view._pieces.items() if not piece.hidden}
        view._chance = Seeded(0)
        return view

    def _duplicate(self, memo: Memo) -> Self:
        memo |= {id(self._log): [], id(self._played): []}
        try:
            return duplicate(self, memo)
        except Exception as error:
            raise find_uncopyable(self) or error from None

    def _action(self, move: Move) -> Callable[..., Any]:
        method: Callable[..., Any] = getattr(self, move.action)
        if not hasattr(method, "is_action"):
            raise TypeError(f"{move.action} is not marked @action")
        return method

    def _own(self, argument: Any) -> Any:
        """This game's own piece for one that may be a copy's. Any other argument is given back as it is."""
        if not isinstance(argument, Piece):
            return type(argument)(map(self._own, argument)) if type(argument) in (list, tuple) else argument
        twin = self._pieces.get(argument._number, argument)
        # In a bot's guess the hidden pieces have swapped numbers, so a number may lead away from a piece that is ours.
        if twin._number != argument._number and any(piece is argument for piece in self._pieces.values()):
            return argument
        return twin
