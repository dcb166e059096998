"""Shapes, pictures and glyph runs, and the one painter that puts them in a PDF.

Lengths are in points, measured right and down from the top left corner.
"""
