"""The `callouts` block, which puts the numbers of the list below it on the figure above it."""

from dataclasses import replace

from publish.book.fences import Fenced
from publish.book.nodes import Bullets, CardsFigure, ComponentFigure, Marker, Markers, Node, Picture
from publish.markup.numbering import item_mark
from publish.sources.nodes import Items, Scalar
from publish.sources.problems import Fault, Problems
from publish.sources.typed import read_focus


def markers(block: Fenced) -> Markers:
    settings, found = block.settings, []
    for key, node in settings.nodes.items():
        points = settings.scalars(key)
        if isinstance(node, Items) and len(points) == 2 and all(len(each.text.split()) == 1 for each in points):
            points = [Scalar(" ".join(each.text for each in points), node.place)]  # as in [20%, 30%]
        for point in points or [Scalar("", node.place)]:
            with settings.problems.at(point.place):
                if point.blank:
                    raise Fault("missing-key", f'callout {key} needs a place, such as "30% 70%" across and down')
                found.append(Marker(key.rstrip("."), read_focus(point.text, f"callout {key}"), point.place))
    return Markers(found, list(settings.nodes), settings.place)


def tied(nodes: list[Node], problems: Problems) -> list[Node]:
    """The nodes without their `callouts` blocks, whose markers are now on the figures above them."""
    found = list(nodes)
    for index, node in enumerate(nodes):
        if isinstance(node, Markers):
            with problems.at(node.place):
                above = nodes[index - 1] if index else None
                below = nodes[index + 1] if index + 1 < len(nodes) else None
                found[index - 1], found[index + 1] = _marked(above, node), _key(below, node, problems)
    return [node for node in found if not isinstance(node, Markers)]


def _marked(figure: Node | None, markers: Markers) -> Node:
    is_one_card = isinstance(figure, CardsFigure) and len(figure.entries) + figure.with_back == 1
    if not (isinstance(figure, Picture | ComponentFigure) or is_one_card):
        raise Fault("bad-callouts", "callouts go straight below a picture, a component or one card")
    assert isinstance(figure, Picture | ComponentFigure | CardsFigure)
    return replace(figure, markers=markers.markers)


def _key(key: Node | None, markers: Markers, problems: Problems) -> Bullets:
    if not isinstance(key, Bullets) or key.first_number is None:
        raise Fault("bad-callouts", "callouts need a numbered list straight below them, to say what each one is")
    marks = [item_mark(key.first_number + index, key.counting).rstrip(".") for index in range(len(key.items))]
    for marker in markers.markers:
        if marker.mark not in marks:
            problems.error(marker.place, "bad-callouts", f"the list below has no item {marker.mark}")
    if unplaced := [mark for mark in marks if mark not in (name.rstrip(".") for name in markers.named)]:
        message = f'item {unplaced[0]} of the list below has no place on the picture. Add "{unplaced[0]}: 50% 50%"'
        problems.error(markers.place, "bad-callouts", message)
    return replace(key, is_a_key=True)
