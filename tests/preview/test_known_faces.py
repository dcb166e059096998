"""A face is drawn again only if an edit can have changed it, and always if it has."""

import io

import pytest
from PIL import Image

from publish.preview.checking import next_view
from publish.preview.live import Live
from publish.preview.views import GameView
from publish.sources.workspace import Workspace

CARDS, RULES, BARS = "cards/{game}/cards.yaml", "rulebooks/{game}/rules.yaml", "templates/{game}/bars.yaml"


def png(color):
    data = io.BytesIO()
    Image.new("RGB", (600, 600), color).save(data, "PNG")
    return data.getvalue()


def with_part(part):
    return f"extends: bars\nparts:\n  more: {{at: '20, 78, 30, 5', {part}}}\n"


def with_text(text):
    return with_part(f"draw: text, text: '{text}'")


class Watched:
    def __init__(self, folder):
        self.folder, self.live = folder, Live(Workspace(folder.root), [])
        self.live.check(folder.game)

    def redrawn(self, name):
        """The names of the cards that were. Every picture must be as it is when nothing is kept."""
        before = self.live.view(self.folder.game)
        self.live.notice([self.folder.path(name)])
        self.live.check(self.folder.game)
        after = self.live.view(self.folder.game)
        fresh = next_view(GameView(), self.live.workspace, self.folder.game, lambda *_: None)
        assert [card.picture.key for card in after.cards] == [card.picture.key for card in fresh.cards]
        assert after.problems == fresh.problems
        return [new.name for old, new in zip(before.cards, after.cards, strict=True) if new.face is not old.face]


def test_an_edit_redraws_only_the_cards_that_it_affects(cards_only):
    folder = cards_only
    folder.edit(CARDS, "  rent: 3\n", "  rent: 3\n  art: silk.png\n")
    folder.write("art/{game}/silk.png", png("red"))
    watched = Watched(folder)
    folder.write(CARDS, "# Every card moves down a line.\n" + folder.read(CARDS).replace("First to", "Last to"))
    assert watched.redrawn(CARDS) == ["Lamp Runner"]
    folder.write("art/{game}/silk.png", png("blue"))
    assert watched.redrawn("art/{game}/silk.png") == ["Silk Arcade"]
    folder.write("rulebooks/{game}/01.md", "# Words\n")
    assert watched.redrawn("rulebooks/{game}/01.md") == []
    folder.edit(RULES, "  stall:\n", "  stall:\n    label: Booth\n")
    assert {"Noodle Cart", "Silk Arcade"} <= set(watched.redrawn(RULES))


@pytest.mark.parametrize(
    ("layout", "name", "old", "new"),
    [
        (with_text("{{ cards.silk_arcade.rent }}"), CARDS, "  rent: 3\n", "  rent: 2\n"),
        (with_text("{{ rules.spare }}"), RULES, "spare: 1", "spare: 2"),
        (with_text("{{ twice(1) }}"), RULES, "spare: 1", "spare: 2"),
        (with_text("[[Silk Arcade]]"), CARDS, "name: Silk Arcade", "name: Silk Road"),
        (with_text("{spare}"), RULES, "mdi:star", "mdi:heart"),
        (with_part("draw: card, card: Silk Arcade, when: type == 'trader'"), CARDS, "  rent: 3\n", "  rent: 2\n"),
        (with_part("draw: art, art: frame.png"), "art/{game}/frame.png", None, png("blue")),
    ],
    ids=["another card", "a constant", "a formula", "a reference", "an icon", "a card on a card", "a frame"],
)
def test_a_face_follows_whatever_else_its_layout_reads(cards_only, layout, name, old, new):
    folder = cards_only
    folder.edit(RULES, "constants:\n", "constants:\n  spare: 1\n")
    folder.edit(RULES, "icons:\n", "icons:\n  spare: mdi:star\n")
    folder.edit(RULES, "formulas:\n", "formulas:\n  twice(n): n * rules.spare\n")
    folder.write(BARS, layout)
    folder.write("art/{game}/frame.png", png("red"))
    watched = Watched(folder)
    assert watched.live.view(folder.game).errors == []
    folder.edit(name, old, new) if old else folder.write(name, new)
    assert "Lamp Runner" in watched.redrawn(name)
