"""The sheets of an xlsx file."""

import posixpath
import re
import zipfile
from collections.abc import Iterator
from functools import lru_cache
from typing import IO
from xml.etree.ElementTree import Element, iterparse, parse

from publish.sources.spreadsheets import number_formats
from publish.sources.spreadsheets.rich_text import Look, Run
from publish.sources.spreadsheets.stored import NOT_CALCULATED, Cell, Sheet, plain_digits
from publish.sources.spreadsheets.tabs import column_letters

Words = list[tuple[str, Look | None]]  # None takes the look of the cell

_YES = ("1", "true")
_ADDRESS = re.compile(r"([A-Z]{1,3})([0-9]+)")
_REFERENCE = re.compile(r""""[^"]*"|'[^']*'|(?<![\w.])(\$?)([A-Z]{1,3})(\$?)([0-9]+)(?![\w(!])""")
_ESCAPE = re.compile("_x([0-9A-Ca-c][0-9A-Fa-f]{3})_")
_NO_DATE = "is formatted as a date or time, but holds a number that is not one"


def xlsx_sheets(archive: zipfile.ZipFile) -> Iterator[Sheet]:
    names = {name.replace("\\", "/").casefold(): name for name in archive.namelist()}

    def part(name: str) -> IO[bytes]:
        return archive.open(names[posixpath.normpath(posixpath.join("/xl", name)).lstrip("/").casefold()])

    def tree(name: str) -> Element:
        with part(name) as xml:
            return parse(xml).getroot()

    def part_of_kind(kind: str) -> Element:
        usual = f"{kind}.xml" if f"xl/{kind}.xml".casefold() in names else ""
        name = usual or next((target for its_kind, target in links.values() if its_kind == kind and target), "")
        try:
            return tree(name)
        except KeyError:  # a workbook need have neither styles nor shared texts
            return Element(kind)

    book = tree("workbook.xml")
    links = {
        each.get("Id"): (each.get("Type", "").rpartition("/")[2], each.get("Target", ""))
        for each in tree("_rels/workbook.xml.rels")
    }
    reader = _Reader(book, part_of_kind("styles"), part_of_kind("sharedStrings"))
    for entry in book.iterfind(".//{*}sheet"):
        kind, target = links[next((value for key, value in entry.items() if key.endswith("}id")), None)]
        if kind == "worksheet":
            sheet = Sheet(entry.get("name", ""), hidden=entry.get("state", "visible") != "visible")
            with part(target) as xml:
                reader.fill(sheet, xml)
            yield sheet


def _look(font: Element) -> Look:
    marks = {each.tag.rpartition("}")[2] for each in font if each.get("val", "1") in _YES}
    return Look("b" in marks, "i" in marks, "strike" in marks)


def _unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda code: chr(int(code[1], 16)), text) if "_x" in text else text


@lru_cache(maxsize=1000)
def _column(letters: str) -> int:
    return sum((ord(letter) - 64) * 26**power for power, letter in enumerate(reversed(letters))) - 1


def _moved(formula: str, down: int, across: int) -> str:
    """A formula as it reads when it has been filled into another cell."""

    def move(at: re.Match[str]) -> str:
        if not at[2]:
            return at[0]
        column, row = _column(at[2]) + (0 if at[1] else across), int(at[4]) + (0 if at[3] else down)
        return f"{at[1]}{column_letters(column)}{at[3]}{row}"

    return _REFERENCE.sub(move, formula)


class _Reader:
    def __init__(self, book: Element, styles: Element, texts: Element) -> None:
        self.namespace = book.tag[: book.tag.find("}") + 1]
        self.from_1904 = any(each.get("date1904") in _YES for each in book.iterfind("{*}workbookPr"))
        codes = number_formats.BUILT_IN | {
            int(each.get("numFmtId", 0)): each.get("formatCode", "") for each in styles.iterfind("{*}numFmts/*")
        }
        looks = dict(enumerate(map(_look, styles.iterfind("{*}fonts/{*}font"))))
        self.styles = {
            str(index): (
                looks.get(int(each.get("fontId", 0)), Look()),
                codes.get(int(each.get("numFmtId", 0)), number_formats.GENERAL),
            )
            for index, each in enumerate(styles.iterfind("{*}cellXfs/{*}xf"))
        }
        self.texts = [self.words(each) for each in texts.iterfind("{*}si")]
        self.shared_formulas: dict[str | None, tuple[str, int, int]] = {}

    def words(self, text: Element) -> Words:
        """A text's runs, without the readings that Japanese text carries beside it."""
        words: Words = []
        for each in text:
            if each.tag == f"{self.namespace}t":
                words.append((_unescaped(each.text or ""), None))
            elif each.tag == f"{self.namespace}r":
                font = each.find(f"{self.namespace}rPr")
                typed = each.findtext(f"{self.namespace}t", "")
                words.append((_unescaped(typed), None if font is None else _look(font)))
        return words

    def fill(self, sheet: Sheet, xml: IO[bytes]) -> None:
        self.shared_formulas.clear()
        row_tag, column_tag, merge_tag = (self.namespace + name for name in ("row", "col", "mergeCell"))
        row = 0
        for _, element in iterparse(xml):
            if element.tag == row_tag:
                row, column = int(element.get("r", row + 1)), -1
                for cell in element:
                    at = _ADDRESS.fullmatch(cell.get("r", ""))
                    row, column = (int(at[2]), _column(at[1])) if at else (row, column + 1)
                    if len(cell):
                        sheet.put(row, column, self.cell(cell, self.formula(cell, row, column)))
                element.clear()
            elif element.tag == column_tag and element.get("hidden") in _YES:
                sheet.hidden_columns.append(range(int(element.attrib["min"]) - 1, int(element.attrib["max"])))
            elif element.tag == merge_tag and len(corners := _ADDRESS.findall(element.get("ref", ""))) == 2:
                (left, top), (right, bottom) = corners
                sheet.merged.append((int(top), _column(left), int(bottom), _column(right)))

    def formula(self, cell: Element, row: int, column: int) -> str | None:
        formula = cell.find(f"{self.namespace}f")
        if formula is None:
            return None
        if formula.get("t") != "shared":
            return formula.text or ""
        if formula.text:
            self.shared_formulas[formula.get("si")] = formula.text, row, column
        text, first_row, first_column = self.shared_formulas.get(formula.get("si"), ("", row, column))
        return _moved(text, row - first_row, column - first_column)

    def cell(self, cell: Element, formula: str | None) -> Cell:
        look, code = self.styles.get(cell.get("s", "0")) or (Look(), number_formats.GENERAL)
        kind, value = cell.get("t", "n"), cell.findtext(f"{self.namespace}v")
        if kind == "e":
            return Cell([Run("", look)], formula=formula, spoilt=f"shows the error {value}")
        if (inline := cell.find(f"{self.namespace}is")) is not None:
            words = self.words(inline)
        elif value is None or (not value and kind != "str"):
            return Cell([Run("", look)], formula=formula, spoilt="" if formula is None else NOT_CALCULATED)
        elif kind == "s":
            words = self.texts[int(value)]
        elif kind == "b":
            words = [("TRUE" if value in _YES else "FALSE", None)]
        elif kind == "d":
            return self.number(number_formats.serial_number(value), look, code, formula, from_1904=False)
        elif kind == "n" and ("t" in cell.attrib or re.fullmatch(r"[-+.0-9eE]+", value)):
            return self.number(value, look, code, formula, from_1904=self.from_1904)
        else:
            words = [(_unescaped(value), None)]
        if len(words) == 1 and "@" in code:
            words = [(number_formats.shown_text(words[0][0], code), words[0][1])]
        return Cell([Run(text, own or look) for text, own in words], formula=formula)

    def number(self, stored: str, look: Look, code: str, formula: str | None, *, from_1904: bool) -> Cell:
        digits, is_date = plain_digits(stored), number_formats.is_date(code)
        try:
            shown = number_formats.shown_number(digits, code, from_1904)
        except (ValueError, ArithmeticError):
            return Cell([Run(digits, look)], formula=formula, spoilt=_NO_DATE if is_date else "")
        return Cell([Run(shown, look)], "" if is_date else digits, is_date, formula)
