"""One game from its sources to finished pages. A check is this alone; a build then writes the pages."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from publish.drawing.items import Drawing
from publish.drawing.pdf import Document
from publish.engine.loader import load_engine
from publish.examples.running import run_examples
from publish.faces.stamp import stamped
from publish.faces.studio import Studio
from publish.markup.spans import plain
from publish.model.cards import CardEntry
from publish.model.design import read_design
from publish.pipeline.options import PrintOptions
from publish.press.booklet import saddle_stitched
from publish.press.geometry import best_grid
from publish.press.sheets import Sheet, captioned, card_sheets, component_sheets
from publish.rulebook.book import glossary_alone, rulebook
from publish.rulebook.glossary import reference_cards
from publish.rulebook.theme import read_theme
from publish.rulebook.typecase import Typecase
from publish.sources import limits
from publish.sources.problems import Problems
from publish.sources.workspace import Workspace
from publish.text.paragraphs import Paragraph, Style

KINDS = ("cards", "decks", "components", "rulebook", "glossary")

# Told what is being done, how many steps are finished, and how many there are.
Progress = Callable[[str, int, int], None]


@dataclass
class Output:
    kind: str
    stem: str
    label: str
    document: Document


@dataclass
class Proofs:
    game: str
    title: str
    outputs: list[Output]
    faces: dict[CardEntry, Drawing]
    examples: int
    case: Typecase  # and through it the design, the studio and the worked examples


def make_proofs(
    workspace: Workspace, game: str, options: PrintOptions, problems: Problems, progress: Progress
) -> Proofs | None:
    """None if the rules model cannot be read."""
    design = read_design(workspace, game, problems)
    if design is None:
        return None
    examples = run_examples(design, load_engine(design, problems), problems)
    studio = Studio(design, bleed=options.bleed)
    for done, entry in enumerate(design.entries):
        progress(f"Drawing {game}", done, len(design.entries))
        studio.card(entry)
        studio.back(entry)
    case = Typecase(read_theme(design, studio.fonts, options.paper, problems), studio, examples)
    sheets = _Sheets(case, options)
    outputs = sheets.outputs()
    words = case.theme.words
    if design.chapters:
        outputs.append(Output("rulebook", "rulebook", words["rulebook"], rulebook(case)))
    if design.chapters and options.booklet:
        from publish.rulebook.booklet import booklet

        pages = booklet(case, options.paper)
        sides = Document(pages.title, saddle_stitched(pages.pages))
        outputs.append(Output("rulebook", "booklet", words["rulebook"], sides))
    if design.glossary:
        outputs.append(Output("glossary", "glossary", words["glossary"], glossary_alone(case)))
    if not outputs and not problems:
        message = f"there is nothing to print. Add cards in cards/{game}, or chapters beside this file"
        problems.warning(design.model.place, "nothing-to-print", message)
    return Proofs(game, design.model.title, outputs, sheets.faces, len(examples), case)


class _Sheets:
    def __init__(self, case: Typecase, options: PrintOptions) -> None:
        self.case = case
        self.design = case.design
        self.paper = options.paper
        reasons: dict[str, list[str]] = {}
        for problem in case.problems:
            if problem.card and (problem.severity == "error" or problem.excused):
                reasons.setdefault(problem.card, []).append(problem.detail)
        self.faces: dict[CardEntry, Drawing] = {}
        for entry in self.design.entries:
            face, wrong = case.studio.card(entry).drawing, reasons.get(str(entry.place), [])
            self.faces[entry] = stamped(face, wrong) if wrong or entry.draft else face

    def outputs(self) -> list[Output]:
        design, model = self.design, self.design.model
        pool = (entry for entry in design.entries if not entry.is_a_back for _ in range(entry.count))
        outputs = [self.output("cards", "cards", "All cards", self.cards(pool))]
        for each in design.decks:
            sheets = self.cards(design.entry_of[card] for card in each.deck)
            outputs.append(self.output("decks", f"deck-{each.stem}", each.deck.name, sheets))
        drawn = [(each, self.case.studio.component(each).drawing) for each in model.components.values()]
        pieces = [(each.label, face) for each, face in drawn for _ in range(each.count)]
        outputs.append(self.output("components", "components", "Components", component_sheets(pieces, self.paper)))
        if model.glossary_cards:
            sheets = self.fitting(reference_cards(self.case))
            outputs.append(self.output("glossary", "glossary-cards", "Glossary cards", sheets))
        return [output for output in outputs if output.document.pages]

    def output(self, kind: str, stem: str, label: str, sheets: list[Sheet]) -> Output:
        title = self.design.model.title
        place = next((each.place for each in self.design.decks if each.deck.name == label), self.design.model.place)
        Paragraph(plain(f"{title} {label}"), Style(7)).report_unprintable(self.case.problems, place)
        return Output(kind, stem, label, Document(f"{title}: {label}", captioned(sheets, f"{title} · {label}")))

    def cards(self, entries: Iterable[CardEntry]) -> list[Sheet]:
        faces = []
        for entry in entries:
            faces.append(self.faces[entry])
            if len(faces) > limits.CARDS_IN_A_PDF:
                message = f"with this card's copies, one PDF would hold more than {limits.CARDS_IN_A_PDF:,} cards"
                self.case.problems.error(entry.place_of("count"), "limit", message)
                return []
        return self.fitting(faces)

    def fitting(self, faces: list[Drawing]) -> list[Sheet]:
        if all(best_grid(self.paper, size).capacity for size in {(face.width, face.height) for face in faces}):
            return card_sheets(faces, self.paper)
        message = "card_size is larger than the paper. Make a board a component, which is tiled across pages"
        self.case.problems.error(self.design.model.place, "too-large", message)
        return []
