"""A sheet to a table: finding its headings, and the rows that are plainly not cards."""

import re
from itertools import count, pairwise

from publish.importing.card_tables import ROWS_ABOVE_A_HEADING, is_summary
from publish.importing.options import SECTION
from publish.importing.table_headings import ColumnHeading, column_headings
from publish.markup.names import fold
from publish.sources.problems import Fault
from publish.sources.spreadsheets.tabs import Row, Tab, error_in
from publish.starting import vocabulary
from publish.starting.headings import has_word, meaning_of
from publish.starting.tables import Column, Table, is_address, is_file, is_number

_LONGEST_HEADING = 45
_COMMENT_MARKS = ("//", "#", "--", ";", "%", "```")


def sheet_table(tab: Tab) -> Table:
    upper, lower = heading_rows(tab)
    body = [row for row in tab.rows if row.number > lower.number and row.cells != lower.cells]
    if _is_on_its_side(tab, lower):
        message = "the headings seem to go down this column. Give each card a row: copy it all, and paste it transposed"
        raise Fault("bad-heading", message, tab.place(lower, min(lower.cells)))
    if _is_a_card(lower, body):
        message = "this row looks like a card. Put a row of headings above it, such as Name, Cost, Text"
        raise Fault("bad-heading", message, tab.place(lower, 0))
    headings = column_headings(tab, upper, lower, sorted({at for row in tab.rows for at in row.cells}))
    table = Table(tab.name, [], [], tab.hidden, heading_row=lower.number)
    table.skip = _skipped(body, headings)
    body = [row for row in body if not _is_skipped(row, table)]
    table.sections = _sections(body, headings)
    columns = {at: Column(heading, is_hidden=at in tab.hidden_columns) for at, heading in headings.items()}
    section, title = Column(ColumnHeading(SECTION, "", SECTION)), ""
    for row in body:
        if len(row.cells) == 1 and _first(row) in table.sections:
            title = _first(row)
            continue
        table.rows.append((tab.name, row.number))
        if title:
            section.values[table.rows[-1]] = title
        # A cell that was turned into a date still counts, so that the model will take the 1/2 that it was.
        for at, text in row.cells.items():
            if not error_in(text):
                columns[at].values[table.rows[-1]] = text
        for at in row.numbers.keys() & row.cells.keys():
            columns[at].numbers[table.rows[-1]] = row.numbers[at]
    edge = next(at for at in count(min(columns)) if at not in columns)
    for at, column in columns.items():
        is_sparse = at > edge and len(column.values) * 2 < len(table.rows)
        column.is_apart = is_sparse and (not column.heading.text or has_word(column.name, vocabulary.HELPER_SHEETS))
        column.is_formula = sum(at in row.formulas and at in row.cells for row in body) * 2 > len(column.values)
    table.columns = [column for column in columns.values() if column.heading.text or column.values]
    if table.sections:
        table.columns.append(section)
    formulas = " ".join(dict.fromkeys(formula for row in body for formula in row.formulas.values()))
    table.refers_to = {quoted or bare for quoted, bare in re.findall(r"(?:'([^']+)'|(\w+))[!.]\$?[A-Z]", formulas)}
    return table


def _first(row: Row) -> str:
    return next(iter(row.cells.values()))


def _known(row: Row) -> int:
    short = (text for text in row.cells.values() if len(text) <= _LONGEST_HEADING and not is_file(text))
    return len({meaning.kind for text in short if (meaning := meaning_of(text)).is_exact or meaning.kind == "name"})


def _is_data(text: str) -> bool:
    is_sentence = len(text) > _LONGEST_HEADING or (text.endswith((".", "!", "?", "。")) and text.count(" ") > 1)
    return is_sentence or is_number(text) or is_file(text) or is_address(text)


def heading_rows(tab: Tab) -> tuple[Row | None, Row]:
    """The first row that is about as full as most, unless one just below it has more of the usual headings."""
    top = [row for row in tab.rows[:ROWS_ABOVE_A_HEADING] if not _first(row).startswith("sep=")] or tab.rows
    usual = sorted(len(row.cells) for row in top)[len(top) * 3 // 4]
    start = next(at for at, row in enumerate(top) if len(row.cells) * 2 >= usual and len(row.cells) >= min(2, usual))
    wordy = [row for row in top[: start + 4] if sum(map(_is_data, row.cells.values())) * 2 < len(row.cells)]
    best = max((row for row in wordy if len(row.cells) > 1 or usual == 1), key=_known, default=top[start])
    # One familiar word, such as a card called Copy, is not enough to pass over a row.
    is_plain = top[start] in wordy and _known(top[start]) + 1 >= _known(best) and best.number > top[start].number
    heading = top[start] if not _known(best) or (is_plain and len(top[start].cells) >= len(best.cells)) else best
    at = top.index(heading)
    if at + 2 < len(top) and _is_lower(heading, top[at + 1]):
        return heading, top[at + 1]
    return (top[at - 1] if at and _is_upper(tab, top[at - 1], heading) else None), heading


def _is_lower(upper: Row, row: Row) -> bool:
    """Whether a row goes on with the headings: it is blank or the same under the first, and fills their gaps."""
    first = min(upper.cells)
    gaps = [at for at in row.cells if at not in upper.cells and at > first]
    if row.number != upper.number + 1 or not gaps or any(map(_is_data, row.cells.values())):
        return False
    return row.cells.get(first, upper.cells[first]) == upper.cells[first] and min(gaps) - 1 in row.cells


def _is_upper(tab: Tab, row: Row, lower: Row) -> bool:
    """Whether a row groups the headings below it, and is not a title or a note."""
    texts = list(row.cells.values())
    if row.number != lower.number - 1 or any(_is_data(text) or len(text) > 30 for text in texts):
        return False
    if len(texts) >= len(lower.cells) or not row.cells.keys() <= lower.cells.keys():
        return False
    if len(set(lower.cells.values())) < len(lower.cells) and len(texts) > 1:
        return True
    spans = [(first, last) for top, first, _, last in tab.merged if top == row.number and last > first]
    if spans:
        return len(texts) > 1 or spans[0][0] > min(lower.cells)
    # With no merging to go by, only over ticks, which mean little by their own heading.
    under = [
        text
        for each in tab.rows
        if each.number > lower.number
        for at, text in each.cells.items()
        if at >= min(row.cells)
    ]
    return min(row.cells) > min(lower.cells) and all(len(text) == 1 for text in under)


def _is_on_its_side(tab: Tab, heading: Row) -> bool:
    down = Row(0, 0, dict(enumerate(_first(row) for row in tab.rows[:ROWS_ABOVE_A_HEADING])), {})
    return _known(down) >= 3 and _known(down) * 3 > len(tab.rows) and _known(heading) <= 1


def _is_a_card(heading: Row, body: list[Row]) -> bool:
    """Whether what should be the headings has a number or a sentence, above others of its kind."""
    like_the_rest = 0
    for at, text in heading.cells.items():
        below = [row.cells[at] for row in body if at in row.cells]
        like_the_rest += _is_data(text) and sum(map(_is_data, below)) * 2 > len(below)
    known = _known(heading)
    return like_the_rest > 0 and (known == 0 or (known == 1 and like_the_rest * 3 >= len(heading.cells) > 2))


def _comment_mark(row: Row) -> str:
    text = _first(row)
    mark = next((mark for mark in _COMMENT_MARKS if text.startswith(mark)), "")
    is_value = re.fullmatch(r"#\d.*|#[0-9a-fA-F]{6}|-+", text) and len(row.cells) > 1
    return "" if is_value or min(row.cells) > 0 else mark


def _skipped(body: list[Row], headings: dict[int, ColumnHeading]) -> dict[str, str]:
    skip: dict[str, str] = {}
    marked = [row for row in body if _comment_mark(row)]
    for row in marked if len(marked) * 2 <= len(body) else ():
        mark = _comment_mark(row)
        doubt = (
            f'rows that start with {mark} are left out, such as "{_first(row)[:30]}". To print them, delete this line'
        )
        skip[mark] = skip.get(mark) or (doubt if len(row.cells) > 1 and mark != "//" else "")
    firsts = [fold(_first(row)) for row in body]
    for index, row in enumerate(body):
        is_total = is_summary(row) and all(is_number(text.rstrip("%")) for text in list(row.cells.values())[1:])
        is_heading = index < 3 and firsts.count(firsts[index]) == 1 and _is_more_headings(row, body, headings)
        if is_heading or (is_total and len(row.cells) > 1) or (is_summary(row) and index >= len(body) - 3):
            skip[_first(row)] = ""
        elif _first(row) in (each.text for each in headings.values()) and _known(row) > 1:
            skip[_first(row)] = (
                f"row {row.number} looks like the headings of another table, but the rows under it are read by the "
                "first one's. Unless the columns match, move them to a sheet of their own"
            )
    return skip


def _is_more_headings(row: Row, body: list[Row], headings: dict[int, ColumnHeading]) -> bool:
    """Whether a row repeats the headings in a second language, or says what each column holds."""
    words_over_numbers = alike = 0
    for at, text in row.cells.items():
        others = [each.cells[at] for each in body[3:] if at in each.cells]
        words_over_numbers += len(text) > 2 and not is_number(text) and len(others) > 2 and all(map(is_number, others))
        alike += meaning_of(text).is_just(meaning_of(headings[at].text).kind)
    return words_over_numbers + alike >= 3


def _is_skipped(row: Row, table: Table) -> bool:
    return _first(row) in table.skip or _comment_mark(row) in table.skip


def _sections(body: list[Row], headings: dict[int, ColumnHeading]) -> list[str]:
    """The rows that are titles: lone cells that are dressed as one, or that lack a count which every card has."""
    if sum(bool(heading.text) for heading in headings.values()) < 2:
        return []
    lone = [row for row in body if len(row.cells) == 1]
    full = [row for row in body if len(row.cells) > 1]
    counts = [at for at, heading in headings.items() if meaning_of(heading.text).is_just("count")]
    all_counted = any(all(at in row.cells for row in full) for at in counts)
    mixed_case = sum(_first(row).isupper() for row in body) * 2 < len(body)
    after_gap = {row.number for before, row in pairwise(body) if row.number > before.number + 1}
    over_cards = {row.number for row, after in pairwise(body) if len(after.cells) > 1}
    titles = []
    for row in lone if len(lone) <= len(full) else ():
        text = _first(row)
        is_dressed = text[0] in "=-*_[<~" or text.endswith(":") or (text.isupper() and len(text) > 2 and mixed_case)
        is_dressed |= is_number(text) and len(headings) > 3  # a stray sum
        leads = row.number in over_cards and (row is body[0] or row.number in after_gap)
        if is_dressed or (leads and (all_counted or len(headings) > 3)) or (all_counted and lone[0] is body[0]):
            titles.append(text)
    return list(dict.fromkeys(titles))
