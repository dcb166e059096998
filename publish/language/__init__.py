"""English wording: lists, plurals, labels and numbers in words."""
