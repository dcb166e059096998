"""Replacing a set of files together, or not at all."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path


def replace_files(files: Mapping[Path, bytes]) -> None:
    """Each is written beside its place first. If one cannot then be moved in, those before it are put back."""
    new = {path: path.with_name(f".{path.name}.{os.getpid()}.new") for path in files}
    moved_in: list[tuple[Path, bytes | None]] = []
    try:
        for path, data in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            new[path].write_bytes(data)
        for path in files:
            previous = path.read_bytes() if path.exists() else None
            new[path].replace(path)
            moved_in.append((path, previous))
    except BaseException as error:
        if isinstance(error, OSError):  # name the file that was wanted, and not its stand-in
            error.filename, error.filename2 = str(path), None
        for path, previous in moved_in:
            with suppress(OSError):
                if previous is None:
                    path.unlink()
                else:
                    new[path].write_bytes(previous)
                    new[path].replace(path)
        raise
    finally:
        for temporary in new.values():
            with suppress(OSError):
                temporary.unlink()
