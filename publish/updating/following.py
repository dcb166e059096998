"""Carrying claims that have just been rewritten into a PO file, where that takes no translator."""

import re
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any

import polib

from publish.language.grammar import Grammar
from publish.markup.constructs import CLAIM
from publish.sources.decoding import LINE_END
from publish.sources.problems import Place
from publish.sources.workspace import Workspace
from publish.translating.catalogue import declared_encoding, parse_po, po_text
from publish.translating.translation import Translation
from publish.updating.fixing import Fixes
from publish.updating.saving import is_writable, save
from publish.updating.source_files import read_source

_NUMBER = re.compile(r"[0-9]{1,9}")


def follow_claims(workspace: Workspace, path: Path, translation: Translation, fixes: Fixes) -> None:
    """Rewrite a PO file's claims to match `fixes`. `translation` must have been asked for every text as it now is."""
    place, entries = workspace.place(path), parse_po(po_text(workspace, path))
    file = read_source(workspace, path, declared_encoding(workspace.read_bytes(path)))
    before = LINE_END.split(file.text)
    lines = list(before)
    rewritten = {(_tidy(each.old), _tidy(each.new)) for each in fixes.rewrites}
    listed = {entry.msgid for entry in entries if not entry.msgctxt}
    wanted = [words for context, words in translation.uses if not context and words not in listed]
    left: list[Place] = []
    for entry in reversed([each for each in entries.translated_entries() if each.msgstr and not each.msgctxt]):
        if not (texts := [each for each in wanted if _became(entry.msgid, each, rewritten)]):
            continue
        start, end = _rows_of(entry, before)
        words = _followed(entry, texts[0], translation) if len(texts) == 1 and is_writable(path) else None
        if words is None or not file.can_hold(texts[0] + words):
            left.insert(0, place._replace(line=start + 1))
            continue
        new = [f'msgid "{polib.escape(texts[0])}"', f'msgstr "{polib.escape(words)}"']
        lines[start:end] = [*before[start:end], "", *new] if ("", entry.msgid) in translation.uses else new
        wanted.remove(texts[0])
        fixes.followed += 1
    if lines != before:
        line_end = "\r\n" if "\r\n" in file.text else "\n"
        save([file.changed_to(line_end.join(lines))])
        fixes.lines[place.file] = before, lines
    fixes.to_translate += left


def _tidy(words: str) -> str:
    return " ".join(words.split())


def _became(old: str, new: str, rewritten: Collection[tuple[str, str]]) -> bool:
    """Whether two texts differ only in claims that were rewritten."""
    if "]{" not in old or CLAIM.sub(r"[]{\2}", old) != CLAIM.sub(r"[]{\2}", new):
        return False
    pairs = ((_tidy(a[0]), _tidy(b[0])) for a, b in zip(CLAIM.findall(old), CLAIM.findall(new), strict=True))
    return all(a == b or (a, b) in rewritten for a, b in pairs)


def _rows_of(entry: Any, lines: Sequence[str]) -> tuple[int, int]:
    """The rows that an entry takes, from its msgid to the end of its msgstr."""

    def first(start: int, *, begins: str) -> int:
        return next(row for row in range(start, len(lines)) if lines[row].lstrip("\ufeff \t").startswith(begins))

    start = first(max(0, entry.linenum - 1), begins="msgid")
    after = range(first(start, begins="msgstr") + 1, len(lines))
    return start, next((row for row in after if not lines[row].lstrip().startswith('"')), len(lines))


def _followed(entry: Any, new_text: str, translation: Translation) -> str | None:
    changes: dict[str, set[tuple[str, str]]] = {}
    for (old, expression), (new, _) in zip(CLAIM.findall(entry.msgid), CLAIM.findall(new_text), strict=True):
        changes.setdefault("".join(expression.split()), set()).add((old, new))
    changes = {key: pairs for key, pairs in changes.items() if any(old != new for old, new in pairs)}
    words, done = str(entry.msgstr), set()
    for claim in reversed(list(CLAIM.finditer(words))):
        if pairs := changes.get(key := "".join(claim[2].split())):
            numbers = [_number(each, translation.source) for pair in pairs for each in pair]
            if len(numbers) > 2 or numbers[0] is None or numbers[1] is None:
                return None
            if not (said := _restated(claim[1], numbers[0], numbers[1], translation.target)):
                return None
            words = words[: claim.start(1)] + said + words[claim.end(1) :]
            done.add(key)
    return words if done == set(changes) else None


def _number(words: str, language: Grammar) -> int | None:
    if len(digits := re.findall(r"\d+", words)) == 1 and "-" not in words and "−" not in words:
        return int(digits[0][:9])
    return language.counting_words.get(_tidy(words).casefold())


def _restated(words: str, old: int, new: int, language: Grammar) -> str:
    """The words with the new number for the old. Empty if others may have to change too, which needs a translator."""
    if not language.is_known or language.form_for(old) != language.form_for(new):
        return ""
    if _NUMBER.findall(words) == [str(old)]:
        return _NUMBER.sub(str(new), words)
    if words.casefold() not in language.spellings(old) or len(spellings := language.spellings(new)) != 1:
        return ""
    return spellings[0].capitalize() if words[:1].isupper() else spellings[0]
