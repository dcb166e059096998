"""`Table`: a game whose zones and turns are declared, and whose cards do what they say."""
