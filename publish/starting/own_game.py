"""A new workspace from a designer's own files: guessed, tried, and described."""

import re
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from publish.importing.options import IGNORE
from publish.language.words import counted, default_id
from publish.markup.numbering import has_own_numbers
from publish.markup.tree import Heading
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
from publish.starting.own_rules import OwnRules, read_rules
from publish.starting.schemas import schema_files
from publish.starting.sheet_tables import sheet_table
from publish.starting.summary import summary
from publish.starting.tables import Table
from publish.starting.workspace import PRINT_OPTIONS, NewWorkspace
from publish.updating.pulling import RECORD, record_of

_NO_CARDS = "there are no cards in this file. It needs a row of headings, and then a row for each card"
_LOSING_CARDS = ("bad-cell", "bad-csv")


@dataclass
class _Draft:
    """A game before its model is written. It is named after `source`."""

    source: Path
    guess: Guess = field(default_factory=Guess)
    card_files: dict[str, bytes] = field(default_factory=dict)  # by their names in cards/<game>/
    rules: OwnRules = field(default_factory=OwnRules)

    @property
    def name(self) -> str:
        return self.source.stem if self.card_files else self.rules.name

    @property
    def game(self) -> str:
        return default_id(self.name).replace("_", "-") or "game"

    @property
    def title(self) -> str:
        words = re.sub(r"[-_]+", " ", self.name).strip() or self.game
        return self.rules.title or (words.title() if words.islower() else words)

    def files(self, *, only_cards: bool = False) -> dict[Path, bytes]:
        """The game's files. `only_cards` leaves out what is slow to check and cannot change whether text fits."""
        book = Path("rulebooks", self.game)
        files = {book / "rules.yaml": model_text(self.guess, self.title, self.source.name).encode("utf-8")}
        files |= {Path("cards", self.game, name): data for name, data in self.card_files.items()}
        if any(each.get("show") == "back" for each in self.guess.fields.values()):
            files[PRINT_OPTIONS] = b"backs: long-edge  # the cards have text on their backs\n"
        for name, path in self.guess.pictures.items():
            if not only_cards or name in self.guess.icons.values():
                files[Path("art", self.game, name)] = path.read_bytes()
        return files if only_cards else files | {book / name: data for name, data in self.rules.files.items()}


def own_game(cards: Path | None, rules: Sequence[Path], address: str = "") -> NewWorkspace:
    """A workspace made from a designer's files. If one cannot be read, it has problems and no files.

    `cards` is a card list or a folder of finished faces, and `address` the Google Sheet that the list is a copy of.
    """
    problems, draft = Problems(), _Draft(cards or rules[0])
    if cards:
        with problems.at(Workspace(cards.parent).place(cards)):
            if cards.is_dir():
                draft.guess, listed = guess_faces(cards)
                draft.card_files["cards.yaml"] = listed.encode("utf-8")
            else:
                _add_card_list(draft, address, problems)
    draft.rules = read_rules(rules, problems)
    if problems.error_count:
        return NewWorkspace({}, problems=list(problems))
    if rules:
        _add_rules(draft)
    return _finished(draft)


def _add_card_list(draft: _Draft, address: str, problems: Problems) -> None:
    path, name = draft.source, draft.source.name.lstrip(".~$")
    data = draft.card_files[name] = Workspace(path.parent).read_bytes(path)
    is_workbook = path.suffix.lower() in set(SPREADSHEET_SUFFIXES) - set(TEXT_SUFFIXES)
    legacy = None if is_workbook else guess_encoding(data)
    tables, unread = _tables(path, legacy[0] if legacy else "", problems)
    if problems.error_count:
        return
    draft.guess = guess_model(tables, NearbyPictures(None if address else path.parent))
    draft.guess.sheets |= unread
    if legacy:
        _note_encoding(draft.guess, *legacy)
    if address:
        draft.guess.importing["pull"] = {name: address}
        draft.card_files[RECORD] = record_of(name, data)
    _choose_look(draft)


def _add_rules(draft: _Draft) -> None:
    rules, settings = draft.rules, draft.guess.settings
    if rules.subtitle:
        settings["subtitle"] = rules.subtitle
    if rules.has_kana:
        settings["language"] = "ja"
    if rules.needs_listing:
        settings["chapters"] = rules.chapters
    draft.guess.remarks.append(rules.summary)
    if has_own_numbers([block for block in rules.blocks if isinstance(block, Heading)]):
        settings["own_numbers"] = True
        draft.guess.remarks.append("Its headings keep the numbers that are typed on them.")


def _tables(path: Path, encoding: str, problems: Problems) -> tuple[list[Table], dict[str, Verdict]]:
    """A file's tables that have rows, and why each other sheet is not read."""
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
    """Choose the first layout and size in which every card's text fits, or else the one in which the most do."""
    guess, overflows = draft.guess, []
    looks = looks_for(guess)
    others = guess.settings
    for look in looks:
        guess.settings = look | others
        problems = _checked(draft.files(only_cards=True), draft.game)[1] if len(looks) > 1 else []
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
    return laid_out.design if laid_out else None, list(problems)


def _finished(draft: _Draft) -> NewWorkspace:
    files = draft.files()
    design, problems = _checked(files, draft.game)
    if draft.rules.has_own_use_for_braces(problems):
        draft.guess.settings["plain_markdown"] = True
        draft.guess.remarks.append("It has its own use for braces or [[ ]], so they will print as typed.")
        files = draft.files()
        design, problems = _checked(files, draft.game)
    counts = [entry.count for entry in design.fronts if entry.count] if design else []
    copies = "1 copy" if sum(counts) == 1 else f"{sum(counts):,} copies"
    heading = f"Read {draft.source.name}, and guessed:" if draft.card_files else f"Read {draft.source.name}."
    lines = [heading, "", *summary(draft.guess)]
    if draft.card_files:
        lost_rows = any(each.code in _LOSING_CARDS for each in problems)
        besides = ", besides the rows that cannot be read" if lost_rows else ""
        lines.append(f"Found {counted(len(counts), 'design')}, {copies} in all{besides}.")
        lines.append(f"Correct any of it with publish edit, under Columns, or in rulebooks/{draft.game}/rules.yaml.")
    return NewWorkspace(files | schema_files({draft.game: design.model} if design else {}), lines, problems)
