"""A new workspace from a designer's own files: guessed, tried, and described."""

import re
import tempfile
from dataclasses import dataclass
from pathlib import Path

from publish.importing.options import IGNORE
from publish.language.words import counted, default_id
from publish.model.design import Design
from publish.pipeline.laying_out import lay_out_game
from publish.pipeline.options import read_options
from publish.pipeline.writing import replace_files
from publish.sources.decoding import USUAL_LEGACY, guess_encoding
from publish.sources.problems import Fault, Problem, Problems
from publish.sources.spreadsheets.files import SPREADSHEET_SUFFIXES, TEXT_SUFFIXES, read_tabs
from publish.sources.workspace import Workspace
from publish.starting.finished_faces import guess_faces
from publish.starting.guess import Guess, Verdict
from publish.starting.guessing import guess_model
from publish.starting.looks import looks_for
from publish.starting.model_file import model_text
from publish.starting.nearby_pictures import NearbyPictures
from publish.starting.nested_tables import nested_table
from publish.starting.schemas import schema_files
from publish.starting.sheet_tables import sheet_table
from publish.starting.summary import summary
from publish.starting.tables import Table
from publish.starting.workspace import PRINT_OPTIONS, NewWorkspace
from publish.updating.pulling import RECORD, record_of

_NO_CARDS = "there are no cards in this file. It needs a row of headings, and then a row for each card"


@dataclass
class _Draft:
    """A game before its model is written."""

    source: Path
    guess: Guess
    card_file: str
    cards: bytes

    @property
    def game(self) -> str:
        return default_id(self.source.stem).replace("_", "-") or "game"

    def files(self, *, with_pictures: bool) -> dict[Path, bytes]:
        title = re.sub(r"[-_]+", " ", self.source.stem).strip() or self.game
        model = model_text(self.guess, title.title() if title.islower() else title, self.source.name)
        files = {
            Path("cards", self.game, self.card_file): self.cards,
            Path("rulebooks", self.game, "rules.yaml"): model.encode("utf-8"),
        }
        if any(each.get("show") == "back" for each in self.guess.fields.values()):
            files[PRINT_OPTIONS] = b"backs: long-edge  # the cards have text on their backs\n"
        if "pull" in self.guess.importing:
            files[Path("cards", self.game, RECORD)] = record_of(self.card_file, self.cards)
        for name, path in self.guess.pictures.items():
            if with_pictures or name in self.guess.icons.values():
                files[Path("art", self.game, name)] = path.read_bytes()
        return files


def from_card_list(path: Path, address: str = "") -> NewWorkspace:
    """With no files, if the list cannot be read. `address` is the Google Sheet that it is a copy of."""
    problems, folder, draft = Problems(), Workspace(path.parent), None
    with problems.at(folder.place(path)):
        data = folder.read_bytes(path)
        is_workbook = path.suffix.lower() in set(SPREADSHEET_SUFFIXES) - set(TEXT_SUFFIXES)
        legacy = None if is_workbook else guess_encoding(data)
        tables, unread = _tables(path, legacy[0] if legacy else "", problems)
        if not problems.error_count:
            guess = guess_model(tables, NearbyPictures(None if address else path.parent))
            draft = _Draft(path, guess, path.name.lstrip(".~$"), data)
    if draft is None:
        return NewWorkspace({}, problems=list(problems))
    draft.guess.sheets |= unread
    if legacy:
        _note_encoding(draft.guess, *legacy)
    if address:
        draft.guess.importing["pull"] = {draft.card_file: address}
    _choose_look(draft)
    return _finished(draft)


def from_faces(folder: Path) -> NewWorkspace:
    problems = Problems()
    with problems.at(Workspace(folder.parent).place(folder)):
        guess, cards = guess_faces(folder)
        return _finished(_Draft(folder, guess, "cards.yaml", cards.encode("utf-8")))
    return NewWorkspace({}, problems=list(problems))


def _tables(path: Path, encoding: str, problems: Problems) -> tuple[list[Table], dict[str, Verdict]]:
    """Those with rows, and why each other sheet is not read."""
    folder, tables, unread, faults = Workspace(path.parent), [], {}, []
    if path.suffix.lower() not in SPREADSHEET_SUFFIXES:
        root = folder.read_yaml(path, problems, encoding)
        if root is None:
            return [], {}
        tables.append(nested_table(root))
    for tab in read_tabs(folder, path, encoding, problems) if not tables else ():
        unread[tab.name] = Verdict(IGNORE, "not read: it has no rows of cards")
        try:
            tables += [sheet_table(tab)] if tab.rows else []
        except Fault as fault:
            faults.append(fault)
            doubt = f'the sheet "{tab.name}" is not printed. If it holds cards, give it headings, and write read here'
            unread[tab.name] = Verdict(IGNORE, "not read: it has no headings", doubt if len(tab.rows) > 3 else "")
    tables = [table for table in tables if any(column.texts for column in table.columns)]
    if not tables:
        raise faults[0] if faults else Fault("no-cards", _NO_CARDS)
    read = {table.sheet for table in tables}
    return tables, {sheet: verdict for sheet, verdict in unread.items() if sheet not in read}


def _note_encoding(guess: Guess, encoding: str, word: str) -> None:
    guess.importing["encoding"] = encoding
    guess.remarks.append(f'The file is not Unicode. It is read as {encoding}, which gives "{word}".')
    if (
        encoding != USUAL_LEGACY
        or not re.sub("[’‘“”–—…]", "", word).isalpha()
        or sum(map(str.isascii, word)) * 2 < len(word)
    ):
        guess.doubts["encoding"] = f'this gives "{word}". If that is garbled, save the file as UTF-8'


def _choose_look(draft: _Draft) -> None:
    """The first in which every card's text fits, or else the one in which the most do."""
    guess, overflows = draft.guess, []
    looks = looks_for(guess)
    others = guess.settings
    for look in looks:
        guess.settings = look | others
        problems = _checked(draft.files(with_pictures=False), draft.game)[1] if len(looks) > 1 else []
        overflows.append(len({problem.card for problem in problems if problem.code == "overflow"}))
        if not overflows[-1]:
            break
    best = looks[overflows.index(min(overflows))]
    guess.settings = best | others
    if best != looks[0]:
        guess.remarks.append(
            f"To fit the text, the cards are {best['card_size']} size, in the {best['layout']} layout."
        )


def _checked(files: dict[Path, bytes], game: str) -> tuple[Design | None, list[Problem]]:
    with tempfile.TemporaryDirectory() as scratch:
        workspace, problems = Workspace(Path(scratch).resolve()), Problems()
        replace_files({workspace.root / path: data for path, data in files.items()})
        laid_out = lay_out_game(workspace, game, read_options(workspace, problems), problems, lambda *_: None)
    return laid_out.context.design if laid_out else None, list(problems)


def _finished(draft: _Draft) -> NewWorkspace:
    files = draft.files(with_pictures=True)
    design, problems = _checked(files, draft.game)
    counts = [entry.count for entry in design.fronts if entry.count] if design else []
    copies = "1 copy" if sum(counts) == 1 else f"{sum(counts):,} copies"
    lines = [f"Read {draft.source.name}, and guessed:", "", *summary(draft.guess)]
    lines.append(f"Found {counted(len(counts), 'design')}, {copies} in all.")
    lines.append(f"Correct any of it in rulebooks/{draft.game}/rules.yaml.")
    return NewWorkspace(files | schema_files({draft.game: design.model} if design else {}), lines, problems)
