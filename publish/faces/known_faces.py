"""Faces kept from one reading of a game to the next, by all that they were drawn from."""

from collections.abc import Collection, Hashable, Iterable
from dataclasses import dataclass, field, fields, is_dataclass
from fractions import Fraction
from pathlib import Path
from types import FunctionType, NoneType
from typing import Any

from publish.drawing.pictures import version_of
from publish.expressions.functions import FUNCTIONS
from publish.expressions.values import Choice, Record
from publish.faces.face import Face
from publish.faces.part_values import FONTS, JOIN_ICONS
from publish.faces.remembering import SAME_SIZES, Scope
from publish.faces.subject import Subject
from publish.faces.template import Part
from publish.markup.spans import Span
from publish.model.cards import Cards
from publish.model.keywords import Ability, CardKeywords
from publish.model.writer import Writer
from publish.sources.art import PictureFile
from publish.sources.nodes import Scalar
from publish.sources.problems import Fault, Place

_AS_THEY_ARE = (str, int, bool, float, Fraction, NoneType)
_DEEPEST = 12


class _Unknowable(Exception):
    """A value that may depend on anything, such as a formula or the list of every card."""


@dataclass
class KnownFaces:
    asked_for: list[Path] = field(default_factory=list)  # the pictures that layouts have looked up by name
    _faces: dict[Hashable, Face] = field(default_factory=dict)
    _used: dict[Hashable, Face] = field(default_factory=dict)

    def get(self, key: Hashable) -> Face | None:
        if face := self._faces.get(key):
            self._used[key] = face
        return face

    def keep(self, key: Hashable, face: Face) -> None:
        self._faces[key] = self._used[key] = face

    def forget_the_unused(self) -> None:
        self._faces, self._used = self._used, {}
        self.asked_for[:] = dict.fromkeys(self.asked_for)

    def outlast(self, pictures: Collection[Path]) -> bool:
        """Whether these files can come, go or change with no layout noticing. An SVG may link to any of them."""
        stems = {path.stem.casefold() for path in pictures}
        return not stems or not any(
            path.stem.casefold() in stems or path.suffix.lower() == ".svg" for path in self.asked_for
        )


class FaceKeys:
    """For one reading of a game. Two faces with the same key look the same."""

    def __init__(self, writer: Writer, names: Scope) -> None:
        self._writer = writer
        self._everywhere = names[FONTS], names[JOIN_ICONS], dict(writer.art.icons), writer.scope["number_words"]
        self._met: dict[int, tuple[object, Hashable]] = {}

    def key(self, template: Part, subject: Subject, names: Scope) -> Hashable:
        """All that the face is drawn from, or None if it depends on more than its own values."""
        if self._writer.translation or names.get(SAME_SIZES) or template.reads_other_things:
            return None
        scope = self._writer.scope
        read = [names[name] if name in names else scope.get(name) for name in template.drawings.names]
        read += [names.get(name) for name in template.values]  # which would take those values' place
        try:
            shared = self._content(self._everywhere), self._content(subject.outline)
            return template.content, shared, subject.size, subject.bleed, self._contents(read, 0)
        except (_Unknowable, Fault):
            return None

    def _contents(self, values: Iterable[object], depth: int) -> Hashable:
        return tuple([self._content(each, depth + 1) for each in values])

    def _content(self, value: Any, depth: int = 0) -> Hashable:
        if type(value) in _AS_THEY_ARE:
            return value if type(value) is str else (type(value).__name__, value)
        if depth > _DEEPEST:  # cards that name each other
            raise _Unknowable
        if id(value) not in self._met:
            self._met[id(value)] = value, (type(value).__name__, self._inside(value, depth))
        return self._met[id(value)][1]

    def _inside(self, value: Any, depth: int) -> Hashable:
        if isinstance(value, Span):  # its link and its source name a line, and show nothing
            return self._contents(value._replace(source=None, link=value.link[:1]), depth)
        if isinstance(value, Scalar | Place | Path):
            return value.text if isinstance(value, Scalar) else isinstance(value, Path) and value
        if isinstance(value, PictureFile):
            return value, version_of(value)
        if isinstance(value, Choice):
            return self._contents([str(value), value.label, value.color, value.icon, [*value._known]], depth)
        if isinstance(value, FunctionType) and value.__module__.startswith("publish.faces"):
            return value.__code__
        if callable(value):
            if value == self._writer.scope["icon"]:
                return "icon"
            if any(value is each for each in FUNCTIONS.values()):
                return id(value)
            raise _Unknowable
        if (
            isinstance(value, Ability | str | int | Fraction | Record | list | tuple | dict)
            and type(value) is not Cards
        ):
            items = [*value] if isinstance(value, list | tuple | CardKeywords) else [str(value)]
            items = [*value.items()] if isinstance(value, dict) else items
            return self._contents([*items, *getattr(value, "__dict__", {}).items()], depth)
        if is_dataclass(value):
            return self._contents([getattr(value, each.name) for each in fields(value)], depth)
        raise _Unknowable
