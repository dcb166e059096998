"""What the Card view shows of each shape of card file, and the bytes that it writes."""

import base64
import io

import openpyxl
import pytest
from card_forms import CardForm
from support import Folder

from publish.faces.known_faces import KnownFaces
from publish.preview.checking import next_view
from publish.preview.first_look import without_reading
from publish.preview.views import GameView
from publish.sources.problems import Fault

MODEL = """\
format: 1
title: Boats
fields:
  cost: {type: int, min: 1, max: 9, optional: true}
  fast: {type: bool, optional: true}
  tags: {type: list, optional: true}
  fleet: {optional: true}
keywords:
  sly: {params: [n], text: Sly.}
  heal: {params: [n, m], text: Heals.}
"""
TYPES = "types: {boat: {}, crew: {fields: {pay: {min: 2, max: 5}}}}\n"


@pytest.fixture
def game(tmp_path):
    def make(name, text, more=""):
        folder = Folder(tmp_path, "boats")
        folder.write("rulebooks/boats/rules.yaml", MODEL + more)
        if name:
            folder.write(f"cards/boats/{name}", text)
        form = CardForm(folder)
        form.bytes = folder.path(f"cards/boats/{name or 'cards.yaml'}").read_bytes
        return form

    return make


LIST = "# Boats\n- name: Raft\n  cost: 1\n\n- name: Oar\n  cost: 2  # dear\n  text: |\n    Row.\n  tags: [a, b]\n"
JSON = '[\r\n  {\r\n    "name": "Raft"\r\n  },\r\n  {\r\n    "name": "Oar",\r\n    "cost": 2\r\n  }\r\n]'
CSV = "Name;Cost;Tags;Fast\r\nRaft;1;a,b;Y\r\nOar;2;;\r\n"
GROUPS = "- name: Reeds\n  cost: 4\n  cards:\n    - name: Raft\n    - name: Oar\n"
IN_GROUPS = "import: {inside: [cards], groups: [fleet], columns: {fleet cost: cost}}\n"
STATS = "- {Title: Raft, stats: {price: 1}}\n- {Title: Oar, stats: {}}\n"
WITH_STATS = "import: {columns: {Title: name, stats price: cost}}\n"
RULES = "import: {columns: {text: [Rule 1, Rule 2]}, replace: {'[c]': 'coin'}, blank: ['-']}\n"
CHANGES = [
    ("c.yaml", LIST, "", "cost", ["3", "", "4"], "cost: 2", "cost: 4"),
    ("c.yaml", LIST, "", "cost", [""], "  cost: 2  # dear\n", ""),
    ("c.yaml", LIST, "", "name", ["Oar:", "Raft", "Oars"], "Oar", "Oars"),
    ("c.yaml", LIST, "", "text", ["Row.\nRest. "], "Row.\n", "Row.\n    Rest.\n"),
    ("c.yaml", LIST, "", "tags", [["a", "c"]], "[a, b]", "[a, c]"),
    ("c.yaml", LIST, "", "fast", ["yes"], "b]\n", "b]\n  fast: true\n"),
    ("c.yaml", "cards:\n  - name: Raft\n  - name: Oar\n", "", "cost", ["3"], "Oar\n", "Oar\n    cost: 3\n"),
    ("c.yaml", "- name: Raft\r\n- name: Oar", "", "cost", ["3"], "Oar", "Oar\r\n  cost: 3"),
    ("c.yaml", "Oar:\n  cost: 2\nRaft:\n", "", "name", ["Pole"], "Oar", "Pole"),
    ("c.yaml", "Oar:\n  cost: 2\nRaft:\n", "", "cost", ["3"], "2", "3"),
    ("c.yaml", "name: Oar\ncost: 2\n", "", "cost", ["3"], "2", "3"),
    ("c.yaml", "- &r {name: Raft, cost: 1}\n- {<<: *r, name: Oar}\n", "", "cost", ["3"], "Oar", "Oar, cost: 3"),
    ("c.yaml", "boat:\n- name: Oar\ncrew:\n- name: Bo\n", TYPES, "type", ["crew"], "Oar\n", "Oar\n  type: crew\n"),
    ("c.yaml", GROUPS, IN_GROUPS, "cost", ["5"], "Oar\n", "Oar\n      fleet cost: 5\n"),
    ("c.yaml", "Reeds:\n- Raft\n- Oar\n", "import: {groups: [fleet]}\n", "cost", ["5"], "Oar", "name: Oar\n  cost: 5"),
    ("c.yaml", "Reeds:\n- Raft: Go.\n- Oar: Row.\n", "import: {groups: [fleet]}\n", "text", ["Pull."], "Row", "Pull"),
    ("c.yaml", STATS, WITH_STATS, "cost", ["5"], "{}", "{price: 5}"),
    ("c.yaml", "- {name: Oar, text_fr: Rame}\n", "", "text@fr", ["Tire"], "Rame", "Tire"),
    ("c.yaml", "- {name: Oar, keywords: [{Nap: Heal 1/2}]}\n", "", "keywords", [["Nap: Heal 3/2"]], "1/2", "3/2"),
    ("c.yaml", "- {name: Oar, keywords: Sly 1; Sly 2}\n", "", "keywords", [["Sly 1", "Sly 3"]], "2", "3"),
    ("c.json", JSON, "", "cost", ["3"], "2", "3"),
    ("c.json", JSON, "", "text", ['Say "hi"'], "2", '2,\r\n    "text": "Say \\"hi\\""'),
    ("c.json", '{"cards":[{"name":"Oar"},{"name":"Raft"}]}', "", "fast", ["no"], '"Oar"', '"Oar","fast":false'),
    ("c.csv", CSV, "", "cost", ["3"], ";2", ";3"),
    ("c.csv", CSV, "", "tags", [["c", "d"]], "2;", "2;c,d"),
    ("c.csv", CSV, "", "fast", ["yes"], "2;;", "2;;Y"),
    ("c.csv", "Name,Cost\nRaft,1\nOar,2\n", "", "text", ["a, b"], "t\nRaft,1\nOar,2", 't,Text\nRaft,1,\nOar,2,"a, b"'),
    ("c.csv", "Name,Cost\nOar,2\n", "", "text", ["a", ""], "Oar", "Oar"),
    ("c.csv", "Name\nOar\n", "", "cost", ["3"], "e\nOar", "e,Cost\nOar,3"),
    ("c.tsv", "Name\nOar\n", "", "cost", ["3"], "e\nOar", "e\tCost\nOar\t3"),
    ("c.tsv", "Name\tRule 1\tRule 2\nOar\tPay [c].\t-\n", RULES, "text", ["Take [c]."], "Pay", "Take"),
    ("c.csv", "Name,Text (fr)\nOar,Rame\n", "", "text@fr", ["Tire"], "Rame", "Tire"),
]


@pytest.mark.parametrize(("name", "text", "more", "key", "typed", "old", "new"), CHANGES)
def test_a_run_of_typing_is_the_smallest_change_and_one_step(game, name, text, more, key, typed, old, new):
    form = game(name, text, more)
    form.open("Oar")
    form.set(key, *typed)
    assert form.bytes().decode() == text.replace(old, new, 1)
    [control] = [each for each in form.ask("form")["controls"] if (each["key"], each["part"]) == (key, 0)]
    assert control["value"] == (typed[-1].strip() if isinstance(typed[-1], str) else typed[-1])
    form.history.undo()
    assert form.bytes().decode() == text


def test_columns_that_are_joined_each_have_a_control_with_what_is_typed(game):
    form = game("c.csv", "Name,Rule 1,Rule 2\nOar,Pay [c].,-\n", RULES)
    assert [(each["label"], each["value"]) for each in form.open("Oar")["controls"] if each["key"] == "text"] == [
        ("Rule 1", "Pay [c]."),
        ("Rule 2", "-"),
    ]
    form.set("text", "Rest.", part=1)
    assert form.read().entries[0].card.text == "Pay coin.\nRest."


def test_a_value_of_several_lines_gets_a_box_that_keeps_them(game):
    form = game("c.csv", 'Name,Fleet\nOar,"Reeds\nRushes"\n')
    [control] = [each for each in form.open("Oar")["controls"] if each["key"] == "fleet"]
    assert (control["kind"], control["value"]) == ("lines", "Reeds\nRushes")


def test_an_old_encoding_is_kept_or_else_the_letter_is_refused(game):
    form = game("c.csv", "Name,Text\nOar,Весло\n".encode("cp1251"), "import: {encoding: windows-1251}\n")
    assert form.shown("Oar")["text", 0] == "Весло"
    form.set("text", "Плот")
    with pytest.raises(Fault, match='has no "船"'):
        form.set("text", "船")
    assert form.bytes() == "Name,Text\nOar,Плот\n".encode("cp1251")


REFUSALS = [
    ("c.yaml", LIST, "", "name", " ", "needs a name"),
    ("c.yaml", "- {name: Oar, cost: &c 1}\n- {name: Raft, cost: *c}\n", "", "cost", "3", r"use this as \*c"),
    ("c.yaml", "Oar: {}\nRaft: {}\n", "", "name", "Raft", "already"),
    ("c.csv", CSV, "import: {skip: [Total]}\n", "name", "Total", "which cards are read"),
    ("c.csv", CSV, "", "tags", ["a,b"], "would be read as two"),
    (
        "c.csv",
        "Name,Cost\nReeds,\nOar,1\n",
        "import: {sections: [Reeds], columns: {section: fleet}}\n",
        "fleet",
        "X",
        "section",
    ),
]


@pytest.mark.parametrize(("name", "text", "more", "key", "value", "reason"), REFUSALS)
def test_a_change_that_would_reach_further_is_refused(game, name, text, more, key, value, reason):
    form = game(name, text, more)
    form.open("Oar")
    with pytest.raises(Fault, match=reason):
        form.set(key, value)
    assert form.bytes().decode() == text


def test_a_card_is_found_among_its_namesakes_and_never_in_a_file_that_has_changed(game):
    text = "- {name: Oar, status: cut}\n- {name: Oar, cost: 1}\n- {name: Oar, cost: 2}\n"
    form = game("c.yaml", text)
    form.open("Oar", 2)
    assert form.set("cost", "3")["key"] == "('cards/boats/c.yaml', 'Oar', 2)"
    assert form.bytes().decode() == text.replace("2", "3")
    form.folder.write("cards/boats/c.yaml", f"- name: Raft\n{text}")
    stale = form.at
    form.open("Raft")  # so the page has seen the new version
    with pytest.raises(Fault, match="changed by another program"):
        form.ask("set", at=stale, values=[["cost", 0, "4"]])


SHAPES = [
    ("c.yaml", LIST, ""),
    ("c.yaml", "Raft:\n  cost: 1\nOar:\n  cost: 2\n  id: oar\n", ""),
    ("c.yaml", GROUPS, IN_GROUPS),
    ("c.yaml", STATS, WITH_STATS),
    ("c.yaml", "Reeds:\n- Raft: Go.\n- Oar: Row.\n", "import: {groups: [fleet]}\n"),
    ("c.json", JSON, ""),
    ("c.csv", CSV, ""),
]


@pytest.mark.parametrize(("name", "text", "more"), SHAPES)
def test_cards_are_added_copied_cut_and_deleted(game, name, text, more):
    def names():
        design = form.read()
        assert list(design.writer.problems) == []
        return [entry.name for entry in design.entries]

    form = game(name, text, more)
    form.open("Oar")
    form.ask("copy")
    assert names() == ["Raft", "Oar", "Oar copy"]
    form.ask("delete")
    assert form.bytes().decode() == text
    form.open("Raft")
    form.ask("add")
    assert names() == ["Raft", "New card", "Oar"]
    form.ask("cut")
    assert names() == ["Raft", "Oar"]
    [cut] = form.open("Oar")["cut"]
    form.ask("bring-back", at=cut["at"])
    assert names() == ["Raft", "New card", "Oar"]


@pytest.mark.parametrize(
    ("name", "text", "after"),
    [
        ("", "", "- name: New card\n  type: crew\n  pay: 2\n"),
        ("c.yaml", "# None yet\n", "# None yet\n- name: New card\n  type: crew\n  pay: 2\n"),
        ("c.csv", "Type,Name\n", "Type,Name,Pay\ncrew,New card,2\n"),
    ],
)
def test_a_game_gets_its_first_card_with_what_its_type_requires(game, name, text, after):
    form = game(name, text, "types: {crew: {fields: {pay: {min: 2, max: 5}}}, boat: {}}\n")
    form.ask("form")
    form.ask("add")
    assert form.bytes().decode() == after


def test_the_decks_that_name_a_card_are_told(game):
    form = game("c.yaml", LIST)
    form.folder.write("cards/boats/decks/reeds.yaml", "name: Reeds\ncards: {Oar: 2}\n")
    form.design = form.read()
    assert [form.open(name)["decks"] for name in ("Oar", "Raft")] == [["Reeds"], []]


def test_a_new_picture_replaces_the_old_one_and_its_crop_in_one_step(game):
    text = "- {name: Oar, art: old.png, focus: top, zoom: 2}\n"
    form = game("c.yaml", text)
    form.open("Oar")
    form.ask("picture", file_name="My oar.PNG", file=base64.b64encode(b"pixels").decode())
    assert (form.bytes(), form.folder.read("art/boats/My-oar.png")) == (b"- {name: Oar, art: My-oar.png}\n", "pixels")
    form.history.undo()
    assert (form.bytes().decode(), form.folder.path("art/boats/My-oar.png").exists()) == (text, False)


@pytest.mark.parametrize(
    ("more", "book"),
    [("", "c.xlsx"), ("import: {pull: {c.xlsx: 'docs.google.com/spreadsheets/d/abc'}}\n", "the Google Sheet")],
)
def test_a_workbook_is_left_alone_and_its_cell_is_named(game, more, book):
    workbook, data = openpyxl.Workbook(), io.BytesIO()
    workbook.active.title = "Boat"
    for row in (["My boats"], ["Name", "Cost"], ["Raft", 1], ["Oar", 2]):
        workbook.active.append(row)
    workbook.save(data)
    form = game("c.xlsx", data.getvalue(), TYPES + more)
    shown = form.shown("Oar")
    assert (shown["cost", 0], shown["type", 0]) == ("2", "boat")
    assert form.set("cost", "3")["by_hand"] == [
        {"key": "cost", "words": f'In {book}, on the sheet "Boat", set cell B4 to:', "value": "3"}
    ]
    assert 'head a new column "Text" in cell C2, and set cell C4 to:' in form.set("text", "Row.")["by_hand"][0]["words"]
    with pytest.raises(Fault, match='delete row 4 of the sheet "Boat"'):
        form.ask("delete")
    with pytest.raises(Fault, match='type "cut" in a column'):
        form.ask("cut")
    assert form.bytes() == data.getvalue()


def test_problems_are_put_with_their_fields_before_the_whole_check(game):
    def look(form):
        return without_reading(view, [form.folder.path("cards/boats/c.csv")], [], KnownFaces())

    form = game(
        "c.csv", "Type,Name,Cost,Text,Pay\ncrew,Oar,1,Row 1 spaces.,2\n", TYPES + "phrases: ['Row <n> spaces']\n"
    )
    view = next_view(GameView(), form.workspace, "boats", lambda *_: None)
    form.design = view.design
    assert form.ask("phrases")["phrases"][0] == "Row <n> spaces"
    form.open("Oar")
    form.ask("set", values=[["cost", 0, "12"], ["text", 0, "Swim home."], ["pay", 0, ""]])
    form.view = lambda game: look(form)
    problems = {each["key"]: each["message"] for each in form.ask("form")["problems"]}
    assert problems.pop("text").startswith('"Swim home" cannot be read')
    assert problems == {"cost": "cost is 12, but must be from 1 to 9", "pay": 'needs "pay", as every Crew does'}
