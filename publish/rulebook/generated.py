"""Tables and charts made from the model: the `table`, `prices` and `chart` blocks."""

import re
from fractions import Fraction
from typing import Any, NamedTuple

from publish.drawing.items import Item, Shape, shifted
from publish.drawing.paths import Box, rectangle
from publish.expressions.evaluating import worked_out
from publish.expressions.values import printed
from publish.faces.template import expression_of
from publish.markup.inline import parse_inline
from publish.markup.spans import Span, Wording, joined, plain
from publish.model.prices import Price, level_text
from publish.rulebook.context import BookContext
from publish.rulebook.slabs import Slab, boxed, kept, spaced, stacked
from publish.rulebook.tables import table_slabs
from publish.sources import limits
from publish.sources.nodes import as_scalar
from publish.sources.problems import Fault, FollowOn, suggestion
from publish.sources.settings import Settings
from publish.text.paragraphs import Paragraph, Style

TABLE_KEYS = ("title", "rows", "as", "columns", "across", "heading", "cell", "wide")
PRICES_KEYS = ("title", "type", "wide")
CHART_KEYS = ("title", "rows", "as", "label", "value", "text", "max")
_NUMERIC = re.compile(r"[-+−–—\d.,/%× ]*")


class Tabulated(NamedTuple):
    """What a table says, before it is laid out. The first row is the heading."""

    title: Wording
    rows: list[list[Wording]]
    aligns: list[str]


class Bar(NamedTuple):
    label: Wording
    share: float  # of the chart's full length
    text: Wording


def value_of(context: BookContext, settings: Settings, key: str, **local: object) -> Any:
    if key not in settings:
        settings.scalar(key, required=True)
        raise FollowOn("missing-key", f'{settings.what} needs "{key}"')
    return worked_out(expression_of(settings.nodes[key], key), {**context.writer.scope, **local})


def list_of(context: BookContext, settings: Settings, key: str) -> list[Any]:
    value = value_of(context, settings, key)
    if isinstance(value, str) or not hasattr(value, "__len__") or not len(value):
        raise Fault("wrong-shape", f'"{key}" should give a list with something in it', settings.place_of(key))
    return list(value)


def _table(context: BookContext, settings: Settings, table: Tabulated, width: float) -> list[Slab]:
    return table_slabs(context, table.rows, table.aligns, width, title=table.title, wide=settings.flag("wide"))


def generated_table(context: BookContext, settings: Settings, width: float) -> list[Slab]:
    return _table(context, settings, tabulate(context, settings), width)


def price_table(context: BookContext, settings: Settings, width: float) -> list[Slab]:
    return _table(context, settings, tabulate_prices(context, settings), width)


def tabulate(context: BookContext, settings: Settings) -> Tabulated:
    name, write = settings.text("as", "row"), context.writer.write
    rows = list_of(context, settings, "rows")
    across = list_of(context, settings, "across") if "across" in settings else []
    columns = [
        (write(parse_inline(heading, context.problems)), parse_inline(as_scalar(cell, heading.text), context.problems))
        for heading, cell in settings.entries("columns")
    ]
    if not columns and not across:
        raise Fault("missing-key", 'a table needs "columns"')
    if len(rows) * (len(columns) + len(across)) > limits.LIST_LENGTH:
        raise Fault("limit", f"a table has at most {limits.LIST_LENGTH:,} cells")
    heading, cell = (context.markup(settings, key, required=bool(across)) for key in ("heading", "cell"))
    table = [[text for text, _ in columns] + [write(heading, column=column) for column in across]]
    for row in rows:
        table.append([write(text, **{name: row}) for _, text in columns])
        table[-1] += [write(cell, **{name: row, "column": column}) for column in across]
    numeric = [all(_NUMERIC.fullmatch(str(row[n])) for row in table[1:]) for n in range(len(table[0]))]
    aligns = ["center" if is_numeric else "left" for is_numeric in numeric]
    return Tabulated(context.wording(settings, "title"), table, aligns)


def tabulate_prices(context: BookContext, settings: Settings) -> Tabulated:
    priced = {key: each for key, each in context.design.model.types.items() if each.prices}
    name = settings.text("type")
    card_type = priced.get(name)
    if card_type is None or card_type.prices is None:
        message = f'there is no type "{name}" with prices{suggestion(name, priced)}'
        raise Fault("unknown-type", message, settings.place_of("type"))
    words = context.theme.words
    rows = [[plain(words[key]) for key in ("item", "starts_at", "at_most", "price")]]
    rows.append([plain(text, bold=True) for text in (words["base_price"], "", "", printed(card_type.prices.base))])
    rows += [_price_row(context, price) for price in card_type.prices.prices.values()]
    title = context.wording(settings, "title") or plain(card_type.name.label)
    return Tabulated(title, rows, ["left", "center", "center", "left"])


def _points(number: object) -> str:
    return printed(number).replace("-", "−")


def _price_row(context: BookContext, price: Price) -> list[Wording]:
    words = context.theme.words
    each = f"{_points(price.each)} {words['per_level']}"
    if not price.has_levels:
        cost = _points(price.first)
    elif price.starts_with_it:
        cost = words["fixed"] if price.lowest == price.highest else each
    elif price.first == price.each * sum(price.lowest) and set(price.lowest) == {1}:
        cost = each
    else:
        cost = f"{_points(price.first)} {words['for_level']} {level_text(price.lowest)}"
        cost += f", {words['then']} {each}" if price.lowest != price.highest else ""
    link = context.writer.names.find(f"keyword:{price.label}")[0].anchor if price.is_keyword else ""
    condition = context.writer.write(price.condition.message) if price.condition else Wording()
    return [
        Wording([Span(price.label, link=link)]),
        plain(level_text(price.lowest) if price.starts_with_it else "–"),
        plain(level_text(price.highest) if price.highest and price.has_levels else "–"),
        joined([plain(cost), condition], "; "),
    ]


def chart_bars(context: BookContext, settings: Settings) -> list[Bar]:
    name = settings.text("as", "row")
    label, text = context.markup(settings, "label", required=True), context.markup(settings, "text")
    bars = []
    for row in list_of(context, settings, "rows"):
        value = value_of(context, settings, "value", **{name: row})
        if not isinstance(value, int | Fraction) or value < 0:
            raise Fault("not-a-number", f"a bar's value should be 0 or more, not {value}", settings.place_of("value"))
        said = context.writer.write(text, **{name: row, "value": value}) or plain(printed(value))
        bars.append((context.writer.write(label, **{name: row}), value, said))
    longest = max(value for _, value, _ in bars)
    full = value_of(context, settings, "max") if "max" in settings else longest
    if not isinstance(full, int | Fraction) or full < longest:
        raise Fault("out-of-range", f'"max" should be at least {printed(longest)}', settings.place_of("max"))
    return [Bar(words, float(value / (full or 1)), said) for words, value, said in bars]


def chart(context: BookContext, settings: Settings, width: float) -> list[Slab]:
    """Bars that run across, one for each row."""
    theme, bars = context.theme, chart_bars(context, settings)
    left, right = theme.sans(0.92, align="right"), theme.sans(0.92, "bold")
    start = min(width * 0.4, max(_width(words, left) for words, _, _ in bars)) + 6
    end = min(width * 0.3, max(_width(words, right) for _, _, words in bars))
    length = width - start - end - 5
    slabs = []
    for words, share, said in bars:
        sides = stacked(context.lines(words, left, start - 6)), stacked(context.lines(said, right, end))
        height = max(side.height for side in sides)
        items: list[Item] = [
            Shape(rectangle(Box(start, 0, length, height)), theme.panel),
            Shape(rectangle(Box(start, 0, length * share, height)), theme.accent if share else None),
            *sides[0].items,
            shifted(sides[1].items, width - end, 0),
        ]
        slabs.append(Slab(height + 2.6, items))
    return boxed(kept(spaced(context.title(context.wording(settings, "title"), width) + slabs, theme.em * 1.1)))


def _width(words: Wording, style: Style) -> float:
    return max((line.width for line in Paragraph(words, style).lines(1e9)), default=0) * style.size + 0.1
