"""A book's parts, in its theme's order."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from publish.book.resolving import Book, Chapter
from publish.drawing.items import Drawing
from publish.drawing.pdf import Bookmark
from publish.markup.spans import Wording, plain
from publish.markup.tree import CHAPTER, RULE, SECTION
from publish.rulebook.contents_and_index import Contents, index_slabs, mentions
from publish.rulebook.context import BookContext
from publish.rulebook.credits import below, colophon, credit_slabs, legend_slabs
from publish.rulebook.glossary import glossary_slabs
from publish.rulebook.page_art import PageArt
from publish.rulebook.pages import Banner, Page
from publish.rulebook.prose import Prose
from publish.rulebook.signs import marked_title
from publish.rulebook.slabs import Slab, stacked
from publish.rulebook.theme import Theme
from publish.rulebook.theme_reader import PARTS, warn_of_narrow_columns
from publish.sources.problems import Place

_NARROWEST_INDEX, _NARROWEST_CONTENTS = 10, 15  # ems
Setter = Callable[[BookContext], list[Slab]]


@dataclass(eq=False)
class Text:
    """A chapter, the contents, the glossary or the index: text under a banner."""

    title: Wording
    anchor: str
    place: Place
    theme: Theme
    slabs_in: Setter
    banner: Banner
    bookmarks: list[Bookmark]
    chapter: Chapter | None = None
    small_print: Setter | None = None

    def slabs(self, context: BookContext, share: float = 1) -> list[Slab]:
        tight, slabs = replace(context, theme=self.theme.squeezed(share)), []
        with context.problems.at(self.place):
            slabs = self.slabs_in(tight)
        if not self.small_print:
            return slabs
        return below([replace(slab) for slab in slabs], self.small_print(tight), tight.theme.em * 2.4)


def _remembered(slabs_in: Setter) -> Setter:
    """A setter that keeps its slabs, and sets them again only if a page number in them has changed."""
    known: dict[float, tuple[list[Slab], dict[str, str]]] = {}

    def recalled(tight: BookContext) -> list[Slab]:
        slabs, printed = known.get(tight.theme.squeeze, (None, {}))
        if slabs is None or any(tight.pages[name] != page for name, page in printed.items()):
            alone = replace(tight, cited=set())
            slabs = slabs_in(alone)
            known[tight.theme.squeeze] = slabs, {name: tight.pages[name] for name in alone.cited}
        tight.cited.update(known[tight.theme.squeeze][1])
        return slabs

    return recalled


class Parts:
    """`in_order` has each Text, and the names "cover", "credits" and "back" where those are pages of their own."""

    def __init__(self, context: BookContext, book: Book, art: PageArt) -> None:
        self.context, self.book, self.art = context, book, art
        self.theme, self.model = context.theme, context.design.model
        self.contents = Contents()
        self.indexed: Callable[[], Sequence[Page]] = list  # the pages that the index is made from
        named = list(self._named())
        self.texts = [part for part in named if isinstance(part, Text)]
        for part in (part for part in self.texts if part.anchor != "contents"):
            self._list_in_contents(part)
        self.credits = self._credits(named) if "credits" in named else []
        before = named[named.index("credits") - 1] if "credits" in named[1:] else None
        self._add_small_print(before)
        self.back_credits = self.credits if before == "back" else []
        self.in_order = [part for part in named if part != "credits" or before in (None, "cover")]

    def _named(self) -> Iterator[Text | str]:
        order = self.theme.order_names
        chapters = [self._chapter(each) for each in self.book.chapters]
        ids = [name.removeprefix("#") for name in order if name not in PARTS]
        by_id = {part.chapter.heading.id: part for part in chapters if part.chapter and part.chapter.heading.id in ids}
        for name in order:
            if name == "chapters":
                yield from (part for part in chapters if part not in by_id.values())
            elif name == "contents":
                theme = self.theme.in_columns(max(2, self.theme.columns), _NARROWEST_CONTENTS)
                yield replace(self._matter("contents", self.contents.slabs), theme=theme)
            elif name == "glossary" and self.book.glossary:
                yield self._matter("glossary", _remembered(lambda tight: glossary_slabs(tight, self.book.glossary)))
            elif name == "index" and (self.book.glossary or self._mentions_a_card(chapters)):
                theme = self.theme.in_columns(self.theme.columns + 1, _NARROWEST_INDEX)
                yield replace(self._matter("index", self._index), theme=theme)
            elif name in ("cover", "credits", "back"):
                yield name
            elif name not in PARTS and name.removeprefix("#") in by_id:
                yield by_id[name.removeprefix("#")]

    def _banner(self, title: Wording, anchor: str, place: Place, **names: object) -> Banner:
        drawn: dict[bool, Drawing] = {}

        def banner(is_left: bool) -> Drawing:
            if is_left not in drawn:
                drawn[is_left] = self.art.banner(title, place, is_left, seed=f"{self.model.title} {anchor}", **names)
            return drawn[is_left]

        return banner

    def _matter(self, key: str, slabs_in: Setter) -> Text:
        title, place = self.theme.words[key], self.model.place
        art = self.context.art_named(self.theme.emblems[key])
        banner = self._banner(plain(title), key, place, kicker=self.context.design.title, art=art)
        return Text(plain(title), key, place, self.theme, slabs_in, banner, [Bookmark(title, key)])

    def _chapter(self, chapter: Chapter) -> Text:
        heading, theme = chapter.heading, self.theme
        title, number = marked_title(heading), self.book.banner_number(chapter)
        # With no cover, nothing else may say which game this is.
        game = self.context.design.title
        if "cover" in theme.order_names or str(title).casefold() == game.casefold():
            game = ""
        kicker = theme.chapter_called(number, self.context.design.writer) if number else game
        names = {"kicker": kicker, "number": number, "art": chapter.art, "scene": chapter.scene}
        banner = self._banner(title, heading.anchor, heading.place, **names)
        if asked := chapter.columns:
            theme = theme.in_columns(int(asked.text))
            if theme.columns < int(asked.text) and not self.context.is_refitted:
                warn_of_narrow_columns(asked, theme, self.context.problems)
        slabs_in = _remembered(lambda tight: Prose(tight).chapter(chapter.nodes))
        return Text(title, heading.anchor, heading.place, theme, slabs_in, banner, _bookmarks(chapter), chapter)

    def _index(self, tight: BookContext) -> list[Slab]:
        pages = self.indexed()
        return index_slabs(tight, self.book.glossary, pages, mentions(pages))

    def _mentions_a_card(self, chapters: list[Text]) -> bool:
        named = mentions([Page(indexed=stacked(part.slabs(self.context)).items) for part in chapters])
        return any(entry.target.anchor in named for entry in self.context.design.entries)

    def _list_in_contents(self, part: Text) -> None:
        if not part.chapter:
            self.contents.add("", part.title, part.anchor, is_chapter=True)
        for each in part.chapter.headings() if part.chapter else ():
            if each.level <= SECTION:
                self.contents.add(each.printed_number, each.title, each.anchor, is_chapter=each.level == CHAPTER)

    def _credits(self, named: list[Text | str]) -> list[Wording]:
        """The credits' paragraphs. They may come before the chapters, so every part is set here to find its fonts."""
        theme, items = self.theme, [*self.art.ground(is_left=False)]
        items += self.art.running(2, plain(self.book.title), has_banner=False)
        items += stacked(credit_slabs(self.context, [self.book.credits, plain("A")])).items
        for part in named:
            if isinstance(part, Text):
                items += [*part.banner(False).items, *stacked(part.slabs(self.context)).items]
            elif part != "credits":
                items += self.art.cover(getattr(theme.layouts, part), [])
        line = colophon(self.context.renderer, [Drawing(*theme.page, items)])
        return [text for text in (self.book.credits, plain(line)) if text]

    def _add_small_print(self, before_credits: Text | str | None) -> None:
        """The credits go on the part before them, and the key to the marks goes with the contents if there are any."""
        contents = next((part for part in self.texts if part.anchor == "contents"), None)

        def small_print(part: Text) -> Setter:
            return lambda tight: [
                *(legend_slabs(tight, self.book) if part is (contents or before_credits) else ()),
                *(credit_slabs(tight, self.credits) if part is before_credits else ()),
            ]

        for part in (part for part in (contents, before_credits) if isinstance(part, Text)):
            part.small_print = small_print(part)


def _bookmarks(chapter: Chapter) -> list[Bookmark]:
    parents: dict[int, list[Bookmark]] = {0: []}  # by the level of their heading
    for heading in chapter.headings():
        if heading.level <= RULE:
            bookmark = Bookmark(f"{heading.printed_number} {heading.title}".lstrip(), heading.anchor)
            parents = {level: children for level, children in parents.items() if level < heading.level}
            parents[max(parents)].append(bookmark)
            parents[heading.level] = bookmark.children
    return parents[0]
