"""Apocalyptica. Each class adds one part to the one before: Table, Turns, Orders, Rolls, Attacks, Scoring."""

from .game import Apocalyptica

__all__ = ["Apocalyptica"]
