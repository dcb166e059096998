"""The columns that are a card's built-in values: its colour, type, text, notes and the rest."""

import re
from collections.abc import Callable

from publish.importing.options import IGNORE, READ, SECTION
from publish.markup.names import fold
from publish.sources.problems import Fault
from publish.sources.typed import read_color, read_focus
from publish.starting.field_guesses import LONGEST_TAG, MOST_TYPES, Definition, FieldGuesser, is_ticks, key_for
from publish.starting.guess import Guess
from publish.starting.headings import has_word, named_color
from publish.starting.names_and_counts import LONGEST_NAME
from publish.starting.own_markup import has_markup
from publish.starting.tables import NOTHING, Column, Table, is_color, is_number, is_words


def _can_be(reader: Callable[[str, str], object], text: str) -> bool:
    try:
        return bool(reader(text, ""))
    except Fault:
        return False


class BuiltInColumns:
    def __init__(self, guess: Guess, tables: list[Table], columns: list[Column]) -> None:
        self.guess = guess
        self.tables = tables
        self.columns = columns
        self.card_count = sum(len(table.rows) for table in tables)

    @property
    def left(self) -> list[Column]:
        return self.guess.untaken(self.columns)

    def is_kept_empty(self, column: Column) -> bool:
        """Keep an empty Text or Art column, which will be filled in one day, and say whether it is now taken."""
        kind = column.meaning.kind
        is_kept = not column.values and column.meaning.is_just("text", "flavor", "art", "notes")
        if is_kept and (kind == "text" or kind not in self.guess.keys):
            self.guess.take(column, kind, f"the card's {kind}, though it is empty")
        return self.guess.has(column)

    def choose_color(self) -> None:
        def is_a_color(text: str) -> bool:
            return is_color(text) or _can_be(read_color, text)

        colors = [each for each in self.left if each.meaning.kind in ("color", "style") or each.share(_is_hex) == 1]
        colors = [each for each in colors if each.texts and all(map(is_a_color, each.distinct)) and not each.is_list]
        # Red and Blue under a plain "Colour" are part of the game, and print.
        colors = [each for each in colors if not (each.meaning.is_just("color") and each.share(named_color) == 1)]
        frames = [each for each in colors if not re.search("text|font|title|ink|icon", each.name, re.IGNORECASE)]
        best = max(frames, key=lambda each: len(each.distinct), default=None)
        if best and best.share(lambda text: _can_be(read_color, text)) == 1:
            self.guess.take(best, "color", "the card's colour")
        elif best and best.share(lambda text: re.fullmatch("(0x|#)?[0-9a-fA-F]{6}([fF]{2})?", text)) == 1:
            key = FieldGuesser(self.guess, {}, []).new_key(best.name)
            choices = {text: "#" + text.removeprefix("0x").lstrip("#")[:6] for text in best.distinct}
            self.guess.fields[key] = {"type": "choice", "of": choices, "optional": True}
            self.guess.take(best, key, "the card's colour")
        for column in colors:
            if not self.guess.has(column):
                self.guess.take(column, IGNORE, "not printed: it is a colour for another tool's layout")

    def choose_types(self) -> None:
        """Take the types from a Type column, or else the groups. A sheet with neither is a type of its own."""
        guess = self.guess
        groups = [name for table in self.tables for name in (*table.groups[:1], SECTION)]
        headed = [each for each in self.left if each.meaning.is_just("type") and not each.is_list]
        headed.sort(key=lambda each: "typ" not in fold(each.name))
        for column in [*headed, *(each for each in self.left if each.name in groups)]:
            typed = {row for row, text in column.values.items() if fold(text) not in NOTHING}
            without = [table for table in self.tables if typed.isdisjoint(table.rows)]
            is_whole = all(table in without or typed >= set(table.rows) for table in self.tables)
            if self.set_types([*column.distinct, *(table.sheet for table in without)] if is_whole else [], without):
                guess.take(column, "type", f"the type: {_some(column.distinct)}")
                return
        if len(self.tables) > 1:
            self.set_types([table.sheet for table in self.tables], self.tables)

    def set_types(self, labels: list[str], sheets: list[Table]) -> bool:
        types = {key_for(label, "type"): label for label in labels}
        simple = all(0 < len(each) <= LONGEST_TAG and not re.search(r" [—–-] |[\n,]", each) for each in labels)
        are_words = all(
            is_words(each) and (len(each) > 1 or not each.isascii()) and not has_markup(each) for each in labels
        )
        if not (labels and simple and are_words and len(types) <= MOST_TYPES):
            return False
        if len(types) < len(set(map(fold, labels))) or {READ, IGNORE} & set(types):
            return False
        self.guess.types = types
        for table in sheets:
            verdict = self.guess.sheets[table.sheet]
            self.guess.sheets[table.sheet] = verdict._replace(key=key_for(table.sheet, "type"), said="a type of card")
        return True

    def choose_text(self) -> None:
        wordy = [each for each in self.left if each.share(is_words) > 0.4 and not is_ticks(each)]
        texts = [each for each in wordy if each.meaning.is_just("text")]
        # Beside an Effect, a Description with no numbers in it is there for colour.
        described = [each for each in texts if fold(each.name).startswith(("desc", "beschr"))]
        rules = [each for each in texts if each not in described and each.longest > LONGEST_TAG]
        has_flavor = any(each.meaning.kind == "flavor" for each in wordy)
        if len(described) == 1 and rules and not has_flavor and described[0].share(re.compile(r"\d").search) < 0.1:
            self.guess.take(described[0], "flavor", "the card's flavor")
            texts.remove(described[0])
        if not texts:
            long = [each for each in wordy if each.longest > LONGEST_TAG and each.meaning.kind in ("", "text", "name")]
            headed = [each for each in wordy if each.meaning.kind == "text"]
            # One such column needs no label to tell it from another.
            texts = (headed or long) if len(headed or long) == 1 else []
            texts = [each for each in texts if each.meaning.kind or len(each.texts) * 2 > self.card_count]
            # As the text, it would make cards of the rows that were left out for having none.
            texts = [each for each in texts if each.meaning.kind == "text" or not each.has_strays]
        for column in texts:
            self.guess.take(column, "text", "the card's text")

    def take_if_built_in(self, column: Column) -> None:
        guess, meaning = self.guess, column.meaning
        kind = "title" if meaning.kind == "subtitle" else meaning.kind
        is_unique = len(column.distinct) == len(column.values) and not column.is_list
        is_padded = column.share(lambda text: re.fullmatch("0[0-9]+", text)) > 0 and column.share(is_number) == 1
        if kind == "notes" and column.share(is_number) < 0.8:
            doubt = f'"{column.name}" is not printed. If it is for the players, write text here'
            is_all = len(column.texts) > 0.2 * self.card_count and "text" not in guess.keys
            guess.take(column, IGNORE if column.is_list else "notes", "notes, never printed", doubt if is_all else "")
        elif kind == "id" and meaning.is_exact and is_unique and "id" not in guess.keys:
            guess.take(column, "id", "the card's id, for references: not printed")
        elif kind == "id" and column.share(lambda text: " " not in text) == 1 and has_word(column.name, "id uid ref"):
            guess.take(column, IGNORE, "not printed: it is an id")
        elif meaning.is_just("status") and "status" not in guess.keys and _is_progress(column):
            guess.fields["status"] = status_field(column)
            guess.take(column, "status", 'its status: "cut" leaves a card out, and "draft" stamps it')
        elif not column.is_list or kind == "flavor":
            if is_padded and is_unique:
                kind = "serial"
            elif not meaning.is_exact:
                return
            suits = {
                "title": column.longest <= LONGEST_NAME and column.share(is_number) < 0.5,
                "flavor": column.share(is_number) < 0.5,
                "illustrator": column.longest <= LONGEST_NAME and column.share(is_words) > 0.5,
                "serial": column.longest <= 14 and is_unique and column.share(str.isprintable) == 1,
                "rarity": column.longest <= 12 and column.share(str.isalpha) > 0.8,
                "focus": kind == "focus" and column.share(lambda text: _can_be(read_focus, text)) == 1,
            }
            if suits.get(kind) and kind not in guess.keys:
                guess.take(column, kind, f"the card's {kind}")


def status_field(column: Column) -> Definition:
    choices = list({fold(text): text for text in ("draft", "cut", "final", *column.distinct)}.values())
    return {"type": "choice", "of": choices, "optional": True}


def _is_hex(text: str) -> bool:
    """Whether it is plainly a colour. #123 may be a card's number."""
    return text.startswith("#") and (len(text) == 7 or not text[1:].isdecimal())


def _is_progress(column: Column) -> bool:
    """Whether a Status column says how far along each card is. Poisoned and Stunned do not, and must print."""
    words = "draft cut final done wip todo ok ready new old test testing approved complete finished idea printed"
    return any(word in words.split() for text in column.distinct for word in fold(text).split())


def _some(texts: list[str]) -> str:
    return ", ".join(texts[:3]) + (f" and {len(texts) - 3} more" if len(texts) > 3 else "")
