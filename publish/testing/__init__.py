"""The pytest plugin, which makes a test of each example in a rulebook."""
