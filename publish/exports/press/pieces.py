"""Cards and components as lots: one for each size and shape, with its fronts and backs in the printer's order."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from functools import cache
from typing import TypeVar

from publish.drawing.items import Drawing
from publish.drawing.paths import polygon
from publish.exports.contents import Part, Pile
from publish.exports.file_names import FileNames
from publish.exports.job import Job
from publish.exports.press.lots import Line, Lot, Page, Side
from publish.exports.press.settings import PAGE_ORDERS
from publish.exports.sides import quarter_turned
from publish.exports.sizes import form_name
from publish.faces.face import Face
from publish.language.words import counted
from publish.model.cards import CardEntry
from publish.model.rules import Component
from publish.press.sheets import form_of, lying_as
from publish.rulebook.glossary import reference_cards

T = TypeVar("T")

_CUTS = {"": "Straight", "hex": "Hex die", "round": "Round die", "path": "Shaped die"}
_BACK = "the back(s) of", ""
_CARD_CUT = "Card die"


def card_lots(job: Job) -> list[Lot]:
    pool, *decks = job.contents.piles()
    lots = [*_of_a_pile(job, pool, "Cards"), *_glossary_cards(job)]
    return lots + [lot for deck in decks for lot in _of_a_pile(job, deck, "Decks")]


def _of_a_pile(job: Job, pile: Pile, kind: str) -> Iterator[Lot]:
    parts = job.contents.parts(pile)
    sides = dict(zip(parts, _upright([(part.face, part.back) for part in parts if part.back]), strict=True))
    by_form: dict[Hashable, list[Part]] = {}
    for part in parts:
        by_form.setdefault(form_of(sides[part][0]), []).append(part)
    named = [(form_name(each[0].cut, as_it_lies=True), each) for each in by_form.values()]
    for stem, alike in _named(pile.stem, named):
        fronts, backs = zip(*(sides[part] for part in alike), strict=True)
        order = _order_for(job, backs)
        different = f"{counted(len(set(fronts)), 'different front')}, {counted(len(set(backs)), 'back')}"
        lines = [Line(pile.label, len(alike), f"{different}. Pages: {PAGE_ORDERS[order]}")]
        cut = _CUTS[alike[0].cut.name] if fronts[0].outline else _CARD_CUT
        shown = [side for part in dict.fromkeys(alike) for side in _card_sides(job, part, pile)]
        yield Lot(kind, pile.label, _size(fronts[0]), cut, True, _files(stem, fronts, backs, order), lines, shown)


def _upright(cards: Sequence[tuple[Drawing, Drawing]]) -> list[tuple[Drawing, Drawing]]:
    """Each face and back, turned upright if it is landscape, since one die cuts both kinds of card."""

    @cache  # so that a back which many cards share stays one back
    def turn(side: Drawing, size: tuple[float, float], is_back: bool) -> Drawing:
        side = lying_as(Drawing(*size), side)
        return side if side.width <= side.height or side.outline else quarter_turned(side, is_back=is_back)

    return [(turn(face, _size(face), False), turn(back, _size(face), True)) for face, back in cards]


def _card_sides(job: Job, part: Part, pile: Pile) -> Iterator[Side]:
    entry = part.source
    assert isinstance(entry, CardEntry)
    for each in (entry, entry.back):
        if isinstance(each, CardEntry):
            face = Face(job.face(each), job.renderer.card(each).notes)
            yield Side(("card(s)", ""), f'"{job.design.name_of(each.card)}"', face, each.place, each)
    if not isinstance(entry.back, CardEntry):
        yield Side(_BACK, f'"{part.name}"', job.renderer.back(entry, pile.back), entry.place, entry)


def _glossary_cards(job: Job) -> Iterator[Lot]:
    model, book = job.design.model, job.laid_out.book
    if not (model.glossary_cards and book and book.glossary) or job.contents.selection is not None:
        return
    faces = reference_cards(job.renderer, job.theme, book.glossary)
    back = job.renderer.plain_back(model.look.back, model.look.on_a_rectangle)
    fronts, backs = zip(*_upright([(face, back.drawing) for face in faces]), strict=True)
    order, label = _order_for(job, backs), "Glossary cards"
    sides = [
        Side(("glossary card(s)", ""), str(number), Face(face), model.place) for number, face in enumerate(faces, 1)
    ]
    sides.append(Side(_BACK, "the glossary cards", back, model.place))
    lines = [Line(label, len(faces), f"Pages: {PAGE_ORDERS[order]}")]
    files = _files("glossary-cards", fronts, backs, order)
    yield Lot("Cards", label, _size(fronts[0]), _CARD_CUT, True, files, lines, sides)


def component_lots(job: Job) -> Iterator[Lot]:
    """The components' lots. Each different component is in its file once, and the quote says how many to make."""
    copies = Counter(job.contents.components())
    groups: dict[Hashable, list[Part]] = {}
    for part in copies:
        groups.setdefault((form_of(part.face), bool(part.back)), []).append(part)
    named = [
        (form_name(each[0].cut, as_it_lies=True) + (" two-sided" if each[0].back else ""), each)
        for each in groups.values()
    ]
    for stem, alike in _named("components", named):
        fronts, backs = [part.face for part in alike], [part.back for part in alike if part.back]
        order = _order_for(job, backs)
        files = _files(stem, fronts, backs, order) if backs else {f"{stem}.pdf": [*map(_page, fronts)]}
        lines = [
            Line(part.name, copies[part], _pages_of(number, len(alike), order if backs else ""))
            for number, part in enumerate(alike, 1)
        ]
        sides = [side for part in alike for side in _component_sides(job, part)]
        yield Lot(
            "Components", "Components", _size(fronts[0]), _CUTS[alike[0].cut.name], bool(backs), files, lines, sides
        )


def _component_sides(job: Job, part: Part) -> Iterator[Side]:
    assert isinstance(part.source, Component)
    yield Side(("component(s)", ""), f'"{part.name}"', job.renderer.component(part.source), part.place)
    if back := job.renderer.component_back(part.source):
        yield Side(_BACK, f'"{part.name}"', back, part.place)


def _pages_of(number: int, fronts: int, order: str) -> str:
    return {
        "": f"Page {number}",
        "back-last": f"Front on page {number}, back on page {fronts + 1}",
        "separate": f"Page {number} of each file",
        "front-first": f"Front on page {2 * number - 1}, back on page {2 * number}",
        "back-first": f"Front on page {2 * number}, back on page {2 * number - 1}",
    }[order]


def _order_for(job: Job, backs: Sequence[Drawing]) -> str:
    """The page order that was asked for, unless that is one last page and there are several backs."""
    order = job.press.page_order
    return "separate" if order == "back-last" and len(set(backs)) > 1 else order


def _files(stem: str, fronts: Sequence[Drawing], backs: Sequence[Drawing], order: str) -> dict[str, Sequence[Page]]:
    if order == "separate":
        return {f"{stem}.pdf": [*map(_page, fronts)], f"{stem}.backs.pdf": [*map(_page, backs)]}
    if order == "back-last":
        return {f"{stem}.pdf": [*map(_page, [*fronts, backs[0]])]}
    pairs = zip(*((fronts, backs) if order == "front-first" else (backs, fronts)), strict=True)
    return {f"{stem}.pdf": [_page(side) for pair in pairs for side in pair]}


def _page(side: Drawing) -> Page:
    return Page(side, polygon(side.outline) if side.outline else ())


def _named(stem: str, groups: Sequence[tuple[str, T]]) -> Iterator[tuple[str, T]]:
    """Each group with its file's stem, which has its size after a dot if there are several. No other stem has a dot."""
    names = FileNames()
    return ((f"{stem}.{names.claim(size)}" if len(groups) > 1 else stem, group) for size, group in groups)


def _size(side: Drawing) -> tuple[float, float]:
    return side.width, side.height
