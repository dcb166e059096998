"""Running a book's examples, and checking their words."""

from dataclasses import replace

from publish.engine.crashes import prints_aside
from publish.engine.loader import Engine
from publish.examples.bare_numbers import BareNumbers
from publish.examples.named import NameFinder
from publish.examples.reading import Example, read_example
from publish.examples.steps import Run
from publish.examples.taking_part import Traces
from publish.examples.worked import WorkedExample
from publish.expressions.evaluating import compiled
from publish.markup.fragments import plain_text
from publish.markup.tree import Fence, walk
from publish.model.design import Design
from publish.sources.nodes import Scalar
from publish.sources.problems import Fault, Problems


def example_fences(design: Design) -> list[Fence]:
    """Every example, wherever it stands: the chapters' and then the glossary's."""
    blocks = walk([*design.chapters, *(block for term in design.glossary for block in term.blocks)])
    return [block for block in blocks if isinstance(block, Fence) and block.kind == "example"]


def run_examples(design: Design, engine: Engine | None, problems: Problems) -> dict[Fence, WorkedExample]:
    fences = example_fences(design)
    if not fences:
        return {}
    names = (entry.name for entry in design.entries)
    bare_numbers = BareNumbers(names, design.model.scope["number_words"])
    finder = NameFinder(design, engine.game_class.player_names if engine else ())
    worked = {}
    for fence in fences:
        errors = problems.error_count
        if (example := read_example(fence, problems)) is None:
            continue
        with problems.about(f'example "{plain_text(example.title)}"' if example.title else "example"):
            named = [each for step in example.steps for each in finder.find(step.say)]
            run = Run(example, design, engine, Traces(design, named))
            if problems.error_count == errors and (engine or not design.has_engine):
                _check_wording(example, bare_numbers, problems)
                with problems.at(example.place), prints_aside():
                    run.run()
                run.worked.passed = run.finished and problems.error_count == errors
                if run.worked.passed:
                    run.worked.has_strangers = _warn_of_strangers(run, problems)
            worked[fence] = run.finish()
    return worked


def passes_again(design: Design, engine: Engine | None, worked: WorkedExample) -> bool:
    """Run an example's calls and checks once more, without what is only for the page."""
    assert worked.example
    steps = [replace(step, pictures={}) for step in worked.example.steps]
    problems = Problems()
    alone = replace(design, writer=replace(design.writer, problems=problems, claims=[]))
    run = Run(replace(worked.example, steps=steps, pictures={}), alone, engine, Traces(design, []), is_watched=False)
    with problems.at(worked.example.place), prints_aside():
        run.run()
    return run.finished and not problems.error_count


def _check_wording(example: Example, bare_numbers: BareNumbers, problems: Problems) -> None:
    for step in example.steps:
        for number, place in bare_numbers.find(step.say):
            fix = f"Write [{number}]{{expression}}, or [{number}]{{}} if it is not the engine's business"
            problems.error(place, "bare-number", f"nothing checks the number {number}. {fix}")
    claims = [piece for step in example.steps for piece in step.say if piece.kind == "claim" and piece.argument]
    expects = any(_can_fail(source) for step in example.steps for source in step.expect)
    if not claims and not expects and not any(step.refuse for step in example.steps):
        message = 'has no claim, no refusal and no "expect" about the game, so it checks nothing'
        problems.error(example.place, "empty-example", message)


def _can_fail(expected: Scalar) -> bool:
    """Whether an expectation reads any name. One that does not, such as `true`, checks nothing."""
    try:
        return bool(compiled(expected.text).names)
    except Fault:
        return True  # and will, when it is run


def _warn_of_strangers(run: Run, problems: Problems) -> bool:
    strangers = run.traces.strangers(played=run.worked.by_engine)
    for name, place, is_player in strangers:
        fix = f"Name the right {'player' if is_player else 'card'}, or write [{name}]{{}} if it is only an aside"
        message = f"says {name}, {'who' if is_player else 'which'} takes no part in it, so it is not stamped as checked"
        problems.warning(place, "took-no-part", f"{message}. {fix}")
    return bool(strangers)
