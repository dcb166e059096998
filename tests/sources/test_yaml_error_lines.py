"""A slip in a long YAML or JSON file is blamed on its own line."""

import json
import random
import re

import pytest

from publish.sources.json_reader import read_json
from publish.sources.nodes import Entries, Items, Scalar
from publish.sources.problems import Place, Problems
from publish.sources.workspace import Workspace
from publish.sources.yaml_reader import read_yaml

ROUNDS = 4
FIELDS = [
    ["cost: 2"],
    ["tags: [swift, small]"],
    ["gives: {fish: 1, wood: 2}"],
    ['flavor: "Dock: it isn\'t far."'],
    ["motto: 'Swim, then rest'"],
    ['color: "#24557A"'],
    ["note: The otters' holt isn't here"],
    ["text: |", '  Draw: "two" cards.', "  - Don't [stop"],
    ["story: A long tale", "  that goes on."],
    ['quote: "Over two', '  lines"'],
    ["stats:", "  power: 3", "  speed: 1"],
    ["", "# Isn't it: done?"],
]


def long_yaml(chance, shape):
    lines = ["cards:"] if shape == "nested" else []
    indent = "  " if shape == "nested" else ""
    for number in range(25):
        lines.append(f"Card {number}:" if shape == "named" else f"{indent}- name: Card {number}")
        fields = [["type: beast"], *(each for each in FIELDS if chance.random() < 0.4), ["count: 1"]]
        lines += [f"{indent}  {line}".rstrip() for field in fields for line in field]
    return lines


def problems_of(read, lines):
    problems = Problems()
    read(Scalar("\n".join(lines), Place("a"), lines), problems)
    return list(problems)


def assert_blamed(read, lines, chance, pattern, slip, words):
    assert problems_of(read, lines) == []
    row = chance.choice([row for row, line in enumerate(lines) if re.search(pattern, line)])
    spoilt = "\n".join([*lines[:row], re.sub(pattern, slip, lines[row], count=1), *lines[row + 1 :]]).split("\n")
    found = [(each.place.line, each.message) for each in problems_of(read, spoilt)]
    assert [(line, bool(re.search(words, message))) for line, message in found] == [(row + 1, True)], (
        found,
        spoilt[max(0, row - 2) : row + 3],
    )


KEYS = "(?:type|cost|count|tags|motto|color|name|text|stats|power|cards)"
YAML_SLIPS = {
    "double quote": (r'((?:flavor|color): ".*)"$', r"\1", '" is not closed'),
    "single quote": (r"(motto: '.*)'$", r"\1", "' is not closed"),
    "apostrophe": (r"type: beast", "type: 'Tis a beast", "' is not closed"),
    "quote in brackets": (r"\[swift", '["swift', '" is not closed'),
    "bracket": (r"small\]", "small", r'"\[" is not closed'),
    "brace": (r"2\}", "2", r'"\{" is not closed'),
    "inner quote": (r"Swim,", "It's wet,", "other kind of quotes"),
    "colon": (rf"\b({KEYS}):", r"\1", "needs a colon"),
    "wide colon": (r"\b(type|cost|name): ", r"\1：", "needs a colon"),
    "space after colon": (rf"\b({KEYS}): ", r"\1:", "Put a space after"),
    "comment": (r"^( *)(- name|Card|cost|count)", r"\1// so far\n\1\2", 'starts with "#"'),
    "comment at the margin": (r"^( *)(- name|Card|cost|count)", r"// so far\n\1\2", 'starts with "#"'),
    "comment after quotes": (r'(color: ".*")', r"\1 // blue", 'starts with "#"'),
    "indented more": (r"^( *(?:type|cost|power|speed):)", r" \1", "indentation"),
    "indented less": (r"^ ( *(?:type|cost|count|power|speed):)", r"\1", "indentation"),
    "not indented": (r"^ +(type|cost):", r"\1:", "indentation"),
    "tab": (r"^ +(type|cost):", r"\t\1:", "not tabs"),
    "dash": (r"- name", "  name", '"- "'),
    "dash and its space": (r"- name", "name", '"- "'),
    "space after dash": (r"- name", "-name", 'space after the "-"'),
}


@pytest.mark.parametrize(
    ("slip", "shape"),
    [
        (slip, shape)
        for slip in YAML_SLIPS
        for shape in ("list", "nested", "named")
        if shape != "named" or "dash" not in slip
    ],
)
def test_a_yaml_slip_is_blamed_on_its_line(slip, shape):
    chance = random.Random(slip + shape)
    for _ in range(ROUNDS):
        assert_blamed(read_yaml, long_yaml(chance, shape), chance, *YAML_SLIPS[slip])


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("- name: A\n  flavor: 'Tis so\n- name: B\n  text: The otters'", 2, "' is not closed"),
        ("- name: A\n  text: Swim\n    // too strong\n  cost: 1", 3, "part of the text above"),
        ("// Cards\n// by me\n- name: A", 1, 'starts with "#"'),
        ("cards: [\n  {name: A},\n  {name: B}\n  {name: C},\n]", 4, "commas"),
        ("cards: [\n  {name: A},\n  {name: B,\n  {name: C},\n]", 3, '"{" is not closed'),
    ],
)
def test_slips_that_yaml_accepts_or_that_are_in_brackets(text, line, words):
    [problem] = problems_of(read_yaml, text.split("\n"))
    assert problem.place.line == line
    assert words in problem.message


JSON_SLIPS = {
    "comma": (r",$", "", "comma should come"),
    "last comma": (r'("count": 1)$', r"\1,", "no comma may"),
    "quote": (r'(Card \d+)"', r"\1", "not closed on its line"),
    "key's quote": (r'"name"', '"name', "quotation mark is astray"),
    "inner quote": (r"Card (\d+)", r'The "Big" \1', "quotation mark is astray"),
    "single quotes": (r'"(swift)"', r"'\1'", "straight double quotes"),
    "bare key": (r'"(count)"', r"\1", "straight double quotes"),
    "colon": (r'":', '"', "colon should follow"),
    "value": (r'"count": 1', '"count":', "value is missing"),
    "comment": (r"^(\t+)", r"\1// so far\n\1", "no comments"),
    "comment after": (r"$", " // so far", "no comments"),
    "backslash": (r"Card ", r"art\\card", "backslash"),
}


@pytest.mark.parametrize("slip", JSON_SLIPS)
def test_a_json_slip_is_blamed_on_its_line(slip):
    chance = random.Random(slip)
    cards = [{"name": f"Card {number}", "tags": ["swift", "small"], "count": 1} for number in range(25)]
    for _ in range(ROUNDS):
        assert_blamed(read_json, json.dumps(cards, indent="\t").split("\n"), chance, *JSON_SLIPS[slip])


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ('[\n{"a": 1},\n{"a": 2,\n{"a": 3}\n]', 3, '"{" is not closed'),
        ('[\n{"a": 1},\n{"a": [2},\n{"a": 3}\n]', 3, '"[" is not closed'),
        ('[\n{"a": 1},\n', 1, '"[" is not closed'),
        ('{"a": 1}\n{"a": 2}', 2, "more after its end"),
        ('{"a": 1,\n"a": 2}', 2, "given twice"),
        ('[\n"\\ud83d"]', 2, "half of a pair"),
        ("[" * 5000, 1, "nests more than"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_json_of_the_wrong_shape(text, line, words):
    [problem] = problems_of(read_json, text.split("\n"))
    assert problem.place.line == line
    assert words in problem.message


def plain(node):
    if isinstance(node, Entries):
        return {key: plain(value) for key, (_, value) in node.entries.items()}
    return [plain(item) for item in node.items] if isinstance(node, Items) else None if node.blank else node.text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_json_gives_values_as_typed_with_their_places(tmp_path, encoding):
    text = '[{\r\n\t"a":"\\ud83d\\udc1f 1\\/2 e\\u0301\\r\\n#1",\r\n\t"b": [1.50, true, null, "null", {}]\r\n}]'
    (tmp_path / "a.JSON").write_bytes(text.encode(encoding))
    root = Workspace(tmp_path).read_yaml(tmp_path / "a.JSON", problems := Problems())
    assert (plain(root), len(problems)) == ([{"a": "🐟 1/2 é\n#1", "b": ["1.50", "true", None, "null", {}]}], 0)
    assert root.items[0].get("b").items[1].place == Place("a.JSON", 3, 14)


def test_json_on_one_long_line():
    text = json.dumps([{"k" * 2000: f"Card {number} {{coin}}"} for number in range(500)])
    last = read_json(Scalar(text, Place("a"), [text]), Problems()).items[-1].get("k" * 2000)
    assert last.place_of("{coin}") == Place("a", 1, text.rindex("{coin}") + 1)
