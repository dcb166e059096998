"""Battle-Ops. Each module adds a layer to the one before: table, effects, fighting, play, score, positions."""

from .positions import BattleOps

__all__ = ["BattleOps"]
