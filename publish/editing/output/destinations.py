"""Each kind of export: where it belongs in the list, and what to do with its files."""

from typing import NamedTuple


class Destination(NamedTuple):
    heading: str
    steps: tuple[str, ...]
    caution: str = ""


_SHOPS, _TABLES, _FILES = "Print shops", "Online tables", "Pictures and pages"
_NOT_ORDERED = "These files have not been tried with the shop, so check its preview before you order."
_NOT_SENT = "No file made this way has been through a printer's own checks yet. Ask for a printed proof first."
_PROOF = "Read proof.pdf, which rings whatever may print badly. It is for you, and not for printing."

DESTINATIONS = {
    "gamecrafter": Destination(
        _SHOPS,
        (
            "In batch/cards, or a deck's folder beside it, each folder is named after one of the shop's products. "
            "Add that product to your game there.",
            "Drop the folder's files on the product. Their names give the number of copies.",
            "If a picture ending in .back.png is beside the folder, upload it as the deck's back.",
        ),
        _NOT_ORDERED,
    ),
    "mpc": Destination(
        _SHOPS,
        (
            "Put the desktop tool of MPC Autofill in this folder, and start it there.",
            "Choose an order, such as cards.xml. The tool puts every copy and its back into a project at the shop.",
            "An order holds only poker cards. Upload any other size by hand, with the numbers in quantities.csv.",
        ),
        _NOT_ORDERED,
    ),
    "drivethrucards": Destination(
        _SHOPS,
        (_PROOF, "Upload cards.pdf, or a deck's PDF. Each size of card is a file, and an order, of its own."),
        _NOT_SENT,
    ),
    "press": Destination(
        _SHOPS,
        (_PROOF, "Send quote.pdf to the factory, to get a price.", "Then send the files that the quote names."),
        _NOT_SENT,
    ),
    "pdf": Destination(
        _SHOPS,
        (
            "Send the shop cards.pdf, or a deck's PDF. It has a page for every copy.",
            "Send the file ending in .backs.pdf with it. It has the backs, in the same order.",
        ),
        "Colours are RGB. If the shop asks for CMYK or PDF/X, export for a factory.",
    ),
    "tts": Destination(
        _TABLES,
        (
            "If you gave a web folder, upload everything but the .json files to it. If not, leave the files where "
            "they were made: the pictures will show only on this computer.",
            "Copy the .json files, and the .png files of the same names, to Saves/Saved Objects in Tabletop "
            "Simulator's folder.",
            "Find them under Objects, Saved Objects.",
        ),
        "These files follow published saves, and have not been loaded in Tabletop Simulator itself.",
    ),
    "vtt": Destination(
        _TABLES,
        (
            "Open a room at virtualtabletop.io.",
            "Choose Game Shelf, Add game, Upload files, and pick the .vtt file.",
            "Click the game, and then Play. Send the room's address to the other players.",
        ),
    ),
    "pcio": Destination(
        _TABLES,
        (
            "In a room at playingcards.io, choose to edit the table, and import the .pcio file.",
            "Click Deal again before you play, since the decks come in the same order every time.",
        ),
        "These files have not been loaded by playingcards.io itself.",
    ),
    "screentop": Destination(
        _TABLES,
        (
            "Upload each sheet of pictures to Screentop. Its columns and rows are in sheets.csv.",
            "Build the table there. Each card's place on its sheet, and its copies, are in pieces.csv.",
        ),
        "These files have not been tried with Screentop.",
    ),
    "png": Destination(
        _FILES,
        ("The cards are in the folders faces and backs.", "Each card's back and its copies are in quantities.csv."),
    ),
    "html": Destination(
        _FILES,
        ("Open rulebook.html, send it to a player, or upload it. Keep any other book in the same folder.",),
        "Your fonts are inside it, so check that their licence allows that before you put it on the web.",
    ),
}
