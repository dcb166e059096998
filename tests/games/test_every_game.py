"""What must hold for every bundled game. Set UPDATE_PLAYTHROUGHS=1 to store new playthroughs after a rule change."""

import os
from collections import Counter
from pathlib import Path

import pytest
from support import BASE_GAMES, Folder, bundled_engine, first_and_sweep

from publish.engine import Refusal
from publish.engine.playing import random_moves
from publish.engine.state import pieces, snapshot, take_log

GAMES = BASE_GAMES
BATCHES, GAMES_IN_A_BATCH = 10, 20
MOVES_BETWEEN_CLOSE_LOOKS = 97
LINES_IN_A_SHORT_GAME = 150

every_game = pytest.mark.parametrize("name", GAMES)


def start(name, seed):
    engine = bundled_engine(name)
    decks = [each.deck for each in engine.design.decks]
    chosen = [decks[(seed + seat) % len(decks)] for seat in range(2)]
    return engine.start(chosen, seed), chosen


def in_zones(game):
    return [piece for zone in game.zones().values() for piece in zone]


def look_closely(game, seat, earlier):
    """Every listed move is accepted by a copy. Any other is refused, and changes nothing."""
    before, legal = snapshot(game), game.legal_moves(seat)
    for move in legal[:: max(1, len(legal) // 3)]:
        game.copy().apply(move)
    # Moves that were legal earlier in the game are good guesses at what is illegal now.
    tried = [move for other in game.seats for move in game.candidates(other)] + earlier[-25:]
    listed = [move for other in game.seats for move in game.legal_moves(other)]
    refused = [move for move in tried if move not in listed and not game.allows(move)]
    for move in refused:
        with pytest.raises(Refusal) as refusal:
            game.apply(move)
        yield refusal.value.rule
    assert snapshot(game) == before


@every_game
@pytest.mark.parametrize("batch", first_and_sweep(range(BATCHES)))
def test_random_games_end_and_keep_every_card(name, batch):
    rules = bundled_engine(name).design.writer.names.rules
    cited, refusals = set(), []
    for seed in range(batch * GAMES_IN_A_BATCH, (batch + 1) * GAMES_IN_A_BATCH):
        game, decks = start(name, seed)
        everything = sorted(map(id, pieces(game)))
        assert Counter(piece.card for piece in pieces(game)) == Counter(card for deck in decks for card in deck)
        made = []
        for seat, move in random_moves(game, seed):
            if (len(made) + seed) % MOVES_BETWEEN_CLOSE_LOOKS == 0:
                refusals += look_closely(game, seat, made)
            game.apply(move)
            made.append(move)
            assert sorted(map(id, in_zones(game))) == everything, f"seed {seed}, after {move}"
        assert game.outcome is not None
        cited |= {citation.rule for citation in take_log(game)}
    assert refusals
    assert (cited | set(refusals)) - set(rules) == set()


@every_game
def test_a_view_lists_the_same_moves_and_leaves_the_game_alone(name):
    game, _ = start(name, 1)
    for number, (seat, move) in enumerate(random_moves(game, 1)):
        if number % 11 == 0:
            before = snapshot(game)
            assert list(map(str, game.view(seat).legal_moves(seat))) == list(map(str, game.legal_moves(seat)))
            assert snapshot(game) == before
        game.apply(move)


def playthrough(game, seed, names):
    """One random game, a line for each event, with the number of the rule behind it."""

    def events():
        return (f"{names.rule(rule).number:>8}  {event}" for rule, event in take_log(game) if event)

    yield from events()
    for _, move in random_moves(game, seed):
        game.apply(move)
        yield from events()


@every_game
def test_the_stored_playthrough_still_holds(name):
    """It has the first game that is won. If that is short, as where random players mostly draw, a long one follows."""

    def games():
        for seed in range(BATCHES * GAMES_IN_A_BATCH):
            game, _ = start(name, seed)
            lines = list(playthrough(game, seed, bundled_engine(name).design.writer.names))
            yield lines, game.outcome.winner is not None

    lines = next(lines for lines, is_won in games() if is_won)
    if len(lines) <= LINES_IN_A_SHORT_GAME:
        lines += ["", *next(lines for lines, _ in games() if len(lines) > LINES_IN_A_SHORT_GAME)]
    told = "\n".join(lines) + "\n"
    stored = Path(__file__).parent / "playthroughs" / f"{name}.txt"
    if os.environ.get("UPDATE_PLAYTHROUGHS"):
        stored.write_text(told, encoding="utf-8", newline="\n")
    assert told == stored.read_text(encoding="utf-8")


@every_game
@pytest.mark.parametrize("paper", first_and_sweep(["a4", "letter"]))
def test_a_copy_builds_with_no_warning(name, paper, tmp_path, bundled_build):
    folder = bundled_build(name) if paper == "a4" else Folder.bundled(tmp_path, name).build("--paper", paper)
    design = bundled_engine(name).design
    cards = folder.pdf("cards").text().replace(" ", "").casefold()
    names = [entry.name.replace("'", "’") for entry in design.entries]
    assert [name for name in names if name.replace(" ", "").casefold() not in cards] == []
    assert "Checked against the engine: moves and numbers." in folder.pdf("rulebook").text()
    assert all(len(folder.pdf(f"deck-{deck.stem}")) for deck in design.decks)
    assert not list(folder.root.rglob("__pycache__"))


def test_each_game_has_its_own_art_style_and_emblems():
    designs = [bundled_engine(name).design for name in GAMES]
    assert len({design.model.look.art_style.text for design in designs}) == len(GAMES)
    emblems = Counter(art for design in designs for art in {entry.art for entry in design.entries})
    assert [art for art, games in emblems.items() if games > 1] == []


@every_game
def test_the_books_fold_into_booklets_and_end_with_the_quick_reference(name, bundled_build):
    folder = bundled_build(name)
    text = folder.pdf("rulebook").text()
    assert text.rindex("Quick reference") > text.rindex("Index")
    assert len(folder.pdf("booklet"))


@pytest.mark.parametrize("name", first_and_sweep(GAMES))
@pytest.mark.parametrize("paper", first_and_sweep(["140x140mm", "a5"]))
def test_the_books_suit_any_paper_and_end_with_the_quick_reference(name, paper, tmp_path):
    folder = Folder.bundled(tmp_path, name).build("--only", "rulebook", "--paper", paper)
    text = folder.pdf("rulebook").text()
    assert text.rindex("Quick reference") > text.rindex("Index")
