"""The fonts that ship as dependencies, and the order in which they stand in for each other."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from publish.drawing.font import Font
from publish.sources.art import package_folder

FAMILIES = {
    "sans": ("fontpkg_fira_sans_condensed", "FiraSansCondensed"),
    "serif": ("fontpkg_ibm_plex_serif", "IBMPlexSerif"),
}
WEIGHTS = {"regular": "", "medium": "Medium", "semibold": "SemiBold", "bold": "Bold"}
# By (bold, italic): FiraGO, then Noto Sans.
_FALLBACKS = {
    (False, False): ("figo", "notos"),
    (True, False): ("figbo", "notosbo"),
    (False, True): ("figit", "notosit"),
    (True, True): ("figbi", "notosbi"),
}
_SYMBOLS = ("symbol2", "symbol1", "math")


class Typeface(NamedTuple):
    family: str = "sans"
    weight: str = "regular"
    italic: bool = False


@cache
def _main_font(typeface: Typeface) -> Font:
    package, prefix = FAMILIES[typeface.family]
    style = WEIGHTS[typeface.weight] + ("Italic" if typeface.italic else "") or "Regular"
    return Font((package_folder(package) / "files" / f"{prefix}-{style}.ttf").read_bytes())


@cache
def _fallback_font(name: str) -> Font:
    import pymupdf_fonts

    return Font(pymupdf_fonts.myfont(name))


def fonts_for(typeface: Typeface) -> Iterator[Font]:
    """Best first. Each is loaded only if those before it lack a character."""
    yield _main_font(typeface)
    yield _main_font(typeface._replace(family="sans"))
    yield from map(_fallback_font, _FALLBACKS[typeface.weight in ("semibold", "bold"), typeface.italic] + _SYMBOLS)
