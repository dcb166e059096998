"""The rulebook as one web page that needs no other file, no network and no script."""

import re
from dataclasses import dataclass, field

from jinja2 import Environment
from markupsafe import Markup

from publish.exports.job import Files, Job
from publish.exports.web_figures import picture_of
from publish.exports.web_fonts import font_styles
from publish.exports.web_prose import MARK_WORDS, WebProse
from publish.exports.web_text import WebText, tag
from publish.faces.face import Subject
from publish.faces.generated_art import emblem_for
from publish.markup.inline import parse_inline
from publish.markup.spans import Span, Wording, joined, plain
from publish.markup.tree import SECTION, Block, Heading
from publish.model.cards import CardEntry
from publish.model.glossary import alphabetical
from publish.rulebook.book import chapters_in, colophon
from publish.rulebook.example_box import CHECKED_COLOR
from publish.rulebook.glossary import MOST_CARDS_LISTED, Headword, headwords, keyword_text, term_name
from publish.rulebook.prose import MARK_COLOR
from publish.sources.art import Art, set_icon
from publish.sources.nodes import Scalar
from publish.sources.workspace import BUNDLED
from publish.text.fonts import FIXED_WIDTH

_PIXELS = 1300  # along a banner's or the cover's longer side


@dataclass
class _Entry:
    """A line of the contents."""

    id: str
    number: str
    title: Markup


@dataclass
class _Part(_Entry):
    """A chapter, the glossary or the cards."""

    banner: Markup
    body: Markup
    sections: list[_Entry] = field(default_factory=list)


class _Book:
    def __init__(self, job: Job) -> None:
        self.job = job
        self.context = job.context
        self.words = job.context.theme.words
        self.text = WebText(job)
        self.prose = WebProse(self.text)

    def banner(self, anchor: str, art: Art | None, scene: str = "") -> Markup:
        """The printed banner without its words, which the page sets as text."""
        theme, model, renderer = self.context.theme, self.job.design.model, self.context.renderer
        names = {"heading": Wording(), "kicker": "", "seed": f"{model.title} {anchor}", "art": art}
        subject = Subject((theme.page[0], theme.banner_height), model.place)
        face = renderer.draw(theme.banner, subject, names | {"scene": scene or renderer.names["scene"]})
        return picture_of(face.drawing, "", _PIXELS)

    def entry(self, heading: Heading) -> _Entry:
        title = self.text(self.context.writer.write(heading.title), linked=False)
        return _Entry(self.text.id(heading.anchor), heading.number, title)

    def chapter(self, heading: Heading, blocks: list[Block]) -> _Part:
        writer, options = self.context.writer, heading.options
        art = writer.art.find(options["art"], heading.place) if "art" in options else None
        scene = self.context.renderer.scene(Scalar(options["scene"], heading.place) if "scene" in options else None)
        banner = self.banner(heading.anchor, art or emblem_for(str(writer.write(heading.title))), scene)
        sections = [self.entry(block) for block in blocks if isinstance(block, Heading) and block.level == SECTION]
        return _Part(**vars(self.entry(heading)), banner=banner, body=self.prose.blocks(blocks), sections=sections)

    def matter(self, key: str, art: Art | None, body: Markup) -> _Part:
        return _Part(self.text.id(key), "", self.text(plain(self.words[key])), self.banner(key, art), body)

    def glossary(self) -> _Part:
        found = headwords(self.job.design.glossary)
        first = {each.initial: each for each in reversed(found)}
        letters = (tag("a", initial, href=f"#{self.term_id(first[initial])}") for initial in sorted(first))
        body = tag("p", *letters, class_="letters") + tag("dl", Markup("\n").join(map(self.term, found)))
        emblem = self.context.theme.emblems["glossary"]
        return self.matter("glossary", self.context.writer.art.find(emblem.text, emblem.place), body)

    def term_id(self, headword: Headword) -> str:
        return self.text.id(f"alias:{headword.name.text}" if headword.is_alias else headword.term.target().anchor)

    def term(self, headword: Headword) -> Markup:
        term, text, context = headword.term, self.text, self.context
        if headword.is_alias:
            link = Span(term.name.text, role="term", link=term.target().anchor)
            name, parts = plain(headword.name.text), [tag("p", text([Span(f"{self.words['see']} "), link, Span(".")]))]
        else:
            name, reminder = term_name(term), keyword_text(context, term)
            parts = [tag("p", text(reminder), dir="auto") if reminder else Markup(), self.prose.blocks(term.blocks)]
            related = (context.writer.names.find(other.text) for other in term.see_also)
            parts.append(self.links("see_also", [Span(shown, link=target.anchor) for target, shown in related]))
            key = term.keyword.key if term.keyword else None
            carriers = [entry for entry in self.job.design.entries if any(a.key == key for a in entry.card.keywords)]
            links = [Span(entry.name, link=entry.target.anchor) for entry in _by_name(carriers)]
            more = [Span(f"(+{len(links) - MOST_CARDS_LISTED})")] if links[MOST_CARDS_LISTED:] else []
            parts.append(self.links("cards", links[:MOST_CARDS_LISTED] + more))
        return tag("div", tag("dt", text(name)), tag("dd", *parts), id=self.term_id(headword))

    def links(self, word: str, spans: list[Span]) -> Markup:
        listed = [Span(f"{self.words[word]}: ", bold=True), *joined(([span] for span in spans), ", ")]
        return tag("p", self.text(listed), class_="small") if spans else Markup()

    def cards(self) -> _Part:
        """Those that the book names or pictures."""
        job, figures = self.job, []
        for entry in _by_name(list(self.text.cards)):
            sides = [entry, *([entry.back] if isinstance(entry.back, CardEntry) else [])]
            faces = [
                self.prose.figures.face(job.face(side), " ".join([side.name, *map(job.spelled_out, side.paragraphs)]))
                for side in sides
            ]
            if entry.back_text:
                faces.append(self.prose.figures.face(job.back(entry), " ".join(map(job.spelled_out, entry.back_text))))
            figures.append(
                tag(
                    "figure",
                    *faces,
                    tag("figcaption", self.text.with_emoji(entry.name)),
                    id=self.text.id(entry.target.anchor),
                )
            )
        return self.matter("cards", set_icon("mdi:cards"), tag("div", *figures, class_="gallery"))

    def legend(self) -> list[tuple[Markup, str]]:
        used = {mark for block in self.job.design.chapters if isinstance(block, Heading) for mark in block.marks}
        marks = [(self.prose.mark(mark), self.words[word]) for mark, word in MARK_WORDS.items() if mark in used]
        return marks + ([(self.prose.checked(), self.words["checked"])] if self.context.examples else [])

    def page(self) -> str:
        job, context, model = self.job, self.context, self.job.design.model
        chapters = job.counting(chapters_in(job.design.chapters))
        parts = [self.chapter(each.heading, each.blocks) for each in chapters]
        credit = self.text(context.writer.write(parse_inline(model.credits, context.problems))) if model.credits else ""
        parts += [self.glossary()] if job.design.glossary else []
        parts += [self.cards()] if self.text.cards else []
        covers = [output.document.pages[0] for output in job.laid_out.outputs if output.kind == "rulebook"]
        pages = [page for output in job.laid_out.outputs for page in output.document.pages]
        source = (BUNDLED / "templates" / "rulebook.html").read_text(encoding="utf-8")
        template = Environment(autoescape=True, trim_blocks=True, keep_trailing_newline=True).from_string(source)
        names = {
            "model": model,
            "theme": context.theme,
            "colors": {"mark": MARK_COLOR, "checked": CHECKED_COLOR},
            "cover": picture_of(covers[0], "", _PIXELS) if covers else "",
            "parts": parts,
            "with_emoji": self.text.with_emoji,
            "legend": self.legend(),
            "credits": [each for each in (credit, colophon(context, pages)) if each],
            "contents_icon": self.text.icon(set_icon("mdi:format-list-bulleted"), self.words["contents"]),
        }
        # Drawn once without its fonts, to find which characters they need. The browser adds lists' numbers.
        shown = Markup(re.sub(r"<[^>]*>", "", template.render(names))).unescape() + "0123456789.•"
        typefaces = {"text": context.theme.body.typeface, "sans": context.theme.sans(1).typeface}
        fonts = "\n".join(font_styles(name, each, f"{shown}{shown.upper()}") for name, each in typefaces.items())
        if drawn := "".join(self.prose.diagrams):
            # A browser measures a column by the zero.
            fonts += "\n" + font_styles("fixed", typefaces["sans"]._replace(family=FIXED_WIDTH), f"{drawn}0")
        fonts += self.text.emoji_styles()
        stored = [*self.text.symbols, *self.prose.figures.stored_faces()]
        return template.render(names, fonts=Markup(fonts), stored=stored)


def _by_name(entries: list[CardEntry]) -> list[CardEntry]:
    return sorted(entries, key=lambda entry: alphabetical(entry.name))


def html_files(job: Job) -> Files:
    return {"rulebook.html": _Book(job).page().encode("utf-8")} if job.design.chapters or job.design.glossary else {}
