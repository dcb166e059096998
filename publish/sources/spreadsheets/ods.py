"""The sheets of an ods file, which stores each cell's text as it is shown."""

import re
import zipfile
from collections.abc import Iterator
from xml.etree.ElementTree import Element, fromstring

from publish.sources.spreadsheets.rich_text import Look, Run
from publish.sources.spreadsheets.stored import NOT_CALCULATED, Cell, Sheet, plain_digits

_OFFICE, _TABLE, _TEXT, _STYLE, _FO = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("office", "table", "text", "style", "xsl-fo-compatible")
)
_SPACES = {f"{_TEXT}s": " ", f"{_TEXT}tab": "\t", f"{_TEXT}line-break": "\n"}
_MOST_SPACES = 100


def ods_sheets(archive: zipfile.ZipFile) -> Iterator[Sheet]:
    content = fromstring(archive.read("content.xml"))
    named = fromstring(archive.read("styles.xml")) if "styles.xml" in archive.namelist() else Element("")
    reader = _Reader([*named.iterfind(f"{_OFFICE}styles/{_STYLE}style"), *content.iterfind(f"*/{_STYLE}style")])
    return map(reader.sheet, content.iterfind(f"{_OFFICE}body/*/{_TABLE}table"))


def _repeats(element: Element, direction: str) -> int:
    return int(element.get(f"{_TABLE}number-{direction}-repeated", 1))


def _formula(stored: str) -> str:
    """A formula as it is typed: `of:=SUM([.B2:.B9])` is SUM(B2:B9)."""
    return re.sub(r"\[\.([^\[\]]*)\]", lambda cells: cells[1].replace(":.", ":"), stored.partition("=")[2])


class _Reader:
    def __init__(self, styles: list[Element]) -> None:
        self.styles = {(each.get(f"{_STYLE}family"), each.get(f"{_STYLE}name")): each for each in styles}
        self.looks: dict[tuple[str, str | None, Look], Look] = {}

    def look(self, family: str, name: str | None, around: Look) -> Look:
        """The look of text in this style, which changes only what it mentions of the look around it."""
        key = family, name, around
        if key not in self.looks:
            self.looks[key] = around  # for a style that inherits from itself
            if (style := self.styles.get((family, name))) is not None:
                bold, italic, struck = self.look(family, style.get(f"{_STYLE}parent-style-name"), around)
                for text in style.iterfind(f"{_STYLE}text-properties"):
                    if weight := text.get(f"{_FO}font-weight"):
                        bold = weight in ("bold", "600", "700", "800", "900")
                    if slant := text.get(f"{_FO}font-style"):
                        italic = slant != "normal"
                    line = [text.get(f"{_STYLE}text-line-through-{aspect}") for aspect in ("style", "type")]
                    if any(line):
                        struck = "none" not in line
                self.looks[key] = Look(bold, italic, struck)
        return self.looks[key]

    def sheet(self, table: Element) -> Sheet:
        style = self.styles.get(("table", table.get(f"{_TABLE}style-name")), Element(""))
        sheet = Sheet(table.get(f"{_TABLE}name", ""), any(each.get(f"{_TABLE}display") == "false" for each in style))
        column_styles: list[tuple[range, str | None]] = []
        start = 0
        for each in table.iter(f"{_TABLE}table-column"):
            columns = range(start, start + _repeats(each, "columns"))
            start = columns.stop
            column_styles.append((columns, each.get(f"{_TABLE}default-cell-style-name")))
            if each.get(f"{_TABLE}visibility", "visible") != "visible":
                sheet.hidden_columns.append(columns)
        start = 1
        for each in table.iter(f"{_TABLE}table-row"):
            rows = range(start, start + _repeats(each, "rows"))
            start = rows.stop
            self.fill(sheet, each, rows, column_styles)
        return sheet

    def fill(self, sheet: Sheet, row: Element, rows: range, column_styles: list[tuple[range, str | None]]) -> None:
        start = 0
        for each in row:
            columns = range(start, start + _repeats(each, "columns"))
            start = columns.stop
            down, across = (int(each.get(f"{_TABLE}number-{way}-spanned", 1)) for way in ("rows", "columns"))
            if down > 1 or across > 1:
                sheet.merged.append((rows.start, columns.start, rows.start + down - 1, columns.start + across - 1))
            if not (len(each) or f"{_OFFICE}value-type" in each.attrib or f"{_TABLE}formula" in each.attrib):
                continue
            sheet.reach(rows[-1], columns[-1])
            own = each.get(f"{_TABLE}style-name") or row.get(f"{_TABLE}default-cell-style-name")
            for column in columns:
                style = own or next((name for span, name in column_styles if column in span), None)
                cell = self.cell(each, self.look("table-cell", style, Look()))
                for number in rows:
                    sheet.put(number, column, cell)

    def cell(self, cell: Element, look: Look) -> Cell:
        kind, stored = cell.get(f"{_OFFICE}value-type"), cell.get(f"{_TABLE}formula")
        formula = None if stored is None else _formula(stored)
        runs: list[Run] = []
        for paragraph in cell.iterfind(f"{_TEXT}p"):
            if runs:
                runs.append(Run("\n"))
            runs += self.runs(paragraph, self.look("paragraph", paragraph.get(f"{_TEXT}style-name"), look))
        shown = "".join(run.text for run in runs).strip()
        if any(key.endswith("value-type") and value == "error" for key, value in cell.items()):
            return Cell([Run("", look)], formula=formula, spoilt=f"shows the error {shown}")
        if kind is None and formula is not None and not runs:
            return Cell([Run("", look)], formula=formula, spoilt=NOT_CALCULATED)
        if kind == "boolean":  # shown in the language of the program
            return Cell([Run(cell.get(f"{_OFFICE}boolean-value", shown).upper(), look)], formula=formula)
        if kind in ("date", "time"):
            return Cell([Run(shown or cell.get(f"{_OFFICE}{kind}-value", ""), look)], is_date=True, formula=formula)
        if kind != "string" and (value := cell.get(f"{_OFFICE}value")):
            return Cell([Run(re.sub(" +", " ", shown), look)], plain_digits(value), formula=formula)
        return Cell(runs if shown else [Run(cell.get(f"{_OFFICE}string-value", ""), look)], formula=formula)

    def runs(self, text: Element, look: Look) -> Iterator[Run]:
        yield Run(text.text or "", look)
        for each in text:
            if each.tag in _SPACES:
                yield Run(_SPACES[each.tag] * min(int(each.get(f"{_TEXT}c", 1)), _MOST_SPACES), look)
            elif each.tag.startswith(_TEXT):
                yield from self.runs(each, self.look("text", each.get(f"{_TEXT}style-name"), look))
            yield Run(each.tail or "", look)
