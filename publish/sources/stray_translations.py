"""Translations that have a name or a place where nothing reads them."""

import re
from collections.abc import Iterator
from pathlib import Path

from publish.language.conventions import is_english
from publish.language.grammar import code_for_name, grammar_of, tidy_code
from publish.sources.language_files import FOLDER, is_a_code, own_language, po_files
from publish.sources.workspace import Workspace, listing


def stray_translations(workspace: Workspace, game: str) -> Iterator[tuple[Path, str]]:
    """Each translation of a game that is not read, with advice on what to do about it."""
    book = workspace.root / "rulebooks" / game
    home = book / FOLDER
    read = po_files(workspace, book)
    for path in filter(Path.is_file, listing(home)):
        code = tidy_code(path.stem)
        if path.name.lower().endswith(".po.txt"):
            yield path, 'Take ".txt" off the end of its name'
        elif path.suffix.lower() == ".mo" and not any(each.stem == path.stem for each in _po_in(workspace, home)):
            yield path, f"It is made from a PO file. Put that here, as {_name_for(path)}"
        elif path.suffix.lower() != ".po":
            continue
        elif code not in read:
            yield path, f"Name it by its language's code: {_name_for(path)}"
        elif read[code] != path:
            yield path, f"{read[code].name} is in the same language. Keep one of them"
        elif is_english(code) and code == own_language(workspace, game):  # any other may have the product's words
            yield path, 'The game is written in this language. If it is not, say so with "language" in rules.yaml'
    others = [each for each in listing(book) if each.is_dir() and not (home.exists() and home.samefile(each))]
    for folder in (book, *others, *listing(home), workspace.root / "cards" / game):
        yield from misplaced_translations(workspace, folder, game)


def misplaced_translations(workspace: Workspace, folder: Path, game: str) -> Iterator[tuple[Path, str]]:
    for path in _po_in(workspace, folder):
        yield path, f"Move it to rulebooks/{game}/{FOLDER}/{_name_for(path)}"


def _po_in(workspace: Workspace, folder: Path) -> list[Path]:
    return workspace.files(folder, (".po",))


def _name_for(path: Path) -> str:
    """The name that a file should have: fr.po for French.po, fr (1).po or my-game-fr.po."""
    for word in (path.stem, *reversed(re.findall(r"[^\W\d_]+", path.stem)), path.parent.name):
        is_known_code = is_a_code(word) and grammar_of(word).is_known
        code = tidy_code(word) if is_known_code else code_for_name(word)
        if code:
            return f"{code}.po"
    return "<code>.po"
