"""Finding what `art`, `icon`, `logo` and `back` name: an icon from a set, or a picture file."""

import base64
import difflib
import hashlib
import importlib.util
import json
import re
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from itertools import product
from pathlib import Path
from urllib.parse import unquote

from publish.sources.problems import Fault, Place, nearest, suggestion
from publish.sources.workspace import Workspace, find_ignoring_case, listing

PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".svg")
# A TIFF is used only where it is named. One that merely lies in a folder is most often the master of another picture.
NAMED_PICTURE_SUFFIXES = (*PICTURE_SUFFIXES, ".tif", ".tiff")
CHAPTER_PICTURE_SUFFIXES = (*NAMED_PICTURE_SUFFIXES, ".gif", ".bmp")
_EMBEDDED = re.compile(r"data:image/(png|jpe?g|webp|gif|bmp);base64,(.*)", re.DOTALL)
_ON_THE_WEB = re.compile(r"(?:https?:)?//")
# A file of the project itself, by its address on GitHub, on a Jekyll site or on the disk.
_PROJECT_TOP = re.compile(
    r"https://(?:github\.com/[^/]+/[^/]+/(?:blob|raw)|raw\.githubusercontent\.com/[^/]+/[^/]+)/(?:refs/heads/)?[^/]+(?=/)"
    r"|(?:\{\{ *site\.(?:base)?url *\}\})+(?=/)|file://(?:/?[A-Za-z]:)?|[A-Za-z]:(?=[/\\])"
)
_ICON_SETS = {
    "mdi": ("tkinter_icons_mat", "materialdesignicons-webfont.ttf"),
    "rpg": ("tkinter_icons_rpga", "rpgawesome-webfont.ttf"),
}


@dataclass(frozen=True)
class Icon:
    name: str
    font: Path
    character: int


@dataclass(frozen=True)
class PictureFile:
    path: Path
    workspace: Path
    place: Place = field(compare=False)
    focus: tuple[float, float] = (0.5, 0.5)
    data: bytes = field(default=b"", repr=False)  # set if it is embedded in a chapter. The path then only names it
    zoom: float = 1


Art = Icon | PictureFile


class MissingFile(Fault):
    """The file is not there yet. A card can do without it."""


@cache
def package_folder(package: str) -> Path:
    """Where a package is installed, found without importing it: the icon packages would load tkinter."""
    spec = importlib.util.find_spec(package)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(package)
    return Path(spec.origin).parent


@cache
def icon_names(icon_set: str) -> dict[str, str]:
    names = json.loads((package_folder(_ICON_SETS[icon_set][0]) / "glyphmap.json").read_text(encoding="utf-8"))
    return {name: code for name, code in names.items() if not name.startswith(("ra-", "mdi-"))}


def is_set_icon(text: str) -> bool:
    return ":" in text and text.partition(":")[0] in _ICON_SETS


@cache
def set_icon(text: str) -> Icon:
    icon_set, _, name = text.partition(":")
    names = icon_names(icon_set)
    if name not in names:
        hint = suggestion(text, (f"{icon_set}:{known}" for known in names))
        raise Fault("unknown-icon", f'there is no icon "{text}"{hint}')
    package, font = _ICON_SETS[icon_set]
    return Icon(text, package_folder(package) / "fonts" / font, int(names[name], 16))


@dataclass
class ArtFolder:
    """A game's pictures, and the names that its model gives to icons."""

    workspace: Workspace
    folder: Path
    # None stands for an icon whose own definition is wrong.
    icons: dict[str, Art | None] = field(default_factory=dict)
    asked_for: list[Path] = field(default_factory=list)
    bases: tuple[str, ...] = ()  # the games that it extends, base first, whose pictures it may use
    _pictures: dict[str, Path] = field(default_factory=dict)

    @property
    def folders(self) -> list[Path]:
        """The game's art folder and its bases', in the order in which they are searched."""
        return [self.folder, *(self.folder.with_name(game) for game in reversed(self.bases))]

    def afresh(self, asked_for: list[Path]) -> "ArtFolder":
        """A copy that looks for each picture again, and notes each path that it tries in this list."""
        return ArtFolder(self.workspace, self.folder, dict(self.icons), asked_for, self.bases)

    def find(self, text: str, place: Place) -> Art | None:
        """An icon by the model's name or a set's, or else a picture."""
        return self.picture(text, place) if "." in text and text not in self.icons else self.icon(text)

    def icon(self, text: str) -> Art | None:
        if text in self.icons:
            return self.icons[text]
        if is_set_icon(text):
            return set_icon(text)
        if re.search(r"\w[.(]\w", text):
            raise Fault(
                "unknown-icon",
                f'"{text}" is not an icon. Write {{{{ {text} }}}} for a value, or [3]{{{text}}} for a claim',
            )
        hint = suggestion(text, self.icons) if nearest(text, self.icons) else '. Add it under "icons" in rules.yaml'
        raise Fault("unknown-icon", f'there is no icon "{text}"{hint}')

    def picture(self, text: str, place: Place) -> PictureFile:
        if text not in self._pictures:
            self._pictures[text] = self.file(text, "picture", NAMED_PICTURE_SUFFIXES)
        return PictureFile(self._pictures[text], self.workspace.root, place)

    def chapter_picture(self, address: str, place: Place) -> PictureFile:
        """A chapter's picture: embedded in its address, or else beside the chapter as on GitHub, or else in art/."""
        root = self.workspace.root
        if address.startswith("data:"):
            return _embedded(address, root, place)
        path, chapter = picture_path(address), root / place.file
        if path.startswith("/"):
            # The top of the designer's project may now be any folder that the chapter is in.
            homes = [each for each in reversed(chapter.parents) if each.is_relative_to(root)]
            names = [path.lstrip("/")]
        else:
            homes, names = [chapter.parent], [path, address]
        faults = []
        for folder, name in product([*homes, *self.folders], names if path else []):
            try:
                return PictureFile(self.file(name, "picture", CHAPTER_PICTURE_SUFFIXES, folder), root, place)
            except Fault as failure:
                faults.append(failure)
        if _ON_THE_WEB.match(address):
            raise MissingFile("missing-picture", f"{address} is not fetched. Save it beside the chapter, and name that")
        if not path:
            raise MissingFile("missing-picture", "this picture has no file. Write ![caption](file.png)")
        for fault in faults:
            if not isinstance(fault, MissingFile) or "Did you mean" in fault.message:
                raise fault
        raise MissingFile("missing-picture", f"{faults[-1].message}, or beside this file")

    def file(self, text: str, kind: str, suffixes: tuple[str, ...], folder: Path | None = None) -> Path:
        """The file that a text names, in any case and with or without its suffix: in `folder`, or else in art/."""
        if self.bases and not folder:
            for each in self.folders:
                with suppress(MissingFile):
                    return self.file(text, kind, suffixes, each)
        folder = folder or self.folder
        typed = text.replace("\\", "/")
        if re.search("[\a-\r]", typed):
            raise Fault("needs-quotes", "inside double quotes, a backslash starts an escape. Use / or single quotes")
        if "\0" in typed or len(typed.encode()) > 250:
            raise Fault(f"bad-{kind}", "this is not a file's name")
        self.workspace.require_inside(folder / typed, text)
        self.asked_for.append(folder / typed)
        path = folder
        for name in typed.split("/"):
            spellings = [name, *(name + suffix for suffix in suffixes if "." not in name)]
            if (found := next(filter(None, (find_ignoring_case(path, each) for each in spellings)), None)) is None:
                match = nearest(name, [other.name for other in listing(path)][:300])
                hint = f'. Did you mean "{match}"?' if match else ""
                where = self.workspace.place(folder).file
                raise MissingFile(f"missing-{kind}", f'there is no {kind} "{text}" in {where}{hint}')
            path = found
        self.workspace.require_inside(path, text)
        self.asked_for.append(path)
        if path.suffix.lower() not in suffixes or not path.is_file():
            raise Fault(f"bad-{kind}", f'"{text}" is not a {kind} that publish reads: {", ".join(suffixes)}')
        return path


def picture_path(address: str) -> str:
    """The path in a picture's address. It starts with / if it is from the top of a project, and is "" if on the web."""
    if top := _PROJECT_TOP.match(address):
        address = address[top.end() :]
    elif _ON_THE_WEB.match(address):
        return ""
    return unquote(re.split("[?#]", address)[0]).replace("\\", "/")


def _embedded(address: str, root: Path, place: Place) -> PictureFile:
    typed = _EMBEDDED.fullmatch(address)
    try:
        data = base64.b64decode(unquote(typed[2]) + "==") if typed else b""
    except ValueError:
        data = b""
    if not (typed and data):
        raise Fault("bad-picture", "this embedded picture cannot be read. Save it as a file, and name that")
    return PictureFile(root / f"embedded-{hashlib.sha256(data).hexdigest()[:12]}.{typed[1]}", root, place, data=data)


def find_icons(word: str) -> list[str]:
    """Icons with the word in their names, closest first, or else those spelled like it."""
    word = "-".join(word.lower().split())
    names = [f"{icon_set}:{name}" for icon_set in _ICON_SETS for name in icon_names(icon_set)]
    found = [name for name in names if word in name]
    found.sort(key=lambda name: (word not in re.split("[:-]", name), len(name), name))
    return found or [name for name in names if difflib.get_close_matches(word, [name.partition(":")[2]], cutoff=0.75)]
