"""Action Dice. Each module adds a layer to the one before: field, turns, combat, movement, skirmish."""

from .skirmish import Skirmish

__all__ = ["Skirmish"]
