"""Turning marked-up text into finished spans: values worked out, claims checked, references followed."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from publish.expressions.evaluating import Scope, evaluate
from publish.expressions.values import printed
from publish.markup.inline import Fragment, Inline
from publish.markup.names import Names, fold
from publish.markup.spans import Span, Wording
from publish.model.claims import check_claim
from publish.model.restating import restated
from publish.sources.art import ArtFolder, Icon, PictureFile
from publish.sources.problems import Fault, Problems

_WEB_ADDRESS = re.compile(r"(https?://|mailto:)\S+")


@dataclass
class Writer:
    scope: Scope
    names: Names
    art: ArtFolder
    problems: Problems
    evaluate: Callable[[str, Scope], object] = evaluate
    # Each claim, every time that it is checked, with the words that would be true. None if there are no such words.
    claims: list[tuple[Fragment, str | None]] = field(default_factory=list)

    def write(self, pieces: Inline, **local: object) -> Wording:
        return self.write_in(pieces, {**self.scope, **local} if local else self.scope)

    def write_in(self, pieces: Inline, scope: Scope) -> Wording:
        """What cannot be worked out is reported, and stands as typed so that a draft can show it."""
        spans: list[Span] = []
        for piece in pieces:
            try:
                spans += self._spans(piece, scope)
            except Fault as fault:
                self.problems.report(fault, piece.place)
                spans.append(Span(piece.text or "??", piece.bold, piece.italic))
        return Wording(spans)

    def rule_suffix(self, rule_id: str) -> str:
        """How a problem quotes the rule that was broken."""
        heading = self.names.rules.get(rule_id)
        return f" (rule {heading.number}, {self.write(heading.title)})" if heading else ""

    def picture(self, piece: Fragment) -> PictureFile | None:
        """The file of a picture in a chapter. None, after a warning, if there is none: print its caption alone."""
        return self.art.picture(piece.argument, piece.place)

    def _spans(self, piece: Fragment, scope: Scope) -> list[Span]:
        span = Span(piece.text, piece.bold, piece.italic, "", "", None, piece.source)
        if piece.kind == "text":
            return [span]
        if piece.kind == "code":
            return [span._replace(role="code")]
        if piece.kind == "icon":
            return [span._replace(icon=self.art.icon(piece.argument))]
        if piece.kind == "value":
            return self._value(self.evaluate(piece.argument, scope), span)
        if piece.kind == "claim":
            if piece.argument:
                value = self.evaluate(piece.argument, scope)
                self.claims.append((piece, restated(piece.text, value, scope["number_words"])))
                check_claim(piece.text, piece.argument, value, scope["number_words"])
            return [span._replace(role="claim" if piece.argument else "")]
        if piece.kind == "name":
            target, name = self.names.find(piece.argument)
            shown = piece.text or (name if target.kind != "card" or fold(name) == fold(target.label) else target.label)
            return [span._replace(text=shown, role="card" if target.kind == "card" else "term", link=target.anchor)]
        if piece.kind == "picture":
            raise Fault("bad-markup", "a picture needs a paragraph of its own, in a chapter")
        return self._link(piece, span, scope)

    def _value(self, value: object, span: Span) -> list[Span]:
        if isinstance(value, Wording):
            if not (span.bold or span.italic):
                return list(value)
            return [part._replace(bold=part.bold or span.bold, italic=part.italic or span.italic) for part in value]
        if isinstance(value, Icon | PictureFile):
            return [span._replace(icon=value)]
        return [span._replace(text=printed(value))]

    def _link(self, piece: Fragment, span: Span, scope: Scope) -> list[Span]:
        if piece.argument.startswith("#"):
            heading = self.names.rule(piece.argument[1:])
            link, default = heading.anchor, heading.number
        elif _WEB_ADDRESS.fullmatch(piece.argument):
            link = default = piece.argument
        else:
            raise Fault("dead-reference", f'"{piece.argument}" is neither a rule such as #deck nor a web address')
        label = self._value(self.write_in(piece.label, scope), span) or [span._replace(text=default)]
        return [part._replace(role="reference", link=link) for part in label]
