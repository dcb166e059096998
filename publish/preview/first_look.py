"""Showing an edit on the cards that are in sight, before the whole game has been checked."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from publish.faces.face import Face
from publish.faces.known_faces import KnownFaces
from publish.faces.renderer import FaceRenderer
from publish.faces.stamp import as_printed
from publish.model.cards import CardEntry
from publish.model.design import Design, read_one_card
from publish.pipeline.requests import Progress
from publish.preview.card_views import CardKey, CardView, CardViewer, keyed
from publish.preview.edited_cards import edited_cards
from publish.preview.pictures import Namer
from publish.preview.views import GameView, with_the_lost
from publish.sources.font_files import FONT_SUFFIXES
from publish.sources.problems import Problem, Problems, by_card, errors_in


def without_reading(
    view: GameView, changed: Collection[Path], in_sight: Sequence[CardKey], known: KnownFaces
) -> GameView | None:
    """Redraw by the game as it was last read. None unless only layouts, pictures and a few cards have changed."""
    if view.design is None or not view.is_read or not all(_is_quick(view.design, path) for path in changed):
        return None
    design = apart(view.design, known)
    if (edits := edited_cards(design, changed)) is None:
        return None
    entries = {old: read_one_card(design, node) for old, node in edits}
    renderer = FaceRenderer(design, view.bleed, known)
    # With a size to share, the other cards would need the new one among them.
    if not all(new and not renderer.same_sizes(new) and _is_like(old, new) for old, new in entries.items()):
        return None
    edited = {str(old.place) for old in entries}
    earlier = [problem for problem in view.read_problems if problem.card not in edited]
    now = dict(keyed(entries.get(entry) or entry for entry in design.own_entries))
    shown = {card.key: card.entry for card in view.cards}
    if all(path.parent == design.workspace.root / "cards" / design.game for path in changed):
        in_sight = ()
    wanted = {key: entry for key, entry in now.items() if key in in_sight or shown.get(key) is not entry}
    drawn = _drawn(renderer, wanted, earlier, view, lambda *_: None)
    return None if any(not each.card for each in errors_in(renderer.problems)) else _with(view, now, drawn, earlier)


def once_read(
    view: GameView, design: Design, bleed: float, in_sight: Sequence[CardKey], known: KnownFaces, progress: Progress
) -> GameView:
    """Redraw the cards in sight by a design that has just been read. The others keep their pictures for now."""
    problems, shown = list(design.writer.problems), {card.key for card in view.cards}
    now = dict(keyed(design.own_entries))
    wanted = {key: entry for key, entry in now.items() if key in in_sight or key not in shown}
    drawn = _drawn(FaceRenderer(apart(design, known), bleed, known), wanted, problems, view, progress)
    return _with(view, now, drawn, problems)


def _with(
    view: GameView, now: Mapping[CardKey, CardEntry], drawn: Mapping[CardKey, CardView], problems: Sequence[Problem]
) -> GameView:
    before, places = {card.key: card for card in view.cards}, {str(entry.place) for entry in now.values()}
    loose = [problem for problem in problems if problem.card not in places]
    return replace(view, cards=with_the_lost([drawn.get(key) or before[key] for key in now], view, loose))


def _is_quick(design: Design, path: Path) -> bool:
    root = design.workspace.root
    if path.is_relative_to(root / "art"):
        return path.suffix.lower() not in FONT_SUFFIXES
    return path.is_relative_to(root / "templates") or path.parent == root / "cards" / design.game


def _is_like(old: CardEntry, new: CardEntry) -> bool:
    return bool(old.back_text) == bool(new.back_text) and not old.is_a_back


def apart(design: Design, known: KnownFaces) -> Design:
    """The same game, with a list of problems of its own."""
    writer = replace(design.writer, problems=Problems(), art=design.writer.art.afresh(known.asked_for), claims=[])
    return replace(design, writer=writer)


def _drawn(
    renderer: FaceRenderer,
    entries: Mapping[CardKey, CardEntry],
    earlier: Sequence[Problem],
    view: GameView,
    progress: Progress,
) -> dict[CardKey, CardView]:
    faces: dict[CardKey, Face] = {}
    for key, entry in entries.items():
        progress("Drawing", len(faces), len(entries))
        faces[key] = renderer.back(entry) if key[2] < 0 else renderer.card(entry)
    problems = list(dict.fromkeys([*earlier, *renderer.problems]))
    own, before = by_card(problems), {card.key: card for card in view.cards}
    viewer = CardViewer(renderer.design, Namer(view.pictures.values()), bool(errors_in(problems)))
    cards = {}
    for key, entry in entries.items():
        its = own.get(str(entry.place), []) if key[2] > 0 else []
        shown = as_printed(faces[key].drawing, entry, its, renderer) if key[2] > 0 else faces[key].drawing
        cards[key] = viewer.view(key, entry, faces[key], shown, its, before.get(key))
    return cards
