"""The simple HTML, and Squib's Pango markup, that people type in a card's text."""

import html
import re

_STYLES = {"b": "bold", "strong": "bold", "i": "italic", "em": "italic", "cite": "italic"}
_STYLES |= dict.fromkeys(("s", "del", "strike"), "struck") | {f"h{level}": "bold" for level in range(1, 7)}
_BREAKS = ("br", "p", "div", "ul", "ol", "li", "hr", "center", *(f"h{level}" for level in range(1, 7)))
_NO_EFFECT = ("u", "span", "font", "sub", "sup", "small", "big", "tt", "code", "mark", "nobr")
_NAMES = "|".join({**_STYLES, **dict.fromkeys((*_BREAKS, *_NO_EFFECT))})
# One capital letter, as in <B> or <S>, is more often a game's own symbol.
TAG = re.compile(rf"</?(?:{_NAMES}|BR|Br)(?:\s[^<>]*=[^<>]*)?\s?/?>")
_ENTITY = re.compile(r"&(?:[A-Za-z]\w{1,30}|#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6});")
_STYLE_IN_ATTRIBUTES = {"bold": "bold", "italic": "italic", "line-through": "struck", "strikethrough": "struck"}


class OpenTags:
    """The tags that have been opened and not closed. One that is never closed lasts to the end of the text."""

    def __init__(self) -> None:
        self._open: list[tuple[str, set[str]]] = []

    @property
    def styles(self) -> set[str]:
        return {style for _, styles in self._open for style in styles}

    def obey(self, tag: str) -> str:
        """Returns what the tag itself prints."""
        name, attributes = re.split(r"\b", tag.lower().strip("</>"), maxsplit=2)[1:]
        if tag.startswith("</"):
            opened = [index for index, (other, _) in enumerate(self._open) if other == name]
            if opened:
                del self._open[opened[-1]]
        else:
            styles = {style for word, style in _STYLE_IN_ATTRIBUTES.items() if word in attributes}
            self._open.append((name, styles | {_STYLES.get(name, "")}))
            if name == "li":
                return "\n• "
        return "\n" if name in _BREAKS else ""


def without_entities(text: str) -> str:
    """Only whole ones, so that R&D and &copy stay as typed."""
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)


def without_tags(text: str) -> str:
    """For a value that has no bold or italic, such as a name."""
    if "<" not in text and "&" not in text:
        return text
    tags = OpenTags()
    return without_entities(TAG.sub(lambda tag: tags.obey(tag[0]), text)).strip()
