"""Putting a rulebook, or a glossary on its own, together."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from publish.book.resolving import Book, Chapter
from publish.drawing.items import Anchor, Drawing, Item
from publish.drawing.paths import Box
from publish.drawing.pdf import Bookmark, Document
from publish.drawing.words import shows_emoji
from publish.faces.renderer import FaceRenderer
from publish.faces.subject import Subject
from publish.markup.spans import Wording, plain
from publish.markup.tree import CHAPTER, RULE, SECTION
from publish.rulebook import flaws
from publish.rulebook.contents_and_index import Contents, anchor_pages, index_slabs, mentions, page_anchor
from publish.rulebook.context import BookContext
from publish.rulebook.glossary import glossary_slabs
from publish.rulebook.pages import Pages
from publish.rulebook.prose import Prose
from publish.rulebook.signs import CHECKED_COLOR, CHECKED_ICON, MARK_COLOR, MARK_ICONS, MARK_WORDS, marked_title
from publish.rulebook.slabs import Slab, boxed, indented, kept, spaced
from publish.sources.art import set_icon
from publish.sources.problems import Place
from publish.sources.typed import MM
from publish.text.icons import draw_icon
from publish.text.paragraphs import label, text_width

COLOPHON = (
    "Set in Fira Sans and IBM Plex Serif (SIL Open Font License). Icons from Material Design Icons by Pictogrammers "
    "(Apache License 2.0) and from RPG Awesome by Daniela Howe and Ivan Montiel, after game-icons.net."
)
_EMOJI_CREDIT = "Emoji from Twemoji, by Twitter, Inc. and other contributors (CC BY 4.0)."
_SQUEEZES = (1, 0.965, 0.93, 0.9)
_LONG_CHAPTER = 8  # pages
Setter = Callable[[BookContext], list[Slab]]


class _Binder:
    """A document's pages and bookmarks, as its parts are added."""

    def __init__(self, context: BookContext) -> None:
        self.context = context
        self.theme = context.theme
        self.model = context.design.model
        self.pages = Pages(context.theme)
        self.bookmarks: list[Bookmark] = []

    def add(self, title: Wording, anchor: str, slabs_in: Setter, place: Place, **banner: object) -> None:
        theme = self.theme
        names = {"heading": title, "margin": theme.margin / MM, "seed": f"{self.model.title} {anchor}", **banner}
        face = self.context.renderer.draw(theme.banner, Subject((theme.page[0], theme.banner_height), place), names)
        start = self.pages
        with self.context.problems.at(place):
            for share in _SQUEEZES:
                slabs = slabs_in(replace(self.context, theme=theme.squeezed(share)))
                trial = start.with_chapter(str(title).strip(), face.drawing, anchor, slabs)
                trial.flaws += flaws.TIGHTER * (1 - share)
                if share == 1 or trial.cost < self.pages.cost:
                    self.pages = trial
                # Only a spill is worth the tightest setting, or setting a long chapter again.
                enough = share <= _SQUEEZES[-2] or len(trial.pages) - len(start.pages) > _LONG_CHAPTER
                if self.pages.flaws <= flaws.SLIGHT or (enough and not self.pages.barely_used):
                    break

    def add_matter(self, key: str, slabs_in: Setter) -> None:
        title, emblem, art = self.theme.words[key], self.theme.emblems[key], None
        with self.context.problems.at(emblem.place):
            art = self.context.art.find(emblem.text, emblem.place)
        self.add(plain(title), key, slabs_in, self.model.place, kicker=self.model.title, art=art)
        self.bookmarks.append(Bookmark(title, key))

    def add_chapter(self, chapter: Chapter) -> None:
        heading = chapter.heading
        banner = {
            "kicker": f"{self.theme.words['chapter']} {heading.number}" if heading.number else "",
            "art": chapter.art,
            "scene": chapter.scene,
        }
        title = marked_title(heading)
        self.add(title, heading.anchor, lambda tight: Prose(tight).chapter(chapter.nodes), heading.place, **banner)
        self.add_bookmarks(chapter)

    def add_bookmarks(self, chapter: Chapter) -> None:
        parents = {0: self.bookmarks}  # by the level of their heading
        for heading in chapter.headings():
            if heading.level <= RULE:
                bookmark = Bookmark(f"{heading.number} {heading.title}".lstrip(), heading.anchor)
                parents = {level: children for level, children in parents.items() if level < heading.level}
                parents[max(parents)].append(bookmark)
                parents[heading.level] = bookmark.children

    def legend(self, book: Book, credit_line: str) -> list[Slab]:
        """What the marks in the margins mean, and the credits."""
        context, theme, words = self.context, self.theme, self.theme.words
        keys = [(MARK_ICONS[mark], MARK_COLOR, words[word]) for mark, word in MARK_WORDS.items() if mark in book.marks]
        if book.examples:
            keys.append((CHECKED_ICON, CHECKED_COLOR, words["checked"]))
        slabs = []
        for icon, color, meaning in keys:
            lines = indented(context.lines(plain(meaning), theme.sans(0.9), theme.column - 15, 4), 15)
            lines[0].items.append(draw_icon(set_icon(icon), Box(0, 0, 9, lines[0].height), color))
            slabs += lines
        for text in (book.credits, plain(credit_line)):
            slabs += context.lines(text, theme.sans(0.78, color=theme.muted), theme.column, 6)
        return boxed(kept(spaced(slabs, theme.em * 2.4)))

    def footer(self, chapter: str, number: int) -> list[Item]:
        """The title, the chapter and the page number. In a booklet the number is on the outer edge."""
        theme, recto = self.theme, number % 2 or not self.theme.binding
        left = theme.margin + theme.binding * (1 if number % 2 else -1)
        baseline = theme.page[1] - max(8 * MM, theme.margin * 0.55)
        title = theme.sans(0.8, "semibold", color=theme.muted, upper=True, tracking=0.03)
        running, rest = theme.sans(0.8, "medium", color=theme.muted), f"·\xa0 {chapter}"
        gap = text_width(self.model.title, title) + 4
        start = left if recto else left + theme.full_width - gap - text_width(rest, running)
        folio = theme.sans(1, "bold", color=theme.muted, align="right" if recto else "left")
        return [
            *label(self.model.title, title, start, baseline),
            *label(rest, running, start + gap, baseline),
            *label(str(number), folio, left + theme.full_width if recto else left, baseline),
        ]

    def document(self, kind: str) -> Document:
        theme, drawings = self.theme, []
        for number, page in enumerate(self.pages.pages, 1):
            items: list[Item] = [*page.items, Anchor(page_anchor(number))]
            if page.chapter:
                items += self.footer(page.chapter, number)
            drawings.append(Drawing(*theme.page, items))
        placed = anchor_pages(self.pages.pages)

        def reachable(bookmarks: list[Bookmark]) -> list[Bookmark]:
            # A draft may have lost part of a chapter to an error.
            return [
                Bookmark(each.title, each.anchor, reachable(each.children))
                for each in bookmarks
                if each.anchor in placed
            ]

        return Document(f"{self.model.title}: {theme.words[kind]}", drawings, reachable(self.bookmarks))


def colophon(renderer: FaceRenderer, pages: Iterable[Drawing]) -> str:
    """The credit for fonts and icons, and for emoji if these pages or any of the game's faces have some."""
    entries = renderer.design.entries
    faces = [
        *map(renderer.card, entries),
        *map(renderer.back, entries),
        *map(renderer.component, renderer.design.model.components.values()),
    ]
    drawings = dict.fromkeys([*pages, *(face.drawing for face in faces)])
    return f"{COLOPHON} {_EMOJI_CREDIT}" if any(shows_emoji(each.items) for each in drawings) else COLOPHON


def rulebook(context: BookContext, book: Book) -> Document:
    # The credits come before the chapters, so a book whose own pages add to them is set again.
    document = _rulebook(context, book, credit_line := colophon(context.renderer, ()))
    has_more = credit_line == COLOPHON and any(shows_emoji(page.items) for page in document.pages)
    return _rulebook(context, book, colophon(context.renderer, document.pages)) if has_more else document


def _rulebook(context: BookContext, book: Book, credit_line: str) -> Document:
    binder, design, words = _Binder(context), context.design, context.theme.words
    names = {"art": design.model.cover or context.renderer.emblem, "kind": words["rulebook"]}
    binder.pages.add_cover(
        context.renderer.draw(context.theme.cover, Subject(context.theme.page, design.model.place), names).drawing
    )
    contents = Contents(context)
    for heading in (each for chapter in book.chapters for each in chapter.headings() if each.level <= SECTION):
        contents.add(heading.number, heading.title, heading.anchor, is_chapter=heading.level == CHAPTER)
    # The chapters are set once beforehand only if it takes that to know whether there will be an index.
    has_index = bool(book.glossary) or _mentions_a_card(context, book.chapters)
    for key, is_there in (("glossary", bool(book.glossary)), ("index", has_index)):
        if is_there:
            contents.add("", plain(words[key]), key, is_chapter=True)
    binder.add_matter("contents", lambda _: contents.slabs + binder.legend(book, credit_line))
    for chapter in book.chapters:
        binder.add_chapter(chapter)
    mentioned = mentions(binder.pages.pages)
    if book.glossary:
        binder.add_matter("glossary", lambda tight: glossary_slabs(tight, book.glossary))
    if has_index:
        before, binder.pages.theme = binder.pages.pages, _narrow(context).theme
        binder.add_matter("index", lambda tight: index_slabs(_narrow(tight), book.glossary, before, mentioned))
    contents.fill_in(anchor_pages(binder.pages.pages))
    return binder.document("rulebook")


def _narrow(context: BookContext) -> BookContext:
    return replace(context, theme=replace(context.theme, columns=context.theme.columns + 1))


def _mentions_a_card(context: BookContext, chapters: list[Chapter]) -> bool:
    trial = _Binder(context)
    for chapter in chapters:
        trial.add_chapter(chapter)
    return not mentions(trial.pages.pages).keys().isdisjoint(entry.target.anchor for entry in context.design.entries)


def glossary_alone(context: BookContext, book: Book) -> Document:
    binder = _Binder(context)
    binder.add_matter("glossary", lambda tight: glossary_slabs(tight, book.glossary))
    return binder.document("glossary")
