"""Putting a layout's parts in another order, hiding them, and deleting them."""

import re
from collections.abc import Sequence

from publish.editing.game_files import node_at
from publish.editing.layouts.layout_file import LayoutFile, keys_of
from publish.faces.template import Part
from publish.sources.nodes import Entries, Scalar
from publish.sources.problems import Fault
from publish.updating import yaml_edits

_HIDDEN = re.compile(r"false(?: and \((.*)\))?", re.DOTALL | re.IGNORECASE)
_NEIGHBOURS = ("before", "after")


def drawn_order(layout: LayoutFile, inside: Sequence[str]) -> list[str]:
    return [part.name for part in _part_at(layout.template(), inside).parts]


def reorder(layout: LayoutFile, path: Sequence[str], before: str | None) -> None:
    """Have a part drawn just before another of its group, or last."""
    *inside, name = path
    order, keys = drawn_order(layout, inside), [*keys_of(inside), "parts"]
    if before is not None and (before == name or before not in order):
        raise Fault("cannot-edit", "a part can only change places with those in its own group")
    order.remove(name)
    order.insert(len(order) if before is None else order.index(before), name)
    is_by_lines = not any(layout.typed([*keys, each, side]) for each in order for side in _NEIGHBOURS)
    if is_by_lines and not layout.inherits(keys):
        layout.text = yaml_edits.move_entry(layout.text, [*keys, name], before)
    else:
        _name_neighbours(layout, keys, order)


def _name_neighbours(layout: LayoutFile, keys: Sequence[str], order: Sequence[str]) -> None:
    """Bring about this order by `before` settings, changing only the parts that would land in the wrong place."""
    listed, placed = node_at(layout.whole, *keys), list[str]()
    for name in [each for each in listed.entries if each in order] if isinstance(listed, Entries) else ():
        wanted = sum(order.index(each) < order.index(name) for each in placed)
        node = node_at(listed, name)
        typed = {side: each.text for side in _NEIGHBOURS if isinstance(each := node_at(node, side), Scalar)}
        if _landing(placed, typed) != wanted:
            for side in _NEIGHBOURS:
                layout.unset([*keys, name, side])
                if layout.inherits([*keys, name, side]):
                    layout.set([*keys, name, side], "")
            if wanted < len(placed):
                layout.set([*keys, name, "before"], placed[wanted])
        placed.insert(wanted, name)


def _landing(placed: Sequence[str], typed: dict[str, str]) -> int | None:
    if any(each and each not in placed for each in typed.values()):
        return None
    if typed.get("after"):
        return placed.index(typed["after"]) + 1
    return placed.index(typed["before"]) if typed.get("before") else len(placed)


def is_hidden(part: Part) -> bool:
    return "when" in part.expressions and bool(_HIDDEN.fullmatch(part.expressions["when"].source.text))


def hide(layout: LayoutFile, path: Sequence[str]) -> None:
    """Hide a part. Its own `when` is kept, for when it is shown again."""
    keys = [*keys_of(path), "when"]
    test = str(layout.typed(keys) or "") if layout.says(keys) else ""
    if not _HIDDEN.fullmatch(test):
        layout.set(keys, f"false and ({test})" if test else "false")


def show(layout: LayoutFile, path: Sequence[str]) -> None:
    keys = [*keys_of(path), "when"]
    if (hidden := _HIDDEN.fullmatch(str(layout.typed(keys)))) and not hidden[1]:
        layout.unset(keys)
        hidden = _HIDDEN.fullmatch(str(layout.typed(keys)))
    if hidden:
        layout.set(keys, hidden[1] or "true")


def delete(layout: LayoutFile, path: Sequence[str]) -> None:
    """Delete a part, or hide it if it belongs to the layout that this one extends."""
    if layout.inherits(keys_of(path)):
        hide(layout, path)
        return
    *inside, name = path
    order = [each for each in drawn_order(layout, inside) if each != name]
    template = layout.template()
    going = {each.name for each in _part_at(template, path).family}
    if users := [part.name for part in template.family if going & {each.text for each in part.around}]:
        raise Fault("cannot-edit", f'"{users[0]}" goes round this part. Clear its "Goes round" first')
    layout.text = yaml_edits.remove(layout.text, keys_of(path), prune=layout.inherited is not None and not inside)
    _name_neighbours(layout, [*keys_of(inside), "parts"], order)


def _part_at(part: Part, path: Sequence[str]) -> Part:
    for name in path:
        part = next(each for each in part.parts if each.name == name)
    return part
