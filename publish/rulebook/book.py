"""Putting a book, or a glossary on its own, together."""

from dataclasses import replace

from publish.book.resolving import Book
from publish.drawing.colors import mix
from publish.drawing.items import Anchor, Drawing, Item, Shape, shifted
from publish.drawing.mirror import mirrored
from publish.drawing.paths import line
from publish.drawing.pdf import Bookmark, Document
from publish.language.words import counted
from publish.markup.spans import plain
from publish.rulebook import flaws
from publish.rulebook.contents_and_index import anchor_pages, mentions, page_anchor, term_pages
from publish.rulebook.context import BookContext
from publish.rulebook.credits import credit_slabs
from publish.rulebook.page_art import PageArt
from publish.rulebook.pages import Page, Pages
from publish.rulebook.parts import Parts, Text
from publish.rulebook.slabs import stacked
from publish.rulebook.theme import Theme
from publish.rulebook.theme_reader import PARTS
from publish.sources.nodes import Scalar

_SQUEEZES = (1, 0.965, 0.93, 0.9)
_SHORT_CHAPTER, _LONG_CHAPTER = 2, 8  # pages
_FREE_PASSES, _MOST_PASSES = 3, 8
_TOO_MANY_BLANKS = 3
_FIGURE_SPACE = "\u2007"


class _Binder:
    """One setting of a book's parts."""

    def __init__(self, context: BookContext, parts: Parts, page_worth: float) -> None:
        self.context, self.parts, self.theme = context, parts, context.theme
        self.pages = Pages(context.theme)
        self.pages.page_worth = page_worth

    def so_far(self) -> list[Page]:
        return self.pages.pages

    def bind(self) -> list[Page]:
        *others, last = self.parts.in_order
        for each in others:
            self.add(each)
        # A back cover, or a chapter that was moved to the end, stays last: any blank pages go before it.
        stays_last = last == "back" or self.theme.order[-1].text not in PARTS
        if stays_last:
            self.pages.end_page()
        before = self.pages.trial()
        self.add(last)
        blanks = -len(self.pages.pages) % self.theme.multiple_of
        if blanks and stays_last:
            self.pages = before
            self.pages.add_blanks(blanks)
            self.add(last)
        self.pages.add_blanks(-len(self.pages.pages) % self.theme.multiple_of)
        return self.pages.pages

    def add(self, part: Text | str) -> None:
        theme, parts = self.theme, self.parts
        if isinstance(part, Text):
            self.add_text(part)
        elif part == "credits":
            self.pages.theme = theme
            with self.context.problems.at(self.context.design.model.place):
                self.pages.add_at_the_foot(stacked(credit_slabs(self.context, parts.credits)))
        else:
            credits = parts.back_credits if part == "back" else []
            is_left = theme.is_left(len(self.pages.pages) + 1)
            self.pages.add_cover(parts.art.cover(getattr(theme.layouts, part), credits, is_left=is_left))

    def add_text(self, part: Text) -> None:
        """Adds a chapter or the like, set a little tighter if that breaks better."""
        start = self.pages
        start.theme, start.is_indexed = part.theme, part.chapter is not None
        with self.context.problems.at(part.place):
            for share in _SQUEEZES:
                trial = start.with_chapter(part.title, part.banner, part.anchor, part.slabs(self.context, share))
                trial.flaws += flaws.TIGHTER * (1 - share)
                if share == 1 or trial.cost < self.pages.cost:
                    self.pages = trial
                length = len(trial.pages) - len(start.pages)
                is_bad = self.is_too_long() or self.pages.flaws >= flaws.GRAVE or self.pages.barely_used
                # Only a bad fault is worth the tightest setting of a longer chapter, or setting a long one again.
                is_enough = length > _LONG_CHAPTER or (length > _SHORT_CHAPTER and share <= _SQUEEZES[-2])
                if start.page_worth > flaws.PAGE:
                    continue
                if (self.pages.flaws <= flaws.SLIGHT and not self.is_too_long()) or (is_enough and not is_bad):
                    break

    def is_too_long(self) -> bool:
        return _is_too_long(self.theme, self.pages.pages)


def _is_too_long(theme: Theme, pages: list[Page]) -> bool:
    return 0 < theme.max_pages < len(pages)


def bound(context: BookContext, book: Book, *, gives_pages: bool = False) -> Document:
    """The whole book. With `gives_pages`, or with no rule numbers to go by, a reference gives its page."""
    headings = [heading for chapter in book.chapters for heading in chapter.headings()]
    gives_pages = gives_pages or not any(heading.shows_number for heading in headings)
    context = replace(context, pages={heading.anchor: "00" for heading in headings if gives_pages}, cited=set())
    parts = Parts(context, book, PageArt(context.renderer, context.theme, book.title))
    pages = _settled(context, parts, flaws.PAGE)
    if sum(page.is_padding for page in pages) >= _TOO_MANY_BLANKS or _is_too_long(context.theme, pages):
        pages = min(pages, _settled(context, parts, flaws.DEAR_PAGE), key=len)
    if _is_too_long(context.theme, pages):
        message = f'"{book.title}" takes {counted(len(pages), "page")}, and its theme allows {context.theme.max_pages}'
        message += '. Shorten it, or change "max_pages"'
        context.problems.error(book.chapters[0].heading.place, "too-many-pages", message)
    parts.contents.fill_in(anchor_pages(pages))
    return _document(context, parts, pages)


def _settled(context: BookContext, parts: Parts, page_worth: float) -> list[Page]:
    """Sets the book until its page numbers are true, since a reference or an index may itself move a rule."""
    index_is_last = all(part.anchor != "index" for part in parts.texts[:-1])
    earlier: list[Page] = []
    for done in range(_MOST_PASSES):
        binder = _Binder(context, parts, page_worth)
        parts.indexed = binder.so_far if index_is_last else earlier.copy
        pages = binder.bind()
        found = {name: str(page) for name, page in anchor_pages(pages).items() if name in context.cited}
        has_true_index = index_is_last or (
            mentions(earlier) == mentions(pages) and term_pages(earlier) == term_pages(pages)
        )
        if has_true_index and all(context.pages[name].lstrip(_FIGURE_SPACE) == page for name, page in found.items()):
            return pages
        for name, page in found.items():
            # In the end a number may only grow wider, so that two settings cannot lead to each other for ever.
            least_digits = len(context.pages[name]) if done >= _FREE_PASSES else 0
            context.pages[name] = page.rjust(least_digits, _FIGURE_SPACE)
        earlier = pages
    message = "the book's page references will not settle. Add or remove a few words in a chapter"
    context.problems.error(context.design.model.place, "booklet", message)
    return pages


def _document(context: BookContext, parts: Parts, pages: list[Page]) -> Document:
    theme, drawings, placed = context.theme, [], anchor_pages(pages)
    for number, page in enumerate(pages, 1):
        own = _for_notes(context, number) if page.is_padding else page.items
        own = mirrored(own, theme.page[0], theme.column) if theme.mirrored else own
        items = [*parts.art.ground(is_left=theme.is_left(number)), *own, Anchor(page_anchor(number))]
        if page.chapter is not None:
            items += parts.art.running(number, page.chapter, has_banner=page.has_banner)
        drawings.append(Drawing(*theme.page, items, theme.bleed or 0))

    def reachable(bookmarks: list[Bookmark]) -> list[Bookmark]:
        # A draft may have lost part of a chapter to an error.
        return [replace(each, children=reachable(each.children)) for each in bookmarks if each.anchor in placed]

    bookmarks = reachable([bookmark for part in parts.texts for bookmark in part.bookmarks])
    title = f"{context.design.title}: {parts.book.title}"
    return Document(title, drawings, bookmarks, facing=theme.facing_pages, from_the_right=theme.mirrored)


def _for_notes(context: BookContext, number: int) -> list[Item]:
    """A ruled page for notes, so that one which only makes up the number does not look like a mistake."""
    theme = context.theme
    title = stacked(context.lines(plain(theme.words["notes"]), theme.style("section"), theme.full_width))
    step, ink = theme.em * 2.4, mix(theme.page_color, theme.muted, 0.4)
    levels = (title.height + step * n for n in range(1, int((theme.full_height - title.height) / step) + 1))
    rules = [Shape(line((0, y), (theme.full_width, y)), stroke=ink, line=0.4) for y in levels]
    return [shifted([*title.items, *rules], theme.left(is_left=theme.is_left(number)), theme.top)]


def glossary_alone(context: BookContext, book: Book) -> Document:
    order = [Scalar("glossary", context.design.model.place)]
    theme = replace(context.theme, order=order, multiple_of=1, max_pages=0)
    return bound(replace(context, theme=theme), replace(book, chapters=[], title=theme.words["glossary"]))
