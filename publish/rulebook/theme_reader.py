"""Reading a theme for one size of page. The built-in theme supplies whatever it leaves out or gets wrong."""

from dataclasses import replace
from fractions import Fraction
from functools import cache, partial

from publish.drawing.colors import WHITE, contrast, ink_on, mix, readable
from publish.expressions.functions import FUNCTIONS
from publish.faces.part_values import template_names
from publish.markup.tree import CHAPTER, Heading
from publish.model.books import USUAL_BOXES, BookText
from publish.model.design import Design
from publish.rulebook.signs import ALERTS
from publish.rulebook.theme import NARROWEST_COLUMN, Margins, PageLayouts, Theme, page_scale
from publish.rulebook.theme_looks import COLOR_KEYS, Looks, read_font
from publish.rulebook.theme_values import NONE, Layers
from publish.sources.font_files import Fonts
from publish.sources.nodes import Entries, Items, Node, Scalar, as_scalar
from publish.sources.problems import Fault, Problems, suggestion
from publish.sources.settings import items_of
from publish.sources.template_files import merged
from publish.sources.typed import CARD_SIZES, MM, PAPERS, number_in, read_bleed, read_integer, read_size
from publish.sources.workspace import BUNDLED, Workspace
from publish.text.direction import runs_from_the_right
from publish.text.fonts import Typeface, family_names
from publish.text.paragraphs import Style
from publish.text.syllables import can_hyphenate

PAGE_KEYS = ("page_size", "margin", "facing_pages", "bleed", "multiple_of", "max_pages", "columns", "column_gap")
TEXT_KEYS = ("text_font", "heading_font", "text_size", "leading", "justify", "hyphenate", "numbered", "stamp")
THEME_KEYS = (
    *(*PAGE_KEYS, *TEXT_KEYS, *COLOR_KEYS, *PageLayouts._fields),
    *("order", "banner_height", "run_on", "styles", "boxes", "table", "emblems", "tokens", "words"),
)
PARTS = ("cover", "contents", "credits", "chapters", "glossary", "index", "back")
# What still holds on a sheet of white printer paper, of a theme that was made for a page of its own.
_ON_ANY_PAPER = ("text_font", "heading_font", "accent", "emblems", "tokens", "words", "stamp")
_BOOK_SIZES = {"a6": "105 x 148 mm", "b5": "176 x 250 mm", "half letter": "5.5 x 8.5 in"}
_SMALLEST_PAGE_MM = 50
_NIGHT = "#202020"
_RUNNING_ROOM = {"top": 6, "bottom": 5}  # mm
_FEWEST_LINES = 10


@cache
def _built_in() -> Node | None:
    return Workspace(BUNDLED).read_yaml(BUNDLED / "templates" / "rulebook.yaml", Problems())


def read_theme(
    design: Design, fonts: Fonts, paper: tuple[float, float], problems: Problems, book: BookText | None = None
) -> Theme:
    """The rulebook's theme as the reports and the web page use it: on the printer's paper, and on white."""
    book = book or design.books[0]
    own = book.theme
    if own and any(own.get(key) for key in ("page_size", "page_color", "background")):
        whole = read_book_theme(design, book, fonts, paper, problems)
        kept = Entries({key: entry for key, entry in own.entries.items() if key in _ON_ANY_PAPER}, own.place)
        theme = _Reader(design, kept, fonts, paper, problems).theme()
        boxes = {
            name: theme.boxes["note"]._replace(icon=box.icon, color=box.color) for name, box in whole.boxes.items()
        }
        return replace(theme, words=whole.words, boxes=boxes)
    return replace(_Reader(design, own, fonts, paper, problems).theme(), facing_pages=False)


def read_book_theme(
    design: Design, book: BookText, fonts: Fonts, paper: tuple[float, float], problems: Problems
) -> Theme:
    """The whole theme of one book. It also has any boxes that the rulebook's theme adds to the usual ones."""
    own, first = book.theme, design.books[0].theme
    if own and first and isinstance(sidebars := first.get("boxes"), Entries):
        kinds = {key: entry for key, entry in sidebars.entries.items() if key not in (*USUAL_BOXES, *ALERTS)}
        own = merged(Entries({"boxes": (first.entries["boxes"][0], Entries(kinds, sidebars.place))}, own.place), own)
    return _Reader(design, own, fonts, paper, problems).theme()


def _page_size(source: Scalar) -> tuple[float, float]:
    name, _, way = source.text.strip().lower().rpartition(" ")
    width, height = read_size(
        name if way == "landscape" else source.text, "page_size", PAPERS | _BOOK_SIZES | CARD_SIZES
    )
    if min(width, height) < _SMALLEST_PAGE_MM * MM:
        raise Fault("limit", f'each side of a page should be at least {_SMALLEST_PAGE_MM} mm, not "{source.text}"')
    return (max(width, height), min(width, height)) if way == "landscape" else (width, height)


def _count(key: str, most: int, source: Scalar) -> int:
    count = read_integer(source.text, key)
    if not 1 <= count <= most:
        raise Fault("out-of-range", f"{key} cannot be {count}")
    return count


class _Reader:
    def __init__(
        self, design: Design, own: Entries | None, fonts: Fonts, paper: tuple[float, float], problems: Problems
    ) -> None:
        self.design, self.fonts, self.problems = design, fonts, problems
        self.scope = {**FUNCTIONS, **template_names(fonts), "color": design.model.look.color}
        self.settings = Layers([own, _built_in()], THEME_KEYS, "a theme", self.scope, problems)
        self.own_page: tuple[float, float] | None = self.settings.read("page_size", _page_size, None)
        self.page, self.ground = self.own_page or paper, WHITE
        width, height = (Fraction(round(side / MM * 100), 100) for side in self.page)
        self.scope |= {"width": width, "height": height, "scale": page_scale(self.page)}

    def theme(self) -> Theme:
        settings, scope = self.settings, self.scope
        size = settings.number("text_size", 6, 16)
        scope["text_size"] = Fraction(str(size))
        page_color = self.colors()
        families = {name: name for name in family_names(self.fonts)}
        for key in ("text", "heading"):
            families.setdefault(key, settings.read(f"{key}_font", lambda source: read_font(source, families), "sans"))
        looks = Looks(settings, families, self.ground)
        boxes, typed_titles = looks.boxes()
        titles = {name: self.said(title) for name, title in typed_titles.items()}
        margins = self.margins()
        theme = Theme(
            page=self.page,
            has_own_page=self.own_page is not None,
            bleed=settings.read("bleed", lambda source: read_bleed(source.text, "bleed"), None),
            margins=margins,
            facing_pages=settings.flag("facing_pages", default=margins.inner != margins.outer),
            columns=round(settings.number("columns", 1, 3)),
            column_gap=settings.number("column_gap", 3, 20) * MM,
            banner_height=settings.number("banner_height", 8, 150) * MM,
            run_on=settings.number("run_on", 0.1, 1),
            body=self.body(size, families["text"]),
            heading_font=families["heading"],
            accent=str(scope["accent"]),
            muted=str(scope["muted"]),
            panel=str(scope["panel"]),
            page_color=page_color,
            ground=self.ground,
            styles=looks.styles(),
            boxes=boxes,
            table=looks.table,
            layouts=self.layouts(),
            order=self.order(),
            multiple_of=settings.read("multiple_of", partial(_count, "multiple_of", 32), 1),
            max_pages=settings.read("max_pages", partial(_count, "max_pages", 10_000), 0),
            stamp=settings.flag("stamp"),
            emblems=self.named("emblems"),
            tokens=settings.choice("tokens", ("players", "cards")),
            words={key: self.said(word) for key, word in self.named("words").items()},
        )
        theme.words.update({f"box {name}": title for name, title in titles.items()})
        if "example" in titles:
            theme.words["example"] = titles["example"]
        settings.flag("numbered")  # the model has obeyed it, and left any mistake to be reported here
        return self.with_room(theme)

    def said(self, words: Scalar) -> str:
        return self.design.writer.word(words.text.strip(), words.place, "a word that the book adds")

    def colors(self) -> str:
        """Reads the theme's colours into the scope of its expressions, and returns the page's colour."""
        settings, scope = self.settings, self.scope
        scope["accent"] = accent = settings.color("accent", self.design.model.look.color)
        scope["page_color"] = page_color = settings.color("page_color", WHITE)
        scope["ink"] = ink = settings.color("ink", accent)
        # Nothing is known of a background but that the designer can read the text on it.
        has_background = settings.unless_none("background") is not None
        self.ground = _NIGHT if has_background and contrast(ink, page_color) < 3 else page_color
        scope["accent"] = accent if has_background and settings.scalar("accent") else readable(accent, self.ground)
        muted, panel = settings.color("muted", ink), settings.color("panel", page_color)
        is_faint = contrast(muted, self.ground) < (4.5 if ink_on(self.ground) == WHITE else 3)
        scope["muted"] = readable(muted, self.ground) if is_faint else muted
        is_usual = len(settings.nodes("panel")) == 1
        scope["panel"] = mix(self.ground, ink, 0.12) if is_usual and contrast(ink, panel) < 3 else panel
        if contrast(str(scope["ink"]), page_color) < 3 and not has_background:
            source = settings.scalar("page_color") or settings.scalar("ink")
            message = (
                f'text in {scope["ink"]} can hardly be read on a page of {page_color}. Change "ink" or "page_color"'
            )
            self.problems.warning(source.place if source else self.design.model.place, "faint-text", message)
        return page_color

    def body(self, size: float, family: str) -> Style:
        settings, justify = self.settings, self.settings.flag("justify")
        hyphenates = settings.flag("hyphenate", default=justify)
        if hyphenates and not can_hyphenate(self.fonts.language):
            hyphenates = False
            if source := settings.scalar("hyphenate"):
                message = f'there are no hyphenation patterns for the language "{self.fonts.language}"'
                self.problems.warning(source.place, "no-hyphenation", message)
        return Style(
            size,
            Typeface(family, fonts=self.fonts),
            str(self.scope["ink"]),
            settings.number("leading", 1, 2),
            "justify" if justify else "left",
            accent=str(self.scope["accent"]),
            hyphenates=hyphenates,
            mirrored=runs_from_the_right(self.fonts.language),
        )

    def margins(self) -> Margins:
        """The four margins. One number stands for them all, with a little more at the foot for the page number."""
        sides: dict[str, float] = {}
        for node in reversed(self.settings.nodes("margin")):
            if isinstance(node, Entries):
                given = self.settings.over([node], Margins._fields, "margin")
                sides = {side: given.number(side, 4, 70, usual) for side, usual in sides.items()}
                continue
            with self.problems.at(node.place):
                if isinstance(node, Items):
                    raise Fault(
                        "wrong-shape", "margin is one length, or as in {top: 12, bottom: 14, inner: 15, outer: 10}"
                    )
                margin = self.settings.number_of(as_scalar(node, "margin"), "margin", 4, 70)
                sides = dict.fromkeys(Margins._fields, margin) | {"bottom": margin + 2}
        # A running head or foot needs room between the text and the edge.
        for side, key in (("top", "header"), ("bottom", "footer")):
            if self.settings.unless_none(key):
                sides[side] = max(sides[side], _RUNNING_ROOM[side] + float(self.scope["text_size"]) * 0.5)
        return Margins(**{side: length * MM for side, length in sides.items()})

    def layouts(self) -> PageLayouts:
        def needed(key: str, source: Scalar) -> Scalar:
            if source.text.lower() in NONE:
                advice = 'use "plain-banner"' if key == "banner" else f'leave "{key}" out of "order"'
                raise Fault("unknown-template", f"to do without it, {advice}")
            return source

        unread = Scalar("", self.design.model.place)
        cover, back, banner = (
            self.settings.read(key, partial(needed, key), unread) for key in ("cover", "back", "banner")
        )
        return PageLayouts(cover, back, banner, *map(self.settings.unless_none, ("background", "header", "footer")))

    def order(self) -> list[Scalar]:
        headings = (block for block in self.design.chapters if isinstance(block, Heading))
        known = [*PARTS, *(each.id for each in headings if each.level == CHAPTER and each.id)]
        node, order = self.settings.nodes("order")[0], dict[str, Scalar]()
        items = items_of(node)
        if isinstance(node, Scalar):
            items = [Scalar(name, node.place) for name in node.text.split(",")]
        for item in items:
            with self.problems.at(item.place):
                name = as_scalar(item, "each part of the order").text.strip()
                name = name.lower() if name.lower() in PARTS and name not in known else name
                if name.removeprefix("#") not in known and self.design.inherits(item.place):
                    continue  # a chapter of the base's
                if name.removeprefix("#") not in known:
                    message = f'"{name}" is neither a part of a book nor a chapter\'s id{suggestion(name, known)}'
                    raise Fault("unknown-choice", message)
                if name in order:
                    raise Fault("duplicate-key", f'"{name}" is listed twice')
                order[name] = Scalar(name, item.place)
        if "chapters" not in order:
            if len(order) == len(items):
                self.problems.error(node.place, "missing-key", 'the order needs "chapters", for the book\'s own text')
            order["chapters"] = Scalar("chapters", node.place)
        backs = self.settings.nodes("back")
        if "back" not in order and len(backs) > 1 and backs[0].place != backs[1].place:
            self.problems.warning(
                backs[0].place, "unused-key", 'this back cover will not print until "order" lists "back"'
            )
        return list(order.values())

    def named(self, key: str) -> dict[str, Scalar]:
        names = [name.text for name, _ in self.settings.layers[-1].entries(key)]
        given = self.settings.inner(key, names)
        return {name: value for name in names if (value := given.scalar(name))}

    def with_room(self, theme: Theme) -> Theme:
        """The theme with as many columns as fit. With no room for text, it is an error, and gets the usual sizes."""
        settings, line = self.settings, theme.em * theme.body.leading
        page = " x ".join(f"{side / MM:.0f}" for side in theme.page)
        is_cramped = theme.full_width < NARROWEST_COLUMN * theme.em or theme.full_height < _FEWEST_LINES * line
        if is_cramped or theme.bottom - theme.banner_height < 5 * line:
            keys = ("margin", "text_size") if is_cramped else ("banner_height", "margin", "text_size")
            typed = [layer for layer in settings.layers[:-1] for key in keys if key in layer]
            if typed:
                key = next(key for key in keys if key in typed[0])
                message = f'a page of {page} mm has no room left for text. Make "{key}" smaller'
                self.problems.error(typed[0].place_of(key), "out-of-range", message)
                usual = _Reader(self.design, None, self.fonts, theme.page, Problems()).theme()
                sizes = {"margins": usual.margins, "banner_height": usual.banner_height}
                theme = replace(theme, body=replace(theme.body, size=usual.em), **sizes)  # type: ignore[arg-type]
        fitting, source = theme.in_columns(theme.columns), settings.scalar("columns")
        if fitting.columns < theme.columns and source and number_in(source.text):
            warn_of_narrow_columns(source, fitting, self.problems)
        return fitting


def warn_of_narrow_columns(asked: Scalar, theme: Theme, problems: Problems) -> None:
    message = f"{asked.text} columns would be too narrow for this page and its type, so it has {theme.columns}"
    problems.warning(asked.place, "narrow-columns", message)
