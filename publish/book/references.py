"""How one of a game's books names a rule, which may be printed in another."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise

from publish.examples.worked import WorkedExample
from publish.markup import tree
from publish.markup.spans import Span, Wording
from publish.model.books import BookText
from publish.model.design import Design


class References:
    """Rewords the links in a text, so that one to another book names that book.

    `printed` are the blocks that this book prints, and `rulebook` is the title of the game's main book.
    """

    def __init__(self, design: Design, text: BookText, printed: list[tree.Block], rulebook: str) -> None:
        self.writer, self.is_numbered = design.writer, text.is_numbered
        self.here = {heading.anchor for heading in _headings(printed)}
        self.homes: dict[str, tuple[tree.Heading, str]] = {}
        for book in design.books:
            for heading in _headings(book.blocks):
                self.homes.setdefault(heading.anchor, (heading, design.writer.say(book.plan.title) or rulebook))
        for heading in _headings(design.base.rulebooks if design.base else []):
            self.homes[heading.anchor] = heading, heading.game
        self.here -= {anchor for anchor, (heading, _) in self.homes.items() if heading.game}
        terms = (term for base in design.lineage[:-1] for term in base.own_terms)
        self.terms_elsewhere = {term.target().anchor for term in terms}
        self.terms_elsewhere -= {term.target().anchor for term in design.glossary if design.base}

    def __call__(self, spans: Iterable[Span]) -> Wording:
        if self.terms_elsewhere:  # they must not look as if this glossary had them
            spans = [span._replace(link="", role="") if span.link in self.terms_elsewhere else span for span in spans]
        return Wording(
            self._span(span, is_last=span.link != after.link) if span.link in self.homes else span
            for span, after in pairwise([*spans, Span("")])
        )

    def _span(self, span: Span, *, is_last: bool) -> Span:
        heading, book = self.homes[span.link]
        if span.link in self.here:
            is_a_number = not self.is_numbered and span.text == heading.printed_number
            return span._replace(text=self.writer.title(heading)) if is_a_number else span
        # It keeps its link for the web. A PDF makes no link to an anchor that it lacks, and gives no page for one.
        title = self.writer.title(heading)
        is_a_rule = heading.printed_number and heading.level > tree.CHAPTER
        where = f"{book} {heading.printed_number}".replace(" ", "\xa0") if is_a_rule else book
        if heading.game:  # its number names its book, and a page of this one would be taken for one of that
            span = span._replace(link="")
            where, is_a_rule = heading.printed_number or book, bool(heading.printed_number)
        if span.text == heading.printed_number:
            return span._replace(text=where if is_a_rule else f"{title} ({book})")
        return span._replace(text=f"{span.text} ({where})") if is_last else span

    def in_example(self, example: WorkedExample) -> WorkedExample:
        """The example with its links reworded. In a book with no rule numbers, it cites none."""
        rules = example.rules if self.is_numbered else []
        return replace(example, title=self(example.title), steps=list(map(self, example.steps)), rules=rules)


def _headings(blocks: list[tree.Block]) -> list[tree.Heading]:
    return [block for block in tree.walk(blocks) if isinstance(block, tree.Heading)]
