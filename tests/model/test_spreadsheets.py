"""Spreadsheets as people really save them, as card sources."""

import csv
import datetime
import io
import zipfile

import openpyxl
import pytest
from card_lists import workbook
from odf import opendocument, table, text
from support import Folder

from publish.sources.spreadsheets.files import read_tabs
from publish.sources.workspace import Workspace

MODEL = """
types: {unit: {label: Unit}, spell: {label: Spell}}
fields:
  cost: {type: int, min: 0, max: 9, show: cost}
  hit_points: {type: number, optional: true, label: Life}
"""
ROWS = [
    ["name", "type", "cost", "hit_points", "text"],
    ["Crème Knight", "unit", 3, 1.5, 'Charge, then; say "hi".\nRest.'],
    ["Bolt", "spell", 1, None, "Zap"],
]
CARDS = [("Crème Knight", "unit", 3, 1.5, 'Charge, then; say "hi".\nRest.'), ("Bolt", "spell", 1, None, "Zap")]


def delimited(rows, delimiter=",", line_end="\r\n"):
    out = io.StringIO()
    csv.writer(
        out,
        delimiter=delimiter,
        lineterminator=line_end,
        quoting=csv.QUOTE_MINIMAL if "\n" in line_end else csv.QUOTE_ALL,
    ).writerows(rows)
    return out.getvalue()


def xlsx(**tabs):
    return workbook(tabs)


def ods(rows):
    book, sheet, data = opendocument.OpenDocumentSpreadsheet(), table.Table(name="Cards"), io.BytesIO()
    for values in rows:
        row = table.TableRow(parent=sheet)
        for value in values:
            kind = {"valuetype": "string"} if isinstance(value, str) else {"valuetype": "float", "value": value}
            cell = table.TableCell(parent=row, **({} if value is None else kind))
            for line in str(value).split("\n") if value is not None else ():
                text.P(parent=cell, text=line)
        table.TableCell(parent=row, numbercolumnsrepeated=1000)
    book.spreadsheet.addElement(sheet)
    book.save(data)
    return data.getvalue()


@pytest.fixture
def game(tmp_path):
    def make(name, data, model=""):
        folder = Folder(tmp_path, "mine")
        folder.write("rulebooks/mine/rules.yaml", MODEL + model)
        folder.write(f"cards/mine/{name}", data)
        return folder

    return make


def read(folder):
    return [tuple(card[key] for key in ROWS[0]) for card in folder.cards()]


EUROPEAN = [ROWS[0], [*ROWS[1][:3], "1,5", ROWS[1][4]], ROWS[2]]
UNTIDY = [["My Game: all cards"], [], [" Name", "TYPE ", "Cost", "life", "Text"], [], ROWS[1], [""] * 5, ROWS[2]]
FILES = {
    "clean.csv": delimited(ROWS),
    "bom.csv": delimited(ROWS).encode("utf-8-sig"),
    "windows.csv": delimited(EUROPEAN, ";").encode("cp1252"),
    "declared.csv": "sep=;\n" + delimited(EUROPEAN, ";"),
    "unicode.tsv": delimited(ROWS, "\t").encode("utf-16"),
    "old-mac.csv": delimited(ROWS, ",", "\r"),
    "untidy.CSV": delimited(UNTIDY),
    "wide.csv": delimited([row + [""] * 1000 for row in ROWS]),
    "twice-headed.csv": delimited([*ROWS[:2], ROWS[0], ROWS[2]]),
    "clean.xlsx": xlsx(Cards=ROWS),
    "untidy.xlsx": xlsx(Cards=[[None, *row] for row in UNTIDY]),
    "clean.ods": ods(ROWS),
}


@pytest.mark.parametrize("name", FILES)
def test_every_way_of_saving_gives_the_same_cards(game, name):
    model = "import: {encoding: windows-1252}" if name == "windows.csv" else ""
    assert read(game(name, FILES[name], model)) == CARDS


def test_a_declared_delimiter_is_not_a_row(tmp_path):
    (tmp_path / "a.csv").write_bytes(b"sep=;\nname;cost\n")
    [tab] = read_tabs(Workspace(tmp_path), tmp_path / "a.csv")
    assert [(row.line, row.cells) for row in tab.rows] == [(2, {0: "name", 1: "cost"})]


def test_a_tsv_that_quotes_nothing(game):
    folder = game("a.tsv", 'name\ttype\tcost\tflavor\nBolt\tspell\t1\t"Ow," he said.\nJolt\tspell\t1\t"Again?"\n')
    assert [card["flavor"] for card in folder.cards()] == ['"Ow," he said.', '"Again?"']


def test_another_encoding_is_a_setting(game):
    folder = game("a.csv", "name,type,cost\nОгонь,spell,1\n".encode("cp1251"), "import: {encoding: windows-1251}")
    assert folder.cards()[0]["name"] == "Огонь"


def test_a_tab_for_each_type_and_one_of_notes(game):
    data = xlsx(
        Troops=[["name", "cost"], ["Pike", 2]], Spell=[["name", "cost"], ["Bolt", 1]], Notes=[["name"], ["Idea"]]
    )
    folder = game("a.xlsx", data, "import:\n  sheets: {Troops: unit, Spell: }")
    assert [(card["name"], card["type"]) for card in folder.build().cards()] == [("Pike", "unit"), ("Bolt", "spell")]
    assert folder.path("cards/mine/a.xlsx").read_bytes() == data


def test_columns_markup_blanks_and_skipped_rows(game):
    rows = [["Title", "type", "Mana", "Life", "@count", "R1", "R2", "Score"], ["// units"]]
    rows += [["<b>Pike</b>", "unit", 2, "-", 3, "<b>Brace: </b>pay [G].%nHold.", "Last.", 7]]
    settings = """import:
  columns: {Title: name, Mana: cost, "@count": count, text: [R1, R2], Score: ignore}
  blank: ["-"]
  replace: {<b>: "**", </b>: "**", "%n": "\\n", "[G]": "{mdi:gold}"}
  skip: ["//"]
"""
    [card] = game("a.csv", delimited(rows), settings).cards()
    assert (card["name"], card["cost"], card["hit_points"], card["count"]) == ("Pike", 2, None, 3)
    assert card["text"] == "**Brace:** pay {mdi:gold}.\nHold.\nLast."


def test_a_problem_names_the_sheet_row_and_column(game):
    problem = game("a.xlsx", xlsx(Cards=[["Title"], *ROWS, ["Ogre", "unit", 12]])).problem()
    assert (problem["file"], problem["line"], problem["column"]) == ("cards/mine/a.xlsx", 5, 3)
    assert problem["message"] == 'card "Ogre": cost is 12, but must be from 0 to 9 [sheet "Cards", row 5, column C]'


def test_a_csv_problem_gives_the_files_line_and_the_sheets_row(game):
    problem = game("a.csv", delimited([*ROWS, ["Ogre", "unit", ""]])).problem()
    assert problem["line"] == 5
    assert problem["message"] == 'card "Ogre": needs "cost", as every Unit does [row 4, column C]'


def test_a_column_that_is_not_mapped_gives_one_notice(game):
    rows = [[*ROWS[0], "Flavour"], *([*row, "words"] for row in ROWS[1:])]
    problem = game("a.xlsx", xlsx(One=rows, Two=rows)).problem()
    assert problem["severity"] == "warning"
    assert problem["message"].startswith('the column "Flavour" is not read. Did you mean "flavor"?')


def ods_with_an_error():
    source, data = zipfile.ZipFile(io.BytesIO(ods([ROWS[0], ["Ogre", "unit", 1, "OOPS"]]))), io.BytesIO()
    with zipfile.ZipFile(data, "w") as out:
        for name in source.namelist():
            error = b' xmlns:c="urn:calcext" c:value-type="error" office:string-value=""><text:p>#REF!'
            out.writestr(name, source.read(name).replace(b"><text:p>OOPS", error))
    return data.getvalue()


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        (
            "a.xlsx",
            xlsx(A=[ROWS[0], ["Ogre", "unit", 1, "#REF!"]]),
            'shows the error #REF! [sheet "A", row 2, column D]',
        ),
        ("a.ods", ods_with_an_error(), 'shows the error #REF! [sheet "Cards", row 2, column D]'),
        ("a.csv", delimited([ROWS[0], ["Ogre", "unit", 1, "#REF!"]]), "shows the error #REF! [row 2, column D]"),
        ("a.xlsx", xlsx(A=[ROWS[0], ["Ogre", "unit", 1, "=1+1"]]), "a formula with no saved result"),
        ("a.xlsx", xlsx(A=[ROWS[0], ["Ogre", "unit", 1, 1, datetime.date(2026, 2, 1)]]), "turned into a date"),
        ("a.csv", delimited([ROWS[0], ["Ogre", "unit", 1, "1,500"]]), "could mean 1500 or 1.500"),
        ("a.csv", "name;type;cost;life\nOgre;unit;1;1.500", "could mean 1500 or 1.500"),
        ("a.csv", "name,type,cost,text\nOgre,unit,1,Hit, then run", "more cells than the heading"),
        ("a.csv", 'name,type,cost,text\nOgre,unit,1,"Hit\nImp,unit,1,Run', "quotation mark that is not closed"),
        ("a.csv", "name,type,cost,Cost\nOgre,unit,1,2", 'two columns are both "cost"'),
        ("a.csv", "name,type,cost\n,unit,1", "this row has no name"),
        ("a.csv", "Nom,type,cost\nOgre,unit,1", "import: {columns: {Nom: name}}"),
        ("a.xlsx", b"name,type", "not an xlsx or ods workbook"),
        ("a.csv", xlsx(A=ROWS), "not text"),
        ("a.xls", b"old", "Save it as xlsx"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_what_is_ambiguous_or_spoilt_names_its_cause(game, name, data, message):
    assert message in game(name, data).problem()["message"]


def test_a_stray_cell_far_away_is_refused(game):
    book, data = openpyxl.Workbook(), io.BytesIO()
    book.active["A1"], book.active["XFD100000"] = "name", "x"
    book.save(data)
    assert game("a.xlsx", data.getvalue()).problem()["code"] == "limit"
