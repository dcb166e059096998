"""Finding a template by name, and merging it over the one that it extends."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

from publish.sources.nodes import Entries, Node, Scalar, as_scalar
from publish.sources.problems import Fault, FollowOn, Problems, suggestion
from publish.sources.workspace import BUNDLED, YAML_SUFFIXES, Workspace

# The built-in layouts of a card's face. A piece of another shape gets "piece" in place of one for rectangles.
USUAL_LAYOUT = "bars"
LAYOUTS_FOR_RECTANGLES = (USUAL_LAYOUT, "classic", "text", "full-art")
CARD_LAYOUTS = (*LAYOUTS_FOR_RECTANGLES, "picture")

_BUILT_IN = BUNDLED / "templates"


# `changed` is only part of the cache's key: in a checkout, these files may be edited while `serve` runs.
@cache
def _built_in_files(changed: int) -> dict[Path, Path]:
    return {path.resolve(): path for path in Workspace(BUNDLED).files(_BUILT_IN, YAML_SUFFIXES)}


@cache
def _sound_built_in(path: Path, changed: int) -> Node | None:
    """A built-in template's nodes. None if it has a problem, so that each game reads it again and reports that."""
    problems = Problems()
    node = Workspace(BUNDLED).read_yaml(path, problems)
    return None if problems else node


def template_files(workspace: Workspace, game: str, bases: Sequence[str] = ()) -> dict[Path, Path]:
    """Every template by its real path: the game's own first, then its bases', the workspace's and the built-in ones."""
    folders = [workspace.root / "templates" / name for name in (game, *reversed(bases), "")]
    files = {path.resolve(): path for folder in folders for path in workspace.files(folder, YAML_SUFFIXES)}
    return files | built_in_templates()


def built_in_templates() -> dict[Path, Path]:
    return _built_in_files(_BUILT_IN.stat().st_mtime_ns)


def find_template(
    name: Scalar, workspace: Workspace, game: str, problems: Problems, bases: Sequence[str] = ()
) -> Entries:
    return template_among(template_files(workspace, game, bases), name, workspace, problems)


def template_among(every: Mapping[Path, Path], name: Scalar, workspace: Workspace, problems: Problems) -> Entries:
    files, built_in = dict(every), built_in_templates()

    def load(wanted: Scalar) -> Entries:
        # Each file is used once, so a template can extend the built-in one of its own name.
        key = next((key for key, path in files.items() if path.stem.casefold() == wanted.text.casefold()), None)
        if key is None:
            hint = suggestion(wanted.text, dict.fromkeys(path.stem for path in files.values()))
            raise Fault("unknown-template", f'there is no template "{wanted.text}"{hint}', wanted.place)
        path = files.pop(key)
        node = _sound_built_in(path, path.stat().st_mtime_ns) if key in built_in else None
        node = node or (Workspace(BUNDLED) if key in built_in else workspace).read_yaml(path, problems)
        if node is None:
            raise FollowOn("bad-template", f'the template "{wanted.text}" cannot be read', wanted.place)
        if not isinstance(node, Entries):
            raise Fault("wrong-shape", "a template should be a mapping", node.place)
        for name, _ in node.entries.values():
            if name.text.lower() == "extends" and name.text != "extends":
                raise Fault("unknown-key", f'a template has no key "{name.text}". Did you mean "extends"?', name.place)
        base = node.get("extends")
        own = Entries({key: entry for key, entry in node.entries.items() if key != "extends"}, node.place)
        return merged(load(as_scalar(base, "extends")), own) if base else own

    return load(name)


def merged(base: Entries, changes: Entries) -> Entries:
    entries = dict(base.entries)
    for key, (name, value) in changes.entries.items():
        old: Node | None = base.get(key)
        entries[key] = name, merged(old, value) if isinstance(old, Entries) and isinstance(value, Entries) else value
    return Entries(entries, changes.place)
