"""Items to a PDF content stream."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple

from publish.drawing import pdf_objects, resources
from publish.drawing.colors import WHITE
from publish.drawing.font import SLANT, THICKENING, FontKey, Run
from publish.drawing.items import (
    INHERITED,
    Anchor,
    Bent,
    Drawing,
    Glyphs,
    Gradient,
    Group,
    Item,
    Layer,
    Link,
    Overprint,
    Photo,
    Placed,
    Shape,
    Spelled,
)
from publish.drawing.operators import path_code, run_code
from publish.drawing.outlines import grown
from publish.drawing.paths import IDENTITY, Box, Matrix, Path, bounds, numbers, polygon, rectangle, then, transform
from publish.drawing.reach import reach_of
from publish.drawing.resources import Needs, Painted, Resource
from publish.drawing.spaces import RGB, Space

_MOST_REMEMBERED = 5_000


@lru_cache(maxsize=4096)
def _matrix(matrix: Matrix) -> str:
    turn = " ".join([f"{part + 0.0:.6f}".rstrip("0").rstrip(".") for part in matrix[:4]])
    return f"{turn} {numbers(matrix[4] + 0.0, matrix[5] + 0.0)} cm"


def _bounds(width: float, height: float, bleed: float) -> str:
    return f"[{numbers(0.0 - bleed, 0.0 - bleed, width + bleed, height + bleed)}]"


@lru_cache(maxsize=4096)
def _text_setting(font: FontKey, name: str, fill: str, stroke: str, size: float, tracking: float) -> tuple[str, str]:
    """What comes before a text's position, and after its glyphs."""
    start = f"BT {fill} /{name} {size:.2f} Tf {tracking * size:.3f} Tc 1 0 {SLANT if font.slanted else 0} -1"
    if font.thickened:
        return f"q {stroke} {size * THICKENING:.2f} w 1 j 2 Tr {start}", "TJ ET Q"
    return start, "TJ ET"


class _PaintedItem(NamedTuple):
    item: Item  # kept, so that its id stays its own
    code: str
    used: list[Resource]
    runs: list[Run]


@dataclass
class PaintedBefore:
    """Shared by the painters of one document, so that none paints again what another has."""

    items: dict[tuple[int, Space], _PaintedItem] = field(default_factory=dict)
    forms: dict[tuple[Drawing, Space], Resource] = field(default_factory=dict)


class Painter:
    """Paints one page or one stored drawing."""

    def __init__(self, before: PaintedBefore, space: Space = RGB) -> None:
        self.before = before
        self.space = space
        self.code: list[str] = []
        self.used: list[Resource] = []
        self.runs: list[Run] = []
        self.links: list[Link] = []
        self.anchors: list[Anchor] = []

    def content(self) -> bytes:
        return "\n".join(self.code).encode("ascii")

    def needs(self) -> Needs:
        return Needs(tuple({each.name: each for each in self.used}.values()), tuple(self.runs))

    def use(self, resource: Resource) -> str:
        self.used.append(resource)
        return f"/{resource.name}"

    def paint_remembering(self, items: Sequence[Item]) -> None:
        """Paints each item once, however many faces or pages share it. Links and anchors are left out."""
        painted, code, used, runs = self.before.items, self.code, self.used, self.runs
        if len(painted) > _MOST_REMEMBERED:
            painted.clear()
        for item in items:
            if known := painted.get((id(item), self.space)):
                code.append(known.code)
                used += known.used
                runs += known.runs
            else:
                first_line, first_used, first_run = len(code), len(used), len(runs)
                self.paint([item], None)
                code[first_line:] = ["\n".join(code[first_line:])]
                painted[id(item), self.space] = _PaintedItem(item, code[-1], used[first_used:], runs[first_run:])

    def paint(self, items: Sequence[Item], to_page: Matrix | None = IDENTITY) -> None:
        """With no `to_page`, as in a stored drawing, links and anchors are left out."""
        for item in items:
            if isinstance(item, Glyphs):
                self.glyphs(item)
            elif isinstance(item, Shape) and to_page:
                self.paint_remembering([item])  # sheets share their cut marks
            elif isinstance(item, Shape):
                self.shape(item)
            elif isinstance(item, Placed):
                form = self.use(self.stored(item.drawing))
                fill = f"{self.space.fill(item.color)} " if item.color else ""
                self.code.append(f"q {self.opacity(item.opacity)}{fill}{_matrix(item.matrix)} {form} Do Q")
            elif isinstance(item, Group):
                self.code.append(f"q {_matrix(item.matrix)}" + (f" {path_code(item.clip)} W n" if item.clip else ""))
                if isinstance(item, Layer):
                    self.layer(item)
                elif isinstance(item, Bent | Spelled):
                    self.code.append(f"/Span <</ActualText {pdf_objects.text_string(item.text)}>> BDC")
                    self.paint(item.items, None)
                    self.code.append("EMC")
                elif isinstance(item, Overprint):
                    self.code.append(self.overprinting())
                    self.paint(item.items, None)
                else:
                    self.paint(item.items, to_page and then(item.matrix, to_page))
                self.code.append("Q")
            elif isinstance(item, Photo):
                self.photo(item)
            elif to_page is None:
                continue
            elif isinstance(item, Link):
                self.links.append(Link(item.box.mapped(to_page), item.target))
            else:
                self.anchors.append(Anchor(item.name, transform(to_page, item.at)))

    def opacity(self, opacity: float) -> str:
        if opacity >= 1:
            return ""
        share = numbers(opacity)
        return self.use(resources.graphics_state(ca=share, CA=share)) + " gs "

    def overprinting(self) -> str:
        return self.use(resources.graphics_state(OP="true", op="true", OPM="1")) + " gs"

    def stored(self, drawing: Drawing) -> Resource:
        if isinstance(drawing, Painted):
            return drawing.form
        forms, key = self.before.forms, (drawing, self.space)
        return forms.get(key) or forms.setdefault(key, self.form(drawing))

    def form(self, drawing: Drawing) -> Resource:
        painter = Painter(self.before, self.space)
        if drawing.outline:
            edge = path_code(polygon(grown(drawing.outline, drawing.bleed)))
            painter.code.append(f"{edge} W n q 1 g {path_code(rectangle(drawing.reach))} f Q")
        painter.paint_remembering(drawing.items)
        bounds = _bounds(drawing.width, drawing.height, drawing.bleed)
        return resources.form(painter.content(), painter.needs(), BBox=bounds)

    def layer(self, layer: Layer) -> None:
        if layer.mask and layer.opacity < 1:  # some viewers apply only one of the two
            self.layer(Layer([Layer(layer.items, mask=layer.mask)], opacity=layer.opacity))
            return
        box = reach_of(layer.items).grown(1)
        if layer.mask:
            mask = self.flattened(layer.mask, box, self.space.of_masks())
            self.code.append(f"{self.use(resources.soft_mask(mask))} gs")
        form = self.use(self.flattened(layer.items, box, self.space))
        self.code.append(f"{self.opacity(layer.opacity)}{form} Do")

    def flattened(self, items: Sequence[Item], box: Box, space: Space) -> Resource:
        """A transparency group, stored once for all that paint alike."""
        painter = Painter(self.before, space)
        # Some viewers crop a group to their own measure of it, which can miss a thick line. The unseen box is larger.
        painter.paint([Shape(rectangle(box), WHITE, opacity=0), *items], None)
        bounds = f"[{numbers(box.x, box.y, box.right, box.bottom)}]"
        group = f"<</S /Transparency /CS {space.name} /I true>>"
        return resources.form(painter.content(), painter.needs(), BBox=bounds, Group=group)

    def gradient(self, gradient: Gradient, path: Path, opacity: float) -> None:
        if gradient.opacities:
            solid = Shape(path, replace(gradient, opacities=()))
            mask = Shape(rectangle(bounds(path).grown(1)), gradient.as_mask())
            self.paint([Layer([solid], opacity=opacity, mask=[mask])], None)
            return
        start, shading = f"q {self.opacity(opacity)}", self.use(resources.shading(gradient, self.space))
        place = "" if gradient.matrix == IDENTITY else f"{_matrix(gradient.matrix)} "
        self.code.append(f"{start}{path_code(path)} W n {place}{shading} sh Q")

    def shape(self, shape: Shape) -> None:
        start, fill, path = f"q {self.opacity(shape.opacity)}", shape.fill, path_code(shape.path)
        if isinstance(fill, Gradient):
            self.gradient(fill, shape.path, shape.opacity)
        elif fill:
            self.code.append(f"{start}{'' if fill == INHERITED else self.space.fill(fill) + ' '}{path} f Q")
        if isinstance(shape.stroke, Gradient):
            ground = Shape(rectangle(bounds(shape.path).grown(shape.line)), shape.stroke)
            line = replace(shape, fill=None, stroke=WHITE, opacity=1)
            self.paint([Layer([ground], opacity=shape.opacity, mask=[line])], None)
        elif shape.stroke:
            dash = f"[{numbers(shape.dash)}] 0 d " if shape.dash else ""
            self.code.append(f"{start}{self.space.stroke(shape.stroke)} {numbers(shape.line)} w 1 j {dash}{path} S Q")

    def photo(self, photo: Photo) -> None:
        image = self.use(resources.image(photo.bitmap, self.space))
        box = photo.box
        matrix = _matrix((box.width, 0, 0, -box.height, box.x, box.bottom))
        self.code.append(f"q {self.opacity(photo.opacity)}{matrix} {image} Do Q")
        if photo.text:
            font = self.use(resources.blank_font(photo.text))
            at = numbers(box.x, box.y + box.height * pdf_objects.BLANK_ASCENT)
            self.code.append(f"BT {font} {box.height:.2f} Tf 0 Tc 1 0 0 -1 {at} Tm <01> Tj ET")

    def glyphs(self, glyphs: Glyphs) -> None:
        first, size = glyphs.runs[0], glyphs.size
        font = resources.font(first.font)
        self.used.append(font)
        self.runs += glyphs.runs
        fill, stroke = self.space.fill(glyphs.color), self.space.stroke(glyphs.color)
        start, end = _text_setting(first.font, font.name, fill, stroke, size, glyphs.tracking)
        text = "".join(map(run_code, glyphs.runs))
        self.code.append(f"{start} {glyphs.x:.2f} {glyphs.y - first.rise * size:.2f} Tm [{text}] {end}")
