"""One version of a game's rules.yaml: what it means, even with mistakes in it, and where each thing is typed."""

from collections.abc import Iterator
from functools import cached_property

from publish.editing.game_files import node_at, rules_path
from publish.importing.guesses import guesses_in
from publish.importing.options import IGNORE
from publish.markup.names import fold
from publish.model.card_reader import card_keys
from publish.model.fields import Field
from publish.model.merging import merged_model
from publish.model.rules_reader import read_model
from publish.sources.art import ArtFolder
from publish.sources.lineage import lineage
from publish.sources.nodes import Entries, Items, Node, Scalar, is_blank
from publish.sources.problems import Fault, Place, Problems
from publish.sources.workspace import Workspace
from publish.sources.yaml_reader import read_yaml
from publish.updating.splicing.values import as_source

Route = tuple[str | int, ...]


class RulesFile:
    def __init__(self, workspace: Workspace, game: str, text: str) -> None:
        self.workspace, self.game, self.text = workspace, game, text
        source, problems = as_source(text), Problems()
        self.place = source.place = workspace.place(rules_path(workspace, game))
        root = read_yaml(source, problems)
        if not isinstance(root, Entries):
            where = "".join(f" on line {each.place.line}" for each in list(problems)[:1])
            message = f"{self.place.file} has a mistake{where} that stops it being read. Mend that first"
            raise Fault("cannot-edit", message)
        self.root = root
        self.doubts = guesses_in(source.lines)
        self.bases = lineage(workspace, game)[:-1]
        art = ArtFolder(workspace, workspace.root / "art" / game, bases=tuple(self.bases))
        self.model = read_model(self._over_its_bases(), game, art, problems)
        self.importing, self.keys = self.model.importing, card_keys(self.model)
        typed = dict(self.importing.columns)
        self.keys.check_columns(self.importing, problems)
        # Those that are imported into a field that is not there.
        self.astray = {name for name, key in self.importing.columns.items() if key.text == IGNORE != typed[name].text}

    def _over_its_bases(self) -> Entries:
        bases = (self.workspace.read_yaml(rules_path(self.workspace, base), Problems()) for base in self.bases)
        whole, *later = [each for each in (*bases, self.root) if isinstance(each, Entries)]
        for each in later:
            whole = merged_model(whole, each, "", Problems())
        return whole

    @cached_property
    def routes(self) -> dict[Place, Route]:
        """The route to each key and each item of a list, by its place. An outer one comes before those inside it."""
        return dict(_routes(self.root, (), set()))

    def route_on(self, line: int) -> Route:
        return next((route for place, route in self.routes.items() if place.line == line), ())

    def line_of(self, route: Route) -> int:
        return next((place.line for place, each in self.routes.items() if each == route), 0)

    def fields(self, key: str) -> list[Field]:
        """Each definition of this key: types may have their own."""
        found = (each.fields[key] for each in self.model.types.values() if key in each.fields)
        return list({field.place: field for field in found}.values())

    @property
    def has_types(self) -> bool:
        return not is_blank(self.model.source.get("types"))

    @property
    def typed_icons(self) -> dict[str, str]:
        """The game's own names for icons."""
        icons = self.model.source.get("icons")
        pairs = icons.entries.values() if isinstance(icons, Entries) else ()
        return {name.text: icon.text for name, icon in pairs if isinstance(icon, Scalar)}

    def icon_of(self, field: Field) -> str:
        """A field's icon, as it is typed."""
        icon = node_at(self.root, *self.routes.get(field.place, ("fields", field.key)), "icon")
        return icon.text if isinstance(icon, Scalar) else ""

    def route_of(self, field: Field) -> Route:
        if field.place not in self.routes:
            message = f'"{field.display.label}" belongs to the game that this one extends. Change it in that game'
            raise Fault("cannot-edit", message)
        return self.routes[field.place]

    def import_route(self, section: str, name: str) -> Route | None:
        """Where a heading or a sheet is named under `import`, as a key or, as in `text: [Rule 1, Rule 2]`, an item."""
        node = node_at(self.root, "import", section)
        for key, value in node.entries.values() if isinstance(node, Entries) else ():
            if isinstance(value, Items):
                for index, item in enumerate(value.items):
                    if isinstance(item, Scalar) and fold(item.text) == fold(name):
                        return "import", section, key.text, index
            elif fold(key.text) == fold(name):
                return "import", section, key.text
        return None


def _routes(node: Node, route: Route, seen: set[Node]) -> Iterator[tuple[Place, Route]]:
    if node in seen:  # an alias, which is typed where it came first
        return
    seen.add(node)
    if isinstance(node, Entries):
        for name, (key, value) in node.entries.items():
            if key not in seen:
                seen.add(key)
                yield key.place, (*route, name)
                yield from _routes(value, (*route, name), seen)
    elif isinstance(node, Items):
        yield from ((item.place, (*route, index)) for index, item in enumerate(node.items))
