"""What the `tuck-box` template is given, to draw each panel of a deck's box."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache

from publish.drawing.items import Drawing
from publish.faces.emblems import emblem_for
from publish.faces.renderer import FaceRenderer
from publish.faces.subject import Subject
from publish.markup.spans import plain
from publish.model.cards import CardEntry
from publish.model.decks import Deck
from publish.sources.problems import Place

_MOST_LISTED = 80


def box_panels(
    renderer: FaceRenderer, deck: Deck | None, entries: Sequence[CardEntry], place: Place, bleed: float = 0
) -> Callable[[str, tuple[float, float]], Drawing]:
    """A deck's box has its first card's picture and colour. With no deck lists, the box is the game's."""
    model, first, layout = renderer.design.model, entries[0], renderer.built_in("tuck-box")
    design, say = renderer.design, renderer.writer.say
    copies = Counter(design.name_of(entry.card) for entry in entries)
    names: dict[str, object] = {
        "heading": plain(say(deck.name, place) if deck else design.title),
        "kicker": plain(design.title if deck and deck.name != model.title else ""),
        "count": len(entries),
        "count_in_words": plain(renderer.writer.counted(len(entries), "{n} card", "{n} cards")),
        "deck_cards": list(dict.fromkeys(entry.card for entry in entries)),
        "art": first.art or emblem_for(first.name) if deck else model.cover or renderer.emblem,
        **({"color": first.color, "seed": first.card.id} if deck else {}),
    }
    description = plain(" ".join((say(deck.description, place) if deck else design.subtitle).split()))
    listed = [f"{count}\xa0×\xa0{name}" for name, count in copies.items()] if len(copies) <= _MOST_LISTED else []

    @cache
    def draw(panel: str, size: tuple[float, float]) -> Drawing:
        # The list of cards, and then the description, are left off a box that has no room for them.
        subject = Subject(size, place, bleed=bleed)
        for words, contents in ((description, listed), (description, []), (plain(""), [])):
            given = {**names, "panel": panel, "description": words, "contents": plain("\xa0· ".join(contents))}
            if renderer.fits_unshrunk(layout, subject, given, ""):
                break
        with renderer.problems.about(f"the {panel} of the box"):
            return renderer.draw(layout, subject, given).drawing

    return draw
