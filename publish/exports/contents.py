"""What is in the box: the cards, decks, components and books that every kind of export chooses from."""

from dataclasses import dataclass
from functools import cached_property

from publish.drawing.items import Drawing
from publish.exports.file_names import FileNames
from publish.model.cards import CardEntry
from publish.model.new_copies import copies_to_print, deck_label
from publish.model.rules import Component
from publish.model.shapes import Cut
from publish.pipeline.laying_out import LaidOutGame
from publish.pipeline.sheet_work import Output
from publish.sources.art import Art
from publish.sources.problems import Place


@dataclass(frozen=True, eq=False)
class Part:
    """A card with one of its backs, or a component. Its copies are all the same object."""

    id: str
    name: str
    face: Drawing
    back: Drawing | None  # a card always has one
    cut: Cut
    place: Place
    source: CardEntry | Component


@dataclass
class Pile:
    """A deck, or all of the game's cards. It has an entry for each copy."""

    stem: str
    label: str
    description: str
    copies: list[CardEntry]
    back: Art | None = None


class Contents:
    """A game's cards, decks, components and books. With a selection, it holds those cards and nothing else."""

    def __init__(self, laid_out: LaidOutGame) -> None:
        self.laid_out, self.design, self.renderer = laid_out, laid_out.design, laid_out.renderer
        self.selection = laid_out.selection
        self._parts: dict[tuple[CardEntry, Drawing], Part] = {}
        self._components: dict[str, Part] = {}

    @cached_property
    def cards(self) -> list[CardEntry]:
        """Each different card, even one with no copies."""
        if self.selection is not None:
            return list(dict.fromkeys(self.selection))
        # An expansion's deck may need more copies of a base card than the base has.
        needed = (entry for each in self.design.decks for entry in copies_to_print(self.design, each))
        return [*self.design.fronts, *dict.fromkeys(each for each in needed if self.design.inherits(each.place))]

    @cached_property
    def sides(self) -> list[CardEntry]:
        """The game's own cards, counting one that is another's back."""
        if self.selection is None:
            return self.design.own_entries
        chosen = {side for entry in self.selection for side in (entry, entry.back)}
        return [entry for entry in self.design.own_entries if entry in chosen]

    def face(self, entry: CardEntry) -> Drawing:
        return self.laid_out.faces[entry]

    def back(self, entry: CardEntry, deck_back: Art | None = None) -> Drawing:
        if isinstance(entry.back, CardEntry):
            return self.face(entry.back)
        return self.renderer.back(entry, deck_back).drawing

    def piles(self, *, whole: bool = False) -> list[Pile]:
        """All of the cards, then each deck. Any may be empty. Unless `whole`, a deck lacks its base game's cards."""
        design, writer = self.design, self.design.writer
        if self.selection is not None:
            return [Pile("selection", writer.words("Selection"), "", self.selection)]
        pool = [entry for entry in design.fronts for _ in range(entry.count)]
        piles, names = [Pile("cards", writer.words("All cards"), design.subtitle, pool)], FileNames()
        for each in design.decks:
            copies = [design.entry_of[card] for card in each.deck] if whole else copies_to_print(design, each)
            label = writer.say(each.deck.name, each.place) if whole else deck_label(design, each)
            description = writer.say(each.deck.description, each.place, "a deck's description")
            piles.append(Pile(names.claim(f"deck-{each.stem}"), label, description, copies, each.back))
        return piles

    def card(self, entry: CardEntry, deck_back: Art | None = None) -> Part:
        back = self.back(entry, deck_back)
        if (entry, back) not in self._parts:
            name, cut = self.design.name_of(entry.card), entry.type.look.cut
            self._parts[entry, back] = Part(str(entry.card.id), name, self.face(entry), back, cut, entry.place, entry)
        return self._parts[entry, back]

    def parts(self, pile: Pile) -> list[Part]:
        """A part for each copy in the pile."""
        return [self.card(entry, pile.back) for entry in pile.copies]

    def components(self, *, whole: bool = False) -> list[Part]:
        """A part for each copy of each board, track or token. With `whole`, an expansion has its base's too."""
        if self.selection is not None:
            return []
        copies: list[Part] = []
        for each in self.design.lineage if whole else [self.design]:
            for own in each.own_components:
                copies += [self._component(self.design.model.components[own.key])] * own.count
        return copies

    def _component(self, component: Component) -> Part:
        face, back = self.renderer.component(component), self.renderer.component_back(component)
        name = self.design.writer.say(component.label, component.place)
        behind = back.drawing if back else None
        part = Part(component.key, name, face.drawing, behind, component.cut, component.place, component)
        return self._components.setdefault(component.key, part)

    def books(self) -> list[Output]:
        """The game's books, with the rulebook first. A document's `trimmed_by` says how much bleed its pages have."""
        return [each for each in self.laid_out.outputs if each.kind == "rulebook" and self.selection is None]
