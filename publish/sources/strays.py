"""Files that look meant for a game, but have a name or a place where nothing reads them."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from publish.sources.language_files import FOLDER
from publish.sources.problems import Problem, nearest
from publish.sources.spreadsheets.files import CARD_SUFFIXES
from publish.sources.stray_translations import misplaced_translations, stray_translations
from publish.sources.workspace import YAML_SUFFIXES, Workspace, listing

_TYPED_IN_AN_EDITOR = (*YAML_SUFFIXES, ".md", ".py", ".csv", ".tsv")
_HOMES = {"glossary": "The glossary is the one file glossary.yaml", "publish": "Print options go beside rulebooks/"}


def stray_files(workspace: Workspace, named: Sequence[str]) -> list[Problem]:
    """A warning for each unread file of these games. With none named, of every game and of no game."""
    found = [stray for game in named or workspace.games() for stray in _of_game(workspace, game)]
    found += _saved_as_text(workspace, workspace.root)
    if not named:
        found += _of_no_game(workspace)
    return [
        Problem(workspace.place(path), "warning", "unread-file", f"this file is not read. {advice}")
        for path, advice in found
    ]


def _saved_as_text(workspace: Workspace, folder: Path) -> Iterator[tuple[Path, str]]:
    """The files that end in .txt by accident: Notepad and TextEdit add it, and the desktop then hides it."""
    for path in workspace.files(folder, (".txt",)):
        meant = Path(path.stem.lower())
        if meant.suffix in _TYPED_IN_AN_EDITOR and (folder != workspace.root or meant.stem == "publish"):
            yield path, 'Take ".txt" off the end of its name'


def _of_game(workspace: Workspace, game: str) -> Iterator[tuple[Path, str]]:
    book = workspace.root / "rulebooks" / game
    yield from stray_translations(workspace, game)
    for folder in (workspace.root / "cards" / game, book, book / "engine"):
        yield from _saved_as_text(workspace, folder)
    decks = workspace.root / "cards" / game / "decks"
    for folder in listing(decks.parent):
        if folder.name.lower() == decks.name and not (decks.exists() and decks.samefile(folder)):
            yield from ((path, 'Name its folder "decks"') for path in workspace.files(folder, YAML_SUFFIXES))
    glossary = workspace.yaml_file(book, "glossary")
    for path in workspace.files(book, YAML_SUFFIXES):
        if path != glossary and (meant := nearest(path.stem, _HOMES)):
            yield path, _HOMES[meant]
    if (book / "engine.py").is_file():
        yield book / "engine.py", "An engine is a folder: move it to engine/__init__.py"


def _of_no_game(workspace: Workspace) -> Iterator[tuple[Path, str]]:
    cards, games = workspace.root / "cards", workspace.games()
    for folder in (workspace.root, workspace.root / FOLDER):
        yield from misplaced_translations(workspace, folder, games[0] if len(games) == 1 else "<game>")
    read = [cards / game for game in games if (cards / game).is_dir()]
    for folder in (cards, *listing(cards)):
        # By identity, since whether "Duel" is the folder "duel" depends on the system.
        if folder.is_dir() and not any(map(folder.samefile, read)):
            game = games[0] if len(games) == 1 else nearest(folder.name, games) or "<game>"
            advice = f"Move it to cards/{game}/"
            if folder != cards:
                advice += f", or add rulebooks/{folder.name}/rules.yaml"
            yield from ((path, advice) for path in workspace.files(folder, CARD_SUFFIXES))
