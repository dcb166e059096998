"""Joining the stages: checking a game and writing its files."""
