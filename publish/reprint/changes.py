"""The difference between two editions, as work to do at the table."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from publish.reprint.edition import Edition, Look, PrintedItem
from publish.reprint.rule_texts import RuleText

T = TypeVar("T")


@dataclass(frozen=True)
class Change:
    """What to do about one card or component: `had` copies of `old` are to become `wanted` of `new`."""

    old: PrintedItem | None
    new: PrintedItem | None
    had: int
    wanted: int
    alike: bool  # whether old and new look the same

    @property
    def to_print(self) -> int:
        return max(0, self.wanted - self.had) if self.alike else self.wanted

    @property
    def to_remove(self) -> int:
        return max(0, self.had - self.wanted) if self.alike else self.had


@dataclass
class Changes:
    cards: list[Change]
    components: list[Change]
    rules: list[tuple[RuleText | None, RuleText | None]]  # old and new
    backs_left: int  # cards whose backs alone have changed, when backs are not being printed

    def __bool__(self) -> bool:
        return bool(self.cards or self.components or self.rules)


def _paired(old: Sequence[T], new: Sequence[T], *keys: Callable[[T], Hashable]) -> list[tuple[T | None, T | None]]:
    """Old and new, paired by each key in turn. They are in the order of the new, and then whatever is gone."""
    partner: dict[T, T] = {}
    single = list(old)
    for key in keys:
        waiting: dict[Hashable, list[T]] = {}
        for each in reversed(single):
            waiting.setdefault(key(each), []).append(each)
        for each in new:
            if each not in partner and key(each) and waiting.get(key(each)):
                partner[each] = waiting[key(each)].pop()
        taken = set(partner.values())
        single = [each for each in single if each not in taken]
    return [*((partner.get(each), each) for each in new), *((each, None) for each in single)]


def _piece_changes(old: Counter[PrintedItem], new: Counter[PrintedItem], *, backs: bool) -> list[Change]:
    def look(piece: PrintedItem) -> Look:
        return piece.face, piece.back if backs else ""

    def merged(pieces: Counter[PrintedItem]) -> Counter[PrintedItem]:
        """The copies, with those that look alike counted as one card, however many entries they were typed as."""
        first: dict[Look, PrintedItem] = {}
        copies: Counter[PrintedItem] = Counter()
        for piece, count in (+pieces).items():
            copies[first.setdefault(look(piece), piece)] += count
        return copies

    had, wanted = merged(old), merged(new)
    pairs = _paired([*had], [*wanted], look, lambda each: each.face, lambda each: each.id, lambda each: each.name)
    changes = []
    for was, now in pairs:
        alike = bool(was and now and look(was) == look(now))
        changes.append(Change(was, now, had[was] if was else 0, wanted[now] if now else 0, alike))
    return [change for change in changes if change.to_print or change.to_remove]


def _rule_changes(old: Sequence[RuleText], new: Sequence[RuleText]) -> list[tuple[RuleText | None, RuleText | None]]:
    """Each changed rule, before and after. One that has only moved, and so has another number, is not changed."""
    pairs = _paired(
        old,
        new,
        lambda rule: rule.id,
        lambda rule: (bool(rule.number), rule.title, rule.text),
        lambda rule: (bool(rule.number), rule.title),
        lambda rule: rule.text,
    )
    return [(was, now) for was, now in pairs if not (was and now and was.title == now.title and now.reads_as(was))]


def changes_between(old: Edition, new: Edition, deck: str | None, *, backs: bool) -> Changes:
    """What differs between two editions, or in one deck of them. A deck that the old one lacks is all new."""
    had, wanted = (old.decks.get(deck, Counter()), new.decks[deck]) if deck else (old.cards, new.cards)
    cards = _piece_changes(had, wanted, backs=backs)
    with_backs = _piece_changes(had, wanted, backs=True)
    return Changes(
        cards=cards,
        components=[] if deck else _piece_changes(old.components, new.components, backs=backs),
        rules=_rule_changes(old.rules, new.rules),
        backs_left=sum(each.to_print for each in with_backs) - sum(each.to_print for each in cards),
    )
