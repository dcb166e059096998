"""What has been guessed about a card list, ready to be written as a model and shown to the designer."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from publish.importing.options import IGNORE
from publish.starting.tables import Column


class Verdict(NamedTuple):
    """What a column or a sheet became. A doubt says what was taken, and what to write if that is wrong."""

    key: str
    said: str
    doubt: str = ""


def left_out_together(columns: list[Column], reason: str, remedy: str) -> list[tuple[Column, Verdict]]:
    """Verdicts that leave these columns out for one doubtful reason. The first has the doubt for them all."""
    first, *others = columns
    names = ", ".join(f'"{each.name}"' for each in others[:3]) + (" and more" if others[3:] else "")
    doubt = f'"{first.name}" is not printed{f" (nor {names})" if others else ""}, since {reason}. {remedy}'
    return [(each, Verdict(IGNORE, f"not printed: {reason}", doubt if each is first else "")) for each in columns]


@dataclass
class Guess:
    columns: dict[str, tuple[Column, Verdict]] = field(default_factory=dict)  # by their names in the model
    sheets: dict[str, Verdict] = field(default_factory=dict)
    fields: dict[str, dict[str, Any]] = field(default_factory=dict)
    types: dict[str, str] = field(default_factory=dict)  # labels by key
    icons: dict[str, str] = field(default_factory=dict)
    replacements: dict[str, str] = field(default_factory=dict)
    # The model's other keys, and those under `import`.
    settings: dict[str, Any] = field(default_factory=dict)
    importing: dict[str, Any] = field(default_factory=dict)
    # By the key, or the item of a list, that each is about.
    doubts: dict[str, str] = field(default_factory=dict)
    pictures: dict[str, Path] = field(default_factory=dict)  # by their paths in art/<game>/
    remarks: list[str] = field(default_factory=list)

    @property
    def keys(self) -> set[str]:
        return {verdict.key for _, verdict in self.columns.values()}

    def take(self, column: Column, key: str, said: str, doubt: str = "") -> None:
        self.columns[column.name] = column, Verdict(key, said, doubt)

    def has(self, column: Column) -> bool:
        return column.name in self.columns

    def untaken(self, columns: list[Column]) -> list[Column]:
        return [column for column in columns if not self.has(column)]
