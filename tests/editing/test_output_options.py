"""The print options of the Print and export view, down to publish.yaml's bytes."""

import pytest
from desks import Desk, Refused

from publish.editing.output.controls import PRESS, PRINTING
from publish.editing.output.exporter import kinds
from publish.exports.kinds import KINDS
from publish.exports.press import settings
from publish.pipeline.options import READERS, read_options
from publish.sources.problems import Problems
from publish.sources.workspace import Workspace


def act(folder, action, meanwhile=None, **fields):
    """As the page does, which asks for the form first."""
    desk = Desk(folder, is_checked=False)
    desk.do("output/form")
    if meanwhile:
        folder.write("publish.yaml", meanwhile)
    return desk.do(f"output/{action}", **fields)


def saved(folder):
    path = folder.path("publish.yaml")
    return path.read_bytes().decode() if path.exists() else None


def test_every_option_and_every_export_is_offered():
    assert sorted(key for group in PRINTING.values() for key in group) == sorted(READERS)
    assert set(PRESS) == set(settings.READERS)
    offered = {
        each["kind"]: {*each["typed"], *(key.removeprefix("press.") for key in each["saved"])} for each in kinds()
    }
    assert offered == {name: set(kind.options) for name, kind in KINDS.items()}


@pytest.mark.parametrize(
    ("before", "option", "text", "after"),
    [
        (None, "paper", "letter", "paper: letter\n"),
        (None, "paper", "a4", None),
        ("paper: letter\n", "paper", "21 x 29.7 cm", None),
        ("# Mine\r\ngap: 2  # punch\r\n", "gap", "1/8 in", "# Mine\r\ngap: 1/8 in  # punch\r\n"),
        ("# Mine\r\ngap: 2\r\n", "gap", "0 mm", "# Mine\r\n"),
        ("# Mine\n", "booklet", "true", "# Mine\nbooklet: true\n"),
        ("\ufeffgap: 2\nboxes: yes\n", "boxes", "false", "\ufeffgap: 2\n"),
        ("back_offset: [1, 2]\ngap: 1\n", "back_offset", "-1.5, 2", "back_offset: -1.5, 2\ngap: 1\n"),
        ("back_offset: [1, 2]\ngap: 1\n", "back_offset", "0, 0", "gap: 1\n"),
        ("backs: separate\n", "backs", "none", "backs: none\n"),
        ("backs: none\n", "backs", "", None),
        ("sleeves: true\n", "card_thickness", "0.32", "sleeves: true\ncard_thickness: 0.32\n"),
        ("bleed: 2\n", "press.bleed", "4", "bleed: 2\npress:\n  bleed: 4\n"),
        ("bleed: 2\npress:\n  bleed: 4\n", "press.bleed", "3", "bleed: 2\n"),
        (None, "press.boxes", "false", "press:\n  boxes: false\n"),
        ("press: {profile: swop}\n", "press.profile", "fogra39", None),
    ],
)
def test_an_option_is_saved_by_the_smallest_change(starter, before, option, text, after):
    if before:
        starter.write("publish.yaml", before)
    assert "mistake" not in act(starter, "set", option=option, text=text)
    assert saved(starter) == after
    problems = Problems()
    read_options(Workspace(starter.root), problems)
    assert list(problems) == []


@pytest.mark.parametrize(
    ("option", "text", "mistake"),
    [
        ("gap", "99", 'gap between cards should be from 0 to 25 mm, not "99"'),
        ("backs", "long", 'card backs cannot be "long"'),
        ("press.profile", "../coated.icc", "leads outside the workspace"),
        ("select", "card.count >", "card.count >"),
    ],
)
def test_a_mistake_is_told_and_not_saved(starter, option, text, mistake):
    assert mistake in act(starter, "set", option=option, text=text)["mistake"]
    assert saved(starter) is None


def test_the_form_shows_what_was_typed_in_the_file(starter):
    starter.write("publish.yaml", "paper: Letter\nbleed: 2\nback_offset: [1/2 in, -1]\nsleeves: Yes\nbacks: both\n")
    fields = act(starter, "form")["fields"]
    chosen = {key: fields[key]["choice"] for key in ("paper", "bleed", "sleeves", "backs", "press.standard")}
    assert chosen == {"paper": "letter", "bleed": None, "sleeves": "true", "backs": None, "press.standard": ""}
    assert (fields["back_offset"]["pair"], fields["card_thickness"]["example"]) == (["12.7", "-1"], "0.6")
    assert [key for key in fields if fields[key]["mistake"]] == ["backs"]
    assert [key for key in fields if fields[key]["shape"] == "flag" and fields[key]["on"]] == ["press.boxes"]


@pytest.mark.parametrize(("before", "meanwhile"), [("gap: [\n", None), ("gap: 1\n", "gap: 2\n")])
@pytest.mark.parametrize("text", ["3", ""])
def test_a_file_that_is_broken_or_has_just_changed_is_left(starter, before, meanwhile, text):
    starter.write("publish.yaml", before)
    with pytest.raises(Refused, match=r"stops it being read|changed by another program"):
        act(starter, "set", meanwhile, option="gap", text=text)
    assert saved(starter) == (meanwhile or before)
