"""Settling what a sentence leaves unsaid: who acts, which player's zone is meant, and where cards are."""

from dataclasses import replace
from typing import Any

from publish.model.table import MARKET, PLAY_AREA
from publish.phrases import meanings as m
from publish.phrases.built_in.effects import taken_from
from publish.phrases.leaning import NESTED_PLAYERS, unclear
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
    """Turn "each opponent's deck" or "an opponent's deck" into a loop over those players, or a choice of one."""
    several = list(dict.fromkeys(part.whose for part in m.inside(meaning) if isinstance(part, m.Where)))
    several = [who for who in several if who in _SEVERAL]
    if not several:
        return meaning
    if len(several) > 1 or m.THEY in m.inside(meaning):
        raise unclear(NESTED_PLAYERS)
    for_one = m.swapped(meaning, several[0], m.THEY)
    return m.TrueOf(several[0], for_one) if isinstance(meaning, m.Compare | m.Is) else m.Players(several[0], for_one)


def check_zones(meaning: Meaning) -> None:
    """Refuse a verb whose usual zone the table does not have."""
    for part in m.inside(meaning):
        if not isinstance(part, m.Where | m.When | m.While):
            continue
        zone = part.zone if isinstance(part, m.Where) else part.works_from
        if zone.startswith(m.MISSING):
            role = zone.removeprefix(m.MISSING)
            lack = 'no "buy" action to tell where cards are gained from' if role == MARKET else f'no zone "{role}"'
            fix = f'Say which zone is meant, or give one of the table\'s zones "serves_as: {role}"'
            raise Fault("unknown-zone", f"the table has {lack}. {fix}")


def check_reactions(meaning: Meaning, game: Vocabulary) -> None:
    """Refuse "unaffected" in a reaction to anything but a card that is played."""
    for when in (part for part in m.inside(meaning) if isinstance(part, m.When)):
        spares = any(isinstance(part, m.Unaffected) for part in m.inside(when.effect))
        if spares and not (isinstance(when.moment, m.Moment) and when.moment.event in game.playing):
            raise unclear("a player can only be unaffected by a card that is played")
