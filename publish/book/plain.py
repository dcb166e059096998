"""The book as plain words."""

from collections.abc import Callable, Iterable, Iterator

from publish.book.nodes import Chart, Heading, Node, Paragraph, Preformatted, Table
from publish.markup.spans import Wording, plain


def plain_lines(node: Node, spell: Callable[[Wording], str] = str, between_cells: str = " · ") -> Iterator[str]:
    """What the node itself says, without those nested in it. Examples and figures say nothing."""

    def rows(cells: Iterable[Iterable[Wording]]) -> Iterator[str]:
        return (between_cells.join(map(spell, row)) + ";" for row in cells)

    if isinstance(node, Heading | Paragraph):
        yield spell(node.text if isinstance(node, Paragraph) else node.title)
    elif isinstance(node, Table | Chart):
        yield from rows([[node.title]] if node.title else [])
        yield from rows(node.rows if isinstance(node, Table) else ((bar.label, bar.text) for bar in node.bars))
    elif isinstance(node, Preformatted):
        yield from rows([plain(line)] for line in node.body.text.splitlines() if line.strip())
