"""rules.yaml while one correction is being made to it, which may take several small edits."""

import re
from collections.abc import Collection
from fractions import Fraction
from typing import Any

from publish.editing.columns.rules_file import Route, RulesFile
from publish.editing.columns.survey import Survey
from publish.editing.game_files import node_at
from publish.importing.guesses import without_guess
from publish.sources.decoding import LINE_END
from publish.sources.nodes import as_typed
from publish.sources.workspace import Workspace
from publish.starting.model_file import COMMENTS_ABOVE, example_check
from publish.updating import yaml_edits


class Draft:
    def __init__(self, workspace: Workspace, game: str, text: str) -> None:
        self.text = text
        self.before = self._survey = Survey(RulesFile(workspace, game, text))
        self._rules = self.before.rules
        self.remarks: list[str] = []  # what else had to change, for the designer to read

    @property
    def rules(self) -> RulesFile:
        if self._rules.text != self.text:
            self._rules = RulesFile(self._rules.workspace, self._rules.game, self.text)
        return self._rules

    @property
    def survey(self) -> Survey:
        if self._survey.rules is not self.rules:
            self._survey = Survey(self.rules)
        return self._survey

    def typed(self, *route: str | int) -> Any:
        """What is typed at a route, as text, lists and dicts. None if it is not in this file."""
        node = node_at(self.rules.root, *route)
        return None if node is None else as_typed(node)

    def set(self, route: Route, value: object) -> None:
        is_new = self.typed(route[0]) is None
        self.text = yaml_edits.set_value(self.text, route, _writable(value))
        if is_new and route[0] in ("types", "fields") and self.typed("import") is not None:
            moved = yaml_edits.move_entry(self.text, route[:1], "import")
            self.text = re.sub(rf"(?<=\S)(\r?\n)(?={re.escape(COMMENTS_ABOVE['import'])})", r"\1\1", moved)

    def remove(self, route: Route) -> None:
        # A type that has lost its last field is still a type.
        self.text = yaml_edits.remove(self.text, route, prune=route[0] != "types" or len(route) == 2)
        if route[0] in COMMENTS_ABOVE and self.typed(route[0]) is None:
            self._reword(f"\n\n{COMMENTS_ABOVE[str(route[0])]}", "")
        if route[0] == "fields" and len(route) == 2:
            self._reword(example_check(str(route[1])), example_check("count"))

    def take_over(self, setting: str) -> None:
        """Copy a base's setting under `import` into an expansion before it is changed, since it replaces the base's."""
        inherited = node_at(self.rules.model.source, "import", setting)
        if inherited and self.typed("import", setting) is None:
            self.set(("import", setting), as_typed(inherited))

    def confirm(self, lines: Collection[int]) -> None:
        """Take the `unsure` comment off each of these lines."""
        parts = re.split(f"({LINE_END.pattern})", self.text)
        for index in (2 * (line - 1) for line in lines if line in self.rules.doubts):
            parts[index] = without_guess(parts[index])
        self.text = "".join(parts)

    def confirm_at(self, route: Route | None) -> None:
        self.confirm([self.rules.line_of(route)] if route else [])

    def _reword(self, comment: str, new: str) -> None:
        """Replace one of init's own comments, if it is still as init wrote it."""
        for end in ("\r\n", "\n"):
            self.text = self.text.replace(f"{comment}\n".replace("\n", end), f"{new}\n".replace("\n", end))


def _writable(value: Any) -> yaml_edits.Value:
    if isinstance(value, dict):
        return {str(key): _writable(each) for key, each in value.items()}
    if isinstance(value, list):
        return list(map(_writable, value))
    plain: yaml_edits.Value = float(value) if isinstance(value, Fraction) else value
    return plain
