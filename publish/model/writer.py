"""Turning marked-up text into finished spans: values worked out, claims checked, references followed."""

import re
from collections.abc import Callable, Iterable
from contextlib import nullcontext
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from publish.expressions.evaluating import Scope, evaluate
from publish.expressions.values import Marked, printed
from publish.language.elision import elided
from publish.language.grammar import grammar_of
from publish.language.speech import Said, speaking
from publish.language.words import filled, listed
from publish.markup.constructs import WAY_OUT
from publish.markup.fragments import Fragment, Inline
from publish.markup.names import Names, Target, fold
from publish.markup.spans import Span, Wording
from publish.markup.tree import Heading
from publish.model.claims import check_claim, says_in
from publish.model.restating import restated
from publish.sources.art import ArtFolder, Icon, PictureFile, is_set_icon
from publish.sources.problems import Fault, FollowOn, Place, Problems, near_miss, nearest

if TYPE_CHECKING:
    from publish.translating.translation import Translation

_WEB_ADDRESS = re.compile(r"(https?://|mailto:)\S+")
_FIRST_NAME = re.compile(r"[^\W\d]\w*")
_USED_NAME = re.compile(r"(?<![\w.:-])(\w+)[.(\[]\w")
_STYLES = ("bold", "italic", "struck", "underlined", "script")


@dataclass
class Writer:
    scope: Scope
    names: Names
    art: ArtFolder
    problems: Problems
    evaluate: Callable[[str, Scope], object] = evaluate
    # Each claim, every time that it is checked, with the words that would be true. None if there are no such words.
    claims: list[tuple[Fragment, str | None]] = field(default_factory=list)
    translation: "Translation | None" = None  # None in English, and for what is read as a rule or said in a message
    language: str = "en"  # the one that the game is written in
    is_left_as_it_is: bool = False  # the text in hand has no translation, so its values keep its language's forms

    @property
    def untranslated(self) -> "Writer":
        return replace(self, translation=None) if self.translation else self

    def say(self, value: object, place: Place | None = None, what: str = "") -> str:
        """A name, a label or any other value, as this edition prints it."""
        if not self.translation:
            return printed(value)
        if type(value) is str:
            return self.translation.say(value, place, what)
        with speaking(self.translation.speech(place=place)):
            return printed(value)

    def word(self, words: str, place: Place | None = None, what: str = "") -> str:
        """Translate words from a theme or a layout, which may be the product's or the game's."""
        return self.translation.words(words, place, what) if self.translation else words

    def words(self, pattern: str, /, **values: object) -> str:
        """Translate the product's own words and fill in their blanks, as in "Box for {deck}"."""
        return Said(filled(self.word(pattern), **values))

    def counted(self, n: int, one: str, many: str, **values: object) -> str:
        """As `words`, with the singular or the plural to suit `n`, as in "{n} card" and "{n} cards"."""
        if self.translation:
            return self.words(Said(self.translation.counted(n, one, many)), n=n, **values)
        return self.words(one if n == 1 else many, n=f"{n:,}", **values)

    def listed(self, words: Iterable[str], conjunction: str = "and") -> str:
        """Join words that are in the edition's language already, as that language writes a list."""
        return self.translation.speech().listed(words, conjunction) if self.translation else listed(words, conjunction)

    def write(self, pieces: Inline, **local: object) -> Wording:
        return self.write_in(pieces, {**self.scope, **local} if local else self.scope)

    def write_in(self, pieces: Inline, scope: Scope) -> Wording:
        """The text with its constructs worked out. One that fails is reported, and a stand-in prints in a draft."""
        translated = self.translation.inline(pieces) if self.translation and pieces else None
        if self.translation and translated is None and self.translation.needs_translating(pieces):
            return replace(self, is_left_as_it_is=True)._written(pieces, scope)
        return self._written(translated or pieces, scope)

    def _written(self, pieces: Inline, scope: Scope) -> Wording:
        spans: list[Span] = []
        for piece in pieces:
            with self.problems.doubting() if piece.argument else nullcontext():
                try:
                    more = self._spans(piece, scope)
                except Fault as fault:
                    more = self._failed(piece, fault, scope)
            if piece.original and piece.kind == "value" and self.translation and spans and more:
                spans[-1] = spans[-1]._replace(text=elided(spans[-1].text, more[0].text, self.translation.code))
            spans += more
        return Wording(spans)

    def _failed(self, piece: Fragment, fault: Fault, scope: Scope) -> list[Span]:
        """Report a construct's fault, and return its stand-in. One meant for some other program is only a warning."""
        if not piece.in_chapter or isinstance(fault, FollowOn):
            self.problems.report(fault, piece.place)
        elif self._is_meant_for_us(piece, scope):
            has_advice = piece.kind == "link" or "Did you mean" in fault.message
            is_doubtful = piece.kind == "name" and fault.code == "dead-reference" and not has_advice
            message = f"{fault.message}. {WAY_OUT}" if is_doubtful else fault.message
            self.problems.report(Fault(fault.code, message, fault.place), piece.place)
        elif piece.kind == "link":
            self.problems.warning(piece.place, fault.code, fault.message)
            return self._value(self._written(piece.label, scope) or piece.argument, _span(piece))
        else:
            typed = piece.typed
            self.problems.warning(
                piece.place, fault.code, f"{typed[:40]} will print as typed: {fault.message.rstrip('.?')}. {WAY_OUT}"
            )
            return [_span(piece)._replace(text=typed)]
        return [Span(piece.text or "??", piece.bold, piece.italic)]

    def _is_meant_for_us(self, piece: Fragment, scope: Scope) -> bool:
        typed = piece.argument
        if piece.kind == "link":
            return typed.startswith("#") and (not piece.label or bool(near_miss(typed[1:], self.names.rules)))
        if piece.kind == "icon" and (is_set_icon(typed) or nearest(typed, self.art.icons)):
            return True
        if piece.kind not in ("icon", "value"):
            return True
        if any(name in scope for name in _USED_NAME.findall(typed)):
            return True
        first = _FIRST_NAME.search(typed)
        known = [*scope, *getattr(scope.get("rules"), "__dict__", ())]
        return piece.kind == "value" and (first is None or bool(near_miss(first[0], known)))

    def rule_suffix(self, rule_id: str) -> str:
        """How a problem quotes the rule that was broken."""
        heading = self.names.rules.get(rule_id)
        return f" (rule {heading.number}, {self.untranslated.write(heading.title)})" if heading else ""

    def _spans(self, piece: Fragment, scope: Scope) -> list[Span]:
        span = _span(piece)
        if piece.kind == "text":
            return [span]
        if piece.kind == "code":
            return [span._replace(role="code")]
        if piece.kind == "icon":
            return [span._replace(icon=self.art.icon(piece.argument))]
        if piece.kind == "value" and self.translation:
            speech = self.translation.speech(piece, is_translated=not self.is_left_as_it_is)
            with speaking(speech):
                return self._value(self.evaluate(piece.argument, scope), span)
        if piece.kind == "value":
            return self._value(self.evaluate(piece.argument, scope), span)
        if piece.kind == "claim":
            if piece.argument:
                with speaking(None):
                    self._check(piece.original or piece, scope)
            return [span._replace(role="claim" if piece.argument else "")]
        if piece.kind == "name":
            target, name = self.names.find(piece.argument) if not self.translation else self._translated_name(piece)
            is_as_typed = target.kind != "card" or self.translation or fold(name) == fold(target.label)
            shown = piece.text or (name if is_as_typed else target.label)
            return [span._replace(text=shown, role="card" if target.kind == "card" else "term", link=target.anchor)]
        if piece.kind == "footnote":
            return [span._replace(link=piece.argument)]
        if piece.kind == "picture":
            if not piece.file:
                raise Fault(
                    "bad-markup", "only a chapter or a glossary entry can show a picture. Write {name} for an icon"
                )
            self._written(piece.label, scope)  # it does not print, but its claims are checked
            return [span._replace(icon=piece.file, height=piece.height)]
        return self._link(piece, span, scope)

    def _check(self, claim: Fragment, scope: Scope) -> None:
        value, words = self.evaluate(claim.argument, scope), scope["number_words"]
        if not (source := grammar_of(self.language)).is_english and says_in(source, claim.text, value):
            return
        self.claims.append((claim, restated(claim.text, value, words)))
        check_claim(claim.text, claim.argument, value, words)

    def _translated_name(self, piece: Fragment) -> tuple[Target, str]:
        """A [[name]]'s target and translation. One typed in small letters stays so, unless every noun has a capital."""
        assert self.translation
        target, name = self.names.find_translated(piece.argument)
        is_small = piece.argument.rpartition(":")[2].islower() and target.kind != "card"
        keeps_capitals = self.translation.code.startswith(("de", "lb")) or name[1:2].isupper()
        return target, name[:1].lower() + name[1:] if is_small and not keeps_capitals else name

    def title(self, heading: Heading) -> str:
        """A heading's title, with its values worked out. A link in it is only words, since it could lead back here."""
        title = (self.translation and heading.title and self.translation.inline(heading.title)) or heading.title
        pieces = (each for piece in title for each in (piece.label if piece.kind == "link" else [piece]))
        words = tuple(each for each in pieces if each.kind not in ("link", "footnote"))
        return str(self._written(words, self.scope)).strip()

    def _value(self, value: object, span: Span) -> list[Span]:
        if isinstance(value, Marked):
            value = value.wording
        if isinstance(value, Wording):
            styles = {style: getattr(span, style) for style in _STYLES if getattr(span, style)}
            return [part._replace(**styles) for part in value] if styles else list(value)
        if isinstance(value, Icon | PictureFile):
            return [span._replace(icon=value)]
        return [span._replace(text=printed(value))]

    def _link(self, piece: Fragment, span: Span, scope: Scope) -> list[Span]:
        if _WEB_ADDRESS.fullmatch(piece.argument):
            link = default = piece.argument
        elif (heading := self.names.linked(piece.argument, piece.source.place.file)) or piece.argument.startswith("#"):
            heading = heading or self.names.rule(piece.argument[1:])
            link, default = heading.anchor, heading.printed_number or self.title(heading)
        elif piece.argument.partition("#")[0].lower().endswith(".md"):
            message = f'"{piece.argument}" leads to no chapter of this book, or to no heading in it'
            raise Fault("dead-reference", message)
        else:
            raise Fault(
                "dead-reference", f'"{piece.argument}" is neither a rule such as #deck, a chapter nor a web address'
            )
        label = self._value(self._written(piece.label, scope), span) or [span._replace(text=default)]
        return [part._replace(role="reference", link=link) for part in label]


def _span(piece: Fragment) -> Span:
    return Span(
        piece.text, piece.bold, piece.italic, "", "", None, piece.source, piece.struck, piece.underlined, piece.script
    )
