"""Reading a theme's `styles`, `boxes` and `table`."""

from collections.abc import Collection

from publish.drawing.colors import contrast, ink_on, readable
from publish.faces.template import WORDS
from publish.model.books import USUAL_BOXES
from publish.rulebook.signs import ALERTS, MARK_COLOR
from publish.rulebook.theme import SMALLEST_TYPE, BoxLook, Lettering, TableLook
from publish.rulebook.theme_values import NONE, Layers
from publish.sources.nodes import Node, Scalar
from publish.sources.problems import Fault, suggestion
from publish.sources.typed import percentage_in

STYLE_NAMES = (
    *("chapter", "lead", "section", "rule", "rule_number", "heading4", "heading5", "heading6"),
    *("caption", "table_title", "table_head", "table"),
)
STYLE_KEYS = ("font", "size", "weight", "italic", "color", "upper", "tracking", "leading", "align", "line", "run_in")
BOX_KEYS = ("title", "icon", "color", "fill", "frame", "radius", "text", "heading")
COLOR_KEYS = ("accent", "ink", "muted", "panel", "page_color")
TABLE_KEYS = ("head", "stripes", "lines")
FRAMES = ("bar", "outline", "lines", "none")
_FAINTEST = 2  # a contrast ratio


def read_font(source: Scalar, families: Collection[str]) -> str:
    found = next((name for name in families if name.lower() == source.text.strip().lower()), None)
    if found is None:
        hint = suggestion(source.text, families)
        raise Fault("unknown-choice", f'there is no font "{source.text}"{hint}')
    return found


class Looks:
    """`fonts` gives the family for each name that a style may use."""

    def __init__(self, theme: Layers, fonts: dict[str, str], page_color: str) -> None:
        self.theme, self.fonts, self.page_color = theme, fonts, page_color
        self.ink, self.text_size = theme.scope["ink"], theme.scope["text_size"]
        look = theme.inner("table", TABLE_KEYS)
        self.table = TableLook(*map(look.fill, TABLE_KEYS))

    def styles(self) -> dict[str, Lettering]:
        named, page = self.theme.inner("styles", STYLE_NAMES), self.page_color
        head = self.table.head
        # A chapter's title stands on its banner, which is checked as any template is.
        grounds = {"chapter": None, "table_head": head or page}
        usual = {"table_head": ink_on(head) if head else self.theme.scope["accent"]}
        return {
            name: self._lettering(named.inner(name, STYLE_KEYS), usual.get(name, self.ink), grounds.get(name, page))
            for name in STYLE_NAMES
        }

    def boxes(self) -> tuple[dict[str, BoxLook], dict[str, Scalar]]:
        """Each kind's look, and the titles that the theme gives."""
        typed = self.theme.names("boxes")
        named = self.theme.inner("boxes", typed)
        looks, titles = {}, {}
        for name in dict.fromkeys([*USUAL_BOXES[1:], *ALERTS, *typed]):
            nodes: list[Node | None] = [layer.nodes.get(key) for layer in named.layers for key in (name, "all")]
            box = self.theme.over(nodes, BOX_KEYS, "a box")
            looks[name.lower()] = self._box(name.lower(), box)
            if title := box.scalar("title"):
                titles[name.lower()] = title
        return looks, titles

    def _box(self, name: str, box: Layers) -> BoxLook:
        icon, color = ALERTS.get(name, ("", MARK_COLOR))
        color, fill = box.color("color", color), box.fill("fill")
        ground = fill or self.page_color
        ink = self.ink if contrast(self.ink, ground) >= 3 else ink_on(ground)
        chosen = box.scalar("icon") or (Scalar(icon, box.layers[0].place) if icon else None)
        return BoxLook(
            icon=chosen if chosen and chosen.text.lower() not in NONE else None,
            color=color,
            fill=fill,
            frame=box.choice("frame", FRAMES),
            radius=box.number("radius", 0, 5),
            text=self._lettering(box.inner("text", STYLE_KEYS), ink, ground),
            heading=self._lettering(box.inner("heading", STYLE_KEYS), readable(color, ground), ground),
        )

    def _lettering(self, style: Layers, usual_color: str, ground: str | None) -> Lettering:
        def size(source: Scalar) -> float:
            if (share := percentage_in(source.text)) is None:
                return style.number_of(source, "size", SMALLEST_TYPE, 120) / float(self.text_size)
            if not 0.5 <= share <= 8:
                raise Fault("out-of-range", f"size is {source.text}, but must be from 50% to 800% of the text's")
            return float(share)

        color = style.color("color", usual_color)
        if ground and contrast(color, ground) < _FAINTEST and (source := style.scalar("color")):
            if source.text in COLOR_KEYS:  # a colour of the theme's, which was not chosen for this ground
                color = readable(color, ground)
            else:
                message = f"words in {color} can hardly be read on {ground}. Make one darker, or the other lighter"
                style.problems.warning(source.place, "faint-text", message)
        return Lettering(
            font=self.fonts[style.read("font", lambda source: read_font(source, self.fonts), "text")],
            size=style.read("size", size, 1.0),
            weight=style.choice("weight", WORDS["weight"], "regular"),
            italic=style.flag("italic"),
            color=color,
            upper=style.flag("upper"),
            tracking=style.number("tracking", -0.1, 1),
            leading=style.number("leading", 0.8, 2) or None,
            align=style.choice("align", WORDS["align"], "left"),
            line=style.number("line", 0, 6),
            run_in=style.flag("run_in"),
        )
