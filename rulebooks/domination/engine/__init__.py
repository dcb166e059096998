"""Domination. Each module holds one part of the rules, with the phrases that cards use for it."""

from .game import Domination

__all__ = ["Domination"]
