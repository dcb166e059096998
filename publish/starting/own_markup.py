"""Finding a designer's own markup and icon tokens, and what to replace each with."""

import html
import re
from collections.abc import Iterable

from publish.model.cards import default_id
from publish.sources.art import icon_names
from publish.starting.headings import usual_icon

_TAGS = {"b": "**", "strong": "**", "i": "*", "em": "*", "br": "\n", "p": "\n", "div": "\n"}
_TAGS |= dict.fromkeys(("u", "span", "font", "sub", "sup", "small", "big"), "")
_MARK = re.compile(
    rf"""(?P<break>%n(?![a-z]*%)|\\n)
    | [<\[]/?(?P<tag>{"|".join(_TAGS)})(?:[ =][^<>\[\]]*)?\ ?/?[>\]]
    | (?P<entity>&\#?\w{{2,8}};)
    | (?P<token>\{{\{{[^{{}}\n]{{1,24}}\}}\}} | \{{[^{{}}\n]{{1,24}}\}}
        | \[\[[^\[\]\n]{{1,24}}\]\] | \[[\w+/-]{{1,16}}\]
        | <\w{{1,16}}> | (?<!\d):[^\W\d]\w{{0,15}}: | %[^\W\d]\w{{0,15}}% | (?<!\w)[$@][^\W\d]\w{{1,15}})
    | (?P<stray>\{{|\[\[)""",
    re.VERBOSE | re.IGNORECASE,
)


def icon_for(word: str) -> str:
    """The icon that a token suggests, or else its first letter or its number in a disc."""
    name = default_id(word).replace("_", "-")
    letter = name[:1] if name[:1].isascii() and name[:1].isalpha() else ""
    candidates = [("mdi", f"numeric-{name}-circle")]
    candidates += [("mdi", name), ("rpg", name)] if len(name) > 1 else []
    candidates += [("mdi", f"alpha-{letter}-circle"), ("mdi", "circle")]
    return usual_icon(word) or next(f"{kit}:{each}" for kit, each in candidates if each in icon_names(kit))


def find_markup(texts: Iterable[str]) -> tuple[dict[str, str], dict[str, str]]:
    """The replacements, and the icons that they use."""
    replacements: dict[str, str] = {}
    icons: dict[str, str] = {}
    for text in texts:
        for mark in _MARK.finditer(text):
            tag = mark["tag"]
            if mark["break"]:
                replacements[mark[0]] = "\n"
            elif tag and (len(tag) > 1 or f"/{tag}" in text or mark[0].startswith("<")):  # [B] alone is a token
                replacements[mark[0]] = _TAGS[tag.lower()]
            elif mark["entity"]:
                replacements[mark[0]] = html.unescape(mark[0])
            elif mark["stray"]:
                replacements[mark[0]] = "".join(f"\\{character}" for character in mark[0])
            elif re.search(r"[^\w ]", mark[0].strip("{}[]<>:%$@")):  # a sign or a slash is part of what it says
                if mark[0].startswith(("{", "[[")):
                    replacements[mark[0]] = f"**{mark[0].strip('{}[] ')}**"
            elif name := default_id(mark[0]):
                words = (
                    len(name) > 1
                    and not usual_icon(name)
                    and icon_for(name).endswith("circle")
                    and not name.isdecimal()
                )
                if words:  # no picture says it, so it keeps its words
                    replacements[mark[0]] = f"**{mark[0].strip('{}[]<>:%$@ ')}**"
                else:
                    icons[name] = icon_for(name)
                    replacements[mark[0]] = f"{{{name}}}"
    return {mark: new for mark, new in replacements.items() if mark != new or "{" in replacements}, icons
