"""What a correction would break, found before it is saved."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from publish.editing.columns.draft import Draft
from publish.editing.columns.meanings import kind_of, sentence
from publish.editing.columns.rules_file import RulesFile
from publish.editing.game_files import rules_path
from publish.language.words import counted
from publish.model.cards import BUILT_IN
from publish.model.design import read_design
from publish.sources.decoding import LINE_END
from publish.sources.lineage import with_expansions
from publish.sources.problems import Problem, Problems, errors_in
from publish.sources.workspace import YAML_SUFFIXES, Workspace

_MOST = 6
_WHAT_IS_IN = {".md": "A chapter", ".py": "The engine"}


@dataclass(frozen=True)
class _Trial(Workspace):
    """The workspace as it would be with other rules."""

    path: Path
    text: str

    def read_bytes(self, path: Path) -> bytes:
        return self.text.encode("utf-8") if path == self.path else super().read_bytes(path)


def consequences(draft: Draft, *, is_about_rows: bool) -> list[str]:
    """What the draft would break, as sentences. `is_about_rows` means that it should change which rows are cards."""
    old, new = draft.before.rules, draft.rules
    errors_before, cards_before = _tried(old)
    errors, cards = _tried(new)
    # An error that a card had already may be put in other words now.
    known = {(each.place, each.code) for each in errors_before} | {(each.code, each.cause) for each in errors_before}
    fresh: dict[str, list[Problem]] = {}
    # Nor is it news that a column has no meaning yet, or that there are errors in a sheet that could not be read.
    unread = {each.id for each in draft.before.read if each.trouble}
    unmeant = (each for each in draft.survey.sources if not each.key or each.sheet.id in unread)
    waiting = {place for each in unmeant for place in each.places}
    for each in errors:
        if each.place not in waiting and known.isdisjoint({(each.place, each.code), (each.code, each.cause)}):
            fresh.setdefault(re.sub(r'".*?"', "", each.cause) if each.card else each.detail, []).append(each)
    told = {(each.place.file, each.place.line) for each in errors}
    found = [*(_error_words(new, alike) for alike in fresh.values()), *_uses(old, new, told)]
    if cards < cards_before and not (is_about_rows or found):
        found.append(f"{counted(cards_before - cards, 'card')} would no longer print.")
    elif cards > cards_before and not (is_about_rows or errors_before):
        found.append(f"{counted(cards - cards_before, 'more row')} would print, such as a total or a placeholder.")
    return found if len(found) <= _MOST else [*found[: _MOST - 1], f"And {len(found) - _MOST + 1} more."]


def _tried(rules: RulesFile) -> tuple[list[Problem], int]:
    workspace, problems = rules.workspace, Problems()
    design = read_design(_Trial(workspace.root, rules_path(workspace, rules.game), rules.text), rules.game, problems)
    return errors_in(problems), len(design.own_entries) if design else 0


def _error_words(rules: RulesFile, alike: list[Problem]) -> str:
    first = alike[0]
    if first.card:
        more = f" (and {len(alike) - 1} more like it)" if alike[1:] else ""
        return sentence(first.message + more)
    if first.place.file != rules.place.file:
        return sentence(f"in {first.place.file}, {first.message}")
    line = "".join(LINE_END.split(rules.text)[first.place.line - 1 : first.place.line]).strip(" -")
    return sentence(f'the rules say "{line[:80]}", but then {first.message}')


def _uses(old: RulesFile, new: RulesFile, told: set[tuple[str, int]]) -> Iterator[str]:
    """Uses of what would change, found by searching layouts, chapters, code and expansions: too slow to try."""
    changed = {}
    for key in (key for key in old.keys.known if key not in BUILT_IN and old.fields(key)):
        if not new.fields(key):
            changed[key] = "would be gone"
        elif {*map(kind_of, old.fields(key))} - {*map(kind_of, new.fields(key))}:
            changed[key] = "would be another kind of value"
    changed |= {key: "would be gone" for key in old.model.types if old.has_types and key not in new.model.types}
    for path in _files_beside(old) if changed else ():
        file = old.workspace.place(path).file
        text = new.text if file == new.place.file else path.read_text(encoding="utf-8", errors="replace")
        what = _WHAT_IS_IN.get(path.suffix.lower(), "A layout" if file.startswith("templates/") else "A rule")
        for key, fate in changed.items():
            if (line := _first_use(text, key, path.suffix.lower())) and (file, line) not in told:
                yield f'{what} uses "{key}", which {fate}: {file}, line {line}.'


def used_by_layouts(rules: RulesFile) -> set[str]:
    """The keys that the designer's own layouts ask for by name, whatever their `show`."""
    paths = (each for each in _files_beside(rules) if each.is_relative_to(rules.workspace.root / "templates"))
    texts = [each.read_text(encoding="utf-8", errors="replace") for each in paths]
    return {key for text in texts for key in re.findall(r"\bcard\.(\w+)", text)}


def _files_beside(rules: RulesFile) -> Iterator[Path]:
    workspace, suffixes = rules.workspace, (*YAML_SUFFIXES, *_WHAT_IS_IN)
    yield from workspace.files(workspace.root / "templates", YAML_SUFFIXES)
    for game in with_expansions(workspace, [rules.game]):
        for folder in ("templates", "rulebooks"):
            paths = sorted((workspace.root / folder / game).rglob("*"))
            yield from (each for each in paths if each.suffix.lower() in suffixes and each.is_file())


def _first_use(text: str, key: str, suffix: str) -> int:
    """The first line that uses a field, or 0. In a fenced block a bare word may, as in `columns: [name, cost]`."""
    word = re.escape(key)
    as_a_value = rf"""(?<=[\w\])])\.{word}\b|(?:[\[(=] ?)["']{word}["']"""
    is_fenced = False
    for number, line in enumerate(text.splitlines(), 1):
        is_fenced ^= suffix == ".md" and line.lstrip().startswith("```")
        is_comment = suffix != ".md" and line.lstrip().startswith("#")
        if not is_comment and re.search(rf"\b{word}\b" if is_fenced else as_a_value, line):
            return number
    return 0
