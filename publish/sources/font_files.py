"""A game's own fonts, as its model names them."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from publish.sources.art import ArtFolder
from publish.sources.problems import Place
from publish.sources.settings import Settings, longhand

FONT_SUFFIXES = (".ttf", ".otf")
FONT_STYLES = ("regular", "bold", "italic", "bold_italic")


@dataclass(frozen=True)
class FontFile:
    family: str
    style: str
    path: Path
    changed: int  # so that a file saved again is read again
    place: Place = field(compare=False)


class Fonts(NamedTuple):
    files: tuple[FontFile, ...] = ()
    language: str = "en"


def read_fonts(settings: Settings, art: ArtFolder) -> Fonts:
    files = []
    for family, node in settings.entries("fonts"):
        styles = Settings(longhand(node, "regular"), FONT_STYLES, f'the font "{family.text}"', settings.problems)
        for style in FONT_STYLES:
            if name := styles.scalar(style, required=style == "regular"):
                with settings.problems.at(name.place):
                    path = art.file(name.text.strip(), "font", FONT_SUFFIXES)
                    files.append(FontFile(family.text, style, path, path.stat().st_mtime_ns, name.place))
    return Fonts(tuple(files), settings.text("language", "en").lower())
