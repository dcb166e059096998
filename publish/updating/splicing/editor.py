"""The edits, for either syntax. Each proposes new texts, and keeps the first that reads back as it should."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from difflib import SequenceMatcher
from itertools import pairwise
from typing import Any, NamedTuple

from publish.sources.nodes import Node, Scalar
from publish.sources.problems import Problems
from publish.updating.splicing.lines import realigned
from publish.updating.splicing.spans import Document, Span, Trail
from publish.updating.splicing.values import Keys, Meaning, Value, as_read, meant, reading, refusal, unreadable


class Excerpt(NamedTuple):
    """Some of a collection's children. `framed` makes their text a file, in which `keys` lead to the collection."""

    start: int
    end: int
    keys: Keys
    framed: Callable[[str], str] = str


class Editor(ABC):
    @abstractmethod
    def parse(self, text: str) -> Span: ...

    @abstractmethod
    def read(self, source: Scalar, problems: Problems) -> Node | None: ...

    @abstractmethod
    def excerpt(self, document: Document, parent: Span, first: int, last: int) -> Excerpt | None:
        """Children `first` to `last`, to be read alone. In a list, stand-ins for earlier items keep their indexes."""

    @abstractmethod
    def replacing(self, document: Document, trail: Trail, value: Value) -> Iterator[str]: ...

    @abstractmethod
    def adding(self, document: Document, trail: Trail, index: int, key: str | None, value: Value) -> Iterator[str]: ...

    @abstractmethod
    def removing(self, document: Document, trail: Trail, index: int) -> Iterator[str]: ...

    @abstractmethod
    def copying(self, document: Document, parent: Span, index: int, key: str | None) -> Iterator[str]: ...

    @abstractmethod
    def moving(self, document: Document, parent: Span, order: list[int], moved: int) -> Iterator[str]: ...

    @abstractmethod
    def key_like(self, document: Document, parent: Span, index: int, key: str) -> str:
        """A key, typed in the way that another is."""

    def closed(self, text: str) -> str:
        """The text, typed so that its last value stays the same if more is put after it."""
        return text

    def open(self, text: str) -> Document:
        unfinished = bool(text) and not text.endswith("\n")
        return Document(text + "\n" * unfinished, self.parse(text), unfinished)

    def set_value(self, text: str, keys: Keys, value: Value) -> str:
        document = self.open(text)
        found = _find(document.root, keys)
        if found and found.reads_as(value):
            return text
        trail = _trail(document.root, keys)
        span, here, rest = trail[-1], keys[: len(trail) - 1], keys[len(trail) - 1 :]
        if not rest:
            if span.kind == "list" and isinstance(value, list) and span.children and value:
                return self._set_items(text, keys, span, value)
            if span.kind == "mapping" and isinstance(value, dict) and _overlaps(span, value):
                return self._set_entries(text, keys, span, value)
            return self._replace(document, trail, keys, value)
        if span.is_blank:
            return self._replace(document, trail, here, _nested(rest, value))
        if span.real.kind == "mapping" and span.target and isinstance(rest[0], str):
            merged = f"{document.text[: span.start]}{{<<: {text[span.start : span.end]}}}{document.text[span.end :]}"
            return self.set_value(self._checked(document, trail, here, [merged], lambda old: old), keys, value)
        if span.target or span.get(rest[0]):
            if len(rest) > 1 or span.target:
                return self.set_value(self._spell_out(document, trail, keys), keys, value)
        elif span.kind == "list" and rest[0] == len(span.children):
            return self.insert_item(text, here, len(span.children), _nested(rest[1:], value))
        if span.kind != "mapping" or not isinstance(rest[0], str):
            raise refusal(f"{_name(here)} has no place for {_name(rest[:1])}. Change it in the file itself")
        return self._add_entry(document, trail, here, rest[0], _nested(rest[1:], value))

    def insert_item(self, text: str, keys: Keys, index: int, value: Value) -> str:
        document = self.open(text)
        found = _find(document.root, keys)
        if index == 0 and (found is None or found.is_blank):
            return self.set_value(text, keys, [value])
        document, trail = self._reach(document, keys)
        if trail[-1].kind != "list":
            raise refusal(f"{_name(keys)} is not a list")
        if not 0 <= index <= len(trail[-1].children):
            raise _missing([*keys, index])
        proposals = self.adding(document, trail, index, None, value)
        return self._checked(
            document, trail, keys, proposals, lambda old: [*old[:index], meant(value), *old[index:]], index
        )

    def remove(self, text: str, keys: Keys, prune: bool) -> str:
        document = self.open(text)
        if keys and isinstance(keys[-1], str) and not _find(document.root, keys):
            return text
        document, trail, index = self._reach_child(document, keys)
        parent, key = trail[-1], keys[-1]
        if prune and len(parent.children) == 1 and len(keys) > 1 and keys[-2] not in trail[-2].inherited():
            return self.remove(document.exact, keys[:-1], prune)

        def change(old: Any) -> Any:
            del old[key]
            return old | _uncovered(parent, key) if isinstance(old, dict) else old

        return self._checked(document, trail, keys[:-1], self.removing(document, trail, index), change, index)

    def copy_item(self, text: str, keys: Keys) -> str:
        if not keys or not isinstance(keys[-1], int):
            raise refusal(f"{_name(keys)} is not an item of a list")
        document, trail, index = self._reach_child(self.open(text), keys)
        proposals = self.copying(document, trail[-1], index, None)
        return self._checked(document, trail, keys[:-1], proposals, lambda old: old[: index + 1] + old[index:], index)

    def copy_entry(self, text: str, keys: Keys, new_key: str) -> str:
        document, trail, index = self._reach_entry(text, keys, new_key)

        def change(old: Any) -> Any:
            return {name: old[key] for key in old for name in ([key, new_key] if key == keys[-1] else [key])}

        return self._checked(
            document, trail, keys[:-1], self.copying(document, trail[-1], index, new_key), change, index
        )

    def rename_key(self, text: str, keys: Keys, new_key: str) -> str:
        if keys and keys[-1] == new_key and _find(self.open(text).root, keys):
            return text
        document, trail, index = self._reach_entry(text, keys, new_key)
        key, spelt = trail[-1].keys[index], self.key_like(document, trail[-1], index, new_key)
        new = document.text[: key.start] + spelt + document.text[key.end :]

        def change(old: Any) -> Any:
            return {new_key if each == keys[-1] else each: old[each] for each in old} | _uncovered(trail[-1], keys[-1])

        return self._checked(document, trail, keys[:-1], [realigned(document.text, new, key.end), new], change, index)

    def move_entry(self, text: str, keys: Keys, before: str | None) -> str:
        document, trail, index = self._reach_entry(text, keys, None)
        parent = trail[-1]
        place = len(parent.children) if before is None else self._child(parent, [*keys[:-1], before])
        if place in (index, index + 1):
            return text
        order = sorted(range(len(parent.children)), key=lambda each: place - 0.5 if each == index else each)

        def change(old: Any) -> Any:
            names = [as_read(parent.keys[each].real.text) for each in order]
            return {name: old[name] for name in names if name in old} | old

        return self._checked(document, trail, keys[:-1], self.moving(document, parent, order, index), change)

    def _replace(self, document: Document, trail: Trail, keys: Keys, value: Value) -> str:
        proposals = self.replacing(document, trail, value)
        aligned = (each for new in proposals for each in (realigned(document.text, new, trail[-1].end), new))
        if len(trail) == 1:
            return self._checked(document, trail, keys, proposals, lambda _: meant(value))
        index = trail[-2].children.index(trail[-1])
        return self._checked(document, trail[:-1], keys[:-1], aligned, _putting(keys[-1], value), index)

    def _add_entry(self, document: Document, trail: Trail, keys: Keys, key: str, value: Value) -> str:
        proposals = self.adding(document, trail, len(trail[-1].children), key, value)
        return self._checked(document, trail, keys, proposals, _putting(key, value), len(trail[-1].children))

    def _set_items(self, text: str, keys: Keys, span: Span, items: list[Value]) -> str:
        old, new = [repr(meant(child.value())) for child in span.children], [repr(meant(item)) for item in items]
        changes = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
        if span.style and len(old) == len(new) and not any(child.children for child in span.children):
            changes = [("replace", 0, len(old), 0, len(new))]  # such as a box, whose numbers go by position
        # Removals come last, so that the list is never empty and keeps its style.
        spare: list[int] = []
        for kind, start, stop, new_start, new_stop in changes:
            for step in range(max(stop - start, new_stop - new_start) if kind != "equal" else 0):
                index = min(new_start + step, new_stop) + len(spare)
                if new_start + step >= new_stop:
                    spare.append(index)
                elif start + step >= stop:
                    text = self.insert_item(text, keys, index, items[new_start + step])
                elif not span.children[start + step].reads_as(items[new_start + step]):
                    text = self.set_value(text, [*keys, index], items[new_start + step])
        for index in reversed(spare):
            text = self.remove(text, [*keys, index], False)
        return text

    def _set_entries(self, text: str, keys: Keys, span: Span, entries: dict[str, Value]) -> str:
        old, new = span.entries(), {as_read(key): value for key, value in entries.items()}
        for key, value in new.items():
            if key not in old or not old[key].reads_as(value):
                text = self.set_value(text, [*keys, key], value)
        for key in [key for key in old if key not in new]:
            text = self.remove(text, [*keys, key], False)
        return text

    def _spell_out(self, document: Document, trail: Trail, keys: Keys) -> str:
        """Put a copy in place of the alias or merged value at which a trail stops, so that it can change alone."""
        if reading(document.exact, self.read)[0] is None:
            raise unreadable()
        span, depth = trail[-1], len(trail) - 1
        if span.target:
            return self._replace(document, trail, keys[:depth], span.value())
        key = str(keys[depth])
        return self._add_entry(document, trail, keys[:depth], key, span.entries()[key].value())

    def _reach(self, document: Document, keys: Keys) -> tuple[Document, Trail]:
        if not _find(document.root, keys):
            raise _missing(keys)
        while len(trail := _trail(document.root, keys)) <= len(keys) or trail[-1].target:
            document = self.open(self._spell_out(document, trail, keys))
        return document, trail

    def _reach_child(self, document: Document, keys: Keys) -> tuple[Document, Trail, int]:
        if not keys:
            raise refusal("this cannot be done to a whole file")
        document, trail = self._reach(document, keys[:-1])
        return document, trail, self._child(trail[-1], keys)

    def _reach_entry(self, text: str, keys: Keys, new_key: str | None) -> tuple[Document, Trail, int]:
        document, trail, index = self._reach_child(self.open(text), keys)
        if trail[-1].kind != "mapping":
            raise refusal(f"{_name(keys)} is an item of a list, and has no name")
        if new_key in trail[-1].entries():
            raise refusal(f'there is already a "{new_key}" here. Choose another name')
        return document, trail, index

    def _child(self, parent: Span, keys: Keys) -> int:
        if (index := parent.index(keys[-1])) is not None:
            return index
        if parent.get(keys[-1]):
            raise refusal(f'{_name(keys)} comes from elsewhere in the file, through "<<". Change it there')
        raise _missing(keys)

    def _checked(
        self,
        document: Document,
        trail: Trail,
        keys: Keys,
        proposals: Iterable[str],
        change: Callable[[Any], Meaning],
        near: int | None = None,
    ) -> str:
        """The first proposal in which the trail's last value has changed so, and nothing else has.

        `near` is the index of the child that changes, or that a new one is put beside.
        """
        parent, old = trail[-1], document.exact
        child = [] if near is None else [*parent.keys[near : near + 1], *parent.children[near : near + 1]]
        touched = [*trail, *(span for part in child for span in part.walk())]
        shared = next((span.anchor for span in touched if span.shared), None)
        ordered = not parent.inherited()
        for proposal in dict.fromkeys(proposals):
            for new in [proposal.removesuffix("\n"), proposal] if document.unfinished else [proposal]:
                excerpts = () if shared else self._excerpts(document, trail, keys, near)
                around = (
                    each for each in excerpts if new.startswith(old[: each.start]) and new.endswith(old[each.end :])
                )
                start, end, inner, framed = next(around, Excerpt(0, len(old), keys))
                before, after = old[start:end], new[start : len(new) - len(old) + end]
                if self._means(framed(before), framed(after), inner, change, ordered):
                    return new
        if shared:
            raise refusal(
                f"other parts of the file use this as *{shared}, and would change too. Change it in the file itself"
            )
        raise refusal("this cannot be changed safely, because of how the file is typed. Change it in the file itself")

    def _excerpts(self, document: Document, trail: Trail, keys: Keys, near: int | None) -> Iterator[Excerpt]:
        """The excerpts that hold a change, smallest first. Reading only one of them keeps an edit quick."""
        last = trail[-1]
        # What a merge or a repeated key means depends on all the other entries.
        is_simple = not last.inherited() and len(last.entries()) == len(last.keys)
        if near is not None and last.children and is_simple:
            found = self.excerpt(document, last, max(0, near - 1), min(near + 1, len(last.children) - 1))
            if found:
                yield found
        for depth, (parent, child) in reversed(list(enumerate(pairwise(trail)))):
            index = parent.children.index(child)
            if found := self.excerpt(document, parent, index, index):
                yield found._replace(keys=[*found.keys, *keys[depth:]])

    def _means(self, old: str, new: str, keys: Keys, change: Callable[[Any], Meaning], ordered: bool) -> bool:
        (before, old_problems), (after, problems) = reading(old, self.read), reading(new, self.read)
        if before is None:
            raise unreadable()
        expected: Any = [before]
        found: Any = [after]
        *path, last = [0, *keys]
        try:
            holder, new_holder = expected, found
            for key in path:
                holder, new_holder = holder[key], new_holder[key]
            holder[last] = change(holder[last])
            in_order = not ordered or list(holder[last]) == list(new_holder[last])
        except (LookupError, TypeError):
            return False
        return bool(in_order and expected == found and problems <= old_problems)


def _find(span: Span, keys: Keys) -> Span | None:
    if not keys:
        return span
    child = span.get(keys[0])
    return child and _find(child, keys[1:])


def _trail(root: Span, keys: Keys) -> Trail:
    """The values that the keys pass through. It stops at an alias, and before a key that is merged or missing."""
    trail = [root]
    for key in keys:
        if (index := trail[-1].index(key)) is None:
            break
        trail.append(trail[-1].children[index])
    return trail


def _nested(keys: Keys, value: Value) -> Value:
    for key in reversed(keys):
        if isinstance(key, int) and key:
            raise _missing([key])
        value = [value] if isinstance(key, int) else {key: value}
    return value


def _putting(key: str | int, value: Value) -> Callable[[Any], Meaning]:
    def change(old: Any) -> Any:
        old[key] = meant(value)
        return old

    return change


def _overlaps(span: Span, entries: dict[str, Value]) -> bool:
    """Whether a mapping can be turned into these entries one at a time."""
    return bool(span.children and entries) and span.inherited().keys() <= set(map(as_read, entries))


def _uncovered(parent: Span, key: str | int) -> dict[str, Meaning]:
    """What a merge gives for a key, once the mapping's own entry has gone."""
    return {name: meant(span.value()) for name, span in parent.inherited().items() if name == key}


def _name(keys: Keys) -> str:
    if not keys:
        return "this file"
    return f'"{keys[-1]}"' if isinstance(keys[-1], str) else f"item {keys[-1] + 1}"


def _missing(keys: Keys) -> Exception:
    return refusal(f"{_name(keys)} is not there. The file may have changed")
