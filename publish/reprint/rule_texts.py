"""Each rule and glossary entry as plain words, with its values worked out."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby

from publish.book.nodes import Chart, Footnotes, Heading, Node, Paragraph, Preformatted, Table, walk
from publish.book.plain import plain_lines, wordings
from publish.book.resolving import Book, Chapter
from publish.markup.spans import Span
from publish.markup.tree import RULE
from publish.model.design import Design
from publish.sources.art import Art, Icon
from publish.text.direction import RIGHT_TO_LEFT

# Older records have a row of them after a table that ends a chapter, or in place of a missing heading.
_BLANK_CELLS = re.compile(r"^(?:· )+; ?|(?: ·)+ ;")


@dataclass(frozen=True, eq=False)
class RuleText:
    """A rule, or a glossary entry, which has no number. An icon in the text is its name in braces."""

    id: str
    number: str
    title: str
    text: str
    # Older records have a generated table as its page showed it: without icons, and spaced by its fonts.
    as_shown: str = ""

    def reads_as(self, old: "RuleText") -> bool:
        if _BLANK_CELLS.sub("", old.text) == _BLANK_CELLS.sub("", self.text):
            return True
        return bool(self.as_shown) and _letters(old.text) == _letters(self.as_shown)


def _letters(text: str) -> str:
    letters = re.sub(r"[\s;]", "", text).translate(str.maketrans("‘’“”", "''\"\""))
    return "".join(sorted(letters)) if re.search(RIGHT_TO_LEFT, text) else letters


def _icon_name(icon: Art, design: Design) -> str:
    own = (name for name, each in design.writer.art.icons.items() if each == icon)
    return next(own, icon.name if isinstance(icon, Icon) else icon.path.name)


def spelled(spans: Iterable[Span], design: Design) -> str:
    """The words, with an icon as its name in braces, and with what is struck out between tildes."""
    text = ""
    for is_struck, run in groupby(spans, lambda span: span.struck):
        words = "".join(f"{{{_icon_name(span.icon, design)}}}" if span.icon else span.text for span in run)
        text += f"~~{words}~~" if is_struck else words
    return " ".join(text.split())


def rule_texts(book: Book, design: Design) -> list[RuleText]:
    """The rules in the book's order, and then the terms. Examples and figures are not rules, and are left out."""
    headings = {heading.anchor: heading for chapter in book.chapters for heading in chapter.headings()}

    def bare(heading: Heading) -> str:
        return heading.number if heading.shows_number else str(heading.title)

    def by_title(span: Span) -> Span:
        """Refer to a rule by its title, so that renumbering it does not count as rewording others."""
        heading = headings.get(span.link)
        return span._replace(text=f"“{heading.title}”") if heading and span.text == bare(heading) else span

    def words(spans: Iterable[Span]) -> str:
        return spelled(map(by_title, spans), design)

    def rule_text(rule_id: str, number: str, title: str, nodes: list[Node]) -> RuleText:
        lines, shown = list[str](), list[str]()
        for node in nodes:
            lines += plain_lines(node, words)
            shown += plain_lines(node, str, " ") if _was_read_off_the_page(node) else plain_lines(node, words)
        return RuleText(
            rule_id,
            number,
            title,
            " ".join(" ".join(lines).split()),
            " ".join(shown) if any(map(_was_read_off_the_page, nodes)) else "",
        )

    under = [each for chapter in book.chapters for each in _by_heading(chapter)]
    rules = [(head.level, rule_text(head.id, head.number, words(head.title), nodes)) for head, nodes in under]
    terms = (each for each in book.glossary if not each.is_alias)
    return [
        *(rule for level, rule in rules if rule.text or level == RULE),
        *(rule_text("", "", each.name.text, [Paragraph(each.reminder), *walk(each.nodes)]) for each in terms),
    ]


def _by_heading(chapter: Chapter) -> list[tuple[Heading, list[Node]]]:
    """Each numbered heading with the nodes under it. A footnote goes with the first that cites it."""
    under: list[tuple[Heading, list[Node]]] = [(chapter.heading, [])]
    for node in walk(node for node in chapter.nodes if not isinstance(node, Footnotes)):
        if isinstance(node, Heading) and node.level <= RULE:
            under.append((node, []))
        else:
            under[-1][1].append(node)
    for note in (note for node in chapter.nodes if isinstance(node, Footnotes) for note in node.notes):
        citing = (nodes for heading, nodes in under if note.anchor in _links([heading, *nodes]))
        next(citing, under[0][1]).extend(walk(note.nodes))
    return under


def _links(nodes: list[Node]) -> set[str]:
    return {span.link for node in nodes for row in wordings(node) for cell in row for span in cell}


def _was_read_off_the_page(node: Node) -> bool:
    return isinstance(node, Chart | Preformatted) or (isinstance(node, Table) and node.is_generated)
