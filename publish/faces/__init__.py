"""A template and a card to a drawing; generated art."""
