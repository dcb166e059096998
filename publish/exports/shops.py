"""What the picture shops share: finding the product that a part is printed on, and placing the part on its template."""

import math
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from publish.drawing.items import Drawing
from publish.exports.card_files import PartPictures
from publish.exports.contents import Part
from publish.exports.job import PRINT_DPI, Job
from publish.exports.pictures import Pixels, in_the_middle, pixels_of
from publish.exports.preflight import cards_to_print, low_resolution, no_bleed
from publish.exports.sides import quarter_turned
from publish.exports.sizes import form_name
from publish.language.words import listed
from publish.model.cards import CardEntry
from publish.sources.typed import MM, read_size

BLEED = 72 / 8
# Enough for a card that is printed on a slightly larger one, as euro-poker is on poker.
WIDEST_BLEED = 4 * MM
_NEAR_ENOUGH = 1 * MM  # half of it at each edge, which is less than a shop's cut wanders
_NEAREST_NAMED = 3

Size = tuple[float, float]


class Product(NamedTuple):
    name: str
    typed_size: str  # as a designer would give it, and the way up that its template is
    shape: str = ""
    template: Pixels | None = None  # where that is not simply the product and its bleed
    has_back: bool = True

    @property
    def size(self) -> Size:
        return read_size(self.typed_size, "")

    def fits(self, size: Size) -> bool:
        return all(abs(a - b) <= _NEAR_ENOUGH for a, b in zip(sorted(size), sorted(self.size), strict=True))


def nearest(products: Sequence[Product], size: Size) -> list[Product]:
    """The first product of each size, the closest to this size first."""
    different: dict[tuple[float, ...], Product] = {}
    for each in products:
        different.setdefault(tuple(sorted(each.size)), each)
    return sorted(different.values(), key=lambda each: math.dist(sorted(size), sorted(each.size)))


def nearest_named(products: Sequence[Product], size: Size) -> str:
    named = nearest(products, size)[:_NEAREST_NAMED]
    return listed(each.name if each.name == each.typed_size else f"{each.typed_size} ({each.name})" for each in named)


def components_to_print(job: Job) -> list[Part]:
    """Each copy of each component. It warns of a picture that would be blurred, or an edge with no bleed."""
    parts = job.contents.components()
    for part in dict.fromkeys(parts):
        with job.advice.about(f'component "{part.name}"'):
            for side in filter(None, (part.face, part.back)):
                for flaw in (*no_bleed(side), *low_resolution(job, side)):
                    job.advice.warning(flaw.place or part.place, flaw.code, flaw.message)
    return parts


@dataclass(frozen=True)
class Shop:
    name: str
    bleed_pixels: float
    cards: Sequence[Product]
    pieces: Sequence[Product] = ()
    _found: dict[Hashable, Product | None] = field(default_factory=dict)

    def product(self, part: Part) -> Product | None:
        """The shop's product that the part is printed on, or None if it is not known to have one."""
        key = part.cut.name, part.cut.size, isinstance(part.source, CardEntry), bool(part.back)
        if key not in self._found:
            fitting = [each for each in self._choices(part) if each.fits(part.cut.size)]
            self._found[key] = nearest(fitting, part.cut.size)[0] if fitting else None
        return self._found[key]

    def _choices(self, part: Part) -> list[Product]:
        products = [*self.cards, *self.pieces] if isinstance(part.source, CardEntry) else [*self.pieces, *self.cards]
        return [each for each in products if each.shape == part.cut.name and (each.has_back or not part.back)]

    def with_bleed(self, size: Size) -> Pixels:
        width, height = (side + 2 * self.bleed_pixels * 72 / PRINT_DPI for side in size)
        return pixels_of((width, height), PRINT_DPI)

    def template(self, part: Part) -> Pixels:
        if product := self.product(part):
            return product.template or self.with_bleed(product.size)
        return self.with_bleed((min(part.cut.size), max(part.cut.size)))

    def pictures(self, job: Job) -> PartPictures:
        """Pictures of the cards that have copies, and of the components if the shop makes such things."""
        cards, pictures = cards_to_print(job), PartPictures(job, self._frame, PRINT_DPI)
        parts = [*map(job.contents.card, cards), *(components_to_print(job) if self.pieces else ())]
        for part in (part for part in dict.fromkeys(parts) if not self.product(part)):
            self._warn(job, part)
        pictures.add_cards(cards)
        if self.pieces:
            pictures.add_components()
        return pictures

    def _warn(self, job: Job, part: Part) -> None:
        is_card, (width, height) = isinstance(part.source, CardEntry), self.template(part)
        what = f"{form_name(part.cut)} cards" if is_card else f'"{part.name}" ({form_name(part.cut)})'
        message = f"{self.name} is not known to print {what}. Check that it takes {width} x {height} pixels"
        if choices := self._choices(part):
            message += f", or change the size. The nearest are {nearest_named(choices, part.cut.size)}"
        stated = part.cut.shape.place if part.cut.shape else job.design.model.place
        if is_card:
            job.problems.warning(stated, "unknown-size", message)
        else:
            job.advice.warning(part.place, "unknown-size", message)

    def _frame(self, part: Part, side: Drawing, is_back: bool) -> Drawing:
        product = self.product(part)
        across, down = product.size if product else sorted(part.cut.size)
        if (side.width - side.height) * (across - down) < 0:
            side = quarter_turned(side, is_back=is_back)
        return in_the_middle(side, self.template(part), PRINT_DPI / 72)
