"""Seeded random edits: the file then means what a plain model of the edit says, and other lines are untouched."""

import copy
import csv
import io
import json
import random
import re
import unicodedata
from collections import Counter

import pytest
from support import ROOT

from publish.sources.json_reader import read_json
from publish.sources.problems import Fault
from publish.sources.spreadsheets.files import read_delimited
from publish.sources.yaml_reader import read_yaml
from publish.updating import csv_edits, json_edits, yaml_edits
from publish.updating.splicing.values import as_source, meant, reading

TEXTS = [
    *(
        "Imp",
        "two words",
        "",
        " padded ",
        "null",
        "~",
        "007",
        "3",
        "-",
        "- x",
        "a: b",
        "a:",
        "a, b",
        "[x]",
        "{{ cost }}",
    ),
    *(
        "#1",
        "Draw #1",
        "it's",
        'say "hi"',
        "'\"",
        "back\\slash",
        "a\nb",
        "a\n\nb\n",
        "a\n\n",
        "\n a",
        "a\n  b\nc",
        "a\tb",
    ),
    *("*x", "&Co", "!", "%", "@", "|", ">", "?", "---", "<<", "é😀", "\u00a0x", "a\u2028b", "\x07", "\n\u0303", "// x"),
    "many words " * 20 + "end",
]
ODD_YAML = """\
# title\twith a tab

name:   Café   # one
count:  3      # two
empty:
"quoted key": 'it''s'
folded: >-
  a long text that
  is folded

  twice
literal: |  # kept
  one
    two

plain: runs on
  to here
quoted: "runs on
  as well"
cards:
- name: A
  # about tags
  tags: [x, y]

-   { name: B, cost: 1, art: }
- - 1
  - 2
-
  name: C
  none: {}
  nothing: []
flow: {
  a: 1,  # first
  # about b
  b: [1, 2,
      3],
  c: {d: e}
}
last: |
  end
"""


def variants(text):
    lines = text.split("\n")
    mixed = "".join(line + ("\r\n", "\n", "\n")[row % 3] for row, line in enumerate(lines[:-1]))
    return [
        text,
        "\ufeff" + text.replace("\n", "\r\n"),
        text.replace("\n", "\r"),
        mixed,
        unicodedata.normalize("NFD", text).rstrip("\n"),
    ]


def any_value(rng, depth=0):
    kind = rng.randrange(10 if depth < 2 else 8)
    if kind == 8:
        return [any_value(rng, depth + 1) for _ in range(rng.randrange(4))]
    if kind == 9:
        return {rng.choice(TEXTS[:-1]): any_value(rng, depth + 1) for _ in range(rng.randrange(4))}
    return rng.choice([91, -2.5, True]) if kind == 7 else rng.choice(TEXTS)


def paths(meaning, keys=()):
    for key in range(len(meaning)) if isinstance(meaning, list) else meaning if isinstance(meaning, dict) else ():
        yield (*keys, key)
        yield from paths(meaning[key], (*keys, key))


def any_edit(rng, meaning):
    """An edit's name and arguments, and what the file should mean after it."""
    keys, expected = rng.choice(list(paths(meaning))), copy.deepcopy(meaning)
    parent, key, value, new_key = expected, keys[-1], any_value(rng), rng.choice(TEXTS[:-1])
    for step in keys[:-1]:
        parent = parent[step]
    name = rng.choice(["set", "reword", "remove", "add", "copy", "rename", "move"])
    if name == "remove":
        del parent[key]
        return "remove", (keys,), expected
    if isinstance(parent, list) and name == "add":
        index = rng.randrange(len(parent) + 1)
        parent.insert(index, meant(value))
        return "insert_item", (keys[:-1], index, value), expected
    if isinstance(parent, list) and name == "copy":
        parent.insert(key, parent[key])
        return "copy_item", (keys,), expected
    if isinstance(parent, dict) and new_key not in parent:
        if name == "add":
            parent[new_key] = meant(value)
            return "set_value", ((*keys[:-1], new_key), value), expected
        if name in ("copy", "rename"):
            parent[new_key] = parent[key] if name == "copy" else parent.pop(key)
            return "copy_entry" if name == "copy" else "rename_key", (keys, new_key), expected
        if name == "move":
            return "move_entry", (keys, rng.choice([*parent, None])), expected
    if name == "reword" and not isinstance(parent[key], dict):
        parts = parent[key].split(" ") if isinstance(parent[key], str) else list(parent[key])
        start = rng.randrange(len(parts) + 1)
        parts[start : start + rng.randrange(3)] = rng.sample(TEXTS, rng.randrange(3))
        value = unicodedata.normalize("NFC", " ".join(parts)) if isinstance(parent[key], str) else parts
    parent[key] = meant(value)
    return "set_value", (keys, value), expected


def lines_of(text):
    return re.findall(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+", text)


def try_edit(rng, edits, read, text):
    meaning, problems = reading(text, read)
    name, arguments, expected = any_edit(rng, meaning)
    try:
        new = getattr(edits, name)(text, *arguments)
    except Fault as fault:
        fault.add_note(f"{name}{arguments}")
        raise
    after, new_problems = reading(new, read)
    assert after == expected, (name, arguments)
    assert new_problems <= problems
    assert new.startswith("\ufeff") == text.startswith("\ufeff")
    lost = (Counter(lines_of(text)) - Counter(lines_of(new))).total()
    if name in ("insert_item", "copy_item", "copy_entry", "rename_key"):
        # The line that it is on, and perhaps the mark and the line of a last block that had no line end.
        assert lost <= (1 if text[-1] in "\r\n" else 3), (name, arguments)
    return name, arguments, new


@pytest.mark.parametrize("variant", range(5))
def test_random_edits_of_odd_yaml(variant):
    rng = random.Random(variant)
    for _ in range(150):
        try_edit(rng, yaml_edits, read_yaml, variants(ODD_YAML)[variant])


@pytest.mark.parametrize("layout", [{"indent": 2}, {"indent": "\t", "ensure_ascii": False}, {"separators": ",:"}, {}])
def test_random_edits_of_json(layout):
    rng = random.Random(1)
    for text in variants(json.dumps(reading(ODD_YAML, read_yaml)[0] | {"n": [1, 2.5, None, True]}, **layout) + "\n"):
        for _ in range(20):
            json.loads(try_edit(rng, json_edits, read_json, text)[2].removeprefix("\ufeff"))


def test_random_edits_of_the_bundled_files():
    rng, done = random.Random(2), 0
    files = [path for folder in ("templates", "cards", "rulebooks") for path in sorted((ROOT / folder).rglob("*.yaml"))]
    for path in rng.sample(files, 40):
        try:
            try_edit(rng, yaml_edits, read_yaml, rng.choice(variants(path.read_text(encoding="utf-8"))))
            done += 1
        except Fault as fault:
            assert "would change too" in fault.message or "<<" in fault.message
    assert done >= 35


def rows_of(text):
    return {row.number - 1: row.cells for row in read_delimited(as_source(text)).rows}


def try_csv_edit(rng, text):
    rows, delimiter = rows_of(text), csv_edits.delimiter_of(text)
    row, column, value = rng.choice(list(rows)), rng.randrange(5), rng.choice([*TEXTS, "=A1", "+1 Action", "a;b|c"])
    later = {each + (each > row): cells for each, cells in rows.items()}
    name, arguments, expected = rng.choice(
        [
            ("set_cell", (row, column, value), rows | {row: rows[row] | {column: value.strip()}}),
            ("insert_row", (row + 1, ["x", value]), later | {row + 1: {0: "x", 1: value.strip()}}),
            ("copy_row", (row,), later | {row + 1: rows[row]}),
            ("remove_row", (row,), {each - (each > row): cells for each, cells in rows.items() if each != row}),
        ]
    )
    new = getattr(csv_edits, name)(text, delimiter, *arguments)
    filled = {row: {column: cell for column, cell in cells.items() if cell} for row, cells in expected.items()}
    assert rows_of(new) == {row: cells for row, cells in filled.items() if cells}, (name, arguments)
    old_lines, new_lines = (Counter(lines_of(each.removeprefix("\ufeff"))) for each in (text, new))
    own_lines = 0 if name in ("insert_row", "copy_row") else 1 + sum(cell.count("\n") for cell in rows[row].values())
    assert (old_lines - new_lines).total() <= own_lines + (text[-1] not in "\r\n"), (name, arguments)


@pytest.mark.parametrize("delimiter", ",;\t|")
@pytest.mark.parametrize("quoting", [csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
def test_random_edits_of_csv(delimiter, quoting):
    rng, file = random.Random(3), io.StringIO()
    rows = [["Name", "Cost", "Text"], ["Café", 1, "a, b"], [], ["Imp", 2, "one\ntwo"], ["Orc"], ["Elf", "", "x"]]
    csv.writer(file, delimiter=delimiter, quoting=quoting, lineterminator="\n").writerows(rows)
    for text in variants(file.getvalue()):
        for _ in range(20):
            try_csv_edit(rng, text)
