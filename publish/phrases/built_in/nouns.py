"""Players, zones and cards."""

from dataclasses import replace

from publish.model.cards import Card
from publish.model.table import DECK, PLAY_AREA
from publish.phrases import meanings as m
from publish.phrases.built_in import Patterns
from publish.phrases.meanings import ANY_CARD, Cards, Limit, Target, Where, Which, Who
from publish.phrases.vocabulary import Vocabulary
from publish.phrases.words import stems

PLAYERS: Patterns = {
    "players": {
        "you": lambda: m.YOU,
        "(each|every|all) player": lambda: m.EACH,
        "(each other player|every other player|all other players|each opponent|all opponents)": lambda: m.OTHERS,
        "(an opponent|another player|your opponent|any opponent|target opponent)": lambda: m.OPPONENT,
        "(a player|any player|target player)": lambda: m.ANYONE,
        "(that player|they|that opponent)": lambda: m.THEY,
        "the player (to|on) your left": lambda: m.LEFT,
        "the player (to|on) your right": lambda: m.RIGHT,
    },
    "whose": {
        "your": lambda: m.YOU,
        "(their|his or her)": lambda: m.THEY,
        "<who: players> 's": lambda who: None if who == m.ANYONE else who,
    },
}


def zones(game: Vocabulary) -> Patterns:
    def in_play(whose: Who) -> Where:
        area = game.usual(PLAY_AREA)
        return area if area.whose == m.NOBODY else replace(area, whose=whose)

    return {
        "zone": {
            "<whose: whose> <zone: player's zone>": lambda whose, zone: Where(zone, whose),
            "[the] <zone: player's zone>": lambda zone: Where(zone, m.DOER),
            "[the] <zone: shared zone>": lambda zone: Where(zone, m.NOBODY),
        },
        "place": {
            "(from|in) <zone: zone>": lambda zone: zone,
            "(in|from) play": lambda: in_play(m.ANYONE),
            "[that] <who: players> (have in play|control)": lambda who: None if who == m.ANYONE else in_play(who),
            "[that] you have in <zone: zone>": lambda zone: m.swapped(zone, m.DOER, m.YOU),
            "[that] you own": lambda: Where(m.EVERYWHERE, m.YOU),
            "[that] they own": lambda: Where(m.EVERYWHERE, m.THEY),
        },
        "destination": {
            "(into|to|onto|on top of) <zone: zone>": lambda zone: Target(zone),
            "(on the bottom of|at the bottom of|under) <zone: zone>": lambda zone: Target(zone, bottom=True),
            "(into|to|onto|on top of) its owner's <zone: player's zone>": lambda zone: Target(Where(zone, m.ITS_OWNER)),
            "into play": lambda: Target(game.usual(PLAY_AREA)),
        },
    }


def kinds_of_card(game: Vocabulary) -> Patterns:
    def designs(which: Which) -> frozenset[Card]:
        return game.cards if which.designs is None else which.designs

    def both(first: Which, second: Which) -> Which | None:
        words = f"{first.words} {second.words}"
        shared = designs(first) & designs(second)
        return Which(shared, words) if shared and stems(words) not in game.names else None

    def either(first: Which, second: Which) -> Which:
        return Which(designs(first) | designs(second), f"{first.words} or {second.words}")

    def having(group: Cards, quality: Which, word: str) -> Cards:
        allowed = designs(quality) if word == "with" else game.cards - designs(quality)
        words = f"{group.which.words} {word} {quality.words}"
        return replace(group, which=Which(designs(group.which) & allowed, words))

    return {
        "one kind": {
            "<quality: quality>": lambda quality: quality,
            "<name: card name>": lambda name: name,
            "non - <kind: one kind>": lambda kind: Which(game.cards - designs(kind), f"non-{kind.words}"),
        },
        "kinds": {
            "<kind: one kind>": lambda kind: kind,
            "<first: kinds> <second: one kind>": both,
            "<first: kinds> [,] or <second: kinds>": either,
            "<first: one kind>, <second: listed kinds>": either,
        },
        "listed kinds": {
            "<first: one kind> [,] or <second: one kind>": either,
            "<first: one kind>, <second: listed kinds>": either,
        },
        "kind": {
            "card": lambda: ANY_CARD,
            "<kind: kinds> [card]": lambda kind: kind,
            "<first: kinds> [card] or a <second: kind>": either,
            "copy of <name: card name>": lambda name: name,
        },
        "group": {
            "<group: group> with <quality: quality>": lambda group, quality: having(group, quality, "with"),
            "<group: group> without <quality: quality>": lambda group, quality: having(group, quality, "without"),
            "<group: group> other than [a] <quality: one kind>": lambda group, quality: having(
                group, quality, "other than"
            ),
        },
    }


def _placed(cards: Cards, place: Where) -> Cards | None:
    if cards.among not in ("", m.THIS) or (cards.where and cards.where.zone):
        return None
    if cards.where and place.whose in (m.DOER, m.ANYONE):
        return replace(cards, where=replace(place, whose=cards.where.whose))
    return replace(cards, where=place) if cards.where is None or cards.where.whose == place.whose else None


def _limited(cards: Cards, limits: tuple[Limit, ...]) -> Cards | None:
    is_whole_zone = cards.how in ("top", "bottom")
    return None if cards.among == m.THIS or is_whole_zone else replace(cards, limits=(*cards.limits, *limits))


def _among(group: Cards, among: str) -> Cards | None:
    return None if group.among or group.where else replace(group, among=among)


def _owned(whose: Who, group: Cards) -> Cards | None:
    if group.where is None:
        return None if group.among else replace(group, where=Where("", whose))
    return replace(group, where=replace(group.where, whose=whose)) if group.where.whose in (m.DOER, m.ANYONE) else None


def _at_random(cards: Cards) -> Cards | None:
    return replace(cards, how="random") if cards.how == "exactly" else None


def _some(how: str, group: Cards, n: m.Number = 0) -> Cards | None:
    return None if group.among == m.THIS else replace(group, how=how, count=n)


def cards(game: Vocabulary) -> Patterns:
    def end(how: str, n: m.Number = 1, zone: Where | None = None, whose: Who = m.DOER) -> Cards:
        return Cards(how, n, where=zone or m.swapped(game.usual(DECK), m.DOER, whose))

    def in_either(group: Cards, first: Where, second: Where) -> Cards | None:
        """Cards in two zones that the player can look through."""
        # "Your hand or discard pile" says whose only once.
        second = m.swapped(second, m.DOER, first.whose if first.whose != m.NOBODY else m.DOER)
        are_open = all(
            game.table.zones[each.zone].seen_by != "nobody" and each.whose in (m.YOU, m.THEY, m.DOER, m.NOBODY)
            for each in (first, second)
        )
        placed = _placed(group, first) if are_open and not group.among else None
        return replace(placed, also=second) if placed else None

    return {
        "pronoun": {
            "this [card]": lambda: Cards(among=m.THIS),
            "(it|them)": lambda: Cards(among=m.IT),
            "that card": lambda: Cards(among=m.THAT),
            "the (rest|other|other card|remaining card)": lambda: Cards(among=m.REST),
            "the <verb: past> card": lambda verb: Cards(among=verb),
            "the card [you] <verb: past> [this way]": lambda verb: Cards(among=verb),
        },
        # Cards with no count, as after "for each".
        "group": {
            "<kind: kind>": lambda kind: Cards(which=kind),
            "other <kind: kind>": lambda kind: Cards(which=kind, another=True),
            "<verb: past> <kind: kind>": lambda verb, kind: Cards(which=kind, among=verb),
            "<group: group> <place: place>": lambda group, place: _placed(group, place),
            "<group: group> (from|in) <first: zone> [and /] or [(from|in)] <second: zone>": in_either,
            "<group: group> <limits: limit>": lambda group, limits: _limited(group, limits),
            "<group: group> [(you|they)] <verb: past> [this way]": lambda group, verb: _among(group, verb),
            "<group: group> [that] [(you|you have|you've)] <verb: past> this turn": lambda group, verb: _among(
                group, verb + m.THIS_TURN
            ),
            "<group: group> (among|from among|from) <some: pronoun>": lambda group, some: (
                None if some.among == m.THIS else _among(group, some.among)
            ),
        },
        "some of": {
            "<group: group>": lambda group: group,
            "of <some: pronoun>": lambda some: some,
            "of <whose: whose> <group: group>": _owned,
        },
        "cards": {
            "<some: pronoun>": lambda some: some,
            "<zone: zone>": lambda zone: Cards(where=zone),
            "<n> <group: some of>": lambda n, group: _some("exactly", group, n),
            "up to <n> <group: some of>": lambda n, group: _some("up to", group, n),
            "any number of <group: group>": lambda group: _some("any number of", group),
            "any number of <group: pronoun>": lambda group: _some("any number of", group),
            "(all|each|every) <group: some of>": lambda group: _some("all", group),
            "all <whose: whose> <group: group>": _owned,
            "<whose: whose> <group: group>": lambda whose, group: _owned(
                whose, replace(group, is_bare=whose == m.OPPONENT)
            ),
            "another <group: group>": lambda group: replace(group, how="exactly", count=1, another=True),
            "<n> random <group: group>": lambda n, group: _some("random", group, n),
            "the top [<n>] card [(of|from) <zone: zone>]": lambda **slots: end("top", **slots),
            "the top <n> of <zone: zone>": lambda **slots: end("top", **slots),
            "the bottom [<n>] card [(of|from) <zone: zone>]": lambda **slots: end("bottom", **slots),
            "<whose: whose> top [<n>] card": lambda **slots: end("top", **slots),
            "<n> card from the top of <zone: zone>": lambda **slots: end("top", **slots),
            "<cards: cards> at random": _at_random,
            "<cards: cards> <place: place>": _placed,
            "<cards: cards> <limits: limit>": lambda cards, limits: _limited(cards, limits) if cards.count else None,
        },
    }
