"""A designer's file as it was typed, so that a change to its text is the only change to its bytes."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

from publish.sources.decoding import decode
from publish.sources.problems import Fault
from publish.sources.workspace import Workspace


@dataclass(frozen=True)
class Change:
    path: Path
    before: bytes | None  # None where there is no file
    after: bytes | None


@dataclass(frozen=True)
class SourceFile:
    path: Path
    data: bytes | None  # None if there is no such file yet
    text: str  # with its byte-order mark, its line ends and its accents as they are
    encoding: str

    @property
    def is_read_exactly(self) -> bool:
        """Whether saving the text gives the same bytes. Some old encodings have two ways to write a character."""
        return self.text.encode(self.encoding, "replace") == (self.data or b"")

    def can_hold(self, text: str) -> bool:
        return text.encode(self.encoding, "replace").decode(self.encoding) == text

    def changed_to(self, text: str) -> Change:
        if not self.is_read_exactly:
            raise Fault("cannot-edit", f"{self.path.name} would not be saved as it was read. Save it as UTF-8 first")
        if not self.can_hold(text):
            letter = next(each for each in text if not self.can_hold(each))
            message = f'{self.path.name} is saved as {self.encoding}, which has no "{letter}". Save it as UTF-8 first'
            raise Fault("cannot-edit", message)
        return Change(self.path, self.data, text.encode(self.encoding))


def read_source(workspace: Workspace, path: Path, encoding: str | None = None) -> SourceFile:
    """`encoding` is as for `Workspace.read_text`."""
    if not path.exists():
        return SourceFile(path, None, "", "utf-8")
    data = workspace.read_bytes(path)
    return SourceFile(path, data, *decode(data, workspace.place(path), encoding))


def digest_of(data: bytes | None) -> str:
    return "" if data is None else hashlib.sha256(data).hexdigest()[:16]
