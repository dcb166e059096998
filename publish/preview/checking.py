"""Checking a whole game for the preview, with the cards in sight shown as soon as it has been read."""

import traceback
from collections.abc import Callable, Sequence
from dataclasses import replace

from publish.faces.known_faces import KnownFaces
from publish.model.design import read_design
from publish.pipeline.laying_out import lay_out
from publish.pipeline.options import read_options
from publish.pipeline.requests import Progress, edition_in
from publish.preview.card_views import CardKey
from publish.preview.first_look import once_read
from publish.preview.views import GameView, frozen, updated
from publish.sources.problems import Place, Problem, Problems
from publish.sources.workspace import Workspace


def next_view(
    before: GameView,
    workspace: Workspace,
    edition: str,
    progress: Progress,
    known: KnownFaces | None = None,
    in_sight: Sequence[CardKey] = (),
    show: Callable[[GameView], None] | None = None,
) -> GameView:
    game, language = edition_in(edition)
    found, known = Problems(), known or KnownFaces()
    try:
        options = replace(read_options(workspace, found), language=language)
        if (design := read_design(workspace, game, found, language)) is None:
            return frozen(before, list(found))
        read_problems = list(found)
        if show:
            before = once_read(before, design, options.bleed, in_sight, known, progress)
            show(before)
        design.writer.art = design.writer.art.afresh(known.asked_for)
        view = updated(before, lay_out(design, options, progress, known), read_problems)
        known.forget_the_unused()
        return view
    except KeyboardInterrupt:
        raise
    except BaseException as error:  # an engine is the user's code, and may raise anything
        message = f"the preview could not be updated: {type(error).__name__}: {error}"
        crash = Problem(Place(f"rulebooks/{game}"), "error", "crash", message)
        return frozen(before, [crash, *found], traceback.format_exc())
