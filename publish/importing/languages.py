"""A card's own translations, in columns or keys such as `Text (fr)` and `name_fr`."""

import re
from collections.abc import Callable

from publish.language.grammar import code_for_name, grammar_of, tidy_code
from publish.sources.nodes import Entries, Scalar

_MARK = "@"  # between a field's key and a language, in the key that such a column is read under
_CODE = r"(?P<code>[A-Za-z]{2}(?:[-_](?:[A-Za-z]{2}|[A-Za-z]{4}))?)"
_FORMS = (
    rf"(?P<field>.+?) *[(\[]{_CODE}[)\]]",
    rf"(?P<field>.+?)[ _.:{_MARK}-]+{_CODE}",
    rf"{_CODE}[ _.:-]+(?P<field>.+)",
    r"(?P<field>.+?)[ _]*[ _(](?P<name>[^\W\d_]{4,})\)?",
)


def in_a_language(heading: str, field_of: Callable[[str], str | None]) -> tuple[str, str] | None:
    """The field that a heading translates, and into what. `field_of` gives the key of a field that holds words."""
    for form in _FORMS:
        if (found := re.fullmatch(form, heading.strip())) and (field := field_of(found["field"])):
            code = tidy_code(found.groupdict().get("code") or code_for_name(found["name"]))
            # These two are languages as well, but hardly ever in a heading.
            if code not in ("", "id", "no") and grammar_of(code).is_known:
                return field, code
    return None


def key_for(field: str, language: str) -> str:
    return f"{field}{_MARK}{language}"


def field_in(key: str) -> str:
    return key.partition(_MARK)[0]


def translations_in(card: Entries, key_of: Callable[[str], str | None]) -> tuple[Entries, dict[str, dict[str, Scalar]]]:
    """The card without its translations, and those that are filled in, by language and then by field."""
    keys = {typed: key for typed in card.entries if (key := key_of(typed))}
    translations: dict[str, dict[str, Scalar]] = {}
    for typed, key in keys.items():
        field, _, language = key.partition(_MARK)
        cells = translations.setdefault(language, {})
        if isinstance(cell := card.entries[typed][1], Scalar) and not cell.blank:
            cell.require_whole()
            cells[field] = cell
    rest = {typed: entry for typed, entry in card.entries.items() if typed not in keys}
    return (Entries(rest, card.place) if keys else card), translations
