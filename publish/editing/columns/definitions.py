"""Writing a field that suits a column's values, by the guesses of `publish init`."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from publish.editing.cards.spelling import flag_in
from publish.editing.columns.draft import Draft
from publish.editing.columns.meanings import KINDS, kind_of
from publish.editing.columns.survey import Source, Survey
from publish.importing.card_groups import as_lines
from publish.markup.names import fold
from publish.model.fields import Field
from publish.sources.nodes import Node, Scalar
from publish.sources.problems import Fault
from publish.starting.field_guesses import Definition, FieldGuesser, list_separator, split_by
from publish.starting.guess import Guess
from publish.starting.headings import usual_icon
from publish.starting.names_and_counts import count_field
from publish.starting.tables import NOTHING, Column, RowId, is_number, number

_OF_A_KIND = ("type", "min", "max", "also", "of", "split")
_FIGURES = ("cost", "stat")


def _guesser(survey: Survey) -> FieldGuesser:
    names = survey.column(named).values if (named := survey.holding("name")) else {}
    derived = (key for each in survey.rules.model.types.values() for key in each.derived)
    taken: dict[str, Definition] = {key: {} for key in (*survey.rules.keys.known, *derived)}
    taken |= {key: {"icon": survey.rules.icon_of(field)} for key in taken for field in survey.rules.fields(key)}
    return FieldGuesser(Guess(fields=taken), {row: names.get(row, "") for row in survey.types}, [])


def definition_of(draft: Draft, field: Field) -> Definition:
    typed = draft.typed(*draft.rules.route_of(field))
    if isinstance(typed, dict):
        return typed
    return {"type": typed} if typed else {}


def add_field(draft: Draft, sources: Sequence[Source], show: str | None, like: Field | None = None) -> str:
    """Add a field, and return its key. With no `show` it goes where init would put it. With `like` it copies that."""
    guesser, column = _guesser(draft.survey), draft.survey.column(sources)
    guesser.add(column, on_the_back=show == "back")
    key = guesser.guess.columns[column.name][1].key
    definition = guesser.guess.fields[key]
    if like:
        definition = definition_of(draft, like) | {"optional": True}
        if "label" not in definition:
            definition |= {"label": like.display.label, "labelled": False}
        if like.display.always_labelled:
            definition["labelled"] = True
    elif show is not None:
        definition = shown_as(definition, show, column, guesser)
    draft.set(("fields", key), definition)
    return key


def shown_as(definition: Definition, show: str, column: Column, guesser: FieldGuesser) -> Definition:
    if definition.get("show", "") == show:
        return definition
    new = definition | {"show": show}
    if show == "tag" and not guesser.explains_itself(column) and definition.get("type") != "bool":
        new.setdefault("labelled", True)
    elif show == "text":
        new.setdefault("label", guesser.label(column))
    if show != "tag" and definition.get("show") == "tag":
        new.pop("labelled", None)
    icon = usual_icon(column.heading.text)
    is_free = all(each.get("icon") != icon for each in guesser.guess.fields.values())
    if show in _FIGURES and definition.get("show") not in _FIGURES and icon and is_free:
        new.setdefault("icon", icon)
    return {key: value for key, value in new.items() if key != "show" or show}


def change_field(draft: Draft, source: Source, change: Callable[[Field, Definition], Definition]) -> None:
    """Change each definition that the column's cards use."""
    survey = draft.survey
    fields = survey.fields_of(survey.source(*source.id))
    changes = [(draft.rules.route_of(each), definition_of(draft, each), each) for each in fields]
    for route, old, new in [(route, old, change(field, old)) for route, old, field in changes]:
        if new != old:
            draft.set(route, new)


def set_show(draft: Draft, source: Source, show: str) -> None:
    guesser, column = _guesser(draft.survey), draft.survey.column([source])
    change_field(draft, source, lambda _, old: shown_as(old, show, column, guesser))


def set_kind(draft: Draft, source: Source, kind: str) -> None:
    survey = draft.survey

    def change(field: Field, old: Definition) -> Definition:
        if kind_of(field) == kind:
            return old
        column = _column_for(survey, field)
        if (new := _of_kind(survey, column, kind)) is None:
            suits = _is_a_flag if kind == "bool" else is_number
            odd = next((text for text in column.distinct if not suits(text)), "".join(column.distinct[:1]))
            why = f'it holds "{odd[:40]}"' if odd else "it is empty"
            raise Fault("cannot-edit", f'"{source.heading.name}" cannot be {KINDS[kind].lower()}, since {why}')
        return _with_kind(old, new)

    change_field(draft, source, change)
    mark_blanks(draft, source.key)


def _with_kind(old: Definition, kind: Definition) -> Definition:
    unsuited = (*_OF_A_KIND, *(() if kind["type"] == "text" else ("read",)))
    return kind | {key: value for key, value in old.items() if key not in unsuited}


def _of_kind(survey: Survey, column: Column, kind: str) -> Definition | None:
    if kind == "number":
        if numbers := _guesser(survey).numbers(column):
            return _only_kind(numbers[0])
        return None if column.texts else {"type": "int"}
    if kind == "choice":
        return {"type": kind, "of": column.distinct} if column.texts else None
    if kind == "bool" and not all(map(_is_a_flag, column.distinct)):
        return None
    return {"type": kind} | (split_by(list_separator(column)) if kind == "list" else {})


def _is_a_flag(text: str) -> bool:
    return flag_in(text) is not None


def _only_kind(definition: Definition) -> Definition:
    return {key: value for key, value in definition.items() if key in _OF_A_KIND}


def _column_for(survey: Survey, field: Field) -> Column:
    column, rows = survey.column(survey.holding(field.key)), set(survey.rows_with(field))
    return replace(column, values={row: text for row, text in column.values.items() if row in rows})


def refused_cells(survey: Survey, field: Field) -> dict[RowId, Node]:
    sources = survey.holding(field.key)
    if field.type == "list" and any(each.heading.group and each.sheet.tab for each in sources):
        return {}  # ticks, which stand for their headings
    cells, refused = survey.cells(sources), {}
    is_any_text = field.key in survey.rules.keys.with_markup and field.type != "list"
    for row in (row for row in survey.rows_with(field) if row in cells):
        cell = cells[row]
        if is_any_text and not isinstance(cell, Scalar):
            cell = Scalar(as_lines(cell), cell.place, style="cell")
        try:
            field.read(cell)
        except Fault:
            refused[row] = cell
    return refused


def is_missed(survey: Survey, field: Field) -> bool:
    """Whether a card that must have this value has none."""
    return field.required and not survey.cells(survey.holding(field.key)).keys() >= set(survey.rows_with(field))


def mark_blanks(draft: Draft, key: str) -> None:
    """Have a dash or an n/a that the field cannot read count as empty, and let the field be empty."""
    survey, fields = draft.survey, draft.rules.fields(key)
    refused = {fold(as_lines(cell)) for each in fields for cell in refused_cells(survey, each).values()}
    names = {fold(as_lines(cell)) for cell in survey.cells(survey.holding("name")).values()}
    if marks := sorted(refused & set(NOTHING) - names):
        draft.take_over("blank")
        old = draft.typed("import", "blank") or []
        draft.set(("import", "blank"), [*(old if isinstance(old, list) else [old]), *marks])
        draft.remarks.append(f'A cell that holds only "{marks[0]}" now counts as empty, in every column.')
    allow_blanks(draft, key)


def allow_blanks(draft: Draft, key: str) -> None:
    missed = [each for each in draft.rules.fields(key) if is_missed(draft.survey, each)]
    for route, old in [(draft.rules.route_of(each), definition_of(draft, each)) for each in missed]:
        draft.set(route, old | {"optional": True})


def fit(draft: Draft, key: str) -> None:
    """Widen a field until it takes every value in its columns. It changes kind only if it must."""
    mark_blanks(draft, key)
    survey = draft.survey
    unfit = [each for each in draft.rules.fields(key) if refused_cells(survey, each)]
    for route, new in [(draft.rules.route_of(each), _widened(draft, each)) for each in unfit]:
        draft.set(route, new)


def fit_every_field(draft: Draft) -> None:
    """Widen every field, after more rows have become cards."""
    text = draft.text
    for key in draft.rules.keys.known:
        if all(each.place in draft.rules.routes for each in draft.rules.fields(key)):
            fit(draft, key)
    if draft.text != text:
        draft.remarks.append("Ranges and choices now allow for the new cards too.")


def _widened(draft: Draft, field: Field) -> Definition:
    survey, old = draft.survey, definition_of(draft, field)
    column, guesser = _column_for(survey, field), _guesser(survey)
    if field.choices and not (column.is_list and field.type != "list"):
        texts = [as_lines(cell) for cell in refused_cells(survey, field).values()]
        if field.type == "list":
            texts = [item.strip() for text in texts for item in text.replace("\n", field.split).split(field.split)]
        known = {"", *(fold(name) for each in field.choices for name in (each, each.label))}
        new = list({fold(text): text for text in texts if fold(text) not in known}.values())
        of = old["of"]
        if isinstance(of, dict):
            return old | {"of": of | {each: {} for each in new}}
        return old | {"of": [*(of if isinstance(of, list) else [of]), *new]}
    if field.key == "count":
        return old | {"also": old.get("also", {}) | count_field(column)["also"]}
    if kind_of(field) == "number" and (numbers := _of_kind(survey, column, "number")):
        wider: Definition = {"type": "number"} if numbers["type"] == "number" else {}
        for limit, further in (("min", min), ("max", max)):
            if limit in numbers and (typed := number(str(old.get(limit, "")))) is not None:
                wider[limit] = further(typed, numbers[limit])
        more = {mark: value for mark, value in numbers.get("also", {}).items() if fold(mark) not in field.also}
        return old | wider | ({"also": old.get("also", {}) | more} if more else {})
    guessed = _only_kind(guesser.words(column)[0])
    draft.remarks.append(f'"{field.display.label}" is now another kind of value, to suit its cells.')
    return _with_kind(old, guessed)
