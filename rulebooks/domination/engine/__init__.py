"""Domination. Each module adds a layer to the one before: table, stats, losses, battles, powers, turns, game."""

from .game import Domination

__all__ = ["Domination"]
