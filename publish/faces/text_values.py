"""Working out the settings of a part's text."""

from publish.drawing import colors
from publish.faces.part_values import FONTS, PartValues
from publish.sources import limits
from publish.sources.problems import Fault, suggestion
from publish.text.fonts import Typeface, family_names
from publish.text.paragraphs import Style


def style_of(values: PartValues) -> Style:
    styles = values.part.styles
    key = styles.key(values.scope)
    style: Style = styles.results.get(key) or styles.keep(key, values.scope, _style(values))
    return style


def _style(values: PartValues) -> Style:
    words, fonts = values.part.words, values.scope[FONTS]
    if words["font"] not in family_names(fonts):
        raise Fault(
            "unknown-font", f'there is no font "{words["font"]}"{suggestion(words["font"], family_names(fonts))}'
        )
    if not 0 < values.number("size", 8) <= limits.LARGEST_TYPE:
        raise values.wrong("size", f"more than 0 and at most {limits.LARGEST_TYPE}")
    return Style(
        size=values.number("size", 8),
        typeface=Typeface(words["font"], words["weight"], bool(values.get("italic")), fonts),
        color=values.color("color", colors.INK),
        leading=values.number("leading", 1.2),
        align=words["align"],
        tracking=values.number("tracking", 0),
        upper=bool(values.get("upper")),
        curls=True,
    )
