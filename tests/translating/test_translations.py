"""A game in another language, from its PO file or from its card list."""

import json

import polib
import pytest
from made_up_language import fill_in
from small_books import PLAIN, game_with
from support import Pdf, bundled_engine

from publish.markup import tree
from publish.markup.pieces import styles_of
from publish.sources.nodes import Scalar
from publish.sources.problems import Place, Problems
from publish.translating.notation import read_back, written

PO = "rulebooks/g/languages/fr.po"
MODEL = """
constants: {hand: 3, odds: 0.35, suits: [Sun, Moon]}
icons: {coin: "mdi:circle"}
keywords: {sly: {params: [n], text: 'Ignores {{ n | plural("guard") }}.'}}
"""
CARDS = """Name,Text,Keywords
Ant,Draw 1 card.,Sly 2
Bee,Draw 2 cards. Gain 1 {coin}.,
Cat,Draw 3 cards.,
"""
RULE = "Deal [three]{rules.hand} cards and 2 {coin} to the [[Ant]], as in [](#deal)."
CHAPTER = f"""# Rules

### Deal {{#deal}}

{RULE}

Odds: {{{{ rules.odds }}}}, {{{{ rules.odds | percent }}}}, {{{{ rules.hand | word }}}} of {{{{ rules.suits }}}}.

```example
title: A hand
steps:
  - say: The [Ant]{{cards.ant}} has [3]{{rules.hand}}, and the [Bee]{{cards.bee}} too.
```
"""
FRENCH_RULE = "Donnez [trois]{rules.hand} cartes et deux {coin} à la [[Ant]], selon [](#deal)."
SAY = "The [Ant]{cards.ant} has [3]{rules.hand}, and the [Bee]{cards.bee} too."
FRENCH = {
    **{"Ant": "Fourmi", "Bee": "Abeille", "Cat": "Chat", "Sly": "Rusé", "Sun": "Soleil", "Moon": "Lune"},
    **{"Gee": "Gé", "Rules": "Règles", "Deal": "Donne", "A hand": "Une main"},
    'Ignores {{ n | plural("guard") }}.': 'Ignore {{ n | plural("garde") }}.',
    "Draw <n> card.": ["Piochez <n> carte.", "Piochez <n> cartes."],
    "Draw 2 cards. Gain 1 {coin}.": "Prenez 2 cartes et 1 {coin}.",
    RULE: FRENCH_RULE,
    "Odds: {{ rules.odds }}, {{ rules.odds | percent }}, {{ rules.hand | word }} of {{ rules.suits }}.": (
        "Soit {{ rules.odds }}, {{ rules.odds | percent }}, {{ rules.hand | word }} de {{ rules.suits }}."
    ),
    SAY: "La [Fourmi]{cards.ant} en a [3]{rules.hand}, comme l'[Abeille]{cards.bee}.",
}


def in_french(tmp_path, words=FRENCH, model=MODEL, cards=CARDS, chapter=CHAPTER):
    folder = game_with(tmp_path, chapter, PLAIN, model, cards)
    assert folder.run("translate", "g", "fr").status == 0
    # What is not given stays as it is, but for the cards' own texts, which are left to their phrases.
    fill_in(folder.path(PO), lambda text: words.get(text, None if text.startswith(("Draw", "Poke")) else text))
    return folder


def problems(folder):
    return json.loads(folder.run("check", "--lang", "fr", "--json").out)["problems"]


def text_of(folder, stem):
    return " ".join(Pdf(folder.path(f"build/g/fr/{stem}.pdf")).text().split())


def test_an_edition_has_the_same_numbers_in_its_own_words(tmp_path):
    folder = in_french(tmp_path).build("--lang", "fr")
    book, cards = text_of(folder, "rulebook"), text_of(folder, "cards")
    assert "Donne. Donnez trois cartes et deux à la Fourmi, selon 1.1." in book
    assert "Soit 0,35, 35 %, trois de Soleil et Lune." in book and "La Fourmi en a 3, comme l’Abeille." in book
    for words in ("Rusé 2. (Ignore 2 gardes.)", "Piochez 1 carte.", "Piochez 3 cartes.", "Prenez 2 cartes et 1"):
        assert words in cards
    assert "Rusé X. Ignore X gardes. Cartes" in text_of(folder, "glossary").replace("Cards", "Cartes")
    assert "Deal three cards" in folder.build().pdf("rulebook").text()
    # The one number is checked for both.
    folder.edit("rulebooks/g/rules.yaml", "hand: 3", "hand: 4")
    assert [each["code"] for each in problems(folder)] == ["wrong-claim", "wrong-claim"]


def test_the_file_says_where_each_text_is_used(tmp_path):
    entries = {entry.msgid: entry for entry in polib.pofile(in_french(tmp_path).read(PO))}
    assert entries[RULE].occurrences == [("rulebooks/g/1.md", "5")]
    assert entries[SAY].comment.startswith('Example "A hand"')
    assert (
        entries["Ant"].comment.startswith("A card's name") and ("cards/g/cards.csv", "2") in entries["Ant"].occurrences
    )
    assert (entries["Draw <n> card."].msgctxt, entries["Draw <n> card."].msgid_plural) == ("phrase", "Draw <n> cards.")


@pytest.mark.parametrize(
    ("text", "old", "new", "message"),
    [
        (RULE, "[trois]", "[quatre]", 'says "quatre" where the original says "three"'),
        (RULE, "[trois]{rules.hand}", "trois", "leaves out the claim [three]{rules.hand}"),
        (RULE, "rules.hand", "rules.odds", "has [trois]{rules.odds}, where the original has [three]{rules.hand}"),
        (RULE, "deux ", "4 ", "says 4 where the original says 2"),
        (RULE, "deux ", "des ", "leaves out the number 2"),
        (RULE, " {coin}", " pièces", "leaves out the icon {coin}"),
        (RULE, "{coin}", "{coin}{coin}", "the original has 1 of {coin}, and this translation has 2"),
        (RULE, ", selon [](#deal)", "", "leaves out the reference"),
        (RULE, "[[Ant]]", "[[Fourmis]]", "has [[Ant]]. For your own words, write [[Ant|Fourmis]]"),
        (RULE, "[[Ant]]", "[[Abeille]]", "has [[Abeille]], where the original has [[Ant]]"),
        (RULE, "[[Ant]]", "[[Ant|Chat]]", 'calls [[Ant]] "Chat", which is the name of something else'),
        (SAY, "[Fourmi]", "[Chat]", 'says "Chat" where the original says "Ant"'),
        ("Rules", "Règles", "Règles 2", "says 2, which the original does not"),
    ],
)
def test_a_translation_that_changes_the_rules_is_an_error_at_its_line(tmp_path, text, old, new, message):
    wrong = FRENCH[text].replace(old, new)
    folder = in_french(tmp_path, FRENCH | {text: wrong})
    [problem] = problems(folder)
    assert (problem["file"], problem["severity"]) == (PO, "error") and message in problem["message"]
    assert wrong in folder.read(PO).splitlines()[problem["line"] - 1]


def test_a_changed_text_prints_as_it_is_and_no_translation_is_lost(tmp_path):
    folder = in_french(tmp_path)
    folder.edit(PO, '#: rulebooks/g/1.md:5\nmsgid "Deal [', '# Ask the designer.\n#: rulebooks/g/1.md:5\nmsgid "Deal [')
    folder.run("translate", "g", "fr")
    settled = folder.read(PO)
    folder.edit("rulebooks/g/1.md", "cards and 2", "cards\nand   2")
    assert problems(folder) == []
    folder.edit("rulebooks/g/1.md", "cards\nand   2", "cards and 5")
    [problem] = problems(folder)
    assert (problem["code"], problem["file"], problem["line"]) == ("missing-translation", "rulebooks/g/1.md", 5)
    assert "1 marked fuzzy" in folder.run("translate", "g", "fr").out
    [entry] = polib.pofile(folder.read(PO)).fuzzy_entries()
    assert (entry.msgstr, entry.previous_msgid, entry.tcomment) == (FRENCH_RULE, RULE, "Ask the designer.")
    [problem] = problems(folder)
    assert (problem["code"], problem["file"], problem["severity"]) == ("stale-translation", PO, "warning")
    assert folder.run("build", "--lang", "fr").status == 0
    assert "Deal three cards and 5 to the Fourmi" in text_of(folder, "rulebook")
    folder.edit("rulebooks/g/1.md", "cards and 5", "cards and 2")
    folder.run("translate", "g", "fr")
    assert folder.read(PO)[: len(settled)] == settled and problems(folder) == []


@pytest.mark.parametrize("broken", ['msgstr "Fourmi', 'msgstr "La "Fourmi""', "msgstr Fourmi", "Fourmi"])
def test_a_damaged_file_is_located_and_left_alone(tmp_path, broken):
    folder = in_french(tmp_path)
    line = folder.edit(PO, 'msgstr "Fourmi"', broken)
    before = folder.read(PO)
    assert (line, "bad-po") in [(each["line"], each["code"]) for each in problems(folder)]
    assert folder.run("translate", "g", "fr").status == 1 and folder.read(PO) == before


def test_columns_are_a_cards_own_translation_and_a_blank_one_is_a_warning(tmp_path):
    cards = "Name,name_fr,Text,Text (fr)\nAnt,Termite,Draw 1 card.,Tirez **1** carte.\nBee,Guêpe,Sting twice.,\n"
    folder = in_french(tmp_path, FRENCH | {"Sting twice.": None, SAY: SAY}, cards=cards)
    [problem] = problems(folder)
    assert (problem["code"], problem["file"], problem["line"]) == ("missing-translation", "cards/g/cards.csv", 3)
    folder.run("build", "--lang", "fr")
    assert all(words in text_of(folder, "cards") for words in ("Termite", "Tirez 1 carte.", "Guêpe", "Sting twice."))
    assert "à la Termite" in text_of(folder, "rulebook") and "Termite" not in folder.build().pdf("cards").text()
    folder.edit("cards/g/cards.csv", "**1**", "**2**")
    assert ("wrong-translation", "cards/g/cards.csv") in [(each["code"], each["file"]) for each in problems(folder)]


def test_a_listed_phrase_takes_each_plural_form_and_the_words_in_its_slots(tmp_path):
    model = 'phrases: {"Poke <who: players> <n> times": }\n'
    rows = "".join(f"C{n},Poke each opponent {n} times.\n" for n in (1, 3, 5))
    folder = game_with(tmp_path, "", model=model, cards=f"Name,Text\n{rows}")
    assert folder.run("translate", "g", "pl").status == 0
    forms = [f"szturchnij <who> <n> {word}" for word in ("raz", "razy", "razów")]
    words = {"Poke <who: players> <n> times": forms, "each opponent": "każdego"}
    fill_in(folder.path("rulebooks/g/languages/pl.po"), words.get)
    folder.run("build", "--lang", "pl")
    text = Pdf(folder.path("build/g/pl/cards.pdf")).text()
    assert all(f"Szturchnij każdego {words}." in text for words in ("1 raz", "3 razy", "5 razów"))


def test_a_game_that_is_written_in_french_counts_in_french(tmp_path):
    text = "# Un\n\nSoit {{ rules.odds }} et {{ [1, 2] }}, ou [trois]{rules.hand}, ou [0,35]{rules.odds}.\n"
    folder = game_with(tmp_path, text, PLAIN, f"{MODEL}language: fr", "Name\nFourmi\n").build()
    assert "Soit 0,35 et 1 et 2, ou trois, ou 0,35." in folder.pdf("rulebook").text()
    assert "written in French" in folder.run("translate", "g", "FR").err
    assert '"de"' in folder.run("translate", "g", "German").err


@pytest.mark.parametrize("game", ["domination", "battle-ops"])
def test_a_text_reads_back_as_the_translator_sees_it(game):
    def seen(pieces):
        letters = ((letter, piece) for piece in pieces for letter in (piece.text if piece.kind == "text" else "·"))
        return [(letter, piece.kind, styles_of(piece)) for letter, piece in letters if letter.strip()]

    texts = [
        block.text for block in tree.walk(bundled_engine(game).design.chapters) if isinstance(block, tree.Paragraph)
    ]
    assert len(texts) > 50
    for text in texts:
        assert seen(read_back(Scalar(written(text), Place("")), Problems())) == seen(text)


def test_a_value_agrees_elides_and_moves_as_its_language_needs(tmp_path):
    text = 'Take {{ 1 | word }} card of {{ cards.bee.name }}, and of {{ cards.cat.name }}. {{ "Seat " ~ rules.hand }}.'
    french = (
        '{{ 1 | word("une") }} carte de {{ cards.bee.name }}, et de {{ cards.cat.name }}. {{ "Seat " ~ rules.hand }}.'
    )
    words = FRENCH | {text: french, "Seat {n1}": "Au {n1} de table"}
    folder = in_french(tmp_path, words, chapter=f"# Rules\n\n{text}\n").build("--lang", "fr")
    assert "une carte d’Abeille, et de Chat. Au 3 de table." in text_of(folder, "rulebook")
    folder.edit(PO, '{{ 1 | word(\\"une\\")', '{{ 1 | word(\\"elle\\")')
    [problem] = problems(folder)
    assert problem["file"] == PO and 'a French word for a number, and "elle" is not one' in problem["message"]


def test_a_word_with_two_meanings_has_an_entry_for_each(tmp_path):
    folder = in_french(tmp_path, FRENCH | {"Draw": "Pioche"}, chapter="# Rules\n\n## Draw\n\nAa.\n\n## Draw\n\nBb.\n")
    second = '\nmsgctxt "1.md:7"\nmsgid "Draw"\nmsgstr "Partie nulle"\n'
    folder.path(PO).write_text(folder.read(PO) + second, encoding="utf-8")
    assert folder.run("translate", "g", "fr").status == 0 and second in folder.read(PO)
    assert "Pioche Aa. 1.2 Partie nulle Bb." in text_of(folder.build("--lang", "fr"), "rulebook")
    folder.edit("rulebooks/g/1.md", "Aa.\n", "Aa.\n\n")
    assert folder.run("translate", "g", "fr").status == 0 and second in folder.read(PO)
    [problem] = problems(folder)
    assert problem["file"] == PO and "not at 1.md:7" in problem["message"]
    assert "rulebooks/g/1.md:3 and rulebooks/g/1.md:8" in problem["message"]
    folder.edit(PO, '"1.md:7"', '"l.md"')
    assert "not at l.md" in problems(folder)[0]["message"]


def test_a_doubt_is_a_warning_until_it_is_checked_and_again_when_the_text_changes(tmp_path):
    text = "Pay 2 coins to the bank to draw 3 cards."
    folder = in_french(tmp_path, FRENCH | {text: "Piochez 3 cartes pour 2 sous."}, chapter=f"# Rules\n\n{text}\n")
    [problem] = problems(folder)
    assert (problem["code"], problem["severity"], problem["file"]) == ("doubtful-translation", "warning", PO)
    folder.edit(PO, "#: rulebooks/g/1.md:3\n", "# checked\n#: rulebooks/g/1.md:3\n")
    assert problems(folder) == []
    folder.edit("rulebooks/g/1.md", "Pay 2 coins to the bank to draw 3", "Pay 3 coins to the bank to draw 2")
    folder.run("translate", "g", "fr")
    [entry] = polib.pofile(folder.read(PO)).fuzzy_entries()
    assert entry.tcomment == ""


def test_an_edition_is_exported_beside_the_games_own(tmp_path):
    folder = in_french(tmp_path)
    assert folder.run("export", "pdf", "--lang", "all", "--strict").status == 0
    assert "Piochez 3 cartes." in text_of(folder, "pdf/cards")
    assert "Draw 3 cards." in Pdf(folder.path("build/g/pdf/cards.pdf")).text()


def test_a_short_text_or_one_with_no_spaces_is_offered_its_old_translation(tmp_path):
    changes = {"Setup": "Set-up", "Play on": "Play on.", "山札からカードを引く。": "山札からカードを一枚引く。"}
    chapter = "# Rules\n\n" + "\n\n".join(changes) + "\n"
    folder = in_french(tmp_path, FRENCH | dict(zip(changes, ("Aa", "Bb", "Cc"), strict=True)), chapter=chapter)
    for old, new in changes.items():
        folder.edit("rulebooks/g/1.md", old, new)
    folder.run("translate", "g", "fr")
    offered = {each.msgid: each.msgstr for each in polib.pofile(folder.read(PO)).fuzzy_entries()}
    assert offered == dict(zip(changes.values(), ("Aa", "Bb", "Cc"), strict=True))


def test_an_expansion_is_not_asked_for_a_phrase_that_its_base_has_translated(tmp_path):
    folder = in_french(tmp_path)
    folder.write("rulebooks/more/rules.yaml", "extends: g\ntitle: Floods\n")
    folder.write("cards/more/cards.csv", "Name,Text\nEel,Draw 4 cards.\nCod,Swim 2. Dive.\nRay,Swim 3.\n")
    assert folder.run("translate", "more", "fr").status == 0
    entries = polib.pofile(folder.read("rulebooks/more/languages/fr.po"))
    assert [each.msgid for each in entries if each.msgctxt] == ["Swim <n>."]


def test_unclosed_bold_and_one_name_for_two_cards_are_warnings(tmp_path):
    words = FRENCH | {"Cat": "Fourmi", "Go **now**.": "Partez **vite."}
    found = problems(in_french(tmp_path, words, chapter="# Rules\n\nGo **now**.\n"))
    assert [(each["file"], each["severity"]) for each in found] == [(PO, "warning")] * 2
    assert 'gives "Cat" the same name as the card "Ant"' in found[0]["message"]
    assert found[1]["message"].startswith("**vite will print as typed")


def test_a_label_with_no_translation_is_reported_in_the_model(tmp_path):
    model = "types:\n  insect: {}\n  beast:\n    fields:\n      mood: {of: [Calm], show: tag}\n"
    cards = "Name,Type,Mood\nAnt,insect,\nCat,beast,Calm\n"
    folder = in_french(tmp_path, {"Insect": None, "Calm": None}, model, cards, "# Rules\n")
    assert [(each["code"], each["file"], each["line"]) for each in problems(folder)] == [
        ("missing-translation", "rulebooks/g/rules.yaml", 4),
        ("missing-translation", "rulebooks/g/rules.yaml", 7),
    ]


def test_a_mark_that_the_book_prints_already_is_a_doubt(tmp_path):
    chapter = "# Rules\n\n1. **Draw** first.\n2. Play.\n\n- Pass.\n\nFirst round.\n\n## Round one\n"
    repeated = {"Rules": "# Règles", "**Draw** first.": "1. **Piochez** d'abord.", "Pass.": "- Passez."}
    ordinals = {"First round.": "1. manche.", "Round one": "1. manche"}
    folder = in_french(tmp_path, repeated | ordinals, "", "Name\nAnt\n", chapter)
    found = problems(folder)
    assert {(each["code"], each["file"]) for each in found} == {("doubtful-translation", PO)}
    assert sorted(each["message"].split('"')[1] for each in found) == ["#", "-", "1."]
