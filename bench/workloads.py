"""Made-up games of any size, the same for a given size."""

import random
import shutil
from collections.abc import Callable, Sequence
from pathlib import Path

import yaml
from PIL import Image

from publish.text.fonts import built_in_file

GAME = "bench"
CARDS = f"cards/{GAME}/cards.yaml"

_PICTURES = tuple(f"{number}.jpg" for number in range(40))
_COSTS = {"iron": "anvil", "grain": "barley", "faith": "candle"}
_STATS = {"might": "sword", "armour": "shield", "life": "heart", "pace": "run-fast", "sight": "eye"}
_TYPES = {"scout": "#2F6B3A", "warden": "#8A2B2B", "seer": "#3B3F99", "thief": "#3A3A3A"}
_SOUNDS = "al bri cor den esk fal gor hal ith jor kel lun mar nor oss pel"
_WORDS = (
    "at the start of your turn you may move this to any free space and take one token from each rival there "
    "if it is damaged then discard two cards or lose that many points while another ally stands in play gain "
    "armour until next round after an attack return them face down under deck instead"
)


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def retype(path: Path, old: str, new: str) -> None:
    _write(path, path.read_text(encoding="utf-8").replace(old, new, 1))


def _sentence(luck: random.Random, least: int, most: int) -> str:
    return " ".join(luck.choices(_WORDS.split(), k=luck.randint(least, most))).capitalize() + "."


def _name(luck: random.Random, sounds: int) -> str:
    return "".join(luck.choices(_SOUNDS.split(), k=sounds)).capitalize()


def _blotches(luck: random.Random, paths: list[Path]) -> None:
    for path in paths:
        Image.frombytes("RGB", (54, 60), luck.randbytes(54 * 60 * 3)).resize((540, 600)).save(path, quality=85)


def deck(
    root: Path,
    size: int,
    pictures: Sequence[str] = _PICTURES,
    draw: Callable[[random.Random, list[Path]], None] = _blotches,
) -> None:
    """Each card is different: three costs, five stats, one of the pictures and about 35 words."""
    luck = random.Random(size)
    (root / "art" / GAME).mkdir(parents=True)
    draw(luck, [root / "art" / GAME / name for name in pictures])
    fields = {
        key: {"type": "int", "min": 0, "max": 9, "icon": f"mdi:{icon}", "show": show}
        for show, group in (("cost", _COSTS), ("stat", _STATS))
        for key, icon in group.items()
    }
    model = {
        "format": 1,
        "title": "Bench",
        "constants": {"limit": 18},
        "fields": fields,
        "checks": [{"require": "card.might + card.armour <= rules.limit"}],
        "types": {key: {"color": color} for key, color in _TYPES.items()},
    }
    cards = [
        {"name": f"{_name(luck, 3)} {number}", "type": luck.choice(list(_TYPES))}
        | {"art": pictures[number % len(pictures)]}
        | {key: luck.randint(0, 9) for key in fields}
        | {"text": f"**{_name(luck, 2)}.** {_sentence(luck, 25, 40)}", "flavor": _sentence(luck, 4, 4)}
        | {"serial": f"B-{number:05}"}
        for number in range(size)
    ]
    for name, value in ((f"rulebooks/{GAME}/rules.yaml", model), (CARDS, cards)):
        _write(root / name, yaml.dump(value, Dumper=yaml.CSafeDumper, sort_keys=False, width=1000))


def add_typst_twin(root: Path) -> None:
    """The same cards for Typst, which neither checks them nor fits their text."""
    settings = {"costs": list(_COSTS), "stats": list(_STATS), "colors": _TYPES}
    _write(root / "twin.yaml", yaml.safe_dump(settings))
    shutil.copy(Path(__file__).with_name("twin.typ"), root)
    (root / "fonts").mkdir()
    for file in (built_in_file("sans"), built_in_file("sans", "bold"), built_in_file("sans", italic=True)):
        shutil.copy(file, root / "fonts")


def book(root: Path, chapters: int) -> None:
    """Each chapter has numbered rules with values, terms and references, and checked examples."""
    luck, folder = random.Random(chapters), root / "rulebooks" / GAME
    _write(folder / "rules.yaml", "format: 1\ntitle: Bench\nconstants: {hand: 5}\n")
    terms = [f"{_name(luck, 2)} {number}" for number in range(4 * chapters)]
    _write(folder / "glossary.yaml", yaml.safe_dump({term: _sentence(luck, 10, 25) for term in terms}))
    example = "```example\ntitle: Drawing\nsteps:\n  - say: A full hand twice over is [10]{2 * rules.hand} cards.\n```"
    for chapter in range(chapters):
        blocks = [f"# {_name(luck, 2)}"]
        for section in range(4):
            blocks.append(f"## {_name(luck, 3)}")
            for rule in range(6):
                blocks.append(f"### {_name(luck, 2)} {{#r{chapter}-{section}-{rule}}}")
                blocks.append(
                    f"{_sentence(luck, 30, 60)} Keep {{{{ rules.hand }}}} of each [[{luck.choice(terms)}]]. "
                    f"See [](#r{luck.randrange(chapters)}-0-0)."
                )
            blocks.append(example)
        _write(folder / f"{chapter + 1}.md", "\n\n".join(blocks) + "\n")
