"""A rulebook's measurements, colours and fixed words."""

from dataclasses import dataclass, replace
from typing import Any

from publish.drawing.colors import WHITE, readable
from publish.faces.template_files import find_template
from publish.model.design import Design
from publish.sources.font_files import Fonts
from publish.sources.nodes import Entries, Scalar
from publish.sources.problems import Fault, Problems
from publish.sources.settings import Settings
from publish.sources.typed import MM, read_number
from publish.sources.workspace import BUNDLED, Workspace
from publish.text.fonts import Typeface, family_names
from publish.text.paragraphs import Style

_RANGES = {
    "text_size": (6, 16),
    "leading": (1, 2),
    "margin": (8, 35),
    "column_gap": (3, 20),
    "banner_height": (25, 90),
    "run_on": (0.3, 1),
}
THEME_KEYS = (*_RANGES, "text_font", "accent", "ink", "muted", "panel", "cover", "banner", "emblems", "tokens", "words")


@dataclass(frozen=True)
class Theme:
    page: tuple[float, float]
    body: Style
    accent: str
    muted: str
    panel: str
    margin: float
    column_gap: float
    banner_height: float
    run_on: float
    cover: Scalar
    banner: Scalar
    emblems: dict[str, Scalar]
    tokens: str  # whose colours they have, on a pictured board
    words: dict[str, str]
    columns: int = 2
    binding: float = 0  # how far a booklet's text stands away from the fold
    squeeze: float = 1  # below 1, a chapter is set tighter, to save a page or keep a box whole

    @property
    def full_width(self) -> float:
        return self.page[0] - 2 * self.margin

    @property
    def column(self) -> float:
        return (self.full_width - self.column_gap * (self.columns - 1)) / self.columns

    @property
    def bottom(self) -> float:
        return self.page[1] - self.margin - 2 * MM

    @property
    def tallest_figure(self) -> float:
        return (self.bottom - self.margin) * 0.62

    @property
    def figure_scale(self) -> float:
        """Pictures give way faster than text, but only while a card can still be read."""
        return max(0.8, self.squeeze**3)

    @property
    def em(self) -> float:
        return self.body.size

    def squeezed(self, share: float) -> "Theme":
        return replace(self, squeeze=share, body=replace(self.body, leading=max(1, self.body.leading * share)))

    def sans(self, size: float, weight: str = "regular", **changes: Any) -> Style:
        """`size` is a multiple of the body's."""
        return replace(
            self.body,
            size=size * self.em,
            typeface=self.body.typeface._replace(family="sans", weight=weight),
            **{"leading": 1.22, **changes},
        )


def read_theme(design: Design, fonts: Fonts, paper: tuple[float, float], problems: Problems) -> Theme:
    """The built-in theme supplies whatever the game's own leaves out or gets wrong."""
    built_in = Workspace(BUNDLED).read_yaml(BUNDLED / "templates" / "rulebook.yaml", problems)
    assert built_in is not None
    usual = own = Settings(built_in, THEME_KEYS, "a theme", problems)
    with problems.at(design.model.theme.place):
        node = find_template(design.model.theme, design.workspace, design.game, problems)
        own = Settings(node, THEME_KEYS, "a theme", problems)

    def in_range(text: str, key: str) -> float:
        number, (low, high) = float(read_number(text, key)), _RANGES[key]
        if not low <= number <= high:
            raise Fault("out-of-range", f"{key} is {text}, but must be from {low} to {high}")
        return number

    numbers = {key: own.read(key, in_range) or usual.read(key, in_range) or 0 for key in _RANGES}
    colors = {
        key: own.color(key) or usual.color(key) or design.model.look.color
        for key in ("accent", "ink", "muted", "panel")
    }
    layouts = {key: own.scalar(key) or Scalar(usual.text(key), own.place) for key in ("cover", "banner")}

    def named(key: str) -> dict[str, Scalar]:
        known = {name.text: value for name, value in usual.entries(key) if isinstance(value, Scalar)}
        given = Settings(own.nodes.get(key, Entries({}, own.place)), known, key, problems)
        return {name: given.scalar(name) or value for name, value in known.items()}

    accent = readable(colors["accent"], WHITE)
    typeface = Typeface(own.choice("text_font", family_names(fonts), usual.text("text_font")), fonts=fonts)
    return Theme(
        page=paper,
        body=Style(numbers["text_size"], typeface, colors["ink"], numbers["leading"], accent=accent),
        accent=accent,
        muted=colors["muted"],
        panel=colors["panel"],
        margin=numbers["margin"] * MM,
        column_gap=numbers["column_gap"] * MM,
        banner_height=numbers["banner_height"] * MM,
        run_on=numbers["run_on"],
        cover=layouts["cover"],
        banner=layouts["banner"],
        emblems=named("emblems"),
        tokens=own.choice("tokens", ("players", "cards"), usual.text("tokens")),
        words={key: word.text.strip() for key, word in named("words").items()},
    )
