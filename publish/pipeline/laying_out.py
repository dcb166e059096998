"""One game from its sources to finished pages. A check is this alone; a build then writes the pages."""

from contextlib import nullcontext
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from publish.drawing.items import Drawing
from publish.drawing.low_ink import InkSaver
from publish.drawing.originals import Quality, at_home
from publish.drawing.picture_threads import reading_ahead
from publish.faces.renderer import FaceRenderer
from publish.faces.stamp import as_printed
from publish.model.cards import CardEntry
from publish.model.design import Design, read_design
from publish.pipeline.engine_runs import engine_digest, work_examples
from publish.pipeline.options import PrintOptions
from publish.pipeline.requests import Progress
from publish.pipeline.sheet_work import Output, SheetWork
from publish.review.record_file import record_path
from publish.rulebook.theme import Theme
from publish.rulebook.theme_reader import read_theme
from publish.sources.problems import Problems, by_card
from publish.sources.workspace import Workspace

if TYPE_CHECKING:
    from publish.book.resolving import Book
    from publish.faces.known_faces import KnownFaces
    from publish.pipeline.large_decks import LargeDeck


@dataclass
class LaidOutGame:
    game: str
    title: str
    outputs: list[Output]
    faces: dict[CardEntry, Drawing]
    design: Design
    renderer: FaceRenderer
    theme: Theme
    books: "list[Book]"  # the rulebook first. None for a game with no chapters and no glossary
    engine_digest: str
    examples: int  # that were run, printed or not
    selection: list[CardEntry] | None = None  # an entry for each copy that --select picks
    pictures: Quality = field(default_factory=at_home)  # for its PDFs

    @property
    def language(self) -> str:
        return self.design.model.fonts.language

    @property
    def book(self) -> "Book | None":
        return self.books[0] if self.books else None


def lay_out_game(
    workspace: Workspace, game: str, options: PrintOptions, problems: Problems, progress: Progress
) -> LaidOutGame | None:
    """The game's pages, or None if the rules model cannot be read."""
    design = read_design(workspace, game, problems, options.language)
    return lay_out(design, options, progress) if design else None


def lay_out(
    design: Design,
    options: PrintOptions,
    progress: Progress,
    known: "KnownFaces | None" = None,
    large: "LargeDeck | None" = None,
) -> LaidOutGame:
    game, problems = design.game, design.writer.problems
    examples = work_examples(design, problems)
    digest = engine_digest(design, examples, problems)
    if record_path(design).exists():
        from publish.review.changes import warn_of_changes

        warn_of_changes(design, problems)
    renderer = FaceRenderer(design, options.bleed, known)
    pictures = at_home(options.picture_dpi)
    with reading_ahead((entry.art for entry in design.own_entries), pictures):
        _draw_cards(renderer, large, progress)
    if design.base:
        _warn_of_own_backs(design, problems)
    theme = read_theme(design, renderer.fonts, options.paper, problems)
    faces = _stamped_faces(renderer, large.faces if large else {})
    inked = InkSaver() if options.ink_saver else lambda drawing: drawing
    books, book_outputs, glossary_cards = [], [], []
    if design.chapters or design.glossary:
        from publish.pipeline.book_work import BookWork
        from publish.rulebook.glossary import reference_cards

        work = BookWork(renderer, options, inked)
        work.lay_out(examples)
        books, book_outputs = work.books, work.outputs
        glossary_cards = reference_cards(renderer, theme, books[0].glossary) if design.model.glossary_cards else []
    sheets = SheetWork(renderer, faces, options, inked)
    outputs = [*sheets.outputs(glossary_cards), *book_outputs]
    if not (outputs or problems or options.for_a_press):
        message = f"there is nothing to print. Add cards in cards/{game}, or chapters beside this file"
        problems.warning(design.model.place, "nothing-to-print", message)
    warn_of_untranslated(design)
    return LaidOutGame(
        game,
        design.title,
        outputs,
        faces,
        design,
        renderer,
        theme,
        books,
        digest,
        len(examples),
        sheets.selection,
        pictures,
    )


def _draw_cards(renderer: FaceRenderer, large: "LargeDeck | None", progress: Progress) -> None:
    entries = renderer.design.own_entries
    with large.drawing(renderer) if large else nullcontext(renderer.card) as draw:
        for done, entry in enumerate(entries):
            progress(f"Drawing {renderer.design.game}", done, len(entries))
            draw(entry)
            if isinstance(entry.back, CardEntry):
                draw(entry.back)
            else:
                renderer.back(entry)


def warn_of_untranslated(design: Design) -> None:
    """Warns of each text printed so far that has no translation. Those of a base's cards belong in the base's file."""
    told: set[tuple[str, str]] = set()
    for each in design.lineage:
        if translation := each.writer.translation:
            translation.report_missing(f"Run: publish translate {each.game} {translation.code}", told)
            told.update(translation.missing)
            if each is design:  # only part of a base is printed
                from publish.translating.reporting import report_astray

                report_astray(translation.entries)


def _warn_of_own_backs(design: Design, problems: Problems) -> None:
    workspace = design.workspace
    if path := workspace.yaml_file(workspace.root / "templates" / design.game, "back"):
        message = "this template is not used. An expansion has its base's backs, so that their cards can be mixed"
        problems.warning(workspace.place(path), "unread-file", message)


class _Faces(dict[CardEntry, Drawing]):
    """A game's own faces. One of its base's is drawn when a deck or a figure asks for it."""

    def __init__(self, renderer: FaceRenderer) -> None:
        self.renderer = renderer

    def __missing__(self, entry: CardEntry) -> Drawing:
        return self.renderer.card(entry).drawing


def _stamped_faces(renderer: FaceRenderer, finished: dict[CardEntry, Drawing]) -> dict[CardEntry, Drawing]:
    faces, own = _Faces(renderer), by_card(renderer.problems)
    for entry in renderer.design.own_entries:
        problems = own.get(str(entry.place), ())
        if entry in finished and not (problems or entry.draft):
            faces[entry] = finished[entry]
        else:
            faces[entry] = as_printed(renderer.card(entry).drawing, entry, problems, renderer)
    return faces
