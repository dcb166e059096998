"""Action Dice. Each module adds one layer of rules to the one before: table, turns, combat, movement, skirmish."""

from .skirmish import Skirmish

__all__ = ["Skirmish"]
