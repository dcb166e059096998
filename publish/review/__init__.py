"""Knowing that a rule's words or its code have changed since somebody last read the one against the other."""
