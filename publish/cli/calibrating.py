"""`publish calibrate`."""

import sys
from argparse import Namespace

from publish.cli.printing import chosen_options
from publish.cli.reports import problem_lines
from publish.cli.workspaces import build_folder, folder_of
from publish.drawing.pdf import write_pdf
from publish.pipeline.ownership import write_outputs
from publish.press.calibration import calibration_sheet
from publish.sources.problems import Problems


def calibrate(options: Namespace) -> int:
    """Write the calibration sheet. It needs no game, only publish.yaml if there is one."""
    problems = Problems()
    chosen = chosen_options(folder_of(options), options, problems)
    for line in problem_lines(list(problems)):
        print(line, file=sys.stderr)
    if problems.error_count:
        return 1
    sheet, path = calibration_sheet(chosen), build_folder(options) / "calibration.pdf"
    write_outputs({path: write_pdf(sheet, sheet.title)})
    print(
        f"Wrote {path}. Print it on both sides, flipping on the {sheet.flip.replace('-', ' ')}, and follow its steps."
    )
    return 0
