"""How a game starts: with its table's zones and counters if it has them, and otherwise with its decks."""

from collections.abc import Iterator

from publish.engine.loader import load_engine
from publish.engine.table.script import Script
from publish.exports.contents import Part
from publish.exports.job import Job
from publish.exports.tables.decks import add_decks, deck_lists, draw_buttons, pool
from publish.exports.tables.things import HAND, Button, DiscardHand, Draw, Move, Shuffle
from publish.exports.tables.zones import Area, Start, Tally, Zone, button
from publish.model import table as roles
from publish.model.table import Sentences, ZoneRule
from publish.phrases import meanings as m
from publish.sources.problems import Problems

_USUAL_SEATS = 2
_WIDE, _NARROW = 6, 3  # how many cards long a spread is, for one or two players and for more


def starts(job: Job) -> list[Start]:
    """How the game starts, for each number of players."""
    model = job.design.model
    # Its problems were reported when the game was checked.
    engine = load_engine(job.design, Problems()) if model.table and job.contents.selection is None else None
    script = engine.script if engine else None
    counts = script.table.players if script else []
    if model.online.seats:
        counts = [model.online.seats]
    found = []
    for players in counts or [_USUAL_SEATS]:
        start, lists = Start([Area() for _ in range(players)]), deck_lists(job)
        start.private.append(Zone(HAND, job.design.writer.words("Your hand"), "private"))
        if script:
            table = _Table(job, script, start)
            table.lay()
            if table.takes_decks:
                lists = lists[players:]
            elif table.has_cards:
                lists = []
        add_decks(job, start, lists)
        found.append(start)
    return found


def _effects(meaning: m.Meaning) -> Iterator[m.Meaning]:
    if isinstance(meaning, m.Sequence):
        for each in meaning.effects:
            yield from _effects(each)
    else:
        yield meaning


class _Table:
    def __init__(self, job: Job, script: Script, start: Start) -> None:
        self.job, self.script, self.table, self.start = job, script, script.table, start
        self.players, self.words = len(start.seats), job.design.writer.words
        self.hand = self.table.usual(roles.HAND)
        deck = self.table.zones.get(script.deck)
        self.takes_decks = bool(deck and deck.each_player and not deck.starts_with)
        self.has_cards = bool(deck) or any(zone.starts_with for zone in self.table.zones.values())
        self.draws: list[int] = []  # how many cards the set-up has each player draw

    def id(self, name: str, seat: int) -> str:
        rule, number = self.table.zones[name], list(self.table.zones).index(name) + 1
        if self.is_private(rule):
            return HAND if name == self.hand else f"zone-{number}"
        return f"zone-{number}-{seat + 1}" if rule.each_player else f"zone-{number}"

    def is_private(self, rule: ZoneRule) -> bool:
        return rule.each_player and rule.seen_by == "owner"

    def label(self, name: str) -> str:
        said = self.job.design.writer.say(name)
        return said[:1].upper() + said[1:]

    def areas(self, each_player: bool) -> list[Area]:
        return self.start.seats if each_player else [self.start.shared]

    def lay(self) -> None:
        self.read_the_set_up()
        for rule in self.table.zones.values():
            if self.is_private(rule) and rule.name != self.hand:
                self.start.private.append(Zone(self.id(rule.name, 0), self.label(rule.name), "private"))
            for seat, area in enumerate(self.areas(rule.each_player)):
                area.zones += self.zones(rule, seat)
        for number, counter in enumerate(self.table.counters.values(), 1):
            value = self.script.number(counter.starts_at, self.players)
            for seat, area in enumerate(self.areas(counter.each_player), 1):
                area.tallies.append(Tally(f"counter-{number}-{seat}", self.label(counter.name), value, counter.resets))

    def read_the_set_up(self) -> None:
        """Has the room do the set-up's shuffles and offer its first draw. The rest is written on the table."""
        left: list[Sentences] = []
        for sentences in (each for step in self.table.setup for each in step.sentences):
            effects = [each for reading in self.script.sentences[sentences] for each in _effects(reading.meaning)]
            taken_over = [self.take_over(effect) for effect in effects]
            if not all(taken_over):
                left.append(sentences)
        write = self.job.design.writer.write
        self.start.by_hand = " ".join(self.job.spelled_out(write(each.text)) for each in left)

    def take_over(self, effect: m.Meaning) -> bool:
        """Has the room do this part of the set-up if it can, and returns whether it does."""
        if isinstance(effect, m.Shuffle) and (rule := self.table.zones.get(effect.where.zone)):
            if rule.piles or self.is_private(rule):
                return False
            self.start.opening += [
                Shuffle(self.id(rule.name, seat)) for seat in range(len(self.areas(rule.each_player)))
            ]
            return True
        if isinstance(effect, m.Shift) and effect.verb == "draw" and isinstance(effect.cards.count, int):
            self.draws.append(effect.cards.count)
        return False  # a hand is nobody's until a player sits down, so each draws their own

    def cards(self, rule: ZoneRule, seat: int) -> list[Part]:
        job = self.job
        if rule.starts_with:
            cards = self.script.starting_cards(rule.starts_with, self.players)
            return [job.contents.card(job.design.entry_of[card]) for card in cards]
        piles = [pile for pile, _ in deck_lists(job)] or [pool(job)]
        return job.contents.parts(piles[seat % len(piles)]) if rule.name == self.script.deck else []

    def zones(self, rule: ZoneRule, seat: int) -> list[Zone]:
        name, label, parts = self.id(rule.name, seat), self.label(rule.name), self.cards(rule, seat)
        if self.is_private(rule):
            waiting = f"{name}-of-{seat + 1}"
            take = button(self.words("Draw {n}", n=len(parts)), [Draw(waiting, name, len(parts))])
            return [Zone(waiting, label, "face down", parts, [take])] if parts else []
        if rule.seen_by != "everybody":
            return [Zone(name, label, "face down", parts, [*self.for_a_deck(rule, seat), *self.refill(rule, seat)])]
        if rule.piles and parts:
            piles = [[each for each in parts if each is part] for part in dict.fromkeys(parts)]
            return [Zone(f"{name}-pile-{n}" if n else name, label, "face up", own) for n, own in enumerate(piles)]
        if rule.holds is not None:
            size = self.script.number(rule.holds, self.players)
            return [Zone(name, label, "spread", parts, self.refill(rule, seat), max(1, size))]
        discards = self.table.usual(roles.DISCARD_PILE)
        reserves = [each.refills_from for each in self.table.zones.values()]
        buttons = []
        if rule.name == discards and self.hand and self.is_private(self.table.zones[self.hand]):
            buttons.append(button(self.words("Discard hand"), [DiscardHand(name)]))
        if rule.name in (discards, self.table.usual(roles.TRASH), self.script.deck, *reserves):
            return [Zone(name, label, "face up", parts, buttons)]
        if rule.name == self.script.play_area and discards and self.reaches(rule, discards):
            buttons.append(button(self.words("Discard all"), [Move(name, self.id(discards, seat))]))
        return [Zone(name, label, "spread", parts, buttons, _WIDE if self.players <= 2 else _NARROW)]

    def reaches(self, rule: ZoneRule, other: str) -> bool:
        """Whether a button of this zone can tell whose the other is."""
        beyond = self.table.zones[other]
        return not self.is_private(beyond) and (rule.each_player or not beyond.each_player)

    def reserve(self, rule: ZoneRule, seat: int) -> str:
        has_one = rule.refills_from and rule.holds is None and self.reaches(rule, rule.refills_from)
        return self.id(rule.refills_from, seat) if has_one else ""

    def for_a_deck(self, rule: ZoneRule, seat: int) -> list[Button]:
        name, is_the_deck = self.id(rule.name, seat), rule.name == self.script.deck
        draws = draw_buttons(self.job, name, self.draws[:1], self.reserve(rule, seat)) if is_the_deck else []
        buttons = [*draws, button(self.words("Shuffle"), [Shuffle(name)])]
        if reserve := self.reserve(rule, seat):
            buttons.append(button(self.words("Reshuffle"), [Move(reserve, name), Shuffle(name)]))
        return buttons

    def refill(self, rule: ZoneRule, seat: int) -> list[Button]:
        if rule.holds is None or not self.reaches(rule, rule.refills_from):
            return []
        source, size = self.table.zones[rule.refills_from], self.script.number(rule.holds, self.players)
        step = Draw(self.id(source.name, seat), self.id(rule.name, seat), size, self.reserve(source, seat), fill=True)
        self.start.opening.append(step)
        return [button(self.words("Refill"), [step])]
