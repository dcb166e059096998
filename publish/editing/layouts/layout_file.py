"""The one file that a layout's changes go in: the designer's own, or a new one that extends a built-in layout."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from publish.editing.game_files import node_at
from publish.editing.requests import Request
from publish.faces.template import Part, read_template
from publish.sources.nodes import Entries, Scalar, as_scalar, as_typed
from publish.sources.problems import Fault, Place, Problems, errors_in
from publish.sources.template_files import built_in_templates, merged, template_among, template_files
from publish.sources.workspace import text_as_read
from publish.sources.yaml_reader import read_yaml
from publish.updating import yaml_edits
from publish.updating.source_files import Change, SourceFile

Keys = Sequence[str]


def keys_of(part: Sequence[str]) -> list[str]:
    """The keys that lead to a part, which is known by its name after those of the parts that it is inside."""
    return [key for name in part for key in ("parts", name)]


@dataclass
class LayoutFile:
    name: Scalar
    place: Place
    file: SourceFile
    text: str  # with the changes so far
    inherited: Entries | None

    @classmethod
    def open(cls, request: Request, name: Scalar) -> "LayoutFile":
        workspace, game = request.workspace, request.game
        files = template_files(workspace, game, request.design.writer.art.bases)
        real = next((key for key, path in files.items() if path.stem.casefold() == name.text.casefold()), None)
        folders = workspace.root / "templates" / game, workspace.root / "templates"
        is_own = real is not None and real not in built_in_templates() and files[real].parent in folders
        path = files.pop(real) if real and is_own else folders[0] / f"{name.text}.yaml"
        file = request.read(path)
        text = file.text if is_own else yaml_edits.set_value("", ["extends"], name.text)
        layout, problems = cls(name, workspace.place(path), file, text, None), Problems()
        if base := layout.own.get("extends"):
            with problems.at(base.place):
                layout.inherited = template_among(files, as_scalar(base, "extends"), workspace, problems)
        _refuse_errors(problems)
        return layout

    @property
    def path(self) -> Path:
        return self.file.path

    @property
    def own(self) -> Entries:
        problems, node = Problems(), None
        with problems.at(self.place):
            node = read_yaml(text_as_read(self.text, self.place), problems)
        _refuse_errors(problems)
        if not isinstance(node, Entries):
            raise Fault("cannot-edit", f"{self.place.file} has no parts yet. Choose a layout to start from")
        return node

    @property
    def whole(self) -> Entries:
        own = self.own
        own = Entries({key: entry for key, entry in own.entries.items() if key != "extends"}, own.place)
        return merged(self.inherited, own) if self.inherited else own

    def template(self) -> Part:
        problems = Problems()
        with problems.at(self.place):
            return read_template(self.name, self.whole, problems)
        raise Fault("cannot-edit", _first_error(problems))

    def typed(self, keys: Keys) -> object:
        """What is typed at these keys, here or in the layout that this one extends. None if in neither."""
        node = node_at(self.whole, *keys)
        return None if node is None or (isinstance(node, Scalar) and node.blank) else as_typed(node)

    def inherits(self, keys: Keys) -> bool:
        return node_at(self.inherited, *keys) is not None

    def says(self, keys: Keys) -> bool:
        return node_at(self.own, *keys) is not None

    def set(self, keys: Keys, value: yaml_edits.Value) -> None:
        """Set a value, or take it away if the layout that this one extends says the same."""
        if (inherited := node_at(self.inherited, *keys)) and as_typed(inherited) == value:
            self.unset(keys)
        else:
            self.text = yaml_edits.set_value(self.text, keys, value)

    def unset(self, keys: Keys) -> None:
        if self.says(keys):
            self.text = yaml_edits.remove(self.text, keys, prune=self.inherited is not None)

    def change(self) -> Change:
        self.template()  # what cannot be read is refused, and not saved
        if self.file.data is None and [*self.own.entries] == ["extends"]:
            return Change(self.path, None, None)
        return self.file.changed_to(self.text)


def _first_error(problems: Problems) -> str:
    error = errors_in(problems)[0]
    return f"{error.detail} ({error.place.file}, line {error.place.line})"


def _refuse_errors(problems: Problems) -> None:
    if problems.error_count:
        raise Fault("cannot-edit", _first_error(problems))
