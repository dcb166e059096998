"""A workbook cell's styled text, to plain text and to text with **bold** and *italic*."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple


class Look(NamedTuple):
    bold: bool = False
    italic: bool = False
    struck: bool = False


class Run(NamedTuple):
    text: str
    look: Look = Look()


# It prints nothing, and lets a star count as a mark where it touches a letter or another mark.
_WORD_JOINER = "\u2060"
# Markup that was typed in the cell. A change of style must not cut a construct in two.
_TYPED = re.compile(
    r"""(?P<construct>\\[^\w\s]|\\_|`[^`\n]+`|\{\{[^{}\n]*\}\}|\{[^\s{}]+\}|\[\[[^\[\]\n]*\]\]
          |\[[^\[\]\n]*\](?:\{[^{}\n]*\}|\([^()\n]*\))?|</?\w+/?>)
      | (?P<stars>\*{2,3})(?P<strong>[^\s*](?:[^*]*[^\s*])?)(?P=stars)
      | (?<![A-Za-z0-9*])\*(?P<slanted>[^\s*](?:[^*]*[^\s*])?)\*(?![A-Za-z0-9*])
      | (?P<literal>[*\\])""",
    re.VERBOSE,
)


def without_struck(runs: Iterable[Run]) -> list[Run]:
    """The runs that are not struck out, closed up as if the others had been deleted."""
    kept: list[Run] = []
    gap = False
    for run in runs:
        text = re.sub("\r\n?", "\n", unicodedata.normalize("NFC", run.text))
        if run.look.struck:
            gap = True
            continue
        if gap and kept:
            before = kept[-1].text
            if before.endswith((" ", "\n")):
                text = text.lstrip(" ")
            if before.endswith("\n"):
                text = text.removeprefix("\n")
            elif text.startswith((".", ",", ")", "\n")):
                kept[-1] = Run(before.rstrip(" "), kept[-1].look)
        if text:
            kept.append(Run(text, run.look))
            gap = False
    return kept


def marked(runs: list[Run]) -> str:
    """The text in inline markup."""
    text = "".join(run.text for run in runs)
    looks = [run.look for run in runs for _ in run.text]
    parts: list[str] = []
    after_mark = False
    for look, group in groupby(_atoms(text, looks, 0, len(text)), key=lambda atom: atom.look):
        mark = ("**" if look.bold else "") + ("*" if look.italic else "")
        # A mark must touch a word, and close on the line where it opens.
        for part in re.split(r"(\A\s+|(?<!\s)\s*\n\s*|(?<!\s)\s+\Z)", "".join(atom.text for atom in group)):
            if not part:
                continue
            styled = bool(mark) and not part.isspace()
            if parts and _must_part(parts[-1], part, after_mark, mark if styled else ""):
                parts.append(_WORD_JOINER)
            parts.append(f"{mark}{part}{mark}" if styled else part)
            after_mark = styled
    return "".join(parts).strip()


def _must_part(before: str, text: str, after_mark: bool, mark: str) -> bool:
    """Whether a word joiner must go between two parts, for the stars at their meeting to be read as marks."""
    if after_mark and mark:
        return True
    if after_mark:
        return not before.startswith("**") and text[0].isalnum() and text[0].isascii()
    return mark == "*" and before[-1].isalnum() and before[-1].isascii()


def _atoms(text: str, looks: list[Look], start: int, end: int) -> Iterator[Run]:
    """Each character or construct with its look, which takes in any bold and italic that were typed with stars."""
    for typed in _TYPED.finditer(text, start, end):
        yield from map(Run, text[start : typed.start()], looks[start : typed.start()])
        start = typed.end()
        if typed["construct"]:
            yield Run(typed[0], looks[typed.start()])
        elif typed["literal"]:
            yield Run(f"\\{typed[0]}", looks[typed.start()])
        else:
            bold, italic = bool(typed["strong"]), typed["stars"] != "**"
            for atom in _atoms(text, looks, *typed.span("strong" if bold else "slanted")):
                yield Run(atom.text, Look(atom.look.bold or bold, atom.look.italic or italic))
    yield from map(Run, text[start:end], looks[start:end])
