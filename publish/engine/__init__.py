"""What every game's engine shares. These names are the public Python API."""

from publish.engine.game import Game, action
from publish.engine.pieces import Move, Outcome, Piece, Refusal, Seat
from publish.engine.position import Counter, Grid, Pictured, Zone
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
    "Pictured",
    "Piece",
    "Refusal",
    "Seat",
    "Zone",
    "action",
]
