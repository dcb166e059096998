"""`publish phrases`: the phrases that a game's cards use, or could be sorted into."""

import json
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator

from publish.cli.reports import report
from publish.cli.workspaces import choose_game, workspace_of
from publish.engine.loader import read_cards
from publish.language.words import counted, some
from publish.model.design import Design, read_design
from publish.phrases.card_readings import CardReadings, warn_of_undecided_fields
from publish.phrases.suggesting import Pattern, near_twins, patterns_of
from publish.sources.problems import Problems, errors_in


def phrases(options: Namespace) -> int:
    workspace, problems = workspace_of(options), Problems()
    design = read_design(workspace, choose_game(options.game, workspace.games()), problems)
    if design is None:
        report(options, list(problems), [])
    elif options.suggest:
        _suggest(options, design, problems)
    else:
        _list(options, design, problems)
    return int(bool(errors_in(list(problems))))


def _list(options: Namespace, design: Design, problems: Problems) -> None:
    read = read_cards(design, problems)
    rows = _rows(read) if read else []
    lines = [f"{design.game} has no phrases. To draw some up from its cards: publish phrases {design.game} --suggest"]
    if read:
        lines = []
        for title, is_own in (("The game's own phrases", True), ("Built-in phrases", False)):
            listed = [f"  {cards:>5,}  {phrase}" for phrase, own, cards in rows if own == is_own]
            lines += [f"{title}, each after its count of cards:", *listed] if listed else []
    found = [{"phrase": phrase, "built_in": not own, "cards": cards} for phrase, own, cards in rows]
    report(options, list(problems), lines, phrases=found)


def _rows(read: CardReadings) -> list[tuple[str, bool, int]]:
    counts: Counter[tuple[str, bool]] = Counter()
    for readings in read.by_card.values():
        counts.update({(phrase.shown, phrase.place is not None) for each in readings for phrase in each.phrases})
    known = dict.fromkeys((phrase.shown, phrase.place is not None) for phrase in read.book.listed)
    return sorted(((*key, counts[key]) for key in known), key=lambda row: -row[2])


def _suggest(options: Namespace, design: Design, problems: Problems) -> None:
    patterns = patterns_of(design)
    twins = near_twins(patterns)
    warn_of_undecided_fields(design, problems)
    report(
        options,
        list(problems),
        list(_suggestion_lines(patterns, twins)) if patterns else [f"The cards of {design.game} have no rules text."],
        patterns=[{"phrase": each.phrase, "cards": [entry.name for entry in each.cards]} for each in patterns],
        near_twins=[{"common": common.phrase, "rare": rare.phrase} for common, rare in twins],
    )


def _suggestion_lines(patterns: list[Pattern], twins: list[tuple[Pattern, Pattern]]) -> Iterator[str]:
    """The suggested phrases as YAML, to paste into the model."""
    for common, rare in twins:
        first = next(iter(rare.cards))
        yield f'# Near twins: "{common.example}" is on {counted(len(common.cards), "card")},'
        yield f'#   and "{rare.example}" on {some((entry.name for entry in rare.cards), 3)} ({first.place}).'
    yield "phrases:"
    for pattern in patterns:
        yield f"  {json.dumps(pattern.phrase, ensure_ascii=False)}:  # {counted(len(pattern.cards), 'card')}"
