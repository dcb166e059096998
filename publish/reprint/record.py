"""The print record in cards/<game>/printed/. Every later release must read it: see docs/reprints.md."""

import json
import re
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from publish.drawing.items import Drawing, Photo
from publish.drawing.paths import Box
from publish.drawing.pictures import load_picture
from publish.exports.pictures import encoded, fitted, rendered
from publish.pipeline.requests import Progress
from publish.pipeline.writing import replace_files
from publish.reprint.edition import Edition, PrintedItem
from publish.reprint.rule_texts import RuleText
from publish.sources import limits
from publish.sources.art import PictureFile
from publish.sources.problems import Fault, Problems
from publish.sources.workspace import Workspace, listing

T = TypeVar("T")

FORMAT = 1
_RULE_KEYS = ("id", "number", "title", "text")
_FINGERPRINT = re.compile("[0-9a-f]{20}")
_PIXELS = 560  # along the longer side: 270 dpi at the size that changes.pdf shows it
_POINTS_TO_A_PIXEL = 0.45  # any would do; this gives a poker card its own size


def record_path(workspace: Workspace, game: str, language: str) -> Path:
    """Where the record is. A translation's is in a folder of its own, within that of the game's own language."""
    return workspace.root / "cards" / game / "printed" / language / "record.json"


def printed_command(game: str, language: str) -> str:
    return f"publish printed {game}" + (f" --lang {language}" if language else "")


def _keyed(pieces: Counter[PrintedItem]) -> dict[PrintedItem, str]:
    """A different key for each item, though ids may repeat. Sorted, so that moving a card changes no record."""
    seen: Counter[str] = Counter()
    keys = {}
    for piece in sorted(pieces, key=lambda piece: (piece.id, piece.face, piece.back, pieces[piece])):
        seen[piece.id] += 1
        keys[piece] = piece.id if seen[piece.id] == 1 else f"{piece.id} {seen[piece.id]}"
    return keys


def _as_json(edition: Edition) -> bytes:
    def table(pieces: Counter[PrintedItem]) -> dict[str, object]:
        return {
            key: {"id": piece.id, "name": piece.name, "copies": pieces[piece], "face": piece.face}
            | {name: value for name in ("back", "mark", "says") if (value := getattr(piece, name))}
            for piece, key in _keyed(pieces).items()
        }

    keys = _keyed(edition.cards)
    record = {
        "format": FORMAT,
        "cards": table(edition.cards),
        "decks": {
            stem: dict(sorted((keys[piece], copies) for piece, copies in deck.items()))
            for stem, deck in sorted(edition.decks.items())
        },
        "components": table(edition.components),
        "rules": [{key: getattr(rule, key) for key in _RULE_KEYS} for rule in edition.rules],
    }
    return (json.dumps(record, indent=2, ensure_ascii=False) + "\n").encode("utf-8")


def write_record(workspace: Workspace, game: str, language: str, edition: Edition, progress: Progress) -> None:
    """Store an edition. A picture that is there already is left, so that git sees only the changed faces."""
    path = record_path(workspace, game, language)
    workspace.require_inside(path, workspace.place(path).file)
    try:
        _parsed(workspace, path)
    except Fault as fault:
        if fault.code == "newer-format":  # one that is missing or damaged is simply replaced
            raise
    names = {name for piece in (*edition.cards, *edition.components) for name in (piece.face, piece.back) if name}
    missing = {
        file: fitted(drawing, _PIXELS)
        for name in sorted(names)
        if not (file := path.with_name(f"{name}.jpg")).is_file() and (drawing := edition.picture(name))
    }
    files: dict[Path, bytes] = {}
    for file, picture in zip(missing, rendered([*missing.values()]), strict=True):
        progress(f"Recording {game}", len(files), len(missing))
        files[file] = encoded(picture, "JPEG", quality=80, subsampling=0, optimize=True)
    replace_files({**files, path: _as_json(edition)})
    for file in listing(path.parent):
        if file.suffix == ".jpg" and _FINGERPRINT.fullmatch(file.stem) and file.stem not in names:
            with suppress(OSError):
                file.unlink()


def _damaged(what: str) -> Fault:
    cure = 'Restore it from version control, or start afresh with "publish printed"'
    return Fault("bad-record", f"this print record is damaged: {what}. {cure}")


def _parsed(workspace: Workspace, path: Path) -> dict[str, Any]:
    try:
        record = json.loads(workspace.read_bytes(path))
    except json.JSONDecodeError as error:
        fault = _damaged("it is not valid JSON here")
        fault.place = workspace.place(path)._replace(line=error.lineno, column=error.colno)
        raise fault from None
    except (ValueError, RecursionError):
        raise _damaged("it is not JSON") from None
    if (version := _get(record, "format", int)) > FORMAT:
        message = f"this print record is format {version}, but this version of publish reads format {FORMAT}"
        raise Fault("newer-format", f"{message}. Upgrade publish")
    return dict(record)


def _get(mapping: object, key: str, kind: type[T], default: T | None = None) -> T:
    value = mapping.get(key, default) if isinstance(mapping, dict) else None
    if not isinstance(value, kind) or (isinstance(value, int) and not 0 <= value <= limits.CARDS_IN_A_PDF):
        raise _damaged(f'"{key}" is missing or wrong')
    return value


def _pieces(table: dict[str, Any]) -> tuple[dict[str, PrintedItem], Counter[PrintedItem]]:
    pieces = {}
    for key, entry in table.items():
        says, face, back = _get(entry, "says", dict, {}), _get(entry, "face", str), _get(entry, "back", str, "")
        if not all(_FINGERPRINT.fullmatch(name) for name in (face, back or face)):
            raise _damaged(f'"{key}" has a wrong fingerprint')
        words = {label: _get(says, label, str) for label in says}
        pieces[key] = PrintedItem(
            _get(entry, "id", str), _get(entry, "name", str), face, back, _get(entry, "mark", str, ""), words
        )
    return pieces, Counter({piece: _get(table[key], "copies", int) for key, piece in pieces.items()})


def _pictures(workspace: Workspace, path: Path, problems: Problems) -> Callable[[str], Drawing | None]:
    @cache
    def picture(name: str) -> Drawing | None:
        file = path.with_name(f"{name}.jpg")
        try:
            workspace.require_inside(file, file.name)
            bitmap = load_picture(PictureFile(file, workspace.root, workspace.place(path)))
        except Fault:
            message = f"{file.name} is missing or damaged, so changes.pdf cannot show that old face"
            problems.warning(workspace.place(path), "bad-record", message)
            return None
        box = Box(0, 0, bitmap.width * _POINTS_TO_A_PIXEL, bitmap.height * _POINTS_TO_A_PIXEL)
        return Drawing(box.width, box.height, [Photo(bitmap, box)])

    return picture


def read_record(workspace: Workspace, game: str, language: str, problems: Problems) -> Edition | None:
    """The edition that was last printed. None if it cannot be read, and a problem says why."""
    path = record_path(workspace, game, language)
    with problems.at(workspace.place(path)):
        if not path.exists():
            first = f'Run "{printed_command(game, language)}" when you print, or compare with a git revision by --since'
            raise Fault("no-record", f"there is no record of what has been printed. {first}")
        record = _parsed(workspace, path)
        by_key, cards = _pieces(_get(record, "cards", dict))
        decks = {stem: _get(record["decks"], stem, dict) for stem in _get(record, "decks", dict)}
        if unknown := [key for deck in decks.values() for key in deck if key not in by_key]:
            raise _damaged(f'a deck holds "{unknown[0]}", which is not among the cards')
        return Edition(
            cards=cards,
            decks={stem: Counter({by_key[key]: _get(deck, key, int) for key in deck}) for stem, deck in decks.items()},
            components=_pieces(_get(record, "components", dict))[1],
            rules=[RuleText(*(_get(rule, key, str) for key in _RULE_KEYS)) for rule in _get(record, "rules", list)],
            picture=_pictures(workspace, path, problems),
        )
    return None
