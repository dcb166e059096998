"""What every kind of export starts from."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

from publish.exports.contents import Contents
from publish.exports.press.settings import PressSettings
from publish.markup.spans import Span
from publish.pipeline.laying_out import LaidOutGame
from publish.pipeline.requests import Progress
from publish.sources.art import Art, Icon
from publish.sources.problems import Problems

T = TypeVar("T")

# By name within the export's folder, with "/" between the parts.
Files = dict[str, bytes]
Json = dict[str, Any]

PRINT_DPI = 300


@dataclass
class Job:
    laid_out: LaidOutGame
    folder: Path
    progress: Progress
    dpi: int = PRINT_DPI
    base_url: str = ""
    press: PressSettings = field(default_factory=PressSettings)

    def __post_init__(self) -> None:
        self.design, self.renderer, self.theme = self.laid_out.design, self.laid_out.renderer, self.laid_out.theme
        self.problems = self.renderer.problems
        # Of components and books, in kinds that scripts use for cards alone. These do not stop --strict.
        self.advice = Problems()
        self.contents = Contents(self.laid_out)
        self.face, self.back = self.contents.face, self.contents.back

    def counting(self, steps: Sequence[T], what: str = "") -> Iterator[T]:
        for done, step in enumerate(steps):
            self.progress(f"Exporting {self.laid_out.game} {what}".strip(), done, len(steps))
            yield step

    def icon_name(self, icon: Art) -> str:
        """The designer's own word for the icon, or else its name in its set or its file's."""
        usual = icon.name.partition(":")[2] if isinstance(icon, Icon) else icon.path.stem
        return next((name for name, each in self.design.writer.art.icons.items() if each == icon), usual)

    def icon_label(self, icon: Art) -> str:
        """The icon's name as a player reads it. Only the designer's own word for one can be translated."""
        name, writer = self.icon_name(icon), self.design.writer
        return writer.say(name, self.design.model.place) if name in writer.art.icons else name

    def spelled_out(self, spans: Iterable[Span]) -> str:
        """The text with each icon as its name in braces, for wherever one cannot be drawn."""
        return "".join(f"{{{self.icon_label(span.icon)}}}" if span.icon else span.text for span in spans)
