"""Joining the stages: checking a game, writing its files, and starting a workspace."""
