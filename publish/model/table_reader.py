"""Reading and checking the model's `table` and `phrases`."""

import re
from collections.abc import Callable, Collection
from dataclasses import replace

from publish.markup.inline import parse_inline
from publish.markup.names import fold
from publish.model.fields import require_identifier
from publish.model.table import (
    SEAT_NAMES,
    USUAL_ZONES,
    ActionRule,
    CounterRule,
    EndRule,
    ListedPhrase,
    Sentences,
    StepRule,
    TableRules,
    ZoneRule,
)
from publish.sources.nodes import Entries, Items, Node, Scalar, as_scalar, is_blank
from publish.sources.problems import Fault, Problems, suggestion
from publish.sources.settings import Settings
from publish.sources.typed import read_integer

TABLE_KEYS = ("players", "zones", "counters", "setup", "turn", "end")
ZONE_KEYS = ("each", "seen_by", "serves_as", "starts_with", "piles", "refills_from", "holds")
SEEN_BY = ("everybody", "owner", "nobody")
COUNTER_KEYS = ("each", "starts_at", "resets")
SETUP_KEYS = ("rule", "once", "do")
TURN_KEYS = ("rule", "do", "actions")
ACTION_KEYS = ("from", "to", "pay", "require", "plays", "do", "rule")
END_KEYS = ("rule", "when", "win_if", "most", "fewest", "turn_limit")
# What an example calls besides the actions.
RESERVED = (
    *("put", "give", "choose", "select", "yes", "no", "zone", "counter", "score", "value", "end_turn", "next_step"),
    *("start", "game", "cards", "rules", "decks", "table", "result", *(name.lower() for name in SEAT_NAMES)),
)
_SLOT = re.compile(r"<(\w+(?::[^<>]*)?)>")

# Reports an expression's misspellings, given the names that it may use besides the model's.
Spelled = Callable[[Scalar, Collection[str]], bool]


def _sentences(source: Scalar | None, problems: Problems) -> Sentences | None:
    if source is None:
        return None
    trimmed = replace(source, text=source.text.rstrip())
    return Sentences(trimmed, parse_inline(trimmed, problems))


def read_phrases(node: Node | None, problems: Problems) -> list[ListedPhrase]:
    """A mapping from each phrase to its meaning, or a list of phrases that are wording only."""
    if isinstance(node, Items):
        return [phrase for item in node.items for phrase in read_phrases(item, problems)]
    if isinstance(node, Scalar):
        return [] if node.blank else [ListedPhrase(node, None)]
    phrases = []
    for pattern, value in node.entries.values() if node else ():
        with problems.at(value.place):
            if pattern.text.count("<") > pattern.text.count(">"):
                message = "YAML ends this phrase at the colon in its slot. Put quotes round the whole phrase"
                raise Fault("needs-quotes", message, pattern.place)
            meaning = as_scalar(value, "a phrase's meaning")
            meaning.require_whole()
            phrases.append(ListedPhrase(pattern, None if meaning.blank else _slotted(meaning, problems)))
    return phrases


def _slotted(meaning: Scalar, problems: Problems) -> Sentences:
    """A phrase's meaning. A slot such as <b> is no HTML tag, so its brackets are swapped before the markup is read."""
    swapped = replace(meaning, text=_SLOT.sub(r"⟨\1⟩", meaning.text.rstrip()))
    return Sentences(meaning, parse_inline(swapped, problems))


def read_table(node: Node, spelled: Spelled, problems: Problems) -> TableRules:
    errors = problems.error_count
    table = _Reader(Settings(node, TABLE_KEYS, "the table", problems), spelled).read()
    table.is_whole = problems.error_count == errors
    return table


class _Reader:
    def __init__(self, settings: Settings, spelled: Spelled) -> None:
        self.settings = settings
        self.problems = settings.problems
        self.spelled = spelled
        self.table = TableRules(settings.place)
        self.zone_names = [key.text for key, _ in settings.entries("zones")]

    def read(self) -> TableRules:
        settings, table = self.settings, self.table
        table.players = self.players()
        table.zones = {key.text: self.zone(key, node) for key, node in settings.entries("zones")}
        table.counters = {key.text: self.counter(key, node) for key, node in settings.entries("counters")}
        table.setup = [self.step(node, SETUP_KEYS, "a step of the set-up") for node in settings.items("setup")]
        table.turn = [self.step(node, TURN_KEYS, "a step of the turn") for node in settings.items("turn")]
        if "end" in settings:
            table.end = self.end(self.worded(settings.nodes["end"], END_KEYS, "the end"))
        self.check_zones()
        if table.turn and not table.actions:
            message = 'no step of the turn has "actions", so the players would have nothing to do'
            self.problems.error(settings.place_of("turn"), "missing-key", message)
        if table.turn and not table.end:
            message = 'the table needs "end", which says when the game is over and who wins'
            self.problems.error(settings.place, "missing-key", message)
        return table

    def players(self) -> list[int]:
        counts: list[int] = []
        for typed in self.settings.scalars("players"):
            with self.problems.at(typed.place):
                low, _, high = typed.text.replace("–", "-").replace(" to ", "-").partition("-")
                first, last = (read_integer(each.strip(), "players") for each in (low, high or low))
                if not 1 <= first <= last <= len(SEAT_NAMES):
                    raise Fault("out-of-range", f"players must be from 1 to {len(SEAT_NAMES)}")
                counts += range(first, last + 1)
        return sorted(set(counts))

    def named(self, typed: Scalar | None, names: Collection[str], what: str) -> str:
        if typed is None:
            return ""
        for name in names:
            if fold(name) == fold(typed.text):
                return name
        message = f'the table has no {what} "{typed.text}"{suggestion(typed.text, names)}'
        self.problems.error(typed.place, f"unknown-{what}", message)
        return ""

    def expression(self, settings: Settings, key: str, *local: str) -> Scalar | None:
        source = settings.scalar(key)
        return source if source and self.spelled(source, ("players", *local)) else None

    def rule(self, settings: Settings, *, required: bool = True) -> str:
        typed = settings.scalar("rule", required=required)
        if typed is None:
            return ""
        self.table.cited.append(typed)
        return typed.text

    def zone(self, key: Scalar, node: Node) -> ZoneRule:
        settings = Settings(node, ZONE_KEYS, f'the zone "{key.text}"', self.problems)
        zone = ZoneRule(
            name=key.text,
            place=key.place,
            each_player=bool(settings.choice("each", ("player",))),
            seen_by=settings.choice("seen_by", SEEN_BY, SEEN_BY[0]),
            serves_as=settings.choice("serves_as", USUAL_ZONES),
            starts_with=settings.nodes["starts_with"] if "starts_with" in settings else None,
            piles=settings.flag("piles"),
            refills_from=self.named(settings.scalar("refills_from"), self.zone_names, "zone"),
            holds=self.expression(settings, "holds"),
        )
        if zone.seen_by == "owner" and not zone.each_player:
            message = f'the {zone.name} is shared, so it has no owner. Add "each: player", or choose who else sees it'
            self.problems.error(settings.place_of("seen_by"), "unknown-choice", message)
        if "holds" in settings and "refills_from" not in settings:
            message = '"holds" needs "refills_from": the zone that tops this one up'
            self.problems.error(settings.place_of("holds"), "missing-key", message)
        if zone.refills_from == zone.name:
            self.problems.error(settings.place_of("refills_from"), "unknown-zone", "a zone cannot refill from itself")
        return zone

    def check_zones(self) -> None:
        zones = self.table.zones
        first: dict[str, ZoneRule] = {}
        for zone in zones.values():
            if zone.refills_from and zones[zone.refills_from].each_player and not zone.each_player:
                message = f"the {zone.name} is shared, so it cannot refill from a zone that each player has"
                self.problems.error(zone.place, "unknown-zone", message)
            if zone.serves_as and first.setdefault(zone.serves_as, zone) is not zone:
                message = f"the {first[zone.serves_as].name} already serves as the {zone.serves_as}"
                self.problems.error(zone.place, "duplicate-key", message)

    def counter(self, key: Scalar, node: Node) -> CounterRule:
        settings = Settings(node, COUNTER_KEYS, f'the counter "{key.text}"', self.problems)
        each_player, resets = settings.choice("each", ("player",)), settings.choice("resets", ("turn",))
        return CounterRule(key.text, key.place, bool(each_player), self.expression(settings, "starts_at"), bool(resets))

    def worded(self, node: Node, keys: tuple[str, ...], what: str) -> Settings:
        """Settings for a mapping of sentences. Any that YAML has cut at a comma, or made a list, is reported."""
        if not isinstance(node, Entries):
            return Settings(node, keys, what, self.problems)
        kept = {}
        for name, (key, value) in node.entries.items():
            if name not in keys and is_blank(value) and (" " in key.text or key.text.endswith(".")):
                message = (
                    f'within {{ }}, YAML ends a sentence at the comma before "{key.text}". Put quotes round it all'
                )
                self.problems.error(key.place, "needs-quotes", message)
            elif name in ("do", "once", "when", "win_if") and isinstance(value, Items):
                message = f'"{name}" takes its sentences one after another, as a card does, and not as a list'
                self.problems.error(value.place, "wrong-shape", message)
                kept[name] = key, value.items[0] if value.items else key
            else:
                kept[name] = key, value
        return Settings(Entries(kept, node.place), keys, what, self.problems)

    def step(self, node: Node, keys: tuple[str, ...], what: str) -> StepRule:
        settings = self.worded(node, keys, what)
        rule = self.rule(settings)
        actions = {key.text: self.action(key, value, rule) for key, value in settings.entries("actions")}
        once, do = (_sentences(settings.scalar(key), self.problems) for key in ("once", "do"))
        if isinstance(node, Entries) and set(node.entries) <= {"rule"}:
            self.problems.error(node.place, "missing-key", f'{what} needs "{keys[1]}" or "{keys[2]}"')
        return StepRule(node.place, rule, once, do, actions)

    def action(self, key: Scalar, node: Node, step_rule: str) -> ActionRule:
        with self.problems.at(key.place):
            require_identifier(key, "an action")
            if key.text in RESERVED:
                raise Fault("bad-key", f'examples use "{key.text}" for something else. Give the action another name')
        settings = self.worded(node, ACTION_KEYS, f'the action "{key.text}"')
        moves = "do" not in settings or any(each in settings for each in ("from", "to", "plays"))
        source, target = (
            self.named(settings.scalar(each, required=moves), self.zone_names, "zone") for each in ("from", "to")
        )
        local = ["card"] if moves else []
        pay = {}
        for counter, amount in settings.entries("pay"):
            with self.problems.at(amount.place):
                price = as_scalar(amount, "an amount to pay")
                if is_blank(price):
                    raise Fault("missing-key", f'"pay" needs an amount, as in "pay: {{{counter.text}: 1}}"')
                if self.spelled(price, ("players", *local)):
                    pay[self.named(counter, self.table.counters, "counter")] = price
        return ActionRule(
            name=key.text,
            place=key.place,
            rule=self.rule(settings, required=False) or step_rule,
            source=source,
            target=target,
            pay=pay,
            require=self.expression(settings, "require", *local),
            plays=settings.flag("plays"),
            do=_sentences(settings.scalar("do"), self.problems),
        )

    def end(self, settings: Settings) -> EndRule:
        most, fewest = ([self.ranking(typed) for typed in settings.scalars(key)] for key in ("most", "fewest"))
        if not any(key in settings for key in ("most", "fewest", "win_if")):
            settings.scalar("most", required=True)
        if "turn_limit" not in settings:
            settings.scalar("when", required=True)
        when, win_if = (_sentences(settings.scalar(key), self.problems) for key in ("when", "win_if"))
        turn_limit = self.expression(settings, "turn_limit")
        return EndRule(settings.place, self.rule(settings), when, win_if, most, fewest, turn_limit)

    def ranking(self, typed: Scalar) -> str:
        name = self.named(typed, self.table.counters, "counter")
        if name and not self.table.counters[name].each_player:
            message = f'{name} is shared, so it cannot rank the players. Add "each: player" to it, or use "win_if"'
            self.problems.error(typed.place, "unknown-counter", message)
        return name
