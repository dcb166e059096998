"""The glossary's entries, for the book and for reference cards."""

from dataclasses import dataclass, replace
from itertools import groupby

from publish.drawing.items import Anchor, Drawing, Shape
from publish.drawing.paths import line
from publish.faces.face import Subject
from publish.markup.inline import plain_text
from publish.markup.spans import Span, Wording, joined, plain
from publish.markup.tree import Paragraph, walk
from publish.model.cards import CardEntry
from publish.model.glossary import Term, alphabetical
from publish.rulebook.context import BookContext
from publish.rulebook.prose import Prose
from publish.rulebook.slabs import Slab, kept, spaced
from publish.sources.nodes import Scalar
from publish.text.paragraphs import baseline_in_line, text_width

MOST_CARDS_LISTED = 24
_LEAST_FOR_LETTERS = 16


@dataclass(frozen=True)
class Headword:
    """A term under its own name, or under an alias."""

    name: Scalar
    term: Term

    @property
    def is_alias(self) -> bool:
        return self.name is not self.term.name

    @property
    def initial(self) -> str:
        first = alphabetical(self.name.text)[0].strip()[:1].upper()
        return first if first.isalpha() else "#"


def headwords(terms: list[Term]) -> list[Headword]:
    found = [Headword(name, term) for term in terms for name in (term.name, *term.aliases)]
    return sorted(found, key=lambda each: alphabetical(each.name.text))


def letter_heading(context: BookContext, letter: str, width: float, size: float = 1.48) -> list[Slab]:
    style = context.theme.sans(size, "bold", color=context.theme.accent, leading=1.1)
    slabs = context.lines(plain(letter), style, width, context.theme.em * size * 0.7 * context.theme.squeeze**4)
    y = baseline_in_line(style, style.size)
    slabs[0].items.append(
        Shape(line((text_width(letter, style) + 5, y), (width, y)), stroke=context.theme.accent, line=0.4)
    )
    return kept(slabs)


def term_name(term: Term) -> Wording:
    keyword = term.keyword
    # Show X and Y in the name only where the definition speaks of them.
    shows_parameters = keyword and (
        keyword.style != "ability" or not keyword.glossary or "{{" in keyword.glossary[0].source.text
    )
    return plain(keyword.pattern if keyword and shows_parameters else term.name.text, bold=True, source=term.name)


def keyword_text(context: BookContext, term: Term) -> Wording:
    if term.keyword is None:
        return Wording()
    with context.problems.about(f"the glossary's entry for {term.keyword.label}, where a parameter is only a letter"):
        text = term.keyword.glossary or term.keyword.text
        return context.writer.write(text, **term.keyword.placeholders) if plain_text(text) else Wording()


def _link(term: Term) -> Span:
    return Span(term.name.text, role="term", link=term.target().anchor)


def glossary_slabs(context: BookContext) -> list[Slab]:
    theme, slabs = context.theme, []
    words = headwords(context.design.glossary)
    carriers: dict[str, list[CardEntry]] = {}
    for entry in context.design.entries:
        for key in dict.fromkeys(ability.key for ability in entry.card.keywords):
            carriers.setdefault(key, []).append(entry)
    for initial, group in groupby(words, key=lambda each: each.initial):
        slabs += letter_heading(context, initial, theme.column) if len(words) >= _LEAST_FOR_LETTERS else []
        for headword in group:
            entry_slabs = _entry(context, headword, carriers)
            kept(entry_slabs[:-1] if len(entry_slabs) <= 6 else [])
            slabs += spaced(entry_slabs, theme.em * 0.6 * theme.squeeze**4)
    return slabs


def _entry(context: BookContext, headword: Headword, carriers: dict[str, list[CardEntry]]) -> list[Slab]:
    theme, term, words = context.theme, headword.term, context.theme.words
    style = replace(theme.body, size=theme.em * 0.96)
    if headword.is_alias:
        name = plain(f"{headword.name.text}.", bold=True, source=headword.name)
        return context.lines([*name, Span(f" {words['see']} "), _link(term), Span(".")], style, theme.column)
    run_in = joined([joined([term_name(term), plain(".", bold=True)]), keyword_text(context, term)], " ")
    slabs = Prose(context).blocks(term.blocks, theme.column, style, run_in)
    slabs[0].items.append(Anchor(term.target().anchor))
    related = []
    for other in term.see_also:
        with context.problems.at(other.place):
            target, shown = context.writer.names.find(other.text)
            related.append([Span(shown, link=target.anchor)])
    cards = carriers.get(term.keyword.key, []) if term.keyword else []
    names = sorted({entry.name for entry in cards}, key=alphabetical)
    listed = ", ".join(names[:MOST_CARDS_LISTED]) + (
        f" (+{len(names) - MOST_CARDS_LISTED})" if names[MOST_CARDS_LISTED:] else ""
    )
    small = theme.sans(0.84, color=theme.muted)
    for heading, spans in ((words["see_also"], joined(related, ", ")), (words["cards"], plain(listed))):
        if spans:
            slabs += context.lines([Span(f"{heading}: ", bold=True), *spans], small, theme.column, 1.5)
    return slabs


def reference_cards(context: BookContext) -> list[Drawing]:
    """The glossary on cards of the game's size, each holding as many entries as fit at full size."""
    renderer, model = context.renderer, context.design.model
    layout, subject = renderer.built_in("reference"), Subject(model.look.size, model.place, is_card=True)

    def names(entries: list[tuple[str, Wording]]) -> dict[str, object]:
        initials = dict.fromkeys((entries[0][0], entries[-1][0]))
        heading = f"{model.title}: {context.theme.words['glossary']}"
        return {"heading": heading, "range_of_terms": "–".join(initials), "paragraphs": [text for _, text in entries]}

    batches: list[list[tuple[str, Wording]]] = []
    for headword in (each for each in headwords(context.design.glossary) if not each.is_alias):
        term = headword.term
        paragraphs = [context.writer.write(block.text) for block in walk(term.blocks) if isinstance(block, Paragraph)]
        name = joined([term_name(term), plain(".", bold=True)])
        entry = headword.initial, joined([name, keyword_text(context, term), *paragraphs], " ")
        if batches and renderer.fits_unshrunk(layout, subject, names([*batches[-1], entry]), "entries"):
            batches[-1].append(entry)
        else:
            batches.append([entry])
    with context.problems.about("a glossary card"):
        return [renderer.draw(layout, subject, names(batch)).drawing for batch in batches]
