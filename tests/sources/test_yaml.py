"""YAML as people type and save it."""

import pytest

CARDS = "cards/{game}/cards.yaml"
STALL = "- name: Tea Tent\n  type: stall\n  rent: 1\n"


@pytest.mark.parametrize(
    "text",
    [
        "Tea Tent: {type: stall, rent: 1}\n",
        "cards:\n  - {name: Tea Tent, type: Stall, rent: 1}\n",
        "cards:\n  Tea Tent:\n    type: STALL\n    rent: 1\n",
        "name: Tea Tent\ntype: stall\nrent: 1\n",
        "---\n- <<: {type: stall, rent: 3}\n  name: Tea Tent\n  rent: 1  # cheap\n",
        "- {name: Tea Tent, type: stall, rent: '1', flavor: , count: }\n",
    ],
)
def test_every_shape_of_file_gives_the_same_card(starter, text):
    starter.write("cards/{game}/more.yaml", STALL)
    expected = starter.cards()
    starter.write("cards/{game}/more.yaml", text)
    assert starter.cards() == expected


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(starter, encoding, line_end):
    if encoding == "cp1252":
        starter.append("rulebooks/{game}/rules.yaml", "import: {encoding: windows-1252}\n")
    text = STALL + "  flavor: Crème brûlée — “très bon”\n"
    starter.write("cards/{game}/more.yaml", text.replace("\n", line_end).encode(encoding))
    assert starter.cards()[-1]["flavor"] == "Crème brûlée — “très bon”"


@pytest.mark.parametrize("typed", ["No", "007", "2+2", "1.50", "12:30", "2026-01-02"])
def test_text_is_never_typed_by_yaml(starter, typed):
    starter.append(CARDS, f"{STALL}  serial: {typed}\n")
    assert starter.cards()[-1]["serial"] == typed


@pytest.mark.parametrize(
    "typed",
    [
        "color: #000000",
        "text: Draw #1 card",
        "text: {coin}",
        "text: {coin} to hire",
        "text: [[Stall]] pays",
        "text: **Bold** move",
        "text: Attack: 2",
        "text: {{ rules.income }}",
        "text: !Danger ahead",
        "text: &Co pays",
        'flavor: "Hello," she said.',
    ],
)
def test_text_that_yaml_would_spoil_asks_for_quotes(starter, typed):
    line = starter.append(CARDS, f"{STALL}  {typed}\n") + 3
    problem = starter.problems()[0]
    assert problem["line"] == line
    assert "quotes round" in problem["message"]


def test_a_misspelled_key_is_one_error_with_the_right_spelling(starter):
    line = starter.edit(CARDS, "power: 4", "powr: 4")
    problem = starter.problem()
    assert (problem["line"], problem["column"]) == (line, 3)
    assert problem["message"] == 'card "Mother Quill": there is no field "powr". Did you mean "power"?'


def test_a_key_given_twice(starter):
    line = starter.append(CARDS, f"{STALL}  rent: 2\n") + 3
    problem = starter.problem()
    assert (problem["line"], problem["message"]) == (line, f'"rent" is given twice: see line {line - 1}')


def test_a_tab_is_named(starter):
    line = starter.edit(CARDS, "  cost: 1", "\tcost: 1")
    problem = starter.problem()
    assert problem["line"] == line
    assert "not tabs" in problem["message"]


@pytest.mark.parametrize(
    "text",
    [
        "[" * 5000 + "]" * 5000,
        "&a [*a]",
        "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 40)),
    ],
    ids=["nesting", "cycle", "expansion"],
)
def test_runaway_yaml_is_refused(starter, text):
    starter.write("cards/{game}/more.yaml", text)
    assert starter.problem()["code"] == "limit"


def test_files_are_read_in_natural_order_without_hidden_ones(starter):
    for name in ("10-late.yaml", "2-Early.YML", ".hidden.yaml", "~$lock.yaml"):
        starter.write(f"cards/{{game}}/{name}", STALL.replace("Tea Tent", f'"{name}"'))
    assert [card["name"] for card in starter.cards()][:3] == ["2-Early.YML", "10-late.yaml", "Lamp Runner"]
    assert len(starter.cards()) == 8


@pytest.mark.parametrize(
    ("file", "text", "line", "column"),
    [
        (CARDS, "- name: Tea Tent\n  type:\u00a0stall\n  rent: 1\n", 1, 8),
        (CARDS, "- name:\u00a0Tea Tent\n  type: stall\n", 0, 8),
        (CARDS, "- {name: Tea Tent,\u00a0type: stall}\n", 0, 19),
        ("rulebooks/{game}/glossary.yaml", "Fee: A toll.\n\u00a0\u00a0aliases: Toll\n", 1, 1),
    ],
)
def test_a_no_break_space_in_the_place_of_a_space_is_named(starter, file, text, line, column):
    line += starter.append(file, text)
    problem = starter.problem()
    assert (problem["line"], problem["column"]) == (line, column)
    assert "no-break" in problem["message"]


def test_a_no_break_space_in_text_is_kept(starter):
    starter.append(CARDS, f"{STALL}  flavor: Thé\u00a0? Oui\u00a0!\n")
    assert starter.cards()[-1]["flavor"] == "Thé\u00a0? Oui\u00a0!"


def test_a_code_fence_copied_with_the_file_is_named(starter):
    starter.write("cards/{game}/more.yaml", f"```yaml\n{STALL}```\n")
    assert "Remove the ``` lines" in starter.problem()["message"]


def test_full_width_digits_are_a_number(starter):
    starter.append(CARDS, STALL.replace("1", "２"))
    assert starter.cards()[-1]["rent"] == 2
