"""Typed text to numbers, flags, colours and sizes."""

import re
from collections.abc import Collection
from fractions import Fraction

from publish.sources import limits
from publish.sources.problems import Fault, suggestion

Number = int | Fraction

MM = 72 / 25.4
_NUMBER = re.compile(r"[+-]?([0-9]{1,100}(\.[0-9]{0,100})?|\.[0-9]{1,100})([eE][+-][0-9]{1,2})?")
# Chinese and Japanese keyboards type digits at full width.
_PLAIN_DIGITS = str.maketrans("０１２３４５６７８９．＋－−", "0123456789.+--")
_FLAGS = dict.fromkeys(("true", "yes", "y", "on", "1", "x", "✓", "✔"), True) | dict.fromkeys(
    ("false", "no", "n", "off", "0"), False
)
_SIZE = re.compile(r"(\d+(?:\.\d+)?) *(mm|cm|in)? *(?:[x×*]|by) *(\d+(?:\.\d+)?) *(mm|cm|in)?")
_LENGTH = re.compile(r"(.*?)(?:/([1-9][0-9]?))? *(mm|cm|in)?")
_UNITS = {"mm": MM, "cm": 10 * MM, "in": 72.0}

CARD_SIZES = {
    "poker": "2.5 x 3.5 in",
    "euro-poker": "63 x 88 mm",
    "bridge": "2.25 x 3.5 in",
    "tarot": "2.75 x 4.75 in",
    "mini": "1.75 x 2.5 in",
    "mini-american": "41 x 63 mm",
    "mini-euro": "44 x 67 mm",
    "square": "3.5 x 3.5 in",
}
PAPERS = {
    "a4": "210 x 297 mm",
    "letter": "8.5 x 11 in",
    "a3": "297 x 420 mm",
    "legal": "8.5 x 14 in",
    "a5": "148 x 210 mm",
    "tabloid": "11 x 17 in",
}
USUAL_BLEED = "1/8 in"
HOME_DPI = 300  # what a home printer can show of a photograph
_SMALLEST_PAPER_MM = 100
_LONGEST_LENGTH_MM = 25


def whole_if_possible(number: Fraction) -> Number:
    return number.numerator if number.denominator == 1 else number


def number_in(text: str) -> Number | None:
    if text.isdigit() and text.isascii() and len(text) < 20:
        return int(text)
    text = text.strip().translate(_PLAIN_DIGITS)
    return whole_if_possible(Fraction(text)) if _NUMBER.fullmatch(text) else None


def percentage_in(text: str) -> Number | None:
    """The share that a percentage is, so 50% is a half. A comma is decimal, unless it could mark thousands."""
    digits = text.strip()[:-1].replace(",", ".") if text.strip().endswith(("%", "％")) else ""
    number = None if re.search(",[0-9]{3}", text) else number_in(digits)
    return None if number is None else whole_if_possible(Fraction(number, 100))


def with_decimal_point(text: str, what: str, *, points_may_group: bool) -> str:
    """A spreadsheet's number, which may have a decimal comma, or spaces between its thousands."""
    if re.fullmatch(r"[-+−]?[1-9][0-9]{0,2}[,.][0-9]{3}", text) and (points_may_group or "," in text):
        whole, decimal = re.sub("[.,]", "", text), text.replace(",", ".")
        raise Fault(
            "ambiguous-number",
            f'{what} is "{text}", which could mean {whole} or {decimal}. Write {whole}, or for the fraction {decimal}0',
        )
    if re.fullmatch(r"[-+−]?[0-9]{1,3}(\s[0-9]{3})*(,[0-9]+)?|[-+−]?[0-9]*,[0-9]+", text):
        return "".join(text.split()).replace(",", ".")
    return text


def read_number(text: str, what: str) -> Number:
    number = number_in(text)
    if number is None:
        hint = ". Write decimals with a point, and no commas" if re.fullmatch(r"-?\d+,\d+", text) else ""
        raise Fault("not-a-number", f'{what} should be a number, not "{text}"{hint}')
    return number


def read_integer(text: str, what: str) -> int:
    number = number_in(text)
    if not isinstance(number, int):
        raise Fault("not-a-number", f'{what} should be a whole number, not "{text}"')
    return number


def read_flag(text: str, what: str) -> bool:
    if (flag := _FLAGS.get(text.strip().lower())) is None:
        raise Fault("not-yes-or-no", f'{what} should be true or false, not "{text}"')
    return flag


def read_choice(text: str, what: str, options: Collection[str]) -> str:
    if text.lower() not in options:
        raise Fault("unknown-choice", f'{what} cannot be "{text}"{suggestion(text, options)}')
    return text.lower()


def read_color(text: str, what: str) -> str:
    """A colour as `#rrggbb`, from that, `#rgb` or a CSS name; or as `cmyk(0, 100, 80, 5)`."""
    if re.fullmatch(r"#[0-9a-fA-F]{6}", text):
        return text.lower()
    if re.match(r"\s*cmyk\b", text, re.IGNORECASE):
        return _read_inks(text, what)
    from PIL import ImageColor

    name = text.strip().lower()
    if name not in ImageColor.colormap and not re.fullmatch(r"#([0-9a-f]{3}){1,2}", name):
        hint = suggestion(name, ImageColor.colormap)
        raise Fault("not-a-color", f'{what} should be a colour such as "#24557A" or teal, not "{text}"{hint}')
    return "#{:02x}{:02x}{:02x}".format(*ImageColor.getrgb(name))


def _read_inks(text: str, what: str) -> str:
    inside = re.fullmatch(r"\s*cmyk\s*\((.*)\)\s*", text, re.IGNORECASE)
    parts = re.findall(r"[^\s,%]+", inside[1]) if inside else []
    inks = [float(part) for part in parts if re.fullmatch(r"[0-9]+\.?[0-9]*|\.[0-9]+", part)]
    if not (len(parts) == len(inks) == 4 and max(inks) <= 100):
        # Inside [ ] or { }, YAML ends a value at its first comma.
        hint = ". Put quotes round it" if "(" in text and ")" not in text else ""
        message = f'{what} should have four inks from 0 to 100, as in "cmyk(0, 100, 80, 5)", not "{text}"{hint}'
        raise Fault("not-a-color", message)
    if max(inks) <= 1 and any(0 < ink < 1 for ink in inks) and "%" not in text:
        whole = ", ".join(f"{100 * ink:g}" for ink in inks)
        message = f'{what} would be all but white, since inks run from 0 to 100. Did you mean "cmyk({whole})"?'
        raise Fault("not-a-color", message)
    return f"cmyk({', '.join(f'{round(ink, 2):g}' for ink in inks)})"


def read_focus(text: str, what: str) -> tuple[float, float]:
    """Shares of a picture's width and height, from `top left` or `30% 70%`."""
    words = re.findall(r"[^\s,]+", text.lower())
    if set(words) <= {"left", "right", "top", "bottom", "center", "centre"}:
        across, down = (("right" in words) - ("left" in words)), (("bottom" in words) - ("top" in words))
        return (1 + across) / 2, (1 + down) / 2
    percents = [number_in(word[:-1]) for word in words if word.endswith("%")]
    shares = [float(percent) / 100 for percent in percents if percent is not None]
    if len(words) != 2 or len(shares) != 2 or not all(0 <= share <= 1 for share in shares):
        raise Fault(
            "not-a-focus", f'{what} should be words such as "top left", or "30% 70%" across and down, not "{text}"'
        )
    return shares[0], shares[1]


def read_zoom(text: str, what: str) -> float:
    """A picture's zoom, from `1.5`, `1.5x` or `150%`."""
    number = number_in(text.strip().rstrip("%x×").strip())
    zoom = float(number or 0) / (100 if "%" in text else 1)
    if not 1 <= zoom <= limits.ZOOM:
        raise Fault("not-a-zoom", f'{what} should be from 1 to {limits.ZOOM}, such as 1.5 or 150%, not "{text}"')
    return zoom


def read_size(text: str, what: str, named: dict[str, str] = CARD_SIZES) -> tuple[float, float]:
    """Width and height in points, from a name or from `63 x 88 mm`."""
    typed = re.sub(r'["″”]|inch(es)?', "in", " ".join(text.lower().split()))
    size = _SIZE.fullmatch(re.sub(r"(?<=\d),(?=\d\d?\b|\d\d?[a-z])", ".", named.get(typed, typed)))
    if not size:
        message = f'{what} should be a named size or one such as "63 x 88 mm", not "{text}"'
        raise Fault("not-a-size", message + suggestion(text, named))
    width = float(size[1]) * _UNITS[size[2] or size[4] or "mm"]
    height = float(size[3]) * _UNITS[size[4] or size[2] or "mm"]
    if min(width, height) < 5 * MM or max(width, height) > limits.LONGEST_SIDE_MM * MM:
        raise Fault("limit", f'each side of {what} should be from 5 to {limits.LONGEST_SIDE_MM} mm, not "{text}"')
    return width, height


def read_paper(text: str, what: str) -> tuple[float, float]:
    """A paper's width and height in points, upright however it was typed."""
    width, height = sorted(read_size(text, what, PAPERS))
    if width < _SMALLEST_PAPER_MM * MM:
        raise Fault("limit", f'each side of {what} should be at least {_SMALLEST_PAPER_MM} mm, not "{text}"')
    return width, height


def read_length(text: str, what: str, least_mm: float = 0, most_mm: float = _LONGEST_LENGTH_MM) -> float:
    """A short length in points, from `3`, `3 mm` or `1/8 in`."""
    parts = _LENGTH.fullmatch(text.strip().lower())
    if not parts or (number := number_in(parts[1])) is None:
        raise Fault("not-a-length", f'{what} should be a length such as "3 mm" or "1/8 in", not "{text}"')
    length = float(number) / int(parts[2] or 1) * _UNITS[parts[3] or "mm"]
    if not least_mm * MM <= length <= most_mm * MM:
        raise Fault("limit", f'{what} should be from {least_mm:g} to {most_mm:g} mm, not "{text}"')
    return length


def in_unit(text: str, unit: str) -> float | None:
    """A length such as `1.5 cm`, in "mm" or in "pt". None if it is no number with a unit."""
    parts = re.fullmatch(r"([0-9]{0,6}[.,]?[0-9]{1,6})\s*(mm|cm|in|pt)", text.strip().lower())
    units = {**_UNITS, "pt": 1.0}
    return float(parts[1].replace(",", ".")) * units[parts[2]] / units[unit] if parts else None


def read_bleed(text: str, what: str) -> float:
    return read_length({"true": USUAL_BLEED, "false": "0"}.get(text.lower(), text), what)


def read_offset(text: str, what: str) -> tuple[float, float]:
    if text.count(",") != 1:
        raise Fault("not-an-offset", f'{what} should be mm to the right and mm down, such as "1.5,-2", not "{text}"')
    across, down = (read_length(part, f"each part of {what}", -_LONGEST_LENGTH_MM) for part in text.split(","))
    return across, down
