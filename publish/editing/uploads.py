"""A picture or a font that was dropped on the page, as a new file among the game's art."""

import base64
import binascii
import re
import unicodedata
from collections.abc import Collection
from itertools import count
from pathlib import PurePosixPath

from publish.editing.requests import Request
from publish.sources.problems import Fault
from publish.sources.workspace import find_ignoring_case
from publish.updating.source_files import Change

_KEPT_BY_WINDOWS = re.compile(r"con|prn|aux|nul|com\d|lpt\d", re.IGNORECASE)
_LONGEST_STEM = 50


def dropped_file(request: Request, suffixes: Collection[str]) -> tuple[str, list[Change]]:
    """A free name in art/<game>/ for the file, and what to save. If the same file is there: its name, and nothing."""
    typed = PurePosixPath(unicodedata.normalize("NFC", request.get("file_name", str)).replace("\\", "/"))
    if (suffix := typed.suffix.lower()) not in suffixes:
        raise Fault("cannot-edit", f"{typed.name} cannot be used here. It should end in {', '.join(suffixes)}")
    try:
        data = base64.b64decode(request.get("file", str), validate=True)
    except binascii.Error:
        raise Fault("bad-request", f"{typed.name} did not arrive whole. Drop it again") from None
    # A name like this needs no quotes in YAML or a layout, and is allowed on every system.
    stem = re.sub(r"[^\w-]+", "-", typed.stem)[:_LONGEST_STEM].strip("-_") or "picture"
    stem += "-1" if _KEPT_BY_WINDOWS.fullmatch(stem) else ""
    folder, number = request.workspace.root / "art" / request.game, count(2)
    name = stem + suffix
    while there := find_ignoring_case(folder, name):
        if there.is_file() and there.read_bytes() == data:
            return there.name, []
        name = f"{stem}-{next(number)}{suffix}"
    return name, [Change(folder / name, None, data)]
