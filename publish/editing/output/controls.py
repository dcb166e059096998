"""Each print option and each export's own, in a designer's words. Defaults and limits are those of their readers."""

from collections.abc import Mapping
from typing import NamedTuple

from publish.exports.job import PRINT_DPI
from publish.exports.press.settings import PAGE_ORDERS, PROFILES
from publish.prepress.pdfx import STANDARDS
from publish.press.placement import BACKS
from publish.sources.typed import HOME_DPI, PAPERS, USUAL_BLEED


class Control(NamedTuple):
    label: str
    help: str
    shape: str = "text"  # or flag, length, offset, list or cards
    choices: Mapping[str, str] = {}  # of a list: each one's words, by what is saved
    other: str = ""  # the words of a last choice, which is then typed
    example: str = ""


_BACKS = {
    "none": "Not printed",
    "long-edge": "On both sides, flipping on the long edge",
    "short-edge": "On both sides, flipping on the short edge",
    "gutterfold": "Beside the faces, to fold and glue",
    "separate": "In a PDF of their own",
}

# Under their headings, in the order shown.
PRINTING = {
    "Paper": {
        "paper": Control(
            "Paper size",
            "What is in your printer.",
            "list",
            {name: f"{name.capitalize()} ({size.replace('x', '×')})" for name, size in PAPERS.items()},
            "Another size",
            "12 x 18 in",
        ),
        "ink_saver": Control("Save ink", "White areas, hairlines and dark text, for a playtest.", "flag"),
        "picture_dpi": Control(
            "Sharpness of pictures",
            "The pixels to the inch that large pictures keep. More makes a larger PDF.",
            "list",
            {"150": "Draft (150)", str(HOME_DPI): f"Usual ({HOME_DPI})", "600": "Fine (600)"},
            "Another number",
            "450",
        ),
    },
    "Backs": {
        "backs": Control(
            "Card backs",
            "If your printer prints on one side only, fold and glue: nothing needs lining up.",
            "list",
            {name: _BACKS[name] for name in BACKS},
        ),
        "back_offset": Control(
            "Move the backs", "If they miss their faces. The calibration sheet gives both numbers.", "offset"
        ),
    },
    "Cutting": {
        "bleed": Control(
            "Bleed",
            "Carries each card past its cut, so that a cut that strays shows no white.",
            "list",
            {"false": "None", "true": f"The usual ({USUAL_BLEED})"},
            "Another length",
            "2 mm",
        ),
        "gap": Control("Gap between cards", "Bare paper, which leaves room for a punch.", "length"),
    },
    "What to print": {
        "select": Control(
            "Some cards only",
            "Adds a PDF of just these cards. While this is set, publish build writes only that one.",
            "cards",
            example="or a test: card.count > 1",
        ),
        "blanks": Control("Blank cards", "Fills the last sheet with cards to write on.", "flag"),
        "booklet": Control("Booklet", "Adds the rulebook on half-size pages, to fold and staple.", "flag"),
        "boxes": Control("Tuck boxes", "Adds a box for each deck, to cut out and glue.", "flag"),
    },
    "Fit of the boxes": {
        "sleeves": Control(
            "Sleeves",
            "Makes room for sleeved cards. For a close fit, give their outside size.",
            "list",
            {"false": "None", "true": "The usual ones"},
            "Of this size",
            "66 x 91 mm",
        ),
        "card_thickness": Control("Thickness of a card", "Measure a stack of twenty, and divide.", "length"),
    },
}

PRESS = {
    "standard": Control(
        "PDF standard",
        "Ask your printer. X-1a flattens whatever is see-through.",
        "list",
        {str(name): words for name, words in STANDARDS.items()},
    ),
    "profile": Control(
        "Colour profile",
        "FOGRA39 is for Europe and Asia, and SWOP for North America. Keep the printer's own in this workspace.",
        "list",
        PROFILES,
        "The printer's own .icc file",
        "printers/coated.icc",
    ),
    "ink_limit": Control("Ink limit", "The most that the four inks add up to, in per cent.", example="The profile's"),
    "bleed": Control("Bleed", "How far each page goes past its cut.", "length"),
    "page_order": Control(
        "Order of pages",
        "Where the backs go.",
        "list",
        {name: words.capitalize() for name, words in PAGE_ORDERS.items()},
    ),
    "boxes": Control("Tuck boxes", "A box for each deck. Their fit is set under Print at home.", "flag"),
}

# These are for one export, and are not saved.
TYPED = {
    "dpi": Control("Pixels to the inch", "Fewer for a screen, and more for fine print.", example=str(PRINT_DPI)),
    "base_url": Control(
        "Web folder for the pictures",
        "Where you will upload them. Without one, only this computer can see them.",
        example="https://example.com/my-game",
    ),
}
