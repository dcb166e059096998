"""Giving a column another meaning, with whatever else must change for the cards to be read."""

from collections.abc import Collection, Sequence

from publish.editing.columns import definitions
from publish.editing.columns.card_types import settle_types
from publish.editing.columns.draft import Draft
from publish.editing.columns.meanings import JOINED, NOT_FOR_READING, OWN, SAME_AS, WORDS, meaning_of
from publish.editing.columns.survey import Source, Survey
from publish.importing.languages import field_in
from publish.importing.options import IGNORE
from publish.model.cards import BUILT_IN
from publish.sources.problems import Fault
from publish.starting.built_in_columns import status_field
from publish.starting.names_and_counts import count_field


def meaning_now(survey: Survey, source: Source) -> str:
    return meaning_of(source.key, next(iter(survey.fields_of(source)), None))


def confirm_column(draft: Draft, source: Source) -> None:
    if source.rule:
        draft.confirm_at(draft.rules.import_route("columns", source.rule))


def give_meaning(draft: Draft, source: Source, meaning: str) -> None:
    survey, alike = draft.survey, draft.survey.alike(source)
    confirm_column(draft, source)
    if meaning in OWN and meaning_now(survey, source) in OWN:
        definitions.set_show(draft, source, OWN[meaning])
    elif meaning in OWN:
        reassign(draft, alike, definitions.add_field(draft, alike, OWN[meaning]), survey)
    elif (key := meaning.removeprefix(SAME_AS)) in (*draft.rules.keys.known, IGNORE):
        rivals = [each for one in alike for each in one.sheet.holding(key) if each not in alike and _meet(each, alike)]
        is_single = key in WORDS and key not in (*JOINED, IGNORE) and not meaning.startswith(SAME_AS)
        if key == "status" and not draft.rules.fields(key):
            draft.set(("fields", key), status_field(survey.column(alike)))
        if key == "count" and (field := count_field(survey.column(alike)))["also"] and not draft.rules.fields(key):
            draft.set(("fields", key), field)
        reassign(draft, alike, key, survey, rivals if is_single else ())
    else:
        raise Fault("bad-request", f'a column cannot be "{meaning}". Reload the page')
    _suit_the_layout(draft, meaning)


def translate(draft: Draft, source: Source, field: str, language: str) -> None:
    survey, key = draft.survey, f"{field}_{language}"
    if not draft.rules.keys.translation_key(key, draft.rules.importing):
        raise Fault("cannot-edit", f'"{field}" cannot have a column in the language "{language}"')
    confirm_column(draft, source)
    reassign(draft, survey.alike(source), key, survey)


def set_apart(draft: Draft, source: Source) -> None:
    """Give one sheet's column a line of its own, and a field of its own, so that it can be corrected alone."""
    survey = draft.survey
    key = source.key or IGNORE
    if meaning_now(survey, source) in OWN:
        key = definitions.add_field(draft, [source], None, like=survey.fields_of(source)[0])
    draft.take_over("columns")
    draft.set(("import", "columns", source.own_spelling), key.replace("@", "_"))
    _tidy(draft, survey, [source])


def forget_field(draft: Draft, key: str) -> None:
    """Remove a field, and any line that reads a column into it or into its translation."""
    survey = draft.survey
    present = {each.rule for sheet in survey.sheets for each in sheet.sources}
    for name in [name for name, each in draft.rules.importing.columns.items() if field_in(each.text) == key]:
        if key not in BUILT_IN and (route := draft.rules.import_route("columns", name)):
            draft.confirm_at(route)
            if name in present and len(route) == 3:
                draft.set(route, IGNORE)
            else:
                draft.remove(route)
    # The last first, since it may be an alias of an earlier one.
    for route in [draft.rules.route_of(each) for each in reversed(draft.rules.fields(key))]:
        draft.remove(route)


def reassign(draft: Draft, alike: Sequence[Source], key: str, before: Survey, rivals: Sequence[Source] = ()) -> None:
    """Read these columns under a key. `rivals` had that key, which only one column of a sheet can, and give it up."""
    _write(draft, alike[0], key)
    moved = list(alike)
    for rival in rivals:
        if rival not in moved:
            together = before.alike(rival)
            is_everywhere = all(each in rivals for each in together)
            displaced = together if is_everywhere else [rival]
            moved += displaced
            _displace(draft, displaced, rival.spelling if is_everywhere else rival.own_spelling)
    _tidy(draft, before, moved)


def keep_keys(draft: Draft, before: Survey, but: Collection[tuple[str, str]] = ()) -> None:
    """Give back its key to any column that a new line or label has caught by chance, as Cost catches Cost (2)."""
    for old in (each for each in before.sources if each.id not in but):
        if any(now.id == old.id and now.key != old.key for now in draft.survey.sources):
            _write(draft, old, old.key.replace("@", "_") or IGNORE)
            if not old.key:
                draft.remarks.append(f'"{old.heading.name}", which had no meaning yet, is left out.')


def _meet(source: Source, others: Sequence[Source]) -> bool:
    """Whether a card could have both. In a YAML list, some cards may have a label where the rest have a name."""
    return bool(source.sheet.tab) or any(source.cells.keys() & each.cells.keys() for each in others)


def _displace(draft: Draft, sources: Sequence[Source], spelling: str) -> None:
    """Give a new meaning to columns that have lost theirs. Words and numbers still print, so none is lost unseen."""
    first = sources[0]
    confirm_column(draft, first)
    key = IGNORE if first.key in NOT_FOR_READING or not first.cells else definitions.add_field(draft, sources, None)
    _write(draft, first, key, spelling)
    now = meaning_of(key, next(iter(draft.rules.fields(key)), None))
    draft.remarks.append(f'"{first.heading.name}" was {WORDS[first.key].lower()}, and is now {WORDS[now].lower()}.')


def _write(draft: Draft, source: Source, key: str, spelling: str = "") -> None:
    draft.take_over("columns")
    spelling = spelling or source.spelling
    route = draft.rules.import_route("columns", spelling)
    if route and len(route) > 3:
        draft.remove(route)
    draft.set(route if route and len(route) == 3 else ("import", "columns", spelling), key)


def _tidy(draft: Draft, before: Survey, moved: Collection[Source]) -> None:
    """Bring names, types and fields into line, after these columns have been given other keys."""
    _settle_names(draft, moved)
    ids = {each.id for each in moved}
    keep_keys(draft, before, but=ids)
    left = {each.key for each in moved}
    taken = {each.key for each in draft.survey.sources if each.id in ids}
    if "type" in left | taken:
        settle_types(draft, before)
    for key in sorted(left - taken):
        if draft.survey.holding(key):
            definitions.allow_blanks(draft, key)
        elif draft.rules.fields(key):
            forget_field(draft, key)
    for key in sorted(taken):
        definitions.fit(draft, key)
    if (by := draft.rules.importing.pictures_by) and by.text not in draft.rules.keys.known:
        draft.remove(("import", "pictures"))
        draft.remarks.append("Pictures are no longer found by that column.")


def _settle_names(draft: Draft, moved: Collection[Source]) -> None:
    """Set `unnamed: print` while some cards have no name, and take it away once all have one."""
    ids = {each.id for each in moved}
    survey = draft.survey
    if not any(each.key == "name" for each in (*moved, *(each for each in survey.sources if each.id in ids))):
        return
    sheets = [each for each in survey.read if each.id in {source.sheet.id for source in moved}]
    named = survey.cells(survey.holding("name")).keys()
    was = {row for each in draft.before.read for row in each.rows if not each.trouble}
    nameless = {row for each in sheets for row in each.rows if row not in named}
    # The rows that `skip` leaves out are no longer among them.
    nameless |= {row for row in was if row not in survey.types}
    unnamed = draft.rules.importing.unnamed
    if unnamed != "print" and (nameless or not all(each.holding("name") for each in sheets)):
        draft.confirm_at(("import", "unnamed"))
        draft.set(("import", "unnamed"), "print")
        draft.remarks.append("Cards with no name print without one.")
    elif draft.typed("import", "unnamed") == "print" and named >= survey.types.keys():
        draft.remove(("import", "unnamed"))


def _suit_the_layout(draft: Draft, meaning: str) -> None:
    layout = draft.typed("layout")
    if layout == "text" and meaning == "art":
        draft.set(("layout",), "classic")
        draft.remarks.append("The cards now have the classic layout, which has room for a picture.")
    elif layout == "picture" and meaning in ("text", "flavor", "title", "cost", "stat", "tag", "line"):
        draft.remarks.append("These cards are whole pictures, so it will only print in another layout.")
