"""Rewriting the words of failing claims in their files, and not a byte besides."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field

from publish.markup.fragments import Fragment
from publish.model.design import Design
from publish.sources.decoding import BYTE_ORDER_MARK, LINE_END
from publish.sources.problems import Fault, Place
from publish.updating.saving import is_writable, save
from publish.updating.source_files import read_source

_CLAIMED = re.compile(r"\[([^\[\]]*)\]\{")


@dataclass(frozen=True)
class Rewrite:
    place: Place
    old: str
    new: str


@dataclass
class Fixes:
    rewrites: list[Rewrite] = field(default_factory=list)
    left: dict[Place, str] = field(default_factory=dict)  # each claim that still fails, and why
    lines: dict[str, tuple[list[str], list[str]]] = field(default_factory=dict)  # each file's, before and after
    followed: int = 0  # translations whose claims were rewritten too
    to_translate: list[Place] = field(default_factory=list)  # those that could not be


class _File:
    """The claims that are to be rewritten in one file."""

    def __init__(self, design: Design, claim: Fragment) -> None:
        path = design.workspace.root / claim.place.file
        is_card_file = path.parent == design.workspace.root / "cards" / design.game
        self.source = read_source(design.workspace, path, design.model.importing.encoding if is_card_file else None)
        self.text = self.source.text
        self.edits: list[tuple[int, int, str]] = []
        as_read = _lines(unicodedata.normalize("NFC", self.text))
        if as_read != claim.source.lines or not self.source.is_read_exactly:
            raise _unsafe("its file would not be saved as it was read")
        if not is_writable(path):
            raise _unsafe("its file is read-only")
        self.starts = [0, *(end.end() for end in LINE_END.finditer(self.text))]

    def rewrite(self, claim: Fragment, words: str) -> None:
        # Counted in brackets, since an accent may be one character in the text as read and two in the file.
        _, line, column, _ = claim.place
        at = self.starts[line - 1] - 1
        for _ in range(claim.source.lines[line - 1][:column].count("[")):
            at = self.text.index("[", at + 1)
        typed = _CLAIMED.match(self.text, max(0, at))
        if not typed or _bare(typed[1]) != _bare(claim.text) or not self._expression_follows(claim, typed.end()):
            raise _unsafe("it is not typed there as it is read")
        new = _wrapped_like(typed[1], _quoted(words, claim.source.style))
        if not self.source.can_hold(new):
            raise _unsafe(f'its file\'s encoding cannot hold "{words}"')
        self.edits.append((*typed.span(1), new))

    def _expression_follows(self, claim: Fragment, start: int) -> bool:
        return _bare(self.text[start : start + 20 * len(claim.argument) + 200]).startswith(_bare(claim.argument) + "}")

    def edited(self) -> str:
        text = self.text
        for start, end, new in sorted(self.edits, reverse=True):
            text = text[:start] + new + text[end:]
        return text


def _unsafe(reason: str) -> Fault:
    return Fault("wrong-claim", reason)


def _lines(text: str) -> list[str]:
    return LINE_END.split(text.removeprefix(BYTE_ORDER_MARK))


def _bare(text: str) -> str:
    """The text without what YAML's folding and quoting may add."""
    return re.sub(r"[\s'\\]", "", unicodedata.normalize("NFC", text))


def _quoted(words: str, style: str) -> str:
    if re.search(r"[\[\]\n]", words):
        raise _unsafe(f'a claim cannot hold "{words}"')
    if style == "" and re.search(r":( |$)| #", words):
        raise _unsafe(f'"{words}" needs quotes round the whole text')
    if style == "'":
        return words.replace("'", "''")
    return re.sub(r'(["\\])', r"\\\1", words) if style == '"' else words


def _wrapped_like(old: str, new: str) -> str:
    """The new words, with the line ends and the outer spaces of the old."""
    gaps = iter(re.findall(r"\s+", old.strip()))
    before = old[: len(old) - len(old.lstrip())]
    after = old[len(old.rstrip()) :] if old.strip() else ""
    return before + re.sub(" ", lambda _: next(gaps, " "), new) + after


def _true_words(design: Design, claim: Fragment, wanted: set[str | None]) -> str:
    if design.writer.names.incomplete or not all(deck.complete for deck in design.decks):
        raise _unsafe("some cards, terms or deck lists cannot be read, so its value may be wrong")
    if claim.place.cell:
        raise _unsafe("it is in a spreadsheet")
    if len(wanted) > 1:
        raise _unsafe("it is used in several places, and they give different values")
    if (words := next(iter(wanted))) is None:
        raise _unsafe("its value cannot be said in the same form")
    return words


def fix_claims_in(designs: Sequence[Design]) -> Fixes:
    """Rewrite the failing claims of designs that have been through a check, which is when claims are noted."""
    claims: dict[tuple[Place, str, str], tuple[Design, Fragment, set[str | None]]] = {}
    for design in designs:
        for claim, words in (each for each in design.writer.claims if not design.inherits(each[0].place)):
            claims.setdefault((claim.place, claim.text, claim.argument), (design, claim, set()))[2].add(words)
    fixes = Fixes()
    files: dict[str, _File] = {}
    for (place, old, _), (design, claim, wanted) in sorted(claims.items()):
        if wanted == {old}:
            continue
        try:
            words = _true_words(design, claim, wanted)
            if place.file not in files:
                files[place.file] = _File(design, claim)
            files[place.file].rewrite(claim, words)
            fixes.rewrites.append(Rewrite(place, old, words))
        except Fault as fault:
            fixes.left[place] = fault.message
    edited = {name: file for name, file in files.items() if file.edits}
    fixes.lines = {name: (_lines(file.text), _lines(file.edited())) for name, file in edited.items()}
    save([file.source.changed_to(file.edited()) for file in edited.values()])
    return fixes
