"""The revision mark: a few letters that follow from everything else on a card's face."""

from publish.drawing.fingerprint import Fingerprints
from publish.drawing.items import Drawing

# No vowels, so it spells nothing; nothing wide; and no two that look alike at 6 pt.
_LETTERS, _DIGITS = "CDFHJKLNPRTVX", "23456789"
STAND_IN = "0000"  # where the mark will go, while the rest of the face is drawn


def revision_mark(unmarked: Drawing) -> str:
    """The mark starts with a letter, so that it is never taken for one of the card's numbers."""
    number, mark = int(Fingerprints()(unmarked), 16), ""
    for characters in (_LETTERS, *[_LETTERS + _DIGITS] * (len(STAND_IN) - 1)):
        number, index = divmod(number, len(characters))
        mark += characters[index]
    return mark
