"""A game's view, as the JSON that the page reads."""

from urllib.parse import quote

from publish.drawing.paths import Point
from publish.faces.subject import SAFE_MM
from publish.preview.card_views import CardView
from publish.preview.pictures import SIZES, Picture
from publish.preview.views import GameView
from publish.sources.problems import Place, Problem
from publish.sources.typed import MM

_Outlines = dict[tuple[Point, ...], int]


def view_json(game: str, view: GameView) -> dict[str, object]:
    on_cards = {problem for card in view.cards for problem in card.problems}
    # Many cards share an outline, which may have hundreds of points, so each gives only its number.
    outlines = dict.fromkeys(card.picture.drawing.outline for card in view.cards if card.picture.drawing.outline)
    numbers = {outline: number for number, outline in enumerate(outlines)}
    return {
        "title": view.laid_out.title if view.laid_out else game,
        "cards": [_card(card, numbers) for card in view.cards],
        "outlines": [*outlines],
        "pages": [
            {"picture": _picture(page, {}), "stale": view.pages_stale, "book": page.book, "title": page.title}
            for page in view.pages
        ],
        "problems": [_problem(problem, problem.message) for problem in view.problems if problem not in on_cards],
        "errors": len(view.errors),
        "warnings": len(view.problems) - len(view.errors),
        "traceback": view.traceback,
        "pdfs": [
            {
                "label": output.label,
                "pages": len(output.document.pages),
                "href": quote(f"/pdf/{game}/{output.stem}.pdf", errors="replace"),
            }
            for output in (view.laid_out.outputs if view.laid_out and view.is_read else ())
        ],
        "safe": SAFE_MM * MM,
        "sizes": SIZES,
    }


def _card(card: CardView, outlines: _Outlines) -> dict[str, object]:
    return {
        "key": repr(card.key),
        "name": card.name,
        "type": card.entry.type.name.label,
        "count": card.entry.count,
        "back": card.entry.is_a_back or card.is_a_worded_back,
        "place": _line_of(card.place),
        "words": card.words,
        "picture": _picture(card.picture, outlines),
        **({"unstamped": card.unstamped.key} if card.unstamped else {}),
        "stale": card.stale,
        "problems": [_problem(problem, problem.detail) for problem in card.problems],
    }


def _line_of(place: Place) -> str:
    """A card's file, and its line or its row. The two differ once a cell above it has a line break."""
    return f"{place.file}, {place.cell.rsplit(', column ', 1)[0]}" if place.cell else f"{place.file}:{place.line}"


def _picture(picture: Picture, outlines: _Outlines) -> dict[str, object]:
    drawing = picture.drawing
    outline = {"outline": outlines[drawing.outline]} if drawing.outline in outlines else {}
    return {"key": picture.key, "width": drawing.width, "height": drawing.height, **outline}


def _problem(problem: Problem, message: str) -> dict[str, object]:
    file, _, _, cell = problem.place
    place = f"{file}, {cell}" if cell else problem.place.position
    if problem.code == "crash":
        place = ""
    return {"place": place, "severity": problem.severity, "message": message.removesuffix(f" [{cell}]")}
