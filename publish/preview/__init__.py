"""The live page of `publish serve`."""
