"""Adding an amount to an expression, so that it stays as it was typed with a number on its end."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import pairwise

_NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)")
_TOKEN = re.compile(r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|[(\[{]|[)\]}]|[^'"()\[\]{}]+|.""", re.DOTALL)
_LOOSER_THAN_A_SUM = re.compile(r"\b(if|or|and|not|in|is)\b|[<>=~]")
_LAST_TERM = re.compile(r"(.*[\w)\]])(\s*)([-+])(\s*)(\d+\.?\d*|\.\d+)", re.DOTALL)


def is_number(text: str) -> bool:
    return bool(_NUMBER.fullmatch(text.strip()))


def digits(number: float | Decimal) -> str:
    text = f"{number:.3f}".rstrip("0").rstrip(".")
    return "0" if text == "-0" else text


def _outside(text: str) -> str:
    """The text with whatever is in brackets or quotes blotted out, letter for letter."""

    def pieces() -> Iterator[str]:
        depth = 0
        for token in _TOKEN.findall(text):
            depth += token in "([{"
            yield "_" * len(token) if depth or token[0] in "'\"" else token
            depth -= token in ")]}"

    return "".join(pieces())


def _unwrapped(text: str) -> str | None:
    """What is inside, if the whole text is in one pair of brackets."""
    inside = text[1:-1]
    is_one_pair = text[:1] + text[-1:] in ("()", "[]") and not _outside(f"{text[0]}{inside} ").strip("_")
    return inside if is_one_pair else None


def terms(text: str) -> list[str]:
    """Split at its commas. Each keeps the spaces round it."""
    cuts = [-1, *(at for at, letter in enumerate(_outside(text)) if letter == ","), len(text)]
    return [text[start + 1 : end] for start, end in pairwise(cuts)]


def nudged(text: str, by: float) -> str:
    if not (amount := Decimal(digits(by))):
        return text
    core = text.strip()
    before, _, after = text.partition(core)
    if is_number(core):
        return before + digits(Decimal(core) + amount) + after
    if _LOOSER_THAN_A_SUM.search(_outside(core)):
        core = f"({core})"
    elif (last := _LAST_TERM.fullmatch(core)) and not re.search(r"\b\d+\.?\d*e$", last[1]):
        core, amount = last[1], amount + Decimal(last[3] + last[5])
    if amount:
        return f"{before}{core} {'-' if amount < 0 else '+'} {digits(abs(amount))}{after}"
    inside = _unwrapped(core)
    return before + (inside if inside and _LOOSER_THAN_A_SUM.search(_outside(inside)) else core) + after


def each_nudged(text: str, amounts: Sequence[float]) -> str:
    """Nudge each number of an expression that gives as many numbers as there are amounts."""
    core = text.strip()
    before, _, after = text.partition(core)
    if not any(Decimal(digits(each)) for each in amounts):
        return text
    if len(typed := terms(text)) == len(amounts):
        return ",".join(map(nudged, typed, amounts))
    if (inside := _unwrapped(core)) and len(terms(inside)) == len(amounts):
        return before + core[0] + each_nudged(inside, amounts) + core[-1] + after
    whole = core if re.fullmatch(r"[\w.]+", _outside(core)) else f"({core})"
    each = ", ".join(nudged(f"{whole}[{number}]", by) for number, by in enumerate(amounts))
    return f"{before}({each}){after}" if len(amounts) == 2 else each
