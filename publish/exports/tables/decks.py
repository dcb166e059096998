"""Decks that any player may take: each with its draw pile, its discard pile and what is set aside."""

from collections.abc import Iterable

from publish.exports.contents import Part, Pile
from publish.exports.job import Job
from publish.exports.tables.things import HAND, Button, Draw, Recall, Shuffle
from publish.exports.tables.zones import Start, Zone, button
from publish.expressions.evaluating import worked_out
from publish.expressions.values import printed
from publish.model.cards import CardEntry
from publish.model.decks import Deck
from publish.sources.nodes import Scalar
from publish.sources.problems import Fault

_MOST_BACKS = 4  # with more, the cards have backs of their own, which do not tell decks apart


def deck_lists(job: Job) -> list[tuple[Pile, Deck]]:
    """The game's deck lists. An expansion's own come first, and then its base's to play against."""
    design = job.design
    if job.contents.selection is not None:
        return []
    own = list(zip(job.contents.piles(whole=True)[1:], (each.deck for each in design.decks), strict=True))
    for each in design.inherited_decks:
        name, copies = design.writer.say(each.deck.name, each.place), [design.entry_of[card] for card in each.deck]
        own.append((Pile(f"base-{each.stem}", name, "", copies, each.back), each.deck))
    return own


def pool(job: Job) -> Pile:
    """Every card, with an expansion's base's; or those that are selected."""
    design, whole = job.design, job.contents.piles(whole=True)[0]
    if job.contents.selection is None and design.base:
        backs = {entry.back for entry in design.entries if isinstance(entry.back, CardEntry)}
        whole.copies = [entry for entry in design.entries if entry not in backs for _ in range(entry.count)]
    return whole


def draw_buttons(job: Job, source: str, counts: Iterable[int], reserve: str = "", target: str = HAND) -> list[Button]:
    words = job.design.writer.words
    return [
        button(words("Draw {n}", n=count), [Draw(source, target, count, reserve)])
        for count in sorted({1, *counts} - {0})
    ]


def add_decks(job: Job, start: Start, lists: list[tuple[Pile, Deck]]) -> None:
    """Puts these decks on the table, and then whatever cards are still nowhere on it."""
    for pile, deck in lists:
        _add_deck(job, start, pile, deck)
    placed, rest = {part.source for zone in start.zones for part in zone.parts}, pool(job)
    if not placed:
        is_whole = job.contents.selection is None
        _add_deck(job, start, rest, Deck(entry.card for entry in rest.copies) if is_whole else None)
    elif others := [job.contents.card(entry) for entry in reversed(rest.copies) if entry not in placed]:
        start.decks.append(_face_up(job, "others", job.design.writer.words("Other cards"), others))


def _add_deck(job: Job, start: Start, pile: Pile, deck: Deck | None) -> None:
    words, parts, name = job.design.writer.words, job.contents.parts(pile), f"deck-{len(start.decks) + 1}"
    size = _hand_size(job, deck) if deck else 0
    zones = []
    piles = _draw_piles(job, pile, deck, parts)
    for number, (label, own) in enumerate(piles, 1):
        zone = Zone(f"{name}-{number}", label, "face down", own)
        zone.buttons = [
            *draw_buttons(job, zone.id, [size] if number == 1 and size <= len(own) else []),
            button(words("Shuffle"), [Shuffle(zone.id)]),
            button(words("Recall"), [Recall(zone.id), Shuffle(zone.id)], asks_first=True),
        ]
        zones.append(zone)
        start.opening.append(Shuffle(zone.id))
    if zones:
        zones.append(Zone(f"{name}-discards", words("Discard pile"), "face up"))
    drawn = {part for _, own in piles for part in own}
    aside = [part for part in reversed(parts) if part not in drawn]
    zones += _face_up(job, f"{name}-aside", words("Set aside") if zones else pile.label, aside)
    if zones:
        start.decks.append(zones)


def _face_up(job: Job, name: str, label: str, parts: list[Part]) -> list[Zone]:
    return [Zone(f"{name}-{number}", label, "face up", own) for number, own in enumerate(_by_form(parts), 1)]


def _hand_size(job: Job, deck: Deck) -> int:
    if (hand := job.design.model.opening_hand) is None:
        return 0
    size = worked_out(hand.size, {**job.design.model.scope, "deck": deck})
    if isinstance(size, bool) or not isinstance(size, int) or size < 0:
        message = f"the opening hand's size should be a whole number, not {printed(size)}"
        raise Fault("not-a-number", message, hand.size.place)
    return int(size)


def _draw_piles(job: Job, pile: Pile, deck: Deck | None, parts: list[Part]) -> list[tuple[str, list[Part]]]:
    """The face-down piles, with their labels. A selection, which is no deck, is shuffled whole."""
    model, say = job.design.model, job.design.writer.say

    def passing(test: Scalar, among: list[Part]) -> list[Part]:
        scope = {**model.scope, "deck": deck}
        return [part for part in among if worked_out(test, scope | {"card": _entry(part).card})]

    if deck is not None and model.online.piles is not None:
        found = []
        for name, test in model.online.piles:
            own = passing(test, parts)
            found += [(f"{pile.label}: {say(name.text, name.place)}", same) for same in _by_form(own)]
            parts = [part for part in parts if part not in own]
        return found
    if deck is not None and model.opening_hand and model.opening_hand.drawn_from:
        parts = passing(model.opening_hand.drawn_from, parts)
    piles = _apart(parts)
    return [(pile.label if len(piles) == 1 else _label(job, pile, own), own) for own in piles]


def _entry(part: Part) -> CardEntry:
    assert isinstance(part.source, CardEntry)
    return part.source


def _by_form(parts: list[Part]) -> list[list[Part]]:
    piles: dict[object, list[Part]] = {}
    for part in parts:
        piles.setdefault((part.cut.size, part.cut.name), []).append(part)
    return list(piles.values())


def _apart(parts: list[Part]) -> list[list[Part]]:
    """The cards in piles by size and by back, since those that differ are not shuffled together."""
    piles = []
    for same in _by_form(parts):
        plain = [part for part in same if not (_entry(part).back or _entry(part).back_text)]
        backs = list(dict.fromkeys(part.back for part in plain))
        if len(plain) == len(same) and len(backs) <= _MOST_BACKS:
            piles += [[part for part in same if part.back is back] for back in backs]
        else:
            piles.append(same)
    return piles


def _label(job: Job, pile: Pile, parts: list[Part]) -> str:
    types = dict.fromkeys(_entry(part).type for part in parts)
    return f"{pile.label}: {', '.join(job.design.writer.say(each.name) for each in types)}"
