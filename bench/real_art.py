"""Decks whose every card has a picture of its own, straight from a camera or a painting program."""

import random
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from bench import previewing, workloads
from bench.timing import apart, cold_build, cost_of, edited_build, median

_ROUNDS = 3
_LARGE, _SMALL = (4000, 3000), (600, 450)
_BARE_PILLOW = """
import io, pathlib
from PIL import Image
for path in pathlib.Path("art").rglob("*.jpg"):
    picture = Image.open(path)
    picture.draft("RGB", (750, 563))
    picture.resize((750, 563), Image.Resampling.LANCZOS).save(io.BytesIO(), "JPEG", quality=88)
"""


def _photograph(luck: random.Random, size: tuple[int, int]) -> Image.Image:
    """Like a real one, it has broad patches of colour, fainter detail at each finer scale, and grain."""
    picture = Image.frombytes("RGB", (8, 6), luck.randbytes(8 * 6 * 3))
    for times, share in ((100, 0.3), (20, 0.2), (5, 0.12), (1, 0.06)):
        finer = size[0] // times, size[1] // times
        detail = Image.frombytes("L", finer, luck.randbytes(finer[0] * finer[1])).convert("RGB")
        picture = Image.blend(picture.resize(finer, Image.Resampling.BICUBIC), detail, share)
    return picture


def deck(root: Path, cards: int, size: tuple[int, int], suffix: str) -> None:
    def draw(luck: random.Random, paths: list[Path]) -> None:
        picture = _photograph(luck, size)
        picture.save(paths[0], quality=90, compress_level=1)
        data = paths[0].read_bytes()
        for path in paths:  # each file differs after its end, so each is decoded and embedded as if it were another
            path.write_bytes(data + path.name.encode("ascii"))

    workloads.deck(root, cards, [f"{number}{suffix}" for number in range(cards)], draw)


def _megabytes_a_card(root: Path, cards: int) -> str:
    return f"{(root / 'build' / workloads.GAME / 'cards.pdf').stat().st_size / 1e6 / cards:.2f} MB a card"


def real_art(scratch: Path) -> Iterator[str]:
    apart(deck, small := scratch / "small", 60, _SMALL, ".jpg")
    apart(deck, large := scratch / "large", 60, _LARGE, ".jpg")
    bare = sys.executable, "-c", _BARE_PILLOW
    rounds = [(cold_build(small), cost_of(bare, large), cold_build(large), edited_build(large)) for _ in range(_ROUNDS)]
    usual, pillow, cold, edited = map(median, zip(*rounds, strict=True))
    yield f"60 small JPEGs: {usual}. Bare Pillow reducing 60 of twelve megapixels, on one core: {pillow}"
    share = cold.seconds / (usual.seconds + pillow.seconds)
    yield f"60 large JPEGs, cold: {cold}, {share:.2f} of those two together. {_megabytes_a_card(large, 60)}"
    yield f"60 large JPEGs, after an edit: {edited}, {edited.seconds / usual.seconds:.2f} of the small deck"
    with previewing.editor(large) as page:
        drag = previewing.edits(large, page)["dragging a part"]
        delays = sorted(page.delay_of(drag, pause=None) for _ in range(5))
    yield f"60 large JPEGs, dragging a picture in the editor: {delays[2]:.2f} s, and {delays[-1]:.2f} s at worst"
    shutil.rmtree(large)
    apart(deck, large, 150, _LARGE, ".png")
    yield f"150 large PNGs, cold: {cold_build(large)}. {_megabytes_a_card(large, 150)}"
    yield f"150 large PNGs, after an edit: {edited_build(large)}"
