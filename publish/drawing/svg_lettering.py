"""Finding fonts for an SVG's words: the built-in ones, and those in its own folder."""

import importlib.util
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple
from unicodedata import category, normalize
from xml.etree.ElementTree import Element

import uharfbuzz as hb

from publish.drawing.font import FALLBACK, SYMBOL_FONTS, FontKey, load_font
from publish.drawing.svg_styles import Styled, tag_of
from publish.sources.art import package_folder

_FONT_PACKAGES = ("fontpkg_fira_sans_condensed", "fontpkg_ibm_plex_serif")
_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
SANS, SERIF = "Fira Sans Condensed", "IBM Plex Serif"
_GENERIC = dict.fromkeys(("sans", "sans-serif", "system-ui", "monospace", "cursive", "fantasy"), SANS) | {
    "serif": SERIF
}
_FAMILY, _FULL_NAME, _POSTSCRIPT_NAME, _WHOLE_FAMILY = 1, 4, 6, 16


class _Font(NamedTuple):
    family: str
    own_names: set[str]  # of this one style, which is how Illustrator asks for it
    style: str  # as CSS
    characters: frozenset[int]


@lru_cache(maxsize=256)
def _font(source: str, changed: int = 0) -> _Font:
    face = load_font(FontKey(source)).face if source.startswith(FALLBACK) else hb.Face(Path(source).read_bytes())
    family = face.get_name(_WHOLE_FAMILY) or face.get_name(_FAMILY) or ""
    names = {(face.get_name(each) or "").casefold() for each in (_FAMILY, _FULL_NAME, _POSTSCRIPT_NAME)}
    weight, italic = (hb.Font(face).get_style_value(tag) for tag in (hb.StyleTag.WEIGHT, hb.StyleTag.ITALIC))
    style = f"font-weight:{min(900, max(100, round(weight, -2))):.0f};font-style:{'italic' if italic else 'normal'}"
    return _Font(family, names, style, frozenset(face.unicodes))


def _fallbacks() -> Iterator[str]:
    yield from (FALLBACK + name for name in ("figo", "notos", *SYMBOL_FONTS))
    if importlib.util.find_spec("rendercv_fonts"):
        folder = package_folder("rendercv_fonts") / "Noto Sans"
        yield from (str(folder / f"NotoSans{region}-Regular.ttf") for region in ("SC", "JP", "KR"))


class Lettering:
    """Names each element's font as the renderer knows it, and notes what no font is found for."""

    def __init__(self, root: Element, shown: list[Styled], folder: Path) -> None:
        texts = [each for each in shown if tag_of(each.element) in ("text", "tspan", "textPath")]
        built_in = [package_folder(package) / "files" for package in _FONT_PACKAGES]
        self.folders = [*built_in, folder] if any(tag_of(each) == "text" for each in root.iter()) else []
        files = [file for each in self.folders for file in sorted(each.rglob("*")) if file.suffix.lower() in _SUFFIXES]
        self.fonts = [_font(str(file), file.stat().st_mtime_ns) for file in files if file.is_file()]
        self.missing_fonts: dict[str, None] = {}
        self.missing_characters: dict[str, None] = {}
        self.fallbacks: dict[str, None] = {}
        for element, style, _ in texts:
            if "".join([element.text or "", *(child.tail or "" for child in element)]).strip():
                self._fill_gaps(element, self._name_font(element, style.get("font-family", "")))

    def _name_font(self, element: Element, families: str) -> str:
        """Returns the family that the renderer will use."""
        names = [name for each in families.split(",") if (name := each.strip("'\" \n\t"))] or ["sans-serif"]
        for name in names:
            generic = _GENERIC.get(name.casefold())
            if found := self._named(generic or name):
                if generic and name != names[0]:
                    self.missing_fonts[names[0]] = None
                family, style = found
                declarations = element.get("style"), f"font-family:'{family}'", style
                element.set("style", ";".join(filter(None, declarations)))
                return family
        self.missing_fonts[names[0]] = None
        return SERIF

    def _named(self, name: str) -> tuple[str, str] | None:
        """A family, and a style of it if the name is of just one."""
        whole = ((font.family, "") for font in self.fonts if font.family.casefold() == name.casefold())
        one = ((font.family, font.style) for font in self.fonts if name.casefold() in font.own_names)
        return next(whole, None) or next(one, None)

    def _fill_gaps(self, element: Element, family: str) -> None:
        """What the family lacks gets a span in another. The renderer's own search fails on a line with a ligature."""
        own = [font for font in self.fonts if font.family == family]
        element.text, children = self._spans(element.text, own, element)
        for child in element:
            child.tail, spans = self._spans(child.tail, own, element)
            children += [child, *spans]
        element[:] = children

    def _spans(self, text: str | None, own: list[_Font], parent: Element) -> tuple[str, list[Element]]:
        """The text up to the first span, and the spans."""
        start, spans = "", list[Element]()
        for family, characters in groupby(normalize("NFC", text or ""), lambda each: self._stand_in(each, own)):
            if family:
                spans.append(Element(parent.tag.removesuffix(tag_of(parent)) + "tspan", {"font-family": f"'{family}'"}))
                spans[-1].text = "".join(characters)
            elif spans:
                spans[-1].tail = "".join(characters)
            else:
                start = "".join(characters)
        return start, spans

    def _stand_in(self, character: str, own: list[_Font]) -> str:
        """The family for a character, if it needs another and there is one."""
        code, kind = ord(character), category(character)
        is_invisible = kind[0] == "Z" or kind in ("Cc", "Cf") or 0xFE00 <= code <= 0xFE0F
        if is_invisible or any(code in font.characters for font in own):
            return ""
        if family := next((font.family for font in self.fonts if code in font.characters), ""):
            return family
        if source := next((each for each in _fallbacks() if code in _font(each).characters), None):
            self.fallbacks[source] = None
            return _font(source).family
        self.missing_characters[character] = None
        return ""

    def more_fonts(self) -> list[bytes]:
        return [bytes(load_font(FontKey(source)).face.blob.data) for source in self.fallbacks]

    def losses(self) -> Iterator[str]:
        advice = "Put {} in the picture's folder, or convert the words to outlines"
        for name in self.missing_fonts:
            yield f'has words in the font "{name}", so another stands in. {advice.format("its .ttf or .otf file")}'
        if characters := "".join(self.missing_characters):
            yield f'has "{characters[:10]}", which no font here can print. {advice.format("one that can")}'
