"""A player looks up the name that a card gives to its ability."""

from support import Folder


def test_a_cards_own_name_for_an_ability_leads_to_its_keyword(tmp_path):
    folder = Folder(tmp_path, "g")
    folder.write("rulebooks/g/rules.yaml", "format: 1\nkeywords: {rush: {style: ability, text: Moves twice.}}\n")
    folder.write("rulebooks/g/1.md", "# Moving\n\nA horse has [[Full Gallop]], and so has [[Stampede]].\n")
    cards = {"Horse": "Full Gallop", "Mare": "Full Gallop", "Stampede": "Stampede", "Colt": "Away!"}
    folder.write(
        "cards/g/c.yaml", "".join(f"- {{name: {name}, keywords: ['{own}: Rush']}}\n" for name, own in cards.items())
    )
    glossary = folder.build().pdf("glossary").text()
    assert glossary.count("Full Gallop") == 1
    assert "Full Gallop. See Rush." in glossary and "Stampede. See Rush." in glossary
    assert "Away! See Rush." in glossary
