"""A game that extends another. Most tests start from the example in docs/expansions.md."""

import json
import re
import shutil
import subprocess

import pytest
from support import ROOT, Folder

RULES, CARDS, CHAPTER = "rulebooks/{game}/rules.yaml", "cards/{game}/cards.yaml", "rulebooks/{game}/01-after-dark.md"
BASE_RULES, BASE_CARDS = "rulebooks/lantern-market/rules.yaml", "cards/lantern-market/cards.yaml"
MIXED = "{Moth Seller: 2, Lamp Runner: 3, Gate Warden: 3, Mother Quill: 1, Silk Arcade: 3}"


@pytest.fixture(autouse=True)
def one_process(monkeypatch):
    """Starting a second takes longer than these games do."""
    monkeypatch.setattr("publish.pipeline.cores.cores", lambda: 1)


@pytest.fixture
def night(starter):
    page = (ROOT / "docs" / "expansions.md").read_text(encoding="utf-8")
    folder = Folder(starter.root, "night-market")
    for name, text in re.findall(r"```\w+\n(?:# |<!-- )(\S+).*\n([^`]*)```", page):
        folder.write(name, text)
    return folder


def told(folder, *games):
    problems = json.loads(folder.run("check", *games, "--json").out)["problems"]
    return [(each["file"], each["line"], each["code"], each["message"]) for each in problems]


def test_it_prints_only_its_own_and_cites_the_base(night):
    night.write("cards/{game}/decks/moths.yaml", f"cards: {MIXED}\n")
    night.append(RULES, 'color: "#102030"\nlogo: mdi:owl\n')
    night.append(CHAPTER, "\nSee [the limit](#copies).\n\n```include\nrule: pressure\n```\n")
    night.build("--backs", "separate")
    base, book = Folder(night.root, "lantern-market"), night.pdf("rulebook").text()
    assert "Moth Seller" in night.pdf("cards").text()
    assert "Lamp Runner" not in night.pdf("cards").text()
    for words in ("N1.1 Hiding", "see Lantern Market 1.2.1", "the limit (Lantern Market 1.1.2)"):
        assert words in book
    assert "Pressure (Lantern Market 2.1.1)" in book
    assert "Her pressure is 3" in book
    glossary = night.pdf("glossary").text()
    assert ("Hidden" in glossary, "Swift" in glossary, "Sly" in glossary) == (True, True, False)
    # The base has one Silk Arcade in a deck, or its count of them, so the rest must be printed here.
    spare = next(card["count"] for card in base.cards() if card["name"] == "Silk Arcade")
    deck = night.pdf("deck-moths").text()
    assert [deck.count(name) for name in ("Moth Seller", "Lamp Runner", "Silk Arcade")] == [2, 0, 3 - spare]
    assert f"add {7 + spare} cards from Lantern Market" in deck
    top_right = (400, 60, 560, 270)
    backs = [each.pdf("cards-backs").image().crop(top_right) for each in (night, base)]
    assert backs[0].tobytes() == backs[1].tobytes()
    assert len(backs[0].getcolors(10**6)) > 10


def test_a_repeated_rule_reads_as_in_the_base(night):
    count = len(Folder(night.root, "lantern-market").cards())
    night.append("rulebooks/lantern-market/01-the-game.md", "\n## Pool {#pool}\n\nIt has {{ cards | length }} cards.\n")
    night.append(
        CHAPTER, "\nNow {{ cards | length }}, from {{ base_cards | length }}.\n\n```include\nrule: pool\n```\n"
    )
    book = night.build("night-market", "--only", "rulebook").pdf("rulebook").text()
    assert f"Now {count + 1}, from {count}." in book
    assert f"It has {count} cards." in book


@pytest.mark.parametrize(
    ("file", "more", "code"),
    [
        (RULES, "constants: {income: 4}\n", "changes-base"),
        (RULES, "card_size: tarot\n", "changes-base"),
        (RULES, "back: mdi:owl\n", "changes-base"),
        (RULES, "types: {trader: {fields: {cost: {max: 9}}}}\n", "changes-base"),
        (RULES, "  sly: {text: Wins.}\n", "changes-base"),
        (RULES, "  power: {label: Power, text: Wins.}\n", "clashes-with-base"),
        (CARDS, "- {name: Noodle Cart, type: stall, rent: 1}\n", "clashes-with-base"),
        (CARDS, "- {name: Cart, id: noodle_cart, type: stall, rent: 1}\n", "clashes-with-base"),
        (CARDS, "- {name: Giant, type: trader, cost: 0, power: 6, guild: Hill}\n", "check-failed"),
        (CHAPTER, "## More {#takings}\n", "duplicate-id"),
    ],
)
def test_a_clash_is_one_error_in_the_expansion(night, file, more, code):
    line = night.append(file, more)
    assert [each[:3] for each in told(night, "night-market")] == [(file.format(game=night.game), line, code)]


def test_it_may_add_types_fields_choices_and_constants(night):
    night.append(RULES, "constants: {income: 3, lamps: 2}\ntypes:\n  omen: {fields: {doom: int}}\n")
    night.append(RULES, "  trader: {fields: {guild: {of: [Moth]}, glow: {type: int}}}\n")
    night.edit(CARDS, "guild: River", "guild: Moth, glow: 1")
    night.append(CARDS, "- {name: Eclipse, type: omen, doom: 2, text: 'Douse {{ rules.lamps }}.'}\n")
    night.append(CARDS, "- {name: Bat, type: trader, cost: 1, power: 1, guild: Hill}\n")
    assert [each[3] for each in told(night, "night-market")] == ['card "Bat": needs "glow", as every Trader does']


def test_a_new_stat_prints_after_those_of_the_base(night):
    night.append(RULES, "fields: {glow: {type: int, default: 7, show: stat}}\n")
    cards = night.build("night-market", "--only", "cards").pdf("cards")
    assert cards.find("7")[0].top > cards.find("POW")[0].top


def test_checking_the_base_finds_the_expansion_that_it_breaks_and_fix_mends_it(night):
    line = night.append(CHAPTER, "Hold [3]{rules.stalls_to_win}.\n")
    night.edit(BASE_RULES, "stalls_to_win: 3", "stalls_to_win: 4")
    assert [each[:3] for each in told(night, "lantern-market")] == [
        (CHAPTER.format(game=night.game), line, "wrong-claim")
    ]
    assert night.run("check", "lantern-market", "--fix").status == 0
    assert "Hold [4]" in night.read(CHAPTER)


def test_a_problem_in_the_base_is_told_once(night):
    night.edit(BASE_CARDS, "cost: 1", "cost: 0")
    [problem] = told(night)
    assert problem[0] == BASE_CARDS
    assert "(rule 1.1.3, Fair prices)" in problem[3]
    assert told(night, "night-market") == [problem]


def test_a_base_card_that_fails_a_new_check_names_the_expansion(night):
    night.append(RULES, "checks: [{require: card.name != 'Gate Warden', message: is banned}]\n")
    [(file, _, _, message)] = told(night)
    assert (file, message) == (BASE_CARDS, 'card "Gate Warden": with the expansion night-market, is banned')


@pytest.mark.parametrize(
    ("base", "words"),
    [
        ("lantern-markt", 'Did you mean "lantern-market"?'),
        ("night-market", "night-market extends night-market"),
        ("dawn", "night-market extends dawn, which extends night-market"),
        ("[a, b]", "only one other"),
    ],
)
def test_a_missing_base_or_a_loop(night, base, words):
    night.write("rulebooks/dawn/rules.yaml", "extends: night-market\n")
    line = night.edit(RULES, "lantern-market", base)
    [message] = [each[3] for each in told(night, "night-market") if each[:2] == (RULES.format(game=night.game), line)]
    assert words in message


def test_an_expansion_of_an_expansion_follows_an_edit_to_the_first_game(night):
    dawn = Folder(night.root, "dawn")
    dawn.write(RULES, "extends: night-market\n")
    dawn.write(
        "rulebooks/dawn/1.md", "# Dawn\n\nSee [](#hiding), [](#deck) and [[Hidden]]. Gain {{ rules.opening_hand }}.\n"
    )
    assert (
        "See Night Market N1.1, Lantern Market 1.1.1 and Hidden. Gain 4." in dawn.build("dawn").pdf("rulebook").text()
    )
    assert "unchanged" in dawn.run("build", "dawn").out
    night.edit(BASE_RULES, "opening_hand: 4", "opening_hand: 5")
    assert "Gain 5." in dawn.build("dawn").pdf("rulebook").text()


def test_a_base_with_one_unnamed_type_keeps_its_cards_and_colour(tmp_path):
    folder = Folder(tmp_path, "more")
    folder.write("rulebooks/plain/rules.yaml", 'color: "#123456"\n')
    folder.write("cards/plain/cards.csv", "Name\nAce\n")
    folder.write(RULES, "extends: plain\ntypes: {joker: }\n")
    folder.write(CARDS, "- {name: Ace., id: second, type: card}\n")
    folder.build()
    colours = [Folder(tmp_path, game).pdf("cards").image().getpixel((40, 250)) for game in ("plain", "more")]
    assert colours[0] == colours[1] != (255, 255, 255)


def test_its_web_page_has_no_dead_link(night):
    night.append(CHAPTER, "\n[[Gate Warden]] has [[Guard]].\n\n```include\nrule: pressure\n```\n")
    assert night.run("export", "html", "night-market").status == 0
    [page] = night.path("build/{game}").rglob("rulebook.html")
    html = page.read_text(encoding="utf-8")
    assert set(re.findall(r'href="#([^"]+)"', html)) <= set(re.findall(r'\bid="([^"]+)"', html))
    assert html.count("<article") == 1


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_a_reprint_since_a_commit_sees_what_the_base_changed_on_its_cards(night):
    for arguments in (
        ["init"],
        ["add", "."],
        ["-c", "user.name=a", "-c", "user.email=a@example.org", "commit", "-m", "a"],
    ):
        subprocess.run(["git", *arguments], cwd=night.root, check=True, capture_output=True)
    night.edit(BASE_RULES, "May contest a stall", "May contest any stall")
    result = night.run("reprint", "night-market", "--since", "HEAD")
    assert (result.status, result.err) == (0, "")
    assert "Moth Seller" in night.pdf("reprint").text()
    assert "Lamp Runner" not in night.pdf("reprint").text()


def test_a_type_cannot_hide_a_field_that_the_base_gives_to_all(tmp_path):
    folder = Folder(tmp_path, "more")
    folder.write("rulebooks/plain/rules.yaml", "fields: {cost: {max: 3}}\ntypes: {tool: }\n")
    folder.write(RULES, "extends: plain\ntypes: {tool: {fields: {cost: {max: 9}}}}\n")
    assert [each[1:3] for each in told(folder, "more")] == [(2, "changes-base")]


def test_an_audit_is_of_its_own_rules_and_warns_of_a_base_example_that_it_overrules(tmp_path):
    Folder.bundled(tmp_path, "tinkers-fair")
    folder = Folder(tmp_path, "clocks")
    folder.write(RULES, "extends: tinkers-fair\ntable: {turn: [{rule: clean-up-more, do: Draw a card.}]}\n")
    folder.write("rulebooks/clocks/1.md", '# More {#clean-up-more}\n\n{{ table.steps["clean-up-more"] }}\n')
    found = re.findall(
        r"^rulebooks/([\w-]+)/\S+ (\w+): (with the expansion|.)", folder.run("audit", "clocks").err, re.M
    )
    assert {each for each in found if each[0] != "clocks"} == {("tinkers-fair", "warning", "with the expansion")}


def test_a_game_with_no_python_is_played_with_both_pools(tmp_path):
    Folder.bundled(tmp_path, "tinkers-fair")
    folder = Folder(tmp_path, "clocks")
    folder.write(RULES, 'extends: tinkers-fair\nphrases:\n  "Wind <n>": Draw <n> cards.\n')
    folder.write("cards/clocks/cards.csv", "Name,Type,Count,Cost,Text\nCuckoo,Tool,30,1,Wind 2.\n")
    result = folder.run("simulate", "clocks", "--bot", "random", "--replay", "1", "--set", "hand=6")
    assert result.status == 0, result.err
    assert all(words in result.out for words in ("Cuckoo", "Bent Penny", "Tinkers’ Fair\xa02."))


def test_every_rule_has_its_prefix_after_a_number_that_is_taken(night):
    dawn = Folder(night.root, "dawn")
    dawn.write(RULES, "extends: night-market\ntitle: Dawn\nnumber_prefix: N\n")
    dawn.write(CHAPTER, "# Morning\n\n## Waking\n\nGet up.\n\n# Noon\n\n## Eating\n\nSit down.\n")
    assert [code for _, _, code, _ in told(dawn, "dawn")] == ["duplicate-number"]
    assert dawn.run("build", "dawn", "--only", "rulebook").status == 0
    book = dawn.pdf("rulebook").text()
    assert "N1.1 Waking" in book and "N2.1 Eating" in book
