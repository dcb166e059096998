"""The exact text that each edit of YAML, JSON and CSV gives."""

import pytest

from publish.sources.problems import Fault
from publish.sources.spreadsheets.files import read_delimited
from publish.updating import csv_edits, json_edits, yaml_edits
from publish.updating.splicing import editor
from publish.updating.splicing.values import as_source

BASE = "a: &b {x: 1, f: {s: '1', t: 2}}\n"


@pytest.mark.parametrize(
    ("text", "keys", "value", "expected"),
    [
        ("", ["a", "b"], 1, "a:\n  b: 1\n"),
        ("# c", ["a"], [1, 2.5, True], "# c\na: [1, 2.5, true]"),
        ("{}\n", ["a"], 0.1 + 0.2, "a: 0.3\n"),
        ("a:  # c\nb: 1\n", ["a", "x"], 1, "a:  # c\n  x: 1\nb: 1\n"),
        ("a: []\n", ["a"], [{"n": 1, "m": 2}], "a:\n  - n: 1\n    m: 2\n"),
        ("a:\n  x: 1\nb: 2\n", ["a"], "t", "a: t\nb: 2\n"),
        ("\ufeffe\u0301: 1\r\nb: e\u0301\n", ["é"], 2, "\ufeffe\u0301: 2\r\nb: e\u0301\n"),
        ("a:\r\n  x: 1\rb: 2\n", ["a", "y"], 2, "a:\r\n  x: 1\r  y: 2\rb: 2\n"),
        ("a: 😀\nb: 1 #\tc", ["b"], 2, "a: 😀\nb: 2 #\tc"),
        # What was lined up stays so.
        ("x: 1     # a\nyy: 22   # b\n", ["x"], 100, "x: 100   # a\nyy: 22   # b\n"),
        ("- {n: Imp,  c: 1}\n- {n: Ogre, c: 2}\n", [0, "n"], "X", "- {n: X,    c: 1}\n- {n: Ogre, c: 2}\n"),
        ("name:  a\ncost:  1\n", ["hp"], 3, "name:  a\ncost:  1\nhp:    3\n"),
        # Quotes.
        ("a: 'x'\n", ["a"], "it's", "a: 'it''s'\n"),
        ('a: "x"\n', ["a"], "y\nz", 'a: "y\\nz"\n'),
        ("a: x\n", ["a"], "b, c", "a: b, c\n"),
        ("{a: x}\n", ["a"], "b, c", '{a: "b, c"}\n'),
        ("a: x\n", ["a"], "#ff0000", 'a: "#ff0000"\n'),
        ("a: x\n", ["a"], '{{ f("b") }}', "a: '{{ f(\"b\") }}'\n"),
        ("a: null\n", ["a"], "null", 'a: "null"\n'),
        ("a: #ff0000\n", ["a"], "red", 'a: "red" #ff0000\n'),
        ("a: &Co pays\n", ["a"], "&Co pays", 'a: "&Co pays"\n'),
        ("a: '{{ x }}'\n", ["a"], 3, "a: 3\n"),
        ("a: {x, y: }\n", ["a", "x"], 1, "a: {x: 1, y: }\n"),
        # Several lines.
        ("a: x  # c\n", ["a"], "y\nz", "a: |-  # c\n  y\n  z\n"),
        ("a: |\n    x\n    y\nb: 1\n", ["a"], "x\nz\n", "a: |\n    x\n    z\nb: 1\n"),
        ("a: |\n  x", ["b"], "y", "a: |-\n  x\nb: y"),
        ("a: >\n  a b\n  c d\n  e f\n", ["a"], "a b c 4 e f\n", "a: >\n  a b\n  c 4\n  e f\n"),
        ("a: >-\n  a b\n  c d\n", ["a"], "a b\nc d", "a: >-\n  a b\n\n  c d\n"),
        ("a: one two\n  three\n", ["a"], "one two three four", "a: one two\n  three four\n"),
        # Lists and mappings.
        ("b: [1.50, '2',  3]\n", ["b"], [1.5, 3, 3], "b: [1.50, '3',  3]\n"),
        ("- a # 1\n- b # 2\n- c # 3\n", [], ["a", "c", "d"], "- a # 1\n- c # 3\n- d\n"),
        ("a: 1 # x\nb: 2 # y\n", [], {"b": 3, "c": 4}, "b: 3 # y\nc: 4\n"),
        ("a: { x: 1 }\n", ["b"], {"x": 2}, "a: { x: 1 }\nb: { x: 2 }\n"),
        ("a: {x: 1}\n", ["b"], {"x": "y" * 120}, f"a: {{x: 1}}\nb:\n  x: {'y' * 120}\n"),
        ("a:\n    x: 1\n", ["b"], {"box": [1, 2]}, "a:\n    x: 1\nb:\n    box: [1, 2]\n"),
        ("- t:\n  - x\n- n: 1\n", [1, "t"], ["y"], "- t:\n  - x\n- n: 1\n  t:\n  - y\n"),
        # Anchors.
        (BASE + "c:\n  <<: *b\n", ["c", "x"], 2, BASE + "c:\n  <<: *b\n  x: 2\n"),
        (BASE + "c:\n  <<: *b\n", ["c", "f", "t"], 3, BASE + 'c:\n  <<: *b\n  f: {s: "1", t: 3}\n'),
        (BASE + "c: *b\n", ["c", "x"], 2, BASE + "c: {<<: *b, x: 2}\n"),
        ("a: &b [1, 2]\nc: *b\n", ["c", 0], 5, "a: &b [1, 2]\nc: [5, 2]\n"),
        ("a: &b 1\nc: *b\nd: *b\n", ["c"], 2, "a: &b 1\nc: 2\nd: *b\n"),
        ("a: &b 1\nc: *b\n", ["c"], 2, "a: 1\nc: 2\n"),
        ("a: &b {x: 1}\nc: {<<: *b, x: 3}\n", ["a", "x"], 2, "a: &b {x: 2}\nc: {<<: *b, x: 3}\n"),
    ],
)
def test_setting_yaml(text, keys, value, expected):
    assert yaml_edits.set_value(text, keys, value) == expected
    assert yaml_edits.set_value(expected, keys, value) == expected


@pytest.mark.parametrize(
    ("typed", "value"),
    [("1.50", 1.5), ("'3'", 3), ("True", True), ("~", ""), ("e\u0301", "é"), (">\n  a\n  b", "a b\n")],
)
def test_setting_what_is_there_changes_nothing(typed, value):
    text = f"\ufeffa:   {typed}\r\n"
    assert yaml_edits.set_value(text, ["a"], value) == text


@pytest.mark.parametrize(
    ("edit", "text", "arguments", "expected"),
    [
        ("remove", "a:  # c\n  x: 1  # d\nb: 1\n", (["a", "x"],), "a: {}  # c\nb: 1\n"),
        ("remove", "a:\n  b:\n    x: 1\nc: 1\n", (["a", "b", "x"], True), "c: 1\n"),
        ("remove", "a: 1\n", (["b", "c"],), "a: 1\n"),
        ("remove", "- a: 1 # c\n  b: 2\n", ([0, "a"],), "- b: 2\n"),
        ("remove", "- a\n\n- b\n\n- c\n", ([1],), "- a\n\n- c\n"),
        ("remove", "a: 1\r\nb: 2", (["b"],), "a: 1"),
        ("remove", "[\n  1, # x\n  2 # y\n]\n", ([1],), "[\n  1 # x\n]\n"),
        ("remove", "{ x: 1, y: 2 }\n", (["x"],), "{ y: 2 }\n"),
        ("remove", "a: |\n  x\nb: 1\n  # c\nd: 2\n", (["b"],), "a: |\n  x\n# c\nd: 2\n"),
        ("remove", BASE + "c: {<<: *b, x: 2}\n", (["c", "x"],), BASE + "c: {<<: *b}\n"),
        ("insert_item", "- n: a\n\n- n: b\n", ([], 2, {"n": "c"}), "- n: a\n\n- n: b\n\n- n: c\n"),
        ("insert_item", "# t\n- {n: a}\n", ([], 0, {"n": "c"}), "# t\n- {n: c}\n- {n: a}\n"),
        ("insert_item", "-   n: a\n", ([], 1, {"n": "c", "m": 2}), "-   n: a\n-   n: c\n    m: 2\n"),
        ("insert_item", "[\n  1 # x\n]\n", ([], 1, 2), "[\n  1, # x\n  2\n]\n"),
        ("insert_item", "a: 1\n", (["b"], 0, "x"), "a: 1\nb: [x]\n"),
        ("copy_item", "- &a {n: 'x'}  # c\n- *a\n", ([0],), "- &a {n: 'x'}  # c\n- {n: 'x'}  # c\n- *a\n"),
        ("copy_entry", "a: &a\n  x: 1\n\nb: *a\n", (["a"], "c"), "a: &a\n  x: 1\n\nc:\n  x: 1\n\nb: *a\n"),
        ("rename_key", "name:  1\ncost:  2\n", (["name"], "id"), "id:    1\ncost:  2\n"),
        ("rename_key", "{a: 1}\n", (["a"], "b, c"), '{"b, c": 1}\n'),
        ("move_entry", "a: 1\n\n# B\nb: 2 # c\n\nc: 3", (["b"], None), "a: 1\n\nc: 3\n\n# B\nb: 2 # c"),
        ("move_entry", "- a: 1\n  # B\n  b: 2\n", ([0, "b"], "a"), "# B\n- b: 2\n  a: 1\n"),
        ("move_entry", "a: 1\nb: 2\n\nc: 3\nd: 4\n", (["d"], "c"), "a: 1\nb: 2\n\nd: 4\nc: 3\n"),
        ("move_entry", "a: 1\nb: 2\n\nc: 3\nd: 4\n", (["c"], "a"), "c: 3\na: 1\nb: 2\n\nd: 4\n"),
        ("move_entry", "{\n  a: 1, # A\n  b: 2 # B\n}\n", (["a"], None), "{\n  b: 2, # B\n  a: 1 # A\n}\n"),
        ("keys_at", "- a: 1\n", (1, 3), [0]),
        ("keys_at", "\ufeffa: 1\r\nb: {e\u0301: 1, c: 2}", (2, 14), ["b", "c"]),
        ("keys_at", BASE + "c: *b\n", (1, 11), ["a", "x"]),
    ],
)
def test_other_yaml_edits(edit, text, arguments, expected):
    assert getattr(yaml_edits, edit)(text, *arguments) == expected


@pytest.mark.parametrize(
    ("edit", "text", "arguments", "expected"),
    [
        ("set_value", '{"a": 1}', (["a"], "2"), '{"a": 2}'),
        ("set_value", '{"a": 1}', (["a"], "02"), '{"a": "02"}'),
        ("set_value", '{"a": 007}', (["b"], 1), '{"a": 007, "b": 1}'),
        ("set_value", '{"a": "1"}', (["a"], 2), '{"a": "2"}'),
        ("set_value", '{"a": true}', (["a"], "false"), '{"a": false}'),
        ("set_value", '{"a": null}', (["a"], ""), '{"a": null}'),
        ("set_value", '{"a": "\\u00e9"}', (["a"], "è"), '{"a": "\\u00e8"}'),
        ("set_value", '{"a":1}', (["b", "c"], [1, "é"]), '{"a":1,"b":{"c":[1,"é"]}}'),
        ("set_value", "", (["b"], [1, 2]), '{\n  "b": [1, 2]\n}\n'),
        ("set_value", '{\r\n\t"a" : 1\r\n}', (["b"], 2), '{\r\n\t"a" : 1,\r\n\t"b" : 2\r\n}'),
        ("insert_item", '[\n { "a": 1 }\n]', ([], 0, {"a": 2}), '[\n { "a": 2 },\n { "a": 1 }\n]'),
        ("insert_item", '[{\n "a": 1\n}]', ([], 1, {"a": 2}), '[{\n "a": 1\n}, {\n "a": 2\n}]'),
        ("remove", "[\n 1,\n 2\n]", ([1],), "[\n 1\n]"),
        ("remove", '{\n "a": 1\n}', (["a"],), "{}"),
        ("copy_item", "[1.50, 2]", ([0],), "[1.50, 1.50, 2]"),
        ("copy_entry", '{"a": [1]}', (["a"], "b"), '{"a": [1], "b": [1]}'),
        ("rename_key", '{"a": 1}', (["a"], 'b"'), '{"b\\"": 1}'),
        ("move_entry", '{\n "a": 1,\n "b": 2\n}', (["a"], None), '{\n "b": 2,\n "a": 1\n}'),
        ("keys_at", '[\n {"a": 1}]', (2, 8), [0, "a"]),
    ],
)
def test_json_edits(edit, text, arguments, expected):
    assert getattr(json_edits, edit)(text, *arguments) == expected


@pytest.mark.parametrize(
    ("edit", "text", "arguments", "expected"),
    [
        ("set_cell", '\ufeffa,b\r\n"x\ny",1\r\nz,2', (2, 1, "c, d"), '\ufeffa,b\r\n"x\ny",1\r\nz,"c, d"'),
        ("set_cell", "a,b\r\n1,2\r\n", (1, 1, "x\ny"), 'a,b\r\n1,"x\ny"\r\n'),
        ("set_cell", 'a;b\n"1";2\n', (1, 0, "x"), 'a;b\n"x";2\n'),
        ("set_cell", "a,b,c\n1\n", (1, 2, -1), "a,b,c\n1,,-1\n"),
        ("set_cell", "abc , b\nxyz , 2\n", (1, 0, "x"), "abc , b\nx   , 2\n"),
        ("set_cell", "a,b\n+1 Buy,2\n", (1, 0, "+1 Buy"), "a,b\n+1 Buy,2\n"),
        ("set_cell", "a\nb\n", (1, 0, "c; d"), 'a\n"c; d"\n'),
        ("set_cell", 'a\tb\n"x" y\t2\n', (1, 1, '"q'), 'a\tb\n"x" y\t"q\n'),
        ("insert_row", "a, b\r1, 2", (2, ["x", "y"]), "a, b\r1, 2\rx, y"),
        ("insert_row", '"a","b"\n"1","2"\n', (1, ["x"]), '"a","b"\n"x",""\n"1","2"\n'),
        ("insert_row", '"a","b"\n"x",2\n', (2, ["y", 3]), '"a","b"\n"x",2\n"y",3\n'),
        ("copy_row", 'a,b\n"x\ny", 1', (1,), 'a,b\n"x\ny", 1\n"x\ny", 1'),
        ("remove_row", "a,b\n\n1,2\n3,4", (3,), "a,b\n\n1,2"),
        ("add_column", 'sep=;\n"a";"b"\n1;2\n\n3', (1, "c"), 'sep=;\n"a";"b";"c"\n1;2;\n\n3'),
        ("add_column", "a,b\n1,2\na,b\n", (0, "c"), "a,b,c\n1,2,\na,b,c\n"),
        ("add_column", "a,,\n1,2,\n", (0, "c"), "a,,c\n1,2,\n"),
        ("add_column", "a\n1\n", (0, "c"), "a,c\n1,\n"),
    ],
)
def test_csv_edits(edit, text, arguments, expected):
    assert getattr(csv_edits, edit)(text, csv_edits.delimiter_of(text), *arguments) == expected


@pytest.mark.parametrize("typed", ["+1 Action", "=A1", "- Draw", "@home"])
def test_a_cell_that_looks_like_a_formula_is_written_after_a_space_and_read_without_it(typed):
    new = csv_edits.set_cell("a,b\n1,2\n", ",", 1, 1, typed)
    assert new == f'a,b\n1," {typed}"\n'
    assert read_delimited(as_source(new)).rows[1].cells[1] == typed


def test_a_row_as_read_gives_its_number_to_an_edit():
    text = 'sep=,\na,b\n"x\ny",1\n\nz,2\n'
    last = read_delimited(as_source(text)).rows[-1]
    assert csv_edits.set_cell(text, ",", last.number - 1, 1, 3) == text.replace("z,2", "z,3")


@pytest.mark.parametrize(
    ("edit", "arguments", "words"),
    [
        (yaml_edits.set_value, (BASE + "c: *b\n", ["a", "x"], 2), "other parts of the file use this as *b"),
        (yaml_edits.remove, (BASE + "c: 1\nd: 2\ne: *b\n", ["a"]), "other parts of the file use this as *b"),
        (yaml_edits.remove, (BASE + "c: {<<: *b}\n", ["c", "x"]), '"x" comes from elsewhere in the file'),
        (yaml_edits.remove, ("a: 1\nb: 2\nc: 3\na: 4\n", ["a"]), "cannot be changed safely"),
        (yaml_edits.move_entry, ("a: &x 1\nb: *x\n", ["a"], None), "cannot be changed safely"),
        (yaml_edits.set_value, ("a: 1\n---\nb: 2\n", ["a"], 2), "stops it being read"),
        (yaml_edits.set_value, ("a: x\n", ["a", "b"], 2), '"a" has no place for "b"'),
        (yaml_edits.set_value, ("a: x\n", ["a"], float("nan")), "not a number"),
        (yaml_edits.rename_key, ("a: 1\nb: 2\n", ["a"], "b"), 'there is already a "b"'),
        (yaml_edits.copy_item, ("- a\n", [1]), "item 2 is not there"),
        (yaml_edits.keys_at, ("a: 1\n", 1, 2), "nothing starts at line 1, column 2"),
        (json_edits.set_value, ('{"a": 1,}', ["a"], 2), "stops it being read"),
        (csv_edits.set_cell, ('a,b\n"1,2\n', ",", 1, 0, "x"), "stops it being read"),
        (csv_edits.set_cell, ("a,b\n", ",", 1, 0, "x"), "row 2 is not there"),
        (csv_edits.set_cell, ("a;b\n1;2\n", ",", 1, 0, "x"), "would alter how other cells are read"),
        (csv_edits.set_cell, ('a\tb\n"x" y\t2\n', "\t", 1, 1, "x\ny"), "cannot hold a tab or a line break"),
        (csv_edits.add_column, ("a,b\n", ",", 0, "B"), 'there is already a column "B"'),
    ],
)
def test_refusals(edit, arguments, words):
    with pytest.raises(Fault) as raised:
        edit(*arguments)
    assert raised.value.code == "cannot-edit"
    assert words in raised.value.message


@pytest.mark.parametrize(
    ("edit", "arguments"), [("set_value", (["cards", 50, "n"], 1)), ("copy_item", (["cards", 50],))]
)
def test_only_the_cards_near_an_edit_are_read_again(monkeypatch, edit, arguments):
    read, reading = [], editor.reading
    monkeypatch.setattr(editor, "reading", lambda text, reader: read.append(text) or reading(text, reader))
    getattr(yaml_edits, edit)(BASE + "cards:\n" + "- <<: *b\n  n: card\n" * 100, *arguments)
    assert 0 < max(text.count("card") for text in read) <= 4
