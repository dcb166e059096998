"""What the marks in a book mean, and whose work its fonts and icons are."""

from collections.abc import Iterable, Iterator, Sequence

from publish.book.resolving import Book
from publish.drawing.font import FontKey, load_font
from publish.drawing.items import Drawing, Glyphs, Group, Item, Placed
from publish.drawing.paths import Box
from publish.drawing.words import shows_emoji
from publish.faces.renderer import FaceRenderer
from publish.markup.spans import Wording, plain
from publish.model.writer import Writer
from publish.rulebook.context import BookContext
from publish.rulebook.signs import CHECKED_COLOR, CHECKED_ICON, MARK_COLOR, MARK_ICONS, MARK_WORDS
from publish.rulebook.slabs import Slab, indented, kept, spaced
from publish.sources.art import set_icon
from publish.text.icons import draw_icon

_LINES_ALONG = 3


def _fonts_in(items: Sequence[Item], seen: set[Drawing]) -> Iterator[FontKey]:
    for item in items:
        if isinstance(item, Glyphs) and item.runs:
            yield item.runs[0].font
        elif isinstance(item, Group):
            yield from _fonts_in(item.items, seen)
        elif isinstance(item, Placed) and item.drawing not in seen:
            seen.add(item.drawing)
            yield from _fonts_in(item.drawing.items, seen)


def _font_credit(items: Sequence[Item], writer: Writer) -> str:
    """A sentence that names the fonts. Ours share one licence, and a game's own are the designer's affair."""
    keys = set(_fonts_in(items, set()))
    own, ours = (
        sorted({load_font(key).family for key in keys if isinstance(key.source, bytes) == is_own})
        for is_own in (True, False)
    )
    names = f"{writer.listed(ours)} (SIL Open Font License)" if ours else writer.listed(own)
    if own and ours:
        names = writer.words("{fonts}, with {others}", fonts=writer.listed(own), others=names)
    return writer.words("Set in {fonts}.", fonts=names) if keys else ""


def _icon_credit(writer: Writer) -> str:
    def by(work: str, *authors: str) -> str:
        return writer.words("{work} by {authors}", work=work, authors=writer.listed(authors))

    return writer.words(
        "Icons from {icons} and from {others}, after {source}.",
        icons=f"{by('Material Design Icons', 'Pictogrammers')} (Apache License 2.0)",
        others=by("RPG Awesome", "Daniela Howe", "Ivan Montiel"),
        source="game-icons.net",
    )


def _emoji_credit(writer: Writer) -> str:
    return writer.words(
        "Emoji from {work}, by {author} and other contributors ({licence}).",
        work="Twemoji",
        author="Twitter, Inc.",
        licence="CC BY 4.0",
    )


def colophon(renderer: FaceRenderer, pages: Iterable[Drawing]) -> str:
    """The credit for these pages' fonts, for icons, and for emoji if they or any of the game's faces have some."""
    entries, items = renderer.design.own_entries, [item for page in pages for item in page.items]
    faces = [
        *map(renderer.card, entries),
        *map(renderer.back, entries),
        *map(renderer.component, renderer.design.own_components),
    ]
    has_emoji = shows_emoji(items) or any(shows_emoji(each.items) for each in {face.drawing for face in faces})
    writer = renderer.writer
    credits = _font_credit(items, writer), _icon_credit(writer), _emoji_credit(writer) if has_emoji else ""
    return " ".join(filter(None, credits))


def legend_slabs(context: BookContext, book: Book) -> list[Slab]:
    theme, words = context.theme, context.theme.words
    keys = [(MARK_ICONS[mark], MARK_COLOR, words[word]) for mark, word in MARK_WORDS.items() if mark in book.marks]
    if book.examples and theme.stamp:
        keys.append((CHECKED_ICON, CHECKED_COLOR, words["checked"]))
    slabs, indent = [], theme.em * 1.5
    for icon, color, meaning in keys:
        lines = indented(context.lines(plain(meaning), theme.sans(0.9), theme.column - indent, theme.em * 0.4), indent)
        lines[0].items.append(draw_icon(set_icon(icon), Box(0, 0, theme.em * 0.92, lines[0].height), color))
        slabs += lines
    return slabs


def credit_slabs(context: BookContext, credits: list[Wording]) -> list[Slab]:
    theme, style = context.theme, context.theme.sans(0.78, color=context.theme.muted)
    return [slab for text in credits for slab in context.lines(text, style, theme.column, theme.em * 0.6)]


def below(slabs: list[Slab], small_print: list[Slab], gap: float) -> list[Slab]:
    """The slabs and then the small print, which is kept with their last lines so as not to have a page to itself."""
    if not small_print:
        return slabs
    kept(small_print[:-1])
    kept([slab for slab in slabs[-_LINES_ALONG:] if not slab.ends])
    return slabs + spaced(small_print, gap)
