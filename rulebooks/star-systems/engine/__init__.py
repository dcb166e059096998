"""Star Systems, in layers: table, economy, engagements, bombardment, turns, choices, scoring, positions."""

from .positions import StarSystems

__all__ = ["StarSystems"]
