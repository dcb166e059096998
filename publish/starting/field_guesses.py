"""The field that a column becomes: its type, and where and how it prints."""

import difflib
import math
import re
from collections import Counter
from typing import Any

from publish.expressions.values import printed
from publish.importing.options import IGNORE
from publish.language.words import default_id
from publish.markup.names import fold
from publish.model.cards import BUILT_IN
from publish.starting import vocabulary
from publish.starting.guess import Guess
from publish.starting.headings import has_word, named_color, usual_icon
from publish.starting.own_markup import has_markup
from publish.starting.tables import DASHES, NOTHING, Column, RowId, is_number, number

MOST_CHOICES, MOST_TYPES, LONGEST_TAG = 12, 24, 24
_MOST_FIGURES = {"cost": 3, "stat": 6}
_LONGEST_FIGURE = 5
_MOST_INITIALS = 2  # a bar cuts a long label to its initials, and nobody can read RHG
_TAGS_TO_SPREAD = range(3, 9)
_RANKS = {"j": 11, "q": 12, "k": 13, "a": 14}
_YES_OR_NO = {"true", "false", "yes", "no", "x", "✓", "✔", "y", "n"}
# As a number it would print another way, or could mean two things: 007, +1.5, 1,200.
_ONLY_AS_TYPED = re.compile(r"0[0-9].*|\+.*[.,].*|[-+]?[1-9][0-9]{0,2}[.,][0-9]{3}|.*[eE].*")

Definition = dict[str, Any]


def key_for(text: str, fallback: str) -> str:
    key = default_id(text)
    return key if key.isidentifier() else default_id(f"{fallback}_{key.encode('ascii', 'ignore').decode()}")


def is_ticks(column: Column) -> bool:
    return column.share(lambda text: fold(text) in _YES_OR_NO) == 1


class FieldGuesser:
    """Adds a field to the guess for each column that it is given. `names` has each row's card's name, or a blank."""

    def __init__(self, guess: Guess, names: dict[RowId, str], columns: list[Column]) -> None:
        self.guess = guess
        self.names = names
        self.columns = columns
        self.figures = {show: Counter[RowId]() for show in _MOST_FIGURES}

    def new_key(self, label: str) -> str:
        key = key_for(label, "column")
        while key in (*BUILT_IN, "bill", IGNORE, *self.guess.fields):
            key = f"card_{key}"
        return key

    def label(self, column: Column) -> str:
        """The column's label. A group such as `stats` is left off, unless two columns would then be alike."""
        alike = sum(fold(each.heading.text) == fold(column.heading.text) for each in self.columns)
        is_needed = alike > 1 or not has_word(column.heading.group, vocabulary.PLAIN_GROUPS)
        words = (column.name if is_needed else column.heading.text).strip("@$#[]: ").replace("_", " ")
        words = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", words) or column.name
        words = re.sub(r"(?<=\w) [tT]ext$", "", words)
        return words[:1].upper() + words[1:]

    def add(self, column: Column, doubt: str = "", *, on_the_back: bool = False) -> None:
        label = self.label(column)
        key = self.new_key(label)
        if on_the_back:
            definition: Definition = {"type": "text", "show": "back"}
            said = "text"
        else:
            definition, said = self.numbers(column) or self.words(column)
        blanks = set(map(fold, column.values.values())) & set(NOTHING)
        if blanks or column.values.keys() < self.names.keys():
            definition["optional"] = True
        if fold(label) != key.replace("_", " ") or definition["show"] == "text":
            definition["label"] = label
        self.guess.fields[key] = definition
        where = {"text": "in the text box", "back": "on the back"}.get(definition["show"], f"as a {definition['show']}")
        self.guess.take(column, key, f"{said}, shown {where}", doubt)

    def add_ticks(self, group: str, columns: list[Column]) -> None:
        """Make one list of the columns of ticks under an upper heading. Their own headings are its choices."""
        key = self.new_key(group)
        choices = [column.heading.text for column in columns]
        self.guess.fields[key] = {"type": "list", "of": choices, "show": "text", "label": group, "optional": True}
        if any("," in choice for choice in choices):
            self.guess.fields[key]["split"] = "|"
        for column in columns:
            self.guess.take(column, key, f'a tick, listed under "{group}"')

    def spread_out_tags(self) -> None:
        """Several labelled tags are hard to tell apart, so each gets a line, if there are not too many for that."""
        fields = self.guess.fields
        tags = [
            (column, each.key) for column, each in self.guess.columns.values() if "labelled" in fields.get(each.key, ())
        ]
        most = max(Counter(row for column, _ in tags for row in column.values).values(), default=0)
        if most not in _TAGS_TO_SPREAD:
            return
        for column, key in tags:
            del fields[key]["labelled"]
            fields[key] |= {"show": "text", "label": self.label(column)}
            verdict = self.guess.columns[column.name][1]
            self.guess.take(column, key, verdict.said.replace("as a tag", "in the text box"), verdict.doubt)

    def numbers(self, column: Column) -> tuple[Definition, str] | None:
        values = [value for text in column.texts if (value := number(text)) is not None]
        symbols = [text for text in column.distinct if not is_number(text)]
        if (
            not values
            or column.is_list
            or len(symbols) > 6
            or any(len(each) > 2 or has_markup(each) for each in symbols)
        ):
            return None
        if any(is_number(text) and _ONLY_AS_TYPED.fullmatch(text) for text in column.texts):
            return None
        if not column.heading.text or (not column.is_in_a_sheet and any("," in text for text in column.texts)):
            return None
        true_values = [number(column.numbers[row]) or 0 for row in column.values if row in column.numbers]
        is_whole = all(isinstance(value, int) for value in (*values, *true_values))
        low, high = min([*values, *map(math.floor, true_values)]), max([*values, *map(math.ceil, true_values)])
        definition: Definition = {"type": "int" if is_whole else "number", "min": low, "max": high}
        dashes = [text for text in column.values.values() if text in DASHES]
        if symbols := [*symbols, *dict.fromkeys(dashes)]:
            definition["also"] = {symbol: _RANKS.get(fold(symbol), 0) for symbol in symbols}
        said = f"{'a whole number' if is_whole else 'a number'} from {printed(min(values))} to {printed(max(values))}"
        return definition | self.figure(column), said + "".join(f" or {symbol}" for symbol in symbols)

    def figure(self, column: Column) -> Definition:
        """Where a number prints: in a bar, if every card that has it still has room there, or else as a tag."""
        if len(self.label(column).split()) > _MOST_INITIALS:
            return {"show": "tag", "labelled": True}
        icon = usual_icon(column.heading.text)
        is_free = icon and all(each.get("icon") != icon for each in self.guess.fields.values())
        for show in ("cost", "stat") if column.meaning.kind == "cost" else ("stat",):
            has_room = all(self.figures[show][row] < _MOST_FIGURES[show] for row in column.values)
            if has_room and column.longest <= _LONGEST_FIGURE:
                self.figures[show].update(column.values.keys())
                return {"show": show, "icon": icon} if is_free else {"show": show}
        return {"show": "tag", "labelled": True}

    def words(self, column: Column) -> tuple[Definition, str]:
        distinct = column.distinct
        tag: Definition = {"show": "tag"} if self.explains_itself(column) else {"show": "tag", "labelled": True}
        if is_ticks(column) and not column.is_list:
            return {"type": "bool", "show": "tag"}, "yes or no"
        is_marked_up = any(has_markup(text) or text in self.guess.replacements for text in distinct)
        if is_marked_up or column.has_mappings or column.meaning.kind == "text":
            return {"type": "text", "show": "text"}, "text"
        if self.names_other_cards(column):
            return {"type": "card", "show": "text"}, "another card's name"
        if split := list_separator(column):
            return {"type": "list", **tag} | split_by(split), "a list"
        if (
            column.is_list
            or column.longest > LONGEST_TAG
            or any(re.search(r"\n|\w\w\.$|。", text) for text in distinct)
        ):
            return {"type": "text", "show": "text"}, "text"
        if column.longest <= _LONGEST_FIGURE and column.share(lambda text: re.search(r"\d", text)) > 0.5:  # 2+2, 1d6
            return {"type": "text", **self.figure(column)}, "text"
        if distinct and all(map(named_color, distinct)):
            return {"type": "choice", "of": {text: named_color(text) for text in distinct}, **tag}, "a colour"
        if 0 < len(distinct) <= MOST_CHOICES and len(distinct) < len(column.texts):
            return {"type": "choice", "of": distinct, **tag}, "a choice"
        return {"type": "text", **tag}, "text"

    def explains_itself(self, column: Column) -> bool:
        """Whether the values need no label. Fire needs none under Element, but does under Weakness."""
        meaning = column.meaning
        is_a_kind = meaning.is_just("group", "type", "color", "rarity") or fold(column.heading.text).endswith(" type")
        if not is_a_kind or column.share(lambda text: not text.isascii() or sum(map(str.isalpha, text)) > 2) < 0.8:
            return False
        own = set(map(fold, column.distinct))
        beside = [each for each in self.columns if each is not column and each.values.keys() & column.values.keys()]
        return all(own.isdisjoint(map(fold, each.distinct)) for each in beside)

    def names_other_cards(self, column: Column) -> bool:
        names = [fold(name) for name in self.names.values() if name]
        known = set(names)
        others = [text for row, text in column.values.items() if fold(text) != fold(self.names.get(row, ""))]
        if column.is_list or column.meaning.kind in ("group", "type") or len(others) < len(column.values):
            return False
        # One that names no card is then an error, so it must plainly be a slip.
        strays = [fold(text) for text in column.distinct if fold(text) not in known]
        if len(known) < len(names) or len(strays) * 2 >= len(column.distinct):
            return False
        return all(difflib.get_close_matches(stray, known, n=1, cutoff=0.85) for stray in strays)


def split_by(separator: str) -> Definition:
    return {} if separator in ",\n" else {"split": separator}


def list_separator(column: Column) -> str:
    distinct = column.distinct
    for split in ("\n",) if column.is_list else ("—", "–", " - ", ",", "，", "、", ";", "|", "\n"):
        items = [item.strip() for text in distinct for item in text.split(split)]
        # A comma may be only punctuation, unless what it parts comes up again on another card.
        repeats = len(set(items)) < len(items) or column.meaning.kind == "group"
        is_parted = len(items) > len(distinct) and (split != "," or repeats) and not any(map(is_number, items))
        if (is_parted or column.is_list) and all(
            len(item) <= LONGEST_TAG and not item.endswith((".", "。")) for item in items
        ):
            return split
    return ""
