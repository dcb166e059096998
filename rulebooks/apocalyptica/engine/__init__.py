"""Apocalyptica. Each class adds one part to the one before: Skills, Battlefield, Turns, Rolls, Attacks, Orders."""

from .game import Apocalyptica

__all__ = ["Apocalyptica"]
