"""A designer's folder: finding its games and reading its files."""

import re
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from publish.sources import limits
from publish.sources.decoding import BYTE_ORDER_MARK, decode
from publish.sources.json_reader import read_json
from publish.sources.nodes import Node, Scalar
from publish.sources.problems import Fault, Place, Problems
from publish.sources.yaml_reader import read_yaml

YAML_SUFFIXES = (".yaml", ".yml")

PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the templates and games inside the package. In a checkout they are beside it.
BUNDLED = PACKAGE / "bundled" if (PACKAGE / "bundled").is_dir() else PACKAGE.parent


def natural_order(path: Path) -> tuple[list[str | int], str]:
    parts = re.split(r"([0-9]+)", path.name.casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)], path.name


def listing(folder: Path) -> list[Path]:
    """What a folder holds, in natural order, without dotfiles and office lock files."""
    if not folder.is_dir():
        return []
    return sorted((path for path in folder.iterdir() if not path.name.startswith((".", "~$"))), key=natural_order)


def find_ignoring_case(folder: Path, name: str) -> Path | None:
    """The file of this name, in any case, so that every system finds the same one."""
    if name in ("", ".", "..") or (folder / name).exists():
        return folder / name
    wanted = unicodedata.normalize("NFC", name).casefold()
    matches = (path for path in listing(folder) if unicodedata.normalize("NFC", path.name).casefold() == wanted)
    return next(matches, None)


def text_as_read(typed: str, place: Place) -> Scalar:
    text = re.sub("\r\n?", "\n", unicodedata.normalize("NFC", typed.removeprefix(BYTE_ORDER_MARK)))
    return Scalar(text, place, text.split("\n"))


@dataclass(frozen=True)
class Workspace:
    root: Path

    def games(self) -> list[str]:
        return [folder.name for folder in listing(self.root / "rulebooks") if self.yaml_file(folder, "rules")]

    def files(self, folder: Path, suffixes: Collection[str]) -> list[Path]:
        return [path for path in listing(folder) if path.suffix.lower() in suffixes and path.is_file()]

    def yaml_file(self, folder: Path, stem: str) -> Path | None:
        return next((path for path in self.files(folder, YAML_SUFFIXES) if path.stem.casefold() == stem), None)

    def place(self, path: Path) -> Place:
        return Place(path.relative_to(self.root).as_posix() if path.is_relative_to(self.root) else path.name)

    def require_inside(self, path: Path, typed: str) -> None:
        if not path.resolve().is_relative_to(self.root.resolve()):
            raise Fault("outside-workspace", f'"{typed}" leads outside the workspace. Copy the file into it')

    def read_bytes(self, path: Path) -> bytes:
        self.require_inside(path, self.place(path).file)
        try:
            if not path.is_file():
                raise Fault("unreadable", "this is not a file")
            if path.stat().st_size > limits.FILE_BYTES:
                raise Fault("limit", f"this file is larger than {limits.FILE_BYTES // 10**6} MB")
            return path.read_bytes()
        except OSError as error:
            raise Fault("unreadable", f"this file cannot be read: {error.strerror}") from None

    def read_text(self, path: Path, encoding: str | None = None, problems: Problems | None = None) -> Scalar:
        """A file's text. Only a card file is given an `encoding`: the model's, even if that is blank."""
        return text_as_read(decode(self.read_bytes(path), self.place(path), encoding, problems).text, self.place(path))

    def read_yaml(self, path: Path, problems: Problems, encoding: str | None = None) -> Node | None:
        """A YAML file, or a JSON one."""
        read = read_json if path.suffix.lower() == ".json" else read_yaml
        with problems.at(self.place(path)):
            return read(self.read_text(path, encoding, problems), problems)
        return None
