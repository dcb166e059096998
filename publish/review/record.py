"""rulebooks/<game>/reviewed.json. Every later release must read it: see docs/review.md."""

import json
import re
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from publish.model.design import Design
from publish.review.items import KINDS, digest_of
from publish.review.record_file import record_path
from publish.sources.problems import Fault, Place

FORMAT = 1
_GAMES = " games"
_CONFLICT = re.compile(r"^(?:<{7}|={7}|>{7})", re.MULTILINE)


class Entry(NamedTuple):
    """An item as it was accepted."""

    digest: str
    text: list[str]


class Games(NamedTuple):
    """Seeded games, with digests of what they were played with."""

    logic: str
    constants: str
    cards: str
    moves: str


@dataclass
class Record:
    place: Place
    entries: dict[str, Entry] = field(default_factory=dict)
    games: dict[str, Games] = field(default_factory=dict)  # by key. A merge can leave several
    text: str = ""

    def place_of(self, key: str) -> Place:
        return _place_at(self.place, self.text, self.text.find(f"{json.dumps(key, ensure_ascii=False)}:"))

    def keep_games(self, games: Games | None) -> None:
        """Store the games after an entry that their contents pick, so that two branches' do not meet in a merge."""
        self.games = {key: each for key, each in self.games.items() if each == games}
        if games and not self.games:
            keys = sorted(self.entries)[:-1] or ["table:"]
            after = keys[int(digest_of(games), 16) % len(keys)]
            self.games[after + _GAMES] = games


def read_record(design: Design) -> Record | None:
    """The game's review record, or None if it has none. Raises a Fault, with its place, if it cannot be read."""
    path = record_path(design)
    if not path.exists():
        return None
    record = Record(design.workspace.place(path))
    try:
        record.text = design.workspace.read_text(path).text
    except Fault as fault:
        raise Fault(fault.code, fault.message, fault.place or record.place) from None
    for key, value in _parsed(record).items():
        if key.endswith(_GAMES) and _has(value, dict.fromkeys(Games._fields, str)):
            record.games[key] = Games(*(value[name] for name in Games._fields))
        elif key.partition(":")[0] in KINDS and _has(value, {"digest": str, "text": list}):
            record.entries[key] = Entry(value["digest"], list(map(str, value["text"])))
        else:
            raise _damaged(f'"{key}" is not an entry that publish wrote', record.place_of(key))
    return record


def _has(value: object, kinds: dict[str, type]) -> bool:
    return isinstance(value, dict) and all(type(value.get(key)) is kind for key, kind in kinds.items())


def _parsed(record: Record) -> dict[str, Any]:
    if conflict := _CONFLICT.search(record.text):
        cure = 'Keep either side of each, then run "publish review": it shows whatever still needs a look'
        place = _place_at(record.place, record.text, conflict.start())
        raise Fault("bad-record", f"this review record has a conflict left from a merge. {cure}", place)
    try:
        whole = json.loads(record.text)
    except json.JSONDecodeError as error:
        raise _damaged("it is not valid JSON here", _place_at(record.place, record.text, error.pos)) from None
    except (ValueError, RecursionError):
        raise _damaged("it is not JSON", record.place) from None
    if not _has(whole, {"format": int}) or whole["format"] < 1:
        raise _damaged('"format" is missing or wrong', record.place_of("format"))
    if whole["format"] > FORMAT:
        message = f"this review record is format {whole['format']}, but this version of publish reads format {FORMAT}"
        raise Fault("newer-format", f"{message}. Upgrade publish", record.place_of("format"))
    if not _has(whole, {"items": dict}):
        raise _damaged('"items" is missing or wrong', record.place_of("items"))
    return dict(whole["items"])


def _place_at(file: Place, text: str, offset: int) -> Place:
    before = text[: max(0, offset)]
    return file._replace(line=before.count("\n") + 1, column=len(before) - before.rfind("\n"))


def _damaged(what: str, place: Place) -> Fault:
    cure = 'Restore it from version control, or delete it and start afresh with "publish review --accept"'
    return Fault("bad-record", f"this review record is damaged: {what}. {cure}", place)


def record_bytes(record: Record) -> bytes:
    """The record as it is stored. An entry's first and last lines never change, so git merges changes to neighbours."""
    values = {key: json.dumps(each._asdict(), indent=1, ensure_ascii=False) for key, each in record.entries.items()}
    values |= {key: json.dumps(each._asdict()) for key, each in record.games.items()}
    items = ",\n".join(f"{json.dumps(key, ensure_ascii=False)}: {values[key]}" for key in sorted(values))
    return f'{{"format": {FORMAT}, "items": {{\n{items}\n}}}}\n'.encode("utf-8", "backslashreplace")
