"""A slip that hides cards is one error, whatever the chapters work out from those cards."""

import pytest
from support import BASE_GAMES, Folder

CHAPTER, DECK = "rulebooks/{game}/01-play.md", "cards/{game}/decks/reeds.yaml"
MODEL = """format: 1
title: Pond
deck_rules:
  - {require: deck | length == 3, message: is not of three cards, rule: size}
"""
CLAIMS = """# Play

## Size {#size}

There are [two]{cards | length} designs, and [three]{decks.reeds | length} cards in a deck.

```example
title: A whole deck
steps:
  - do: check_deck(decks.reeds)
    say: It has [three]{decks.reeds | length} cards.
```
"""


@pytest.fixture
def pond(tmp_path):
    folder = Folder(tmp_path, "pond")
    folder.write("rulebooks/{game}/rules.yaml", MODEL)
    folder.write("cards/{game}/frogs.yaml", "- name: Frog\n")
    folder.write("cards/{game}/newts.yaml", "- name: Newt\n")
    folder.write(DECK, "cards:\n  Frog: 2\n  Newt: 1\n")
    folder.write(CHAPTER, CLAIMS)
    return folder


@pytest.mark.parametrize(
    ("name", "slip"),
    [("cards/{game}/frogs.yaml", "oops: [\n"), (DECK, "oops: [\n"), (DECK, "  Nwet: 1\n")],
)
def test_only_the_slip_and_what_does_not_follow_from_it_are_reported(pond, name, slip):
    line = pond.append(CHAPTER, "\nThe name has [nine]{cards.newt.name | length} letters.\n") + 1
    pond.edit(DECK, "  Newt: 1\n", "" if "Nwet" in slip else "  Newt: 1\n")
    slipped = pond.append(name, slip)
    assert [(each["file"], each["line"]) for each in pond.problems()] == [
        (name.format(game="pond"), slipped),
        (CHAPTER.format(game="pond"), line),
    ]


def test_a_deck_that_an_example_is_refused_names_its_rule_once(pond):
    pond.edit(DECK, "Frog: 2", "Frog: 1")
    [refusal] = [each["message"] for each in pond.problems() if each["code"] == "refused"]
    assert refusal.count("(rule ") == 1


@pytest.mark.sweep
@pytest.mark.parametrize("game", [*BASE_GAMES, "salt-raiders"])
def test_a_slip_in_a_bundled_game_is_one_error(tmp_path, game):
    folder = Folder.bundled(tmp_path, game)
    name = f"cards/{game}/{min(folder.path('cards/{game}').glob('*.yaml')).name}"
    folder.append(name, "oops: [\n")
    assert folder.problem()["file"] == name
