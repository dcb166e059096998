"""Each book as one web page that needs no network, and a script only to search."""

import re
from dataclasses import dataclass, field
from functools import cache

from jinja2 import Environment, Template
from markupsafe import Markup

from publish.book.resolving import Chapter
from publish.exports.job import Files, Job
from publish.exports.web import palette
from publish.exports.web.cards import WebCards
from publish.exports.web.figures import picture_of
from publish.exports.web.fonts import PageFonts
from publish.exports.web.glossary import WebGlossary
from publish.exports.web.page_pictures import PIXELS, Banner, PagePictures
from publish.exports.web.prose import WebProse
from publish.exports.web.shelf import Shelf, Volume
from publish.exports.web.text import WebText
from publish.markup.spans import plain
from publish.markup.tree import SECTION
from publish.rulebook.credits import colophon
from publish.rulebook.signs import MARK_WORDS
from publish.rulebook.theme_reader import PARTS
from publish.sources.art import Art, set_icon
from publish.sources.workspace import BUNDLED

_STYLES = ("rulebook-prose.css", "rulebook-look-up.css", "rulebook-page.css")
_SCRIPTS = ("rulebook-finding.js", "rulebook-search.js", "rulebook-enlarging.js")
_BAR_ICONS = {"contents": "mdi:format-list-bulleted", "glossary": "mdi:book-alphabet", "cards": "mdi:cards"}


@dataclass
class _Entry:
    """A line of the contents."""

    id: str
    number: str
    title: Markup


@dataclass
class _Part(_Entry):
    """A chapter, the glossary or the cards."""

    heading: Markup
    banner: Banner
    body: Markup
    kicker: str = ""  # over its title, such as "Chapter 2"
    second_anchor: str = ""
    sections: list[_Entry] = field(default_factory=list)


def _bundled(*names: str) -> Markup:
    return Markup("\n".join((BUNDLED / "templates" / name).read_text(encoding="utf-8") for name in names))


@cache
def _template() -> Template:
    environment = Environment(autoescape=True, trim_blocks=True, keep_trailing_newline=True)
    return environment.from_string(_bundled("rulebook.html"))


class _Book:
    def __init__(self, shelf: Shelf, volume: Volume) -> None:
        self.shelf, self.volume, self.job, self.book = shelf, volume, volume.job, volume.book
        self.words = self.job.theme.words
        self.text = WebText(shelf, volume)
        self.prose, self.pictures = WebProse(self.text), PagePictures(volume)

    def chapters(self) -> list[_Part]:
        """The chapters in the printed order, where the theme may have moved one by its id."""
        order = self.volume.in_print.order_names
        moved = {name.removeprefix("#"): place for place, name in enumerate(order) if name not in PARTS}
        usual = order.index("chapters") if "chapters" in order else len(order)
        chapters = sorted(self.book.chapters, key=lambda chapter: moved.get(chapter.heading.id, usual))
        return [self.chapter(each) for each in self.job.counting(chapters)]

    def chapter(self, chapter: Chapter) -> _Part:
        heading, prose = chapter.heading, self.prose
        title = self.text(heading.title, linked=False)
        banner = self.pictures.banner(heading.anchor, chapter.art, chapter.scene)
        marked = title + Markup().join(map(prose.mark, sorted(heading.marks)))
        name, second_anchor = prose.start(heading)
        before = len(prose.written)
        body = prose.blocks(chapter.nodes)
        sections = [
            _Entry(own, each.printed_number, self.text(each.title, linked=False))
            for each, own in prose.written[before:]
            if each.level == SECTION
        ]
        number = self.book.banner_number(chapter)
        kicker = self.job.theme.chapter_called(number, self.job.design.writer) if number else ""
        return _Part(name, heading.printed_number, title, marked, banner, body, kicker, second_anchor, sections)

    def matter(self, key: str, art: Art | None, body: Markup) -> _Part:
        title = self.text(plain(self.words[key]))
        return _Part(key, "", title, title, self.pictures.banner(key, art), body)

    def look_up(self) -> list[_Part]:
        """The glossary and the cards, which list what the chapters have used."""
        self.text.uses.end_chapters()
        glossary, cards, parts = WebGlossary(self.prose, self.book.glossary), WebCards(self.prose.figures), []
        if cards.entries:
            parts.append(self.matter("cards", set_icon("mdi:cards"), cards.body()))
        if glossary.entries:
            emblem = self.job.theme.emblems["glossary"]
            art = self.job.design.writer.art.find(emblem.text, emblem.place)
            parts.insert(0, self.matter("glossary", art, glossary.body(cards.by_term)))
        return parts

    def legend(self) -> list[tuple[Markup, str]]:
        marks = [
            (self.prose.mark(mark), self.words[word]) for mark, word in MARK_WORDS.items() if mark in self.book.marks
        ]
        is_stamped = self.book.examples and self.job.theme.stamp
        return marks + ([(self.prose.checked(), self.words["checked"])] if is_stamped else [])

    def fonts(self, html: str) -> PageFonts:
        shown = Markup(re.sub(r"<[^>]*>", "", html)).unescape()
        return PageFonts(self.job.theme, shown, "".join(self.prose.fixed_width))

    def page(self) -> str:
        job, theme, rulebook = self.job, self.job.theme, self.shelf.rulebook
        chapters = self.chapters()
        look_up = self.look_up() if self.volume is rulebook else []
        cover = self.pictures.cover()
        home = "" if self.volume is rulebook else rulebook.href
        template = _template()
        in_bar = {"contents": ""} if chapters else {}
        in_bar |= dict.fromkeys(rulebook.look_up, home)
        names = {
            "language": job.laid_out.language,
            "game": {"title": job.design.title, "subtitle": job.design.subtitle},
            "mirrored": theme.mirrored,
            "words": self.words,
            "what": self.volume.title,
            "day": palette.by_day(theme),
            "night": palette.by_night(theme),
            "cover": picture_of(cover, "", PIXELS) if cover else "",
            "parts": chapters + look_up,
            "has_contents": bool(chapters) or len(self.shelf.volumes) > 1,
            "has_numbers": any(entry.number for part in chapters for entry in (part, *part.sections)),
            "books": [(each.href, each.title, each is self.volume) for each in self.shelf.volumes],
            "rulebook": (home, rulebook.title) if home and rulebook in self.shelf.volumes else None,
            "elsewhere": rulebook.look_up if home else [],
            "with_emoji": self.text.with_emoji,
            "legend": self.legend(),
            "credits": self.text(self.book.credits),
            "bar": [(key, page, self.text.icon(set_icon(_BAR_ICONS[key]), "")) for key, page in in_bar.items()],
            "closed": self.prose.figures.closed,
        }
        faces, html = self.prose.figures.faces, template.render(names)
        credit = colophon(job.renderer, [self.fonts(html).specimen(), *faces.shown, *filter(None, [cover])])
        return template.render(
            names,
            colophon=credit,
            fonts=Markup(self.fonts(html + credit).styles() + self.text.emoji_styles()),
            styles=_bundled(*_STYLES),
            scripts=_bundled(*_SCRIPTS),
            icons=self.text.symbols,
            faces=faces.stored(),
        )


def html_files(job: Job) -> Files:
    shelf = Shelf(job)
    return {volume.file: _Book(shelf, volume).page().encode("utf-8") for volume in shelf.volumes}
