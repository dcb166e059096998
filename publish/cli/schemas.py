"""`publish schema`."""

import sys
from argparse import Namespace
from pathlib import Path

from publish.cli.reports import problem_lines
from publish.cli.workspaces import games_of, workspace_of
from publish.model.design import read_design
from publish.pipeline.ownership import write_outputs
from publish.sources.problems import Problems
from publish.starting.schemas import EDITOR_SETTINGS, schema_files


def schema(options: Namespace) -> int:
    workspace, problems = workspace_of(options), Problems()
    designs = [read_design(workspace, game, problems) for game in games_of(workspace, options)]
    files = schema_files({design.game: design.model for design in designs if design})
    if (workspace.root / EDITOR_SETTINGS).exists():
        del files[EDITOR_SETTINGS]
    write_outputs({workspace.root / path: data for path, data in files.items()})
    for path in files:
        print(options.workspace / path)
    # Mistakes in the cards are what a schema is for. Only those in a model make it wrong.
    wrong = [each for each in problems if each.severity == "error" and Path(each.place.file).stem.lower() == "rules"]
    for line in problem_lines(wrong):
        print(line, file=sys.stderr)
    return int(bool(wrong))
