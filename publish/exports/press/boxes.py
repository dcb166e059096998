"""Tuck boxes for a die: each net in one piece, with bleed past its cut."""

from collections.abc import Iterator, Sequence

from publish.drawing.items import Drawing, Group, Item, Placed, shifted
from publish.drawing.paths import Box, combined, line, mapped, moved, rectangle
from publish.exports.file_names import FileNames
from publish.exports.job import Job
from publish.exports.press.lots import Line, Lot, Page, Side
from publish.faces.box_panels import box_panels
from publish.faces.face import Face
from publish.language.words import counted
from publish.model.cards import CardEntry
from publish.model.decks import Deck
from publish.pipeline.sheet_work import carton_holding, in_mm
from publish.press.tuck_box import Net, Panels, in_one_piece
from publish.sources.problems import Place
from publish.sources.typed import MM

_ONTO_THE_TAB = 1 * MM  # glue does not hold on ink


def box_lots(job: Job) -> Iterator[Lot]:
    """A box for each deck list. A game with none has one box for all of its cards."""
    if not job.press.boxes or job.contents.selection is not None:
        return
    pool, *piles = job.contents.piles(whole=True)
    names = FileNames()
    for each, pile in zip(job.design.decks, piles, strict=True):
        stem = names.claim(f"box-{each.stem}")
        yield from _box(job, stem, f"Box for {pile.label}", each.deck, pile.copies, each.place)
    if not piles:
        yield from _box(job, "box", "Box", None, pool.copies, job.design.model.place)


def _box(job: Job, stem: str, label: str, deck: Deck | None, cards: Sequence[CardEntry], place: Place) -> list[Lot]:
    if not cards:
        return []
    with job.problems.at(place):
        carton, bleed = carton_holding(cards, job.press.box_fit), job.press.bleed
        page = _flat(in_one_piece(carton), box_panels(job.renderer, deck, cards, place, bleed), bleed)
        thickness = f"{job.press.box_fit.thickness / MM:.2f} mm thick"
        folded = in_mm(vars(carton).values()).replace("x", "×")
        note = f"Tuck box, measured flat. Folded {folded}, for {counted(len(cards), 'card')} {thickness}"
        sides = [Side(("the", ""), label.replace("Box", "box", 1), Face(page.drawing), place)]
        size, files = (page.drawing.width, page.drawing.height), {f"{stem}.pdf": [page]}
        return [Lot("Boxes", label, size, "Cut and crease die", False, files, [Line(label, 1, note)], sides)]
    return []


def _flat(net: Net, draw: Panels, bleed: float) -> Page:
    bounds = net.bounds
    ground = bounds.grown(bleed)
    printed = [_with_bleed(box, net, bleed) for box in net.printed]
    flaps = Placed(draw("flaps", ground[2:]), moved(ground.x, ground.y))
    items: list[Item] = [Group([flaps], clip=combined(map(rectangle, printed)))]
    for name, spot in net.panels:
        shown = rectangle(_past_its_cuts(spot.box, net, bleed))
        items.append(Group([Placed(draw(name, spot.box[2:]), spot.matrix)], clip=shown))
    to_corner = moved(-bounds.x, -bounds.y)
    cuts, creases = (mapped(combined(line(*points) for points in each), to_corner) for each in (net.cuts, net.folds))
    return Page(Drawing(bounds.width, bounds.height, [shifted(items, -bounds.x, -bounds.y)], bleed), cuts, creases)


def _with_bleed(part: Box, net: Net, bleed: float) -> Box:
    box, left = part.grown(bleed), net.tab.right - _ONTO_THE_TAB
    is_beside_the_tab = (part.x, part.y) == (net.tab.right, net.tab.y)
    return box._replace(x=left, width=box.right - left) if is_beside_the_tab else box


def _past_its_cuts(panel: Box, net: Net, bleed: float) -> Box:
    """The panel with bleed on each side that is cut. It has none where it is folded."""

    def reach(x: float, y: float) -> float:
        return 0 if any(box.holds(Box(x, y, 0, 0)) for box in (net.tab, *net.printed)) else bleed

    x, y = panel.center
    left, top = panel.x - reach(panel.x - 1, y), panel.y - reach(x, panel.y - 1)
    right, bottom = panel.right + reach(panel.right + 1, y), panel.bottom + reach(x, panel.bottom + 1)
    return Box(left, top, right - left, bottom - top)
