"""Print options: the command line's, over those saved in publish.yaml."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from publish.expressions.evaluating import compiled
from publish.press.geometry import Size
from publish.press.placement import BACKS, Stock
from publish.sources.nodes import Items, Scalar
from publish.sources.problems import Fault, Place, Problems
from publish.sources.settings import Settings
from publish.sources.typed import (
    HOME_DPI,
    MM,
    read_bleed,
    read_choice,
    read_flag,
    read_integer,
    read_length,
    read_offset,
    read_paper,
    read_size,
)
from publish.sources.workspace import Workspace

COMMAND_LINE = Place("--select")  # where a typed selection's mistakes are
PRESS_KEY = "press"  # in publish.yaml. What is under it is read by the export of that name
_LEAST_DPI, _MOST_DPI = 72, 1200


@dataclass(frozen=True)
class PrintOptions(Stock):
    """How a game is put on paper. Lengths are in points."""

    ink_saver: bool = False
    picture_dpi: int = HOME_DPI
    select: Scalar | None = None
    blanks: bool = False
    booklet: bool = False
    boxes: bool = False
    card_thickness: float | None = None
    sleeves: Size | bool = False  # True for the usual ones
    language: str = ""  # of the edition, if not the game's own
    for_a_press: bool = False  # every back is printed, every book has the bleed, and nothing is put on sheets
    backs_chosen: bool = False  # so "none" is the designer's wish, and not just the default

    @property
    def thickness(self) -> float:
        """Of one card in a box."""
        return self.card_thickness or (0.6 if self.sleeves else 0.32) * MM


def _read_sleeves(text: str, what: str) -> Size | bool:
    with suppress(Fault):
        return read_flag(text, what)
    if not re.search(r"\d", text):
        raise Fault("not-a-size", f'{what} should be true, false or their size, such as "66 x 91 mm", not "{text}"')
    short, long = sorted(read_size(text, what))
    return short, long


def _read_picture_dpi(text: str, what: str) -> int:
    dpi = read_integer(text, what)
    if not _LEAST_DPI <= dpi <= _MOST_DPI:
        raise Fault("limit", f'{what} should be from {_LEAST_DPI} to {_MOST_DPI}, not "{text}"')
    return dpi


def _read_selection(text: str, what: str) -> Scalar | None:
    return Scalar(text, COMMAND_LINE) if text.strip() and compiled(text) else None


# How each option's text is read, wherever it was typed.
READERS: dict[str, Callable[[str, str], Any]] = {
    "paper": read_paper,
    "backs": partial(read_choice, options=BACKS),
    "back_offset": read_offset,
    "bleed": read_bleed,
    "gap": read_length,
    "ink_saver": read_flag,
    "picture_dpi": _read_picture_dpi,
    "select": _read_selection,
    "blanks": read_flag,
    "booklet": read_flag,
    "boxes": read_flag,
    "card_thickness": lambda text, what: read_length(text, what, 0.05, 5),
    "sleeves": _read_sleeves,
}


def read_options(workspace: Workspace, problems: Problems, **typed: str | bool | None) -> PrintOptions:
    """The saved options, under those `typed` on the command line. A mistake in the typed ones raises a Fault."""
    path = workspace.yaml_file(workspace.root, "publish")
    values = {}
    if node := workspace.read_yaml(path, problems) if path else None:
        saved = Settings(node, [*READERS, PRESS_KEY], "publish.yaml", problems)
        if isinstance(pair := saved.nodes.get("back_offset"), Items):
            saved.nodes["back_offset"] = Scalar(
                ", ".join(each.text for each in saved.scalars("back_offset")), pair.place
            )
        values = {key: value for key, reader in READERS.items() if (value := saved.read(key, reader)) is not None}
        if "select" in values:
            values["select"] = saved.scalar("select")
    for key, text in typed.items():
        if text is not None:
            values[key] = READERS[key](str(text), f"--{key.replace('_', '-')}")
    if typed.get("sleeves") and values["sleeves"] and typed.get("boxes") is None:
        values["boxes"] = True  # sleeves change nothing else
    return PrintOptions(**values, backs_chosen="backs" in values)
