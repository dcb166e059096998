"""A deck that is drawn on several cores gives the very files and problems that it does on one."""

import io
import multiprocessing
import shutil
import time
from functools import partial

import pytest
from PIL import Image
from support import BASE_GAMES, Folder

from publish.pipeline import cores, large_decks
from publish.pipeline.helpers import Helpers

CARDS = "cards/{game}/cards.yaml"
RULES = """
format: 1
title: Tides
fields:
  depth: {type: int, icon: "mdi:waves", show: stat}
  crest: {type: text, default: ""}
types:
  boat: {layout: own}
  reef: {color: "#8A2B2B"}
  chart: {layout: inset}
"""
OWN = """
extends: bars
parts:
  crest: {draw: art, at: "20, 20, 9, 9", when: card.crest, art: card.crest, opacity: 0.5, shadow: true}
  glow: {draw: box, at: "40, 20, 9, 9", fill: [red, blue]}
"""
INSET = """
extends: bars
parts:
  small: {draw: card, card: "'Blurred'", at: "20, 20, 18, 25"}
"""
DECK = """
- {name: Skiff, type: boat, depth: 1, art: wave.jpg, back: Wreck}
- {name: Shoal, type: reef, depth: 2}
- {name: Atlas, type: chart, depth: 2}
- {name: Yawl, type: boat, depth: 1, art: wave.jpg, crest: ../common/crest.png, count: 3}
- {name: Blurred, type: reef, art: tiny.png, depth: 3}
- {name: Ketch, type: boat, depth: 4, art: large.jpg, text: "**Offshore.** Ωμέγα ✓"}
- {name: Sketch, type: boat, depth: 4, status: draft}
- {name: Blurred too, type: reef, art: tiny.png, depth: 3}
- {name: Globe, type: chart, depth: 5}
- {name: Wreck, type: reef, depth: 6, text: Only a back.}
- {name: Sloop, type: boat, depth: 7, art: wave.jpg}
"""


def picture(side, kind):
    data = io.BytesIO()
    Image.radial_gradient("L").resize((side, side)).convert("RGB").save(data, kind)
    return data.getvalue()


@pytest.fixture
def tides(tmp_path):
    folder = Folder(tmp_path, "tides")
    files = {
        "rulebooks/{game}/rules.yaml": RULES,
        "templates/{game}/own.yaml": OWN,
        "templates/{game}/inset.yaml": INSET,
        CARDS: DECK,
        "cards/{game}/decks/few.yaml": "name: Few\ncards: {Sloop: 2, Ketch: 1}\n",
        "art/{game}/wave.jpg": picture(400, "JPEG"),
        "art/{game}/large.jpg": picture(1400, "JPEG"),
        "art/{game}/tiny.png": picture(20, "PNG"),
        "art/common/crest.png": picture(90, "PNG"),
    }
    for name, content in files.items():
        folder.write(name, content)
    return folder


def outcome(folder, *command):
    """What the command says, and all that it writes, with its record of what each file was made from."""
    shutil.rmtree(folder.path("build"), ignore_errors=True)
    result = folder.run(*command)
    assert multiprocessing.active_children() == []
    files = (path for path in folder.path("build").rglob("*") if path.suffix == ".pdf" or path.name == "origins")
    return result, {path.name: path.read_bytes() for path in files}


@pytest.fixture
def share(monkeypatch):
    """Makes any deck a large one, and lets its helpers finish first. Gives the numbers of the cards that they send."""
    sent, arrived = [], Helpers.arrived

    def patiently(before_waiting, on_a_message, helpers):
        before_waiting()
        is_working = True
        while is_working:
            is_working = any(process.is_alive() for process in helpers.processes)
            for message in arrived(helpers):
                sent.extend(message.faces)
                on_a_message(helpers)
                yield message
            time.sleep(0.005 * is_working)

    def start(cores_in_all=2, threshold="_BYTES_FOR_A_HELPER", before_waiting=lambda: None, on_a_message=id):
        monkeypatch.setattr(large_decks, threshold, 1)
        monkeypatch.setattr(cores, "cores", lambda: cores_in_all)
        wait = partial(patiently, before_waiting, on_a_message)
        monkeypatch.setattr(Helpers, "arrived", lambda helpers: wait(helpers))
        return sent

    return start


def test_a_build_is_the_same_on_two_cores(tides, share):
    command = "build", "--backs", "long-edge", "--bleed", "2"
    result, files = alone = outcome(tides, *command)
    assert result.status == 0 and "will look blurred" in result.err, result.err
    assert {"cards.pdf", "deck-few.pdf"} < set(files) and b"art/common/crest.png" in files["origins"]
    sent = share()
    assert outcome(tides, *command) == alone
    assert set(sent) == {0, 1, 3, 5, 6, 9, 10}  # not those with a warning, or with another card on them


def test_a_deck_that_is_saved_meanwhile_is_not_mixed_with_its_new_self(tides, share):
    _, alone = outcome(tides, "build", "--only", "cards")
    reordered = "\n".join(reversed(DECK.splitlines()))
    share(before_waiting=lambda: tides.read(CARDS) == reordered or tides.write(CARDS, reordered))
    assert outcome(tides, "build", "--only", "cards")[1]["cards.pdf"] == alone["cards.pdf"]


@pytest.mark.sweep
@pytest.mark.parametrize("command", [("check", "--json"), ("build", "--draft")], ids=" ".join)
@pytest.mark.parametrize("cores_in_all, threshold", [(1, "_BYTES_FOR_A_HELPER"), (3, "_CARDS_FOR_A_HELPER")])
def test_errors_are_the_same_and_in_the_same_order(tides, share, command, cores_in_all, threshold):
    tides.append(
        CARDS, f"- {{name: Long, type: boat, text: {'Word ' * 400}}}\n- {{name: Deep, type: reef, depth: x}}\n"
    )
    tides.append(CARDS, "- {name: Lost, type: boat, crest: lost.png}\n- {name: Gone, type: boat, crest: gone.png}\n")
    tides.edit("templates/{game}/inset.yaml", "draw: card", "draw: card, colour_of: red")
    alone = outcome(tides, *command)
    assert alone[0].status == 1
    sent = share(cores_in_all, threshold)
    assert outcome(tides, *command) == alone
    assert bool(sent) == (cores_in_all > 1)
    assert tides.path("build").exists() == (command[0] == "build")


@pytest.mark.sweep
def test_the_cards_of_a_helper_that_dies_are_drawn_all_the_same(tides, share):
    tides.append(CARDS, "".join(f"- {{name: Buoy {number}, type: reef}}\n" for number in range(200)))
    alone = outcome(tides, "build")
    sent = share(on_a_message=lambda helpers: helpers.processes[0].kill())
    assert outcome(tides, "build") == alone
    assert 0 < len(sent) < 200


@pytest.mark.sweep
def test_the_ink_saver_is_given_whole_drawings(tides, share):
    alone = outcome(tides, "build", "--ink-saver")
    share()
    assert outcome(tides, "build", "--ink-saver") == alone


@pytest.mark.sweep
@pytest.mark.parametrize("game", BASE_GAMES)
def test_a_bundled_game_is_the_same_on_two_cores(tmp_path, share, game):
    folder, command = Folder.bundled(tmp_path, game), ("build", game, "--backs", "long-edge", "--blanks", "--boxes")
    alone = outcome(folder, *command)
    sent = share()
    assert outcome(folder, *command) == alone
    assert sent and "cards.pdf" in alone[1]
