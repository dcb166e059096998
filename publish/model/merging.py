"""An expansion's rules.yaml laid over its base's. It may add to the rules, and may not change them."""

from fnmatch import fnmatchcase

from publish.markup.names import fold
from publish.sources.nodes import Entries, Items, Node, Scalar, is_blank
from publish.sources.problems import Problems
from publish.sources.settings import items_of

Route = tuple[str, ...]

_NOT_INHERITED = ("title", "subtitle", "credits", "chapters", "books", "own_numbers", "number_prefix")
_OF_ONE_FILE = ("sheets", "new_sheets", "pull")  # under `import`
_LOOKS = ("layout", "color", "scene", "art_style")
_FIELDS = ("fields", "types/*/fields", "deck_fields")
# Where its own value takes the place of the base's. No rule depends on these.
_REPLACED = (
    *("extends", "format", "theme", "logo", "cover", "glossary_cards", "plain_markdown", "revision_mark", "join_icons"),
    *(*_LOOKS, *(f"types/*/{key}" for key in (*_LOOKS, "icon")), "icons/*", "fonts/*", "import/*"),
    *("online/seats", "online/piles", "online/dice/*", "online/cut_up/*"),
)
# The mappings that it may add keys to, the lists that it may lengthen, and the sets of choices that it may widen.
_OPEN = (
    *("constants", "icons", "fonts", "import", "formulas", "keywords", "types", "components", *_FIELDS),
    *("derived", "types/*/derived", "types/*/prices/items", "table/zones", "table/counters"),
    *("table/zones/*/starts_with", "table/turn/*/actions", "online", "online/dice", "online/cut_up"),
)
_LISTS = ("checks", "types/*/checks", "deck_rules", "phrases", "table/setup", "table/players")
_CHOICES = (*(f"{each}/*/of" for each in _FIELDS), "keywords/*/params/*/of", "keywords/*/types")
_MAY_BE_NEW = (*_REPLACED, *_OPEN, *_LISTS, *_NOT_INHERITED, "table", "table/turn", "table/end", "opening_hand")
_OF_THE_PAPER = ("back", "card_size", "shape", "orientation", "picture_bleed")


def _is(route: Route, patterns: tuple[str, ...]) -> bool:
    paths = (pattern.split("/") for pattern in patterns)
    return any(len(path) == len(route) and all(map(fnmatchcase, route, path)) for path in paths)


def _without(node: Entries, keys: tuple[str, ...]) -> Entries:
    return Entries({key: entry for key, entry in node.entries.items() if key not in keys}, node.place)


def _words(node: Node) -> object:
    if isinstance(node, Entries):
        return {key: _words(value) for key, (_, value) in node.entries.items()}
    return list(map(_words, node.items)) if isinstance(node, Items) else node.text.split()


def merged_model(base: Entries, own: Entries, title: str, problems: Problems) -> Entries:
    """The expansion's model over its base's. `title` is the base's, for messages."""
    entries = _without(base, _NOT_INHERITED).entries
    if isinstance(importing := base.get("import"), Entries):
        entries["import"] = entries["import"][0], _without(importing, _OF_ONE_FILE)
    if is_blank(base.get("types")) and not is_blank(own.get("types")):  # it has one type, which was never named
        only = Entries({"card": (Scalar("card", base.place), Scalar("", base.place))}, base.place)
        entries["types"] = Scalar("types", base.place), only
    inherited = Entries(entries, base.place)
    return Entries(_Merger(inherited, title, problems).mapping(inherited, own, ()).entries, own.place)


class _Merger:
    def __init__(self, base: Entries, title: str, problems: Problems) -> None:
        self.base, self.title, self.problems = base, title, problems

    def mapping(self, old: Entries, new: Entries, route: Route) -> Entries:
        entries = dict(old.entries)
        for key, (name, value) in new.entries.items():
            inner = (*route, key)
            if before := old.get(key) or self.of_every_type(inner):
                entries[key] = old.entries.get(key, (name,))[0], self.value(before, value, inner, name)
            elif isinstance(value, Entries) and _is(inner, _OPEN):
                entries[key] = name, self.mapping(Entries({}, value.place), value, inner)
            elif _is(route, _OPEN) or _is(inner, _MAY_BE_NEW) or not (route or key in _OF_THE_PAPER):
                entries[key] = name, value
            else:
                self.refuse(name, inner, old)
        return Entries(entries, old.place)

    def of_every_type(self, route: Route) -> Node | None:
        """The field of this name that the base gives to every type, which a type's own field would hide."""
        shared = self.base.get(route[2]) if _is(route, ("types/*/fields/*", "types/*/derived/*")) else None
        types = self.base.get("types")
        is_inherited = isinstance(shared, Entries) and isinstance(types, Entries) and types.get(route[1])
        return shared.get(route[3]) if isinstance(shared, Entries) and is_inherited else None

    def value(self, old: Node, new: Node, route: Route, name: Scalar) -> Node:
        if _is(route, _REPLACED):
            return new
        if is_blank(new) or _words(old) == _words(new):
            return old
        if _is(route, _LISTS):
            return Items([*items_of(old), *items_of(new)], new.place)
        if route == ("table", "turn"):
            return self.turn(items_of(old), items_of(new), route, new)
        if _is(route, _CHOICES) and not is_blank(old) and (route[-1] == "types" or not isinstance(old, Scalar)):
            return self.choices(old, new, route)
        if is_blank(old) and _is(route, (*_OPEN, "types/*", "table")):
            old = Entries({}, old.place)
        if isinstance(old, Entries) and isinstance(new, Entries):
            return self.mapping(old, new, route)
        self.refuse(name, route, old)
        return old

    def choices(self, old: Node, new: Node, route: Route) -> Node:
        if isinstance(old, Entries) or isinstance(new, Entries):
            before, more = _as_mapping(old), _as_mapping(new)
            for key in before.entries.keys() & more.entries.keys():
                self.value(before.entries[key][1], more.entries[key][1], (*route, key), more.entries[key][0])
            return Entries(before.entries | _without(more, tuple(before.entries)).entries, old.place)
        known = {fold(item.text) for item in items_of(old) if isinstance(item, Scalar)}
        added = (item for item in items_of(new) if not (isinstance(item, Scalar) and fold(item.text) in known))
        return Items([*items_of(old), *added], old.place)

    def turn(self, old: list[Node], new: list[Node], route: Route, whole: Node) -> Items:
        """The steps of a turn. A new step that cites the same rule as one of the base's adds to it. Others go last."""
        steps = list(old)
        for step in new:
            rule = step.get("rule") if isinstance(step, Entries) else None
            for index, each in enumerate(old):
                own = each.get("rule") if isinstance(each, Entries) else None
                if isinstance(rule, Scalar) and own and _words(own) == _words(rule):
                    steps[index] = self.value(steps[index], step, (*route, rule.text), rule)
                    break
            else:
                steps.append(step)
        return Items(steps, whole.place)

    def refuse(self, name: Scalar, route: Route, old: Node) -> None:
        if (route[-1] in _OF_THE_PAPER and _is(route[:-1], ("types/*",))) or route[0] in _OF_THE_PAPER:
            why = "or the cards could not be shuffled together. Give that to a new type"
        else:
            why = "or the two books would disagree. Add something with a new name"
        what = f'"{".".join(route)}" of {self.title} ({old.place.file}, line {old.place.line})'
        self.problems.error(name.place, "changes-base", f"an expansion cannot change {what}, {why}")


def _as_mapping(choices: Node) -> Entries:
    if isinstance(choices, Entries):
        return choices
    names = (item for item in items_of(choices) if isinstance(item, Scalar))
    return Entries({name.text: (name, Scalar("", name.place, style="")) for name in names}, choices.place)
