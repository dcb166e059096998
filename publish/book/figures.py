"""Reading the `cards`, `component` and `parts` blocks."""

from dataclasses import replace

from publish.book.fences import Fenced
from publish.book.nodes import Callout, CardsFigure, ComponentFigure, PartsFigure
from publish.drawing.paths import union
from publish.markup.placing import SIDES, Placing
from publish.markup.spans import Wording, plain
from publish.model.cards import Card
from publish.sources import limits
from publish.sources.nodes import Scalar
from publish.sources.problems import Fault, suggestion
from publish.sources.settings import Settings, longhand
from publish.sources.typed import percentage_in, read_length

PLACING_KEYS = ("wide", "width", "align", "beside")


def _placing(settings: Settings) -> Placing:
    size = settings.read("width", _read_width) or Placing()
    side = settings.choice("align", (*SIDES, "center"))
    return size._replace(
        side=side if side in SIDES else "", wraps=not settings.flag("beside"), wide=settings.flag("wide")
    )


def _read_width(text: str, what: str) -> Placing:
    if (share := percentage_in(text)) is None:
        return Placing(length=read_length(text, what, 5, limits.LONGEST_SIDE_MM))
    if not 0.05 <= share <= 1:
        raise Fault("out-of-range", f'{what} should be from 5% to 100%, or a length such as "40 mm", not "{text}"')
    return Placing(share=float(share))


def cards_figure(block: Fenced) -> CardsFigure | None:
    settings, design, cards = block.settings, block.renderer.design, []
    for name in settings.scalars("show"):
        with settings.problems.at(name.place):
            cards.append(design.cards[name.text])
    if "select" in settings:
        cards += block.list_of("select")
    elif "show" not in settings:
        raise Fault("missing-key", 'a cards figure needs "show", with the names of its cards')
    if not all(isinstance(card, Card) for card in cards):
        raise Fault("not-a-card", '"select" should give a list of cards', settings.place_of("select"))
    entries = [design.entry_of[card] for card in dict.fromkeys(cards)]
    figure = CardsFigure(entries, settings.flag("back"), block.wording("caption"), _placing(settings))
    return figure if entries else None


def component_figure(block: Fenced) -> ComponentFigure:
    name, components = block.settings.text("name"), block.renderer.design.model.components
    if name not in components:
        message = f'there is no component "{name}"{suggestion(name, components)}'
        raise Fault("dead-reference", message, block.settings.place_of("name"))
    return ComponentFigure(components[name], block.wording("caption"), _placing(block.settings))


def parts_figure(block: Fenced) -> PartsFigure | None:
    """A card with its parts labelled. The labels and their places come from the card's template."""
    design, problems, entry = block.renderer.design, block.settings.problems, None
    if name := block.settings.scalar("card", required=True):
        with problems.at(name.place):
            entry = design.entry_of[design.cards[name.text]]
    if entry is None:
        return None
    parts = block.renderer.card(entry).parts
    callouts = {
        label: Callout(union(box for other, box in parts if other == label), plain(label), Wording())
        for label, _ in parts
    }
    for label, node in block.settings.entries("notes"):
        if label.text not in callouts:
            message = f'this card has no part "{label.text}"{suggestion(label.text, callouts)}'
            problems.error(label.place, "dead-reference", message)
        elif isinstance(node, Scalar) and not node.style and node.text == "false":
            del callouts[label.text]
        else:
            note = replace(block, settings=Settings(longhand(node, "text"), ("label", "text"), "a note", problems))
            box, usual, _ = callouts[label.text]
            callouts[label.text] = Callout(box, note.wording("label") or usual, note.wording("text"))
    writer, own = design.writer, {display.label for display in entry.type.numbers.values()}

    def say(label: str) -> str:
        """The label in this edition's language. A stat's own label is the designer's text, even if it is "Caution"."""
        return (writer.say if label in own else writer.word)(label, block.settings.place, "a part of a card")

    said = [
        each._replace(label=plain(say(label))) if each.label == plain(label) else each
        for label, each in callouts.items()
    ]
    return PartsFigure(entry, said, block.wording("caption"))
