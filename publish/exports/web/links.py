"""Rows of links that are large enough for a finger: where to go from a term or a card, and the alphabet."""

from collections.abc import Iterable, Sequence

from markupsafe import Markup

from publish.book.run_in import colon_after, labelled
from publish.exports.web.tags import tag
from publish.exports.web.text import WebText
from publish.exports.web.uses import Spot
from publish.markup.spans import Span

_MOST_IN_VIEW = 4


class Links:
    def __init__(self, text: WebText) -> None:
        self.text, self.words = text, text.job.theme.words

    def to(self, anchor: str, words: str, kind: str | None = None) -> Markup:
        return tag("a", self.text([Span(words)]), href=self.text.address(anchor), class_=kind)

    def to_spot(self, spot: Spot) -> Markup:
        title = labelled(self.words["example"], spot.title) if spot.example else spot.title
        number = tag("b", spot.number) + " " if spot.number and not (spot.example and spot.title) else ""
        words = tag("span", number, self.text(title, linked=False))
        return tag("a", words, href=f"#{spot.id}", class_="to-example" if spot.example else None)

    def row(self, first: Sequence[Markup], more: Sequence[Markup] = (), *, label: str = "") -> Markup:
        """A row of links, with `more` folded away unless that would save no room."""
        if len(more) == 1:
            first, more = [*first, *more], ()
        folded = tag("summary", f"+{len(more)}", aria_label=f"{self.words['more']}: {len(more)}")
        parts = [tag("span", label + colon_after(label).strip()) if label else "", *first]
        parts += [tag("details", folded, Markup(" ").join(more))] if more else []
        return tag("div", Markup(" ").join(parts), class_="links") if first or more else Markup()

    def labelled(self, word: str, links: Sequence[Markup]) -> Markup:
        return self.row(links[:_MOST_IN_VIEW], links[_MOST_IN_VIEW:], label=self.words[word])

    def to_spots(self, rules: Sequence[Spot], examples: Sequence[Spot], before: Sequence[Markup] = ()) -> Markup:
        """A row of links to rules and examples, with the closest few rules and at least one example in view."""
        in_view = min(len(rules), _MOST_IN_VIEW - bool(examples))
        shown = max(1, _MOST_IN_VIEW - 1 - in_view - len(before))
        first, more = [*rules[:in_view], *examples[:shown]], [*rules[in_view:], *examples[shown:]]
        return self.row([*before, *map(self.to_spot, first)], [*map(self.to_spot, more)])


def letters(entries: Iterable[tuple[str, str]]) -> Markup:
    """From the initials of sorted names, and their ids, a link to the first under each letter."""
    first: dict[str, str] = {}
    for initial, target in entries:
        first.setdefault(initial, target)
    links = (tag("a", initial, href=f"#{target}") for initial, target in first.items())
    return tag("p", *links, class_="letters") if len(first) > 1 else Markup()
