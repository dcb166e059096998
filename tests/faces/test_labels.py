"""The labels of tags, costs and stats."""

import random
import re

import pytest
from support import Folder

from publish.model.fields import Display
from publish.model.short_labels import short_labels


def game(root, model, card):
    folder = Folder(root, "g")
    folder.write("rulebooks/g/rules.yaml", model)
    folder.write("cards/g/cards.yaml", f"- {{name: Otter, {card}}}\n")
    return folder


def test_a_labelled_tag_has_its_label_once(tmp_path):
    model = """
fields:
  on_win: {show: tag, labelled: true}
  needs: {type: list, show: tag, labelled: true}
  river: {show: tag, label: River}
  depth: {type: int, show: tag}
derived:
  twice: {value: card.depth * 2, show: tag, labelled: true}
"""
    text = (
        game(tmp_path, model, "on_win: +1 fish, needs: [wood, rope], river: Wye, depth: 2").build().pdf("cards").text()
    )
    assert "ON WIN: +1 FISH · NEEDS: WOOD, ROPE · WYE · DEPTH 2 · TWICE: 4" in text


@pytest.mark.parametrize(
    ("layout", "show", "keys", "labels"),
    [
        ("bars", "stat", "range_min range_max hit_points", ["R MIN", "R MAX", "HP"]),
        ("classic", "stat", "intelligence intimidation", ["INTEL", "INTIM"]),
        ("bars", "cost", "mammoths mandrake woodwork", ["MM", "MN", "WO"]),
        ("classic", "stat", "a b c d e f mammoths mammamia", ["MAO", "MAA"]),
    ],
)
def test_short_labels_differ_in_print(tmp_path, layout, show, keys, labels):
    fields = "".join(f"  {key}: {{type: int, default: 1, show: {show}}}\n" for key in keys.split())
    text = game(tmp_path, f"layout: {layout}\nfields:\n{fields}", "").build().pdf("cards").text()
    assert [label for label in labels if f" {label} " not in f" {text} "] == [], text


def test_types_with_the_same_stat_and_value_each_print_it_their_own_way(tmp_path):
    shorts = {"otter": "SWIM", "heron": "WADE", "stoat": "SWIM"}
    stat = "  {}: {{fields: {{pace: {{type: int, show: stat, short: {}}}}}}}\n"
    folder = game(tmp_path, "types:\n" + "".join(stat.format(*each) for each in shorts.items()), "type: otter, pace: 7")
    folder.append("cards/g/cards.yaml", "- {name: Hern, type: heron, pace: 7}\n- {name: Sly, type: stoat, pace: +7}\n")
    text = folder.build().pdf("cards").text()
    assert re.findall(r"\S+ (?:SWIM|WADE)", text) == ["7 SWIM", "7 WADE", "+7 SWIM"]


def test_no_two_are_ever_alike_and_one_that_is_alone_is_kept():
    chance, words = random.Random(1), ["Range", "Rank", "min", "max", "Initiative", "Initiation", "R", "1", "12", "火"]
    for _ in range(300):
        labels = [" ".join(chance.choices(words, k=chance.randint(1, 3))) for _ in range(chance.randint(2, 12))]
        displays = {f"k{index}": Display(label, "cost") for index, label in enumerate([*labels, "Hit points"])}
        shorts = short_labels(displays | {"typed": Display("Typed", "stat", "rm")})
        assert (shorts[f"k{len(labels)}"].short, shorts["typed"].short) == ("HP", "rm")
        for forms, longest in zip(zip(*shorts.values(), strict=True), (8, 3, 2), strict=True):
            assert len({form.upper() for form in forms}) == len(shorts), labels
            assert max(map(len, forms)) <= longest


def test_a_short_typed_twice_is_a_warning(tmp_path):
    model = "fields:\n  power: {type: int, show: stat, short: P}\n  price: {type: int, show: cost, short: p}\n"
    problem = game(tmp_path, model, "power: 1, price: 2").problem()
    assert (problem["severity"], problem["code"]) == ("warning", "same-short")
    assert '"price" and "power"' in problem["message"]
