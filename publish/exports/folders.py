"""Replacing an earlier export, without touching anything else in its folder."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from publish.exports.earlier import RECORD, EarlierExport, record_line
from publish.exports.file_names import as_compared
from publish.exports.job import Files
from publish.pipeline.leftovers import clear_leftovers
from publish.pipeline.ownership import holds, require_ours
from publish.pipeline.writing import replace_files
from publish.sources.workspace import listing


def folder_name(kind: str, is_a_selection: bool) -> str:
    """The export's folder. A selection has one of its own, so that it cannot replace the whole export."""
    return f"{kind}-selection" if is_a_selection else kind


def _files_in(folder: Path) -> list[Path]:
    inner = (_files_in(path) if path.is_dir() and not path.is_symlink() else [path] for path in listing(folder))
    return [path for paths in inner for path in paths]


def write_exports(exports: Mapping[Path, Files]) -> list[Path]:
    """Deletes what an earlier export wrote and this one does not. Returns the other files there, which it keeps."""
    earlier = {folder: EarlierExport(folder) for folder in exports}
    files = {folder / name: data for folder, named in exports.items() for name, data in named.items()}
    homes = {folder / name: earlier[folder] for folder, named in exports.items() for name in named}
    require_ours(files, lambda path: holds(path, files[path]) or homes[path].wrote(path))
    lines = {
        folder: [record_line(name, data) for name, data in named.items()]
        for folder, named in exports.items()
        if named or earlier[folder].lines
    }
    for folder in exports:
        for inner in {path.parent for path in folder.rglob(".*")}:
            clear_leftovers(inner, [RECORD])
    # Until the end the record lists both exports, so that one which is killed half way leaves no file unexplained.
    replace_files(_records({folder: earlier[folder].lines + new for folder, new in lines.items()}) | files)
    kept = [path for folder, named in exports.items() for path in _clear(folder, named, set(earlier[folder].lines))]
    replace_files(_records(lines))
    return kept


def _records(lines: Mapping[Path, list[bytes]]) -> dict[Path, bytes]:
    return {folder / RECORD: b"".join(line + b"\n" for line in own) for folder, own in lines.items()}


def _clear(folder: Path, current: Files, earlier: set[bytes]) -> list[Path]:
    kept, written = [], {as_compared(name): name for name in current}
    for path in _files_in(folder):
        name = path.relative_to(folder).as_posix()
        # A system that ignores case or accents may list a current file under another spelling.
        if as_compared(name) in written and path.exists() and path.samefile(folder / written[as_compared(name)]):
            continue
        with suppress(OSError):
            if path.is_file() and record_line(name, path.read_bytes()) in earlier:
                path.unlink()
                for parent in path.relative_to(folder).parents[:-1]:
                    (folder / parent).rmdir()  # refused unless it is now empty
        if path.exists():
            kept.append(path)
    return kept
