"""What index.html says about each file: what it is, its paper, and how to print it."""

from collections.abc import Collection

from publish.language.words import listed
from publish.pipeline.requests import Tile
from publish.sources.typed import MM, PAPERS, read_paper

# In the order shown.
PURPOSES = {
    "rulebook": "A book of the rules, to print or to read on a screen.",
    "booklet": "The book on sheets to fold. Nest them in order, fold them down the middle, and staple the fold.",
    "cards": "Every card in the game, with all its copies.",
    "selection": "Only the cards that were selected.",
    "decks": "Only the cards of this deck, with the copies that its list asks for. Print it to play with that deck.",
    "boxes": "A tuck box to cut out, fold and glue.",
    "components": "Boards, tracks and counters. One that is larger than the paper comes in tiles to glue together.",
    "glossary": "The glossary alone, to keep at the table.",
    "glossary-cards": "The glossary on cards, to cut out.",
    "reprint": "Only what has changed since an earlier printing.",
    "changes": "What to take out and put in since an earlier printing, and the rules that have changed.",
}
# What other commands leave in a game's folder: its name, what it is, and the command that makes it again.
EXTRAS = {
    "html": ("Web rulebook", "The rules as one page, for a phone or a website", "export html"),
    "audit.html": ("Audit", "Where the book and the game could drift apart", "audit"),
    "balance.pdf": ("Balance report", "What games between bots say about the decks and cards", "simulate"),
    "png": ("Pictures", "A picture of each face and back", "export png"),
    "pdf": ("A card to a page", "PDFs with bleed, for a print shop", "export pdf"),
    "press": ("For a factory", "Press PDFs of everything in the box, a proof and a sheet for a quote", "export press"),
    "drivethrucards": ("DriveThruCards", "Press PDFs to upload there", "export drivethrucards"),
    "gamecrafter": ("The Game Crafter", "Pictures to upload there", "export gamecrafter"),
    "mpc": ("MakePlayingCards", "Pictures to upload there", "export mpc"),
    "tts": ("Tabletop Simulator", "The game and its decks, to load there", "export tts"),
    "vtt": ("VirtualTabletop", "A room to load there", "export vtt"),
    "pcio": ("playingcards.io", "A room to import there", "export pcio"),
    "screentop": ("Screentop", "Sheets of pictures to upload there", "export screentop"),
}
WEB_BOOK = "This book as one page, to keep in one folder with the others"
_STARTS = {"deck-": "decks", "box": "boxes"}
_SHEETS = ("cards", "selection", "decks", "glossary-cards", "reprint")


def kind_of(stem: str, written_as: str = "") -> str:
    """A key of PURPOSES, or nothing. It is guessed from the name, unless the kind that it was written as is known."""
    starts = {name: name for name in sorted(PURPOSES, key=len, reverse=True)} | _STARTS
    guess = next((kind for start, kind in starts.items() if stem.startswith(start)), "")
    if written_as == "rulebook" and "booklet" in stem.split("-"):
        return "booklet"
    return guess if written_as in ("", "glossary", "reprint") and guess else written_as


def paper_of(tile: Tile) -> str:
    return listed(dict.fromkeys(_paper_name(*sorted(size)) for size in tile.sizes))


def _paper_name(width: float, height: float) -> str:
    for name in PAPERS:
        if all(abs(a - b) < MM / 2 for a, b in zip(read_paper(name, ""), (width, height), strict=True)):
            return name.capitalize()
    return f"{round(width / MM, 1):g} × {round(height / MM, 1):g} mm"


def how_to_print(stem: str, kind: str, flip: str, backs: str, beside: Collection[str]) -> str:
    """Which sides a PDF prints on. `backs` is the option that it was made with, and `beside` the other PDFs' stems."""
    if flip:
        return f"Print on both sides, flipping on the {flip.replace('-', ' ')}."
    if kind in ("rulebook", "glossary", "changes"):
        return "Print on one side, or on both, flipping on the long edge."
    backs = backs if kind in _SHEETS or "-two-sided" in stem else ""
    if backs == "gutterfold":
        return "Print on one side. Fold on the dashed line, glue, then cut."
    faces, found, ending = stem.rpartition("-backs")
    if backs == "separate" and found and faces + ending in beside:
        return "These are the backs. Feed the faces’ sheets again, turned over on the long edge."
    return "Print on one side." + (" The backs have a file of their own." if backs == "separate" else "")
