"""Workbook cells are read as a spreadsheet shows them."""

import copy
import datetime
import io
import pickle
import random
import zipfile
from fractions import Fraction

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font
from support import Folder

from publish.expressions.values import printed, shown_as
from publish.markup.inline import parse_inline
from publish.sources.nodes import Scalar
from publish.sources.problems import Place, Problems
from publish.sources.spreadsheets.rich_text import Look, Run, marked
from publish.sources.spreadsheets.workbooks import read_workbook

BOLD, ITALIC, STRUCK = InlineFont(b=True), InlineFont(i=True), InlineFont(strike=True)
DAY = datetime.date(1953, 2, 1)


def xlsx(rows, change=None):
    """A cell is a value, or a pair of a value and its format or font."""
    book, data = openpyxl.Workbook(), io.BytesIO()
    for number, values in enumerate(rows, 1):
        for column, value in enumerate(values, 1):
            value, style = value if isinstance(value, tuple) else (value, None)
            cell = book.active.cell(number, column, value)
            if style:
                setattr(cell, "number_format" if isinstance(style, str) else "font", style)
    if change:
        change(book.active)
    book.save(data)
    return data.getvalue()


def zipped(parts):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return data.getvalue()


def tab(data):
    return read_workbook(data, "a.xlsx")[0]


def rich(*parts):
    return CellRichText(*(TextBlock(*part) if isinstance(part, tuple) else part for part in parts))


@pytest.mark.parametrize(
    ("value", "code", "shown", "number"),
    [
        (0.5, "0%", "50%", "0.5"),
        (7, "000", "007", "7"),
        (1.5, "0.00", "1.50", "1.5"),
        (1200, '"$"#,##0', "$1,200", "1200"),
        (5, '_("$"* #,##0_);_("$"* \\(#,##0\\);_("$"* "-"_);_(@_)', "$5", "5"),
        (5, "#,##0.00\\ [$€-407]", "5.00 €", "5"),
        (2, "+0;-0;0", "+2", "2"),
        (2.5, "0", "3", "2.5"),
        (2.5, "# ?/?", "2 1/2", "2.5"),
        (2.5, "?/?", "5/2", "2.5"),
        (3, '0" days"', "3 days", "3"),
        (1 / 3, "General", "0.333333333", "0.333333333333333"),
        (0.1 + 0.2, "General", "0.3", None),
        (0.00001, "General", "0.00001", None),
        (123456789012, "General", "123456789012", None),
        (0, "0;-0;;@", "0", None),
        ("Fire", '@" damage"', "Fire damage", None),
        (True, "General", "TRUE", None),
        (DAY, "dd.mm.yyyy", "01.02.1953", None),
        (DAY, "mmmm d, yyyy", "February 1, 1953", None),
        (DAY, "mm-dd-yy", "1953-02-01", None),  # the format that follows the computer's country
        (datetime.time(13, 5), "h:mm AM/PM", "1:05 PM", None),
    ],
)
def test_a_number_is_as_its_format_shows_it(value, code, shown, number):
    row = tab(xlsx([[(value, code)]] * 2)).rows[0]
    assert (row.cells, row.numbers.get(0), row.spoilt) == ({0: shown}, number, {})


@pytest.mark.parametrize(
    ("column", "spoilt"),
    [
        ([DAY, DAY], []),
        ([DAY, "14/07/1789", "4 July 1776", DAY, "unknown"], []),
        (["2/20", DAY, "0/1"], [3]),
        ([(DAY, "d-mmm"), (DAY, "d-mmm")], [2, 3]),
        ([DAY, DAY, DAY, (DAY, "d-mmm")], [5]),
        ([DAY, DAY, (-4, "yyyy-mm-dd"), (1e12, "yyyy-mm-dd"), DAY], [4, 5]),
    ],
)
def test_a_date_is_spoilt_only_where_it_was_not_meant(column, spoilt):
    rows = tab(xlsx([["When"], *([value] for value in column)])).rows
    assert [row.number for row in rows if row.spoilt] == spoilt


@pytest.mark.parametrize(
    ("value", "plain", "markup"),
    [
        (rich((BOLD, "Dock: "), "Gain ", (STRUCK, "3"), " 2 coins."), "Dock: Gain 2 coins.", "**Dock:** Gain 2 coins."),
        (rich("Draw ", (STRUCK, "twice"), ".\n", (STRUCK, "Rest."), "\nGo."), "Draw.\nGo.", None),
        (rich((ITALIC, "One\ntwo "), "3*"), "One\ntwo 3*", "*One*\n*two* 3\\*"),
        (rich("Pay {co", (BOLD, "in} now")), "Pay {coin} now", "Pay {coin} **now**"),
        (("Pay {{ 2*3 }}", Font(b=True)), "Pay {{ 2*3 }}", "**Pay {{ 2*3 }}**"),
        (("So **very** old", Font(i=True)), "So **very** old", "*So* ***very*** *old*"),
        ((rich("All ", (InlineFont(b=False), "but this")), Font(b=True)), "All but this", "**All** but this"),
        ("2 * 3, **typed**", "2 * 3, **typed**", None),
    ],
)
def test_bold_and_italic_become_markup_and_struck_words_go(value, plain, markup):
    sheet = tab(xlsx([[value]]))
    [row] = sheet.rows
    assert (row.cells[0], row.marked.get(0)) == (plain, markup)
    assert (sheet.cell(row, 0).text, sheet.cell(row, 0, marked=True).text) == (plain, markup or plain)


def test_any_runs_are_read_back_with_the_same_letters_and_looks():
    chance = random.Random(1)
    for _ in range(1000):
        texts = ["".join(chance.choices("ab1é字  \n.:(", k=chance.randint(1, 4))) for _ in range(5)]
        texts[chance.randrange(5)] += chance.choice(["*", "\\a", ""])
        runs = [Run(text, Look(chance.random() < 0.5, chance.random() < 0.5)) for text in texts]
        pieces = parse_inline(Scalar(marked(runs), Place("a")), Problems())
        read = [(letter, each.bold, each.italic) for each in pieces for letter in each.text if letter != "\u2060"]
        assert "".join(letter for letter, _, _ in read) == "".join(texts).strip()
        typed = [(letter, *run.look[:2]) for run in runs for letter in run.text if letter.strip()]
        assert [each for each in read if each[0].strip()] == typed


def test_struck_rows_merged_cells_and_hidden_columns():
    def change(sheet):
        sheet.merge_cells("A1:B1")
        sheet.merge_cells("A2:A4")
        sheet.column_dimensions["C"].hidden = True

    struck = Font(strike=True)
    rows = [["Head", None, "x"], ["Bird", "Heron", (3, struck)], [None, ("Dodo", struck)], [None, "Wren"]]
    sheet = tab(xlsx(rows, change))
    assert [row.cells for row in sheet.rows] == [{0: "Head", 2: "x"}, {0: "Bird", 1: "Heron"}, {0: "Bird", 1: "Wren"}]
    assert (sheet.rows[1].struck, sheet.hidden_columns, sheet.merged) == ({2}, {2}, [(1, 0, 1, 1), (2, 0, 4, 0)])


def test_shared_formulas_readings_and_cells_without_addresses():
    source = zipfile.ZipFile(io.BytesIO(xlsx([["a"]])))
    sheet = """<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><sheetData>
      <row><c t="inlineStr"><is><t>川_x000D_\n辺</t><rPh><t>カワ</t></rPh></is></c>
           <c><f t="shared" si="0" ref="B1:B2">LEN(A1&amp;"A1")+$C$1</f><v>5</v></c></row>
      <row><c/><c><f t="shared" si="0"/><v>2</v></c></row></sheetData></worksheet>"""
    rows = tab(
        zipped({name: source.read(name) for name in source.namelist()} | {"xl/worksheets/sheet1.xml": sheet})
    ).rows
    assert [row.cells for row in rows] == [{0: "川\n辺", 1: "5"}, {1: "2"}]
    assert [row.formulas for row in rows] == [{1: 'LEN(A1&"A1")+$C$1'}, {1: 'LEN(A2&"A1")+$C$1'}]


def test_ods_gives_the_same():
    spaces = {"o": "office", "t": "table", "x": "text", "s": "style", "f": "xsl-fo-compatible"}
    names = " ".join(f'xmlns:{key}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for key, name in spaces.items())
    content = f"""<o:document-content {names}><o:automatic-styles>
      <s:style s:name="b" s:family="text"><s:text-properties f:font-weight="bold"/></s:style>
      <s:style s:name="s" s:family="text"><s:text-properties s:text-line-through-type="single"/></s:style>
      <s:style s:name="i" s:family="table-cell"><s:text-properties f:font-style="italic"/></s:style>
      <s:style s:name="j" s:family="table-cell" s:parent-style-name="i"/>
    </o:automatic-styles><o:body><o:spreadsheet><t:table t:name="Cards">
      <t:table-column/><t:table-column t:default-cell-style-name="j"/><t:table-column t:visibility="collapse"/>
      <t:table-row>
        <t:table-cell o:value-type="string" t:number-rows-spanned="2"><o:annotation><x:p>Note</x:p></o:annotation>
          <x:p><x:span x:style-name="b">Dock:<x:s/></x:span>Gain <x:span x:style-name="s">3 </x:span>2.</x:p>
          <x:p>Go.</x:p></t:table-cell>
        <t:table-cell o:value-type="string"><x:p>Old</x:p></t:table-cell>
        <t:table-cell o:value-type="percentage" o:value="0.5" t:formula="of:=SUM([.A1:.B1])"><x:p>50 %</x:p>
        </t:table-cell></t:table-row>
      <t:table-row><t:covered-table-cell/><t:table-cell/>
        <t:table-cell o:value-type="boolean" o:boolean-value="true"><x:p>WAHR</x:p></t:table-cell></t:table-row>
      <t:table-row t:number-rows-repeated="1048000"><t:table-cell t:number-columns-repeated="1024"/></t:table-row>
    </t:table></o:spreadsheet></o:body></o:document-content>"""
    sheet = tab(zipped({"content.xml": content}))
    first, second = sheet.rows
    assert (first.cells, second.cells) == (
        {0: "Dock: Gain 2.\nGo.", 1: "Old", 2: "50 %"},
        {0: first.cells[0], 2: "TRUE"},
    )
    assert first.marked == {0: "**Dock:** Gain 2.\nGo.", 1: "*Old*"}
    assert (first.numbers, first.formulas) == ({2: "0.5"}, {2: "SUM(A1:B1)"})
    assert (sheet.hidden_columns, sheet.merged) == ({2}, [(1, 0, 2, 0)])


MODEL = """
fields:
  risk: {type: number, max: 1, show: stat}
  price: {type: int, show: stat, default: 0}
  tolls: {type: list, of: int, optional: true}
  tier: {of: [1, 2], optional: true}
"""
TEXT = "Lose {{ card.risk * 8 }} and {{ card.price + 1 }}."


@pytest.mark.parametrize(
    ("name", "data", "price"),
    [
        ("a.csv", f"name,risk,price,tolls,tier,text\nFord,50%,1200,1500,2,{TEXT}", "1200"),
        ("a.yaml", f"- {{name: Ford, risk: 50%, price: 1200, tolls: 1500, tier: 2, text: '{TEXT}'}}", "1200"),
        (
            "a.xlsx",
            xlsx(
                [
                    ["name", "risk", "price", "tolls", "tier", "text", "count"],
                    ["Ford", (0.5, "0%"), (1200, "$#,##0"), (1500, "#,##0"), (2, "0.0"), TEXT, (1, "0.00")],
                ]
            ),
            "$1,200",
        ),
    ],
    ids=["csv", "yaml", "xlsx"],
)
def test_a_number_prints_as_shown_and_calculates_as_it_is(tmp_path, name, data, price):
    folder = Folder(tmp_path, "mine")
    folder.write("rulebooks/mine/rules.yaml", MODEL)
    folder.write(f"cards/mine/{name}", data)
    [card] = folder.cards()
    assert [card[key] for key in ("risk", "price", "tolls", "tier", "count")] == [0.5, 1200, [1500], "2", 1]
    text = folder.build().pdf("cards").text()
    assert [words for words in ("50%", price, "Lose 4 and 1201.") if words not in text] == []


@pytest.mark.parametrize("number", [2, Fraction(1, 2)])
def test_a_shown_number_survives_copying(number):
    value = shown_as(number, "shown")
    for other in (copy.copy(value), copy.deepcopy(value), pickle.loads(pickle.dumps(value))):
        assert (other, printed(other), other < 2.5) == (number, "shown", True)
