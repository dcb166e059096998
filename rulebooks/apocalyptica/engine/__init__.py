"""Apocalyptica. Each class adds one part to the one before: Skills, Battlefield, Turns, Rolls, Actions."""

from .game import Apocalyptica

__all__ = ["Apocalyptica"]
