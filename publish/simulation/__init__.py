"""Games played by bots, and what they say about a game's balance."""
