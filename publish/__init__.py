"""Print-and-play cards and checked rulebooks for tabletop games. The public API is `publish.engine`."""

__version__ = "0.2.0"
