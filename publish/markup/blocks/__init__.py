"""Python-Markdown block processors that find blocks where GitHub does.

The library's own are handed the text between blank lines, nest only by four spaces and keep no positions. These are
handed lines that know their offsets.
"""
