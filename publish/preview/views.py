"""What the page shows of one game: its newest pages, with the last good pictures wherever a file is broken."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from publish.drawing.items import Drawing, shifted
from publish.model.design import Design
from publish.pipeline.laying_out import LaidOutGame
from publish.preview.card_views import CardView, CardViewer, keyed
from publish.preview.pictures import Namer, Picture
from publish.sources.problems import Problem, by_card, errors_in

_UNREADABLE = ("yaml-syntax", "unreadable")
_NAMELESS = ("missing-field", "wrong-shape")
_MODEL = re.compile(r"rulebooks/[^/]+/rules\.ya?ml", re.IGNORECASE)


@dataclass(frozen=True)
class PageView(Picture):
    book: str  # as its PDF is named
    title: str


@dataclass(frozen=True)
class GameView:
    laid_out: LaidOutGame | None = None
    cards: Sequence[CardView] = ()
    pages: Sequence[PageView] = ()  # of every book, the rulebook first
    pages_stale: bool = False
    problems: Sequence[Problem] = ()
    traceback: str = ""
    is_read: bool = False  # whether `laid_out` is of the latest check, which it is not if that could not read the game
    read_problems: Sequence[Problem] = ()  # those that were found before anything was drawn

    @property
    def design(self) -> Design | None:
        return self.laid_out.design if self.laid_out else None

    @property
    def bleed(self) -> float:
        return self.laid_out.renderer.bleed if self.laid_out else 0

    @cached_property
    def pictures(self) -> dict[str, Picture]:
        of_cards = (picture for card in self.cards for picture in (card.picture, card.unstamped) if picture)
        return {picture.key: picture for picture in (*of_cards, *self.pages)}

    @property
    def errors(self) -> list[Problem]:
        return errors_in(self.problems)


def frozen(before: GameView, problems: Sequence[Problem], traceback: str = "") -> GameView:
    return GameView(before.laid_out, [card.held() for card in before.cards], before.pages, True, problems, traceback)


def updated(before: GameView, laid_out: LaidOutGame, read_problems: Sequence[Problem]) -> GameView:
    problems = list(laid_out.design.writer.problems)
    namer, drawn = Namer(before.pictures.values()), {str(entry.place) for entry in laid_out.faces}
    loose = [problem for problem in problems if problem.card not in drawn]
    cards = with_the_lost(list(_drawn(laid_out, problems, before, namer)), before, loose)
    # A book that has lost its cards or its glossary to a slip of the keyboard would jump about.
    broken = any(card.stale for card in cards) or any(error.code in _UNREADABLE for error in errors_in(loose))
    is_held = broken and bool(before.pages)
    pages = before.pages if is_held else list(_pages(laid_out, namer))
    return GameView(laid_out, cards, pages, is_held, problems, is_read=True, read_problems=read_problems)


def _pages(laid_out: LaidOutGame, namer: Namer) -> Iterator[PageView]:
    """Each book's pages, as they are once trimmed, like the cards."""
    stems = {book.key or "rulebook" for book in laid_out.books}
    for output in (each for each in laid_out.outputs if each.kind == "rulebook" and each.stem in stems):
        cut = output.document.trimmed_by
        for page in output.document.pages:
            if cut:
                page = Drawing(page.width - 2 * cut, page.height - 2 * cut, [shifted(page.items, -cut, -cut)])
            yield PageView(namer.picture(page).key, page, output.stem, output.label)


def _drawn(laid_out: LaidOutGame, problems: Sequence[Problem], before: GameView, namer: Namer) -> Iterator[CardView]:
    own, earlier = by_card(problems), {card.key: card for card in before.cards}
    viewer, renderer = CardViewer(laid_out.design, namer, bool(errors_in(problems))), laid_out.renderer
    for key, entry in keyed(laid_out.faces):
        if key[2] < 0:
            yield viewer.view(key, entry, renderer.back(entry), renderer.back(entry).drawing, (), earlier.get(key))
        else:
            its = own.get(str(entry.place), ())
            yield viewer.view(key, entry, renderer.card(entry), laid_out.faces[entry], its, earlier.get(key))


def with_the_lost(cards: list[CardView], before: GameView, loose: Sequence[Problem]) -> list[CardView]:
    """The cards, and in their old places those that a mistake has hidden. One that was deleted goes."""
    errors = [problem for problem in loose if problem.severity == "error" or problem.excused]
    broken = {error.place.file for error in errors}
    model_broken = any(_MODEL.fullmatch(file) for file in broken)
    with_a_nameless_card = {error.place.file for error in errors if not error.card and error.code in _NAMELESS}
    present, read = {card.key for card in cards}, {card.place.file for card in cards}
    following: dict[object, list[CardView]] = {}
    previous = None
    for card in before.cards:
        if card.key in present:
            previous = card.key
            continue
        file, named = card.place.file, f'card "{card.name}"'
        own = [error for error in errors if error.card and error.place.file == file and error.subject == named]
        if own or file in with_a_nameless_card or (file not in read and (model_broken or file in broken)):
            following.setdefault(previous, []).append(card.held(own))
    return following.get(None, []) + [each for card in cards for each in (card, *following.get(card.key, ()))]
