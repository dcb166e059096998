"""Reading what cards say: sentences to meanings, by the built-in phrases and the game's own."""
