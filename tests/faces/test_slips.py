"""What can be drawn, but is unlikely to be meant, is a warning."""

import pytest
from support import Folder

WORDS = 'words: {draw: text, at: "6, 40, 50, 40", text: Draw a card%s}'
WHITE_WORDS = WORDS % ", color: white"
GROUND = 'ground: {draw: %s, at: "0, 0, 63, 88", %s}'
NIGHT = GROUND % ("box", "fill: black")
ROW = 'row: {draw: %s, each: range(3), at: "40 * index, 5, 20, 30", %s}'
UNSEEN = "nearly the colour of what they lie on"
# A card's parts, and what is said of them.
LAYOUTS = {
    "on_paper": ([WHITE_WORDS], UNSEEN),
    "on_black": ([NIGHT, WORDS % ""], UNSEEN),
    "on_a_gradient": ([GROUND % ("oval", "fill: [white, ivory], shadow: true"), WHITE_WORDS], UNSEEN),
    "on_a_panel": ([NIGHT, 'panel: {draw: box, at: "4, 30, 55, 30", fill: snow}', WHITE_WORDS], UNSEEN),
    "white_on_black": ([NIGHT, WHITE_WORDS], None),
    "outlined": ([WORDS % ", color: white, outline: true"], None),
    "shadowed": ([WORDS % ", color: white, shadow: true"], None),
    "meant": ([WORDS % ", color: white, decoration: true"], None),
    "on_a_picture": ([GROUND % ("art", "radius: 0"), WHITE_WORDS], None),
    "on_a_wash": ([NIGHT, 'wash: {draw: box, at: "0, 0, 63, 88", fill: white, opacity: 0.2}', WHITE_WORDS], None),
    "by_a_wedge": (
        [NIGHT, 'wedge: {draw: polygon, points: "(0, 0), (63, 0), (63, 88)", fill: white}', WHITE_WORDS],
        None,
    ),
    "leading": ([WORDS % ", leading: 10"], '"leading" is a multiple of the text\'s size'),
    "tracking": ([WORDS % ", tracking: -10, decoration: true"], '"tracking" is a multiple of the text\'s size'),
    "mirrored": ([f"side: {{draw: group, flip: true, parts: {{{WORDS % ''}}}}}"], "mirrors the words"),
    "in_pixels": (["p: {draw: path, path: M 300 300 H 400 V 400 Z, fill: red}"], "lies wholly off the face"),
    "no_stroke": ([GROUND % ("box", "line: 2")], 'no "stroke"'),
    "long_row": ([ROW % ("card", "card: outlined")], "puts a card wholly off the face"),
    "pattern": ([ROW % ("box", "fill: red")], None),
}


@pytest.fixture(scope="module")
def problems(tmp_path_factory):
    folder = Folder(tmp_path_factory.mktemp("slips"), "g")
    folder.write("rulebooks/g/rules.yaml", "types:\n" + "".join(f"  {n}: {{layout: {n}}}\n" for n in LAYOUTS))
    folder.write("cards/g/cards.yaml", "".join(f"- {{name: {n}, type: {n}}}\n" for n in LAYOUTS))
    for name, (parts, _) in LAYOUTS.items():
        folder.write(f"templates/g/{name}.yaml", "parts:\n" + "".join(f"  {part}\n" for part in parts))
    return folder.problems()


@pytest.mark.parametrize("name", LAYOUTS)
def test_only_a_slip_is_warned_of(problems, name):
    parts, words = LAYOUTS[name]
    found = [each for each in problems if f'card "{name}"' in each["message"]]
    assert [(each["severity"], each["line"]) for each in found] == ([("warning", len(parts) + 1)] if words else [])
    assert all(words in each["message"] for each in found)
