"""One example's run: setting its table, and taking its steps on a fresh game."""

import inspect
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from publish.engine.crashes import crash
from publish.engine.game import Game
from publish.engine.loader import Engine
from publish.engine.pieces import Move, Piece, Refusal
from publish.engine.state import script_of, snapshot, take_log
from publish.examples.positions import Moment, Position, as_said, chosen, describe
from publish.examples.reading import Example, Step
from publish.examples.taking_part import Traces
from publish.examples.worked import WorkedExample, book_order
from publish.expressions.evaluating import Scope, compiled, evaluate
from publish.language.speech import speaking
from publish.language.words import listed
from publish.markup.fragments import plain_text
from publish.markup.spans import plain
from publish.model.cards import Card
from publish.model.decks import Deck, breaches
from publish.model.design import Design
from publish.sources import limits
from publish.sources.nodes import Scalar
from publish.sources.problems import Fault, Place
from publish.sources.typed import read_integer

_NOT_HELPERS = {name for name in dir(Game) if name != "start"}


class Run:
    def __init__(
        self, example: Example, design: Design, engine: Engine | None, traces: Traces, *, is_watched: bool = True
    ) -> None:
        self.is_watched = is_watched  # whether to check that no claim changes the game
        self.example = example
        self.traces = traces
        self.design = design
        self.engine = engine
        self.problems = design.writer.problems
        self.game: Game | None = None
        self.scope: dict[str, Any] = {**design.model.scope, "check_deck": self.check_deck, "result": None}
        writer = design.writer if example.is_printed else design.writer.untranslated
        self.writer = replace(writer, scope=self.scope, evaluate=self.observe)
        self.worked = WorkedExample(writer.write(example.title), by_engine=False, example=example)
        self.engine_names: set[str] = set()
        self.cited: dict[str, Place] = {}
        self.finished = False

    def run(self) -> None:
        if self.engine:
            self.set_table(self.engine)
        for name, source in self.example.given:
            try:
                self.scope[name] = self.act(source)
            except Refusal as refusal:
                raise self.refused("this set-up breaks a rule", refusal, source) from None
        if self.game:
            self.traces.hear(*(event for _, event in take_log(self.game)))  # a set-up's rules are not what it shows
        for source in self.example.show:
            with self.problems.at(source.place):
                self.worked.cards += self.cards_in(self.observe(source.text, self.scope))
        positions = self.position("before", self.example.pictures.get("before"))
        for step in self.example.steps:
            self.step(step)
            self.picture_dice(step)
            positions += self.position("step", step.pictures.get("after"))
        positions += self.position("after", self.example.pictures.get("after"))
        if positions:
            self.worked.positions = [
                as_said(each, self.writer) for each in chosen(positions, self.example.zones, self.problems)
            ]
        self.finished = True

    def position(self, moment: Moment, asked_at: Place | None) -> list[Position]:
        if asked_at is None:
            return []
        with _placed_at(asked_at):
            return [Position(moment, len(self.worked.steps), describe(self.game, self.design), asked_at)]

    def picture_dice(self, step: Step) -> None:
        if self.game:
            script = script_of(self.game)
            rolled, script.rolled = script.rolled, []
            if step.say and "dice" in self.example.pictures | step.pictures:
                self.worked.dice[len(self.worked.steps)] = rolled

    def finish(self) -> WorkedExample:
        """The worked example, with any sentences that were not reached left as they were typed."""
        said = [step.say for step in self.example.steps if step.say]
        self.worked.steps += [plain(plain_text(say)) for say in said[len(self.worked.steps) :]]
        for rule_id, place in self.cited.items():
            try:
                self.worked.rules.append(self.writer.names.rule(rule_id))
            except Fault as fault:
                self.problems.error(place, fault.code, f"the engine cites a rule, but {fault.message}")
        self.worked.rules.sort(key=book_order)
        # Let go of the game now, since it may hold a process or a file.
        self.game = None
        self.scope.clear()
        return self.worked

    def set_table(self, engine: Engine) -> None:
        players = engine.usual_players if self.example.players is None else self.example.players
        if engine.script and (allowed := engine.script.table.players) and players not in allowed:
            raise Fault("out-of-range", f"the table is for {listed(map(str, allowed), 'or')} players, not {players}")
        if not 1 <= players <= len(engine.game_class.player_names):
            raise Fault("out-of-range", f"players must be from 1 to {len(engine.game_class.player_names)}")
        try:
            game = self.game = engine.empty_table(players)
        except Fault:
            raise
        except (Exception, SystemExit) as error:
            raise crash(error, self.design) or Fault("engine-crash", f"the engine cannot start: {error}") from None
        methods = inspect.getmembers(engine.game_class, inspect.isfunction)
        helpers = {name: getattr(game, name) for name, _ in methods if name not in _NOT_HELPERS and name[0] != "_"}
        helpers |= {name: game._action(Move(name)) for name in (engine.script.moves if engine.script else ())}
        # A formula keeps its name; an engine's method of that name is still there as `game.<name>`.
        self.scope |= {name: helper for name, helper in helpers.items() if name not in self.design.model.formulas}
        self.engine_names = {"game", *helpers} - set(self.design.model.formulas)
        self.scope |= {"game": game, **{seat.name.lower(): seat for seat in game.seats}}
        self.traces.table_set(game, self.example)

    def step(self, step: Step) -> None:
        script = script_of(self.game) if self.game else None
        if script is None and (step.dice or step.draws):
            raise Fault(
                "example-dice", "only an engine can roll dice or draw cards, and this game has none", step.place
            )
        if script:
            for face in step.dice:
                with self.problems.at(face.place):
                    script.dice.append(read_integer(face.text, "a die's face"))
            script.draws = [self.drawn(source) for source in step.draws]
            self.traces.value(script.draws)
        for source in step.do:
            try:
                self.scope["result"] = self.act(source)
            except Refusal as refusal:
                raise self.refused(f"{source.text} is refused", refusal, source) from None
        if step.refuse and step.because:
            self.expect_refusal(step.refuse, step.because)
        if script and script.dice:
            message = f"lists {len(step.dice)} dice, but the engine rolls {len(step.dice) - len(script.dice)}"
            raise Fault("example-dice", message, step.dice[0].place)
        if script and script.draws:
            message = f"lists {len(step.draws)} draws, but the engine makes {len(step.draws) - len(script.draws)}"
            raise Fault("example-draws", message, step.draws[0].place)
        if step.say:
            self.worked.steps.append(self.writer.write(step.say))
        for source in step.expect:
            with self.problems.at(source.place):
                if not self.observe(source.text, self.scope):
                    raise Fault("wrong-expectation", f"expects {' '.join(source.text.split())}, but that is false")
        for citation in take_log(self.game) if self.game else ():
            self.cited.setdefault(citation.rule, step.place)
            self.traces.hear(citation.event)

    def drawn(self, source: Scalar) -> object:
        """What a draw stands for. It is a name from `given`, an expression, or a card's name."""
        with _placed_at(source.place):
            is_expression = source.text in self.scope or source.text.startswith(("cards.", "cards["))
            return self.observe(source.text, self.scope) if is_expression else self.design.cards[source.text]

    def expect_refusal(self, source: Scalar, because: Scalar) -> None:
        with self.problems.at(because.place):
            self.writer.names.rule(because.text)
            self.cited.setdefault(because.text, because.place)
        before = snapshot(self.game) if self.game else None
        try:
            self.act(source)
        except Refusal as refusal:
            self.traces.hear(refusal.reason)
            if because.text not in (refusal.rules if isinstance(refusal, _DeckRefusal) else [refusal.rule]):
                message = f'this is refused by "{refusal.rule}" ({refusal.reason}), not by "{because.text}"'
                self.problems.error(because.place, "wrong-refusal", message)
            if self.game and snapshot(self.game) != before:
                raise Fault("engine-crash", "the engine refused this, but changed the game", source.place) from None
        else:
            raise Fault("not-refused", f"{source.text} should be refused, but it is allowed", source.place)

    def refused(self, what: str, refusal: Refusal, source: Scalar) -> Fault:
        rule = self.writer.rule_suffix(refusal.rule) or f' (rule "{refusal.rule}")'
        return Fault("refused", f"{what}: {refusal.reason.removesuffix(rule)}{rule}", source.place)

    def act(self, source: Scalar) -> Any:
        with _placed_at(source.place):
            value = self.evaluate(source.text, self.scope)
        if self.game:
            self.traces.position(self.game)
        return value

    def observe(self, expression: str, scope: Scope) -> Any:
        """Evaluate something that may look at the game, but not change it."""
        if not self.is_watched:
            return self.evaluate(expression, scope)
        before = self.snapshot()
        value = self.evaluate(expression, scope)
        if self.snapshot() != before:
            raise Fault("claim-changes-game", f'{expression} changes the game. Move it to "do"')
        return value

    def snapshot(self) -> object:
        with speaking(None):
            return snapshot(self.game) if self.game else None

    def evaluate(self, expression: str, scope: Scope) -> Any:
        self.worked.by_engine |= not self.engine_names.isdisjoint(compiled(expression).names)
        self.traces.expression(expression)
        try:
            value = evaluate(expression, scope)
        except Fault as fault:
            crashed = crash(fault.__cause__, self.design) if fault.__cause__ else None
            if crashed:
                crashed.message += f", in the example at {self.example.place}"
            raise crashed or fault from None
        self.traces.value(value)
        return value

    def check_deck(self, cards: Any) -> bool:
        if isinstance(cards, Mapping):
            most = limits.COPIES_OF_A_CARD
            cards = [self.design.cards[name] for name, copies in cards.items() for _ in range(min(copies, most))]
        deck = cards if isinstance(cards, Deck) else Deck(self.cards_in(cards))
        for key, deck_field in self.design.model.deck_fields.items():
            vars(deck).setdefault(key, deck_field.default or next(iter(deck_field.choices), None))
        rules = [rule for rule in self.design.model.deck_rules if rule.severity == "error"]
        broken = [breach for rule in rules for breach in breaches(deck, rule, self.design.writer)]
        if broken:
            ids = [breach.rule.rule.text if breach.rule.rule else "" for breach in broken]
            raise _DeckRefusal(ids, f"the deck {broken[0].message}")
        return True

    def cards_in(self, value: object) -> list[Card]:
        if isinstance(value, list | tuple):
            return [card for item in value for card in self.cards_in(item)]
        if isinstance(value, Piece | Card):
            return [value.card if isinstance(value, Piece) else value]
        raise Fault("not-a-card", f"a card is needed here, not {value!r}")


@contextmanager
def _placed_at(place: Place) -> Iterator[None]:
    """Give this place to a fault that is raised inside the block and has none."""
    try:
        yield
    except Fault as fault:
        fault.place = fault.place or place
        raise


class _DeckRefusal(Refusal):
    """A deck may break several rules at once."""

    def __init__(self, rules: list[str], reason: str) -> None:
        super().__init__(rules[0], reason)
        self.rules = rules
