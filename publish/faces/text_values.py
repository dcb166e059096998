"""Working out the settings of a part's text."""

from publish.drawing import colors
from publish.drawing.items import Gradient
from publish.drawing.paths import Box
from publish.faces.part_values import FONTS, JOIN_ICONS, MIRRORED, PartValues
from publish.faces.template import FROM_THE_BOOK, WORDS
from publish.sources import limits
from publish.sources.problems import Fault, suggestion
from publish.text.features import SMALL_CAPS, features_of
from publish.text.fonts import Typeface, family_names
from publish.text.paragraphs import Style


def style_of(values: PartValues) -> Style:
    styles = values.part.styles
    key = styles.key(values.scope)
    style: Style = styles.results.get(key) or styles.keep(key, values.scope, _style(values))
    return style


def _style(values: PartValues) -> Style:
    words, fonts = dict(values.part.words), values.scope[FONTS]
    for key in (key for key in FROM_THE_BOOK if key in values.part.expressions):
        words[key] = str(values.get(key))
        if key != "font" and words[key] not in (choices := WORDS[key]):
            raise values.wrong(key, f"one of {', '.join(choices)}")
    if words["font"] not in family_names(fonts):
        raise Fault(
            "unknown-font", f'there is no font "{words["font"]}"{suggestion(words["font"], family_names(fonts))}'
        )
    if not 0 < values.number("size", 8) <= limits.LARGEST_TYPE:
        raise values.wrong("size", f"more than 0 and at most {limits.LARGEST_TYPE}")
    typeface = Typeface(words["font"], words["weight"], bool(values.get("italic")), fonts)
    return Style(
        size=values.number("size", 8),
        typeface=typeface._replace(features=_features(values, typeface)),
        color=ink_of(values),
        leading=values.number("leading", 1.2),
        align=words["align"],
        tracking=values.number("tracking", 0),
        upper=bool(values.get("upper")),
        curls=True,
        joins_icons=values.scope[JOIN_ICONS],
        mirrored=values.scope[MIRRORED],
    )


def ink_of(values: PartValues) -> str:
    """The colour of the letters. Under a gradient it is one of the gradient's, since a rim of them may show."""
    fill, opacity = values.paint("fill", Box(0, 0, 1, 1))
    if opacity < 1 or (isinstance(fill, Gradient) and fill.opacities):
        raise values.wrong("fill", 'solid colours, for text or an icon. To see through it, use "opacity" or a "mask"')
    if isinstance(fill, Gradient):
        return fill.colors[len(fill.colors) // 2]
    return fill or values.color("color", colors.INK)


def _features(values: PartValues, typeface: Typeface) -> tuple[str, ...]:
    for tag in values.part.features:
        if tag.text.removeprefix("-") not in (known := features_of(typeface)) and tag.text not in (SMALL_CAPS, "-liga"):
            has = f"It has: {', '.join(known)}" if known else "It has none"
            raise Fault(
                "unknown-feature", f'the font "{typeface.family}" has no feature "{tag.text}". {has}', tag.place
            )
    return *(tag.text for tag in values.part.features), *([SMALL_CAPS] if values.get("small_caps") else [])
