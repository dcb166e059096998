"""A game's view, as the JSON that the page reads."""

from urllib.parse import quote

from publish.faces.subject import SAFE_MM
from publish.preview.card_views import CardView
from publish.preview.pictures import SIZES, Picture
from publish.preview.views import GameView
from publish.sources.problems import Problem
from publish.sources.typed import MM


def view_json(game: str, view: GameView) -> dict[str, object]:
    on_cards = {problem for card in view.cards for problem in card.problems}
    return {
        "title": view.laid_out.title if view.laid_out else game,
        "cards": [_card(card) for card in view.cards],
        "pages": [
            {"picture": _picture(page), "stale": view.pages_stale, "book": page.book, "title": page.title}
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
            for output in (view.laid_out.outputs if view.laid_out else ())
        ],
        "safe": SAFE_MM * MM,
        "sizes": SIZES,
    }


def _card(card: CardView) -> dict[str, object]:
    return {
        "key": repr(card.key),
        "name": card.name,
        "type": card.entry.type.name.label,
        "count": card.entry.count,
        "back": card.entry.is_a_back or card.is_a_worded_back,
        "place": f"{card.place.file}:{card.place.line}",
        "words": card.words,
        "picture": _picture(card.picture),
        **({"unstamped": card.unstamped.key} if card.unstamped else {}),
        "stale": card.stale,
        "problems": [_problem(problem, problem.detail) for problem in card.problems],
    }


def _picture(picture: Picture) -> dict[str, object]:
    drawing = picture.drawing
    outline = {"outline": drawing.outline} if drawing.outline else {}
    return {"key": picture.key, "width": drawing.width, "height": drawing.height, **outline}


def _problem(problem: Problem, message: str) -> dict[str, object]:
    place = "" if problem.code == "crash" else str(problem.place)
    return {"place": place, "severity": problem.severity, "message": message}
