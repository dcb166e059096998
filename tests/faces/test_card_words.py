"""A card's words, however a layout of the designer's own asks for them."""

import pytest
from support import Folder

MODEL = """layout: own
icons: {coin: mdi:circle}
constants: {toll: 3}
keywords: {swift: {label: Swift, style: bare}}
fields:
  upper_half: {type: text, show: text, optional: true}
  motto: {type: text, optional: true}
  gold: {type: int, default: 1}
"""


def game(root, text, card, values="{}"):
    folder = Folder(root, "g")
    folder.write("rulebooks/g/rules.yaml", MODEL)
    words = f'{{draw: text, at: "5, 5, 50, 70", text: "{text}"}}'
    folder.write("templates/g/own.yaml", f"values: {values}\nparts: {{words: {words}}}")
    folder.write("cards/g/cards.yaml", f"- {{name: One, {card}}}")
    return folder


@pytest.mark.parametrize("key", ["text", "flavor", "upper_half"])
def test_a_field_prints_with_its_markup(tmp_path, key):
    folder = game(tmp_path, f"{{{{ card.{key} }}}}", f'{key}: "**Pay** {{{{ rules.toll }}}} {{coin}} *now*."')
    assert "Pay 3 now." in folder.build().pdf("cards").text()
    assert folder.cards()[0][key] == "**Pay** {{ rules.toll }} {coin} *now*."


def test_paragraphs_print_each_on_a_line(tmp_path):
    pdf = game(tmp_path, "{{ paragraphs }}", 'keywords: Swift, text: "**Pay**.\\nRun."').build().pdf("cards")
    assert "Swift. Pay. Run." in pdf.text()
    assert pdf.find("Swift")[0].bottom < pdf.find("Pay")[0].top < pdf.find("Run")[0].top


@pytest.mark.parametrize(
    ("text", "card", "message"),
    [
        ("{{ card.motto }}", 'motto: "*Ever* on"', "its markup will show"),
        ("{{ card.text | upper }}", 'text: "**Pay**."', "its markup will show"),
        ("{{ card.text }}", "text: Pay., keywords: Swift", "leaves out a card's keywords"),
    ],
)
def test_what_would_print_wrong_is_a_warning(tmp_path, text, card, message):
    problem = game(tmp_path, text, card).problem()
    assert problem["severity"] == "warning"
    assert message in problem["message"]


def test_a_value_that_names_a_field_is_not_taken_for_a_colour(tmp_path):
    assert '"gold"' in game(tmp_path, "{{ price }}", "gold: 2", "{price: gold}").problem()["message"]
