"""Which column of a table names its cards, and which says how many of each to print."""

import re
from itertools import pairwise
from typing import Any

from publish.markup.names import fold
from publish.sources import limits
from publish.starting import vocabulary
from publish.starting.guess import Verdict
from publish.starting.headings import has_word, usual_icon
from publish.starting.tables import Column, Table, is_identifier, is_number, is_whole, is_words, number

LONGEST_NAME = 48
_MOST_COPIES = 120

Found = tuple[Column, Verdict]


def name_columns(table: Table) -> dict[Column, Verdict]:
    """The name column, and any that stands in for it: some cards may have a label where the rest have a name."""
    if not (found := name_column(table)):
        return {}
    first, verdict = found
    others = [
        each for each in table.columns if each.meaning.is_just("name", "title") and 0 < each.longest <= LONGEST_NAME
    ]
    return {first: verdict} | {each: verdict for each in others if each.values.keys().isdisjoint(first.values)}


def name_column(table: Table) -> Found | None:
    """The column likeliest to name the cards. None if they are only pictures, sentences or numbers."""
    said = "the card's name"
    filled = [each for each in table.columns if each.texts and not each.is_list and each.longest <= limits.NAME_LENGTH]
    headed = [each for each in filled if _is_headed_as_a_name(each, table)]
    if headed:
        return max(headed, key=lambda each: _rank(each, table)), Verdict("name", said)
    likely = [each for each in filled if _looks_like_names(each, table)]
    if not likely:
        return None
    column = next((each for each in likely if has_word(each.name, vocabulary.SUBJECTS)), likely[0])
    others_known = any(each.meaning.is_exact or usual_icon(each.name) for each in table.columns if each is not column)
    is_plain = column is table.columns[0] and column.heading.text and others_known and _varied(column) > 0.9
    if is_plain or has_word(column.name, vocabulary.SUBJECTS):
        return column, Verdict("name", said)
    doubt = f'"{column.name}" is taken as the name, as in "{column.texts[0]}". If not, write name beside another column'
    if table.heading_row and not others_known:
        doubt += f". Row {table.heading_row} is taken as the headings, and does not print"
    return column, Verdict("name", said, doubt)


def _varied(column: Column) -> float:
    return len(column.distinct) / len(column.texts)


def _is_headed_as_a_name(column: Column, table: Table) -> bool:
    meaning = column.meaning
    if meaning.kind not in ("name", "title"):
        return False
    if column.share(is_number) > 0.8:  # Nombre is a name in Spanish, and a number in French
        return fold(column.name) in ("name", "title", "card name")
    if meaning.is_exact:
        return column.share(lambda text: is_words(text) or is_number(text) or len(text) < 3) > 0.5
    is_part = has_word(column.name, vocabulary.MEANINGS["text"]) or has_word(column.name, vocabulary.MEANINGS["group"])
    is_short = column.share(lambda text: is_words(text) and len(text) <= LONGEST_NAME) > 0.8
    return is_short and not is_part and _varied(column) > 0.3 and table.filled(column) > 0.3


def _rank(column: Column, table: Table) -> tuple[bool, ...]:
    """A key by which the likeliest name column is the greatest."""
    most = max(table.filled(each) for each in table.columns if each.meaning.kind in ("name", "title"))
    return (
        table.filled(column) > most * 0.8,
        column.share(lambda text: is_identifier(text) and "_" in text) < 0.5,
        column.meaning.is_exact,
        column.meaning.kind == "name",
    )


def _looks_like_names(column: Column, table: Table) -> bool:
    if column.meaning.kind not in ("", "id", "group", "type") or column.longest > LONGEST_NAME * 1.5:
        return False
    if table.filled(column) <= 0.5 or _varied(column) <= (0.9 if column.meaning.kind else 0.5):
        return False
    if column.meaning.kind and (len(table.rows) < 4 or column.share(str.islower) > 0.5):
        return False
    short = column.share(lambda text: len(text) <= LONGEST_NAME and not text.endswith((".", "。")))
    return short >= 0.95 and column.share(lambda text: is_words(text) and not is_identifier(text)) > 0.7


def count_column(table: Table, names: Column | None, totals: dict[Column, str]) -> Found | None:
    """The column that says how many copies to print. `totals` has the numbers of a last row that is no card."""
    said = "how many copies to print"
    whole = [each for each in table.columns if each is not names and not each.is_list and each.share(is_whole) >= 0.5]
    if exact := [each for each in whole if each.meaning.is_just("count")]:
        plainest = min(exact, key=lambda each: (each.is_formula, len(each.name.split()) > 2))
        rivals = ", ".join(f'"{each.name}"' for each in exact if each is not plainest)
        doubt = f'"{plainest.name}" is taken as the number of copies, and not {rivals}' if rivals else ""
        return plainest, Verdict("count", said, doubt)
    for column in table.columns:
        if column.meaning.kind in ("count", "number") and column.share(lambda text: times(text) is not None) == 1:
            return column, Verdict("count", said)
    possible = [each for each in whole if _could_be_counts(each, table)]
    for column in possible:
        is_sum = number(totals.get(column, "")) == copies(column)
        is_vague = column.meaning.is_just("number") or fold(column.name) in ("cards", "nombre")
        is_of_cards = column.meaning.kind == "count" and not has_word(column.name, vocabulary.LOOSE_COUNTS)
        is_of_cards |= fold(column.name) in ("in deck", "per deck")
        if is_vague or is_of_cards or (is_sum and len(totals) == 1 and not usual_icon(column.name)):
            doubt = (
                f'"{column.name}" is taken as the number of copies, which makes {copies(column):,} cards. '
                "If it is a number to print, make it a field in place of count"
            )
            return column, Verdict("count", said, "" if is_vague and is_sum else doubt)
    return None


def times(text: str) -> int | None:
    """A count typed as 3x or ×3."""
    typed = re.fullmatch(r"[xX×] ?([0-9]{1,3})|([0-9]{1,3}) ?[xX×]", text)
    return int(typed[1] or typed[2]) if typed else None


def count_field(column: Column) -> dict[str, Any]:
    """A field that reads counts typed as 3x."""
    also = {text: count for text in column.distinct if (count := times(text)) is not None}
    return {"type": "int", "default": 1, "also": also}


def copies(column: Column) -> int:
    return sum(int(number(text) or 0) for text in column.texts)


def _could_be_counts(column: Column, table: Table) -> bool:
    if column.share(is_whole) < 1 or table.filled(column) < 0.8 or any(text[0] in "+-−" for text in column.texts):
        return False
    numbers = [int(number(text) or 0) for text in column.texts]
    # Serial numbers and ranks go up by one, perhaps starting again with each suit.
    steps = sum(after == before + 1 for before, after in pairwise(numbers))
    counts_up = steps > 0.6 * (len(numbers) - 1) or (len(numbers) > 5 and len(set(numbers)) == len(numbers))
    return max(numbers) <= _MOST_COPIES and not counts_up


def might_be_the_count(table: Table) -> Column | None:
    """In a table with no count, a column that prints as a number, but that could as well be the count."""
    in_a_known_language = any(each.meaning.is_exact for each in table.columns)
    counts = [each for each in table.columns if each.meaning.kind == "count"]
    unexplained = [
        each for each in table.columns if each.share(is_whole) == 1 and not (each.meaning.kind or usual_icon(each.name))
    ]
    for column in table.columns:
        if column.texts and column.meaning.is_just("count"):
            return column
        if not column.texts or column.is_list or not _could_be_counts(column, table):
            continue
        if column.meaning.kind == "count" and len(counts) < 3:  # so many are of things in the game
            return column
        if usual_icon(column.name):
            continue
        if column.meaning.kind == "number":
            return column
        is_full = not column.meaning.kind and table.filled(column) == 1 and "0" not in column.texts
        is_alone = unexplained == [column] and "1" in column.texts
        if is_full and (column is table.columns[0] or is_alone or not in_a_known_language):
            return column
    return None
