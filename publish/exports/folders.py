"""Replacing an earlier export, without touching anything else in its folder."""

import hashlib
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from publish.exports.file_names import as_compared
from publish.exports.job import Files
from publish.pipeline.writing import replace_files
from publish.sources.workspace import listing

# A line for each file written. One that still matches its line is known to be an export's, and unedited.
_RECORD = ".exported"


def _line(name: str, data: bytes) -> bytes:
    return f"{hashlib.sha256(data).hexdigest()}  {name}".encode("utf-8", "replace")


def _files_in(folder: Path) -> list[Path]:
    inner = (_files_in(path) if path.is_dir() and not path.is_symlink() else [path] for path in listing(folder))
    return [path for paths in inner for path in paths]


def write_exports(exports: Mapping[Path, Files]) -> list[Path]:
    """Deletes what an earlier export wrote and this one does not. Returns the other files there, which it keeps."""
    files: dict[Path, bytes] = {}
    earlier: dict[Path, set[bytes]] = {}
    for folder, named in exports.items():
        record = folder / _RECORD
        earlier[folder] = set(record.read_bytes().splitlines()) if record.is_file() else set()
        files |= {folder / name: data for name, data in named.items()}
        if named or earlier[folder]:
            files[record] = b"".join(_line(name, data) + b"\n" for name, data in named.items())
    replace_files(files)
    return [path for folder, named in exports.items() for path in _clear(folder, named, earlier[folder])]


def _clear(folder: Path, current: Files, earlier: set[bytes]) -> list[Path]:
    kept, written = [], {as_compared(name): name for name in current}
    for path in _files_in(folder):
        name = path.relative_to(folder).as_posix()
        # A system that ignores case or accents may list a current file under another spelling.
        if as_compared(name) in written and path.exists() and path.samefile(folder / written[as_compared(name)]):
            continue
        with suppress(OSError):
            if path.is_file() and _line(name, path.read_bytes()) in earlier:
                path.unlink()
                for parent in path.relative_to(folder).parents[:-1]:
                    (folder / parent).rmdir()  # refused unless it is now empty
        if path.exists():
            kept.append(path)
    return kept
