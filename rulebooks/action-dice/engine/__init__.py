"""Action Dice. Each module adds a layer to the one before: table, turns, combat, movement, tactics, skirmish."""

from .skirmish import Skirmish

__all__ = ["Skirmish"]
