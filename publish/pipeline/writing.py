"""Replacing a set of files together, or not at all."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from publish.pipeline.leftovers import clear_leftovers, stand_in


def replace_files(files: Mapping[Path, bytes]) -> None:
    """Write each file beside its place, then move all in. If one cannot be, those before it are put back."""
    new, names = {path: stand_in(path) for path in files}, {path.name for path in files}
    for folder in {path.parent for path in files}:
        clear_leftovers(folder, names)
    previous: dict[Path, bytes | None] = {}
    try:
        for path, data in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            new[path].write_bytes(data)
        for path in files:
            previous[path] = path.read_bytes() if path.exists() else None  # first, since Ctrl-C can come at any point
            new[path].replace(path)
    except BaseException as error:
        if isinstance(error, OSError):  # name the file that was wanted, and not its stand-in
            error.filename, error.filename2 = str(path), None
        for path in [path for path in previous if not new[path].exists()]:
            with suppress(OSError):
                if (before := previous[path]) is None:
                    path.unlink()
                else:
                    new[path].write_bytes(before)
                    new[path].replace(path)
        raise
    finally:
        for temporary in new.values():
            with suppress(OSError):
                temporary.unlink()
