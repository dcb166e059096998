"""What a reader would hold against a page. A flaw of 1 is worth a page of paper to be rid of."""

PAGE = 1.0
DEAR_PAGE = 3.5  # where one page more would mean several blank ones
GRAVE = 6.0  # a page that is half empty part way through a chapter, or a column of a line or two
SLIGHT = 0.25  # no more than this is not worth setting a chapter again for
TIGHTER = 5.0  # times the share by which a chapter is squeezed
SMALLER = 1.6  # times the share by which a picture is shrunk
LONE_BOX = 0.9  # all that a chapter has on its last page
SHORT_CHAPTER_SPLIT = 0.9
SPLIT_EXAMPLE, SPLIT_TABLE = 0.9, 0.5
OVERLEAF = 1.4  # times either of those, if it is the page that ends
MOVED, STRAY = 0.1, 1.0  # a figure, table or note that text has passed; one that a new section has
EXAMPLE_OVERLEAF = GRAVE  # it starts a page, and all of its rule is on the one before
KEY_OVERLEAF = 2.5  # part of the list that explains a figure's callouts
BROKEN_KEEP = 2.5  # a break where there should be none, such as after a paragraph's first line
BREAK_OVERLEAF = 1.0  # a column break that turns the page
SCANT = 0.3  # of a page
HALF = 0.54  # with a little to spare, since a box's own margin looks empty too


def hole(share: float) -> float:
    """The flaw of leaving this share of a column's full height empty, part way through a chapter."""
    return 12 * max(0, share - 0.1) ** 2 + max(0, share - 0.1) + (share > 0.3)


def early_end(share: float) -> float:
    """The flaw of leaving this share of the page empty between two chapters."""
    return 3 * max(0, share - 0.42) + 6 * max(0, share - 0.6)


def spill(share: float) -> float:
    """The flaw of a chapter that ends this far down its last page."""
    return 0.5 + 6 * (SCANT - share) if share < SCANT else 0
