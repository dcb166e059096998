"""Settling what a sentence leaves unsaid: who acts, which player's zone is meant, and where cards are."""

from dataclasses import replace
from typing import Any

from publish.model.table import MARKET, PLAY_AREA
from publish.phrases import meanings as m
from publish.phrases.built_in.effects import taken_from
from publish.phrases.meanings import Meaning
from publish.phrases.vocabulary import Vocabulary
from publish.sources.problems import Fault

_SEVERAL = (m.OPPONENT, m.EACH, m.OTHERS)


def spelled_out(meaning: Meaning, game: Vocabulary) -> Meaning:
    settled: Meaning = _settled(m.swapped(meaning, m.DOER, m.YOU), game)
    return settled


def _settled(value: Any, game: Vocabulary) -> Any:
    value = m.changed(value, lambda part: _settled(part, game))
    if isinstance(value, m.Own):
        in_play = m.swapped(game.usual(PLAY_AREA), m.DOER, m.ANYONE)
        slots = [(name, taken_from(each, in_play) if isinstance(each, m.Cards) else each) for name, each in value.slots]
        return replace(value, slots=tuple(slots))
    if isinstance(value, m.Shift | m.Show | m.Shuffle | m.Count | m.RevealUntil | m.Compare | m.Is):
        return _a_player_at_a_time(value)
    return value


def _a_player_at_a_time(meaning: Meaning) -> Meaning:
    """ "The top card of each opponent's deck" is a card from each, and "an opponent's" needs one to be chosen."""
    several = list(dict.fromkeys(part.whose for part in m.inside(meaning) if isinstance(part, m.Where)))
    several = [who for who in several if who in _SEVERAL]
    if not several:
        return meaning
    if len(several) > 1 or m.THEY in m.inside(meaning):
        raise Fault("unclear-sentence", "it names players within what other players do. Split it in two")
    for_one = m.swapped(meaning, several[0], m.THEY)
    return m.TrueOf(several[0], for_one) if isinstance(meaning, m.Compare | m.Is) else m.Players(several[0], for_one)


def check_zones(meaning: Meaning) -> None:
    """Refuse a verb whose usual zone the table does not have."""
    for part in m.inside(meaning):
        zone = part.zone if isinstance(part, m.Where) else part.works_from if isinstance(part, m.When | m.While) else ""
        if zone.startswith(m.MISSING):
            role = zone.removeprefix(m.MISSING)
            lack = 'no "buy" action to tell where cards are gained from' if role == MARKET else f'no zone "{role}"'
            fix = f'Say which zone is meant, or give one of the table\'s zones "serves_as: {role}"'
            raise Fault("unknown-zone", f"the table has {lack}. {fix}")


def check_reactions(meaning: Meaning, game: Vocabulary) -> None:
    """Refuse to spare a player from what has no effects to be spared from."""
    playing = {"play", *(action.name for action in game.table.actions if action.plays)}
    for when in (part for part in m.inside(meaning) if isinstance(part, m.When)):
        spares = any(isinstance(part, m.Unaffected) for part in m.inside(when.effect))
        if spares and not (isinstance(when.moment, m.Moment) and when.moment.event in playing):
            raise Fault("unclear-sentence", "a player can only be unaffected by a card that is played")
