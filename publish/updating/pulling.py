"""Refreshing the card files that are copies of Google Sheets."""

import hashlib
import io
import json
import os
import zipfile
import zlib
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Literal, NamedTuple

from publish.importing.options import IMPORT_KEYS
from publish.importing.pulls import read_pulls
from publish.pipeline.ownership import holds
from publish.pipeline.writing import replace_files
from publish.sources import limits
from publish.sources.nodes import Entries, Scalar
from publish.sources.problems import Problems
from publish.sources.settings import Settings
from publish.sources.workspace import Workspace, find_ignoring_case

# Beside the copies: a digest of each as it was pulled, by which an edited one is known.
RECORD = ".pulled"
KEPT_IN = "replaced"


class Pulled(NamedTuple):
    state: Literal["new", "changed", "unchanged"]
    kept_as: Path | None = None  # the previous copy, unless it was just as it had been pulled
    was_edited: bool = False  # for certain


def sheets_of(workspace: Workspace, game: str, problems: Problems) -> dict[Path, Scalar]:
    """Each copy, with its sheet's address. The rest of the model is not read, so a mistake there stops no pull."""
    rules = workspace.yaml_file(workspace.root / "rulebooks" / game, "rules")
    model = workspace.read_yaml(rules, problems) if rules else None
    importing = model.get("import") if isinstance(model, Entries) else None
    pulls = read_pulls(Settings(importing, IMPORT_KEYS, "import", problems)) if importing else []
    folder = workspace.root / "cards" / game
    return {find_ignoring_case(folder, name.text) or folder / name.text: address for name, address in pulls}


def _contents(workbook: bytes) -> str:
    """A digest without the dates, which differ at every download. Empty for a damaged file."""
    whole = hashlib.sha256()
    try:
        with zipfile.ZipFile(io.BytesIO(workbook)) as archive:
            for name in sorted(name for name in archive.namelist() if not name.startswith("docProps/")):
                if archive.getinfo(name).file_size > limits.WORKBOOK_BYTES:
                    return ""
                whole.update(hashlib.sha256(archive.read(name)).digest())
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError):
        return ""
    return whole.hexdigest()


def _read_record(folder: Path) -> dict[str, object]:
    with suppress(OSError, ValueError, TypeError):
        return dict(json.loads((folder / RECORD).read_bytes()))
    return {}


def record_of(name: str, workbook: bytes, others: dict[str, object] | None = None) -> bytes:
    """What RECORD holds once this file has been pulled."""
    record = (others or {}) | {name: _contents(workbook)}
    return json.dumps(record, indent=1, sort_keys=True).encode("ascii") + b"\n"


def refresh(workspace: Workspace, path: Path, workbook: bytes) -> Pulled:
    """Replaces a copy. If it may hold the designer's own edits, it is kept where nothing reads it."""
    workspace.require_inside(path, workspace.place(path).file)
    record, files = _read_record(path.parent), {}
    previous = path.read_bytes() if path.exists() else None
    if previous is None:
        pulled = Pulled("new")
    elif (before := _contents(previous)) == _contents(workbook):
        pulled = Pulled("unchanged")
    elif before == record.get(path.name):
        pulled = Pulled("changed")
    else:
        kept_as = _free_name(workspace.root / KEPT_IN / path.parent.name, path)
        files[kept_as] = previous
        pulled = Pulled("changed", kept_as, was_edited=path.name in record)
    if pulled.state != "unchanged":
        files[path] = workbook
    if not holds(path.with_name(RECORD), noted := record_of(path.name, workbook, record)):
        files[path.with_name(RECORD)] = noted
    replace_files(files)
    return pulled


def _free_name(folder: Path, path: Path) -> Path:
    names = (folder / f"{path.stem} {number}{path.suffix}" for number in count(1))
    return next(name for name in names if not os.path.lexists(name))
