"""Words that a later part covers, and icons that run off the face."""

import io

import pytest
from PIL import Image
from support import Folder

WORDS = (
    '{draw: text, at: "6, 40, 50, 14", size: 10, text: "Each rival must discard down to three cards, or pay you 2."%s}'
)
COVERS = {
    "badge": '{draw: oval, at: "40, 36, 12, 12", fill: black}',
    "wedge": '{draw: polygon, points: "(0, 30), (30, 43), (0, 60)", fill: [white, black]}',
    "stripe": '{draw: line, points: "(20, 30), (30, 60)", line: 9}',
    "border": '{draw: box, at: "4, 4, 55, 80", stroke: black, line: 24}',
    "emblem": """{draw: icon, at: "20, 36, 12, 12", icon: '"mdi:shield"'}""",
    "swung": '{draw: box, at: "25, 10, 6, 24", turn: 170, pivot: "0.5, 1", fill: black}',
    "dusk": '{draw: box, at: "0, 0, 63, 46", fill: [clear, black]}',
    "scenery": '{draw: art, at: "0, 0, 63, 43"}',
    "narrow_frame": """{draw: art, at: "0, 0, 63, 88", art: '"narrow.png"'}""",
}
HARMLESS = {
    "corner": '{draw: oval, at: "40, 43.5, 30, 30", fill: black}',
    "beside": '{draw: box, at: "46, 44.6, 12, 9", fill: black}',
    "wash": '{draw: box, at: "0, 0, 63, 88", fill: black, opacity: 0.4}',
    "dawn": '{draw: box, at: "0, 0, 63, 88", fill: [clear, black]}',
    "veil": '{draw: group, opacity: 0.5, parts: {cloth: {draw: box, at: "0, 0, 63, 88", fill: black}}}',
    "strike": '{draw: line, points: "(5, 42.3), (58, 42.3)", line: 1}',
    "bar": '{draw: box, at: "5, 42, 50, 0.5", fill: black}',
    "keyline": '{draw: box, at: "3, 3, 57, 82", radius: 3, stroke: black, line: 4}',
    "ring": """{draw: icon, at: "-7, 4, 78, 78", icon: '"mdi:circle-outline"', decoration: true}""",
    "frame": """{draw: art, at: "0, 0, 63, 88", art: '"wide.png"'}""",
    "watermark": """{draw: icon, at: "20, 30, 60, 60", icon: '"mdi:shield"', opacity: 0.2}""",
    "slim": """{draw: icon, at: "-4, 10, 20, 6", icon: '"mdi:circle"'}""",
}
OVER = '{draw: text, at: "%s, 50, 22", size: %s, text: "%s"}'
PIP = '{draw: icon, at: "%s, 10, 8, 8", icon: mdi:heart%s}'
# Two parts, and what is said of the second.
PAIRS = {
    "garbled": (WORDS % "", OVER % ("8, 40.5", 9, "Draw a card"), "error"),
    "numeral": (WORDS % "", OVER % ("8, 38", 40, "88"), "warning"),
    "next_line": (OVER % ("8, 40", 9, "Draw a card, Jay"), OVER % ("8, 43.2", 9, "Then lose it"), None),
    "hand_made_shadow": (WORDS % "", WORDS.replace("6, 40", "6.2, 40.2") % "", None),
    "over_a_watermark": (WORDS % ", opacity: 0.2", OVER % ("8, 40.5", 9, "Draw a card"), None),
    "under_a_tab": (PIP % (10, ""), '{draw: box, at: "11, 0, 20, 20", fill: black}', "warning"),
    "crowded": (PIP % (10, ""), '{draw: icon, at: "9.5, 6, 15, 15", icon: mdi:square}', "warning"),
    "peeping": (PIP % (10, ""), '{draw: box, at: "16, 0, 20, 20", fill: black}', None),
    "layered": (PIP % (10, ""), PIP % (10.3, ", color: white"), None),
    "numbered": (PIP % (10, ""), OVER % ("11, 10", 20, "8"), None),
    "tucked": (PIP % (10, ", decoration: true"), '{draw: box, at: "11, 0, 20, 20", fill: black}', None),
}
PIPS = """{draw: icon, each: range(12), at: "5 + index * 7, 10, 6, 6", icon: '"mdi:circle"'}"""


def frame(border):
    picture, data = Image.new("RGBA", (630, 880), "brown"), io.BytesIO()
    picture.paste((0, 0, 0, 30), (border, border, 630 - border, 880 - border))
    picture.save(data, "PNG")
    return data.getvalue()


@pytest.fixture(scope="module")
def problems(tmp_path_factory):
    """By the name of each layout, which has one card."""
    words = {"rules": WORDS % ""}
    layouts = {name: words | {name: part} for name, part in (COVERS | HARMLESS | {"pips": PIPS}).items()}
    layouts["under"] = {"badge": COVERS["badge"]} | words
    layouts["meant"] = {"rules": WORDS % ", decoration: true", "badge": COVERS["badge"]}
    layouts["grouped"] = {"all": f"{{draw: group, parts: {{rules: {WORDS % ''}}}}}", "badge": COVERS["badge"]}
    layouts["masked"] = {"all": f'{{draw: group, mask: "(0, 0), (63, 0), (0, 88)", parts: {{rules: {WORDS % ""}}}}}'}
    layouts["framed"] = {"all": f"{{draw: group, mask: oval, parts: {{rules: {WORDS % ''}}}}}"}
    layouts["long"] = {"rules": words["rules"].replace("50, 14", "50, 1"), "badge": COVERS["badge"]}
    layouts |= {name: {"first": first, "second": second} for name, (first, second, _) in PAIRS.items()}
    folder = Folder(tmp_path_factory.mktemp("hidden"), "g")
    folder.write("art/g/narrow.png", frame(120))
    folder.write("art/g/wide.png", frame(50))
    folder.write("rulebooks/g/rules.yaml", "types:\n" + "".join(f"  {n}: {{layout: {n}}}\n" for n in layouts))
    folder.write("cards/g/cards.yaml", "".join(f"- {{name: {n}, type: {n}}}\n" for n in layouts))
    for name, parts in layouts.items():
        folder.write(f"templates/g/{name}.yaml", "parts:\n" + "".join(f"  {n}: {part}\n" for n, part in parts.items()))
    found = folder.problems()
    return {problem["file"].removeprefix("templates/g/").removesuffix(".yaml"): problem for problem in found}


@pytest.mark.parametrize("name", COVERS)
def test_a_part_over_words_is_an_error_that_names_both(problems, name):
    assert (problems[name]["line"], problems[name]["code"]) == (3, "covered-text")
    assert f'card "{name}": the part "{name}" covers words of the part "rules" (line 2' in problems[name]["message"]


def test_an_icon_off_the_face_is_an_error(problems):
    assert 'the part "pips" puts an icon off the edge' in problems["pips"]["message"]


@pytest.mark.parametrize("name", PAIRS)
def test_words_over_words_and_covered_icons(problems, name):
    assert problems.get(name, {}).get("severity") == PAIRS[name][2]
    if name in problems:
        fault = "covers most of the icon" if "icon" in PAIRS[name][0] else "prints over words"
        assert f'the part "second" {fault} of the part "first" (line 2' in problems[name]["message"]


def test_nothing_else_is(problems):
    assert set(problems) - set(PAIRS) == {*COVERS, "pips", "grouped", "masked", "cards/g/cards"}
    assert problems["cards/g/cards"]["code"] == "overflow"
