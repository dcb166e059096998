"""What `init` takes each column for, and what it says when it cannot be sure."""

import csv
import io
import random

import openpyxl
import pytest
from card_lists import picture, workbook
from PIL import Image
from support import publish

from publish.starting.headings import meaning_of

RULES = "rulebooks/{game}/rules.yaml"


@pytest.mark.parametrize(
    ("kind", "headings"),
    [
        ("count", ["Card Quantity", "maxCount", "# of copies", "Liczba kopii", "Quantitiy", "QTY in deck", "枚数"]),
        ("name", ["name_en", "Kartenname", "Nom de la carte", "cardName", "カード名", "Название карты"]),
        ("text", ["Opis efektu", "Discription", "Rule 2", "RulesText", "ルールテキスト", "Texte (fr)"]),
        ("flavor", ["Flavour Text", "flavortext", "フレーバーテキスト"]),
        ("art", ["@image", "ImgPath", "Image name", "Ilustração"]),
        ("back", ["Back Text", "Rückseite"]),
    ],
)
def test_headings_in_any_spelling(kind, headings):
    assert [heading for heading in headings if not meaning_of(heading).is_just(kind)] == []


@pytest.mark.parametrize("heading", ["Counter", "Country", "Dice count", "Player Count", "Account"])
def test_headings_that_only_look_like_a_count(heading):
    assert not meaning_of(heading).is_just("count")


@pytest.mark.parametrize("counts", [("3.0", "2.0"), ("3x", "2x"), ("x3", "×2")])
def test_counts_however_they_are_typed(start, counts):
    folder = start("a.csv", "Name,Qty\nAnt,{}\nBee,{}\n".format(*counts))
    assert "Found 2 designs, 5 copies in all." in folder.said
    assert [folder.printed().count(name) for name in ("Ant", "Bee")] == [3, 2]


def test_a_doubtful_count_warns_at_its_line_until_it_is_confirmed(start):
    folder = start("a.csv", "Name,Amount\nAnt,3\nBee,1\nCod,3\n")
    message, line = folder.doubt()
    assert line == "Amount: count"
    assert '"Amount" is taken as the number of copies, which makes 7 cards' in message
    assert "under Columns in publish edit" in message
    assert folder.run("build", "--strict").status == 1
    folder.write(RULES, "\n".join(line.split("# unsure:")[0] for line in folder.read(RULES).splitlines()))
    assert folder.printed().count("Ant") == 3


def test_a_number_that_could_be_the_count_is_not_printed_in_silence(start):
    folder = start("a.csv", "Kogus,Name\n3,Sipelgas\n1,Mesilane\n")
    message, line = folder.doubt()
    assert (line, "If it is the number of copies" in message) == ("Kogus: kogus", True)
    folder.edit(RULES, "Kogus: kogus", "Kogus: count")
    assert folder.listed("count") == [3, 1]


def test_a_dash_for_a_count_is_a_doubt(start):
    assert "prints one copy. For none, type 0" in start("a.csv", "Name,Qty\nAnt,3\nBee,-\n").doubt()[0]


def test_ranks_and_serial_numbers_are_no_count(start):
    rows = "".join(f"Card {letter},{number}\n" for number, letter in enumerate("ABCDE", 1))
    assert start("a.csv", f"Name,No\n{rows}").listed("count") == [1] * 5


def test_a_name_by_its_values_is_a_doubt(start):
    folder = start("a.csv", "Kood,Olend\nk_1,Sipelgas\nk_2,Mesilane\n")
    assert folder.listed("name") == ["Sipelgas", "Mesilane"]
    assert folder.doubt()[1] == "Olend: name"


def test_cards_that_are_only_pictures_or_sentences_have_no_name(start, tmp_path):
    picture(tmp_path / "ant_01.png")
    folder = start("a.csv", "Card,Art,Text\n,ant_01.png,Carry a leaf.\n,,Rest.\n")
    assert folder.listed("name") == ["ant_01", "Rest."]
    text = folder.printed()
    assert ("ant_01" in text, text.count("Rest.")) == (False, 1)


def test_plumbing_stays_off_the_face(start):
    rows = "".join(
        f"{n},{name},{color},hero.html,7c9e6679-7425-40de-944b-e07fc1f90ae{n},12,bug-{n},https://example.com/{n},Dig.\n"
        for n, (name, color) in enumerate([("Ant", "#00ff00"), ("Bee", "#aa2222"), ("Cod", "#00ff00")], 1)
    )
    folder = start("a.csv", f"#,Name,border_colour,Template,guid,Font size,Icon,Source,Text\n{rows}")
    assert folder.doubt()[1] == "Icon: ignore"
    folder.edit(RULES, "# unsure:", "#")
    assert folder.printed().startswith("Ant Dig. Bee Dig. Cod Dig. A · All cards")
    assert folder.pdf("cards").image().getpixel((35, 200)) == (0, 255, 0)


def test_text_that_is_left_out_is_a_doubt(start):
    message, line = start("a.csv", "Name,,Cost\nAnt,Carry a leaf.,1\nBee,Sting.,2\n").doubt()
    assert (line, "it has no heading" in message) == ("column B: ignore", True)


def test_a_value_keeps_its_label_unless_it_explains_itself(start):
    text = start("a.csv", "Name,Suit,Weakness,On win\nAnt,Leaves,Fire,+1 crumb\nBee,Leaves,Smoke,\n").printed()
    assert "LEAVES · WEAKNESS: FIRE · ON WIN: +1 CRUMB" in text


def test_numbers_that_start_again_are_ranks(start):
    rows = "".join(f"{suit},{rank}\n" for suit in ("Cups", "Coins") for rank in range(1, 7))
    assert start("a.csv", f"Suit,Number\n{rows}").listed("number") == [*range(1, 7)] * 2


def test_numbers_that_are_all_that_a_card_has_print(start):
    folder = start("a.csv", "number,Qty\n1,1\n2,2\n3,3\n")
    assert folder.build().listed("number", "count") == [(1, 1), (2, 2), (3, 3)]


def test_style_keys_are_not_the_text(start):
    folder = start("a.csv", "Name,Effect1,Description\nAnt,base1,Digs a hole.\nBee,base2,Stings twice.\n")
    assert (folder.listed("text"), folder.doubt()[1]) == (["Digs a hole.", "Stings twice."], "Effect1: ignore")


def test_small_pictures_that_stand_for_a_value_print_as_icons(start, tmp_path):
    picture(tmp_path / "risk.png")
    assert start("a.csv", "Name,RiskIcon\nAnt,risk.png\nBee,\nCod,risk.png\nDab,risk.png\n").build().listed(
        "risk_icon"
    ) == ["{risk}", None, "{risk}", "{risk}"]


def test_a_count_inside_a_cards_reward_is_not_its_own(start):
    folder = start("a.yaml", "- {name: Ant, reward: {text: Draw., count: 2}}\n- {name: Bee, reward: {text: Rest.}}\n")
    assert folder.listed("count") == [1, 1]


def test_back_text_goes_on_the_back(start):
    folder = start("a.csv", "Name,Text,Back Text\nAnt,Digs.,Has dug.\n").build()
    assert ["Has dug." in folder.pdf("cards").text(page) for page in (0, 1)] == [False, True]


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        (r"Say \qhi\q\c then<br>go.", "Say “hi”, then go."),
        (r"Dig.%nDEEP%nRest.\13\Wake \252\ber.", "Dig. DEEP Rest. Wake über."),
        ("<fc=#ff0000>Red</fc> <i>sly </i>fox<b>es", "Red sly foxes"),
        ('<span weight="bold">R&amp;D</span> <s>3 </s>2', "R&D 2"),
        ("[Action] Use [B] or [fast](once).", "[Action] Use [B] or [fast](once)."),
        (r"[b]Loud[/b] and \textbf{proud}", "Loud and proud"),
        ("Trade 3:2 Wax:Leaf:Dew #often.", "Trade 3:2 Wax:Leaf:Dew #often."),
        (r"\og{}Oui\fg{}\ldots", "« Oui »…"),
        ("Gain {hp} or {lives}.", "Gain or lives."),
    ],
)
def test_other_tools_markup(start, typed, printed):
    assert printed in start("a.tsv", f"Name\tText\nAnt\t{typed}\n").printed()


def test_html_in_a_name_and_in_text(start):
    folder = start("a.csv", "Name,Text\n<b>Ant</b> &amp; Co,<b>W</b>Wide\n")
    assert folder.listed("name") == ["Ant & Co"]
    bold, plain = folder.build().pdf("cards").find("WW")
    assert bold.right - bold.left > plain.right - plain.left


def test_cardmakers_defines(start, tmp_path):
    picture(tmp_path / "res" / "leaf.png")
    (tmp_path / "bugs_defines.csv").write_text("define,value\nfood,<img=res\\leaf.png>\ndig,Dig @[dig]\n", "utf-8")
    assert start("a.csv", "Name,Text\nAnt,@[Dig] for @[food].\n").listed("text") == ["Dig dig for {leaf}."]


def test_a_stat_with_a_layouts_word_in_it_prints(start):
    folder = start("a.csv", "Name,Wing width,Title width,Wound\nAnt,3,40,~\nBee,2,38,Lose a leg.\n")
    assert folder.listed("wing_width", "wound") == [(3, None), (2, "Lose a leg.")]
    assert "40" not in folder.printed()


def test_tokens_use_the_designers_own_icons(start, tmp_path):
    picture(tmp_path / "icons" / "gust.png")
    folder = start("a.csv", "Name,Text\nAnt,Pay [gust] (gust) (twice) <img=icons/gust.png> {{icon_sword:small}}.\n")
    assert folder.listed("text") == ["Pay {gust} {gust} (twice) {gust} {sword}."]
    assert "gust: icons/gust.png" in folder.build().read(RULES)


@pytest.mark.parametrize(
    ("saved", "listed"),
    [
        ("img/ant.png", "Name,Image\nAnt,img/ant.png\n"),
        ("img/ant.png", "Name,Image\nAnt,../img/ant.png\n"),
        ("assets/cards/Ant.PNG", "Name,Image\nAnt,ant\n"),
        ("data/a/b/ant.png", "Name,Whatever\nAnt,C:\\Users\\me\\ant.png\n"),
        ("data/images/queen-ant.png", "Name,Text\nQueen Ant,Digs.\n"),
    ],
)
def test_pictures_are_found_nearby(start, tmp_path, saved, listed):
    picture(tmp_path / saved)
    assert start("data/a.csv", listed).build().pdf("cards").image().getpixel((120, 100)) == (0, 255, 0)


def test_a_mark_on_a_clear_layer_is_not_the_cards_picture(start, tmp_path):
    layer = Image.new("RGBA", (600, 800))
    layer.paste("black", (10, 10, 60, 60))
    layer.save(tmp_path / "ant.png")
    assert not start("a.csv", "Name,Text\nAnt,Digs.\n").path("art").exists()


def test_another_games_pictures_are_left_alone(start, tmp_path):
    picture(tmp_path / "other-game" / "ant.png")
    assert not start("data/a.csv", "Name,Text\nAnt,Digs.\n").path("art").exists()


def test_a_legacy_encoding_is_written_down_and_shown(start):
    folder = start("a.csv", "Name;Text\nМуравей;Возьмите карту из колоды.\n".encode("cp1251"))
    assert 'read as windows-1251, which gives "Муравей"' in folder.said
    assert (folder.listed("name"), folder.doubt()[1]) == (["Муравей"], "encoding: windows-1251")


def test_a_cells_bold_reaches_the_card(start):
    book, data = openpyxl.load_workbook(io.BytesIO(workbook({"A": [["Name", "Text"], ["Ant", "Dig."]]}))), io.BytesIO()
    for cell in book.active[2]:
        cell.font = openpyxl.styles.Font(bold=True)
    book.save(data)
    assert start("a.xlsx", data.getvalue()).listed("name", "text") == [("Ant", "**Dig.**")]


HEADINGS = ["Cost", "Cost", "Guard", "Type", "Tags", "Text", "Rule 2", "Colour", "Status", "id", "Title", "Back", ""]
HEADINGS += ["2", "Rarity", "Notes", "Keywords", "Scene", "Bill", "Focus", "Ignore", "Größe", "Serial", "Art"]
VALUES = [
    ["1", "2", "-", "X", "+3", "0"],
    ["1,5", "2.25", "1,200", "007", "50%", "n/a"],
    ["Red", "red", "Blue", "-", "2 or 3", "None"],
    ["x", "", "yes", "—"],
    ["a, b", "b, c", "a", "Big — Small", "null", "~"],
    ["Gain {x} [y]{z}.", "<b>Hi", "a: b # c", "{", "[[q]]", "\\", '"so"', "1\n2", "**", "{{ a.b }}"],
    ["#123456", "teal", "#abc", ""],
]


@pytest.mark.parametrize("seed", range(40))
def test_the_model_accepts_the_file_that_it_came_from(tmp_path, seed):
    chance, out = random.Random(seed), io.StringIO()
    columns = [(heading, chance.choice(VALUES)) for heading in chance.sample(HEADINGS, 4)]
    rows = [[f"Bug {letter}", *(chance.choice(values) for _, values in columns)] for letter in "ABCDEFG"]
    csv.writer(out).writerows([["Name", *(heading for heading, _ in columns)], *rows])
    (tmp_path / "a.csv").write_text(out.getvalue(), encoding="utf-8", newline="")
    result = publish("init", tmp_path / "new", "--from", tmp_path / "a.csv")
    assert (result.status, ": error: " in result.err) == (0, False), out.getvalue() + result.err
    assert "Found 7 designs, 7 copies" in result.out
