"""The parts of balance.pdf that come from the cards alone."""

from collections.abc import Sequence

from publish.drawing.colors import WHITE, contrast, from_hue, hue_and_saturation
from publish.drawing.items import Item, Shape, shifted
from publish.drawing.paths import Box, rectangle
from publish.expressions.values import decimal
from publish.markup.spans import plain
from publish.model.rules import CardType, Model
from publish.reports.balance.histograms import Bins, bins_for, histogram, tallest_bar
from publish.reports.balance.pen import Pen, side_by_side
from publish.reports.balance.rate_tables import RateColumn, RateRow, rate_table
from publish.rulebook.slabs import Slab, kept, stacked
from publish.simulation.hands import Hand
from publish.simulation.pool import Spread
from publish.simulation.rates import percent
from publish.text.paragraphs import Paragraph, label

_GUTTER = 16
_CHART_HEIGHT = 64
_MOST_BARS = 18  # in a third of the page's width
_LEAST_HUE_APART, _LEAST_CONTRAST = 20, 1.5


def type_colors(model: Model) -> dict[CardType, str]:
    """A colour for each type: their own, unless two could be mistaken for each other."""

    def alike(one: str, other: str) -> bool:
        (hue, strength), (other_hue, other_strength) = map(hue_and_saturation, (one, other))
        near = abs((hue - other_hue + 180) % 360 - 180) < _LEAST_HUE_APART and abs(strength - other_strength) < 0.25
        return near and contrast(one, other) < _LEAST_CONTRAST

    own = [each.look.color for each in model.types.values()]
    if any(alike(one, other) for index, one in enumerate(own) for other in (WHITE, *own[:index])):
        own = [from_hue(210 + 360 * n / len(own), 0.45, 0.52 if n % 2 else 0.36) for n in range(len(own))]
    return dict(zip(model.types.values(), own, strict=True))


def _legend(pen: Pen, colors: dict[CardType, str]) -> list[Slab]:
    items: list[Item] = []
    x, y, step = 0.0, 0.0, pen.theme.em * 1.25
    for card_type, color in colors.items():
        words = Paragraph(plain(card_type.name.label), pen.small).lines(1e9)
        width = sum(each.width for each in words) * pen.small.size + 22
        if x and x + width > pen.width:
            x, y = 0, y + step
        items += [
            Shape(rectangle(Box(x, y + 1.5, 7, 7)), color),
            *label(card_type.name.label, pen.small, x + 10, y + 8),
        ]
        x += width
    return [Slab(y + step, items, gap=3, keep=True)]


def spreads(
    pen: Pen, colors: dict[CardType, str], title: str, shown: Sequence[Spread], *, alike: bool = False
) -> list[Slab]:
    """Small histograms, by type. Those that are `alike` share their bars, and the decks among them a height too."""
    if not shown:
        return []
    theme, across = pen.theme, 2 if len(shown) in (1, 2, 4) else 3
    width = (pen.width + _GUTTER) / across - _GUTTER
    most = _MOST_BARS * 3 // across
    everything = [[value for _, value in spread.values] for spread in shown]
    shared = bins_for([value for values in everything for value in values], most) if alike else None
    decks = [values for each, values in zip(shown, everything, strict=True) if each.is_deck]
    top = max((tallest_bar(shared, values) for values in decks), default=0) if shared else 0

    def chart(spread: Spread, bins: Bins) -> Slab:
        layers = [(color, [value for of, value in spread.values if of is kind]) for kind, color in colors.items()]
        return histogram(pen, bins, layers, (width, _CHART_HEIGHT), top if spread.is_deck else 0)

    used = {kind for spread in shown for kind, _ in spread.values}
    slabs = kept(pen.lines(title, theme.sans(1.12, "bold"), gap=theme.em * 1.2))
    slabs += _legend(pen, {kind: color for kind, color in colors.items() if kind in used}) if len(colors) > 1 else []
    for start in range(0, len(shown), across):
        row = list(zip(shown, everything, strict=True))[start : start + across]
        heads = [
            stacked([*pen.lines(each.label, theme.sans(0.95, "bold"), width), *pen.lines(str(each), pen.quiet, width)])
            for each, _ in row
        ]
        charts = [chart(each, shared or bins_for(values, most)) for each, values in row]
        above, below = (side_by_side(cells, width + _GUTTER, 0) for cells in (heads, charts))
        slabs.append(
            Slab(above.height + below.height, [*above.items, shifted(below.items, 0, above.height)], theme.em * 0.6)
        )
    return slabs


def hand_odds(pen: Pen, hand: Hand, *, known_size: bool) -> list[Slab]:
    if known_size:
        [size] = hand.sizes
        counts = range(1, min(size, 3) + 1)
        headings = ["None", *(f"{count} or more" for count in counts), "Average"]
        figures = {
            kind: [
                percent(float(hand.exactly(kind, size)[0]), 1),
                *(percent(float(hand.at_least(count, kind, size)), 1) for count in counts),
                decimal(hand.mean(kind, size), 2),
            ]
            for kind in hand.pile
        }
        title = f"{hand.name}: {size} of {hand.cards:,} cards"
    else:
        headings = [f"Hand of {size}" for size in hand.sizes]
        figures = {kind: [percent(float(hand.at_least(1, kind, size)), 1) for size in hand.sizes] for kind in hand.pile}
        title = f"{hand.name}: {hand.cards:,} cards"
    columns = [
        RateColumn("", 0.37),
        *(RateColumn(each, 0.63 / (len(headings) + 1), "right") for each in ("Cards", *headings)),
    ]
    rows = [RateRow([kind.name.label, f"{copies:,}", *figures[kind]]) for kind, copies in hand.pile.items()]
    return rate_table(pen, title, columns, rows)
