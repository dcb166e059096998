"""Battle-Ops. Each module adds a layer to the one before: board, phrases, fighting, play, positions."""

from .positions import BattleOps

__all__ = ["BattleOps"]
