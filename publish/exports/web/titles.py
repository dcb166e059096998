"""Knowing a book's web page, and its title, from the start of the file."""

import html
import re
from pathlib import Path

_TITLE = re.compile(r'<meta name="book" content="([^"]*)">')
_HEAD = 4000  # characters


def book_title(path: Path) -> str:
    """The title of the book whose web page this is, or "" for any other file."""
    if path.suffix != ".html" or not path.is_file():
        return ""
    with path.open(encoding="utf-8", errors="replace") as file:
        found = _TITLE.search(file.read(_HEAD))
    return html.unescape(found[1]) if found else ""
