"""The Columns view: from a wrong guess to the bytes of rules.yaml, and to the printed card."""

import difflib

import pytest
from card_lists import picture, workbook
from desks import Desk, Refused
from playwright.sync_api import expect
from previews import editing
from support import Folder

RULES = "rulebooks/{game}/rules.yaml"
CSV = """Name,Amount,Attack,Element,Effect
Imp,3,2,Fire,Deal one damage to any hero.
Troll,1,7,Earth,Heal two at the start of a turn.
Wisp,2,4,Fire,Cannot be blocked by a large monster.
"""
BOOK = {
    "Monsters": [
        ["Name", "Amount", "Cost", "Effect", "Effet"],
        ["Imp", 3, 1, "Deal one damage to any hero.", "Infligez un dégât."],
        ["Troll", 1, 5, "Heal two at the start of a turn.", "Soignez deux blessures."],
    ],
    "Loot": [["Name", "Cost", "Effect"], ["Sword", 2, "Your hero has one more attack."], ["Potion", 3, "Heal three."]],
    "Old traps": [
        ["Title", "Qty", "Cost", "Danger", "Effect"],
        ["Pit", 2, 9, "High", "Lose a turn unless you roll a six."],
        ["Darts", 1, "n/a", "Low", "Take one damage for each card."],
        ["Total", 3],
    ],
}


class Columns:
    """The view's actions, asked for as its page does."""

    def __init__(self, folder):
        self.folder, self.desk = folder, Desk(folder, is_checked=False)

    def ask(self, verb, **fields):
        answer = self.desk.do(f"columns/{verb}", **fields)
        del answer["history"]
        return answer

    def sheet(self, title=None):
        return next(each for each in self.ask("form")["sheets"] if title in (None, each["title"]))

    def column(self, name, sheet=None):
        return next(each for each in self.sheet(sheet)["columns"] if each["name"] == name)

    def meanings(self, sheet=None):
        return {each["name"]: each["meaning"] for each in self.sheet(sheet)["columns"]}

    def do(self, verb, column=None, sheet=None, **fields):
        """Gives the lines that went and came."""
        before = self.folder.read(RULES).splitlines()
        self.answer = self.ask(verb, sheet=self.sheet(sheet)["id"], column=column, **fields)
        changes = difflib.ndiff(before, self.folder.read(RULES).splitlines())
        return [f"{line[0]} {line[1:].strip()}" for line in changes if line[0] in "+-" and line[1:].strip()]

    def make(self, column, meaning, sheet=None, **fields):
        return self.do("meaning", column, sheet, meaning=meaning, **fields)

    def cards(self, *keys):
        return [tuple(card[key] for key in keys) for card in self.folder.cards()]


def written(tmp_path, rules, files):
    folder = Folder(tmp_path, "g")
    folder.write(RULES, f"format: 1\n{rules}")
    for name, data in files.items():
        folder.write(name if "/" in name else f"cards/g/{name}", data)
    return Columns(folder)


def test_a_count_becomes_a_stat_and_back_in_one_step_each(start):
    view = Columns(start("list.csv", CSV))
    first = view.folder.path(RULES).read_bytes()
    amount = view.column("Amount")
    assert [each["text"] for each in amount["samples"]] == ["3", "1", "2"]
    assert amount["doubt"]["reason"] == (
        '"Amount" is taken as the number of copies, which makes 6 cards. Correct it if it is a number to print.'
    )
    changes = view.make("Amount", "stat")
    assert [line for line in changes if line[0] == "+"] == [
        "+ amount: {type: int, min: 1, max: 3, show: stat}",
        "+ Amount: amount",
    ]
    assert view.cards("amount", "count") == [(3, 1), (1, 1), (2, 1)]
    view.make("Amount", "count")
    assert view.folder.read(RULES) == "\n".join(line.split("  # unsure")[0] for line in first.decode().split("\n"))
    view.desk.do("undo")
    view.desk.do("undo")
    assert (view.folder.path(RULES).read_bytes(), view.folder.read("cards/list/list.csv")) == (first, CSV)


def test_leaving_out_the_last_fields_leaves_no_comment_about_them(start):
    view = Columns(start("list.csv", CSV))
    view.make("Attack", "ignore")
    view.make("Element", "ignore")
    assert not {"fields:", "`min`", "card.attack"} & set(view.folder.read(RULES).split())
    view.make("Attack", "stat")
    assert "mdi:sword\n\n# How to read your file.\nimport:" in view.folder.read(RULES)


def test_a_column_that_loses_the_name_still_prints(tmp_path):
    view = written(tmp_path, "import: {columns: {Hero: ignore}}\n", {"c.csv": "Name,Hero\nA1,Imp\nB2,\n"})
    view.make("Hero", "name")
    assert view.answer["remarks"] == [
        '"Name" was the name, and is now a stat.',
        "Cards with no name print without one.",
    ]
    assert view.cards("card_name") == [("A1",), ("B2",)]
    view.make("Name", "name")
    assert view.cards("name", "hero") == [("A1", "Imp"), ("B2", None)]
    assert "unnamed" not in view.folder.read(RULES)


def test_a_file_with_no_name_column_can_be_given_one(tmp_path):
    view = written(tmp_path, "", {"c.csv": "Beast,Text\nImp,Bite.\n"})
    assert view.sheet()["trouble"].startswith("No column is the name")
    view.make("Beast", "name")
    assert view.cards("name", "text") == [("Imp", "Bite.")]


def test_a_changed_list_is_mended_while_the_game_has_errors(tmp_path):
    rules = "fields:\n  attack: {min: 1, max: 3, show: stat}\n  suit: {of: [Red], show: tag}\n  gone: int\n"
    cards = "Name,ATK,Suit,Speed,Odd\nImp,9,Blue,4,x\nElf,n/a,Red,,y\n"
    view = written(tmp_path, f"{rules}import:\n  columns:\n    Odd: nowhere\n", {"c.csv": cards})
    assert view.meanings() == {"Name": "name", "ATK": "", "Suit": "tag", "Speed": "", "Odd": ""}
    assert [each["key"] for each in view.ask("form")["lost"]] == ["attack", "gone"]
    assert view.column("Suit")["unfit"]
    assert view.do("fit", "Suit") == ["- suit: {of: [Red], show: tag}", "+ suit: {of: [Red, Blue], show: tag}"]
    assert "+ attack: {min: 1, max: 9, show: stat, optional: true}" in view.make("ATK", "same:attack")
    view.make("Speed", "stat")
    view.make("Odd", "notes")
    assert view.do("forget", key="gone") == ["- gone: int"]
    assert view.cards("attack", "suit", "speed") == [(9, "Blue", 4), (None, "Red", None)]


def test_kind_label_and_icon(tmp_path):
    cards = 'Name,Size,Parts\nImp,2,"Horn; Tail"\nElf,10,Ear\n'
    view = written(tmp_path, "fields:\n  size: text  # mine\n  parts: {show: tag}\n", {"c.csv": cards})
    assert view.do("field", "Size", setting="kind", value="number")[1] == "+ size: {type: int, min: 2, max: 10}  # mine"
    view.make("Size", "cost")
    view.do("field", "Size", setting="icon", value=view.ask("icons", word="ruler")["icons"][0])
    view.do("field", "Size", setting="label", value="No: 1")
    view.do("field", "Parts", setting="kind", value="list")
    view.do("field", "Parts", setting="labelled", value=True)
    assert [view.column("Size")["field"][key] for key in ("icon", "label")] == ["mdi:ruler", "No: 1"]
    assert view.column("Parts")["field"]["labelled"]
    assert view.cards("size", "parts") == [(2, ["Horn", "Tail"]), (10, ["Ear"])]
    with pytest.raises(Refused, match='"Parts" cannot be a number, since it holds "Horn; Tail"'):
        view.do("field", "Parts", setting="kind", value="number")


def test_a_second_column_of_one_heading_keeps_its_meaning(tmp_path):
    rules = "import:\n  columns:\n    text: [Rule, Extra]\n"
    view = written(tmp_path, rules, {"c.csv": "Name,Rule,Rule,Extra\nImp,One.,Two.,Three.\n"})
    view.make("Rule", "flavor")
    assert view.cards("flavor", "text") == [("One.", "Two.\nThree.")]


def test_keys_of_a_list_and_the_fields_of_one_type(tmp_path):
    rules = "types:\n  hero: {fields: {power: {type: int, show: stat}}}\n  event: {fields: {power: int}}\n"
    heroes = "- {name: Imp, type: hero, power: 2, stats: {speed: 3, luck: 1}}\n"
    view = written(tmp_path, rules, {"a.yaml": heroes, "b.json": '[{"name": "Rain", "type": "event", "power": 1}]'})
    assert (view.meanings()["power"], view.meanings("b.json")["power"]) == ("stat", "unshown")
    assert view.make("power", "cost")[1:] == ["+ hero: {fields: {power: {type: int, show: cost}}}"]
    view.make("stats speed", "stat")
    view.make("stats luck", "ignore")
    assert view.cards("speed") == [(3,), (None,)]


def test_sheets_and_their_types(start):
    view = Columns(start("list.xlsx", workbook(BOOK)))
    assert [each["became"] for each in view.ask("form")["sheets"]] == ["type:monsters", "type:loot", "ignore"]
    view.do("confirm")
    view.do("sheet", sheet="Old traps", became="own")
    assert view.cards("name", "type", "count", "cost", "danger")[3:] == [
        ("Potion", "loot", 1, 3, None),
        ("Pit", "old_traps", 2, 9, "High"),
        ("Darts", "old_traps", 1, None, "Low"),
    ]
    view.do("sheet", sheet="Old traps", became="ignore")
    view.do("apart", "Cost", "Loot")
    view.make("Cost", "count", "Loot")
    assert view.cards("cost", "count") == [(1, 3), (5, 1), (None, 2), (None, 3)]
    view.do("sheet", sheet="Loot", became="read")
    assert view.cards("type") == [("monsters",), ("monsters",), ("card",), ("card",)]
    view.do("sheet", sheet="Monsters", became="read")
    assert "types:" not in view.folder.read(RULES)
    # The other sheet does not fall into the first type to be named.
    view.do("sheet", sheet="Loot", became="own")
    assert view.cards("type") == [("card",), ("card",), ("loot",), ("loot",)]


def test_listing_one_sheet_keeps_the_others_read(tmp_path):
    view = written(tmp_path, "", {"c.xlsx": workbook({name: [["Name"], [f"{name} 1"]] for name in "ABC"})})
    view.do("sheet", sheet="B", became="ignore")
    assert view.cards("name") == [("A 1",), ("C 1",)]


def test_a_type_column_comes_and_goes(tmp_path):
    view = written(tmp_path, "", {"c.csv": "Name,Role\nImp,Foe\nElf,Old friend\n"})
    view.make("Role", "type")
    assert view.cards("type") == [("foe",), ("old_friend",)]
    view.make("Role", "tag")
    assert view.cards("type", "role") == [("card", "Foe"), ("card", "Old friend")]


def test_backs_pictures_and_translations_are_made_to_print(tmp_path):
    cards = "Name,Text,Reply,Pic,Autre\nImp,Who?,Nobody,imp.png,Qui donc ?\n"
    view = written(tmp_path, "layout: text\n", {"c.csv": cards})
    picture(tmp_path / "art/g/imp.png")
    view.make("Reply", "behind")
    assert "+ layout: classic" in view.make("Pic", "art")
    view.make("Autre", "translation", of="text", language="fr")
    assert [view.column("Autre")[key] for key in ("meaning", "key", "language")] == ["translation", "text", "fr"]
    assert "Nobody" in view.folder.build().pdf("cards").text()


def test_markup_is_read_in_a_column_that_begins_to_print(tmp_path):
    cards = "Name,Text,More\nImp,Pay [wood].,Gain :sword:%nand [wood] with [[Imp]].\n"
    view = written(tmp_path, "", {"c.csv": cards})
    view.make("More", "text")
    assert view.cards("text") == [("Pay [wood].\nGain {sword}\nand [wood] with [[Imp]].",)]


@pytest.mark.parametrize(
    ("rules", "files", "said"),
    [
        ("checks:\n  - require: card.power < 9\n", {}, 'The rules say "require: card.power < 9", but then'),
        ("formulas:\n  twice(c): c.power * 2\n", {}, 'A rule uses "power", which would be gone'),
        ("", {"templates/g/own.yaml": "parts:\n  a: {text: '{{ card.power }}'}\n"}, "templates/g/own.yaml, line 2"),
        ("", {"rulebooks/g/a.md": "# Its power\n\nIt is {{ cards.imp.power }}.\n"}, "rulebooks/g/a.md, line 3"),
    ],
)
def test_a_correction_that_breaks_something_waits_for_a_yes(tmp_path, rules, files, said):
    view = written(tmp_path, f"fields:\n  power: int\n{rules}", {"c.csv": "Name,Power\nImp,2\n", **files})
    assert view.make("Power", "ignore") == []
    [broken] = view.answer["breaks"]
    assert said in broken
    assert view.make("Power", "stat")
    assert "+ Power: ignore" in view.make("Power", "ignore", anyway=True)


def test_cards_that_would_be_lost_or_refused_are_told_of(tmp_path):
    rules = "import: {unnamed: skip}\n"
    view = written(tmp_path, rules, {"c.csv": "Name,Text,Size\nImp,Bite.,big\n,Rain falls.,\n"})
    assert (view.make("Text", "notes"), view.answer) == ([], {"breaks": ["1 card would no longer print."]})
    view.folder.append("cards/g/c.csv", ",,huge\n")
    assert view.make("Size", "flavor") == []
    assert view.answer["breaks"] == ["1 more row would print, such as a total or a placeholder."]
    assert view.make("Size", "count") == []
    assert view.answer["breaks"][0].startswith('Card "Imp": count')


def test_guesses_are_confirmed_or_corrected_without_touching_another_byte(tmp_path):
    lines = ["import:", "  skip:", "    - ';'  # unsure: rows go", "  replace:", "    '@': x  # unsure: odd"]
    view = written(tmp_path, "", {"c.csv": "Name,Text\nImp,Pay @.\n;Elf,Run.\n"})
    text = "\r\n".join(["\ufeffformat: 1", "title: Caf\u00e9  # unsure: a title", *lines, ""])
    view.folder.write(RULES, text)
    assert [each["line"] for each in view.ask("form")["guesses"]] == [2, 5, 7]
    view.ask("confirm", line=2)
    assert view.folder.path(RULES).read_bytes() == text.replace("  # unsure: a title", "").encode()
    view.ask("guess", line=7, choice="gold")
    view.ask("guess", line=5, choice="remove")
    assert view.cards("name", "text") == [("Imp", "Pay gold."), (";Elf", "Run.")]
    view.folder.append(RULES, "# changed elsewhere\n")
    with pytest.raises(Refused, match="changed"):
        view.ask("confirm")


def test_an_expansion_keeps_its_bases_columns_and_fields(tmp_path):
    base = "format: 1\nfields: {power: int}\nimport: {columns: {Beast: name}}\n"
    files = {"rulebooks/base/rules.yaml": base, "cards/base/c.csv": "Beast,Power\nElf,1\n"}
    view = written(tmp_path, "extends: base\n", {"c.csv": "Beast,Power,Speed\nImp,2,3\n", **files})
    view.make("Speed", "stat")
    assert view.cards("name", "speed") == [("Imp", 3)]
    with pytest.raises(Refused, match="belongs to the game that this one extends"):
        view.make("Power", "cost")


def test_files_that_cannot_be_read_say_so(tmp_path):
    view = written(tmp_path, "", {"a.csv": "Name\nImp\n", "b.xlsx": b"no", "c.yaml": "- [", "d.csv": ""})
    assert [bool(each["trouble"]) for each in view.ask("form")["sheets"]] == [False, True, True, True]
    view.folder.append(RULES, "fields: [\n")
    with pytest.raises(Refused, match="has a mistake on line"):
        view.ask("form")


@pytest.mark.sweep
def test_in_the_browser_from_wrong_guesses_to_the_pdf(start, page):
    folder = start("list.xlsx", workbook(BOOK))
    folder.append(RULES, "checks:\n  - require: card.cost < 10\n")
    first = folder.path(RULES).read_bytes()
    page.set_viewport_size({"width": 1280, "height": 800})
    with editing(folder) as editor:
        page.goto(f"{editor.address}#view=columns")
        headline, sample = page.locator("#columns-summary h2"), page.locator("#columns-sample img").first
        expect(headline).to_have_text("2 guesses to check")
        expect(sample).to_be_visible()
        before = sample.get_attribute("src")

        # The arrow keys pass over "The type of card" without saving it.
        amount = page.get_by_label("What Amount is")
        for key in ("ArrowDown", "ArrowDown", "ArrowDown", "Enter"):
            amount.press(key)
        expect(page.get_by_label("Label of Amount", exact=True)).to_be_visible()
        expect(amount).to_be_focused()
        expect(sample).not_to_have_attribute("src", before)
        page.get_by_role("button", name="Undo").click()
        expect(amount).to_have_value("count")
        assert folder.path(RULES).read_bytes() == first

        amount.select_option(label="A tag")
        page.get_by_label("Label of Amount", exact=True).fill("Horde")
        page.keyboard.press("Enter")
        page.get_by_label("What Effet is").select_option(label="A translation")
        page.get_by_label("Language of Effet").select_option(label="French")
        cost = page.get_by_label("What Cost is").first
        cost.select_option(label="Left out")
        expect(page.get_by_role("dialog")).to_contain_text("card.cost < 10")
        page.get_by_role("button", name="Leave it as it is").click()
        expect(cost).to_have_value("cost")
        page.get_by_role("button", name="Confirm all").click()
        expect(headline).to_have_text("Every column has a meaning")

        folder.write("cards/list/more.csv", "Name,Type,Cost,Speed\nBat,Monsters,8,41\n")
        expect(headline).to_have_text("2 things to mend")
        page.get_by_role("button", name="Allow these values").last.click()
        page.get_by_label("What Speed is").select_option(label="A stat")
        expect(headline).to_have_text("Every column has a meaning")
        state = editor.state(lambda state: not state["errors"] and not state["warnings"])
        printed = editor.pdf_text(state["pdfs"][0]["href"])
    assert ("HORDE: 3" in printed.upper(), "41" in printed, "Infligez" in printed) == (True, True, False)
    assert "Effet: text_fr" in folder.read(RULES)


@pytest.mark.sweep
def test_in_the_browser_a_guess_that_breaks_something_can_be_corrected_anyway(editor, page):
    rules = (
        "fields: {cost: int}\nchecks:\n  - require: card.cost < 10\nimport:\n  skip:\n    - ';'  # unsure: rows go\n"
    )
    folder = written(editor.root, rules, {"c.csv": "Name,Cost\nImp,1\n;Elf,20\n"}).folder
    editor.wait_for_cards(1)
    page.goto(f"{editor.address}#view=columns")
    page.get_by_label("Correct this guess").select_option(label="They are cards")
    page.get_by_role("button", name="Change it anyway").click()
    expect(page.locator("#undo")).to_have_attribute("title", "Undo: Correct a guess")
    assert "skip" not in folder.read(RULES)
