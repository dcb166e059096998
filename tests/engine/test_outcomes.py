"""Any number of players can win a game."""

import pytest
from support import ROOT, bundled_engine

from publish.engine import Game, Move, Outcome, action
from publish.engine.chance import Seeded
from publish.engine.guessing import Guess
from publish.engine.state import take_log
from publish.sources.workspace import Workspace


class Vote(Game):
    @action
    def declare(self, winners):
        self.accept()
        self.end(winners, "vote")

    def zones(self):
        return {}

    def bot_score(self, seat):
        return 5


@pytest.fixture
def game():
    return Vote(bundled_engine(Workspace(ROOT).games()[0]).design.model, Seeded(0), 3)


@pytest.mark.parametrize(
    ("chosen", "winners", "winner", "draw", "event"),
    [
        (lambda seats: seats[0], (0,), 0, False, "Ann wins"),
        (lambda seats: seats[1:2], (1,), 1, False, "Bob wins"),
        (lambda seats: [seats[1], seats[1]], (1,), 1, False, "Bob wins"),
        (lambda seats: seats[::2], (0, 2), None, False, "Ann and Cal win"),
        (iter, (0, 1, 2), None, False, "Ann, Bob and Cal win"),
        (lambda seats: [], (), None, False, "Nobody wins"),
        (lambda seats: None, (), None, True, "The game is a draw"),
    ],
)
def test_a_game_ends_with_any_number_of_winners(game, chosen, winners, winner, draw, event):
    game.declare(chosen(game.seats))
    outcome = game.copy().outcome
    assert (outcome.winners, outcome.winner, outcome.draw, outcome.rule) == (winners, winner, draw, "vote")
    assert take_log(game) == [("vote", event)]
    assert outcome == Outcome(winner=chosen(game.seats), rule="vote")


def test_a_bot_would_rather_win_alone_than_share_and_draw_than_lose(game):
    ann, bob, _ = game.seats
    guess = Guess(game, ann, Seeded(0))
    alone, shared, drawn, beaten, all_lose = (
        guess.worth(Move("declare", winners)) for winners in (ann, [ann, bob], None, [bob], [])
    )
    assert alone > shared > drawn > beaten == all_lose
