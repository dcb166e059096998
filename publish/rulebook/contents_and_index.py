"""The contents and the index: where things are in the book."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from publish.book.glossary import Entry
from publish.drawing.items import Anchor, Drawing, Group, Item, Link, Shape
from publish.drawing.paths import Box, line
from publish.language.sorting import NO_LETTER, alphabetical, initial_of
from publish.markup.spans import Span, Wording, joined, plain
from publish.rulebook.context import BookContext
from publish.rulebook.glossary import letter_heading
from publish.rulebook.pages import Page, marks_in
from publish.rulebook.slabs import Slab, indented, kept, stacked
from publish.sources.nodes import Scalar
from publish.text.paragraphs import Style, baseline_in_line, label, text_width

_LEAST_FOR_LETTERS = 30
_SECTIONS_KEPT_TOGETHER = 8


def page_anchor(number: int) -> str:
    return f"page:{number}"


def anchor_pages(pages: Sequence[Page | Drawing]) -> dict[str, int]:
    """The first page that each anchor is on, from 1."""
    found: dict[str, int] = {}
    for number, page in enumerate(pages, 1):
        for mark in marks_in(page.items):
            if isinstance(mark, Anchor):
                found.setdefault(mark.name, number)
    return found


def term_pages(pages: Sequence[Page]) -> dict[str, int]:
    """Where the glossary defines each term."""
    return {name: page for name, page in anchor_pages(pages).items() if name.startswith("term:")}


class Contents:
    """The contents. It is set before the pages that it lists, so their numbers are added last, by `fill_in`."""

    def __init__(self) -> None:
        self._lines: list[tuple[str, Wording, str, bool]] = []
        self._blanks: list[tuple[list[Item], str, Style, float]] = []

    def add(self, number: str, title: Wording, anchor: str, *, is_chapter: bool) -> None:
        self._lines.append((number, title, anchor, is_chapter))

    def slabs(self, context: BookContext) -> list[Slab]:
        slabs: list[Slab] = []
        since_chapter = 0
        for number, title, anchor, is_chapter in self._lines:
            since_chapter = 0 if is_chapter else since_chapter + 1
            if since_chapter and slabs:
                slabs[-1].keep = since_chapter <= _SECTIONS_KEPT_TOGETHER
            slabs.append(self._line(context, number, title, anchor, is_chapter=is_chapter))
        return slabs

    def _line(self, context: BookContext, number: str, title: Wording, anchor: str, *, is_chapter: bool) -> Slab:
        theme, width = context.theme, context.theme.column
        style = theme.sans(theme.squeeze, leading=1.36 * theme.squeeze**1.5)
        if is_chapter:
            style = theme.style("section", size=theme.em * 1.2 * theme.squeeze, leading=1.22, align="left")
        indent = theme.em * 2.9 if any(number for number, *_ in self._lines) else 0
        words = [span._replace(link="", role="") for span in title]
        lines = indented(context.lines(words, style, width - indent - theme.em * 2.4), indent)
        slab, y = stacked(lines or [Slab(style.size)]), baseline_in_line(style, style.size)
        slab.items[:0] = label(number, style, 0, y)
        start, end = indent + text_width(str(title), style) + 4, width - theme.em * 1.7
        if is_chapter:
            slab.height, slab.gap = slab.height + 3, theme.em * 0.9 * theme.squeeze**5
            slab.items.append(Shape(line((0, slab.height - 2), (width, slab.height - 2)), stroke=style.color, line=0.4))
        elif start < end:
            slab.items.append(Shape(line((end, y), (start, y)), stroke=theme.muted, line=0.3, dash=0.9))
        blank: list[Item] = []
        slab.items += [Group(blank), Link(Box(0, 0, width, slab.height), anchor)]
        self._blanks.append((blank, anchor, style, width))
        return slab

    def fill_in(self, pages: dict[str, int]) -> None:
        for blank, anchor, style, width in self._blanks:
            right = replace(style, align="right", accent=None)
            blank += label(str(pages.get(anchor, "")), right, width, baseline_in_line(style, style.size))


def index_slabs(
    context: BookContext, glossary: list[Entry], chapters: Sequence[Page], mentioned: dict[str, list[int]]
) -> list[Slab]:
    """Every term, with its glossary page in bold, and every card that the chapters name or picture."""
    theme, defined = context.theme, term_pages(chapters)
    entries = [(each.name, each.anchor, False) for each in glossary]
    for entry in context.design.entries:
        if entry.target.anchor in mentioned:
            entries.append((Scalar(context.design.name_of(entry.card), entry.place), entry.target.anchor, True))
    entries = [each for each in entries if each[1] in mentioned or each[1] in defined]
    aliased = {each.name: each.term.text for each in glossary if each.is_alias}
    language = context.design.model.fonts.language
    entries.sort(key=lambda each: alphabetical(each[0].text, language))
    style, slabs = theme.sans(0.92, leading=1.26 * theme.squeeze**2), []
    for initial, group in groupby(entries, key=lambda each: initial_of(each[0].text, language)):
        if len(entries) >= _LEAST_FOR_LETTERS and initial != NO_LETTER:
            slabs += letter_heading(context, initial, theme.column, 1.1)
        for name, anchor, is_card in group:
            pages = sorted({*mentioned.get(anchor, []), *([defined[anchor]] if anchor in defined else [])})
            numbers = ([Span(str(page), bold=page == defined.get(anchor), link=page_anchor(page))] for page in pages)
            where = (
                plain(f"{theme.words['see']} {aliased[name]}", italic=True)
                if name in aliased
                else joined(numbers, theme.comma)
            )
            words = joined([plain(name.text, italic=is_card, source=name), where], "\xa0 ")
            lines = context.lines(words, style, theme.column - theme.em)
            if is_card:
                lines[0].items.append(Anchor(anchor))
            kept(lines[:-1])
            slabs += lines[:1] + indented(lines[1:], theme.em)
    return slabs


def mentions(pages: Sequence[Page]) -> dict[str, list[int]]:
    """The pages on which the chapters link to each anchor."""
    found: dict[str, list[int]] = {}
    for number, page in enumerate(pages, 1):
        for mark in marks_in(page.indexed):
            if isinstance(mark, Link):
                found.setdefault(mark.target, []).append(number)
    return found
