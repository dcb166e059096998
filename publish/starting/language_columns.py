"""The columns that are another in a second language, such as `Text (fr)` and `name_fr`."""

import re
from collections import Counter
from typing import NamedTuple

from publish.importing.options import IGNORE
from publish.language.grammar import code_for_name, grammar_of, tidy_code
from publish.markup.names import fold
from publish.starting import vocabulary
from publish.starting.guess import Guess, left_out_together
from publish.starting.headings import has_word, named_color
from publish.starting.odd_values import UNPRINTED
from publish.starting.tables import Column, Table, is_identifier, is_words

_TAG = r"(?P<tag>[A-Za-z]{2}[-_](?:[A-Za-z]{2}|Han[st])|[^\W\d_]{2,})"
_FORMS = (
    rf"(?P<stem>.+?) *[(\[]{_TAG}[)\]]",
    rf"(?P<stem>.+?)[ _.:@/-]+{_TAG}",
    r"(?P<stem>.+)[ _.:@/-](?P<tag>[^\W\d_]{2,})",
    r"(?P<stem>.+[a-z0-9])(?P<tag>[A-Z][A-Za-z]+)",
    rf"{_TAG}[ _.:-]+(?P<stem>.+)",
)
# What people type for a language, where that is not its code.
_CODES = {"eng": "en", "fra": "fr", "deu": "de", "ger": "de", "esp": "es", "ita": "it", "rus": "ru", "br": "pt-BR"}
_CODES |= {"ua": "uk", "cz": "cs", "jp": "ja", "cn": "zh", "kr": "ko"}
_NEVER = ("id", "no")  # Indonesian and Norwegian, but hardly ever in a heading
_CORNERS = ("tl", "bl")  # beside these, tr and br are on the right


class _Marked(NamedTuple):
    stem: str
    tag: str
    code: str

    @property
    def is_usual(self) -> bool:
        """Whether the tag is a common way to name a language. Any other two letters are more often a word."""
        return len(self.tag) > 3 or has_word(self.tag, vocabulary.LANGUAGES)


class Translated(NamedTuple):
    column: Column
    original: Column
    code: str
    sheet: str


def _stem(heading: str) -> str:
    return re.sub(r"[\W_]+", "", fold(heading))


def _code(tag: str) -> str:
    if tag in _CODES or tag in _NEVER:
        return _CODES.get(tag, "")
    if not re.fullmatch(r"[a-z]{2}([-_][a-z]+)?", tag):
        return code_for_name(tag) if len(tag) > 3 else ""
    return tidy_code(tag) if grammar_of(tag).is_known else ""


def _readings(heading: str) -> list[tuple[str, str]]:
    found = (re.fullmatch(form, heading.strip()[:100]) for form in _FORMS)
    return [(_stem(each["stem"]), each["tag"].casefold()) for each in found if each]


def _marked(columns: list[Column]) -> dict[Column, _Marked]:
    """The columns whose heading is another column's, with a language added."""
    readings = {column: _readings(column.name) for column in columns}
    stems = Counter(stem for each in columns for stem in {_stem(each.name), *dict(readings[each])})
    cornered = {stem for each in readings.values() for stem, tag in each if tag in _CORNERS}
    marked: dict[Column, _Marked] = {}
    for column in columns:
        for stem, tag in readings[column]:
            if stem and stems[stem] > 1 and stem not in cornered and (code := _code(tag)):
                marked.setdefault(column, _Marked(stem, tag, code))
    return marked


def _reads_as_a_translation(column: Column, original: Column) -> bool:
    """Whether a column holds words that differ from card to card as the original's do."""
    originals = {fold(original.values.get(row, "")) for row in column.values}
    are_words = column.share(is_words) > 0.5 and original.share(is_words) > 0.5
    is_a_style = column.share(named_color) > 0.5 >= original.share(named_color)
    return are_words and not is_a_style and len(column.distinct) * 3 >= len(originals) * 2


def take_out_translations(tables: list[Table]) -> tuple[list[Translated], str]:
    """Take translated columns out, so that nothing is guessed from them. Returns them, and the original's language."""
    marks = {table: _marked(table.columns) for table in tables}
    filled: Counter[str] = Counter()
    for column, mark in (each for marked in marks.values() for each in marked.items()):
        filled[mark.code] += len(column.texts)
    # The original is a language that is about complete, and English if it can be.
    preferred = sorted(filled, key=lambda code: (filled[code] < 0.8 * max(filled.values()), not code.startswith("en")))
    found, languages = [], []
    for table, marked in marks.items():
        for each in _translated(table, marked, preferred):
            found.append(each)
            if each.original in marked:
                languages.append(marked[each.original].code)
            table.columns.remove(each.column)
    return found, min(languages, key=preferred.index, default="")


def _translated(table: Table, marked: dict[Column, _Marked], preferred: list[str]) -> list[Translated]:
    originals: dict[str, Column] = {}
    for column in sorted(marked, key=lambda each: preferred.index(marked[each].code)):
        originals.setdefault(marked[column].stem, column)
    for column in (each for each in table.columns if each not in marked):
        if column.texts and column.share(is_identifier) < 0.5:
            originals[_stem(column.name)] = column
        else:
            originals.setdefault(_stem(column.name), column)
    pairs = [Translated(each, originals[mark.stem], mark.code, table.sheet) for each, mark in marked.items()]
    pairs = [each for each in pairs if each.column is not each.original]
    likely = [each for each in pairs if _reads_as_a_translation(each.column, each.original)]
    usual = {each.original for each in likely if marked[each.column].is_usual}
    times = Counter(each.code for each in likely)
    codes = {each.code for each in pairs if marked[each.column].is_usual and not each.column.texts} | {
        each.code
        for each in likely
        if each.original in usual or times[each.code] > 1 or each.column.share(str.isascii) < 0.5
    }
    return [each for each in pairs if each.code in codes]


def add_translations(guess: Guess, translations: list[Translated], language: str) -> None:
    """Add the translated columns to a guess that already has their originals."""
    if language and language != "en":
        guess.settings["language"] = language
    by_heading: dict[str, list[Translated]] = {}
    for each in translations:
        by_heading.setdefault(fold(each.column.name), []).append(each)
    left_out: dict[str, list[Column]] = {}
    for alike in by_heading.values():
        column, code = alike[0].column, alike[0].code
        key, *others = {_key_of(guess, each.sheet, each.original) for each in alike}
        name = grammar_of(code).name
        if key in UNPRINTED and not others:
            guess.take(column, IGNORE, "not printed, like the column that it translates")
        elif others or not _holds_words(guess, key):
            left_out.setdefault("it translates a shared word", []).append(column)
        elif not _is_whole(guess, key, [each for each in translations if each.code == code]):
            left_out.setdefault(f"it translates only a part of the {key}", []).append(column)
        else:
            is_own = code == guess.settings.get("language", "en")
            doubt = f'"{column.name}" does not print while the game itself is in {name}. If it is not, add "language"'
            doubt = f'{doubt} above, as in "language: fr"' if is_own else ""
            guess.take(column, f"{key}_{code}", f"the card's {key} in {name}: --lang {code}", doubt)
    for reason, columns in left_out.items():
        remedy = 'Translate them in the file that "publish translate" writes'
        guess.columns |= {each[0].name: each for each in left_out_together(columns, reason, remedy)}


def _key_of(guess: Guess, sheet: str, column: Column) -> str:
    keys = {fold(name): verdict.key for name, (_, verdict) in guess.columns.items()}
    return keys.get(fold(f"{sheet}!{column.name}")) or keys.get(fold(column.name), IGNORE)


def _holds_words(guess: Guess, key: str) -> bool:
    return key in ("name", "title", "text", "flavor", "rarity") or guess.fields.get(key, {}).get("type") == "text"


def _is_whole(guess: Guess, key: str, translations: list[Translated]) -> bool:
    """Whether every column of a field is translated. They are joined as lines, so any other would be lost."""
    for sheet in {each.sheet for each in translations}:
        done = {fold(each.original.name) for each in translations if each.sheet == sheet}
        for column, verdict in guess.columns.values():
            is_here = any(row[0] == sheet for row in column.values)
            if verdict.key == key and is_here and fold(column.name.removeprefix(f"{sheet}!")) not in done:
                return False
    return True
