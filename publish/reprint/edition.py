"""A game as it prints at one moment: what is compared, and what a print record holds."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import chain

from publish.book.resolving import Book
from publish.drawing.fingerprint import Fingerprints
from publish.drawing.items import Drawing
from publish.faces.card_names import CardNames
from publish.faces.renderer import FaceRenderer
from publish.faces.stamp import stamped
from publish.language.speech import Said
from publish.markup.spans import joined
from publish.model.card_text import shown
from publish.model.cards import CardEntry
from publish.model.new_copies import copies_to_print
from publish.model.rules import Component
from publish.reprint.rule_texts import RuleText, rule_texts, spelled
from publish.sources.art import Art

Look = tuple[str, str]  # the fingerprints of a face and its back
# Among what a card `says`. Any other label is the game's own.
USUAL_LABELS = ("Name", "Title", "Type", "Text", "Flavor", "Back", "Illustrator", "Serial", "Rarity", "Status")


@dataclass(frozen=True, eq=False)
class PrintedItem:
    """A card or a component. `says` is its words, by label. `source` is None once it is only a record."""

    id: str
    name: str
    face: str
    back: str = ""
    mark: str = ""
    says: dict[str, str] = field(default_factory=dict)
    source: CardEntry | Component | None = None


@dataclass
class Edition:
    """A game's printed items, each with its copies, and its rules. `picture` draws a fingerprint, if it can."""

    cards: Counter[PrintedItem]
    decks: dict[str, Counter[PrintedItem]]
    components: Counter[PrintedItem]
    rules: list[RuleText]
    picture: Callable[[str], Drawing | None]


def edition_of(renderer: FaceRenderer, book: Book | None) -> Edition:
    """The game as it is now, drawn with no bleed and in full ink so that print options make no difference."""
    renderer = FaceRenderer(renderer.design) if renderer.bleed else renderer
    design, fingerprint = renderer.design, Fingerprints()
    drawings: dict[str, Drawing] = {}

    def noted(drawing: Drawing) -> str:
        drawings.setdefault(fingerprint(drawing), drawing)
        return fingerprint(drawing)

    def face(entry: CardEntry) -> str:
        drawing = renderer.card(entry).drawing
        return noted(stamped(drawing, [], renderer) if entry.draft else drawing)

    def piece(entry: CardEntry) -> PrintedItem:
        front = face(entry)
        back = face(entry.back) if isinstance(entry.back, CardEntry) else noted(renderer.back(entry).drawing)
        return PrintedItem(
            entry.card.id,
            design.name_of(entry.card),
            front,
            back,
            renderer.marks.get(entry, ""),
            _says(entry, renderer),
            entry,
        )

    def component(each: Component) -> PrintedItem:
        front, back = renderer.component(each), renderer.component_back(each)
        name = design.writer.say(each.label, each.place)
        return PrintedItem(each.key, name, noted(front.drawing), noted(back.drawing) if back else "", source=each)

    decks = {each.stem: copies_to_print(design, each) for each in design.decks}
    pieces = {entry: piece(entry) for entry in dict.fromkeys(chain(design.own_entries, *decks.values()))}
    cards = Counter({item: 0 if e.is_a_back or design.inherits(e.place) else e.count for e, item in pieces.items()})

    @cache
    def in_deck(entry: CardEntry, deck_back: Art | None) -> PrintedItem:
        """The card as a deck prints it. With the deck's own back it is another item, which only that deck has."""
        if entry.back_in(deck_back) == entry.back:
            return pieces[entry]
        item = replace(pieces[entry], back=noted(renderer.back(entry, deck_back).drawing))
        cards[item] = 0
        return item

    return Edition(
        cards=cards,
        decks={each.stem: Counter(in_deck(entry, each.back) for entry in decks[each.stem]) for each in design.decks},
        components=Counter({component(each): each.count for each in design.own_components}),
        rules=rule_texts(book, design) if book else [],
        picture=drawings.get,
    )


def _says(entry: CardEntry, renderer: FaceRenderer) -> dict[str, str]:
    """A card's words by label. The labels are not translated, so that they outlast a change to a translation."""
    values, writer, names = vars(entry.card), renderer.writer, CardNames(renderer.writer)(entry)
    fields: Iterable[tuple[str, object]] = [
        ("Name", values.get("name") and Said(renderer.design.name_of(entry.card))),
        *((key.capitalize(), values.get(key)) for key in ("title", "type")),
        *((display.label, value) for where in ("cost", "stat", "tag") for _, display, value in shown(entry, where)),
        ("Text", Said(spelled(joined(entry.paragraphs, " "), renderer.design))),
        ("Flavor", Said(spelled(entry.flavor, renderer.design))),
        ("Back", Said(spelled(joined(entry.back_text, " "), renderer.design))),
        *((key.capitalize(), Said(names[key])) for key in ("illustrator", "serial")),
        ("Rarity", values.get("rarity")),
        ("Status", writer.words("draft") if entry.draft else None),
    ]

    def said(value: object) -> str:
        return writer.words("yes" if value else "no") if isinstance(value, bool) else writer.say(value)

    return {label: text for label, value in fields if (text := said(value))}
