"""What `publish phrases --suggest` prints, pasted into the model."""

from tables import trial

TEXTS = [
    "Ally: gain 2 luck.",
    "Ally gain 3 luck.",
    r"\{Gain a Red Ally (or two)}\{Gain a Blue Ally}",
    "Swerve (once a lap. Twice if last).",
    "Roll.\n6",
    "Either|or [both] \\\\ neither.",
]


def test_every_card_reads_once_it_is_pasted(tmp_path):
    cards = [{"name": f"Card {number}", "type": "tool", "text": text} for number, text in enumerate(TEXTS)]
    folder = trial(tmp_path, table="", cards=cards)
    folder.append("rulebooks/trial/rules.yaml", folder.run("phrases", "trial", "--suggest").out)
    result = folder.run("phrases", "trial")
    assert (result.status, "error" in result.err) == (0, False), result.err
    assert "Swerve" in result.out


def test_it_names_the_fields_that_it_did_not_read(tmp_path):
    folder = trial(tmp_path, table="", cards=[{"name": "Horn", "type": "tool", "effect": "Honk."}])
    folder.edit("rulebooks/trial/rules.yaml", "fields:\n", "fields:\n  effect: {type: text, show: text}\n")
    assert '"read: true"' in folder.run("phrases", "trial", "--suggest").err
