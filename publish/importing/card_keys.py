"""What a model calls its types and its cards' values, as the readers of card files need it."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from publish.importing.languages import field_in, in_a_language, key_for
from publish.importing.options import IGNORE, Importing
from publish.language.words import default_id
from publish.sources.problems import Problems, key_suggestion


@dataclass
class CardKeys:
    types: set[str]  # their names and labels, folded
    known: list[str]
    by_heading: dict[str, str]  # the key for each key and label, in the form of an id
    with_markup: set[str]
    free_text: set[str]  # a bold number or choice is still that number or choice
    lists: set[str]
    _in_languages: dict[str, str | None] = field(default_factory=dict)

    def translation_key(self, heading: str, importing: Importing) -> str | None:
        """The key for a heading such as "Text (fr)". None if it is no translation, or is a field of its own."""
        if heading not in self._in_languages:
            # A key that has been given its language names a field already, whatever a column of that name goes to.
            key_of = importing.key_of if field_in(heading) == heading else str
            self._in_languages[heading] = self._translated(heading, key_of)
        return self._in_languages[heading]

    def _translated(self, heading: str, key_of: Callable[[str], str]) -> str | None:
        def field_of(name: str) -> str | None:
            key = self.own_key(key_of(name))
            return key if key in {*self.free_text, "name", "title", "rarity"} else None

        found = None if heading in self.known or self.own_key(heading) else in_a_language(heading, field_of)
        return found and key_for(*found)

    def own_key(self, heading: str) -> str | None:
        """The field whose key or label a heading is."""
        return self.by_heading.get(default_id(heading)) if heading else None

    def check_columns(self, importing: Importing, problems: Problems) -> None:
        """Report each column that is imported into no field, and have it ignored."""
        for heading, key in importing.columns.items():
            if translated := self._translated(key.text, str) or self.translation_key(key.text, importing):
                importing.columns[heading] = replace(key, text=translated)
            elif key.text not in self.known and key.text != IGNORE:
                hint = key_suggestion(key.text, [*self.known, IGNORE])
                problems.error(key.place, "unknown-key", f'there is no field "{key.text}" to import into{hint}')
                importing.columns[heading] = replace(key, text=IGNORE)
