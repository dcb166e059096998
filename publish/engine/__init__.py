"""What every game's engine shares. These names are the public Python API."""

from publish.engine.game import Game, action
from publish.engine.pieces import Move, Outcome, Piece, Refusal, Seat
from publish.engine.position import Counter, Grid, Pictured, Zone
from publish.engine.table.game import Table
from publish.engine.table.methods import Part, phrase
from publish.language.words import listed
from publish.model.cards import Card
from publish.model.decks import Deck

__all__ = [
    "Card",
    "Counter",
    "Deck",
    "Game",
    "Grid",
    "Move",
    "Outcome",
    "Part",
    "Pictured",
    "Piece",
    "Refusal",
    "Seat",
    "Table",
    "Zone",
    "action",
    "listed",
    "phrase",
]
