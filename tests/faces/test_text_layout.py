"""`layout: text`."""

import pytest
from support import MM, Folder

from publish.sources.typed import CARD_SIZES

SENTENCE = "When this enters the river, each player draws two cards and discards one unless they pay a fish now. "
STATS = [
    "cost",
    "range_min",
    "range_max",
    "hit_points",
    "armor",
    "speed",
    "intelligence",
    "intimidation",
    "luck",
    "morale",
    "stealth",
    "upkeep",
]
FIELDS = "fields:\n" + "".join(f"  {key}: {{type: int, optional: true, show: stat}}\n" for key in STATS)
NUMBERS = ", ".join(f"{key}: {value}" for value, key in enumerate(STATS, 20))


def built(root, model, *cards):
    folder = Folder(root, "g")
    folder.write("rulebooks/g/rules.yaml", f"layout: text\n{model}\n{FIELDS}")
    folder.write("cards/g/cards.yaml", "".join(f"- {{{card}}}\n" for card in cards))
    return folder.build().pdf("cards")


def test_900_characters_fit_beside_a_dozen_stats(tmp_path):
    text = built(tmp_path, "", f'name: Pike, text: "{SENTENCE * 9}", {NUMBERS}').text()
    assert (SENTENCE * 9).strip() in text
    assert "20 COST 21 R MIN 22 R MAX 23 HP" in text
    assert "31 UPKEEP" in text


def test_a_few_words_and_a_lone_name_are_large_and_centred(tmp_path):
    question = "Which animal would you least like to meet in a narrow boat after dark?"
    pdf = built(tmp_path, "", "name: Otter, text: Quack twice", f'name: "{question}"')
    letters = pdf.find("Quack twice")
    assert letters[0].size > 14
    assert (letters[0].left + letters[-1].right) / 2 == pytest.approx(pdf.size()[0] / 2 - 63.5 * MM, abs=2)
    assert pdf.find(question)[0].size >= 15


@pytest.mark.parametrize("orientation", ["portrait", "landscape"])
def test_every_size_holds_a_full_card(tmp_path, orientation):
    types = "".join(f"  {size}: {{card_size: {size}, orientation: {orientation}}}\n" for size in CARD_SIZES)
    kinds = f'name: Pike, title: Of the Weir, serial: A1, text: "{SENTENCE}", {NUMBERS}', f'name: "{SENTENCE * 2:.195}"'
    cards = [f"type: {size}, {card}" for size in CARD_SIZES for card in kinds]
    assert built(tmp_path, f"types:\n{types}", *cards).text().count(SENTENCE.strip()) == len(cards)
