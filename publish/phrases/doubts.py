"""Refusing a sentence that reads, but that a player would likely take to mean something else."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from publish.model.table import DECK, HAND, PLAY_AREA
from publish.phrases import meanings as m
from publish.phrases.leaning import unclear
from publish.phrases.meanings import Meaning
from publish.phrases.patterns import Phrase
from publish.phrases.vocabulary import VERBS, Vocabulary
from publish.phrases.words import Sentence

_COMMANDS = (
    *("draw", "discard", "trash", "gain", "put", "return", "play", "reveal"),
    *("look", "shuffle", "get", "lose", "pay", "spend", "roll"),
)


def check_who_acts(sentence: Sentence, meaning: Meaning, earlier: Meaning | None, used: Iterable[Phrase]) -> None:
    """Refuse a change between "draws" and "draw", which read alike but suggest a change of player."""
    words = [word.typed.casefold() for word in sentence]
    commands = {
        *_COMMANDS,
        *(each.pattern.split()[0].casefold() for each in used if each.place and each.kind == "effect"),
    }
    verbs = [(at, word) for at, word in enumerate(words) if word.removesuffix("s") in commands]
    if isinstance(earlier, m.Players) and words[0] == "then" and verbs and verbs[0][0] == 1 and words[1][-1] == "s":
        raise unclear(f'it does not say who {words[1]}. Write "Then they {words[1][:-1]}"')
    if not any(isinstance(part, m.Players) for part in m.inside(meaning)):
        return
    for (_, first), (at, second) in pairwise(verbs):
        if first[-1] == "s" and second[-1] != "s" and words[at - 1] in ("and", "then"):
            raise unclear(f'it could be either player who is to {second}. Write "you {second}" or "{second}s"')


def check_cards(meaning: Meaning, earlier: Sequence[Meaning], game: Vocabulary) -> None:
    """Refuse cards whose place or number is in doubt. `earlier` are the effects before this one on the card."""
    before = _verbs(earlier)
    for effect in _verbs([meaning]):
        last = before[-1] if before else None
        _check_the_usual_zone(effect, last, game)
        if isinstance(effect, m.Shift):
            _check_a_discard(effect, before, game)
        if effect.cards.is_bare and _is_anothers(effect):
            raise unclear('it could mean one of their cards or all. Start with "one of" or "all"')
        if effect.who == m.THEY and effect.cards.where and effect.cards.where.whose == m.ANYONE:
            raise unclear('"in play" could mean their own cards or anybody\'s. Write "they have in play"')
        before.append(effect)


def _verbs(meanings: Iterable[Meaning]) -> list[m.Shift | m.Show]:
    return [part for part in m.inside(tuple(meanings)) if isinstance(part, m.Shift | m.Show)]


def _is_anothers(effect: m.Shift | m.Show) -> bool:
    return effect.cards.where is not None and effect.cards.where.whose not in (effect.who, m.NOBODY)


def _check_the_usual_zone(effect: m.Shift | m.Show, last: m.Shift | m.Show | None, game: Vocabulary) -> None:
    where = effect.cards.where
    if not (effect.cards.is_assumed and where and where.zone == game.usual(HAND).zone):
        return
    if isinstance(last, m.Show) and last.cards.where not in (None, where) and last.cards.count != 1:
        raise unclear(f'it could mean the cards just shown. Add "from among them", or "from your {where.zone}"')
    stays = isinstance(effect, m.Shift) and effect.to.where in (where, m.Where(where.zone, m.ITS_OWNER))
    if stays or _is_anothers(effect):
        raise unclear('it does not say where the cards are. Add "in play", "from among them", or "from" and a zone')


def _check_a_discard(effect: m.Shift, before: list[m.Shift | m.Show], game: Vocabulary) -> None:
    """Refuse to discard a shared card to the wrong pile. From the market to a player's, it would be a gift."""
    # A pronoun's cards lie where they were last picked out, unless they have been moved since.
    last = next((each for each in reversed(before) if not each.cards.among), None)
    is_shown = effect.cards.among in (m.IT, m.THAT, m.REST) and isinstance(last, m.Show)
    where = last.cards.where if is_shown and last else effect.cards.where
    if effect.verb != "discard" or where is None or where.whose != m.NOBODY:
        return
    zone, pile = game.table.zones[where.zone], effect.to.where
    own_pile = zone.refills_from if zone.holds is None else game.table.zones[zone.refills_from].refills_from
    is_the_players = zone.name in (game.usual(DECK).zone, game.usual(PLAY_AREA).zone, game.usual(HAND).zone)
    if not is_the_players and (pile.whose != m.NOBODY or own_pile not in ("", pile.zone)):
        instead = f'"Put … into the {own_pile}"' if own_pile else '"Trash", or "Put … into" and a zone'
        whose = "the" if pile.whose == m.NOBODY else "a player's"
        raise unclear(f"cards from the {zone.name} would go to {whose} {pile.zone}. Write {instead}")


def check_tests_of_it(meaning: Meaning, earlier: Sequence[Meaning]) -> None:
    """Refuse "If it is a Coin, draw a card. If it is a Tool, …", where the second "it" could be either card."""
    effects = [each for part in m.inside(meaning) if isinstance(part, m.Sequence) for each in pairwise(part.effects)]
    for first, second in [*((each, meaning) for each in earlier[-1:]), *effects]:
        if _tests_it(first) and _tests_it(second):
            for moving in (each for each in _verbs([first]) if not each.cards.among):
                other = f'"the {VERBS[moving.verb]} card"'
                raise unclear(f'"it" could be either of two cards. Say which, as in "the revealed card" or {other}')


def _tests_it(meaning: Meaning) -> bool:
    return isinstance(meaning, m.If) and m.Cards(among=m.IT) in m.inside(meaning.condition)


def check_worth(meaning: Meaning, game: Vocabulary) -> None:
    if isinstance(meaning, m.Worth) and not game.table.counters[meaning.counter].each_player:
        raise unclear(f"a card is worth something to its player, but {meaning.counter} is shared")
