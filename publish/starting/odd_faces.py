"""The last look at a guess: would any card come out blank, or crowded with a designer's own sums?"""

from collections import Counter

from publish.importing.options import IGNORE
from publish.sources.problems import Fault
from publish.starting.guess import Guess
from publish.starting.tables import RowId

_NOT_CONTENT = (IGNORE, "count", "id", "notes", "status", "focus", "color")
_MOST_VALUES = 9


def refuse_blank_faces(guess: Guess, group_names: list[str]) -> None:
    """Raise a fault if nothing would print. `group_names` are columns that only say where a card stood in its file."""
    columns = [(column, verdict) for column, verdict in guess.columns.values() if column.texts]
    own = [(column, verdict) for column, verdict in columns if column.name not in group_names]
    if "pictures" in guess.importing or any(verdict.key not in _NOT_CONTENT for _, verdict in own):
        return
    causes = "; ".join(f'"{column.name}" is {verdict.said}' for column, verdict in own[:2])
    raise Fault("no-cards", f"every card would be blank, since nothing here is a name, a text or a picture. {causes}")


def doubt_crowded_faces(guess: Guess) -> None:
    shown = [(column, each) for column, each in guess.columns.values() if "show" in guess.fields.get(each.key, ())]
    most = max(Counter[RowId](row for column, _ in shown for row in column.values).values(), default=0)
    sure = [(column, verdict) for column, verdict in shown if not verdict.doubt]
    if most > _MOST_VALUES and sure:
        column, verdict = sure[-1]
        doubt = (
            f'a card prints up to {most} values besides its name and text, such as "{column.name}". '
            "Write ignore beside each column that is only for you"
        )
        guess.take(column, verdict.key, verdict.said, doubt)
