"""Telling the files that publish wrote from the designer's, by what is in them. Only the first kind is replaced."""

import os
import re
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

from publish.pipeline.cache import digest
from publish.pipeline.writing import replace_files

_PDF_START = b"%PDF-1.7\n%\x93\x8c\x8b\x9e"
_SEAL = re.compile(rb"<!-- Written by publish: ([0-9a-f]+) -->\n?")
# A file with no seal is known by holding every phrase of one group. Release 0.1 sealed no page.
_PHRASES: dict[str, list[tuple[bytes, ...]]] = {
    ".html": [
        (b"<h1>Ready to print</h1>", b"and measure the bar in the margin of a card sheet to be sure.</p>"),
        (b": audit</title>", b"--accent: color-mix(in srgb, var(--game) 72%, #000)"),
    ],
    ".json": [
        (b"json-schema.org/draft-07", b'"deck_rules"', b'"glossary_cards"', b'"revision_mark"'),
        (b"json-schema.org/draft-07", b'"#/definitions/card"', b'"illustrator"', b'"serial"', b'"focus"'),
    ],
}


class InTheWay(FileExistsError):
    """Files that a command would have to replace, and may not."""

    def __init__(self, paths: list[Path]) -> None:
        super().__init__(0, "publish did not write this file, or it has been changed since", os.fspath(paths[0]))
        self.paths = paths


def sealed(page: bytes) -> bytes:
    """A web page with a last line that shows whether it has been edited."""
    return page + f"<!-- Written by publish: {_page_digest(page)} -->\n".encode("ascii")


def _page_digest(page: bytes) -> str:
    return digest(b"".join(page.split()))[:16]  # git and editors change line ends


def is_ours(path: Path) -> bool:
    if not path.is_file():
        return False
    data = path.read_bytes()
    if path.suffix == ".pdf":
        return _is_our_pdf(data)
    if seal := _SEAL.search(data):
        return seal[1].decode("ascii") == _page_digest(_SEAL.sub(b"", data))
    return not data or any(all(phrase in data for phrase in group) for group in _PHRASES.get(path.suffix, ()))


def _is_our_pdf(data: bytes) -> bool:
    """Whether we wrote it, even if cut short. A viewer that saves notes writes it afresh, or adds a second end."""
    if not data.startswith(_PDF_START):
        return _PDF_START.startswith(data)
    return data.count(b"startxref") <= 1 if b"/Creator (publish)" in data else b"startxref" not in data


def require_ours(paths: Iterable[Path], known: Callable[[Path], bool] = is_ours) -> None:
    if others := [path for path in paths if os.path.lexists(path) and not known(path)]:
        raise InTheWay(others)


def write_outputs(files: Mapping[Path, bytes]) -> None:
    """Write the files. Raises InTheWay, and writes none, if one would replace a file of the designer's."""
    require_ours(files, lambda path: is_ours(path) or holds(path, files[path]))
    replace_files(files)


def holds(path: Path, data: bytes) -> bool:
    return path.is_file() and path.read_bytes() == data
