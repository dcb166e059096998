"""French drops a vowel before another. A translator cannot know where a value will start with one."""

import re

from publish.language.conventions import without_region

_SHORT_WORD = re.compile(r"(?<![\w'’-])(l(?=[ea] )|(?:d|n|s|qu|jusqu|lorsqu)(?=e ))[ea] \Z", re.IGNORECASE)
# Not a letter that stands alone, as in E4 or X. Nor h or y, which depend on the word, nor onze and oui.
_VOWEL_FIRST = re.compile(r"(?![Oo]nz|[Oo]ui)[aeiouàâéèêîïôœAEIOUÀÂÉÈÊÎÏÔŒ][a-zà-ÿ]")


def elided(before: str, value: str, language: str) -> str:
    """The words before a value: "le tour de " becomes "le tour d'" for Anne."""
    if without_region(language) == "fr" and _VOWEL_FIRST.match(value):
        return _SHORT_WORD.sub(r"\1'", before)
    return before
