"""From a designer's own list to cards, with no editing between."""

import io
import json

import jsonschema
import openpyxl
import pytest
import yaml
from PIL import Image
from support import ROOT, Folder, publish

from publish.sources.workspace import Workspace


def test_a_typical_sheet(start, tmp_path):
    (tmp_path / "Pics").mkdir()
    Image.new("RGB", (800, 800), "lime").save(tmp_path / "Pics" / "imp.png")
    folder = start(
        "Dungeon Cards.csv",
        "Dungeon cards v3\n\nCard Name,Type,Qty,Mana Cost,Attack,Faction,Elite,Effect,Flavour,Image\n"
        "Imp,Monster,3,1,2,Fire,no,<b>Sneak.</b> Gain 1 [gold].%nDraw {2}.,Tiny.,pics\\imp.png\n"
        "Ogre,Monster,1,5,7,Fire,yes,Smash &amp; grab :zzyzx:,,\n"
        "Torch,Item,2,0,,Earth,no,If HP <3 {see rules,,\n"
        "Total,,6\n",
    )
    assert "Attack a whole number from 2 to 7, shown as a stat" in " ".join(folder.said.split())
    text = folder.build().pdf("cards").text()
    assert [text.count(name) for name in ("Imp", "Ogre", "Torch")] == [3, 1, 2]
    assert "Sneak. Gain 1 . Draw ." in text
    assert "Smash & grab zzyzx" in text
    assert "If HP <3 {see rules" in text
    assert "FIRE · ELITE" in text
    assert "Dungeon Cards · All cards" in text
    assert folder.pdf("cards").image().getpixel((120, 100)) == (0, 255, 0)


@pytest.mark.parametrize("heading", ["Qty", "Copies", "@count", "Anzahl"])
def test_count_columns(start, heading):
    assert start("a.csv", f"Name,{heading}\nImp,4\n").cards()[0]["count"] == 4


def test_headings_in_another_language(start):
    folder = start(
        "spiel.csv", "Kartenname;Typ;Stärke;Effekt\nBär;Tier;2,5;Brüllt.\nAxt;Ding;1;Hackt.\n".encode("cp1252")
    )
    card = folder.build().cards()[0]
    assert (card["name"], card["type"], card["stärke"], card["text"]) == ("Bär", "tier", 2.5, "Brüllt.")


def test_columns_called_id_class_and_items(start):
    folder = start("a.csv", "\ufeffid,name,class,items\nc1,Imp,Rogue,2\nc2,Elf,Rogue,0\n")
    assert [folder.build().cards()[0][key] for key in ("id", "class", "items")] == ["c1", "Rogue", 2]


def test_ranks_and_dashes_print_as_typed_and_calculate(start):
    folder = start("a.csv", "Name,Rank,Guard\nTwo,2,-\nTen,10,\nKing,K,3\n")
    folder.append("rulebooks/{game}/rules.yaml", "derived:\n  sum: card.rank + (card.guard or 0)\n")
    assert [(card["rank"], card["guard"], card["sum"]) for card in folder.cards()] == [
        (2, "-", 2),
        (10, None, 10),
        ("K", 3, 16),
    ]
    assert "K RANK" in folder.build().pdf("cards").text()


def test_a_title_spread_text_and_a_type_line(start):
    rules = ",".join(f"Rule {n}" for n in range(1, 7))
    folder = start("a.csv", f"title,Type,{rules}\nAxe,Weapon — Light,One.,Two.,,Four.,,Six.\nHat,Armor,Only.,,,,,\n")
    card = folder.cards()[0]
    assert (card["name"], card["text"]) == ("Axe", "One.\nTwo.\nFour.\nSix.")
    assert "WEAPON · LIGHT" in folder.build().pdf("cards").text()


def test_cards_that_share_a_name_all_print(start):
    rows = "".join(f"Twin,{power},1\n" for power in range(5)) + "Twin,4,2\n"
    assert start("a.csv", f"Name,Power,Qty\n{rows}").build().pdf("cards").text().count("Twin") == 7


def test_a_misspelled_upgrade_is_an_error_with_the_right_name(start):
    folder = start("a.csv", "Name,Upgrades to\nSquire,Knight\nKnight,Palladin\nPaladin,\nPage,Squire\n")
    assert 'Did you mean "Paladin"?' in folder.problem()["message"]


def test_pictures_that_are_not_there_yet(start):
    folder = start("a.csv", "Name,Art\n" + "".join(f"Card {n},C:\\Art\\new\\{n}.png\n" for n in range(20)))
    result = folder.run("build")
    assert (result.status, len(result.err.splitlines())) == (0, 4)


def test_a_tab_for_each_type(start):
    book, data = openpyxl.Workbook(), io.BytesIO()
    book.active.title = "Notes"
    book.active.append(["Ideas for later"])
    for tab, rows in {"Heroes": [["Name", "HP"], ["Ana", 5]], "Loot": [["Name", "Price"], ["Gem", 2]]}.items():
        sheet = book.create_sheet(tab)
        for row in rows:
            sheet.append(row)
    book.save(data)
    cards = start("a.xlsx", data.getvalue()).build().cards()
    assert [(card["name"], card["type"], card["hp"], card["price"]) for card in cards] == [
        ("Ana", "heroes", 5, None),
        ("Gem", "loot", None, 2),
    ]


def test_a_yaml_list(start):
    folder = start(
        "a.yaml", "cards:\n  - {Title: Imp, qty: 2, keywords: [Small, Fast], stats: {a: 1}, effect: Bites.}\n"
    )
    assert folder.build().pdf("cards").text().count("SMALL · FAST Bites.") == 2


def test_long_text_gets_a_layout_that_holds_it(start):
    folder = start("a.csv", f"Name,Power,Text\nTome,1,{'many words here ' * 62}\n")
    assert "To fit the text" in folder.said
    assert folder.build().pdf("cards").text().count("many") == 62


def test_a_file_with_no_cards_writes_nothing(tmp_path):
    (tmp_path / "a.csv").write_bytes(b"Name,Cost\n")
    result = publish("init", tmp_path / "new", "--from", tmp_path / "a.csv")
    assert (result.status, (tmp_path / "new").exists()) == (1, False)
    assert result.err.startswith("a.csv:1:1: error: there are no cards")


def schema_errors(folder, schema, text):
    validator = jsonschema.Draft7Validator(json.loads(folder.read(f"schemas/{schema}.schema.json")))
    validator.check_schema(validator.schema)
    # Through JSON, as an editor sees it: every key is text.
    return [error.message for error in validator.iter_errors(json.loads(json.dumps(yaml.load(text, yaml.CSafeLoader))))]


@pytest.mark.parametrize("game", Workspace(ROOT).games())
def test_schemas_accept_every_bundled_game(tmp_path, game):
    folder = Folder.bundled(tmp_path, game)
    wiring = json.loads(folder.read(".vscode/settings.json"))["yaml.schemas"]
    checked = [
        (schema, path) for schema, patterns in wiring.items() for each in patterns for path in tmp_path.glob(each)
    ]
    assert len(checked) >= 2
    for schema, path in checked:
        name = schema.removeprefix("schemas/").removesuffix(".schema.json")
        assert schema_errors(folder, name, path.read_text(encoding="utf-8")) == []


@pytest.mark.parametrize(
    ("schema", "text"),
    [
        ("rules", "titel: Mine"),
        ("rules", "types: {a: {fields: {b: {show: stats}}}}"),
        ("lantern-market.cards", "- {name: A, type: stall, rent: 4}"),
        ("lantern-market.cards", "- {name: A, type: Stall}"),
        ("lantern-market.cards", "- {name: A, type: stall, rent: 1, power: 1}"),
        ("lantern-market.cards", "- {name: A, type: tradr}"),
        ("lantern-market.cards", "A: {type: trader, cost: 1, power: 1, guild: Sea}"),
    ],
)
def test_schemas_catch_mistakes(starter, schema, text):
    assert starter.run("schema").status == 0
    assert schema_errors(starter, schema, text)


def test_only_a_real_totals_row_is_skipped_and_init_says_so(start):
    folder = start("a.csv", "Name,Qty,Cost\nMONSTERS,,\nTotal War,2,1\nTotally Lost,1,1\n#1 Fan,1,1\nTotal,4,3\n")
    assert [card["name"] for card in folder.cards()] == ["Total War", "Totally Lost", "#1 Fan"]
    assert 'The row "Total" is not a card' in folder.said


def test_signs_zeros_commas_and_blanks_print_as_typed(start):
    rows = 'A,+1,001,"$1,200",Roll [+1] or [4+] for $X.\nB,-1,002,"Paris, France",I like ____ and ____.\n'
    text = start("a.csv", f"Name,Bonus,Set #,Where,Text\n{rows}").build().pdf("cards").text()
    for typed in ("+1 BONUS", "001", "$1,200", "PARIS, FRANCE", "Roll [+1] or [4+] for $X.", "I like ____ and ____."):
        assert typed in text


def test_one_odd_count_is_an_error_and_not_a_stat(start):
    assert 'count should be a whole number, not "x2"' in start("a.csv", "Name,Qty\nA,3\nB,x2\n").problem()["message"]


def test_a_status_column_with_words_of_its_own(start):
    folder = start("a.csv", "Name,Status\nA,done\nB,Cut\nC,wip\n")
    assert [card["name"] for card in folder.cards()] == ["A", "C"]


def test_a_quiz_is_named_by_its_questions(start):
    folder = start("a.csv", "Category,Question,Points\nArt,Who?,1\nMaps,Where?,2\nArt,When?,1\nFood,What?,3\n")
    assert (folder.cards()[1]["name"], folder.cards()[1]["type"]) == ("Where?", "maps")


def test_yaml_with_a_list_for_each_type(start):
    folder = start("a.yaml", "monsters: [{name: Imp}]\nspells: [{name: Zap}]\n")
    assert [card["type"] for card in folder.cards()] == ["monsters", "spells"]


def test_a_tab_that_heads_its_names_differently(start):
    book, data = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Name", "Cost", "Effect"])
    book.active.append(["Imp", 1, "Bites."])
    items = book.create_sheet("Items")
    items.append(["Item", "Cost", "Effect"])
    items.append(["Axe", 2, "Chops."])
    book.save(data)
    assert [card["name"] for card in start("a.xlsx", data.getvalue()).cards()] == ["Imp", "Axe"]


def test_a_list_with_no_headings_is_refused(tmp_path):
    (tmp_path / "a.csv").write_bytes(b"Imp,1,Bites.\nElf,2,Sings.\n")
    assert "Put a row of headings above it" in publish("init", tmp_path / "new", "--from", tmp_path / "a.csv").err
