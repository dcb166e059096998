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
    """The new words, in capitals or with a first capital if the old ones were."""
    if old.isupper() and sum(map(str.isalpha, old)) > 1:
        return new.upper()
    return new[:1].upper() + new[1:] if old[:1].isupper() else new


def list_forms(old: str, count: int, separator: str | None) -> list[tuple[str, str]]:
    """For each of `count` items, the old words whose form it takes, and the gap after it."""
    forms, gaps = LIST_GAP.split(old), LIST_GAP.findall(old)
    if not forms[0] and gaps:  # a sign, and not a gap
        forms, gaps = [old], []
    gaps = gaps or [separator or " and "]
    if len(gaps) != count - 1:
        between, last = gaps[0], gaps[-1]
        is_a_word = re.search("[A-Za-z]", last)
        if is_a_word and len(gaps) == 1:  # "a and b" grows to "a, b and c"
            between = ", "
        if is_a_word and count == 2:
            last = last.removeprefix(",")
        gaps = [*[between] * (count - 2), last][: count - 1]
    # A capital that only starts the sentence is not passed on to the items that are added.
    forms += [forms[-1] if len(forms) > 1 or forms[0].isupper() else forms[0].lower()] * count
    return list(zip(forms, [*gaps, ""], strict=False))
