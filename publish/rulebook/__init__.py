"""Chapters to pages; the glossary, the contents and the index."""
