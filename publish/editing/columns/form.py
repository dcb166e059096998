"""What the page shows of each sheet, column and guess."""

from collections.abc import Iterator

from publish.editing.columns import meanings
from publish.editing.columns.card_types import PLAIN
from publish.editing.columns.consequences import used_by_layouts
from publish.editing.columns.corrections import meaning_now
from publish.editing.columns.definitions import is_missed, refused_cells
from publish.editing.columns.other_guesses import choices_for, reason_in
from publish.editing.columns.sheet_corrections import OWN_TYPE, TYPE
from publish.editing.columns.survey import Sheet, Source, Survey
from publish.editing.requests import Answer
from publish.expressions.values import printed
from publish.importing.card_groups import as_lines
from publish.importing.languages import field_in
from publish.importing.options import IGNORE, READ
from publish.language.grammar import grammar_of
from publish.markup.names import fold
from publish.model.cards import BUILT_IN
from publish.model.fields import Field
from publish.preview.views import GameView
from publish.starting import vocabulary

_SAMPLES, _LONGEST_SAMPLE = 4, 90
_LANGUAGES = "ar cs da de el en es fi fr he hi hu it ja ko nl pl pt pt-BR ro ru sv th tr uk vi zh zh-Hant"


class Form:
    def __init__(self, survey: Survey, view: GameView) -> None:
        self.survey, self.rules = survey, survey.rules
        self.problems = [each for each in view.problems if each.severity == "error" or each.code == "missing-picture"]
        row_at = {place: row for sheet in survey.read for place, row in sheet.row_at.items()}
        self.cards = {row_at[card.place]: repr(card.key) for card in reversed(view.cards) if card.place in row_at}
        self.doubts_shown: set[int] = set()
        self.in_layouts = used_by_layouts(self.rules)

    def answer(self) -> Answer:
        rules = self.rules
        sheets = [self.sheet(each) for each in self.survey.sheets]
        own = [field for key in rules.keys.known for field in rules.fields(key)[:1] if key not in BUILT_IN]
        groups = {title: dict(group) for title, group in meanings.GROUPS.items()}
        if not rules.model.keywords:
            del groups["More"]["keywords"]
        texts = {key: meanings.WORDS[key] for key in ("text", "name", "flavor", "title", "rarity")}
        texts |= {each.key: each.display.label for each in own if each.type == "text"}
        usual_icons = [f"mdi:{name}" for name in vocabulary.ICONS]
        languages = [*_LANGUAGES.split(), *(each.key.partition("@")[2] for each in self.survey.sources)]
        return {
            "sheets": sheets,
            "guesses": [self.guess(line) for line in rules.doubts if line not in self.doubts_shown],
            "unsure": len(rules.doubts),
            "lost": [{"key": each.key, "label": each.display.label} for each in own if self.is_lost(each)],
            "meanings": groups,
            "words": meanings.WORDS | meanings.RARE,
            "fields": {each.key: each.display.label for each in own},
            "kinds": meanings.KINDS,
            "icons": [*rules.typed_icons, *usual_icons],
            "translatable": texts,
            "languages": {code: grammar_of(code).name for code in languages if code},
        }

    def is_lost(self, field: Field) -> bool:
        """Whether cards need it, and its column has been renamed or deleted."""
        return not self.survey.holding(field.key) and is_missed(self.survey, field)

    def doubt(self, section: str, name: str) -> Answer | None:
        route = self.rules.import_route(section, name) if name else None
        if not route or (line := self.rules.line_of(route)) not in self.rules.doubts:
            return None
        self.doubts_shown.add(line)
        return {"line": line, "reason": reason_in(self.rules.doubts[line])}

    def guess(self, line: int) -> Answer:
        route = self.rules.route_on(line)
        choices = choices_for(self.rules, route)
        about = route[-1] if choices.is_typed else ""
        reason = reason_in(self.rules.doubts[line])
        return {"line": line, "about": about, "reason": reason, "options": list(choices.options.items())}

    def sheet(self, sheet: Sheet) -> Answer:
        types = self.rules.model.types if self.rules.has_types else {}
        labels = {f"{TYPE}{key}": each.name.label for key, each in types.items() if each.name.label != PLAIN}
        own = (each for each, label in labels.items() if fold(sheet.own_type) in (fold(label), fold(each[len(TYPE) :])))
        options = {READ: "Cards"} | {each: f"Cards of the type {label}" for each, label in labels.items()}
        if fold(sheet.name) not in self.rules.keys.types:
            options[OWN_TYPE] = f"Cards of a new type, {sheet.name}"
        is_new = not (sheet.is_read or sheet.is_listed or (sheet.tab and sheet.tab.hidden))
        unread = "" if is_new else IGNORE
        return {
            "id": sheet.id,
            "file": sheet.file,
            "name": sheet.name,
            "title": sheet.title,
            "rows": len(sheet.rows),
            "became": next(own, READ) if sheet.is_read else unread,
            "options": [*options.items(), (IGNORE, "Left out")] if sheet.name else [],
            "doubt": self.doubt("sheets", sheet.name),
            "trouble": "This sheet is new, so it does not print yet." if is_new else sheet.trouble,
            "headings": [each.heading.name for each in sheet.sources],
            "columns": [self.column(each) for each in sheet.sources] if sheet.is_read else [],
        }

    def column(self, source: Source) -> Answer:
        survey, meaning = self.survey, meaning_now(self.survey, source)
        fields = survey.fields_of(source)
        is_unfit = any(
            refused_cells(survey, each).keys() & source.cells.keys() or is_missed(survey, each) for each in fields
        )
        is_unfit |= meaning == "type" and any(survey.types[row] is None for row in source.cells)
        joined = source.sheet.holding(source.key) if meaning not in ("", IGNORE, "name") else []
        return {
            "name": source.heading.name,
            "key": field_in(source.key),
            "language": source.key.partition("@")[2],
            "meaning": meaning,
            "samples": list(self.samples(source)),
            "field": self.field(fields[0]) if meaning in meanings.OWN else None,
            "doubt": self.doubt("columns", source.rule),
            "trouble": self.trouble(source),
            "unfit": is_unfit,
            "joined": [each.heading.name for each in joined if each is not source],
            "shared": [each.sheet.title for each in survey.alike(source) if each is not source],
            "canStandApart": bool(source.sheet.name),
        }

    def samples(self, source: Source) -> Iterator[Answer]:
        first = {as_lines(cell): row for row, cell in reversed(source.cells.items())}
        for text, row in sorted(first.items(), key=lambda each: each[1])[:_SAMPLES]:
            yield {"text": " ".join(text.split())[:_LONGEST_SAMPLE], "card": self.cards.get(row, "")}

    def field(self, field: Field) -> Answer:
        low, high = printed(field.minimum), printed(field.maximum)
        allowed = f"from {low} to {high}" if low and high else ""
        allowed += "".join(f" or {symbol}" for symbol in map(printed, field.also.values()) if allowed)
        return {
            "kind": meanings.kind_of(field),
            "label": field.display.label,
            "icon": self.rules.icon_of(field),
            "labelled": meanings.has_label(field),
            "allowed": allowed or ", ".join(each.label for each in field.choices),
            "colours": any(each.color for each in field.choices),
            "inLayout": field.key in self.in_layouts,
        }

    def trouble(self, source: Source) -> str:
        if not source.key:
            return "This column has no meaning yet, so it does not print." if source.cells else ""
        # One that is about a whole card is placed at its name, but is not that column's.
        found = [each for each in self.problems if each.place in source.places and str(each.place) != each.card]
        more = f" (and {len(found) - 1} more)" if found[1:] else ""
        return meanings.sentence(found[0].message + more) if found else ""
