"""One game's names: its cards, types, choices, fields, zones and counters."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from publish.expressions.values import Choice
from publish.model.cards import Card
from publish.model.design import Design
from publish.model.fields import Display, Field
from publish.model.table import MARKET, TRASH, USUAL_ZONES, CounterRule, TableRules, ZoneRule
from publish.phrases.matching import Grammar
from publish.phrases.meanings import DOER, MISSING, NOBODY, Where, Which
from publish.phrases.words import Splitter, Stems, stems
from publish.sources.art import Art

VERBS = {
    **{"draw": "drawn", "discard": "discarded", "trash": "trashed", "gain": "gained", "put": "put"},
    **{"play": "played", "reveal": "revealed", "look at": "looked at", "choose": "chosen"},
}
_PAST = {"buy": "bought", "build": "built", "sell": "sold", "take": "taken", "steal": "stolen", "cast": "cast"}


class Vocabulary:
    def __init__(self, design: Design, *, is_played: bool) -> None:
        self.design = design
        self.model = model = design.model
        self.cards = frozenset(design.cards)
        self.table = model.table or (TableRules(model.place) if is_played else self._usual_table())
        self.fields = [field for each in model.types.values() for field in each.fields.values()]
        self.parameters = [field for each in model.keywords.values() for field in each.parameters]

    def _usual_table(self) -> TableRules:
        """The table of a game that is only worded: the usual zones, and a counter for each icon."""
        place = self.model.place
        zones = {name: ZoneRule(name, place, each_player=name not in (TRASH, MARKET)) for name in USUAL_ZONES}
        counters = {name: CounterRule(name, place, each_player=True) for name in self.design.writer.art.icons}
        return TableRules(place, zones=zones, counters=counters)

    def where(self, zone: str) -> Where:
        return Where(zone, DOER if self.table.zones[zone].each_player else NOBODY)

    def usual(self, role: str) -> Where:
        zone = self.table.usual(role)
        return self.where(zone) if zone else Where(MISSING + role, DOER)

    @cached_property
    def numbers(self) -> dict[str, Display]:
        """The fields and derived values that a sentence may compare or change."""
        derived = {key: each.display for kind in self.model.types.values() for key, each in kind.derived.items()}
        return derived | {field.key: field.display for field in self.fields if field.type in ("int", "number")}

    @cached_property
    def cost(self) -> str:
        """The field that "costing" speaks of. Nothing if there is none, or no telling which."""
        if "cost" in self.numbers:
            return "cost"
        shown = [key for key, display in self.numbers.items() if display.show == "cost"]
        return shown[0] if len(shown) == 1 else ""

    @cached_property
    def choices(self) -> dict[str, list[Choice]]:
        """What a slot takes, by the key of a field or of a keyword's parameter."""
        found: dict[str, dict[Choice, None]] = {}
        own = {field.key for field in self.fields if field.choices}
        for field in (*self.fields, *(each for each in self.parameters if each.key not in own)):
            if field.choices:
                found.setdefault(field.key, {}).update(dict.fromkeys(field.choices))
        types = [each.name for each in self.model.types.values()]
        return {"type": types} | {key: list(choices) for key, choices in found.items()}

    @cached_property
    def verbs(self) -> dict[str, str]:
        """Each verb and action, with its past participle."""
        actions = [action.name for action in self.table.actions] if self.model.table else ["buy"]
        return {name: _PAST.get(name) or f"{name.removesuffix('e')}ed" for name in actions} | VERBS

    @cached_property
    def playing(self) -> set[str]:
        """The events in which a card is played."""
        return {"play", *(action.name for action in self.table.actions if action.plays)}

    @cached_property
    def names(self) -> dict[Stems, Which]:
        by_name: dict[str, list[Card]] = {}
        for entry in self.design.entries:
            by_name.setdefault(entry.name, []).append(entry.card)
        return {stems(name): Which(frozenset(cards), name) for name, cards in by_name.items()}

    def qualities(self) -> Iterator[tuple[str, Which]]:
        """Each spelling of each type, choice, tag and keyword, with the cards that have it."""
        having: dict[tuple[str, str], list[Card]] = {
            (str(choice), choice.label): [] for field in self.fields for choice in field.choices
        }
        having |= {(str(each.name), each.name.label): [] for each in self.model.types.values()}
        having |= {(each.key, each.label): [] for each in self.model.keywords.values()}
        for entry in self.design.entries:
            values = vars(entry.card)
            found = [(str(entry.type.name), entry.type.name.label)]
            found += [(ability.key, ability.label) for ability in entry.card.keywords]
            found += [tag for field in entry.type.fields.values() for tag in _tags(field, values.get(field.key))]
            for quality in found:
                having.setdefault(quality, []).append(entry.card)
        for (key, label), cards in having.items():
            yield from ((spelling, Which(frozenset(cards), label)) for spelling in dict.fromkeys((label, key)))

    def splitter(self) -> Splitter:
        icons: dict[Art, list[str]] = {}
        named: list[tuple[Art | None, str]] = [(art, name) for name, art in self.design.writer.art.icons.items()]
        choices = [choice for each in self.choices.values() for choice in each]
        named += [(choice.icon, choice.label) for choice in choices]
        named += [(display.icon, name) for key, display in self.numbers.items() for name in (key, display.label)]
        for art, name in named:
            if art is not None:
                icons.setdefault(art, []).append(name)
        return Splitter(icons, {entry.name for entry in self.design.entries})

    def teach(self, grammar: Grammar) -> None:
        """Add all of the game's names to the grammar."""

        def add(kind: str, typed: str, value: Any) -> None:
            grammar.add_name(kind, stems(typed), typed, value)

        for words, which in self.names.items():
            grammar.add_name("card name", words, which.words, which)
        for spelling, which in self.qualities():
            if stems(spelling) != ("card",):
                add("quality", spelling, which)
        for key, display in self.numbers.items():
            for spelling in dict.fromkeys((display.label, key)):
                add("field", spelling, key)
        for key, choices in self.choices.items():
            for choice in choices:
                for spelling in dict.fromkeys((choice.label, str(choice))):
                    add(f"choice of {key}", spelling, choice)
        for name, zone in self.table.zones.items():
            add("player's zone" if zone.each_player else "shared zone", name, name)
            if zone.piles:
                add("zone of piles", name, self.where(name))
        for name in self.table.counters:
            add("counter", name, name)
        for name in self._money() & set(self.table.counters):
            add("money", name, name)
        for verb, past in self.verbs.items():
            add("verb", verb, verb)
            add("past", past, verb)
        for action in self.table.actions:
            if not action.source:
                add("action with no card", action.name, action.name)
        for step in self.table.turn:
            for spelling in dict.fromkeys((step.rule, step.rule.replace("-", " "))):
                if stems(spelling)[-1:] != ("turn",):
                    add("step", spelling, step.rule)

    def _money(self) -> set[str]:
        """The counters that a cost is paid in."""
        if not self.cost:
            return set()
        icon = self.numbers[self.cost].icon
        by_icon = {name for name, art in self.design.writer.art.icons.items() if icon and art == icon}
        paid = [(name, price) for action in self.table.actions for name, price in action.pay.items()]
        return by_icon | {name for name, price in paid if self.cost in price.text}


def _tags(field: Field, value: object) -> Iterator[tuple[str, str]]:
    for each in value if isinstance(value, list) else [value]:
        if isinstance(each, Choice):
            yield str(each), each.label
        elif each is True:
            yield field.key, field.display.label
        elif isinstance(each, str) and each and field.display.show == "tag":
            yield each, each
