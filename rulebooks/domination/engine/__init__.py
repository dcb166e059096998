"""Domination, in layers: table, positions, stats, losses, windows, battles, powers, turns, scoring, game."""

from .game import Domination

__all__ = ["Domination"]
