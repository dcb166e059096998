"""A game's cards, components and boxes, on paper as the print options ask."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from publish.drawing.items import Drawing, Placed
from publish.drawing.paths import turned
from publish.drawing.pdf import Document
from publish.faces.box_panels import box_panels
from publish.faces.renderer import FaceRenderer
from publish.faces.subject import Subject
from publish.markup.spans import plain
from publish.model.cards import CardEntry
from publish.model.decks import Deck
from publish.pipeline.options import PrintOptions
from publish.pipeline.selection import selected
from publish.press.geometry import Size
from publish.press.placement import FLIPS, Stock, plan
from publish.press.sheets import Sheet, Sides, by_size, captioned, card_sheets, component_sheets
from publish.press.tuck_box import box_sheets, carton_for, nets
from publish.sources import limits
from publish.sources.problems import Fault, Place
from publish.sources.typed import MM, PAPERS, read_paper
from publish.text.paragraphs import Paragraph, Style


@dataclass
class Output:
    kind: str
    stem: str
    label: str
    document: Document


def _in_mm(size: Iterable[float]) -> str:
    return " x ".join(f"{round(side / MM, 1):g}" for side in size) + " mm"


class SheetWork:
    """Lays out one game's sheets. `inked` gives a drawing as it is to be printed."""

    def __init__(
        self,
        renderer: FaceRenderer,
        faces: dict[CardEntry, Drawing],
        options: PrintOptions,
        inked: Callable[[Drawing], Drawing],
    ) -> None:
        self.design = renderer.design
        self.model = renderer.design.model
        self.renderer = renderer
        self.problems = renderer.problems
        self.faces = faces
        self.options = options
        self.inked = inked
        self._known: dict[CardEntry, Sides] = {}

    def outputs(self, glossary_cards: Sequence[Drawing]) -> list[Output]:
        design, model = self.design, self.model
        pool = [entry for entry in design.fronts for _ in range(entry.count)]
        decks = [(each, [design.entry_of[card] for card in each.deck]) for each in design.decks]
        outputs = [*self.cards("cards", "cards", "All cards", pool, model.place)]
        for each, entries in decks:
            outputs += self.cards("decks", f"deck-{each.stem}", each.deck.name, entries, each.place)
            if self.options.backs == "separate" and any(each.stem == f"{other.stem}-backs" for other in design.decks):
                message = f"deck-{each.stem}.pdf would hold both this deck and another's backs. Rename this file"
                self.problems.error(each.place, "duplicate-id", message)
        if select := self.options.select:
            with self.problems.about(f"selecting from {design.game}"), self.problems.at(select.place):
                if not (entries := selected(design, select.text)):
                    self.problems.warning(select.place, "nothing-selected", f"no card to print matches {select.text}")
                outputs += self.cards("selection", "selection", "Selection", entries, model.place)
        drawn = [(each, self.inked(self.renderer.component(each).drawing)) for each in model.components.values()]
        pieces = [(each.label, face) for each, face in drawn for _ in range(each.count)]
        outputs.append(self.output("components", "components", "Components", component_sheets(pieces, self.options)))
        if glossary_cards:
            back = self.inked(self.renderer.plain_back(model.look.back, model.look.size).drawing)
            cards = [Sides(self.inked(face), back) for face in glossary_cards]
            outputs += self.laid_out("glossary", "glossary-cards", "Glossary cards", cards)
        if self.options.boxes:
            for each, entries in decks:
                outputs += self.box(f"box-{each.stem}", each.deck, entries, each.place)
            if not decks:
                outputs += self.box("box", None, pool, model.place)
        return [output for output in outputs if output.document.pages]

    def output(self, kind: str, stem: str, label: str, sheets: Sequence[Sheet], flip: str = "") -> Output:
        title = self.model.title
        return Output(
            kind, stem, label, Document(f"{title}: {label}", captioned(sheets, f"{title} · {label}"), flip=flip)
        )

    def sides(self, entry: CardEntry) -> Sides:
        return self._known.get(entry) or self._known.setdefault(entry, self._sides(entry))

    def _sides(self, entry: CardEntry) -> Sides:
        face = self.faces[entry]
        back = self.faces[entry.back] if isinstance(entry.back, CardEntry) else self.renderer.back(entry).drawing
        size, behind = (face.width, face.height), (back.width, back.height)
        if behind != size and behind == size[::-1]:
            back = Drawing(*size, [Placed(back, turned(90, 0, face.height))], back.bleed)
        elif behind != size and self.options.backs != "none":
            with entry.problems_in(self.problems):
                message = f"it is {_in_mm(size)}, so its back cannot be a card of {_in_mm(behind)}"
                self.problems.error(entry.place_of("back"), "bad-back", message)
            back = self.renderer.plain_back(entry.type.look.back, size).drawing
        return Sides(self.inked(face), self.inked(back))

    def cards(self, kind: str, stem: str, label: str, entries: Sequence[CardEntry], place: Place) -> list[Output]:
        Paragraph(plain(f"{self.model.title} {label}"), Style(7)).report_unprintable(self.problems, place)
        if len(entries) > limits.CARDS_IN_A_PDF:
            message = f"with this card's copies, one PDF would hold more than {limits.CARDS_IN_A_PDF:,} cards"
            self.problems.error(entries[limits.CARDS_IN_A_PDF].place_of("count"), "limit", message)
            return []
        blanks = self.blanks(entries) if self.options.blanks else ()
        return self.laid_out(kind, stem, label, [*map(self.sides, entries), *blanks])

    def blanks(self, entries: Sequence[CardEntry]) -> Iterator[Sides]:
        """Blank cards to fill the last sheet of each size. They take the back of the type of card before them."""
        for size, look in {entry.type.look.size: entry.type.look for entry in entries}.items():
            spots = len(plan(self.options, size).faces)
            if spots and (free := -sum(entry.type.look.size == size for entry in entries) % spots):
                face = self.renderer.draw(self.renderer.built_in("write-on"), Subject(size, self.model.place, True), {})
                back = self.renderer.plain_back(look.back, size, look)
                yield from [Sides(self.inked(face.drawing), self.inked(back.drawing))] * free

    def laid_out(self, kind: str, stem: str, label: str, cards: Sequence[Sides]) -> list[Output]:
        options = self.options
        if too_large := [size for size in by_size(cards) if not plan(options, size).faces]:
            self.problems.error(self.model.place, "too-large", self.why_too_large(too_large[0]))
            return []
        sheets = card_sheets(cards, options, outlined=options.ink_saver)
        if options.backs != "separate":
            return [self.output(kind, stem, label, sheets, options.backs if options.backs in FLIPS else "")]
        return [
            self.output(kind, stem, label, sheets[::2]),
            self.output(kind, f"{stem}-backs", f"{label}, backs", sheets[1::2]),
        ]

    def why_too_large(self, size: Size) -> str:
        if not plan(Stock(self.options.paper), size).faces:
            return "card_size is larger than the paper. Make a board a component, which is tiled across pages"
        asked = ["its bleed"] if self.options.bleed else []
        if self.options.backs == "gutterfold":
            asked.append("its back beside it")
        return f"a card of {_in_mm(size)} does not fit the paper with {' and '.join(asked)}. Choose a larger --paper"

    def box(self, stem: str, deck: Deck | None, entries: Sequence[CardEntry], place: Place) -> list[Output]:
        if not entries:
            return []
        sizes = [sorted(entry.type.look.size) for entry in entries]
        largest = max(short for short, _ in sizes), max(long for _, long in sizes)
        carton = carton_for(largest, len(entries), self.options.card_thickness)
        with self.problems.at(place):
            if not (pieces := nets(carton, self.options.paper)):
                roomier = next((f"--paper {name}" for name in PAPERS if nets(carton, read_paper(name, ""))), "")
                raise Fault(
                    "too-large",
                    f"a box for {len(entries):,} cards is {_in_mm(vars(carton).values())}, and does not fit the paper "
                    f"even in two pieces. Use {roomier or 'a larger --paper'}, or --no-boxes",
                )
            panels = box_panels(self.renderer, deck, entries, place)
            sheets = box_sheets(pieces, self.options.paper, lambda name, size: self.inked(panels(name, size)))
            return [self.output("boxes", stem, f"Box for {deck.name}" if deck else "Box", sheets)]
        return []
