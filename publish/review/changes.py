"""What is there to review in a game, and which of it is not as it was accepted."""

import re
from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cached_property

from publish.model.design import Design
from publish.review.code import code_items
from publish.review.differences import place_of_change
from publish.review.items import KINDS, ONLY_PRINTED, Item
from publish.review.prose import prose_items
from publish.review.record import Entry, Record, read_record
from publish.review.settings import setting_items
from publish.sources.problems import Place, Problems

_TELLS_APART = re.compile(r"~[0-9a-f]{6}\+*$")


@dataclass(eq=False)
class Change:
    key: str
    old: Entry | None
    new: Item | None
    place: Place

    @property
    def kind(self) -> str:
        return self.key.partition(":")[0]

    @property
    def what(self) -> str:
        if self.old is None:
            return "added"
        return "removed" if self.new is None else "changed"

    @property
    def summary(self) -> str:
        called = self.new.called if self.new else f"{KINDS[self.kind]} {_id_of(self.key).partition(':')[2]}"
        return f"{called} has {'changed' if self.what == 'changed' else f'been {self.what}'}"


class Review:
    """A game beside its record. Items are paired with entries, and each that differs or is left over is a change."""

    def __init__(self, design: Design, record: Record) -> None:
        self.design = design
        self.record = record
        code, self._not_rules = code_items(design)
        self.items = _keyed([*prose_items(design), *setting_items(design), *code])
        self.pairs: dict[str, str] = {}  # each item's key in the record
        self._pair()

    def _pair(self) -> None:
        old, new = dict(self.record.entries), dict(self.items)
        # Where a method is overridden, which class has which is part of the rules.
        repeats = Counter(_last_name(key) for key in new if key.startswith("code:"))

        def anywhere(key: str) -> str:
            """What stays the same when it is moved, or is given another id."""
            if key.startswith("code:"):
                return key if repeats[_last_name(key)] > 1 else f"code:{_last_name(key)}"
            return key if key.startswith("table:") else key.partition(":")[0]

        def pair_by(mark: Callable[[str, str], object]) -> None:
            waiting: dict[object, list[str]] = {}
            for key, entry in old.items():
                waiting.setdefault(mark(key, entry.digest), []).append(key)
            for key, item in list(new.items()):
                if keys := waiting.get(mark(key, item.digest)):
                    best = max(keys, key=lambda each: _likeness(old[each], item)) if len(keys) > 1 else keys[0]
                    keys.remove(best)
                    self.pairs[key] = best
                    del old[best], new[key]

        pair_by(lambda key, digest: (_id_of(key), digest))
        pair_by(lambda key, _: _id_of(key))
        pair_by(lambda key, digest: (anywhere(key), digest))
        # What is left may have been moved and changed at once, or have a new title.
        pair_by(lambda key, _: anywhere(key) if key.startswith("code:") else key)
        for key, item in list(new.items()):
            alike = [each for each in old if each.startswith(f"{item.kind}:") and _has_its_body(old[each], item)]
            if alike:
                self.pairs[key] = alike[0]
                del old[alike[0]]

    @cached_property
    def changes(self) -> list[Change]:
        """The changes, in the order of the book, the model and the engine, and then what has been removed."""
        changes = []
        for key, item in self.items.items():
            old = self.record.entries.get(self.pairs.get(key, ""))
            if old is None or old.digest != item.digest:
                place = place_of_change(old.text, item, self.design.workspace) if old else item.place
                changes.append(Change(key, old, item, place))
        # Code that only a bot now uses has not gone. The code that stopped using it is the change.
        paired, still_there = set(self.pairs.values()), {item.id for item in self._not_rules}
        for key, entry in self.record.entries.items():
            if key not in paired and _id_of(key) not in still_there:
                changes.append(Change(key, entry, None, self.record.place_of(key)))
        return changes

    def accepting(self, accepted: Collection[Change]) -> Record:
        """The record with these changes in it. Other entries keep their text, so that git sees only what changed."""
        waiting = [change for change in self.changes if change not in accepted]
        entries = {key: self.record.entries[old_key] for key, old_key in self.pairs.items()}
        for change in accepted:
            if change.new:
                entries[change.key] = Entry(change.new.digest, [line.text for line in change.new.lines])
        for change in waiting:
            if change.old and not change.new:
                entries[change.key if change.key not in entries else f"{change.key}+"] = change.old
        return Record(self.record.place, entries, dict(self.record.games))

    def may_change_play(self, accepted: Collection[Change] = ()) -> bool:
        return any(change.kind not in ONLY_PRINTED and change not in accepted for change in self.changes)


def _keyed(items: list[Item]) -> dict[str, Item]:
    """Each item by its key. Those that share an id are told apart by their words, since their order may change."""
    counts = Counter(item.id for item in items)
    keyed: dict[str, Item] = {}
    for item in items:
        key = item.id if counts[item.id] == 1 else f"{item.id}~{item.digest[:6]}"
        while key in keyed:
            key += "+"
        keyed[key] = item
    return keyed


def _id_of(key: str) -> str:
    return _TELLS_APART.sub("", key)


def _last_name(key: str) -> str:
    return re.split("[:.]", _id_of(key))[-1]


def _likeness(old: Entry, new: Item) -> float:
    words = " ".join(line.text for line in new.lines).split()
    return SequenceMatcher(None, " ".join(old.text).split(), words).quick_ratio()


def _has_its_body(old: Entry, new: Item) -> bool:
    """Whether only the first line, which is the title, differs."""
    body = [line.text for line in new.lines[1:]]
    return bool(body) and old.text[1:] == body and old.digest != new.digest


def warn_of_changes(design: Design, problems: Problems) -> None:
    """Warn, in a check or a build, of each change since the last review. It plays no games."""
    is_whole = not problems.error_count  # or else what seems to be removed may only be unreadable
    with problems.at(design.model.place):
        record = read_record(design)
        for change in Review(design, record).changes if record else ():
            if change.new or is_whole:
                cure = f'Run "publish review {design.game}"'
                problems.warning(change.place, "unreviewed", f"{change.summary} since the last review. {cure}")
