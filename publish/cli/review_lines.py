"""A review's changes, as lines for a person or as JSON for a program."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from publish.examples.worked import WorkedExample
from publish.language.words import counted, listed, some, terminal_width
from publish.review.beside import WORDS
from publish.review.changes import Change, Review
from publish.review.differences import line_steps, word_steps
from publish.review.games import Parting, Replay
from publish.review.items import Item, Token, tokens
from publish.sources.problems import Place

_WIDTH = 100
_SHOWN_IN_FULL = 3
_MOST_LINES = 30
_EXAMPLES_NAMED = 8


class Example(NamedTuple):
    place: Place
    worked: WorkedExample
    shows: set[str]  # the ids of items


class Compared(NamedTuple):
    """A change, with what it is to be read against."""

    change: Change
    beside: list[Item]
    changed_too: list[Item]
    examples: list[Example]
    partings: list[Parting]


def change_lines(compared: Compared) -> Iterator[str]:
    change = compared.change
    heading = f"{change.summary[0].upper()}{change.summary[1:]}"
    yield from (heading, "=" * min(_WIDTH, terminal_width(heading)), f"{_at(change.place)}    ID: {change.key}", "")
    yield from _code_difference(change) if change.kind == "code" else _word_difference(change)
    if change.new:
        yield from _other_side(compared, change.new)
        yield from _examples(compared.examples)
    if seeds := [str(each.seed) for each in compared.partings]:
        games = f"games {listed(seeds)} first play" if len(seeds) > 1 else f"game {seeds[0]} first plays"
        yield from ("", f"  Seeded {games} differently here.")


def _at(place: Place) -> str:
    return f"{place.file}:{place.line}" + (f" ({place.cell})" if place.cell else "")


def _word_difference(change: Change) -> Iterator[str]:
    old = "\n".join(change.old.text if change.old else [])
    new = "\n".join(line.text for line in change.new.lines) if change.new else ""
    before, after = tokens(old), tokens(new)
    steps = [step for step in word_steps(before, after) if step[0] != "equal"] if old and new else []
    # Of the old words, only the paragraphs that differ, or that new words went into.
    starts = (token.start for _, start, end, _, _ in steps for token in before[start:end] or before[:start][-1:])
    rows = {old.count("\n", 0, start) for start in starts}
    was = _marked(old, [before[start:end] for _, start, end, _, _ in steps])
    now = _marked(new, [after[start:end] for _, _, _, start, end in steps])
    if change.kind in ("rule", "term", "keyword") and rows - {0} and was[0] == now[0] and len(now) > 1:
        del now[0]  # its title
    if old:
        yield from _wrapped("  was:  ", [line for row, line in enumerate(was) if row in rows or not rows])
    if new:
        yield from _wrapped("  now:  ", now)


def _marked(text: str, runs: list[list[Token]]) -> list[tuple[str, str]]:
    """Each paragraph, with a mark for each of its letters that is in one of the runs."""
    marks = [" "] * len(text)
    for run in filter(None, runs):
        marks[run[0].start : run[-1].end] = "^" * (run[-1].end - run[0].start)
    return [(line[0], "".join(marks[line.start() : line.end()])) for line in re.finditer("(?m)^.*$", text)]


def _wrapped(label: str, paragraphs: Iterable[tuple[str, str]]) -> Iterator[str]:
    room = _WIDTH - len(label)
    for text, marks in paragraphs:
        for line in re.finditer(rf"\S.{{0,{room - 1}}}(?= |$)|\S{{1,{room}}}", text):
            yield label + line[0]
            label = " " * len(label)
            under = "".join(
                mark * terminal_width(letter) for letter, mark in zip(line[0], marks[line.start() :], strict=False)
            )
            if under.strip():
                yield label + under.rstrip()


def _code_difference(change: Change) -> Iterator[str]:
    old, new = change.old.text if change.old else [], change.new.lines if change.new else []
    for step, start, end, new_start, new_end in line_steps(old, [line.text for line in new]):
        if step != "equal":
            yield from (f"  was       {text}" for text in old[start:end])
        for line in new[new_start:new_end]:
            yield f"  {'' if step == 'equal' else 'now':3} {line.place.line:>4}  {line.text}"
        if step == "replace" and end - start == new_end - new_start == 1:
            before, after = tokens(old[start]), tokens(new[new_start].text)
            runs = [after[first:last] for how, _, _, first, last in word_steps(before, after) if how != "equal"]
            yield from (f"{'':12}{marks.rstrip()}" for _, marks in _marked(new[new_start].text, runs) if "^" in marks)


def _other_side(compared: Compared, item: Item) -> Iterator[str]:
    is_words = item.kind in WORDS
    if not compared.beside:
        if item.kind != "term":
            yield from ("", "  No code or check names it." if is_words else "  No rule is known to depend on it.")
        return
    # A rule's helpers, and a helper's many rules, are only named, unless games part under them.
    main = [each for each in compared.beside if not (each.is_helper and item.kind in ("rule", "term"))]
    if not is_words:
        parted = Counter(rule for parting in compared.partings for rule in parting.rules)
        main = [each for each in main if parted[each.name] or len(main) <= 2 * _SHOWN_IN_FULL]
        main.sort(key=lambda each: -parted[each.name])
    shown = main[:_SHOWN_IN_FULL]
    for each in shown:
        state = "which has changed too" if each in compared.changed_too else "which has not changed"
        yield from ("", f"  {'Carried out by' if is_words else 'It serves'} {each.called}, {state} ({_at(each.place)})")
        if each.kind == "code":
            yield from (f"      {line.place.line:>4}  {line.text}" for line in each.lines[:_MOST_LINES])
        else:
            first = 1 if each.kind == "rule" else 0  # a rule's first line is its title
            yield from _wrapped(" " * 8, ((line.text, "") for line in each.lines[first:_MOST_LINES]))
        if len(each.lines) > _MOST_LINES:
            yield f"{'':8}… and {counted(len(each.lines) - _MOST_LINES, 'more line')}"
    if rest := [each for each in compared.beside if each not in shown]:
        rest.sort(key=lambda each: each not in compared.changed_too)
        names = [each.title + (" (changed)" if each in compared.changed_too else "") for each in rest]
        serves = "It also serves" if shown else "It serves"
        lead = "It also rests on" if is_words else serves
        yield from ("", *_wrapped("  ", [(f"{lead} {some(names, 12)}.", "")]))


def _examples(examples: list[Example]) -> Iterator[str]:
    # Those that show the fewest rules are the most about this one.
    ordered = sorted(examples, key=lambda each: (each.worked.passed, len(each.worked.rules)))
    for index, (place, worked, _) in enumerate(ordered[:_EXAMPLES_NAMED]):
        if index <= _SHOWN_IN_FULL:
            yield ""
        yield f'  Example "{worked.title}", which {"passes" if worked.passed else "FAILS"} ({_at(place)})'
        if index < _SHOWN_IN_FULL:
            yield from _wrapped(" " * 8, [(" ".join(" ".join(map(str, worked.steps)).split()), "")])
    if len(ordered) > _EXAMPLES_NAMED:
        yield f"  … and {counted(len(ordered) - _EXAMPLES_NAMED, 'more example')}"


def replay_lines(played: Replay, review: Review) -> Iterator[str]:
    def called(rule: str) -> str:
        return review.items[f"rule:{rule}"].called if f"rule:{rule}" in review.items else f'rule "{rule}"'

    if not played.partings:
        yield f"All {played.games} recorded seeded games play as they did."
        return
    verb = "plays" if len(played.partings) == 1 else "play"
    yield f"{len(played.partings)} of {played.games} recorded seeded games now {verb} differently:"
    for seed, move, action, how, rules in played.partings:
        under = f", under {some(map(called, rules), 4)}" if rules else ""
        yield f"  game {seed}, at {f'move {move} ({action})' if move else 'the set-up'}{under}: {how}"
    if played.also_changed:
        yield f"Since they were recorded there are also changes to {listed(played.also_changed)}, which may be why."


def change_json(compared: Compared) -> dict[str, object]:
    def place(at: Place) -> dict[str, object]:
        return {"file": at.file, "line": at.line}

    change, old, new = compared.change, compared.change.old, compared.change.new
    return {
        "id": change.key,
        "change": change.what,
        "message": change.summary,
        **place(change.place),
        "old": old.text if old else None,
        "new": [line.text for line in new.lines] if new else None,
        "beside": [
            {"id": each.id, **place(each.place), "changed": each in compared.changed_too} for each in compared.beside
        ],
        "examples": [
            {"title": str(each.worked.title), **place(each.place), "passes": each.worked.passed}
            for each in compared.examples
        ],
    }


def replay_json(played: Replay) -> dict[str, object]:
    different = [each._asdict() for each in played.partings]
    return {"recorded": played.games, "different": different, "also_changed": played.also_changed}
