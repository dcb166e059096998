"""The base's examples that no longer hold once an expansion is added."""

from publish.audit.coverage import run_example
from publish.engine.loader import Engine, load_engine
from publish.examples.running import example_fences
from publish.sources.problems import Problems, errors_in


def warn_of_overruled_examples(engine: Engine, problems: Problems) -> None:
    design = engine.design
    for base in design.lineage[:-1]:
        for fence in example_fences(base):
            found = Problems()
            run_example(design, engine, fence, found)
            if errors := errors_in(found):
                alone = run_example(base, load_engine(base, Problems()), fence, Problems())
                if alone and alone.passed:
                    message = f"with the expansion {design.game}, this no longer holds: {errors[0].message}"
                    problems.warning(
                        fence.place, "overruled-example", f"{message}. If that is meant, say so in its book"
                    )
