"""Reading a PO file."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from publish.language.conventions import without_region
from publish.language.grammar import plural_rule, tidy_code
from publish.sources.language_files import is_a_code
from publish.sources.nodes import Scalar
from publish.sources.problems import Fault, Place, Problems
from publish.sources.workspace import Workspace

if TYPE_CHECKING:
    from polib import POFile

_COUNTS_TRIED = 200
Key = tuple[str, str]  # a message's context, and its text


class Message(NamedTuple):
    forms: list[Scalar]  # one, or one for each of the language's plural forms
    is_doubtful: bool  # marked as fuzzy, or as needing work
    has_plurals: bool
    form_for: Callable[[int], int] | None  # which form a count takes, if its file has a rule for that
    comment: str  # the translator's own


@dataclass
class Catalogue:
    messages: dict[Key, Message] = field(default_factory=dict)  # those with a translation
    listed: dict[Key, str] = field(default_factory=dict)  # all of them, each with its plural


def declared_encoding(data: bytes) -> str | None:
    """The charset in a file's header, if the file can be read in it."""
    if found := re.search(rb'^"Content-Type:[^"]*?charset=([\w-]+)', data, re.MULTILINE):
        with suppress(LookupError, UnicodeError):
            data.decode(name := found[1].decode("ascii"))
            return name
    return None


def po_text(workspace: Workspace, path: Path, problems: Problems | None = None) -> Scalar:
    return workspace.read_text(path, declared_encoding(workspace.read_bytes(path)), problems)


def parse_po(text: Scalar) -> "POFile":
    import polib

    try:
        # With a line end, it cannot be taken for the name of a file.
        return polib.pofile(
            re.sub("[\x0b\x0c\x1c-\x1e\x85\u2028\u2029]", " ", text.text) + "\n", encoding="utf-8", wrapwidth=0
        )
    except OSError as error:
        line = re.search(r"\(line (\d+)\)", str(error))
        advice = (
            'Put \\ before a " inside a text'
            if "unescaped" in str(error)
            else 'Each text goes in "quotes", after msgid or msgstr'
        )
        place = text.place._replace(line=int(line[1])) if line else text.place
        raise Fault("bad-po", f"this line is not PO. {advice}", place) from None


def read_catalogue(workspace: Workspace, path: Path, problems: Problems) -> Catalogue:
    catalogue = Catalogue()
    with problems.at(workspace.place(path)):
        text = po_text(workspace, path, problems)
        _refuse_slips(text)
        po = parse_po(text)
        rule = _rule(po.metadata.get("Plural-Forms", ""), _place_of("Plural-Forms", text))
        stated = tidy_code(po.metadata.get("Language", ""))
        if is_a_code(stated) and without_region(stated) != without_region(tidy_code(path.stem)):
            message = f'this file says that it is in "{stated}", but its name is {path.name}. Change one of them'
            problems.warning(_place_of("Language", text), "wrong-translation", message)
        for entry in (entry for entry in po if not entry.obsolete):
            key = entry.msgctxt or "", entry.msgid
            typed = [entry.msgstr_plural[n] for n in sorted(entry.msgstr_plural)] or [entry.msgstr]
            catalogue.listed[key] = entry.msgid_plural
            if not any(each.strip() for each in typed):
                continue
            forms = _located(typed, text, entry.linenum)
            if (first := catalogue.messages.get(key)) and [each.text for each in first.forms] != typed:
                message = f"this text is translated twice: see line {first.forms[0].place.line}"
                problems.error(forms[0].place, "duplicate-key", message)
            catalogue.messages[key] = Message(forms, entry.fuzzy, bool(entry.msgid_plural), rule, entry.tcomment)
    return catalogue


def _refuse_slips(text: Scalar) -> None:
    """Refuse the slips that polib would read past, dropping a letter or taking one plural form for another."""
    form = 0
    for number, line in enumerate(text.lines, 1):
        if not re.match(r'\s*(msg[\w\[\]]+\s|")', line):
            continue
        place, bare = text.place._replace(line=number), line.replace("\\\\", "")
        if not re.fullmatch(r'\s*(msg[\w\[\]]+\s+)?".*(?<!\\)"\s*', bare):
            raise Fault("bad-po", 'this text needs a straight " at each end', place)
        if code := re.search(r"\\([0-7]{3}|x[0-9a-fA-F]{2})", bare):
            raise Fault("bad-po", f"type the letter itself, in place of the code {code[0]}", place)
        if numbered := re.match(r"\s*msgstr\[(\d+)\]", line):
            if numbered[1] != str(form):
                raise Fault("bad-po", f"plural forms are numbered in order, so this should be msgstr[{form}]", place)
            form += 1
        elif line.lstrip().startswith("msgid"):
            form = 0


def _place_of(header: str, text: Scalar) -> Place:
    rows = (number for number, line in enumerate(text.lines, 1) if f'"{header}:' in line)
    return text.place._replace(line=next(rows, 1))


def _rule(header: str, place: Place) -> Callable[[int], int] | None:
    try:
        rule = plural_rule(header)
    except (ValueError, SyntaxError):  # as in a template, which has only the word EXPRESSION
        return None
    forms = re.search(r"nplurals\s*=\s*(\d{1,2})", header)
    with suppress(ZeroDivisionError):
        if not forms or all(0 <= rule(n) < int(forms[1]) for n in range(_COUNTS_TRIED)):
            return rule
    raise Fault("bad-po", "this rule does not give one of its forms for every number. Correct it, or delete it", place)


def _located(typed: list[str], text: Scalar, first_line: int) -> list[Scalar]:
    """An entry's translations, each with the place of its own msgstr."""
    lines, forms = text.lines, []
    rows = (row for row in range(max(0, first_line - 1), len(lines)) if lines[row].lstrip().startswith("msgstr"))
    for words, row in zip(typed, rows, strict=False):
        last = next((n for n in range(row + 1, len(lines)) if not lines[n].lstrip().startswith('"')), len(lines)) - 1
        place = Place(text.place.file, row + 1, lines[row].find('"') + 1)
        forms.append(Scalar(words.strip(), place, lines, '"', (last, len(lines[last]))))
    return forms
