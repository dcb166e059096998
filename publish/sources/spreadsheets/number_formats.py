"""An xlsx cell's value as its number format shows it."""

import datetime
import re
from fractions import Fraction
from functools import lru_cache

GENERAL = "General"

# The formats that a file names only by number (ECMA-376, 18.8.30). A spreadsheet orders the parts of 14 and 22 by
# the computer's country, which the file does not record, so those are in the one order that cannot be misread.
BUILT_IN = {
    1: "0",
    2: "0.00",
    3: "#,##0",
    4: "#,##0.00",
    **dict.fromkeys((5, 6, 42), "$#,##0;($#,##0)"),
    **dict.fromkeys((7, 8, 44), "$#,##0.00;($#,##0.00)"),
    9: "0%",
    10: "0.00%",
    11: "0.00E+00",
    12: "# ?/?",
    13: "# ??/??",
    **dict.fromkeys((14, 27, 28, 29, 30, 31, 36, 50, 51, 52, 54, 55, 57, 58), "yyyy-mm-dd"),
    15: "d-mmm-yy",
    16: "d-mmm",
    17: "mmm-yy",
    18: "h:mm AM/PM",
    19: "h:mm:ss AM/PM",
    **dict.fromkeys((20, 32, 34), "h:mm"),
    **dict.fromkeys((21, 33, 35), "h:mm:ss"),
    22: "yyyy-mm-dd h:mm",
    **dict.fromkeys((37, 38, 41), "#,##0;(#,##0)"),
    **dict.fromkeys((39, 40, 43), "#,##0.00;(#,##0.00)"),
    45: "mm:ss",
    46: "[h]:mm:ss",
    47: "mm:ss.0",
    48: "##0.0E+0",
    **dict.fromkeys((53, 56), 'm"月"d"日"'),
}
_LITERAL = r'"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]'
_IMPROPER_FRACTION = re.compile(r"[#?]+/(?:(\?+)|([1-9][0-9]*))")
_GENERAL_DIGITS = 10


@lru_cache(maxsize=1000)
def is_date(code: str) -> bool:
    """Whether a format shows a date or a time."""
    return bool(re.search("[dmyhs]", re.sub(_LITERAL, "", code.lower())))


@lru_cache(maxsize=10_000)
def shown_number(digits: str, code: str, from_1904: bool = False) -> str:
    """A number as its format shows it. Raises ValueError or ArithmeticError if it should be a date, and is none."""
    if code.casefold() in ("general", "@", ""):
        return digits if "." not in digits else _general(digits)
    if fraction := _IMPROPER_FRACTION.fullmatch(code):  # xlfmt drops the whole part of these
        exact = Fraction(digits)
        bottom = int(fraction[2] or exact.limit_denominator(10 ** len(fraction[1]) - 1).denominator)
        return f"{round(exact * bottom)}/{bottom}"
    if is_date(code):
        if digits.startswith("-"):
            raise ValueError(digits)
        code = re.sub(rf"({_LITERAL}|\.0)|\.", lambda part: part[1] or '"."', code)  # and the points in a date
    return " ".join(filter(None, _formatted(float(digits), code, from_1904).split(" ")))


def shown_text(text: str, code: str) -> str:
    """A text as its format shows it: one such as `@" damage"` adds to it."""
    return _formatted(text, code).strip() if re.search(r'["\\].*@|@.*["\\]', code.rpartition(";")[2]) else text


def serial_number(iso: str) -> str:
    """A date or time that is stored in words, as the days since the end of 1899."""
    moment = datetime.datetime.fromisoformat(iso if "-" in iso[:5] else f"1899-12-30T{iso.removeprefix('T')}")
    return str((moment.replace(tzinfo=None) - datetime.datetime(1899, 12, 30)) / datetime.timedelta(days=1))


def _general(digits: str) -> str:
    whole = digits.lstrip("-").partition(".")[0]
    rounded = f"{float(digits):.{max(1, _GENERAL_DIGITS - len(whole))}f}".rstrip("0").rstrip(".")
    return rounded if float(rounded) else digits


def _formatted(value: float | str, code: str, from_1904: bool = False) -> str:
    from xlfmt import format_value

    return str(format_value(value, code, date1904=from_1904))
