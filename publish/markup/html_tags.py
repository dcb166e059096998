"""HTML tags and entities within a line, and Squib's Pango markup. A card obeys only the simple ones."""

import html
import re
from html.entities import html5

_STYLES = {"b": "bold", "strong": "bold", "i": "italic", "em": "italic", "cite": "italic"}
_STYLES |= dict.fromkeys(("s", "del", "strike"), "struck") | {f"h{level}": "bold" for level in range(1, 7)}
_BREAKS = ("br", "p", "div", "ul", "ol", "li", "hr", "center", *(f"h{level}" for level in range(1, 7)))
_NO_EFFECT = ("u", "span", "font", "sub", "sup", "small", "big", "tt", "code", "mark", "nobr")
_NAMES = "|".join({**_STYLES, **dict.fromkeys((*_BREAKS, *_NO_EFFECT))})
# One capital letter, as in <B> or <S>, is more often a game's own symbol.
TAG = re.compile(rf"</?(?:{_NAMES}|BR|Br)(?:\s[^<>]*=[^<>]*)?\s?/?>")
ANY_TAG = re.compile(
    r"""</?(?P<tag>[A-Za-z][\w:-]*+)(?:\s+[\w:-]++(?:\s*=\s*(?:"[^"]*"|'[^']*'|[^\s"'<>]+))?)*+\s*/?>"""
)
_ATTRIBUTE = re.compile(r"""([\w:-]++)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"'<>{}]+))""")
# What a chapter obeys besides.
BLOCK_TAGS = {*_BREAKS, "blockquote", "details", "summary", "figure", "figcaption", "dl", "dt", "dd", "aside"} - {"br"}
BLOCK_TAGS |= {"table", "caption", "thead", "tbody", "tfoot", "tr", "th", "td", "colgroup", "col"}
BLOCK_TAGS |= {"html", "head", "body", "main", "section", "article", "header", "footer", "nav", "meta", "link"}
BLOCK_TAGS |= {"form", "fieldset", "legend", "noscript"}
_STYLES |= {"u": "underlined", "ins": "underlined", "sub": "sub", "sup": "sup", "var": "italic", "dfn": "italic"}
_STYLES |= dict.fromkeys(("code", "kbd", "tt", "samp"), "code")
_INLINE_TAGS = {*_STYLES, *_NO_EFFECT, "a", "img", "br", "q", "abbr", "picture", "source", "time", "label", "o:p"}
_INLINE_TAGS |= {"wbr", "ruby", "rb", "rt", "rp", "bdi", "bdo", "input", "select", "option", "button"}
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
        """Open or close a tag, and return what the tag itself prints."""
        name, attributes = re.split(r"\b", tag.lower().strip("</>"), maxsplit=2)[1:]
        attributes = re.sub(r"""\b(?:href|src|title|alt|id|name)=(?:"[^"]*"|'[^']*'|\S*)""", "", attributes)
        if tag.startswith("</"):
            opened = [index for index, (other, _) in enumerate(self._open) if other == name]
            if opened:
                del self._open[opened[-1]]
        else:
            styles = {style for word, style in _STYLE_IN_ATTRIBUTES.items() if word in attributes}
            self._open.append((name, styles | {_STYLES.get(name, "")}))
            if name == "li":
                return "\n• "
        if name == "q":
            return "”" if tag.startswith("</") else "“"
        return "\n" if name in _BREAKS or name in BLOCK_TAGS else ""


def html_name(tag: re.Match[str], whole: str) -> str:
    """The name of a match of ANY_TAG, or "" if it is a game's own word in angle brackets, such as <time> or <B>."""
    name = tag["tag"].lower()
    if name not in BLOCK_TAGS and name not in _INLINE_TAGS:
        return ""
    is_plainly_html = TAG.fullmatch(tag[0]) or "=" in tag[0] or "/" in tag[0] or name in ("tr", "td", "th", "wbr", "hr")
    return name if is_plainly_html or f"</{tag['tag']}>" in whole else ""


def attributes_of(typed: str) -> dict[str, str]:
    return {key.lower(): without_entities("".join(value)) for key, *value in _ATTRIBUTE.findall(typed)}


def without_entities(text: str) -> str:
    """The text with each whole entity as its character. R&D and &copy stay as typed."""
    return _ENTITY.sub(_character, text) if "&" in text else text


def _character(entity: re.Match[str]) -> str:
    return html.unescape(entity[0]) if entity[0][1] == "#" else html5.get(entity[0][1:], entity[0])


def without_tags(text: str) -> str:
    """The text with its HTML taken out, for a value that has no bold or italic, such as a name."""
    if "<" not in text and "&" not in text:
        return text
    tags = OpenTags()
    return without_entities(TAG.sub(lambda tag: tags.obey(tag[0]), text)).strip()
