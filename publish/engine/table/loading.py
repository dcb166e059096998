"""Reading a game's cards and table by its phrases, and checking its methods against them."""

import dis
import inspect
from collections.abc import Callable, Iterator
from typing import Any

from publish.engine.table import actions, questions
from publish.engine.table.game import Table
from publish.engine.table.methods import Mark
from publish.engine.table.script import Script
from publish.expressions.evaluating import compiled
from publish.language.words import listed
from publish.model.design import Design
from publish.model.table import DECK
from publish.phrases.own_phrases import Method
from publish.phrases.patterns import Phrase
from publish.phrases.phrasebook import Phrasebook
from publish.sources.problems import Fault, Place, Problems, suggestion


def marked_methods(game_class: type) -> Iterator[tuple[str, Mark]]:
    """Each @phrase mark with its method's name. A method that overrides a marked one keeps those marks by default."""
    found = {
        name: member.phrases
        for base in reversed(game_class.__mro__)
        for name, member in vars(base).items()
        if inspect.isfunction(member) and hasattr(member, "phrases")
    }
    return ((name, mark) for name, marks in found.items() for mark in marks)


def with_script(
    game_class: type[Table], design: Design, place_of: Callable[[str, int], Place], problems: Problems
) -> type[Table]:
    """A subclass that knows what this design's cards say, and has the moves that its table declares."""
    methods = [
        Method(mark.pattern, mark.kind, name, place_of(mark.file, mark.line))
        for name, mark in marked_methods(game_class)
    ]
    book = Phrasebook(design, methods, problems, is_played=True)
    for phrase in (phrase for phrase in book.own.phrases if phrase.method):
        with problems.at(phrase.place or design.engine_place):
            _check_method(phrase, getattr(game_class, phrase.method))
    script = Script(design, book, set(game_class.handles), problems)
    for method, (_, mark) in zip(methods, marked_methods(game_class), strict=True):
        if mark.types:
            with problems.at(method.place):
                _check_types(method, mark.types, script, problems)
        if mark.once:
            _check_once(method, script, problems)
    _try_the_table(script, problems)
    _warn_of_no_deck_list(script, problems)
    table = script.table
    if table.zones or table.counters or any(method.kind == "effect" for method in methods):
        script.moves = {
            "choose": questions.choose,
            "select": questions.select,
            "yes": questions.yes,
            "no": questions.no,
        }
    if table.turn:
        script.moves |= {"end_turn": actions.end_turn, "next_step": actions.next_step}
        script.moves |= {action.name: actions.action_called(action.name) for action in table.actions}
    # The engine's own action of that name wins. An action may be called "roll" or "end", which a game has already.
    script.moves = {name: each for name, each in script.moves.items() if not _is_action(game_class, name)}
    free = {name: each for name, each in script.moves.items() if not hasattr(game_class, name)}
    return type(game_class.__name__, (game_class,), {"_script": script, "__module__": game_class.__module__, **free})


def _is_action(game_class: type, name: str) -> bool:
    return hasattr(getattr(game_class, name, None), "is_action")


def _check_method(phrase: Phrase, method: Any) -> None:
    function = inspect.unwrap(method)
    parameters = inspect.signature(function).parameters
    if inspect.isgeneratorfunction(function):
        raise Fault("bad-phrase", f"{phrase.method} cannot yield. Return the sentences that are to follow it")
    for name, slot in phrase.slots.items():
        if name not in parameters:
            raise Fault("unused-slot", f'{phrase.method} needs a parameter "{name}", for the slot <{name}>')
        if not _is_used(name, function):
            message = f'{phrase.method} never uses "{name}", so what a card says in <{name}> would change nothing'
            raise Fault("unused-slot", message)
        if parameters[name].default is inspect.Parameter.empty and not all(slot in each for each in phrase.wordings):
            raise Fault("bad-phrase", f'a card may leave out <{name}>, so "{name}" of {phrase.method} needs a default')


def _check_types(method: Method, types: tuple[str, ...], script: Script, problems: Problems) -> None:
    """Report the phrase on a type of card that it is not for, where it would read and do nothing."""
    known = script.design.model.types
    for key in types:
        if key not in known:
            raise Fault("bad-phrase", f'"on" names "{key}", but the model has no such type{suggestion(key, known)}')
    allowed = listed((known[key].name.label for key in types), "or")
    for entry in (entry for entry in script.design.entries if entry.type.name not in types):
        for reading in script.readings[entry.card]:
            if any(phrase.place == method.place for phrase in reading.phrases):
                message = f"{reading.quoted} works only on a card of type {allowed}, not {entry.type.name.label}"
                with entry.problems_in(problems):
                    problems.error(reading.place or method.place, "misplaced-sentence", message)


def _check_once(method: Method, script: Script, problems: Problems) -> None:
    for entry in script.design.entries:
        said = [each for each in script.readings[entry.card] if any(one.place == method.place for one in each.phrases)]
        for reading in said[1:]:
            message = f"a card may have only one {method.kind}, but {reading.quoted} follows {said[0].quoted}"
            with entry.problems_in(problems):
                problems.error(reading.place or method.place, "misplaced-sentence", message)


def _is_used(name: str, function: Any) -> bool:
    code = function.__code__
    loads = (each.argval for each in dis.get_instructions(code) if "LOAD_FAST" in each.opname)
    return name in code.co_cellvars or any(name in (each if isinstance(each, tuple) else (each,)) for each in loads)


def _try_the_table(script: Script, problems: Problems) -> None:
    """Work out every expression now, so that a mistake is found by a check and not in the middle of a game."""
    table, design = script.table, script.design
    for players in script.player_counts:
        numbers = [each.holds for each in table.zones.values()] + [each.starts_at for each in table.counters.values()]
        for source in filter(None, [*numbers, table.end.turn_limit if table.end else None]):
            with problems.at(source.place):
                script.number(source, players)
        for node in filter(None, (zone.starts_with for zone in table.zones.values())):
            with problems.at(node.place):
                if not script.starting_cards(node, players) and design.entries:
                    problems.warning(node.place, "empty-zone", "this gives no cards, so the zone starts empty")
    for action in table.actions:
        with problems.at(action.place):
            for card in design.cards if action.source else [None]:
                script.price(action, card, script.player_counts[0])
        zone, terms = table.zones.get(action.source), filter(None, (*action.pay.values(), action.require))
        if zone and zone.seen_by == "nobody" and any("card" in compiled(each.text).names for each in terms):
            message = f"nobody sees the {zone.name}, so this action cannot depend on which card it takes"
            problems.error(action.place, "unknown-zone", message)


def _warn_of_no_deck_list(script: Script, problems: Problems) -> None:
    """Warn if each player's deck would hold every card, though some cards are meant for other zones."""
    table, design = script.table, script.design
    deck = table.zones.get(script.deck)
    if not (deck and deck.each_player and table.turn) or deck.starts_with or design.decks or design.inherited_decks:
        return
    if len(design.entries) > 1 and any(zone.starts_with for zone in table.zones.values()):
        message = (
            f"there is no deck list, so each player's {deck.name} starts with every card of the game. "
            f'Add a list in cards/{design.game}/decks, or give the {DECK} "starts_with"'
        )
        problems.warning(deck.place, "no-deck-list", message)
