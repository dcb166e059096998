"""A keyword's parameter may be a card."""

import pytest
from support import Folder

CARDS = "cards/quay/cards.yaml"
RULES = """
format: 1
title: Quay
fields: {cost: {type: int, default: 1}}
keywords:
  gift: {params: {what: card}, text: "Gain a {{ what }}.", repeats: true}
  pawn:
    params: {n: int, what: {type: card, default: Penny}}
    text: "Sell a {{ what }} for {{ what.cost + n }}."
    glossary: Sell a card.
  haul: {params: {what: {type: list, of: card, split: +}}, text: "Gain {{ what }}."}
"""


def quay(root, keywords):
    folder = Folder(root, "quay")
    folder.write("rulebooks/quay/rules.yaml", RULES)
    others = '- {name: Penny}\n- {name: Ebb/Flow, cost: 4}\n- {name: "Mab, the Elder", id: mab}\n'
    folder.write(CARDS, f"- name: Fishwife\n  keywords: [{keywords}]\n{others}")
    return folder


def test_the_parameter_is_the_card_itself(tmp_path):
    folder = quay(tmp_path, "Gift penny, Gift mab, Gift Fishwife, 'Hock: Pawn 2/Ebb/Flow', Haul Penny+mab")
    example = "steps:\n  - expect: cards.fishwife.keywords.gift == [cards.penny, cards.mab, cards.fishwife]"
    folder.write("rulebooks/quay/rules.md", f"# Quay\n\n```example\n{example}\n```\n")
    folder.append(CARDS, "- {name: Broker, keywords: [Pawn 1]}\n")
    assert folder.run("build", "--strict").status == 0
    text = folder.pdf("cards").text()
    for words in (
        "Gift Penny. (Gain a Penny.)",
        "Gain a Mab, the Elder.",
        "Hock (Pawn 2/Ebb/Flow). (Sell a Ebb/Flow for 6.)",
        "Gain Penny+Mab, the Elder.",
        "Sell a Penny for 2.",
    ):
        assert words in text
    assert "Gain a X." in folder.pdf("rulebook").text()
    assert [
        folder.run(*command).status for command in (["cards", "quay", "--json"], ["printed", "quay"], ["schema"])
    ] == [0, 0, 0]


def test_a_wrong_name_is_one_located_error(tmp_path):
    problem = quay(tmp_path, "Gift Peny, Gift Penny").problem()
    assert (problem["line"], problem["column"]) == (2, 14)
    assert problem["message"] == 'card "Fishwife": there is no card "Peny". Did you mean "Penny"?'


@pytest.mark.parametrize("typed", ["Gift", "Pawn Penny"])
def test_a_missing_parameter_is_still_refused(tmp_path, typed):
    assert typed in quay(tmp_path, typed).problem()["message"]
