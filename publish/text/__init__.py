"""Fonts, icons, shaping, line breaking and fitting: the one text engine of cards and rulebooks."""
