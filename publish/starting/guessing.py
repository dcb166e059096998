"""Guessing a rules model from a card list."""

import re
from dataclasses import dataclass, field
from typing import Any

from publish.markup.names import fold
from publish.model.cards import BUILT_IN, default_id
from publish.model.importing import IGNORE
from publish.model.rules_reader import TYPE_COLORS
from publish.model.values import printed
from publish.sources.art import PICTURE_SUFFIXES
from publish.sources.typed import Number, number_in
from publish.starting.card_list import CardList, Column
from publish.starting.headings import meaning_of, usual_icon
from publish.starting.own_markup import find_markup

_MOST_CHOICES, _MOST_STATS, _MOST_COSTS = 12, 6, 3
_LONGEST_TAG = 24
_RANKS = {"j": 11, "q": 12, "k": 13, "a": 14}
_NOTHING = ("-", "–", "—", "(none)", "none", "n/a")
_YES_OR_NO = {"true", "false", "yes", "no", "x", "✓", "✔", "y", "n"}
_NAMED_COLORS = {"red": "#8a2432", "blue": "#24557a", "green": "#3f6b3a", "yellow": "#d9b23a", "black": "#2b2a30"}
_NAMED_COLORS |= {"white": "#d9d4c5", "purple": "#5b3a7e", "orange": "#b5601f", "grey": "#5c5f68", "gray": "#5c5f68"}


@dataclass
class Guess:
    keys: dict[str, str] = field(default_factory=dict)  # by heading
    said: dict[str, str] = field(default_factory=dict)  # by heading
    fields: dict[str, dict[str, Any]] = field(default_factory=dict)
    types: dict[str, str] = field(default_factory=dict)  # labels by key
    sheets: dict[str, str] = field(default_factory=dict)  # a type, or "", by tab
    icons: dict[str, str] = field(default_factory=dict)
    replacements: dict[str, str] = field(default_factory=dict)
    blank: list[str] = field(default_factory=list)
    pictures: list[str] = field(default_factory=list)


def guess_model(cards: CardList) -> Guess:
    return _Guesser(cards).guess


def _number(text: str) -> Number | None:
    if re.fullmatch(r"[1-9]\d{0,2},\d{3}", text):  # the check will ask; thousands is the likelier answer
        return int(text.replace(",", ""))
    return number_in(re.sub(r"(?<=\d),(?=\d+$)", ".", text))


def _key(text: str, fallback: str) -> str:
    key = default_id(text)
    return key if key.isidentifier() else f"{fallback}_{key}".rstrip("_")


class _Guesser:
    def __init__(self, cards: CardList) -> None:
        self.cards = cards
        self.guess = guess = Guess(sheets=dict.fromkeys(cards.tabs, ""))
        columns = [column for column in cards.columns.values() if column.heading]
        self.names = self.name_column(columns)
        self.take(self.names, "name", "the card's name")
        for heading in cards.more_names:
            self.take(cards.columns[heading], "name", "the card's name")
            self.names.values |= cards.columns[heading].values
        self.choose_types([column for column in columns if column.heading not in guess.keys])
        for column in columns:
            if column.heading not in guess.keys and not self.built_in(column):
                self.add_field(column)
        printing = [each for each in columns if guess.keys[each.heading] not in (IGNORE, "art", "back", "notes", "id")]
        replacements, icons = find_markup(text for column in printing for text in column.texts)
        guess.replacements |= replacements
        guess.icons |= icons
        words = [each for each in columns if "also" not in guess.fields.get(guess.keys[each.heading], {})]
        symbols = {fold(symbol) for each in guess.fields.values() for symbol in each.get("also", ())}
        guess.blank = sorted({fold(text) for each in words for text in each.texts} & set(_NOTHING[:4]) - symbols)
        choices = [
            each
            for each in guess.fields.values()
            if each["type"] == "choice" and "show" in each and isinstance(each["of"], list)
        ]
        coloured = "color" in guess.keys.values() or any(
            isinstance(each.get("of"), dict) for each in guess.fields.values()
        )
        if choices and not guess.types and not coloured:
            choices[0]["of"] = {text: TYPE_COLORS[n % len(TYPE_COLORS)] for n, text in enumerate(choices[0]["of"])}

    def take(self, column: Column, key: str, said: str) -> bool:
        self.guess.keys[column.heading], self.guess.said[column.heading] = key, said
        return True

    def name_column(self, columns: list[Column]) -> Column:
        """One headed as a name, else as a title, else the first of words that mostly differ."""

        def likelihood(column: Column) -> tuple[bool, ...]:
            wordy = any(_number(text) is None for text in column.texts)
            full, varied = len(column.values) * 2 > self.cards.count, len(column.distinct) * 2 > len(column.values)
            meaning = meaning_of(column.heading)
            return (
                wordy and (full or meaning == "name"),
                "name" in fold(column.heading) and meaning == "name",
                meaning == "name",
                meaning == "title",
                varied and not meaning,
                varied,
            )

        return max(columns, key=likelihood)

    def choose_types(self, columns: list[Column]) -> None:
        guess, named = self.guess, self.names.values.keys()
        for column in (each for each in columns if meaning_of(each.heading) == "type" and not each.is_list):
            labels = column.distinct
            simple = all(len(label) <= _LONGEST_TAG and not re.search(r" [—–-] |\n", label) for label in labels)
            distinct_keys = len({_key(label, "type") for label in labels}) == len(labels)
            if simple and distinct_keys and column.values.keys() >= named and len(labels) <= 2 * _MOST_CHOICES:
                guess.types = {_key(label, "type"): label for label in labels}
                self.take(column, "type", f"the type: {', '.join(labels)}")
                return
        if len(self.cards.tabs) > 1:
            guess.sheets = {tab: _key(tab, "type") for tab in self.cards.tabs}
            guess.types = {key: tab for tab, key in guess.sheets.items()}

    def built_in(self, column: Column) -> bool:
        guess, texts, meaning = self.guess, column.texts, meaning_of(column.heading)
        key, taken = default_id(column.heading), set(guess.keys.values())
        pictures = [text for text in texts if text.lower().endswith(PICTURE_SUFFIXES)]
        if column.is_nested or (not texts and not meaning):
            return self.take(column, IGNORE, "ignored: " + ("it holds mappings" if column.is_nested else "it is empty"))
        if column.is_list:
            return False
        numbers = bool(texts) and all(_number(text) is not None for text in texts)
        if meaning in ("text", "notes") and not numbers:
            return self.take(column, meaning, "the card's text" if meaning == "text" else "notes, never printed")
        if len(pictures) * 2 > len(texts) or meaning == "art":
            meaning = "back" if meaning == "back" else "art"
            if meaning in taken or any(re.match("https?:", text) for text in texts):
                return self.take(column, IGNORE, "ignored: a card has one picture, which must be a file")
            guess.pictures += column.distinct
            folders = (re.match(r"(?:[A-Za-z]:|[/\\~]|\.\.).*[/\\]", text) for text in texts)
            guess.replacements |= {folder[0]: "" for folder in folders if folder}
            return self.take(column, meaning, "the card's picture" if meaning == "art" else "the card's back")
        if key == "id" and len(column.distinct) == len(texts):
            return self.take(column, "id", "the card's id, for references. It is not printed")
        padded = numbers and any(re.match("0[0-9]", text) for text in texts)
        meaning = "serial" if padded or key == "id" else meaning
        if key == "status" and texts and "status" not in taken:
            choices = list({fold(text): text for text in ("draft", "cut", "final", *column.distinct)}.values())
            guess.fields["status"] = {"type": "choice", "of": choices, "optional": True}
            return self.take(
                column, "status", 'its status, not printed: "cut" leaves a card out, and "draft" stamps it'
            )
        suits = {
            "count": sum(text.isdecimal() for text in texts) * 2 >= len(texts)
            and (key != "amount" or all(len(text) < 2 for text in texts)),
            "title": True,
            "flavor": True,
            "illustrator": True,
            "serial": all(len(text) <= 14 for text in texts) and (not numbers or len(column.distinct) == len(texts)),
            "rarity": all(len(text) <= 12 for text in texts),
            "color": all(re.fullmatch("#[0-9a-fA-F]{6}", text) for text in texts),
        }
        if suits.get(meaning) and meaning not in taken:
            return self.take(
                column, meaning, "how many copies to print" if meaning == "count" else f"the card's {meaning}"
            )
        return False

    def add_field(self, column: Column) -> None:
        guess, key = self.guess, _key(column.heading, "column")
        while key in (*BUILT_IN, "bill", IGNORE, *guess.fields):
            key = f"card_{key}"
        definition, said = self.numbers(column) or self.words(column)
        blanks = definition["type"] != "int" and any(fold(text) in _NOTHING[:4] for text in column.texts)
        if blanks or not column.values.keys() >= self.names.values.keys():
            definition["optional"] = True
        if fold(column.heading) != key or definition["show"] == "text":
            definition["label"] = column.heading
        guess.fields[key] = definition
        self.take(
            column, key, f"{said}, shown as {'text' if definition['show'] == 'text' else 'a ' + definition['show']}"
        )

    def numbers(self, column: Column) -> tuple[dict[str, Any], str] | None:
        numbers = [number for text in column.texts if (number := _number(text)) is not None]
        symbols = [text for text in column.distinct if _number(text) is None]
        if any(re.match("0[0-9]", text) for text in column.texts):
            return None
        if not numbers or len(symbols) > 6 or not all(len(each) <= 2 or fold(each) in _NOTHING for each in symbols):
            return None
        whole = all(isinstance(number, int) for number in numbers)
        definition: dict[str, Any] = {"type": "int" if whole else "number", "min": min(numbers), "max": max(numbers)}
        if any(re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", text) for text in column.texts):
            del definition["min"], definition["max"]
        if symbols:
            definition["also"] = {symbol: _RANKS.get(fold(symbol), 0) for symbol in symbols}
        said = f"{'a whole number' if whole else 'a number'} from {printed(min(numbers))} to {printed(max(numbers))}"
        return definition | self.figure(column), said + "".join(f" or {symbol}" for symbol in symbols)

    def figure(self, column: Column) -> dict[str, str]:
        shows = [each.get("show") for each in self.guess.fields.values()]
        cost = meaning_of(column.heading) == "cost" and shows.count("cost") < _MOST_COSTS
        icon = usual_icon(column.heading)
        return {"show": "cost" if cost else "stat" if shows.count("stat") < _MOST_STATS else "tag"} | (
            {"icon": icon} if icon else {}
        )

    def words(self, column: Column) -> tuple[dict[str, Any], str]:
        texts, distinct = column.texts, [text for text in column.distinct if fold(text) not in _NOTHING[:4]]
        names = {fold(name) for name in self.names.texts}
        longest = max(map(len, distinct), default=0)
        if distinct and all(fold(text) in _YES_OR_NO for text in texts):
            return {"type": "bool", "show": "tag"}, "yes or no"
        own = all(fold(text) == fold(self.names.values.get(card, "")) for card, text in column.values.items())
        if (
            distinct
            and not own
            and sum(fold(text) in names for text in distinct) * 2 >= len(distinct)
            and len(names) == len(self.names.texts)
        ):
            return {"type": "card", "show": "text"}, "another card's name"
        for split in ("—", "–", " - ", ",", ";", "\n"):
            items = [item.strip() for text in distinct for item in text.split(split)]
            # A comma may be only punctuation, unless what it parts comes up again on another card.
            parted = len(items) > len(distinct) and (
                split != "," or (len(set(items)) < len(items) and not any(map(str.isdecimal, items)))
            )
            if (parted or column.is_list) and all(len(item) <= _LONGEST_TAG and item[-1:] != "." for item in items):
                splitting = {} if column.is_list or split in ",\n" else {"split": split}
                return {"type": "list", "show": "tag", **splitting}, "a list"
        if column.is_list:
            return {"type": "list", "show": "text"}, "a list"
        if longest > _LONGEST_TAG or any(re.search(r"[{\[<%\n]|\.$", text) for text in distinct):
            return {"type": "text", "show": "text"}, "text"
        if distinct and longest <= 5 and all(re.search(r"\d", text) for text in distinct):  # such as 2+2 or 1d6
            return {"type": "text", **self.figure(column)}, "text"
        if distinct and all(fold(text) in _NAMED_COLORS for text in distinct):
            return {
                "type": "choice",
                "of": {text: _NAMED_COLORS[fold(text)] for text in distinct},
                "show": "tag",
            }, "a colour"
        if 0 < len(distinct) <= _MOST_CHOICES and len(distinct) < len(texts):
            return {"type": "choice", "of": distinct, "show": "tag"}, f"a choice of {', '.join(distinct)}"
        return {"type": "text", "show": "tag"}, "text"
