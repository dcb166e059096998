"""Each value under `constants`, and the other values to try in its place."""

import re
from dataclasses import dataclass
from fractions import Fraction

from publish.expressions.values import printed
from publish.model.rules import Model
from publish.model.rules_reader import constant
from publish.playing.changed_sources import Route, under_constants
from publish.sources.nodes import Scalar
from publish.sources.problems import Problems
from publish.sources.workspace import Workspace


@dataclass(frozen=True)
class Constant:
    """One value: a constant, or an entry of a list or mapping inside one."""

    route: Route
    node: Scalar
    value: object

    @property
    def name(self) -> str:
        """The name by which an expression reads it, such as `rules.mud[0]`."""
        return "rules" + "".join(_as_step(str(step)) for step in self.route)

    @property
    def number(self) -> int | Fraction | None:
        return self.value if isinstance(self.value, int | Fraction) and not isinstance(self.value, bool) else None

    def other_values(self) -> list[Scalar]:
        """The values to try, near ones first. The far ones are for a limit that nothing comes close to."""
        style = ""
        if (number := self.number) is not None:
            step = 1 if isinstance(number, int) else Fraction(1, 10)
            texts = [printed(other) for other in (number + step, number - step, 1, 0, number * 2, number * 10 + 10)]
        elif isinstance(self.value, bool):
            texts = [str(not self.value).lower()]
        else:
            # A square such as F2 is moved before it is made nonsense of.
            text, style = str(self.value), '"'
            texts = [_moved(text, 1), _moved(text, -1), f"{text}x", "x", ""]
        others = [Scalar(text, self.node.place, style=style) for text in dict.fromkeys(texts)]
        return [other for other in others if constant(other, Problems()) != self.value]


def _as_step(step: str) -> str:
    if step.isdigit():
        return f"[{step}]"
    return f".{step}" if step.isidentifier() else f'["{step}"]'


def _moved(text: str, by: int) -> str:
    return re.sub("[0-9]{1,9}", lambda digits: str(int(digits[0]) + by), text)


def constants_of(workspace: Workspace, model: Model) -> list[Constant]:
    values = ((route, node) for route, node in under_constants(workspace, model) if isinstance(node, Scalar))
    return [Constant(route, node, constant(node, Problems())) for route, node in values]
