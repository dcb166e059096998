"""Star Systems. Each module adds one part of the rules: table, economy, engagements, bombardment, turns."""

from .positions import StarSystems

__all__ = ["StarSystems"]
