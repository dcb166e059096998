"""The edits, from a file's text as typed to its new text. One that is not safe raises a `cannot-edit` fault."""

from collections.abc import Callable
from dataclasses import dataclass

from publish.sources.problems import Fault
from publish.updating.splicing import values
from publish.updating.splicing.editor import Editor
from publish.updating.splicing.lines import with_ends_of, with_plain_ends
from publish.updating.splicing.values import Keys, Value, as_keys, text_of


@dataclass
class Edits:
    editor: Editor

    def set_value(self, text: str, keys: Keys, value: Value) -> str:
        """Make the keys lead to this value, adding any mappings that are missing on the way."""
        return self._edit(text, lambda plain: self.editor.set_value(plain, as_keys(keys), value))

    def remove(self, text: str, keys: Keys, prune: bool = False) -> str:
        """Take out an item or an entry, if it is there. `prune` also takes out whatever that leaves empty."""
        return self._edit(text, lambda plain: self.editor.remove(plain, as_keys(keys), prune))

    def insert_item(self, text: str, keys: Keys, index: int, value: Value) -> str:
        """Put a new item at this index of the list that the keys lead to. A missing list is made."""
        return self._edit(text, lambda plain: self.editor.insert_item(plain, as_keys(keys), index, value))

    def copy_item(self, text: str, keys: Keys) -> str:
        """Put a copy of a list's item, as it was typed, just after it."""
        return self._edit(text, lambda plain: self.editor.copy_item(plain, as_keys(keys)))

    def copy_entry(self, text: str, keys: Keys, new_key: str) -> str:
        """Put a copy of a mapping's entry, as it was typed, just after it."""
        return self._edit(text, lambda plain: self.editor.copy_entry(plain, as_keys(keys), text_of(new_key)))

    def rename_key(self, text: str, keys: Keys, new_key: str) -> str:
        return self._edit(text, lambda plain: self.editor.rename_key(plain, as_keys(keys), text_of(new_key)))

    def move_entry(self, text: str, keys: Keys, before: str | None) -> str:
        """Move an entry to just before another of its mapping, or to the end."""
        return self._edit(text, lambda plain: self.editor.move_entry(plain, as_keys(keys), before and text_of(before)))

    def keys_at(self, text: str, line: int, column: int) -> list[str | int]:
        """The keys of the outermost value that the reader places here. A key's place stands for its value."""
        return values.keys_at(text, self.editor.read, line, column)

    def _edit(self, typed: str, edit: Callable[[str], str]) -> str:
        plain = with_plain_ends(typed)
        try:
            new = edit(plain)
        except Fault:
            if (closed := self.editor.closed(plain)) == plain:
                raise
            new = edit(closed)
        return typed if new == plain else with_ends_of(typed, new)
