"""`publish review`: showing what has changed on one side, and recording what has been looked at."""

import re
from argparse import Namespace
from collections.abc import Sequence

from publish.audit.coverage import show_examples
from publish.cli.arguments import UsageError
from publish.cli.reports import CommandReport
from publish.cli.review_lines import Compared, Example, change_json, change_lines, replay_json, replay_lines
from publish.cli.workspaces import choose_game, workspace_of
from publish.engine.loader import Engine, load_engine
from publish.language.words import counted, some
from publish.model.design import Design, read_design
from publish.pipeline.writing import replace_files
from publish.review.beside import Ties
from publish.review.changes import Change, Review
from publish.review.games import record_games, replay
from publish.review.items import Item, as_name
from publish.review.record import Record, read_record, record_bytes
from publish.review.record_file import record_path
from publish.sources.problems import Fault, suggestion


def review(options: Namespace) -> int:
    workspace = workspace_of(options)
    game = choose_game(options.game, workspace.games())
    report = CommandReport(json={"has_record": False, "changes": [], "accepted": [], "games": None, "files": []})
    design = read_design(workspace, game, report.problems)
    if design is None or report.problems.error_count:
        return report.show(options, "Mend the errors first. Nothing was reviewed.")
    try:
        record = read_record(design)
    except Fault as fault:
        report.problems.report(fault, design.model.place)
        return report.show(options, "Nothing was reviewed.")
    engine = load_engine(design, report.problems)
    if design.has_engine and engine is None:
        return report.show(options, "Mend the errors first. Nothing was reviewed.")
    examples = _examples(design, engine)
    report.json["has_record"] = record is not None
    found = Review(design, record or Record(workspace.place(record_path(design))))
    if options.accept is not None:
        if not report.problems.error_count:
            _accept(found, engine, options.accept, report)
        return report.show(options, "Mend the errors first. Nothing was accepted.")
    if record is None:
        start = f'When the book and the game agree, run "publish review {game} --accept"'
        return report.show(options, f"{game} has no review record yet. {start}.")
    _show(found, engine, examples, report)
    return report.show(options, "") or int(bool(found.changes))


def _examples(design: Design, engine: Engine | None) -> list[Example]:
    examples = []
    for each in show_examples(design, engine):
        shows = {f"rule:{rule.id}" for rule in each.worked.rules} | {f"keyword:{key}" for key in each.keywords}
        shows |= {f"phrase:{as_name(phrase.pattern)}" for phrase in each.phrases}
        mentions = set(re.findall(r"\w+", each.fence.body.text))
        shows |= {f"{kind}:{name}" for kind in ("card", "formula") for name in mentions}
        examples.append(Example(each.fence.place, each.worked, shows))
    return examples


def _show(found: Review, engine: Engine | None, examples: list[Example], report: CommandReport) -> None:
    game = found.design.game
    if not found.changes:
        report.lines = [f"{game}: nothing has changed since the last review ({counted(len(found.items), 'item')})."]
        return
    ties = Ties(found, engine)
    played = replay(engine, found.record) if engine else None
    changed = {change.new for change in found.changes}
    compared = []
    for change in found.changes:
        if not change.new:
            compared.append(Compared(change, [], [], [], []))
            continue
        beside, rules = ties.other_side(change.new), ties.rules_of(change.new)
        shown = _showing(change.new, beside, rules, examples)
        partings = [each for each in played.partings if rules.intersection(each.rules)] if played else []
        compared.append(Compared(change, beside, [each for each in beside if each in changed], shown, partings))
    report.lines = [line for each in compared for line in (*change_lines(each), "")]
    if played:
        report.lines += [*replay_lines(played, found), ""]
    report.lines += [
        f"{game}: {counted(len(compared), 'change')} to review. Where the words and the game agree, run",
        f"  publish review {game} --accept {compared[0].change.key}",
        "With no ID after it, --accept takes them all.",
    ]
    report.json |= {"changes": list(map(change_json, compared)), "games": played and replay_json(played)}


def _showing(item: Item, beside: list[Item], rules: set[str], examples: list[Example]) -> list[Example]:
    """The examples of the item itself or, if it has none, of its rules, or else of what is beside it."""
    for ids in ({item.id}, {f"rule:{rule}" for rule in rules}, {each.id for each in beside}):
        if found := [example for example in examples if example.shows & ids]:
            return found
    return []


def _accept(found: Review, engine: Engine | None, typed: Sequence[str], report: CommandReport) -> None:
    design = found.design
    accepted = _named(found, typed) if typed else found.changes
    record, path = found.accepting(accepted), record_path(design)
    # The old games are still needed as evidence while such a change is waiting.
    if not found.may_change_play(accepted):
        record.keep_games(record_games(engine, record))
    if (record.entries, record.games) != (found.record.entries, found.record.games) or not path.exists():
        with report.problems.at(record.place):
            design.workspace.require_inside(path, record.place.file)
            replace_files({path: record_bytes(record)})
            report.json |= {"files": [str(path)], "has_record": True}
        if report.problems.error_count:
            return
    left = [change for change in found.changes if change not in accepted]
    done = counted(len(accepted), "change" if found.record.text else "item")
    names = f" ({some(change.key for change in accepted)})" if accepted and found.record.text else ""
    report.lines = [f"{design.game}: accepted {done}{names}, in {record.place.file}."]
    if left:
        report.lines.append(f"Still to review: {some(change.key for change in left)}.")
    report.json["accepted"] = [change.key for change in accepted]
    report.json["changes"] = [change_json(Compared(change, [], [], [], [])) for change in left]


def _named(found: Review, typed: Sequence[str]) -> list[Change]:
    """The changes with these ids. A rule's id also takes the changes to code that serves only the named rules."""
    keys = [*found.items, *(change.key for change in found.changes if not change.new)]
    waiting, chosen = {change.key for change in found.changes}, set[str]()
    for name in typed:
        matches = [key for key in keys if name.casefold() in (key.casefold(), key.casefold().partition(":")[2])]
        if not matches:
            raise UsageError(f'there is nothing called "{name}" to accept{suggestion(name, sorted(waiting))}')
        if len(changed := [key for key in matches if key in waiting]) > 1:
            raise UsageError(f'"{name}" could be {" or ".join(changed)}. Type the whole ID')
        chosen.update(changed or matches)
    rules = {key.removeprefix("rule:") for key in chosen if key.startswith("rule:")}
    return [
        change
        for change in found.changes
        if change.key in chosen or (change.new and change.new.rules and rules.issuperset(change.new.rules))
    ]
