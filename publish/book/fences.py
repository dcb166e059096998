"""The YAML of a figure or a generated table, with its text and expressions worked out on request."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from publish.expressions.evaluating import worked_out
from publish.faces.renderer import FaceRenderer
from publish.faces.template import expression_of
from publish.markup.fragments import Inline
from publish.markup.inline import parse_inline
from publish.markup.spans import Wording
from publish.sources.problems import Fault, FollowOn
from publish.sources.settings import Settings


@dataclass
class Fenced:
    settings: Settings
    renderer: FaceRenderer
    words: Mapping[str, str]  # the theme's
    write: Callable[..., Wording]

    def markup(self, key: str, *, required: bool = False) -> Inline:
        source = self.settings.scalar(key, required=required)
        return parse_inline(source, self.settings.problems) if source else ()

    def wording(self, key: str) -> Wording:
        return self.write(self.markup(key))

    def value_of(self, key: str, **local: object) -> Any:
        if key not in self.settings:
            self.settings.scalar(key, required=True)
            raise FollowOn("missing-key", f'{self.settings.what} needs "{key}"')
        return worked_out(expression_of(self.settings.nodes[key], key), {**self.renderer.writer.scope, **local})

    def list_of(self, key: str) -> list[Any]:
        value = self.value_of(key)
        if isinstance(value, str) or not hasattr(value, "__len__") or not len(value):
            raise Fault("wrong-shape", f'"{key}" should give a list with something in it', self.settings.place_of(key))
        return list(value)
