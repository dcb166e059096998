"""Domination, in layers: table, stats, losses, battles, powers, turns, scoring, game."""

from .game import Domination

__all__ = ["Domination"]
