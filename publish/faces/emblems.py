"""The icon that stands for a card or a game which has no picture."""

import re
from functools import cache

from publish.faces.luck import Luck
from publish.sources.art import Icon, icon_names, set_icon

# Bold shapes that suit any card, for a name that suggests no icon.
_EMBLEMS = """
    anchor ankh anvil arcane-mask bird-mask bolt-shield book burning-embers candle castle-emblem clover compass
    crossed-axes crossed-swords crown crystal-ball crystal-cluster dead-tree dragon eye-shield feather-wing fox
    frost-emblem gear-hammer gem-pendant helmet hood horn-call hourglass key knight-helmet lantern-flame lighthouse
    lightning-bolt lion moon-sun ocean-emblem pine-tree potion quill-ink raven round-shield rune-stone scroll-unfurled
    ship-emblem spiral-shell sun-symbol torch tower trefoil-lily trident wolf-howl
""".split()  # noqa: SIM905


@cache
def _icons_by_word() -> dict[str, str]:
    """For each word in the name of an rpg icon, the shortest such name."""
    return {word: name for name in sorted(icon_names("rpg"), key=len, reverse=True) for word in name.split("-")}


def _icon_for(word: str) -> Icon | None:
    for icon_set in ("rpg", "mdi"):
        if word in icon_names(icon_set):
            return set_icon(f"{icon_set}:{word}")
    return set_icon(f"rpg:{_icons_by_word()[word]}") if word in _icons_by_word() else None


def emblem_for(name: str) -> Icon:
    """An icon that a word of the name suggests, last word first, or else one picked by the name."""
    words = [word for word in re.findall(r"[a-z]{3,}", name.lower()) if word not in ("the", "and", "for")]
    for word in reversed(words):
        for form in (word, word.removesuffix("s"), word + "s"):
            if icon := _icon_for(form):
                return icon
    return set_icon(f"rpg:{_EMBLEMS[Luck(name).index(len(_EMBLEMS))]}")
