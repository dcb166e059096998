"""Mistakes in a `table` that break nothing, but leave a game that is not the one meant.

An engine's own code could do whatever the table leaves undone, so these are for a game that has none.
"""

from collections.abc import Iterator

from publish.engine.table.script import Script
from publish.language.words import some
from publish.model.table import Sentences
from publish.phrases import meanings as m
from publish.sources.nodes import Scalar
from publish.sources.problems import Place

Slip = tuple[Place, str, str]  # where, its code, and what to say


def slips_in(script: Script | None) -> Iterator[Slip]:
    if script is None or not script.table.turn or script.design.engine_folder.is_dir() or script.design.has_python:
        return
    readings = [each for found in (*script.readings.values(), *script.sentences.values()) for each in found]
    parts = list(m.inside(tuple(reading.meaning for reading in readings)))
    shifts = [part for part in parts if isinstance(part, m.Shift)]
    if not any(shift.verb == "play" for shift in shifts):
        yield from _unplayed_cards(script)
    yield from _unfilled_zones(script, {shift.to.where.zone for shift in shifts})
    yield from _unshuffled_zones(script, {part.where.zone for part in parts if isinstance(part, m.Shuffle)})
    yield from _idle_rankings(script, {part.counter for part in parts if isinstance(part, m.Count | m.Worth)})
    yield from _repeated_set_up(script)
    yield from _endless_actions(script)


def _parts(script: Script, sentences: Sentences | None) -> Iterator[m.Meaning]:
    return m.inside(tuple(reading.meaning for reading in script.sentences[sentences]) if sentences else ())


def _unplayed_cards(script: Script) -> Iterator[Slip]:
    table = script.table
    playing = [action for action in table.actions if action.plays]
    players = script.player_counts[0]
    idle = [card for card in script.effects if all(script.price(each, card, players) is None for each in playing)]
    if idle:
        why = '"require" or a blank cost rules them out' if playing else 'no action has "plays: true"'
        message = f"some cards say what they do, but are never played, since {why}: {some(map(str, idle))}"
        yield (playing or table.actions)[0].place, "never-played", message


def _unfilled_zones(script: Script, sent_to: set[str]) -> Iterator[Slip]:
    zones, actions = script.table.zones, script.table.actions
    filled = {script.deck, *sent_to, *(name for name, zone in zones.items() if zone.starts_with)}
    filled |= {action.target for action in actions if action.target != action.source}
    for zone in zones.values():
        is_used = any(action.source == zone.name for action in actions)
        is_a_source = any(other.refills_from == zone.name for other in zones.values())
        # A zone that can be seen is chosen from, and only drawing shuffles its reserve in.
        refills = zone.refills_from and (zone.holds or zone.seen_by == "nobody")
        if (is_used or is_a_source) and zone.name not in filled and not refills:
            fix = '"holds"' if zone.refills_from else '"starts_with", or "holds" and "refills_from"'
            yield zone.place, "empty-zone", f"cards are taken from the {zone.name}, but none come there. Give it {fix}"


def _unshuffled_zones(script: Script, shuffled: set[str]) -> Iterator[Slip]:
    for zone in script.table.zones.values():
        # A list in `starts_with` is an order that the designer has chosen.
        is_stacked = isinstance(zone.starts_with, Scalar) or (zone.name == script.deck and not zone.starts_with)
        if is_stacked and zone.seen_by == "nobody" and zone.name not in shuffled:
            sentence = f'"do: Shuffle your {zone.name}."' if zone.each_player else f'"once: Shuffle the {zone.name}."'
            fix = f'Add {sentence} to the set-up, or list its cards in "starts_with"'
            yield zone.place, "never-shuffled", f"the {zone.name} starts in the same order in every game. {fix}"


def _idle_rankings(script: Script, changed: set[str]) -> Iterator[Slip]:
    table, end = script.table, script.table.end
    paid = {name for action in table.actions for name in action.pay}
    for name in (*end.most, *end.fewest) if end else ():
        counter = table.counters[name]
        if name not in changed | paid:
            yield counter.place, "idle-counter", f"{name} ranks the players, but no card, step or action changes it"
        elif counter.resets and table.players != [1]:
            message = f"{name} ranks the players, but resets after each turn, so only the last to play would have any"
            yield counter.place, "idle-counter", message


def _repeated_set_up(script: Script) -> Iterator[Slip]:
    for step in script.table.setup:
        if step.do and any(isinstance(part, m.Players) and part.who == m.EACH for part in _parts(script, step.do)):
            message = '"do" is done by each player in turn, so "each player" would act again and again. Use "once"'
            yield step.do.source.place, "repeated-step", message


def _endless_actions(script: Script) -> Iterator[Slip]:
    for action in script.table.actions:
        has_a_price = action.pay or any(isinstance(part, m.Paying | m.If) for part in _parts(script, action.do))
        if action.source == action.target and not has_a_price:
            fix = 'Give it "pay", from a counter that resets if it is to be once a turn'
            yield action.place, "endless-action", f'a player could "{action.name}" for ever, at no cost. {fix}'
