"""Guessing a rules model from a card list's tables: what each sheet and each column is."""

import re
from dataclasses import replace

from publish.importing.options import IGNORE, READ, SECTION
from publish.language.words import counted
from publish.markup.names import fold
from publish.model.rules_reader import TYPE_COLORS
from publish.starting.built_in_columns import BuiltInColumns
from publish.starting.field_guesses import FieldGuesser, is_ticks
from publish.starting.guess import Guess, Verdict
from publish.starting.key_labels import spell_out_keys
from publish.starting.language_columns import add_translations, take_out_translations
from publish.starting.names_and_counts import count_column, count_field, might_be_the_count, name_columns
from publish.starting.nearby_pictures import NearbyPictures
from publish.starting.odd_faces import doubt_crowded_faces, refuse_blank_faces
from publish.starting.odd_values import UNPRINTED, doubt_odd_values
from publish.starting.own_markup import guess_markup
from publish.starting.picture_columns import guess_pictures, guess_pictures_by_name, guess_shared_back
from publish.starting.plumbing import plumbing
from publish.starting.sheet_choice import choose_sheets
from publish.starting.slips import mend_slips
from publish.starting.tables import NOTHING, Column, RowId, Table, is_file, is_number, is_words


def guess_model(tables: list[Table], nearby: NearbyPictures) -> Guess:
    verdicts = choose_sheets(tables)
    guess = Guess(sheets={table.sheet: verdict for table, verdict in verdicts.items() if table.sheet})
    _Guesser(guess, [table for table, verdict in verdicts.items() if verdict.key == READ], nearby).run()
    return guess


class _Guesser:
    def __init__(self, guess: Guess, tables: list[Table], nearby: NearbyPictures) -> None:
        self.guess = guess
        self.tables = tables
        self.nearby = nearby
        self.every: list[Column] = []  # the columns of all the tables, once they are merged
        self.names: dict[RowId, str] = {}
        self.not_names: set[str] = set()  # what is typed in place of a name
        self.doubts: dict[str, str] = {}  # about columns that will be fields

    def run(self) -> None:
        """Fill in the guess. The order matters: each step chooses among the columns that earlier ones left."""
        guess = self.guess
        translations, language = take_out_translations(self.tables)
        slips = {name: slip for table in self.tables for name, slip in mend_slips(table).items()}
        self.every = self.merged({table: self.name_and_count(table) for table in self.tables})
        self.note_other_rows()
        guess_pictures(self.guess.untaken(self.every), guess, self.nearby)
        built_in = BuiltInColumns(guess, self.tables, self.every)
        built_in.choose_color()
        for column, verdict in plumbing(self.every):
            are_icons = column.share(guess.replacements.get) == 1
            if not (guess.has(column) or are_icons or built_in.is_kept_empty(column)):
                guess.columns[column.name] = column, verdict
        built_in.choose_types()
        built_in.choose_text()
        for column in self.guess.untaken(self.every):
            built_in.take_if_built_in(column)
        self.add_fields()
        self.find_more_pictures()
        self.read_markup()
        self.color_by_a_choice()
        spell_out_keys(guess)
        doubt_odd_values(guess)
        doubt_crowded_faces(guess)
        refuse_blank_faces(guess, [name for table in self.tables for name in (*table.groups, SECTION)])
        order = [column.name for column in self.every]
        guess.columns = dict(sorted(guess.columns.items(), key=lambda item: order.index(item[0])))
        add_translations(guess, translations, language)
        for name, (column, meant, doubt) in slips.items():
            guess.columns[name] = column, Verdict(guess.columns[meant][1].key, f'a slip for "{meant}"', doubt)

    def name_and_count(self, table: Table) -> dict[Column, Verdict]:
        """The columns that name a sheet's cards and count them. Each sheet has its own."""
        verdicts = name_columns(table)
        names = {row: text for each in verdicts for row, text in each.values.items() if _is_a_name(text)}
        self.not_names |= {fold(text) for each in verdicts for text in each.values.values() if not _is_a_name(text)}
        empty = self.rows_that_are_no_cards(table, set(table.rows) - names.keys())
        totals = {each: each.values[row] for each in table.columns for row in sorted(empty) if row in each.values}
        if empty:
            self.note_unnamed(table, empty)
            table.drop(empty)
        self.names |= {row: names.get(row, "") for row in table.rows}
        if counted_by := count_column(table, next(iter(verdicts), None), totals):
            column, verdict = counted_by
            verdicts[column] = verdict
            if column.share(is_number) == 0:
                field = count_field(column)
                self.guess.fields.setdefault("count", field)["also"] |= field["also"]
        elif unsure := might_be_the_count(table):
            self.doubts[unsure.name] = (
                f'"{unsure.name}" prints on the face, and each card prints once. If it is the number of copies, '
                "write count here, and delete its field above"
            )
        return verdicts

    def rows_that_are_no_cards(self, table: Table, unnamed: set[RowId]) -> set[RowId]:
        """The totals and placeholders: rows with no name, text or picture, among cards that have names."""
        if not unnamed:
            return set()
        content = [
            each for each in table.columns if each.meaning.kind in ("text", "flavor", "art") and each.heading.text
        ]
        worded = {row for each in content for row, text in each.values.items() if is_words(text) or is_file(text)}
        empty = unnamed - worded
        are_many = len(unnamed - empty) * 4 > len(table.rows) - len(empty)
        are_described = sum(_words_in(table, row) > 1 for row in empty) * 2 > len(table.rows)
        if len(unnamed) == len(table.rows) or are_many or are_described:
            self.guess.importing["unnamed"] = "print"
            return set()
        self.guess.importing.setdefault("unnamed", "skip")
        return empty

    def note_unnamed(self, table: Table, rows: set[RowId]) -> None:
        where = f' of "{table.sheet}"' if table.sheet else ""
        first = min(number for _, number in rows)
        start = f"row {first}" if table.heading_row else f"number {first + 1}"
        said = f"{counted(len(rows), 'row')}{where} with no name and no text, from {start}"
        self.guess.remarks.append(f"Not printed: {said}.")
        if any(_could_be_a_card(table, row) for row in rows):
            self.guess.doubts["unnamed"] = f"this leaves out {said}. If they are cards, write print here"

    def merged(self, decided: dict[Table, dict[Column, Verdict]]) -> list[Column]:
        """Columns of one name become one, unless the name is a card's name or count on only some of the sheets."""
        roles: dict[str, set[str]] = {}
        for table, verdicts in decided.items():
            for column in table.columns:
                if column.values or column in verdicts:
                    roles.setdefault(fold(column.name), set()).add(verdicts[column].key if column in verdicts else "")
        columns: dict[str, Column] = {}
        for table, verdicts in decided.items():
            for column in table.columns:
                heading, verdict = column.heading, verdicts.get(column)
                if table.sheet and ((len(roles.get(fold(column.name), ())) > 1 and verdict) or not heading.text):
                    heading = replace(heading, name=f"{table.sheet}!{heading.name}")
                whole = columns.setdefault(fold(heading.name), replace(column, heading=heading, values={}))
                whole.values |= column.values
                whole.has_strays |= column.has_strays
                whole.numbers = whole.numbers | column.numbers
                if verdict and not self.guess.has(whole):
                    self.guess.columns[whole.name] = whole, verdict
        return list(columns.values())

    def note_other_rows(self) -> None:
        guess = self.guess
        for table in self.tables:
            for key in ("skip", "sections", "inside", "groups"):
                if values := getattr(table, key):
                    guess.importing[key] = list(dict.fromkeys([*guess.importing.get(key, ()), *values]))
            guess.doubts |= {start: doubt for start, doubt in table.skip.items() if doubt}
            what = "row" if table.heading_row else "key"
            guess.remarks += [f'The {what} "{start}" is not a card.' for start in table.skip]
        if sections := guess.importing.get("sections"):
            guess.remarks.append(f"These rows are titles, and not cards: {', '.join(sections)}.")
            if plain := [title for title in sections if title[0].isalnum() and not title.isupper()]:
                guess.doubts["sections"] = f'rows such as "{plain[0]}" are titles. Delete any here that is a card'

    def add_fields(self) -> None:
        left = self.guess.untaken(self.every)
        fields = FieldGuesser(self.guess, self.names, left)
        for column in left:
            group = [each for each in left if each.heading.group == column.heading.group and each.is_in_a_sheet]
            if self.guess.has(column):
                continue
            if column.heading.group and len(group) > 1 and all(map(is_ticks, group)):
                fields.add_ticks(column.heading.group, group)
            elif column.name == SECTION and any(not title[0].isalpha() for title in column.distinct):
                self.guess.take(column, IGNORE, "not printed: these rows only part the list")
            elif column.meaning.kind == "back" and fields.names_other_cards(column) and "back" not in self.guess.keys:
                self.guess.take(column, "back", "the card on its back")
            elif column.meaning.kind == "back" and not is_ticks(column):
                fields.add(column, on_the_back=True)
            elif column.meaning.is_just("answer"):
                doubt = f'"{column.name}" prints on the back. For the front, change its field above to "show: text"'
                fields.add(column, doubt, on_the_back=True)
            else:
                fields.add(column, self.doubts.get(column.name, ""))
        fields.spread_out_tags()

    def find_more_pictures(self) -> None:
        guess = self.guess
        taken = [(verdict.key, column) for column, verdict in guess.columns.values() if column.texts]
        if all(key != "art" for key, _ in taken):
            naming = {each: column for key in ("name", "id", "serial") for each, column in taken if each == key}
            naming |= {key: column for key, column in taken if key in guess.fields and column.meaning.is_just("number")}
            if "name" in naming:  # the sheets may head it differently
                naming["name"] = replace(naming["name"], values={row: name for row, name in self.names.items() if name})
            guess_pictures_by_name(naming, guess, self.nearby)
        guess_shared_back(guess, self.nearby)

    def read_markup(self) -> None:
        guess = self.guess
        printing = [(column, verdict.key) for column, verdict in guess.columns.values() if verdict.key not in UNPRINTED]
        texts = [text for column, _ in printing for text in column.texts]
        guess_markup(texts, guess, self.nearby)
        if re.search("[ぁ-ヿ]", "".join(texts)):
            guess.settings["language"] = "ja"
        # A dash in a column of numbers prints, unless one elsewhere must mean nothing.
        blank = set(self.not_names)
        for column, verdict in guess.columns.values():
            kept = guess.fields.get(verdict.key, {}).get("also", ())
            if verdict.key != IGNORE:
                blank |= {fold(text) for text in column.values.values() if text not in kept} & set(NOTHING)
        blank -= {fold(name) for name in self.names.values() if name.isalpha()}  # a card called None
        if blank:
            guess.importing["blank"] = sorted(blank)

    def color_by_a_choice(self) -> None:
        guess = self.guess
        choices = [each for each in guess.fields.values() if each["type"] == "choice" and "show" in each]
        coloured = "color" in guess.keys or any(isinstance(each.get("of"), dict) for each in guess.fields.values())
        kinds = [each for each in choices if "labelled" not in each and len(each["of"]) > 1]
        if kinds and len(guess.types) < 2 and not coloured:
            kinds[0]["of"] = {text: TYPE_COLORS[n % len(TYPE_COLORS)] for n, text in enumerate(kinds[0]["of"])}


def _is_a_name(text: str) -> bool:
    """Whether a cell names a card. The word None may, but N/A and a dash do not."""
    return text.isalpha() or fold(text) not in NOTHING


def _could_be_a_card(table: Table, row: RowId) -> bool:
    texts = [column.values[row] for column in table.columns if row in column.values]
    has_words = any(is_words(text) and fold(text) not in NOTHING for text in texts)
    return _words_in(table, row) > 1 or (has_words and len(texts) > 3)


def _words_in(table: Table, row: RowId) -> int:
    """How many of a row's headed cells hold words."""
    texts = (column.values.get(row, "") for column in table.columns if column.heading.text)
    return sum(is_words(text) and fold(text) not in NOTHING for text in texts)
