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
    by_word = {
        word: f"rpg:{name}" for name in sorted(icon_names("rpg"), key=len, reverse=True) for word in name.split("-")
    }
    whole_names = {name: f"{icon_set}:{name}" for icon_set in ("mdi", "rpg") for name in icon_names(icon_set)}
    return by_word | whole_names


def emblem_for(name: str) -> Icon:
    """An icon that a word of the name suggests, last word first, or else one picked by the name."""
    for word in reversed(re.findall(r"[a-z]{3,}", name.lower())):
        for form in (word, word.removesuffix("s"), word + "s") if word not in ("the", "and", "for") else ():
            if form in _icons_by_word():
                return set_icon(_icons_by_word()[form])
    return set_icon(f"rpg:{_EMBLEMS[Luck(name).index(len(_EMBLEMS))]}")
