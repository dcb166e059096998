"""Apocalyptica. Each class adds one part of the rules to the one before: Table, Turns, Orders, Rolls, Attacks."""

from .game import Apocalyptica

__all__ = ["Apocalyptica"]
