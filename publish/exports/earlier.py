"""Knowing which files in an export's folder an earlier export wrote."""

import csv
import json
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from publish.exports.card_files import COLUMNS, QUANTITIES
from publish.pipeline.cache import digest
from publish.pipeline.ownership import is_ours

# A line for each file written. One that still matches its line is known to be an export's, and unedited.
RECORD = ".exported"
_TEXT = (".csv", ".html", ".json")
_IN_A_WEB_BOOK = b'<svg class="unseen" aria-hidden="true"><defs>'


def record_line(name: str, data: bytes) -> bytes:
    return f"{digest(data)}  {name}".encode("utf-8", "replace")


class EarlierExport:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.lines = (folder / RECORD).read_bytes().splitlines() if (folder / RECORD).is_file() else []
        self._digests = {line.partition(b" ")[0].decode("ascii", "replace") for line in self.lines}

    def wrote(self, path: Path) -> bool:
        """Whether it may be replaced. By digest alone, since a system may give its name in another spelling."""
        if not path.is_file():
            return False
        data = path.read_bytes()
        unix = data.replace(b"\r\n", b"\n")
        spellings = [data, unix, unix.replace(b"\n", b"\r\n")] if path.suffix in _TEXT else [data]  # as git leaves it
        if any(digest(each) in self._digests for each in spellings) or is_ours(path):
            return True
        return not self.lines and self._looks_exported(path, data)

    def _looks_exported(self, path: Path, data: bytes) -> bool:
        """Whether a file looks like an export's, for a folder that was copied without its hidden record."""
        if path.suffix == ".html":
            return _IN_A_WEB_BOOK in data
        name = path.relative_to(self.folder).as_posix()
        return name in self._listed or (path.suffix in (".json", ".png") and _is_saved_deck(path.with_suffix(".json")))

    @cached_property
    def _listed(self) -> set[str]:
        """The list of quantities, and the pictures that it names."""
        with suppress(OSError, ValueError, csv.Error):
            with (self.folder / QUANTITIES).open(encoding="utf-8-sig", newline="") as file:
                heading, *rows = csv.reader(file)
            if heading[: len(COLUMNS)] == COLUMNS:
                return {QUANTITIES, *(name for row in rows for name in row[1:3])}
        return set()


def _is_saved_deck(path: Path) -> bool:
    """Whether we wrote this deck. One that Tabletop Simulator itself has saved has many more keys."""
    with suppress(OSError, ValueError, TypeError, RecursionError):
        return list(json.loads(path.read_bytes())) == ["SaveName", "ObjectStates"]
    return False
