"""The expression language: its values, functions and odds, and the limits on its work."""
