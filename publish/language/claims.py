"""The forms that a claim's words take, and giving new words the form of the old."""

import re

LIST_GAP = re.compile(r",? (?:and then|and|or|then) |, ?| ?[+/] ?", re.IGNORECASE)
FOR_TRUTH = {True: ("yes", "true"), False: ("no", "false")}
FOR_NOTHING = ("none", "nothing", "nobody")
FOR_NO_ITEMS = (*FOR_NOTHING, "no", "")
# No number can stand where these do: "rolls twice" cannot become "rolls three".
TIMES = {"once": 1, "twice": 2}
IRREPLACEABLE = ("double", "both")


def cased_like(old: str, new: str) -> str:
    if old.isupper() and sum(map(str.isalpha, old)) > 1:
        return new.upper()
    return new[:1].upper() + new[1:] if old[:1].isupper() else new


def list_forms(old: str, count: int, separator: str | None) -> list[tuple[str, str]]:
    """For each of `count` items, the old words whose form it takes, and the gap after it."""
    forms, gaps = LIST_GAP.split(old), LIST_GAP.findall(old)
    if not forms[0] and gaps:  # a sign, and not a gap
        forms, gaps = [old], []
    gaps = gaps or [separator or " and "]
    last, is_a_word = gaps[-1], re.search("[A-Za-z]", gaps[-1])
    between = gaps[0] if len(gaps) > 1 else ", " if is_a_word else last
    if len(gaps) != count - 1:
        last = last.removeprefix(",") if count == 2 and is_a_word else last
        gaps = [*[between] * (count - 2), last][: count - 1]
    # A capital that only starts the sentence is not passed on to the items that are added.
    forms += [forms[-1] if len(forms) > 1 or forms[0].isupper() else forms[0].lower()] * count
    return list(zip(forms, [*gaps, ""], strict=False))
