"""Which sheets of a workbook hold cards, and which are lookups, statistics or older versions."""

import re

from publish.importing.options import IGNORE, READ
from publish.markup.names import fold
from publish.starting import vocabulary
from publish.starting.guess import Verdict
from publish.starting.headings import has_word, usual_icon, words_of
from publish.starting.names_and_counts import name_column
from publish.starting.tables import Table, is_number

_CARD_KINDS = ("count", "text", "art", "cost", "type", "flavor")
_VERSION = re.compile(r"\bv(ersion)? ?\d|\d\.\d", re.IGNORECASE)


def choose_sheets(tables: list[Table]) -> dict[Table, Verdict]:
    """Decide which sheets to read. The likeliest always is, and the others are judged beside it."""
    main = max(tables, key=lambda table: _likelihood(table, tables))
    verdicts = {main: Verdict(READ, "cards")}
    if _VERSION.search(main.sheet) and sum(bool(_VERSION.search(table.sheet)) for table in tables) > 1:
        doubt = f'of several versions, "{main.sheet}" is printed. For another, write {IGNORE} here and {READ} beside it'
        verdicts[main] = Verdict(READ, "cards", doubt)
    for table in tables:
        if table is not main:
            chosen = [each for each, verdict in verdicts.items() if verdict.key == READ]
            verdicts[table] = _beside(table, chosen, tables)
    # One doubt speaks for all the sheets that print and might not.
    unsure = [
        table for table, verdict in verdicts.items() if table is not main and verdict.key == READ and verdict.doubt
    ]
    if unsure[1:]:
        names = ", ".join(f'"{table.sheet}"' for table in unsure)
        doubt = f"the sheets {names} are printed. Write {IGNORE} beside any that holds no cards"
        verdicts |= {table: Verdict(READ, "cards", doubt if table is unsure[0] else "") for table in unsure}
    return {table: verdicts[table] for table in tables}


def _kinds(table: Table) -> set[str]:
    return {each.meaning.kind for each in table.columns if each.texts} & set(_CARD_KINDS)


def _names(table: Table) -> set[str]:
    found = name_column(table)
    return set(map(fold, found[0].texts)) if found else set()


def _types(table: Table) -> set[str]:
    return {fold(text) for each in table.columns if each.meaning.is_just("type") for text in each.texts}


def _is_a_translation(table: Table, other: Table) -> bool:
    """Whether both sheets are named after languages, or have the same numbers all the way down."""
    if all(has_word(each.sheet, vocabulary.LANGUAGES) for each in (table, other)):
        return True
    own, theirs = (
        [text for column in each.columns for text in column.texts if is_number(text)] for each in (table, other)
    )
    return own == theirs and len(own) > 10 and len(set(own)) > 2


def _is_named_as_a_helper(table: Table) -> bool:
    words = words_of(table.sheet)
    helping = [word for word in words if has_word(word, vocabulary.HELPER_SHEETS)]
    return bool(helping) and (len(words) == 1 or helping not in (["list"], ["lists"], ["key"], ["setup"]))


def _is_named_cards(table: Table) -> bool:
    return has_word(table.sheet, "card cards karten cartes cartas carte karty kaarten карты")


def _is_looked_up(table: Table, tables: list[Table]) -> bool:
    return any(table.sheet in other.refers_to for other in tables if other is not table and "count" in _kinds(other))


def _likelihood(table: Table, tables: list[Table]) -> tuple[int, ...]:
    """A key by which the sheet likeliest to hold the cards is the greatest."""
    return (
        not table.is_hidden,
        not _is_named_as_a_helper(table),
        not has_word(table.sheet, vocabulary.OLD_SHEETS),
        bool(_names(table)) + bool(_kinds(table)),
        "count" in _kinds(table),
        _is_named_cards(table),
        not _is_looked_up(table, tables),
        not all(each.is_formula for each in table.columns),
    )


def _beside(table: Table, chosen: list[Table], tables: list[Table]) -> Verdict:
    def left_out(reason: str, *, sure: bool) -> Verdict:
        doubt = f'the sheet "{table.sheet}" is not printed, since {reason}. If it holds cards, write {READ} here'
        return Verdict(IGNORE, f"not read: {reason}", "" if sure else doubt)

    names, kinds = _names(table), _kinds(table)
    headings = {fold(each.name) for each in table.columns if each.heading.text}
    shared = headings & {fold(each.name) for other in chosen for each in other.columns}
    is_alike = len(shared) * 2 >= len(headings) and len(shared) > 1
    others_are_counted = all("count" in _kinds(other) for other in chosen)
    lacks_count = others_are_counted and "count" not in kinds
    if table.is_hidden:
        return left_out("it is hidden", sure=True)
    if _is_named_as_a_helper(table):
        # Bad Ideas may be a deck.
        only_in_part = not all(has_word(word, vocabulary.HELPER_SHEETS) for word in words_of(table.sheet))
        may_be_cards = (only_in_part and "text" in kinds) or (names and kinds and is_alike and not lacks_count)
        return left_out("its name is a lookup's or a summary's", sure=not may_be_cards)
    if not names and not is_alike and not kinds & {"text", "art"}:
        return left_out("it has no names, text or pictures", sure=len(table.rows) < 3 or not kinds)
    for other in chosen:
        if len(names & _names(other)) * 2 > min(len(names), len(_names(other))) > 0:
            return left_out(f'it names the same cards as "{other.sheet}"', sure=not is_alike)
    if twin := next((other for other in chosen if _is_a_translation(table, other)), None):
        return left_out(f'it seems to be "{twin.sheet}" in another language', sure=False)
    if has_word(table.sheet, vocabulary.OLD_SHEETS) or (_VERSION.search(table.sheet) and is_alike):
        is_superseded = _VERSION.search(table.sheet) and _VERSION.search(chosen[0].sheet)
        return left_out("its name is that of another version", sure=bool(is_superseded))
    if sum(each.is_formula for each in table.columns) * 2 >= len(table.columns) and not (is_alike and kinds):
        return left_out("it is mostly formulas", sure=not kinds - {"count"})
    if "count" not in kinds and _is_looked_up(table, tables):
        return left_out("other sheets look things up in it", sure=False)
    if lacks_count and not is_alike:
        return left_out("it has no count, and other headings than the cards", sure=False)
    has_versions = any(_VERSION.search(other.sheet) for other in tables)
    # With a type on each row, the sheet is not a type, and so may be anything.
    is_second_list = bool(_types(table)) and _types(table) != {fold(table.sheet)} and is_alike
    is_second_list |= has_word(table.sheet, "sheet tabelle feuille feuil hoja foglio planilha blad arkusz лист")
    is_second_list |= (
        not is_alike and _is_named_cards(chosen[0]) and not _is_named_cards(table) and "count" not in kinds
    )
    if has_versions or lacks_count or is_second_list or not (kinds or is_alike or any(map(usual_icon, headings))):
        return Verdict(
            READ, "cards", f'the sheet "{table.sheet}" is printed. If it holds no cards, write {IGNORE} here'
        )
    return Verdict(READ, "cards")
