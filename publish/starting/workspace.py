"""The files of a new workspace."""

import re
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from publish.model.cards import default_id
from publish.model.design import read_design
from publish.pipeline.options import read_options
from publish.pipeline.proofs import make_proofs
from publish.pipeline.writing import replace_files
from publish.sources.art import PICTURE_SUFFIXES, ArtFolder
from publish.sources.problems import Fault, Problem, Problems
from publish.sources.workspace import BUNDLED, Workspace, listing
from publish.starting.card_list import read_card_list
from publish.starting.guessing import Guess, guess_model
from publish.starting.model_file import model_text
from publish.starting.schemas import EDITOR_SETTINGS, schema_files

STARTER = BUNDLED / "templates" / "starter"
_GAME_FOLDERS = ("rulebooks", "cards", "art", "templates")
# Tried in turn, until every card's text fits.
_LOOKS = [{"layout": layout, "card_size": size} for size in ("poker", "tarot") for layout in ("bars", "classic")]


@dataclass
class NewWorkspace:
    files: dict[Path, bytes]  # by path within it
    guesses: list[str] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)


def bundled_games() -> list[str]:
    return Workspace(BUNDLED).games()


def from_game(game: str | None) -> NewWorkspace:
    """A bundled game, or with None the starter."""
    root = BUNDLED if game else STARTER
    paths = [path for name in _GAME_FOLDERS for path in sorted((root / name / (game or "")).rglob("*"))]
    wanted = (path for path in paths if path.is_file() and path.suffix != ".pyc" and not path.name.startswith("."))
    files = {path.relative_to(root): path.read_bytes() for path in wanted}
    designs = [read_design(Workspace(root), name, Problems()) for name in ([game] if game else Workspace(root).games())]
    return NewWorkspace(files | schema_files({design.game: design.model for design in designs if design}))


def from_card_list(path: Path) -> NewWorkspace:
    """With no files, if the list cannot be read."""
    problems, cards = Problems(), None
    with problems.at(Workspace(path.parent).place(path)):
        cards = read_card_list(path, problems)
    if cards is None or problems.error_count:
        return NewWorkspace({}, problems=[each for each in problems if each.code != "no-cards" or len(problems) == 1])
    guess, game = guess_model(cards), default_id(path.stem).replace("_", "-") or "game"
    title = re.sub(r"[-_]+", " ", path.stem).strip() or game
    title = title.title() if title.islower() else title
    files = {
        Path("cards", game, path.name.lstrip(".~$")): path.read_bytes(),
        **dict(_pictures(guess, path.parent, game)),
    }
    attempts = []
    for look in _LOOKS:
        model = {
            Path("rulebooks", game, "rules.yaml"): model_text(guess, cards, title, path.name, look).encode("utf-8")
        }
        attempts.append((look, _tried(files | model, game)))
        if not _overflows(attempts[-1][1]):
            break
    look, new = attempts[0] if _overflows(attempts[-1][1]) else attempts[-1]
    width = min(24, max(map(len, guess.said)))
    new.guesses = [f"Read {cards.count:,} cards from {path.name}, and guessed:"]
    new.guesses += [
        f"  {column.heading:{width}}  {guess.said[column.heading]}"
        for column in cards.columns.values()
        if column.heading
    ]
    new.guesses += [
        f'  The sheet "{tab}" holds a type of card.' for tab, card_type in guess.sheets.items() if card_type
    ]
    new.guesses += [f'  The sheet "{tab}" is not read: it has no name column.' for tab in cards.other_tabs]
    new.guesses += [f'  The row "{start}" is not a card.' for start in cards.skip]
    new.guesses += [f"  {mark} becomes {replacement!r}." for mark, replacement in guess.replacements.items()]
    new.guesses += [f"  {len(files) - 1} of the {len(guess.pictures)} pictures named were found."] * bool(
        guess.pictures
    )
    new.guesses += [f"  To fit the text, the cards are {look['card_size']} size, in the {look['layout']} layout."] * (
        look != _LOOKS[0]
    )
    new.guesses.append(f"Correct any of it in rulebooks/{game}/rules.yaml.")
    return new


def _overflows(new: NewWorkspace) -> bool:
    return any(problem.code == "overflow" for problem in new.problems)


def _tried(files: dict[Path, bytes], game: str) -> NewWorkspace:
    with tempfile.TemporaryDirectory() as scratch:
        workspace, problems = Workspace(Path(scratch)), Problems()
        replace_files({workspace.root / path: data for path, data in files.items()})
        proofs = make_proofs(workspace, game, read_options(workspace, problems), problems, lambda *_: None)
        design = read_design(workspace, game, Problems()) if proofs else None
    return NewWorkspace(files | schema_files({game: design.model} if design else {}), problems=list(problems))


def _pictures(guess: Guess, folder: Path, game: str) -> Iterator[tuple[Path, bytes]]:
    """Each is looked for from the list's own folder, and then from the folders in it."""
    homes = [folder, *(path for path in listing(folder) if path.is_dir())]
    for typed in guess.pictures:
        outside = max(
            (mark for mark in guess.replacements if typed.startswith(mark) and mark[-1] in "/\\"), key=len, default=""
        )
        name = typed.removeprefix(outside).replace("\\", "/")
        for home in [(folder / outside.replace("\\", "/")).resolve()] * bool(outside) + homes:
            try:
                found = ArtFolder(Workspace(home), home).file(name, "picture", PICTURE_SUFFIXES)
                yield Path("art", game, found.resolve().relative_to(home.resolve())), Workspace(home).read_bytes(found)
                break
            except (Fault, OSError):
                continue  # the check that follows reports it as missing


def write_workspace(folder: Path, new: NewWorkspace) -> int:
    """Returns how many files it wrote. If one is there already, raises FileExistsError and writes none."""
    files = {folder / path: data for path, data in new.files.items()}
    for path in [path for path in files if path.exists() or path.is_symlink()]:
        # A second game in a workspace shares its editor settings and its schema for the model.
        if path != folder / EDITOR_SETTINGS and path != folder / "schemas" / "rules.schema.json":
            raise FileExistsError(path)
        del files[path]
    replace_files(files)
    return len(files)
