"""The chance in generated art."""

import random


class Luck:
    """Seeded by name, and built on `random()` alone so that every Python gives the same picture."""

    def __init__(self, seed: str) -> None:
        self._random = random.Random(seed).random

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self._random()

    def one_in(self, count: int) -> bool:
        return self._random() * count < 1

    def index(self, count: int) -> int:
        return int(self._random() * count)
