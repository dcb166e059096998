"""The revision mark: a few letters that follow from everything else on a card's face."""

from publish.drawing.fingerprint import Fingerprints
from publish.drawing.items import Drawing

# No vowels, so it spells nothing; nothing wide; and no two that look alike at 6 pt.
_LETTERS = "23456789CDFHJKLNPRTVX"
STAND_IN = "0000"  # where the mark will go, while the rest of the face is drawn


def revision_mark(unmarked: Drawing) -> str:
    number = int(Fingerprints()(unmarked), 16)
    return "".join(_LETTERS[number // len(_LETTERS) ** place % len(_LETTERS)] for place in range(len(STAND_IN)))
