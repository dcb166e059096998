"""An SVG picture to pixels. resvg draws masks, patterns and opacity as browsers do."""

import io
import re
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import unquote
from xml.etree import ElementTree

from publish.sources.problems import Fault

_LONGEST_SIDE, _THUMBNAIL = 1800, 240


@dataclass
class Svg:
    """`text` is what the renderer is given. Each of the `losses` is a sentence that lacks the file's name."""

    as_saved: str
    text: str
    font_folders: list[Path]
    more_fonts: list[bytes]
    losses: list[str]

    def as_png(self) -> bytes:
        return self._drawn(self.text, self.more_fonts, _LONGEST_SIDE)

    def is_blank(self) -> bool:
        from PIL import Image

        return Image.open(io.BytesIO(self._drawn(self.text, self.more_fonts, _THUMBNAIL))).getbbox() is None

    def is_corrected(self) -> bool:
        """Whether the file as it was saved would be drawn otherwise. Only then may its fingerprint say so."""
        if self.more_fonts or self.text == self.as_saved:
            return bool(self.more_fonts)
        return self._drawn(self.as_saved, [], _THUMBNAIL) != self._drawn(self.text, [], _THUMBNAIL)

    def _drawn(self, text: str, more_fonts: list[bytes], side: int) -> bytes:
        import resvg_py

        from publish.drawing.svg_lettering import SANS, SERIF

        with TemporaryDirectory() as folder:
            files = [Path(folder, f"{number}.otf") for number in range(len(more_fonts))]
            for file, font in zip(files, more_fonts, strict=True):
                file.write_bytes(font)
            png = resvg_py.svg_to_bytes(
                svg_string=text,
                width=side,
                height=side,
                dpi=96,
                skip_system_fonts=True,  # they would make the picture differ from one machine to the next
                font_dirs=list(map(str, self.font_folders)),
                font_files=list(map(str, files)),
                font_family=SANS,
                sans_serif_family=SANS,
                cursive_family=SANS,
                fantasy_family=SANS,
                monospace_family=SANS,
                serif_family=SERIF,
            )
        return bytes(png)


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
        and not element.tag.endswith(("}a", "}color-profile"))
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


def read_svg(path: Path, workspace: Path) -> Svg:
    from publish.drawing.svg_lettering import Lettering
    from publish.drawing.svg_losses import losses_in, mend_pictures
    from publish.drawing.svg_styles import apply_styles

    root = _parsed(path)
    for element, name, value in _links(root):
        element.set(name, str(_linked(path, workspace, value)))
    as_saved = ElementTree.tostring(root, encoding="unicode")
    shown = apply_styles(root)
    lettering = Lettering(root, shown, path.parent)
    losses = [*losses_in(root, shown), *mend_pictures(shown), *lettering.losses()]
    text = ElementTree.tostring(root, encoding="unicode")
    return Svg(as_saved, text, lettering.folders, lettering.more_fonts(), list(dict.fromkeys(losses)))
