"""What a model calls its types and its cards' values, as the readers of card files need it."""

from dataclasses import replace

from publish.markup.names import fold
from publish.model.cards import BUILT_IN, default_id
from publish.model.importing import IGNORE
from publish.model.rules import Model
from publish.sources.problems import Problems, key_suggestion


class CardKeys:
    def __init__(self, model: Model, problems: Problems) -> None:
        self.importing = model.importing
        self.types = {fold(name) for each in model.types.values() for name in (each.name, each.name.label)}
        fields = [field for each in model.types.values() for field in each.fields.values()]
        self.known = dict.fromkeys((*BUILT_IN, *(field.key for field in fields)))
        self._by_heading = {default_id(field.display.label): field.key for field in fields}
        self._by_heading |= {default_id(key): key for key in self.known}
        self.with_markup = {"text", "flavor"} | {each.key for each in fields if each.display.show in ("text", "back")}
        self.lists = {"keywords"} | {field.key for field in fields if field.type == "list"}
        for heading, key in self.importing.columns.items():
            if key.text not in self.known and key.text != IGNORE:
                hint = key_suggestion(key.text, [*self.known, IGNORE])
                problems.error(key.place, "unknown-key", f'there is no field "{key.text}" to import into{hint}')
                self.importing.columns[heading] = replace(key, text=IGNORE)

    def own_key(self, heading: str) -> str | None:
        """The field whose key or label a heading is."""
        return self._by_heading.get(default_id(heading)) if heading else None
