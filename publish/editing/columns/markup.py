"""Other tools' markup in cells that have just begun to print, which `publish init` had no reason to look at."""

import re

from publish.editing.columns.draft import Draft
from publish.editing.columns.survey import Survey
from publish.importing.card_groups import as_lines
from publish.starting.guess import Guess
from publish.starting.nearby_pictures import NearbyPictures
from publish.starting.odd_values import UNPRINTED
from publish.starting.own_markup import guess_markup

_OUR_OWN = re.compile(r"\{\{.*[. ].*|\[\[.*|\{|\]\(")  # a value, a name, or a part of either


def _printed(survey: Survey) -> set[str]:
    shown = (each for each in survey.sources if all(field.display.show for field in survey.fields_of(each)))
    return {as_lines(cell) for each in shown if each.key not in ("", *UNPRINTED) for cell in each.cells.values()}


def read_new_markup(draft: Draft) -> None:
    """Add replacements for the marks that now print. One that some card printed before keeps its meaning."""
    rules, old = draft.rules, _printed(draft.before)
    icons = rules.typed_icons
    guess = Guess(icons=dict(icons))
    guess_markup(sorted(_printed(draft.survey) - old), guess, NearbyPictures(None))
    known = {*rules.importing.replacements, *(f"{{{name}}}" for name in icons)}
    new = {mark: ours for mark, ours in guess.replacements.items() if not (mark in known or _OUR_OWN.fullmatch(mark))}
    new = {mark: ours for mark, ours in new.items() if not any(mark in text for text in old)}
    for name, icon in guess.icons.items():
        if name not in icons:
            draft.set(("icons", name), icon)
    for mark, ours in new.items():
        draft.take_over("replace")
        draft.set(("import", "replace", mark), ours)
    if new:
        draft.remarks.append(f"Marks such as {next(iter(new))} are read as icons or formatting.")
