"""Designers' names as file names that every system accepts."""

import re
import unicodedata

from publish.language.words import default_id

_LONGEST_BYTES = 80  # Windows allows 260 characters for the whole path
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


class FileNames:
    """The names taken in one folder."""

    def __init__(self) -> None:
        self._taken: set[str] = set()

    def claim(self, name: str) -> str:
        """Letters, digits and hyphens, with a number after them if the name is taken."""
        words = default_id(unicodedata.normalize("NFKC", name)).replace("_", "-")
        stem = words.encode("utf-8")[:_LONGEST_BYTES].decode("utf-8", "ignore").strip("-") or "card"
        stem += "-card" if _WINDOWS_DEVICE.fullmatch(stem) else ""
        claimed, number = stem, 1
        while as_compared(claimed) in self._taken:
            number += 1
            claimed = f"{stem}-{number}"
        self._taken.add(as_compared(claimed))
        return claimed


def as_compared(name: str) -> str:
    """A name in the form in which Windows or macOS may take it for another. Each ignores case in its own way."""
    return unicodedata.normalize("NFD", name.upper().casefold())
