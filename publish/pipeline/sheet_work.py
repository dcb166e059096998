"""A game's cards, components and boxes, on paper as the print options ask."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from publish.drawing.items import Drawing
from publish.drawing.outlines import mirrored
from publish.drawing.pdf import Document
from publish.faces.box_panels import box_panels
from publish.faces.renderer import FaceRenderer
from publish.language.words import counted
from publish.markup.spans import plain
from publish.model.cards import CardEntry
from publish.model.decks import Deck
from publish.model.new_copies import copies_to_print, deck_label
from publish.model.rules import Component
from publish.pipeline.options import PrintOptions
from publish.pipeline.selection import selected
from publish.press.components import Piece, component_sheets, words_cut
from publish.press.geometry import Size
from publish.press.marks import Captions
from publish.press.placement import FLIPS, Stock, plan
from publish.press.sheets import Sheet, Sides, by_form, captioned, card_sheets, form_of, lying_as
from publish.press.tuck_box import Carton, box_sheets, carton_for, nets
from publish.sources import limits
from publish.sources.art import Art
from publish.sources.problems import Fault, Place
from publish.sources.typed import MM, PAPERS, read_paper
from publish.text.paragraphs import Paragraph

_SLEEVE = 3 * MM, 4 * MM  # what a usual one adds to a card's width and height
_LEAST_FOR_TOKENS = [40 * MM, 50 * MM]  # a smaller box has no room for its words
_TO_PRINT_BACKS = (
    'Use --backs long-edge, or put "backs: long-edge" in publish.yaml. To do without it, put "backs: none" there'
)


@dataclass
class Output:
    kind: str
    stem: str
    label: str
    document: Document


def in_mm(size: Iterable[float]) -> str:
    return " x ".join(f"{round(side / MM, 1):g}" for side in size) + " mm"


def carton_holding(entries: Sequence[CardEntry], options: PrintOptions) -> Carton:
    sizes = [sorted(entry.type.look.size) for entry in entries]
    if any(entry.type.look.cut.shape for entry in entries) and not options.sleeves:
        sizes.append(_LEAST_FOR_TOKENS)
    largest = max(short for short, _ in sizes), max(long for _, long in sizes)
    return carton_for(_sleeved(largest, options.sleeves), len(entries), options.thickness)


def _sleeved(card: Size, sleeves: Size | bool) -> Size:
    if isinstance(sleeves, bool):
        return (card[0] + _SLEEVE[0], card[1] + _SLEEVE[1]) if sleeves else card
    if sleeves[0] < card[0] or sleeves[1] < card[1]:
        raise Fault("too-large", f"a card of {in_mm(card)} does not fit in sleeves of {in_mm(sleeves)}")
    return sleeves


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
        self.selection: list[CardEntry] | None = [] if options.select else None
        self.words = self.design.writer.words
        self.captions = Captions(self.words, renderer.plain_typeface)
        self._known: dict[tuple[CardEntry, Art | None], Sides] = {}

    def outputs(self, glossary_cards: Sequence[Drawing]) -> list[Output]:
        design, model = self.design, self.model
        pool = [entry for entry in design.fronts for _ in range(entry.count)]
        outputs = [*self.cards("cards", "cards", self.words("All cards"), pool, model.place)]
        for each in design.decks:
            label, entries = deck_label(design, each), copies_to_print(design, each)
            outputs += self.cards("decks", f"deck-{each.stem}", label, entries, each.place, each.back)
            if self.options.backs == "separate" and any(each.stem == f"{other.stem}-backs" for other in design.decks):
                message = f"deck-{each.stem}.pdf would hold both this deck and another's backs. Rename this file"
                self.problems.error(each.place, "duplicate-id", message)
        if select := self.options.select:
            with self.problems.about(f"selecting from {design.game}"), self.problems.at(select.place):
                if not (entries := selected(design, select.text)):
                    self.problems.warning(select.place, "nothing-selected", f"no card to print matches {select.text}")
                self.selection = entries
                outputs += self.cards("selection", "selection", self.words("Selection"), entries, model.place)
        if self.options.backs == "none" and not self.options.backs_chosen:
            self.warn_of_unprinted_backs()
        for component in design.own_components:  # with no copies too, for their mistakes
            self.renderer.component(component)
            self.renderer.component_back(component)
        copies = [component for component in model.components.values() for _ in range(component.count)]
        outputs += self.components("components", "components", self.words("Components"), copies)
        if glossary_cards:
            back = self.inked(self.renderer.plain_back(model.look.back, model.look.on_a_rectangle).drawing)
            cards = [Sides(self.inked(face), back) for face in glossary_cards]
            outputs += self.laid_out("glossary", "glossary-cards", self.words("Glossary cards"), cards)
        if self.options.boxes:
            for each in design.decks:
                entries = [design.entry_of[card] for card in each.deck]
                outputs += self.box(f"box-{each.stem}", each.deck, entries, each.place)
            if not design.decks:
                outputs += self.box("box", None, pool, model.place)
        return [output for output in outputs if output.document.pages]

    def warn_of_unprinted_backs(self) -> None:
        """Warns of backs that say something, among what is to be printed."""
        is_whole = self.selection is None
        for each in self.model.components.values():
            if is_whole and each.count and isinstance(each.back, str) and each.back != each.key:
                message = f'the back of "{each.label}" is not being printed. {_TO_PRINT_BACKS}'
                self.problems.warning(each.place, "backs-not-printed", message)
        entries = self.design.own_entries if self.selection is None else dict.fromkeys(self.selection)
        if worded := [entry for entry in entries if entry.back_text]:
            message = f"the text on the back of {counted(len(worded), 'card')} is not being printed. {_TO_PRINT_BACKS}"
            key = worded[0].type.displays["back"][0][0]
            field = worded[0].type.fields.get(key)
            self.problems.warning(field.place if field else self.model.place, "backs-not-printed", message)

    def output(self, kind: str, stem: str, label: str, sheets: Sequence[Sheet], flip: str = "") -> Output:
        title = self.design.title
        pages = captioned(sheets, f"{title} · {label}", self.captions)
        return Output(kind, stem, label, Document(f"{title}: {label}", pages, flip=flip))

    def components(self, kind: str, stem: str, label: str, copies: Sequence[Component]) -> list[Output]:
        """The components' sheets. Those with backs have a file of their own, which alone is printed on both sides."""
        if self.options.for_a_press:
            return []
        forms = {form_of(self.renderer.component(each).drawing) for each in copies if each.back}
        fits = {form: bool(plan(self.options, *form).faces) for form in forms}
        pieces, two_sided = [], []
        for each in copies:
            face = self.inked(self.renderer.component(each).drawing)
            back = self.renderer.component_back(each) if self.options.backs != "none" else None
            name = self.design.writer.say(each.label, each.place, "a component")
            if back is None:
                pieces.append(Piece(name, face))
            elif fits[form_of(face)]:
                two_sided.append(Sides(face, self.inked(back.drawing)))
            else:  # a board's sides are put together apart, and then glued
                behind = self.words("Back of {component}", component=name)
                pieces += [Piece(name, face), Piece(behind, self.inked(back.drawing))]
        if self.selection is None:  # a selection prints no component
            for each in {each.key: each for each in copies}.values():
                self.warn_of_cut_words(each)
        both = self.words("{title}, two-sided", title=label)
        return [
            self.output(kind, stem, label, component_sheets(pieces, self.options, self.captions)),
            *self.laid_out(kind, f"{stem}-two-sided", both, two_sided, all_share=True),
        ]

    def warn_of_cut_words(self, component: Component) -> None:
        back = self.renderer.component_back(component) if self.options.backs != "none" else None
        for side in filter(None, (self.renderer.component(component), back)):
            if words := words_cut(self.inked(side.drawing), self.options):
                others = f" and {counted(len(words) - 1, 'other word')}" if words[1:] else ""
                message = (
                    f'"{component.label}" prints in tiles, and a cut between them crosses "{words[0]}"{others}. '
                    "Leave a straight gap between its words, or choose a larger --paper"
                )
                self.problems.warning(component.place, "cut-words", message)

    def sides(self, entry: CardEntry, deck_back: Art | None) -> Sides:
        key = entry, deck_back
        return self._known.get(key) or self._known.setdefault(key, self._sides(entry, deck_back))

    def _sides(self, entry: CardEntry, deck_back: Art | None) -> Sides:
        face, other = self.faces[entry], entry.back
        back = self.faces[other] if isinstance(other, CardEntry) else self.renderer.back(entry, deck_back).drawing
        back = lying_as(face, back)
        is_printed = self.options.backs != "none" or self.options.for_a_press
        size, behind = (face.width, face.height), (back.width, back.height)
        if form_of(back) != (size, mirrored(face.outline, face.width)) and is_printed:
            message = f"it is {in_mm(size)}, so its back cannot be a card of {in_mm(behind)}"
            if face.outline or back.outline:
                message = "its back should be a card of the same size and shape"
            with entry.problems_in(self.problems):
                self.problems.error(entry.place_of("back"), "bad-back", message)
            back = self.renderer.plain_back(entry.type.look.back, entry.type.look).drawing
        return Sides(self.inked(face), self.inked(back))

    def cards(
        self, kind: str, stem: str, label: str, entries: Sequence[CardEntry], place: Place, back: Art | None = None
    ) -> list[Output]:
        caption = Paragraph(plain(f"{self.design.title} {label}"), self.captions.style(7))
        caption.report_unprintable(self.problems, place)
        if len(entries) > limits.CARDS_IN_A_PDF:
            message = f"with this card's copies, one PDF would hold more than {limits.CARDS_IN_A_PDF:,} cards"
            self.problems.error(entries[limits.CARDS_IN_A_PDF].place_of("count"), "limit", message)
            return []
        blanks = self.blanks(entries, back) if self.options.blanks else ()
        return self.laid_out(kind, stem, label, [*(self.sides(entry, back) for entry in entries), *blanks])

    def blanks(self, entries: Sequence[CardEntry], deck_back: Art | None) -> Iterator[Sides]:
        """Blank cards to fill the last sheet of each size. They take the back of the type of card before them."""
        copies = Counter(form_of(self.faces[entry]) for entry in entries)
        for form, look in {form_of(self.faces[entry]): entry.type.look for entry in entries}.items():
            spots = len(plan(self.options, *form).faces)
            if spots and (free := -copies[form] % spots):
                subject = self.renderer.subject(look.cut, self.model.place)
                face = self.renderer.draw(
                    self.renderer.built_in("piece-write-on" if form.outline else "write-on"), subject, {}
                )
                back = self.renderer.plain_back(deck_back or look.back, look)
                yield from [Sides(self.inked(face.drawing), self.inked(back.drawing))] * free

    def laid_out(
        self, kind: str, stem: str, label: str, cards: Sequence[Sides], *, all_share: bool = False
    ) -> list[Output]:
        if (options := self.options).for_a_press:
            return []
        if too_large := [form.size for form in by_form(cards) if not plan(options, *form).faces]:
            self.problems.error(self.model.place, "too-large", self.why_too_large(too_large[0]))
            return []
        sheets = card_sheets(cards, options, self.captions, outlined=options.ink_saver, all_share=all_share)
        if options.backs != "separate":
            return [self.output(kind, stem, label, sheets, options.backs if options.backs in FLIPS else "")]
        return [
            self.output(kind, stem, label, sheets[::2]),
            self.output(kind, f"{stem}-backs", self.words("{title}, backs", title=label), sheets[1::2]),
        ]

    def why_too_large(self, size: Size) -> str:
        if not plan(Stock(self.options.paper), size).faces:
            return "card_size is larger than the paper. Make a board a component, which is tiled across pages"
        asked = ["its bleed"] if self.options.bleed else []
        if self.options.backs == "gutterfold":
            asked.append("its back beside it")
        return f"a card of {in_mm(size)} does not fit the paper with {' and '.join(asked)}. Choose a larger --paper"

    def box(self, stem: str, deck: Deck | None, entries: Sequence[CardEntry], place: Place) -> list[Output]:
        if not entries:
            return []
        with self.problems.at(place):
            carton = carton_holding(entries, self.options)
            if not (pieces := nets(carton, self.options.paper)):
                roomier = next((f"--paper {name}" for name in PAPERS if nets(carton, read_paper(name, ""))), "")
                raise Fault(
                    "too-large",
                    f"a box for {len(entries):,} cards is {in_mm(vars(carton).values())}, and does not fit the paper "
                    f"even in two pieces. Use {roomier or 'a larger --paper'}, or --no-boxes",
                )
            panels = box_panels(self.renderer, deck, entries, place)
            sheets = box_sheets(
                pieces, self.options.paper, lambda name, size: self.inked(panels(name, size)), self.captions
            )
            name = self.design.writer.say(deck.name, place) if deck else ""
            return [self.output("boxes", stem, self.words("Box for {deck}" if deck else "Box", deck=name), sheets)]
        return []
