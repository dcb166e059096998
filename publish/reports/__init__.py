"""The pages about a game: its audit, its balance, its changes, and the gallery of its PDFs."""
