"""Markdown and the text constructs to a tree; rule numbers; the table of names."""
