"""How well a player stands, in captured cards, for the greedy bot. The weights are its taste, not rules."""

from collections import Counter
from math import exp
from statistics import fmean

from publish.engine import Move, Seat

from .board import Board
from .pieces import Command, Stage, Target, highest

# Each 1% of Resources, as far as there are flips left to spend it on and it is not about to overflow.
RESOURCE, SPARE_RESOURCE = 0.07, 0.01
SPENT_PER_FLIP, FULL_ENOUGH = 10, 0.8
KNOWN_CARD = 0.1
# For each flip that is left: a level of Station Power, and each point of a lasting keyword.
STATION = 0.03
LASTING = {"spearhead": 0.25, "veterans": 0.04, "pipeline": 0.02, "overwatch": 0.03, "jamming": 0.03}
# Each point of Power that is kept back from a flip, in case of a Battle-Op.
RESERVE = 0.04
# A lead of this much, in the sum that can be expected, wins about three Battle-Ops in four.
CLEAR_LEAD = 4


def score(game: Board, seat: Seat) -> float:
    """The face-down cards are only a guess, so a gamble is scored at its odds, noted just before they turn over."""
    if game.gamble is not None:
        return game.gamble
    if game.effects and seat in game.to_act():
        return max(_score_with(game, seat, target) for target in game.effects[0].deed().targets)
    return _standing(game, seat, _winnings(game, seat))


def before_a_battle_op(game: Board) -> None:
    if (seat := game.onlooker) is not None and game.gamble is None:
        game.gamble = _standing(game, seat, _blind_winnings(game, seat, game.fighters))


def before_redeploying(game: Board, piece: Command) -> None:
    if (seat := game.onlooker) is not None and game.gamble is None:
        # The card that is leaving stands in for each one that might replace it.
        piece.clean_up()
        replacements, scores = Counter(each.card for each in game.sides[piece.owner].deck), []
        for card in replacements:
            piece.copying = card
            scores.append(_standing(game, seat, _winnings(game, seat)))
        game.gamble = fmean(scores, replacements.values())


def _score_with(game: Board, seat: Seat, target: Target) -> float:
    twin = game.copy()
    twin.apply(Move("target", seat, *target))
    return score(twin, seat)


def _standing(game: Board, seat: Seat, winnings: dict[Seat, float]) -> float:
    own, *others = (_assets(game, each) + winnings.get(each, 0) for each in game.seats_from(seat))
    # Every enemy counts, but the leader most.
    return own - (max(others) + fmean(others)) / 2 + _foresight(game, seat)


def _assets(game: Board, seat: Seat) -> float:
    side = game.sides[seat]
    flips = len(side.deck) + len(side.spaces(active=False))
    useful = min(side.resources, flips * SPENT_PER_FLIP, game.rules.most_resources * FULL_ENOUGH)
    stores = useful * RESOURCE + (side.resources - useful) * SPARE_RESOURCE
    deployed = (each for piece in (*side.operation, *side.permanent) for each in piece.card.keywords)
    lasting = sum(LASTING[each.key] * each.value for each in deployed if each.key in LASTING)
    return float(len(side.barracks) + stores + flips * (lasting + STATION * game.station_power(seat)))


def _foresight(game: Board, seat: Seat) -> float:
    known = sum(seat in seats for seats in game.seen_by.values())
    side, kept_back = game.sides[seat], 0.0
    if side.choice is not None and game.knows(seat, chosen := side.warzone[side.choice]):
        kept_back = _usual_power(game, seat) - game.power(chosen)
    return known * KNOWN_CARD + kept_back * RESERVE


def _winnings(game: Board, seat: Seat) -> dict[Seat, float]:
    """What each player can expect from the fight in progress, if everyone holds."""
    if game.stage is Stage.ATTACK:
        best = game.best_cards()
    elif game.stage is Stage.BATTLE_OP:
        best = highest({each: game.battle_sum(each) for each in game.fighters})
    else:
        return {}
    if len(best) > 1 and game.stage is Stage.ATTACK:
        return _blind_winnings(game, seat, best)
    return dict.fromkeys(best, _stake(game) / len(best))


def _blind_winnings(game: Board, seat: Seat, fighters: list[Seat]) -> dict[Seat, float]:
    """The same, for a Battle-Op whose cards are not yet turned up."""
    stake, odds = _stake(game), {}
    for each in fighters:
        side = game.sides[each]
        cards = min(game.rules.warzone, len(side.warzone) + len(side.deck))
        known = [game.power(piece) for piece in side.warzone.values() if game.knows(seat, piece)]
        total = sum(known) + (cards - len(known)) * _usual_power(game, each) + game.bonus(each, "sum")
        odds[each] = exp(total / CLEAR_LEAD)
        stake += cards - len(side.spaces(active=True))
    return {each: stake * share / sum(odds.values()) for each, share in odds.items()}


def _stake(game: Board) -> int:
    active = (piece for side in game.sides for piece in side.cards(active=True))
    return sum(piece.is_soldier and not piece.martyred for piece in (*game.pot, *active))


def _usual_power(game: Board, seat: Seat) -> float:
    side = game.sides[seat]
    powers = [piece.card.power for piece in (*side.deck, *side.cards(active=False))]
    return fmean(powers or [0]) + game.bonus(seat, "power")
