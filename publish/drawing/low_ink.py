"""A finished drawing again, for a fraction of the ink: white areas with hairlines round them, and dark words."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from publish.drawing.colors import INK, WHITE, contrast, hue_and_saturation, mix
from publish.drawing.items import (
    Artwork,
    Drawing,
    Glyphs,
    Gradient,
    Group,
    Item,
    Layer,
    Ornament,
    Photo,
    Placed,
    Shadow,
    Shape,
)
from publish.drawing.paths import (
    IDENTITY,
    Box,
    Matrix,
    Path,
    around,
    bounds,
    combined,
    line,
    moved,
    rectangle,
    square,
    then,
)
from publish.drawing.sketch import dark_icon, is_cut_out, sketch
from publish.drawing.words import words_in
from publish.sources.typed import MM

_TEXT, _LINE, _MUTED, _EMBLEM = "#333333", "#555555", "#808080", "#c4c4c4"
_HAIRLINE = 0.35
_FAINT = 0.35  # an opacity below which a thing is only a glow or a watermark
_THIN, _DOT, _TOKEN, _ICON, _LARGE_ICON = 1.3 * MM, 1.9 * MM, 6 * MM, 6.5 * MM, 14 * MM
_PATCH = 0.05  # a smaller share of the drawing than this may mean something by its colour, so it keeps a tint


class InkSaver:
    """Remembers what it has done, so that a face that is placed many times is still stored once."""

    def __init__(self) -> None:
        self.done: dict[Drawing, Drawing] = {}

    def __call__(self, drawing: Drawing) -> Drawing:
        if drawing not in self.done:
            bleed = 0 if drawing.outline else drawing.bleed  # a shape's would be outlined, and pass for the cut
            self.done[drawing] = replace(
                drawing, items=_Pass(self, drawing).items(drawing.items, IDENTITY), bleed=bleed
            )
        return self.done[drawing]


class _Pass:
    def __init__(self, saver: InkSaver, drawing: Drawing) -> None:
        self.saver = saver
        self.whole = Box(0, 0, drawing.width, drawing.height)
        self.grounds: list[tuple[Box, str | None]] = []
        self.marks = list(_marks(drawing.items, IDENTITY))

    def bears_a_mark(self, box: Box) -> bool:
        """Whether a word or icon is drawn on this, like a shield's number. Were both dark, it would be lost."""
        return any(mark.height < 0.95 * box.height and box.holds(square(*mark.center, 0)) for mark in self.marks)

    def ground(self, box: Box) -> str | None:
        """The colour that was under this: white for bare paper, and None for a picture."""
        return next((color for area, color in reversed(self.grounds) if area.holds(box, 0.5)), WHITE)

    def items(self, items: Sequence[Item], matrix: Matrix) -> list[Item]:
        return [saved for item in items for saved in self.item(item, matrix)]

    def item(self, item: Item, matrix: Matrix) -> list[Item]:
        if isinstance(item, Glyphs):
            return [Glyphs(item.runs, item.x, item.y, item.size, _TEXT, item.tracking)]
        if isinstance(item, Shape):
            return self.shape(item, matrix)
        if isinstance(item, Ornament | Shadow):
            return []
        if isinstance(item, Layer) and item.opacity < _FAINT and not any(words_in(item.items)):
            return []
        if isinstance(item, Artwork):
            return self.artwork(item, matrix)
        if isinstance(item, Group):
            return [replace(item, items=self.items(item.items, then(item.matrix, matrix)))]
        if isinstance(item, Placed):
            return (
                self.icon(item, item.color, matrix) if item.color else [replace(item, drawing=self.saver(item.drawing))]
            )
        if isinstance(item, Photo) and item.text:  # many emoji differ only in colour
            return [item]
        if isinstance(item, Photo) and item.opacity >= _FAINT:
            is_icon = max(item.box[2:]) <= _LARGE_ICON
            if is_icon and self.bears_a_mark(item.box.mapped(matrix)):
                return [Photo(dark_icon(item.bitmap), item.box, opacity=0.25)]
            return [Photo((dark_icon if is_icon else sketch)(item.bitmap), item.box, item.opacity)]
        return [] if isinstance(item, Photo) else [item]

    def icon(self, icon: Placed, color: str, matrix: Matrix) -> list[Item]:
        if icon.opacity < _FAINT:
            return []
        box = _box_of(icon).mapped(matrix)
        ground, size = self.ground(box), max(box[2:])
        dimmed = ground and contrast(color, ground) < 2 and color != WHITE
        if size > _LARGE_ICON or dimmed or self.bears_a_mark(box):
            color = _EMBLEM
        elif size > _ICON:
            color = _MUTED
        elif contrast(color, WHITE) < 4 or hue_and_saturation(color)[1] < 0.4:  # a red heart stays red
            color = INK
        return [Placed(icon.drawing, icon.matrix, color)]

    def artwork(self, art: Artwork, matrix: Matrix) -> list[Item]:
        box = bounds(art.clip)
        self.grounds.append((box.mapped(matrix), None))
        clear = [photo.bitmap for photo in _photos(art.items) if photo.bitmap.alpha]
        if art.generated:
            emblems = [each for each in art.items if isinstance(each, Placed)]
            inside: list[Item] = [_smaller(replace(each, color=_EMBLEM)) for each in emblems]
        else:
            inside = self.items(art.items, matrix)
        paper = [] if clear else [Shape(art.clip, WHITE)]
        outline = [] if any(map(is_cut_out, clear)) else self.outline(art.clip, matrix)
        return [*paper, Group(inside, clip=art.clip), *outline]

    def shape(self, shape: Shape, matrix: Matrix) -> list[Item]:
        weight = min(shape.line, _HAIRLINE + shape.line / 6)
        stroke: list[Item] = [Shape(shape.path, None, _LINE, weight, dash=shape.dash)] if shape.stroke else []
        if not shape.fill or shape.opacity < _FAINT / 5:
            return stroke
        if isinstance(shape.fill, Gradient) and shape.fill.opacities:  # a glow or a shade
            return stroke
        fill = shape.fill.colors[0] if isinstance(shape.fill, Gradient) else shape.fill
        own = bounds(shape.path)
        box, outline = own.mapped(matrix), stroke or self.outline(shape.path, matrix)
        ground = self.ground(box)
        if shape.opacity < 0.8:  # what is under it still shows
            return outline if max(box[2:]) > _DOT and (shape.opacity > _FAINT / 2 or stroke) else stroke
        if max(box[2:]) <= _DOT:
            return [Shape(shape.path, _LINE if contrast(fill, ground or WHITE) >= 3 else _EMBLEM)]
        if min(box[2:]) <= _THIN and _is_box(shape.path):
            x, y = own.center
            ends = ((own.x, y), (own.right, y)) if own.width > own.height else ((x, own.y), (x, own.bottom))
            return [Shape(line(*ends), None, _LINE, _HAIRLINE)]
        self.grounds.append((box, fill))
        if ground == WHITE and contrast(fill, WHITE) < 1.25:  # a pale panel: keep off its neighbours' lines
            spared = rectangle(own.grown(-2 * _HAIRLINE)) if _is_box(shape.path) else shape.path
            return [Shape(spared, WHITE), *stroke]
        return [Shape(shape.path, self.tint(fill, ground, box)), *outline]

    def outline(self, path: Path, matrix: Matrix) -> list[Item]:
        """A box's is left out where it runs along the drawing's edge."""
        if _is_box(path):
            box, inside = bounds(path), self.whole.grown(-_HAIRLINE)
            corners = (box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom), (box.x, box.y)
            path = combined(line(*side) for side in pairwise(corners) if around(side).mapped(matrix).touches(inside))
        return [Shape(path, None, _LINE, _HAIRLINE)] if path else []

    def tint(self, fill: str, ground: str | None, box: Box) -> str:
        if max(box[2:]) <= _TOKEN:  # a filled pip must differ from an empty one
            return mix(WHITE, INK, 0.14) if contrast(fill, ground or WHITE) >= 2 else WHITE
        is_patch = box.width * box.height < _PATCH * self.whole.width * self.whole.height
        if is_patch and self.whole.grown(-1).holds(box) and contrast(fill, WHITE) >= 1.25:
            return mix(WHITE, fill, 0.07 + 0.3 / contrast(fill, WHITE))
        return WHITE


def _is_box(path: Path) -> bool:
    return bool(path) and path[-1].kind == "box"


def _box_of(placed: Placed) -> Box:
    return placed.drawing.reach.mapped(placed.matrix)


def _photos(items: Sequence[Item]) -> Iterator[Photo]:
    for item in items:
        if isinstance(item, Group):
            yield from _photos(item.items)
        elif isinstance(item, Photo):
            yield item


def _marks(items: Sequence[Item], matrix: Matrix) -> Iterator[Box]:
    """Where the words and icons are."""
    for item in items:
        if isinstance(item, Group):
            yield from _marks(item.items, then(item.matrix, matrix))
        elif isinstance(item, Glyphs):
            width, height = item.size * sum(run.width for run in item.runs), item.size * 0.7
            yield Box(item.x, item.y - height, width, height).mapped(matrix)
        elif isinstance(item, Placed) and item.color:
            yield _box_of(item).mapped(matrix)


def _smaller(emblem: Placed, share: float = 0.62) -> Placed:
    x, y = _box_of(emblem).center
    return replace(emblem, matrix=then(emblem.matrix, moved(x * (1 - share), y * (1 - share), share)))
