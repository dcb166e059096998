"""The class that an engine extends if its cards are to do what they say."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, ClassVar

from publish.engine.chance import Chance
from publish.engine.game import Game
from publish.engine.pieces import Move, Piece, Seat
from publish.engine.position import Counter, Grid, Pictured, Zone
from publish.engine.table import actions, asking, effects, finding, methods, questions, reacting, turns, zones
from publish.engine.table.script import Script
from publish.engine.table.state import NO_OWNER, Context, Question, State, Task
from publish.language.words import label_for, some
from publish.markup.names import fold
from publish.model.cards import Card
from publish.model.decks import Deck
from publish.model.rules import Model
from publish.model.table import SEAT_NAMES
from publish.phrases.meanings import Meaning
from publish.phrases.phrasebook import Reading
from publish.sources import limits
from publish.sources.problems import Fault, suggestion

_RECENT_STEPS = 200
_MOST_BACKS = 4  # in a picture. More are a stack


class Table(Game):
    """A game with the zones, counters and turn that its model declares, if any, and with phrases of its own."""

    player_names: ClassVar[Sequence[str]] = SEAT_NAMES
    piece_class: ClassVar[type[Piece]] = Piece
    _script: ClassVar[Script]  # given when the engine is loaded

    def __init__(self, model: Model, chance: Chance, players: int) -> None:
        script, table = self._script, self._script.table
        self._state = State(
            zones={name: [[] for _ in range(players if each.each_player else 1)] for name, each in table.zones.items()},
            counters={
                name: [script.number(each.starts_at, players)] * (players if each.each_player else 1)
                for name, each in table.counters.items()
            },
            step=next((number for number, step in enumerate(table.turn) if step.actions), 0),
        )
        super().__init__(model, chance, players)

    # Zones and counters

    def zone(self, seat: Seat | None, name: str) -> list[Piece]:
        """The zone's own list, with its top last."""
        return zones.pile(self, self._zone_called(seat, name), seat)

    def put(self, seat: Seat | None, zone: str, cards: Any) -> Any:
        """A new piece on top of a zone. For a list of cards, a list of pieces."""
        zone = self._zone_called(seat, zone)
        if zone not in self._state.stocked:
            self._state.stocked.append(zone)
        if not isinstance(cards, Card | str):
            return [self.put(seat, zone, card) for card in cards]
        piece = self.new(self.piece_class(self.card(cards), NO_OWNER))
        zones.lay(self, piece, zone, seat)
        return piece

    def send(self, piece: Piece, zone: str, seat: Seat | None = None, *, bottom: bool = False) -> None:
        """Move a piece to a zone: its owner's, unless a seat is given. No card reacts."""
        seat = piece.owner if seat is None else seat
        zones.send(self, piece, self._zone_called(seat, zone), seat, bottom=bottom)

    def counter(self, seat: Seat | None, name: str) -> int:
        amounts, index = self._counter_called(seat, name)
        return amounts[index]

    def give(self, seat: Seat | None, counter: str, amount: int = 1) -> None:
        amounts, index = self._counter_called(seat, counter)
        amounts[index] += amount

    def score(self, seat: Seat) -> int:
        """The first counter that ranks the players, with what this player's cards are worth."""
        end = self._script.table.end
        ranking = [*end.most, *end.fewest] if end else []
        if not ranking:
            raise Fault("unknown-counter", 'there is no score, since the table\'s "end" has no "most"')
        return finding.held(self, ranking[0], seat)

    def value(self, piece: Piece, field: str) -> Any:
        """A field of the piece's card, as lasting changes leave it."""
        return finding.card_now(self, piece)[field]

    # Players

    @property
    def active(self) -> Seat:
        return self.seats[self._state.active]

    @active.setter
    def active(self, seat: Seat) -> None:
        self._state.active = seat

    @property
    def asked(self) -> Seat | None:
        """Who must make a choice before an effect can go on."""
        return self._state.question.seat if self._state.question else None

    def seats_from(self, seat: Seat) -> list[Seat]:
        """Every seat in order of play, starting with this one."""
        return self.seats[seat:] + self.seats[:seat]

    # What cards say

    def carry_out(self, piece: Piece, rule: str) -> None:
        """Do what a card says as its owner plays it, after any reactions. It does not move the card."""
        seat = self.active if piece.owner is None else piece.owner
        self._queue(*effects.playing(self, piece, seat, rule, "play"))

    def do(self, seat: Seat, sentences: str, rule: str) -> None:
        """Carry out sentences, such as "Draw 2 cards", for a player."""
        context = Context(seat, rule=rule)
        readings = self._script.said(sentences, self._script.design.engine_place)
        self._queue(*(effects.task_for(reading.meaning, context) for reading in readings))

    def announce(self, moment: Callable[..., Any], rule: str, /, **facts: Any) -> None:
        """Carry out the effect of each card at work that waits for this moment, if the moment's method agrees."""
        self._queue(*reacting.announced(self, moment.__name__, rule, facts))

    def ask(
        self,
        what: str | Callable[..., Any],
        cards: Piece | Card | Iterable[Piece | Card] | None = None,
        /,
        **facts: Any,
    ) -> list[Any]:
        """Call each phrase of this kind, or this one phrase, on these cards. Gives the answers that are not None."""
        wanted = what if isinstance(what, str) else f"{what.__name__}()"
        if wanted not in self._script.askable:
            raise ValueError(f'no @phrase is of the kind "{wanted}"{suggestion(wanted, self._script.askable)}')
        if cards is None:
            return asking.answers_at_work(self, wanted, facts)
        return asking.answers(self, wanted, (cards,) if isinstance(cards, (Piece, Card)) else cards, facts)

    # What follows from the declarations

    def start(self, decks: Sequence[Deck]) -> None:
        turns.set_up(self, list(decks))

    def to_act(self) -> Sequence[Seat]:
        if self.outcome is not None:
            return []
        return [self._state.question.seat if self._state.question else self.active]

    def candidates(self, seat: Seat) -> Iterable[Move]:
        if self._state.question:
            return questions.answers(self._state.question)
        return actions.moves(self) if self._script.table.turn else []

    def zones(self) -> Mapping[str, Sequence[Piece]]:
        return {_zone_label(name, seat): pieces for name, seat, pieces in zones.every_pile(self)}

    def conceal(self, seat: Seat) -> None:
        state = self._state
        for name, owner, pieces in zones.every_pile(self):
            if not zones.is_open_to(self, name, owner, seat):
                for piece in [piece for piece in pieces if not zones.is_shown_to(self, piece, seat)]:
                    piece.hide(name if owner is None else "")
        if state.question and state.question.seat != seat:
            # What another player is asked, and why, would tell of their hand.
            state.question, state.todo = Question(state.question.seat, "cards", [], None), []

    def picture(self) -> Iterable[Zone | Grid]:
        table = self._script.table
        for name, seat, pieces in zones.every_pile(self):
            yield Zone(_zone_label(name, seat), list(self._pictured(name, pieces)))
        for seat in (*self.seats, None):
            names = [name for name, each in table.counters.items() if each.each_player == (seat is not None)]
            counters = [Counter(label_for(name), self.counter(seat, name), icon=self._icon(name)) for name in names]
            yield Zone(_zone_label("counters", seat), counters=[each for each in counters if each.value])

    def turns_taken(self) -> int:
        return -(-self._state.turns // len(self.seats))

    def _pictured(self, name: str, pieces: list[Piece]) -> Iterator[Pictured]:
        zone = self._script.table.zones[name]
        if zone.seen_by == "nobody" and len(pieces) > _MOST_BACKS:
            yield Pictured(pieces[-1].card, face_down=True, counters=[Counter("Cards beneath", len(pieces) - 1)])
            return
        for piece in zones.distinct(pieces)[::-1] if zone.piles else pieces:
            copies = sum(each.card is piece.card for each in pieces) if zone.piles else 1
            counters = [Counter("Cards", copies)] if copies > 1 else []
            yield Pictured(piece.card, face_down=zone.seen_by == "nobody", counters=counters)

    def _icon(self, counter: str) -> str:
        return counter if counter in self._script.design.writer.art.icons else ""

    def _zone_called(self, seat: Seat | None, name: str) -> str:
        declared = self._script.table.zones
        name = name if name in declared else _meant(name, declared, "zone")
        if seat is None and declared[name].each_player:
            raise Fault("unknown-zone", f'each player has a {name}, so say whose, as in (ann, "{name}")')
        return name

    def _counter_called(self, seat: Seat | None, name: str) -> tuple[list[int], int]:
        declared = self._script.table.counters
        name = name if name in declared else _meant(name, declared, "counter")
        if not declared[name].each_player:
            return self._state.counters[name], 0
        if seat is None:
            raise Fault("unknown-counter", f'each player has their own {name}, so say whose, as in (ann, "{name}")')
        return self._state.counters[name], seat

    # For the modules of this package, which would otherwise import each other

    def _action(self, move: Move) -> Callable[..., Any]:
        if function := self._script.moves.get(move.action):
            bound: Callable[..., Any] = function.__get__(self)
            return bound
        return super()._action(move)

    def _step_rule(self) -> str:
        steps = self._script.table.turn
        return steps[self._state.step].rule if steps else ""

    def _task(self, meaning: Meaning, context: Context) -> Task:
        return effects.task_for(meaning, context)

    def _call(self, own: Any, context: Context, **facts: Any) -> Any:
        return methods.call(self, own, context, None, **facts)

    def _tell(self, context: Context, event: Callable[[], str]) -> None:
        """Cite the context's rule. The event's words are not worked out in a game that a bot imagines."""
        if context.rule:
            self.cite(context.rule, "" if self._state.is_imagined else event())

    def _heard(self, reading: Reading | None) -> None:
        if self._script.listener and reading:
            self._script.listener(reading)

    def _queue(self, *tasks: Task) -> None:
        """Carry out tasks: at once, or after the method that is running, or after what waits for an answer."""
        state = self._state
        if state.is_running:
            state.queued += tasks
        else:
            state.todo[:0] = reversed(tasks)
            self._run()

    def _run(self) -> None:
        """Carry out what there is to do, until it is done, or a player must answer, or the game ends."""
        state, recent = self._state, []
        state.is_running = True
        try:
            while state.todo and state.question is None and self.outcome is None:
                task = state.todo.pop()
                state.steps_run += 1
                if state.steps_run > limits.STEPS_IN_AN_EFFECT - _RECENT_STEPS:
                    recent.append(task.context)
                    if state.steps_run > limits.STEPS_IN_AN_EFFECT:
                        raise _endless(recent)
                self._heard(task.context.reading)
                task.run(self, task)
                if state.queued:
                    state.push(*state.queued)
                    state.queued = []
        finally:
            state.is_running = False
        if state.question is None:
            state.todo, state.shown, state.steps_run = [], [], 0


def _zone_label(name: str, seat: Seat | None) -> str:
    return name[:1].upper() + name[1:] if seat is None else f"{seat}'s {name}"


def _meant(name: str, declared: Iterable[str], what: str) -> str:
    for each in declared:
        if fold(each) == fold(str(name)):
            return each
    raise Fault(f"unknown-{what}", f'the table has no {what} "{name}"{suggestion(str(name), declared)}')


def _endless(recent: list[Context]) -> Fault:
    said = {each.reading: each.this for each in recent if each.reading}
    sentences = some(f"{reading.quoted}" + (f" on {piece}" if piece else "") for reading, piece in said.items())
    message = (
        f"effects have set each other off for {limits.STEPS_IN_AN_EFFECT:,} steps, and may never stop: {sentences}"
    )
    return Fault("endless-effects", message, next((reading.place for reading in said), None))
