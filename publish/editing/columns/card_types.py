"""Keeping the model's types to those that the sheets and the type column name."""

from publish.editing.columns.draft import Draft
from publish.editing.columns.survey import Sheet, Survey
from publish.importing.options import IGNORE, READ
from publish.markup.names import fold
from publish.sources.problems import Fault
from publish.starting.field_guesses import MOST_TYPES, key_for

PLAIN = "Card"  # the one type of a game that names none


def set_sheet(draft: Draft, sheet: Sheet, value: str) -> None:
    """Say how a sheet is read. Only listed sheets are read, so listing the first one lists the others too."""
    if not isinstance(draft.typed("import", "sheets"), dict):
        every = {each.name: READ if each.is_read else IGNORE for each in draft.survey.sheets if each.name}
        draft.set(("import", "sheets"), every)
        draft.set(("import", "new_sheets"), "warn")
    route = draft.rules.import_route("sheets", sheet.name)
    draft.confirm_at(route)
    draft.set(route or ("import", "sheets", sheet.name), value)


def type_called(draft: Draft, label: str) -> str:
    """The key of the type with this label, which is added if the model lacks it."""
    declared = draft.rules.model.types if draft.rules.has_types else {}
    for key, each in declared.items():
        if fold(label) in (fold(key), fold(each.name.label)):
            return key
    key = key_for(label, "type")
    while key in (*declared, READ, IGNORE):
        key += "_card"
    draft.set(("types", key), {"label": label})
    return key


def settle_types(draft: Draft, before: Survey) -> None:
    """Add the types that are newly named, give one to each sheet that now needs it, and drop those left empty."""
    labels = {fold(text): text for text in draft.survey.typed.values() if text}
    old = {fold(text) for text in before.typed.values()}
    new = [label for folded, label in labels.items() if folded not in old]
    if len(new) > MOST_TYPES:
        raise Fault("cannot-edit", f"that would make {len(new)} types of card. Make it a tag, or a line of text")
    for label in new:
        type_called(draft, label)
    _drop_unused(draft, before)
    if not any(draft.survey.typed.values()) and len(draft.rules.model.types) == 1:
        return
    for sheet in draft.survey.read:
        if sheet.name and not all(draft.survey.typed[row] for row in sheet.rows):
            # Cards that had the only type keep it.
            kept = [each for row in sheet.rows if (each := before.types.get(row)) and not before.typed[row]]
            usual = PLAIN if sheet.holding("type") else sheet.name
            label = kept[0].name.label if kept else usual
            if len(draft.rules.model.types) > 1 or fold(label) not in draft.rules.keys.types:
                set_sheet(draft, sheet, type_called(draft, label))
                if not kept:
                    draft.remarks.append(f'Every card needs a type, so those on "{sheet.name}" have the type {label}.')
    if draft.typed("types") == {"card": {"label": PLAIN}}:
        for sheet in (each for each in draft.survey.read if each.own_type == "card"):
            set_sheet(draft, sheet, READ)
        draft.remove(("types", "card"))


def _drop_unused(draft: Draft, before: Survey) -> None:
    """Remove each type that no card has any longer, unless the designer has given it more than a label."""
    survey = draft.survey
    named = {fold(text) for text in (*survey.typed.values(), *(each.own_type for each in survey.read))}
    used = {str(each.name): each.name.label for row, each in before.types.items() if each and before.typed[row]}
    for key, label in used.items():
        typed = draft.typed("types", key)
        if named.isdisjoint((fold(key), fold(label))) and isinstance(typed, dict) and typed.keys() <= {"label"}:
            draft.remove(("types", key))
