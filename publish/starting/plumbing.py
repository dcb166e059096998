"""The columns that are for a designer's own tools and sums, and not for players."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise

from publish.importing.options import IGNORE
from publish.markup.names import fold
from publish.starting import vocabulary
from publish.starting.field_guesses import is_ticks
from publish.starting.guess import Verdict, left_out_together
from publish.starting.headings import has_word, meaning_of, named_color, usual_icon, words_of
from publish.starting.tables import Column, is_address, is_code, is_color, is_file, is_number, is_words, number

_RUN_OF_SUMS = 6
_POSITIONS = re.compile(r"(?=.*[0-9]\.[0-9])(?=.*[;&|])[0-9.;&|, -]+")
_CSS = re.compile(r"[^:]{0,3}(color|background|font|border|margin|padding|display)[a-z-]*: [^.]*[;}]")
_PICTURE_PATH = re.compile(r"\S+\.(png|jpg|svg)\S*")
_PART_OF_A_LAYOUT = re.compile("text|font|title|icon|bg|back|border|frame|credit", re.IGNORECASE)
# A height or a position is as often a stat.
_ALSO_STATS = "height width scale position pos angle alignment style background frame border mask length balance test"


def plumbing(columns: list[Column]) -> Iterator[tuple[Column, Verdict]]:
    sums = _runs_of_sums(columns)
    doubtful: dict[str, list[Column]] = {}
    for column in columns:
        if reason := _plainly(column, columns):
            yield column, Verdict(IGNORE, f"not printed: {reason}")
        elif _is_a_switch(column):
            doubt = (
                f'"{column.name}" seems to say which cards to print, but all of them do. To leave one out, '
                "give it a count of 0. To print this column, write a field"
            )
            is_mixed = len(column.distinct) > 1 or len(column.values) < max(len(each.values) for each in columns)
            yield column, Verdict(IGNORE, "not printed: it is a switch", doubt if is_mixed else "")
        elif column in sums:
            doubtful.setdefault("it looks like one of a run of sums", []).append(column)
        elif reason := _probably(column):
            doubtful.setdefault(reason, []).append(column)
    for reason, alike in doubtful.items():
        is_web = alike[0].share(is_address) > 0.5
        remedy = "To use them, list them as files, and write art" if is_web else "To print it, write text or a field"
        yield from left_out_together(alike, reason, remedy)


def _plainly(column: Column, columns: list[Column]) -> str:
    """Why a column is certainly not for players, or nothing."""
    meaning = column.meaning
    if column.is_apart:
        return "it stands apart from the cards"
    if not column.values:
        return "it is empty"
    if _repeats_its_heading(column, columns):
        return "it only repeats its heading"
    if column.share(is_code) > 0.5 or column.share(_CSS.fullmatch) > 0.5:
        return "it is a code for a program"
    if column.share(lambda text: is_file(text) or _PICTURE_PATH.fullmatch(text)) > 0.5 and not column.share(is_address):
        return "it names files"
    if column.share(is_address) > 0.5 and meaning.kind != "art":
        return "it holds web addresses"
    if column.share(lambda text: is_color(text) and text[0] in "#r") > 0.5:
        return "it holds colours, and a card has one"
    if meaning.kind == "style" and not _could_be_a_stat(column) and column.share(_is_a_sentence) <= 0.5:
        return "it is for another tool's layout"
    if meaning.kind == "color" and _PART_OF_A_LAYOUT.search(column.name):
        return "it is a colour for another tool's layout"
    if _is_a_style_name(column, columns):
        return "it repeats another column, for a program"
    if column.share(_POSITIONS.fullmatch) > 0.5 or _is_a_coordinate(column):
        return "it holds positions"
    has_more = any(each.share(is_words) or each.share(is_file) for each in columns)
    if (
        has_more
        and _numbers_the_rows(column)
        and (meaning.kind in ("id", "serial", "number", "name") or not column.heading.text)
    ):
        is_padded = column.texts[0].startswith("0") and len(column.texts[0]) > 1
        return "" if is_padded or meaning.is_just("id") else "it numbers the rows"
    return ""


def _probably(column: Column) -> str:
    """Why a column is probably not for players, or nothing."""
    meaning = column.meaning
    is_wanted = meaning.kind in ("text", "flavor", "cost", "type", "title") or usual_icon(column.name)
    if column.share(is_address) > 0.5:
        return "its pictures are on the web"
    if has_word(column.heading.group, vocabulary.FOR_PROGRAMS):
        return "it is for a program"
    is_a_brief = meaning.kind == "art" or (has_word(column.name, "prompt") and len(words_of(column.name)) > 1)
    if is_a_brief and column.share(lambda text: text.count(" ") > 2) > 0.5:
        return "it seems to be a brief for the picture"
    if _names_pictures(column):
        return "it seems to name pictures, and they are not nearby"
    is_a_kind = meaning.is_just("type", "group", "id", "serial", "name", "title")
    if not is_a_kind and _holds_keys(column):
        return "it seems to name styles in another tool's layout"
    are_keys = column.share(re.compile(r"[\w-]+").fullmatch) > 0.8 and column.share(str.islower) > 0.7
    repeat = len(column.distinct) * 2 < len(column.texts)
    if meaning.kind in ("back", "color") and are_keys and repeat and column.share(named_color) < 0.5:
        return "it seems to name styles in another tool's layout"
    if not column.heading.text:
        return "it has no heading"
    if column.is_hidden and not meaning.is_exact:
        return "it is hidden"
    if column.is_formula and not is_wanted:
        return "it is a formula, and may be only a helper"
    if has_word(column.name, vocabulary.WORKINGS) and not meaning.is_exact and not _could_be_a_stat(column):
        return "its heading is that of a designer's own record"
    if not is_wanted and column.share(lambda text: re.fullmatch(r"-?[0-9]+[.,][0-9]{4,}", text)) > 0.3:
        return "it looks like a calculation"
    return ""


def _repeats_its_heading(column: Column, columns: list[Column]) -> bool:
    """Whether every card has the heading as its value. On only some, Flying under Flying is a tick."""
    is_full = len(column.texts) == max(len(each.values) for each in columns) > 2
    return is_full and list(map(fold, column.distinct)) == [fold(column.heading.text)]


def _is_a_sentence(text: str) -> bool:
    """Whether it ends as a sentence does, and so is for players even under a heading such as Text template."""
    return text.endswith((".", "!", "?", "。")) and (" " in text or not text.isascii())


def _holds_keys(column: Column) -> bool:
    """Whether the values are a program's keys, such as base1 and dark_text, perhaps with an x for none."""
    keys = [text for text in column.distinct if re.fullmatch(r"[a-z]{2,}([0-9]+|(_[a-z0-9]+)+)", text)]
    return column.share(re.compile(r"[a-z0-9_]+").fullmatch) == 1 and len(keys) * 2 >= len(column.distinct)


def _is_a_switch(column: Column) -> bool:
    is_named_so = len(words_of(column.name)) == 1 and has_word(column.name, vocabulary.SWITCHES)
    return is_named_so and (is_ticks(column) or set(column.texts) <= {"0", "1"})


def _is_a_style_name(column: Column, columns: list[Column]) -> bool:
    """Whether it repeats another column as keys: when_played, beside When played."""
    if column.share(re.compile(r"[a-z][a-z0-9_-]*|[A-Z][A-Z0-9_]*").fullmatch) < 0.9 or column.longest < 3:
        return False
    for other in columns:
        pairs = [(text, other.values.get(row, "")) for row, text in column.values.items()]
        is_alike = sum(words_of(own) == words_of(theirs) for own, theirs in pairs) >= 0.8 * len(pairs)
        if is_alike and any(own != theirs and (" " in theirs or theirs.istitle()) for own, theirs in pairs):
            return not column.meaning.is_just("id", "name", "type")
    return False


def _names_pictures(column: Column) -> bool:
    """Whether the values seem to name pictures. A few plain words under Symbol, such as Sun and Moon, are a suit."""
    if column.meaning.is_just("art") and column.share(is_words) > 0.5:
        return True
    are_slugs = any("-" in text or "/" in text for text in column.texts) or len(column.distinct) > 12
    are_names = column.share(re.compile(r"[\w/.-]{3,}").fullmatch) > 0.8
    return are_names and (column.meaning.kind == "art" or (column.meaning.kind == "icon" and are_slugs))


def _could_be_a_stat(column: Column) -> bool:
    """Whether a heading such as Height may be a stat: no other word of it is a layout's, and its values are no keys."""
    words = [word for word in words_of(column.name) if not has_word(word, _ALSO_STATS)]
    if len(words) == len(words_of(column.name)) or any(meaning_of(word).kind for word in words):
        return False
    return column.share(lambda text: text != text.lower() or " " in text or is_number(text)) > 0.5


def _is_a_coordinate(column: Column) -> bool:
    words = words_of(column.name)
    is_placed = len(words) > 1 and words[-1] in ("x", "y", "w", "h", "size") and column.share(is_number) == 1
    return is_placed and column.meaning.kind in ("art", "icon", "text", "title", "name")


def _numbers_the_rows(column: Column) -> bool:
    numbers = [number(text) for text in column.texts]
    steps = sum(a is not None and b == a + 1 for a, b in pairwise(numbers))
    # Numbers that start again are ranks.
    return len(set(numbers)) == len(numbers) > 1 and None not in numbers and steps >= 0.8 * (len(numbers) - 1)


def _runs_of_sums(columns: list[Column]) -> list[Column]:
    """Many unexplained numbers side by side, some with several decimals."""

    def is_sum(column: Column) -> bool:
        return not column.share(is_words) and not column.meaning.is_exact and not usual_icon(column.name)

    found = []
    for are_sums, group in groupby(columns, is_sum):
        run = [column for column in group if column.values]
        fine = sum(column.share(lambda text: re.search(r"[.,][0-9]{2}", text)) > 0.5 for column in run)
        if are_sums and len(run) >= _RUN_OF_SUMS and fine * 2 > len(run):
            found += run
    return found
