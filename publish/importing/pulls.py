"""The `pull` key under `import`: which card files are copies of Google Sheets."""

from publish.sources.nodes import Scalar, as_scalar
from publish.sources.problems import Fault
from publish.sources.settings import Settings


def read_pulls(importing: Settings) -> list[tuple[Scalar, Scalar]]:
    """Each file's name in cards/<game>/, and its sheet's address."""
    if "pull" not in importing:
        return []
    from publish.sources.google_sheets import SUFFIX, workbook_address

    pulls = []
    for name, node in importing.entries("pull"):
        with importing.problems.at(node.place):
            if not name.text.lower().endswith(SUFFIX) or name.text[0] in ".~" or set(name.text) & set("/\\:\0"):
                message = f'"{name.text}" should be the name of a workbook, with no folder, such as Cards{SUFFIX}'
                raise Fault("bad-name", message, name.place)
            address = as_scalar(node, name.text)
            workbook_address(address.text)
            pulls.append((name, address))
    return pulls
