"""Changing a layout by pointing at a card."""
