"""Respacing lists and tables as people type them for GitHub, so that Python-Markdown reads them the same way."""

import re
from itertools import takewhile

_ITEM = re.compile(r"( *)([-*+•]|[0-9]{1,9}[.)]) +(?=\S)")
_DIVIDER = re.compile(r" *([-*_])( *\1){2,} *")
_QUOTE = re.compile(r" {0,3}> ?")
TABLE_RULE = re.compile(r"(?=.*\|) *\|? *:?-+:? *(\| *:?-+:? *)*\|? *")


def respace(lines: list[str]) -> list[str]:
    """Indent each level of a list by four, and set each item, note and table off with a blank line."""
    result: list[str] = []
    indents: list[int] = []
    index = 0
    while index < len(lines):
        line = lines[index]
        indent = len(line) - len(line.lstrip())
        after_blank = index == 0 or not lines[index - 1].strip()
        item = None if _DIVIDER.fullmatch(line) else _ITEM.match(line)
        if item and item[2][0].isdigit() and item[2][:-1] != "1" and not (after_blank or indents):
            item = None  # a sentence that happens to wrap before "3."
        starts_table = index + 1 < len(lines) and TABLE_RULE.fullmatch(lines[index + 1])
        if line.strip() and (item or after_blank or starts_table or _QUOTE.match(line)):
            while indents and indent < indents[-1] + 2:
                indents.pop()
        margin = "    " * len(indents)
        if _QUOTE.match(line.lstrip()):
            quoted = []
            while index < len(lines) and (mark := _QUOTE.match(lines[index].lstrip())):
                quoted.append(lines[index].lstrip()[mark.end() :])
                index += 1
            result += ["", *(f"{margin}> {inner}" for inner in respace(quoted))]
            continue
        if starts_table and line.strip() and not item and cell_count(line) == 1:  # it needs both borders
            rows = list(takewhile(str.strip, lines[index:]))
            result += ["", *(f"{margin}|{_without_borders(row)}|" for row in rows), "", ""]
            index += len(rows)
            continue
        if item:
            result += ["", f"{margin}{item[2].replace(')', '.').replace('•', '-')} {line[item.end() :]}"]
            indents.append(indent)
        else:
            result += [""] * bool(starts_table) + [margin + line.lstrip() if line.strip() else ""]
        index += 1
    return result


def cell_count(row: str) -> int:
    return len(_without_borders(row).split("|"))


def _without_borders(row: str) -> str:
    return row.strip().removeprefix("|").removesuffix("|")
