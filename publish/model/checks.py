"""A condition that a card or a deck must meet."""

import re
from dataclasses import dataclass

from publish.expressions.evaluating import evaluate
from publish.markup.fragments import Inline
from publish.markup.inline import parse_inline
from publish.model.writer import Writer
from publish.sources.nodes import Scalar
from publish.sources.problems import Severity
from publish.sources.settings import Settings

CHECK_KEYS = ("require", "message", "rule", "severity")


@dataclass(frozen=True, eq=False)
class Check:
    require: Scalar
    message: Inline
    rule: Scalar | None
    severity: Severity
    each_card: bool = False

    def holds(self, writer: Writer, **local: object) -> bool:
        return bool(evaluate(self.require.text, {**writer.scope, **local}))

    def complaint(self, writer: Writer, **local: object) -> str:
        message = str(writer.untranslated.write(self.message, **local))
        message = message or f"breaks the check {' '.join(self.require.text.split())}"
        return message + (writer.rule_suffix(self.rule.text) if self.rule else "")


def read_check(settings: Settings) -> Check | None:
    require, message = settings.scalar("require", required=True), settings.scalar("message")
    if require is None:
        return None
    if re.fullmatch(r"""\s*("[^"]*"|'[^']*')\s*""", require.text):
        settings.problems.error(
            require.place, "expression", "this is only text, so it always passes. Remove the inner quotes"
        )
    return Check(
        require=require,
        message=parse_inline(message, settings.problems) if message else (),
        rule=settings.scalar("rule"),
        severity="warning" if settings.choice("severity", ("error", "warning")) == "warning" else "error",
        each_card=bool(settings.choice("each", ("card",))),
    )
