"""Placing faces on sheets."""
