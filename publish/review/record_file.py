"""Where a game's review is recorded. Every build asks, so this imports nothing of the review itself."""

from pathlib import Path

from publish.model.design import Design


def record_path(design: Design) -> Path:
    return design.folder / "reviewed.json"
