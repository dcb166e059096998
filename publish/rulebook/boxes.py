"""The ground and frame of an example, a note or a sidebar. Each slab carries its own strip, so a box can be split."""

from dataclasses import dataclass, replace

from publish.drawing.items import Group, Item, Shape, shifted
from publish.drawing.paths import Box, line, rectangle
from publish.rulebook.slabs import OVERLAP, Slab, boxed, spaced
from publish.rulebook.theme import BoxLook, Theme
from publish.sources.typed import MM

_BAR, _LINE = 3.2, 0.7


@dataclass(frozen=True)
class Panel:
    theme: Theme
    look: BoxLook
    width: float
    air: float = 0.68  # ems, above and below what it holds

    @property
    def side(self) -> float:
        is_open = not self.look.fill and self.look.frame in ("lines", "none")
        return 0 if is_open else self.theme.em * (0.9 if self.width > 18 * self.theme.em else 0.65)

    @property
    def inset(self) -> float:
        return self.side + (_BAR if self.look.frame == "bar" else 0)

    @property
    def inner(self) -> float:
        return self.width - self.inset - self.side

    def around(self, slabs: list[Slab], resume: Slab | None = None, *, wide: bool = False) -> list[Slab]:
        """The slabs inside the panel. `resume` heads each later part, if the box is split."""
        air = max(self.theme.em * self.air, self.look.radius * MM * 0.8)
        head, foot = self._strip(Slab(air, keep=True, heads=True), top=True), self._strip(Slab(air), foot=True)
        again = self._strip(Slab(air + resume.height, [shifted(resume.items, 0, air)]), top=True) if resume else head
        for slab in spaced(slabs, 0)[-1:]:
            slab.keep = slab.held = True
        strips = [self._strip(slab) for slab in slabs]
        for strip, slab in zip(strips, slabs, strict=True):
            inner = self._strip(slab.resume) if slab.resume else Slab(0)
            strip.resume = Slab(again.height + inner.height, [*again.items, shifted(inner.items, 0, again.height)])
            strip.close = foot
        last = replace(foot)
        if strips:  # a break at the end of a note comes after its panel
            last.ends, strips[-1].ends = strips[-1].ends, ""
        return boxed(spaced([replace(head, close=foot), *strips, last], self.theme.em * 1.05), wide=wide)

    def _strip(self, slab: Slab, *, top: bool = False, foot: bool = False) -> Slab:
        look, height = self.look, slab.gap + slab.height
        radius = look.radius * MM
        # The whole box is drawn far taller than the strip, and cut to it.
        start, end = 0 if top else -2 * radius - 5, height if foot else height + 2 * radius + 5
        whole = Box(0, start, self.width, end - start)
        shown = Box(0, 0 if top else -OVERLAP, self.width, height + (0 if top else OVERLAP))
        outline = rectangle(whole, radius) if radius and (top or foot) else ()
        items: list[Item] = [Shape(rectangle(shown), look.fill)] if look.fill else []
        if look.frame == "bar":
            items.append(Shape(rectangle(shown._replace(width=_BAR)), look.color))
        items = [Group(items, clip=outline)] if outline else items
        if look.frame == "outline":
            frame = Shape(rectangle(whole.grown(-_LINE / 2), radius), stroke=look.color, line=_LINE)
            items.append(Group([frame], clip=rectangle(shown)))
        elif look.frame == "lines" and (top or foot):
            y = _LINE / 2 if top else height - _LINE / 2
            items.append(Shape(line((0, y), (self.width, y)), stroke=look.color, line=_LINE))
        items.append(shifted(slab.items, self.inset, slab.gap))
        return Slab(height, items, keep=slab.keep, ends=slab.ends, heads=slab.heads, held=slab.held)
