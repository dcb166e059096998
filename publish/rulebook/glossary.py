"""Setting the glossary, for the book and for reference cards."""

from dataclasses import replace
from functools import reduce
from itertools import groupby

from publish.book.glossary import MOST_CARDS_LISTED, Entry
from publish.book.nodes import Paragraph, walk
from publish.book.run_in import colon_after, run_in, stop_after
from publish.drawing.items import Anchor, Drawing, Shape
from publish.drawing.paths import line
from publish.faces.renderer import FaceRenderer
from publish.faces.subject import Subject
from publish.language.speech import Said
from publish.markup.spans import Span, Wording, joined, plain
from publish.rulebook.context import BookContext
from publish.rulebook.prose import Prose
from publish.rulebook.slabs import Slab, kept, spaced
from publish.rulebook.theme import Theme
from publish.text.paragraphs import baseline_in_line, text_width

_LEAST_FOR_LETTERS = 16
_LONGEST_WHOLE_ENTRY = 6  # lines


def letter_heading(context: BookContext, letter: str, width: float, size: float = 1.48) -> list[Slab]:
    style = context.theme.style("section", size=size * context.theme.em, leading=1.1, align="left")
    slabs = context.lines(plain(letter), style, width, context.theme.em * size * 0.7 * context.theme.squeeze**4)
    y = baseline_in_line(style, style.size)
    slabs[0].items.append(Shape(line((text_width(letter, style) + 5, y), (width, y)), stroke=style.color, line=0.4))
    return kept(slabs)


def glossary_slabs(context: BookContext, entries: list[Entry]) -> list[Slab]:
    theme, slabs = context.theme, []
    for initial, group in groupby(entries, key=lambda each: each.initial):
        if len(entries) >= _LEAST_FOR_LETTERS:
            slabs += letter_heading(context, initial, theme.column)
        for entry in group:
            entry_slabs = _entry(context, entry)
            if len(entry_slabs) <= _LONGEST_WHOLE_ENTRY:
                kept(entry_slabs[:-1])
            slabs += spaced(entry_slabs, theme.em * 0.6 * theme.squeeze**4)
    return slabs


def _opening(entry: Entry) -> Wording:
    """The term in bold, and then what its keyword does."""
    return run_in([*entry.shown, *plain(stop_after(entry.shown, entry.reminder), bold=True)], entry.reminder)


def _entry(context: BookContext, entry: Entry) -> list[Slab]:
    theme, words = context.theme, context.theme.words
    style = replace(theme.body, size=theme.em * 0.96)
    if entry.is_alias:
        see = entry.see(words["see"])
        name = plain(entry.name.text + stop_after(plain(entry.name.text), see), bold=True, source=entry.name)
        return context.lines(run_in(name, see), style, theme.column)
    slabs = Prose(context).blocks(entry.nodes, theme.column, style, _opening(entry))
    slabs[0].items.append(Anchor(entry.anchor))
    related = [[span] for span in entry.related]
    names = list(dict.fromkeys(context.design.name_of(each.card) for each in entry.cards))
    listed = theme.comma.join(names[:MOST_CARDS_LISTED])
    if len(names) > MOST_CARDS_LISTED:
        listed += f" (+{len(names) - MOST_CARDS_LISTED})"
    small = theme.sans(0.84, color=theme.muted)
    for heading, spans in ((words["see_also"], joined(related, theme.comma)), (words["cards"], plain(listed))):
        if spans:
            slabs += context.lines([Span(heading + colon_after(heading), bold=True), *spans], small, theme.column, 1.5)
    return slabs


def reference_cards(renderer: FaceRenderer, theme: Theme, glossary: list[Entry]) -> list[Drawing]:
    """The glossary on cards of the game's size, each holding as many entries as fit at full size."""
    model = renderer.design.model
    layout, subject = renderer.built_in("reference"), Subject(model.look.on_a_rectangle.size, model.place, is_card=True)

    def names(entries: list[tuple[str, Wording]]) -> dict[str, object]:
        initials = dict.fromkeys((entries[0][0], entries[-1][0]))
        heading = Said(f"{renderer.design.title}: {theme.words['glossary']}")
        return {
            "heading": heading,
            "range_of_terms": Said("–".join(initials)),
            "paragraphs": [text for _, text in entries],
        }

    batches: list[list[tuple[str, Wording]]] = []
    for term in (each for each in glossary if not each.is_alias):
        paragraphs = [node.text for node in walk(term.nodes) if isinstance(node, Paragraph)]
        entry = term.initial, reduce(run_in, paragraphs, _opening(term))
        if batches and renderer.fits_unshrunk(layout, subject, names([*batches[-1], entry]), "entries"):
            batches[-1].append(entry)
        else:
            batches.append([entry])
    with renderer.problems.about("a glossary card"):
        return [renderer.draw(layout, subject, names(batch)).drawing for batch in batches]
