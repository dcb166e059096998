"""Knowing which files in an export's folder an earlier export wrote."""

import csv
import json
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from publish.exports.card_files import COLUMNS, QUANTITIES
from publish.exports.game_crafter import BATCH
from publish.exports.make_playing_cards import ORDER_MARK
from publish.pipeline.cache import digest
from publish.pipeline.ownership import is_ours

# A line for each file written. One that still matches its line is known to be an export's, and unedited.
RECORD = ".exported"
_TEXT = (".csv", ".html", ".json", ".xml")
_IN_A_WEB_BOOK = b'<svg class="unseen" aria-hidden="true"><defs>'


def record_line(name: str, data: bytes) -> bytes:
    return f"{digest(data)}  {name}".encode("utf-8", "replace")


class EarlierExport:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.lines = (folder / RECORD).read_bytes().splitlines() if (folder / RECORD).is_file() else []
        self._digests = {line.partition(b" ")[0].decode("ascii", "replace") for line in self.lines}

    def wrote(self, path: Path) -> bool:
        """Whether an export wrote this file. It is known by its content, since a system may respell its name."""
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
        if path.suffix == ".xml":
            return ORDER_MARK.encode("ascii") in data
        name = path.relative_to(self.folder).as_posix()
        if name.startswith(f"{BATCH}/"):
            return digest(data) in self._listed_digests
        return name in self._listed or (path.suffix in (".json", ".png") and _is_saved_deck(path.with_suffix(".json")))

    @cached_property
    def _listed(self) -> set[str]:
        """The lists of quantities, and the pictures that they name."""
        listed: set[str] = set()
        for path in self.folder.rglob(QUANTITIES):
            with suppress(OSError, ValueError, csv.Error):
                with path.open(encoding="utf-8-sig", newline="") as file:
                    heading, *rows = csv.reader(file)
                if heading[: len(COLUMNS)] == COLUMNS:
                    names = {QUANTITIES, *(name for row in rows for name in row[1:3] if name)}
                    listed |= {(path.parent.relative_to(self.folder) / name).as_posix() for name in names}
        return listed

    @cached_property
    def _listed_digests(self) -> set[str]:
        pictures = (path for path in self.folder.rglob("*.png") if path.is_file())
        return {digest(at.read_bytes()) for at in pictures if at.relative_to(self.folder).as_posix() in self._listed}


def _is_saved_deck(path: Path) -> bool:
    """Whether we wrote this deck. One that Tabletop Simulator itself has saved has many more keys."""
    with suppress(OSError, ValueError, TypeError, RecursionError):
        return list(json.loads(path.read_bytes())) == ["SaveName", "ObjectStates"]
    return False
