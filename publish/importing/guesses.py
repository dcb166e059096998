"""The guesses of `publish init` that the designer has not yet confirmed. Each is a comment on its own line."""

from collections.abc import Iterable

from publish.sources.nodes import Entries, Node
from publish.sources.problems import Problems

UNSURE = "# unsure:"
_TO_CONFIRM = f'Confirm or correct it under Columns in publish edit, or delete this line\'s "{UNSURE}" comment'


def guesses_in(lines: Iterable[str]) -> dict[int, str]:
    """Each doubt, by the number of its line."""
    parts = (line.partition(f" {UNSURE}") for line in lines)
    return {
        number: doubt.strip().rstrip(".")
        for number, (setting, _, doubt) in enumerate(parts, 1)
        if doubt and setting.strip() and not setting.lstrip().startswith("#")
    }


def without_guess(line: str) -> str:
    return line.partition(f" {UNSURE}")[0].rstrip()


def warn_of_guesses(model: Node, problems: Problems) -> None:
    if not isinstance(model, Entries) or not model.entries:
        return
    first_key, _ = next(iter(model.entries.values()))
    for number, doubt in guesses_in(first_key.lines).items():
        line = first_key.lines[number - 1]
        place = model.place._replace(line=number, column=len(line) - len(line.lstrip()) + 1)
        problems.warning(place, "unconfirmed-guess", f"{doubt}. {_TO_CONFIRM}")
