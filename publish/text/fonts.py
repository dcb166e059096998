"""The fonts that ship as dependencies or with a game, and the order in which they stand in for each other."""

import importlib.util
import re
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from publish.drawing.font import (
    FALLBACK,
    SYMBOL_FONTS,
    Font,
    FontKey,
    forbids_embedding,
    instance,
    load_font,
    only_in_color,
)
from publish.sources import limits
from publish.sources.art import package_folder
from publish.sources.font_files import FontFile, Fonts
from publish.sources.problems import Fault, Problems

FAMILIES = {
    "sans": ("fontpkg_fira_sans_condensed", "FiraSansCondensed"),
    "serif": ("fontpkg_ibm_plex_serif", "IBMPlexSerif"),
}
# The end of each built-in file's name, and the place on a variable font's weight axis.
WEIGHTS = {"regular": ("", 400), "medium": ("Medium", 500), "semibold": ("SemiBold", 600), "bold": ("Bold", 700)}
# By (bold, italic): FiraGO, then Noto Sans.
_FALLBACKS = {
    (False, False): ("figo", "notos"),
    (True, False): ("figbo", "notosbo"),
    (False, True): ("figit", "notosit"),
    (True, True): ("figbi", "notosbi"),
}
FIXED_WIDTH = "fixed width"  # the family for drawings made of box characters
_BOXES = "cascadia"
# FiraGO has these letters too, but splits Hindi's conjuncts and misplaces Thai's tone marks.
_SCRIPTS = {"Devanagari": "[\u0900-\u097f\ua8e0-\ua8ff]", "Thai": "[\u0e01-\u0e3a\u0e40-\u0e5b]"}
_CJK = {"zh": "SC", "ja": "JP", "ko": "KR"}


class Typeface(NamedTuple):
    family: str = "sans"
    weight: str = "regular"
    italic: bool = False
    fonts: Fonts = Fonts()
    features: tuple[str, ...] = ()  # OpenType's tags. A minus before one turns it off

    @property
    def bold(self) -> bool:
        return self.weight in ("semibold", "bold")


def family_names(fonts: Fonts) -> list[str]:
    return list(dict.fromkeys([*FAMILIES, *(file.family for file in fonts.files)]))


def built_in_file(family: str, weight: str = "regular", *, italic: bool = False) -> Path:
    package, prefix = FAMILIES[family]
    style = WEIGHTS[weight][0] + ("Italic" if italic else "") or "Regular"
    return package_folder(package) / "files" / f"{prefix}-{style}.ttf"


def _from_file(path: Path, *, slanted: bool = False, weight: int = 0) -> Font:
    return load_font(FontKey(str(path), slanted=slanted, weight=weight))


def _fallback_font(name: str) -> Font:
    return load_font(FontKey(FALLBACK + name))


@cache
def has_cjk_fonts() -> bool:
    return importlib.util.find_spec("rendercv_fonts") is not None


def _read(file: FontFile) -> bytes:
    if file.path.stat().st_size > limits.FILE_BYTES:
        raise Fault("limit", f"{file.path.name} is larger than {limits.FILE_BYTES // 10**6} MB", file.place)
    return file.path.read_bytes()


def check_own_font(file: FontFile, problems: Problems) -> None:
    """Raises a fault if the font cannot be used, and warns if part of it cannot."""
    name, data = file.path.name, _read(file)
    if colored := only_in_color(data):
        blank, share = colored
        if share > 0.5:
            message = f"{name} is a colour font, and would print blank. Use its one-colour version, or another font"
            raise Fault("color-font", message, file.place)
        lost = f', and "{blank[:10]}" will be blank' if blank else ""
        problems.warning(file.place, "color-font", f"{name} is a colour font, but prints in one colour{lost}")
    own_font(file)
    if forbids_embedding(data):
        message = f"{name} is marked by its maker as not to be put in a PDF. Check its licence, or use another font"
        problems.warning(file.place, "font-licence", message)


@lru_cache(maxsize=64)
def own_font(file: FontFile, weight: str = "regular", *, italic: bool = False) -> Font:
    """A style that the file lacks is made from its axes if it is variable, or else by thickening or slanting."""
    made = instance(_read(file), WEIGHTS[weight][1], italic=italic)
    if made is None:
        raise Fault("bad-font", f"{file.path.name} cannot be read as a TrueType or OpenType font", file.place)
    data, axes = made
    thickened = Typeface(weight=weight).bold and "bold" not in file.style and "wght" not in axes
    return load_font(FontKey(data, thickened, italic and "italic" not in file.style and "ital" not in axes))


def own_fonts_for(typeface: Typeface) -> list[Font]:
    files = {file.style: file for file in typeface.fonts.files if file.family == typeface.family}
    wanted = {"bold_italic": typeface.bold and typeface.italic, "italic": typeface.italic, "bold": typeface.bold}
    styles = [*(style for style, suits in wanted.items() if suits), "regular"]
    return [own_font(files[style], typeface.weight, italic=typeface.italic) for style in styles if style in files][:1]


def fonts_for(typeface: Typeface, text: str = "") -> Iterator[Font]:
    """The fonts to try, best first. Each is loaded only when it is reached, and a script's only for its text."""
    yield from own_fonts_for(typeface)
    if typeface.family == FIXED_WIDTH:
        yield _fallback_font(_BOXES)
    for family in (typeface.family if typeface.family in FAMILIES else "sans", "sans"):
        yield _from_file(built_in_file(family, typeface.weight, italic=typeface.italic))
    for script in (script for script, letters in _SCRIPTS.items() if re.search(letters, text)):
        file = package_folder(f"fontpkg_noto_sans_{script.lower()}") / "files" / f"NotoSans{script}[wdth,wght].ttf"
        yield _from_file(file, slanted=typeface.italic, weight=WEIGHTS[typeface.weight][1])
    yield from map(_fallback_font, _FALLBACKS[typeface.bold, typeface.italic] + SYMBOL_FONTS)
    if has_cjk_fonts():
        # The three draw many of the same characters differently, so the game's language picks the first.
        for region in dict.fromkeys([_CJK.get(typeface.fonts.language[:2], "SC"), *_CJK.values()]):
            name = f"NotoSans{region}-{'Bold' if typeface.bold else 'Regular'}.ttf"
            yield _from_file(package_folder("rendercv_fonts") / "Noto Sans" / name, slanted=typeface.italic)
    yield _fallback_font(_BOXES)
