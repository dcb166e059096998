"""The rules model, cards, decks, the glossary, and their validation."""
