"""The book's own fonts for a web page, with only the characters that it uses."""

import unicodedata
from itertools import product

import uharfbuzz as hb

from publish.drawing.font import Font
from publish.drawing.items import Drawing
from publish.exports.web.tags import data_url
from publish.language.conventions import capitals
from publish.rulebook.theme import Theme
from publish.text.fonts import FIXED_WIDTH, Typeface, fonts_for
from publish.text.paragraphs import Style, label

_ADDED = "0123456789.•…:·×−-"  # lists' numbers and hyphens by the browser, and a few signs by the styles and the search


class PageFonts:
    """The fonts of a page that shows this text, and these preformatted ones."""

    def __init__(self, theme: Theme, shown: str, fixed_width: str) -> None:
        sans = theme.sans(1).typeface
        shown += capitals(shown, sans.fonts.language) + _ADDED
        typefaces = {"text": theme.body.typeface, "sans": sans, "heading": sans._replace(family=theme.heading_font)}
        self._uses = {name: (typeface, set(shown)) for name, typeface in typefaces.items()}
        if fixed_width:  # a browser measures a column by the zero
            self._uses["fixed"] = sans._replace(family=FIXED_WIDTH), {*fixed_width, "0"}

    def styles(self) -> str:
        """The CSS for the page's fonts. A family that has two uses is stored once."""
        rules, names = [], dict[str, str]()
        for name, (typeface, characters) in self._uses.items():
            first = name if name == "fixed" else names.setdefault(typeface.family, name)
            if first == name:
                rules.append(font_styles(name, typeface, "".join(characters)))
            else:
                rules.append(f":root{{--{name}:var(--{first})}}")
        return "\n".join(rules)

    def specimen(self) -> Drawing:
        """Every character in its font, since the credits are read from drawings."""
        lines = (
            label(" ".join(sorted(filter(str.isprintable, characters))), Style(10, typeface), 0, 0)
            for typeface, characters in self._uses.values()
        )
        return Drawing(0, 0, [item for line in lines for item in line])


def _subset(font: Font, characters: set[str]) -> bytes:
    """The font with only these characters. Unlike a PDF's, it keeps the tables that a browser shapes text with."""
    request = hb.SubsetInput()
    # A browser draws some letters from their parts, such as the Thai vowel am.
    request.unicode_set.update(map(ord, {*characters, *unicodedata.normalize("NFKD", "".join(characters))}))
    request.flags = hb.SubsetFlags.NO_HINTING
    return bytes(request.subset(font.face).blob.data)


def font_styles(name: str, typeface: Typeface, text: str) -> str:
    """CSS that sets the variable `--name` to the typeface and then each font that stands in for it."""
    rules, families = [], {}
    for bold, italic in product((False, True), repeat=2):
        weight = ("semibold" if typeface.family == "serif" else "bold") if bold else "regular"
        wanted = {character for character in text if character.isprintable() or character == "\xa0"}
        for rank, font in enumerate(fonts_for(typeface._replace(weight=weight, italic=italic), text)):
            found = set(filter(font.has, wanted))
            # The browser imitates a missing bold or italic by itself.
            if found and not (font.key.thickened or font.key.slanted):
                families[rank] = f"{name}-{rank}"
                style = f"font-weight:{700 if bold else 400};font-style:{'italic' if italic else 'normal'}"
                source = data_url("font/otf" if font.is_cff else "font/ttf", _subset(font, found))
                rules.append(f"@font-face{{font-family:{families[rank]};{style};src:url({source})}}")
            wanted -= found
            if not wanted:
                break
    stack = [families[rank] for rank in sorted(families)] + ["serif" if typeface.family == "serif" else "sans-serif"]
    return "\n".join([*rules, f":root{{--{name}:{','.join(stack)}}}"])
