"""The editor's Card view: a card's fields as they are typed, and changes to that card alone."""
