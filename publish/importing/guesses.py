"""The guesses of `publish init` that the designer has not yet confirmed. Each is a comment on its own line."""

from publish.sources.nodes import Entries, Node
from publish.sources.problems import Problems

UNSURE = "# unsure:"


def warn_of_guesses(model: Node, problems: Problems) -> None:
    if not isinstance(model, Entries) or not model.entries:
        return
    first_key, _ = next(iter(model.entries.values()))
    for number, line in enumerate(first_key.lines, 1):
        setting, _, doubt = line.partition(f" {UNSURE}")
        if doubt and setting.strip() and not setting.lstrip().startswith("#"):
            place = model.place._replace(line=number, column=len(line) - len(line.lstrip()) + 1)
            message = f'{doubt.strip().rstrip(".")}. When this line is right, delete its "{UNSURE}" comment'
            problems.warning(place, "unconfirmed-guess", message)
