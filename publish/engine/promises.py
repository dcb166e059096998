"""What every engine promises of a whole game."""

from collections import Counter

from publish.engine.game import Game


class Broken(RuntimeError):
    """A promise was not kept. `hook` names the engine's method to look at first."""

    def __init__(self, hook: str, message: str) -> None:
        super().__init__(message)
        self.hook = hook


def count_the_cards(game: Game) -> None:
    """Raise Broken unless every piece is in exactly one zone."""
    zones, everything = game.zones(), game._pieces.values()
    placed = [id(piece) for zone in zones.values() for piece in zone]
    known = set(map(id, everything))
    if len(placed) == len(known) and known == set(placed):
        return
    places = Counter(placed)
    for piece in (*everything, *(piece for zone in zones.values() for piece in zone)):
        where = [str(name) for name, zone in zones.items() for each in zone if each is piece]
        if id(piece) not in known:
            raise Broken("zones", f"{piece} is in {where[0]}, but never came into the game through new()")
        if places[id(piece)] != 1:
            raise Broken("zones", f"{piece.owner}'s {piece} is in {' and in '.join(where) or 'no zone'}")
