"""The model's `online`: what an online table needs to know, and nothing in print does."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from publish.expressions.evaluating import worked_out
from publish.expressions.values import printed
from publish.language.words import listed
from publish.sources import limits
from publish.sources.nodes import Node, Scalar, as_scalar
from publish.sources.problems import Fault, Place, suggestion
from publish.sources.settings import Settings, longhand

if TYPE_CHECKING:
    from publish.model.table import TableRules
from publish.sources.typed import read_length

ONLINE_KEYS = ("seats", "piles", "dice", "cut_up")
DICE_KEYS = ("count", "sides", "faces", "color")
_USUAL_SIDES = 6
_LEAST_PIECE_MM = 5


@dataclass(frozen=True)
class Dice:
    name: str
    place: Place
    count: int
    faces: tuple[int | str, ...]
    color: str


@dataclass(frozen=True)
class Online:
    seats: int | None = None
    piles: list[tuple[Scalar, Scalar]] | None = None  # what a deck is sorted into: names, and conditions on `card`
    dice: list[Dice] = field(default_factory=list)
    cut_up: dict[str, float] = field(default_factory=dict)  # by component, the side of its squares


def read_online(
    model: Settings,
    scope: dict[str, Any],
    sizes: dict[str, tuple[float, float]],
    table: "TableRules | None",
    spelled: Callable[[Scalar], bool],
) -> Online:
    """Read the model's `online`. `sizes` has the size of each component."""
    if "online" not in model:
        return Online()
    from publish.model.table import SEAT_NAMES

    settings = Settings(model.nodes["online"], ONLINE_KEYS, "online", model.problems)
    cut_up = {}
    for key, node in settings.entries("cut_up"):
        with settings.problems.at(node.place):
            cut_up[key.text] = _side(key, node, sizes)
    seats = _number(settings, "seats", scope, 1, len(SEAT_NAMES))
    if seats and table and table.players and seats not in table.players:
        message = f"the table is for {listed(map(str, table.players), 'or')} players, not {seats}"
        settings.problems.error(settings.place_of("seats"), "out-of-range", message)
    dice = [_dice(key, node, settings, scope) for key, node in settings.entries("dice")]
    return Online(seats, _piles(settings, spelled), dice, cut_up)


def _piles(settings: Settings, spelled: Callable[[Scalar], bool]) -> list[tuple[Scalar, Scalar]] | None:
    if "piles" not in settings:
        return None
    if isinstance(settings.nodes["piles"], Scalar) and settings.text("piles") == "none":
        return []
    piles = []
    for name, node in settings.entries("piles"):
        with settings.problems.at(node.place):
            if spelled(test := as_scalar(node, name.text)):
                piles.append((name, test))
    return piles


def _number(settings: Settings, key: str, scope: dict[str, Any], least: int, most: int) -> int | None:
    if source := settings.scalar(key):
        with settings.problems.at(source.place):
            value = worked_out(source, scope)
            if isinstance(value, int) and not isinstance(value, bool) and least <= value <= most:
                return int(value)
            found = f'"{source.text}"' + ("" if source.text == printed(value) else f", which is {printed(value)}")
            raise Fault("out-of-range", f"{key} should be one whole number from {least} to {most}, not {found}")
    return None


def _dice(name: Scalar, node: Node, online: Settings, scope: dict[str, Any]) -> Dice:
    settings = Settings(longhand(node, "count"), DICE_KEYS, f'the dice "{name.text}"', online.problems)
    faces: tuple[int | str, ...] = tuple(face.text.strip() for face in settings.scalars("faces"))
    if faces and ("sides" in settings or len(faces) < 2):
        message = 'give "sides", or a list of two or more "faces" such as [hit, hit, miss], but not both'
        settings.problems.error(settings.place_of("faces"), "wrong-shape", message)
    sides = _number(settings, "sides", scope, 2, limits.DIE_FACES) or _USUAL_SIDES
    count = _number(settings, "count", scope, 1, limits.DICE) or 1
    return Dice(name.text, name.place, count, faces or (*range(1, sides + 1),), settings.color("color") or "#ffffff")


def _side(key: Scalar, node: Node, sizes: dict[str, tuple[float, float]]) -> float:
    if key.text not in sizes:
        raise Fault("dead-reference", f'there is no component "{key.text}"{suggestion(key.text, sizes)}', key.place)
    text = as_scalar(node, key.text).text
    side = read_length(text, "the side of a piece", _LEAST_PIECE_MM, limits.LONGEST_SIDE_MM)
    if any(round(length / side) < 1 or abs(length / side - round(length / side)) > 0.02 for length in sizes[key.text]):
        raise Fault("out-of-range", f'"{key.text}" is not a whole number of {text} squares across and down')
    return side
