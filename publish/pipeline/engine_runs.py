"""Running a game's examples, and knowing whether they came out as they did before."""

from dataclasses import replace
from typing import TYPE_CHECKING

from publish.markup.tree import Fence
from publish.model.design import Design, read_design
from publish.pipeline.cache import digest
from publish.sources.problems import Problems
from publish.sources.workspace import Workspace

if TYPE_CHECKING:
    from publish.examples.worked import WorkedExample


def work_examples(design: Design, problems: Problems) -> "dict[Fence, WorkedExample]":
    if not (design.chapters or design.glossary or design.has_engine or design.has_phrases):
        return {}
    # Imported late, like all that a game of cards alone does not need.
    from publish.engine.loader import load_engine
    from publish.examples.running import run_examples

    engine = load_engine(design, problems)
    if design.base:
        from publish.book.including import inherited_examples

        design = replace(design, chapters=[*design.chapters, *inherited_examples(design)])
    return run_examples(design, engine, problems)


def engine_digest(design: Design, examples: "dict[Fence, WorkedExample]", problems: Problems) -> str:
    """A digest of all that the engine puts on the pages, and of the problems so far. Empty if there is no engine."""
    if not design.has_engine:
        return ""
    printed = [
        (each.checked, each.cards, list(map(str, each.steps)), [rule.number for rule in each.rules])
        for each in examples.values()
    ]
    pictured = [(each.positions, each.dice) for each in examples.values()]
    return digest(ascii([printed, pictured, list(map(str, problems))]).encode("ascii"))


def engine_digest_now(workspace: Workspace, game: str, language: str) -> str:
    problems = Problems()
    design = read_design(workspace, game, problems, language)
    return engine_digest(design, work_examples(design, problems), problems) if design else ""
