"""The Columns view's requests. A correction is one step, and waits for a yes if it would break something."""

from collections.abc import Callable
from functools import wraps

from publish.editing.columns import corrections, definitions
from publish.editing.columns.card_types import type_called
from publish.editing.columns.consequences import consequences
from publish.editing.columns.draft import Draft
from publish.editing.columns.form import Form
from publish.editing.columns.markup import read_new_markup
from publish.editing.columns.meanings import KINDS, OWN, TRANSLATION
from publish.editing.columns.other_guesses import correct_guess
from publish.editing.columns.sheet_corrections import correct_sheet
from publish.editing.columns.survey import Source
from publish.editing.game_files import node_at, print_options_path, rules_path
from publish.editing.requests import Answer, Request
from publish.model.fields import Field
from publish.sources.art import find_icons
from publish.sources.problems import Fault, Problems
from publish.starting.field_guesses import Definition
from publish.updating import yaml_edits
from publish.updating.saving import ChangedMeanwhile
from publish.updating.source_files import Change, SourceFile, digest_of

_MOST_ICONS = 40


def _files(request: Request) -> tuple[SourceFile, SourceFile]:
    """The rules, and the print options."""
    workspace = request.workspace
    return request.read(rules_path(workspace, request.game)), request.read(print_options_path(workspace))


def form(request: Request) -> Answer:
    return Form(Draft(request.workspace, request.game, _files(request)[0].text).survey, request.view).answer()


def icons(request: Request) -> Answer:
    return {"icons": find_icons(request.get("word", str)[:50])[:_MOST_ICONS]}


def _correction(make: Callable[[Request, Draft], str]) -> Callable[[Request], Answer]:
    """An action that makes one correction. `make` edits the draft, and returns the step's label."""

    @wraps(make)
    def action(request: Request) -> Answer:
        rules, options = _files(request)
        if request.get("seen", dict, {}).get(request.workspace.place(rules.path).file) != digest_of(rules.data):
            raise ChangedMeanwhile(rules.path)  # a line's number may mean another guess now
        draft = Draft(request.workspace, request.game, rules.text)
        label = make(request, draft)
        read_new_markup(draft)
        is_tried = make is not _confirm and not request.get("anyway", bool, False)
        if is_tried and (broken := consequences(draft, is_about_rows=make in (_sheet, _guess))):
            return {"breaks": broken}
        request.save(label, [rules.changed_to(draft.text), *_backs(request, draft, options)])
        return {"remarks": list(dict.fromkeys(draft.remarks))}

    return action


def _backs(request: Request, draft: Draft, options: SourceFile) -> list[Change]:
    """Turn on the printing of backs when they first get text, as `publish init` does."""
    models = draft.before.rules.model, draft.rules.model
    had, has = (any(each.displays["back"] for each in model.types.values()) for model in models)
    saved = request.workspace.read_yaml(options.path, Problems()) if options.data else None
    if had or not has or node_at(saved, "backs"):
        return []
    draft.remarks.append("The backs of the cards will now be printed too.")
    return [options.changed_to(yaml_edits.set_value(options.text, ["backs"], "long-edge"))]


def _source(request: Request, draft: Draft) -> Source:
    source = draft.survey.source(request.get("sheet", str), request.get("column", str))
    if not source.sheet.is_read:
        raise Fault("cannot-edit", f'the sheet "{source.sheet.title}" is left out')
    return source


def _meaning(request: Request, draft: Draft) -> str:
    source, meaning = _source(request, draft), request.get("meaning", str)
    if meaning == TRANSLATION:
        corrections.translate(draft, source, request.get("of", str), request.get("language", str))
    else:
        corrections.give_meaning(draft, source, meaning)
    return f'Change what "{source.heading.name}" is'


def _field(request: Request, draft: Draft) -> str:
    source, setting = _source(request, draft), request.get("setting", str)
    if corrections.meaning_now(draft.survey, source) not in OWN or setting not in ("kind", "icon", "label", "labelled"):
        raise Fault("bad-request", f'"{source.heading.name}" has no {setting}. Reload the page')
    value = request.get("value", bool) if setting == "labelled" else " ".join(request.get("value", str).split())

    def change(field: Field, old: Definition) -> Definition:
        is_usual = value == "" or (value is False and field.display.show != "text")
        return {key: each for key, each in old.items() if key != setting} if is_usual else old | {setting: value}

    if setting != "kind":
        definitions.change_field(draft, source, change)
        corrections.keep_keys(draft, draft.before)  # a heading may have been matched by the old label
    elif value in KINDS:
        definitions.set_kind(draft, source, str(value))
    return f'Change the {"label" if setting == "labelled" else setting} of "{source.heading.name}"'


def _fit(request: Request, draft: Draft) -> str:
    source = _source(request, draft)
    for label in draft.survey.column([source]).distinct if source.key == "type" else ():
        type_called(draft, label)
    definitions.fit(draft, source.key)
    return f'Allow the values of "{source.heading.name}"'


def _apart(request: Request, draft: Draft) -> str:
    source = _source(request, draft)
    corrections.set_apart(draft, source)
    return f'Set "{source.heading.name}" apart on {source.sheet.title}'


def _forget(request: Request, draft: Draft) -> str:
    key = request.get("key", str)
    corrections.forget_field(draft, key)
    return f'Forget "{key}"'


def _sheet(request: Request, draft: Draft) -> str:
    sheet = draft.survey.sheet(request.get("sheet", str))
    correct_sheet(draft, sheet, request.get("became", str))
    return f'Change what the sheet "{sheet.title}" is'


def _guess(request: Request, draft: Draft) -> str:
    correct_guess(draft, request.get("line", int), request.get("choice", str))
    return "Correct a guess"


def _confirm(request: Request, draft: Draft) -> str:
    """Confirm the guess on one line or, with no line, all of them."""
    line = request.get("line", int, 0)
    draft.confirm([line] if line else list(draft.rules.doubts))
    return "Confirm a guess" if line else "Confirm every guess"


COLUMN_ACTIONS = {
    "/edit/columns/form": form,
    "/edit/columns/icons": icons,
    "/edit/columns/meaning": _correction(_meaning),
    "/edit/columns/field": _correction(_field),
    "/edit/columns/fit": _correction(_fit),
    "/edit/columns/apart": _correction(_apart),
    "/edit/columns/forget": _correction(_forget),
    "/edit/columns/sheet": _correction(_sheet),
    "/edit/columns/guess": _correction(_guess),
    "/edit/columns/confirm": _correction(_confirm),
}
