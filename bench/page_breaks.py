"""How the bundled books break, in each theme and on each size of page. Run as `python -m bench.page_breaks`.

Everything is measured on the finished pages, by where their words and pictures are drawn.
"""

import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import groupby, pairwise, product

from publish.book.nodes import Bullets, Heading, Paragraph
from publish.book.resolving import Book, Resolver
from publish.drawing.items import Anchor, Drawing, Glyphs, Group, Item, Photo, Placed, Shape
from publish.drawing.paths import IDENTITY, Box, Matrix, bounds, then, union
from publish.examples.worked import WorkedExample
from publish.faces.renderer import FaceRenderer
from publish.model.design import read_design
from publish.pipeline.engine_runs import work_examples
from publish.rulebook.book import bound
from publish.rulebook.context import BookContext
from publish.rulebook.theme import Theme
from publish.rulebook.theme_reader import read_book_theme
from publish.sources.lineage import base_games
from publish.sources.nodes import Entries, Scalar
from publish.sources.problems import Problems
from publish.sources.template_files import find_template
from publish.sources.typed import read_paper
from publish.sources.workspace import BUNDLED, Workspace

THEMES = ("rulebook", "learn-to-play", "plain-booklet")
SIZES = ("a4", "letter", "a5", "140 x 140 mm")


@dataclass
class Strip:
    """One of the things that a page is stacked from: a line, a row, a picture or a banner."""

    inks: list[Box] = field(default_factory=list)
    baselines: set[int] = field(default_factory=set)
    words: str = ""
    anchors: list[str] = field(default_factory=list)

    @property
    def box(self) -> Box:
        return union(self.inks)

    def add(self, items: Sequence[Item], matrix: Matrix = IDENTITY) -> "Strip":
        for item in items:
            if isinstance(item, Group) and item.clip:
                self.inks.append(bounds(item.clip).mapped(then(item.matrix, matrix)))
            elif isinstance(item, Group):
                self.add(item.items, then(item.matrix, matrix))
            elif isinstance(item, Glyphs):
                width = sum(run.width for run in item.runs) * item.size
                self.inks.append(Box(item.x, item.y - item.size * 0.7, width, item.size * 0.7).mapped(matrix))
                self.baselines.add(round(self.inks[-1].bottom))
                self.words += "".join(text for run in item.runs for _, text in run.meanings)
            elif isinstance(item, Placed):
                self.inks.append(Box(0, 0, item.drawing.width, item.drawing.height).mapped(then(item.matrix, matrix)))
            elif isinstance(item, Photo | Shape):
                self.inks.append((item.box if isinstance(item, Photo) else bounds(item.path)).mapped(matrix))
            elif isinstance(item, Anchor):
                self.anchors.append(item.name)
        return self


class MeasuredBook:
    def __init__(self, book: Book, theme: Theme, pages: Sequence[Drawing]) -> None:
        self.book, self.theme, self.drawings = book, theme, pages
        self.pages = [[Strip().add([item]) for item in page.items] for page in pages]

    def _column(self, strip: Strip, page: int) -> int | None:
        """None for what crosses the page."""
        theme = self.theme
        left, step = theme.left(is_left=theme.is_left(page + 1)), theme.column + theme.column_gap
        first, last = (int((x - left + theme.column_gap / 2) // step) for x in (strip.box.x, strip.box.right))
        return first if first == last else None

    def is_a_banner(self, strip: Strip) -> bool:
        return bool(strip.inks) and strip.box.width >= self.theme.page[0] - 1

    def half_empty_pages(self) -> Iterator[str]:
        """Its columns are less than half full on average, and yet its chapter goes on."""
        inked = [[strip for strip in page if strip.inks] for page in self.pages]
        for number, (page, following) in enumerate(pairwise(inked)):
            if page and following and not self.is_a_banner(following[0]):
                feet = [
                    max((each.box.bottom for each in page if self._column(each, number) in (column, None)), default=0)
                    for column in range(self.theme.columns)
                ]
                share = sum(max(0, foot - self.theme.top) for foot in feet) / len(feet) / self.theme.full_height
                yield from [f"page {number + 1} is {share:.0%} full"] if share < 0.5 else []

    def two_line_columns(self) -> Iterator[str]:
        """Beside another column, or as all that a chapter has on its last page."""
        line = self.theme.em * self.theme.body.leading
        for number, page in enumerate(self.pages):
            strips = [strip for strip in page if strip.inks]
            runs = [(key, list(run)) for key, run in groupby(strips, partial(self._column, page=number))]
            if self.theme.columns == 1:
                runs = [(None if wide else 0, list(run)) for wide, run in groupby(strips, self.is_a_banner)]
            for index, (column, run) in enumerate(runs):
                after = runs[index + 1 : index + 2]
                is_beside = column or any(key for key, _ in after)
                is_left_over = not index and all(self.is_a_banner(each[0]) for _, each in after)
                is_short = union(strip.box for strip in run).height < 2.3 * line
                if column is not None and is_short and (is_beside or is_left_over):
                    yield f"page {number + 1} has a column of {run[0].words[:20]!r}"

    def examples_astray(self) -> Iterator[str]:
        """Under another heading than their own, or on a page that has nothing of the text that they follow."""
        headings = {each.anchor for chapter in self.book.chapters for each in chapter.headings()}
        found, last = [], ""
        for number, page in enumerate(self.pages):
            for index, strip in enumerate(page):
                last = next((name for name in reversed(strip.anchors) if name in headings), last)
                if strip.words.lstrip().startswith(f"{self.theme.words['example']}:"):
                    is_first = not any(each.words for each in page[:index])
                    found += [] if _is_continued(page, index, self.theme) else [(number + 1, last, is_first)]
        for (page_number, under, is_first), (heading, follows_text) in zip(found, self._examples(), strict=True):
            if under != heading or (is_first and follows_text):
                yield f"an example on page {page_number} is {'overleaf' if under == heading else 'under another rule'}"

    def _examples(self) -> Iterator[tuple[str, bool]]:
        for chapter in self.book.chapters:
            heading = chapter.heading
            for before, node in zip([heading, *chapter.nodes], chapter.nodes, strict=False):
                heading = node if isinstance(node, Heading) else heading
                if isinstance(node, WorkedExample):
                    yield heading.anchor, isinstance(before, Paragraph | Bullets)

    def faults(self) -> dict[str, list[str]]:
        return {
            "half-empty pages": list(self.half_empty_pages()),
            "two-line columns": list(self.two_line_columns()),
            "examples away from their rule": list(self.examples_astray()),
        }


def _is_continued(page: list[Strip], index: int, theme: Theme) -> bool:
    return f"({theme.words['continued']})" in page[index].words


class Game:
    """A bundled game, with its examples run once for all its settings."""

    def __init__(self, name: str) -> None:
        self.problems = Problems()
        design = read_design(Workspace(BUNDLED), name, self.problems)
        assert design
        self.design, self.renderer = design, FaceRenderer(design)
        self.examples = work_examples(design, self.problems)

    def set_in(self, theme_name: str, size: str) -> MeasuredBook:
        """With only its chapters, and nothing behind or around their text."""
        place = self.design.model.place
        node = find_template(Scalar(theme_name, place), self.design.workspace, "", self.problems)
        plain = {"page_size": size, "order": "chapters", "multiple_of": "1", "page_color": "white"}
        plain |= dict.fromkeys(("background", "header", "footer"), "none")
        changes = {key: (Scalar(key, place), Scalar(value, place)) for key, value in plain.items()}
        own = Entries({**node.entries, **changes}, place)
        text = replace(self.design.books[0], theme=own, is_numbered=node.get("numbered") is None)
        theme = read_book_theme(self.design, text, self.renderer.fonts, read_paper("a4", "paper"), self.problems)
        book = Resolver(self.renderer, theme.words, self.examples).book(text)
        return MeasuredBook(book, theme, bound(BookContext(theme, self.renderer), book).pages)


def main() -> None:
    totals: Counter[str] = Counter()
    for name in sys.argv[1:] or base_games(Workspace(BUNDLED)):
        game = Game(name)
        for theme, size in product(THEMES, SIZES):
            book = game.set_in(theme, size)
            totals.update(books=1, pages=len(book.pages), examples=len(book.book.examples))
            for kind, faults in book.faults().items():
                totals[kind] += len(faults)
                for fault in faults:
                    print(f"{name}, {theme}, {size}: {fault}", flush=True)
        for problem in game.problems:
            print(problem)
    print(", ".join(f"{count:,} {what}" for what, count in totals.items()))


if __name__ == "__main__":
    main()
