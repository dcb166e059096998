"""The styles of generated art that a game can choose. Each is a function from a stage to what is drawn on it."""
