"""Making a sheet cards, a type of card, or nothing."""

from contextlib import suppress

from publish.editing.columns import corrections, definitions
from publish.editing.columns.card_types import PLAIN, set_sheet, settle_types, type_called
from publish.editing.columns.draft import Draft
from publish.editing.columns.meanings import OWN, WORDS
from publish.editing.columns.survey import Sheet
from publish.importing.options import IGNORE, READ
from publish.sources.problems import Fault
from publish.starting.guess import Guess
from publish.starting.guessing import guess_model
from publish.starting.nearby_pictures import NearbyPictures
from publish.starting.sheet_tables import sheet_table

OWN_TYPE, TYPE = "own", "type:"


def correct_sheet(draft: Draft, sheet: Sheet, choice: str) -> None:
    before = draft.survey
    if not sheet.name:
        raise Fault("cannot-edit", f"{sheet.title} is not a workbook, so all of it is read")
    if choice == OWN_TYPE:
        value = type_called(draft, sheet.name)
    elif choice == READ and sheet.own_type and not sheet.holding("type"):
        value = type_called(draft, PLAIN)  # or its name would give it its type again
    elif choice in (READ, IGNORE) or choice.removeprefix(TYPE) in draft.rules.model.types:
        value = choice.removeprefix(TYPE)
    else:
        raise Fault("bad-request", f'a sheet cannot be "{choice}". Reload the page')
    set_sheet(draft, sheet, value)
    if choice != IGNORE and not sheet.is_read:
        _read_columns(draft, draft.survey.sheet(sheet.id))
    settle_types(draft, before)
    if choice != IGNORE and not sheet.is_read:
        definitions.fit_every_field(draft)


def _read_columns(draft: Draft, sheet: Sheet) -> None:
    """Give each column that the rules do not know yet the meaning that init would have given it."""
    guess = Guess()
    with suppress(Fault):  # the designer can still choose each
        guess = guess_model([sheet_table(sheet.tab)], NearbyPictures(None)) if sheet.tab else guess
    keys = {name.removeprefix(f"{sheet.name}!"): verdict.key for name, (_, verdict) in guess.columns.items()}
    shows = {show: meaning for meaning, show in OWN.items()}
    # The name comes first, since the headings are found by it.
    for name, key in sorted(keys.items(), key=lambda item: item[1] != "name"):
        now = draft.survey.sheet(sheet.id)
        source = next((each for each in now.sources if each.heading.name == name), None)
        if source and key == "name" and not now.holding(key):  # though its heading, such as Title, means another thing
            if len(draft.survey.alike(source)) > 1:
                corrections.set_apart(draft, source)
            corrections.give_meaning(draft, draft.survey.source(*source.id), key)
            continue
        if source is None or source.key or len(draft.survey.alike(source)) > 1:
            continue
        if key in WORDS and key not in OWN and (key in ("text", IGNORE) or not now.holding(key)):
            corrections.give_meaning(draft, source, key)
        elif key in guess.fields:
            corrections.give_meaning(draft, source, shows[guess.fields[key].get("show", "")])
    for start in guess.importing.get("skip", ()):
        if isinstance(skip := draft.typed("import", "skip") or [], list) and not draft.rules.importing.skips(start):
            draft.set(("import", "skip"), [*skip, start])
            draft.remarks.append(f'Rows that start with "{start}" are not cards.')
    if "unnamed" in guess.importing and not draft.rules.importing.unnamed:
        draft.set(("import", "unnamed"), guess.importing["unnamed"])
