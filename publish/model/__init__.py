"""Expressions, the rules model, cards, decks, the glossary, and their validation."""
