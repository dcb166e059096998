"""What every game's engine shares. These names are the public Python API."""

from publish.engine.game import Game, action
from publish.engine.pieces import Move, Outcome, Piece, Refusal, Seat
from publish.model.cards import Card
from publish.model.decks import Deck

__all__ = ["Card", "Deck", "Game", "Move", "Outcome", "Piece", "Refusal", "Seat", "action"]
