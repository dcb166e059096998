"""Changing a designer's own files, when asked to."""
