"""An SVG picture to pixels. resvg draws masks, patterns and opacity as browsers do."""

import re
from pathlib import Path
from urllib.parse import unquote
from xml.etree import ElementTree

from publish.sources.art import package_folder
from publish.sources.problems import Fault

_LONGEST_SIDE = 1800
_FONT_PACKAGES = ("fontpkg_fira_sans_condensed", "fontpkg_ibm_plex_serif")
_SANS, _SERIF = "Fira Sans Condensed", "IBM Plex Serif"


def _parsed(path: Path) -> ElementTree.Element:
    try:
        return ElementTree.fromstring(path.read_bytes())
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise Fault("bad-picture", f"{path.name} is not valid SVG: {error}") from None


def _links(root: ElementTree.Element) -> list[tuple[ElementTree.Element, str, str]]:
    return [
        (element, name, value.strip())
        for element in root.iter()
        for name, value in element.items()
        if re.fullmatch(r"(\{.*\})?href", name)
        and not element.tag.endswith("}a")
        and not value.strip().startswith(("#", "data:"))
    ]


def _linked(path: Path, workspace: Path, value: str) -> Path:
    linked = (path.parent / unquote(value)).resolve()
    if ":" in value or not linked.is_relative_to(workspace.resolve()):
        raise Fault("outside-workspace", f'{path.name} refers to "{value}", outside the workspace. Embed it')
    if not linked.is_file() or linked.suffix.lower() not in (".png", ".jpg", ".jpeg", ".webp"):
        raise Fault("bad-picture", f'{path.name} refers to "{value}", which is not a PNG, JPEG or WebP file there')
    return linked


def linked_pictures(path: Path, workspace: Path) -> list[Path]:
    return [_linked(path, workspace, value) for _, _, value in _links(_parsed(path))]


def svg_as_png(path: Path, workspace: Path) -> bytes:
    import resvg_py

    root = _parsed(path)
    for element, name, value in _links(root):
        element.set(name, str(_linked(path, workspace, value)))
    has_text = any(element.tag.endswith("}text") for element in root.iter())
    # The machine's own fonts would make the picture differ from one machine to the next.
    folders = [str(package_folder(package) / "files") for package in _FONT_PACKAGES] + [str(path.parent)]
    return bytes(
        resvg_py.svg_to_bytes(
            svg_string=ElementTree.tostring(root, encoding="unicode"),
            width=_LONGEST_SIDE,
            height=_LONGEST_SIDE,
            dpi=96,
            skip_system_fonts=True,
            font_dirs=folders if has_text else None,
            font_family=_SANS,
            sans_serif_family=_SANS,
            cursive_family=_SANS,
            fantasy_family=_SANS,
            monospace_family=_SANS,
            serif_family=_SERIF,
        )
    )
