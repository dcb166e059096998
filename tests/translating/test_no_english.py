"""Nothing that players see stays in English: the words that the product adds, and the names that it repeats."""

import ast
import json
import re
from html import unescape

import polib
import pypdf
import pytest
from made_up_language import CODE, english_in, fill_in, made_up
from small_books import PLAIN, game_with
from support import ROOT, Folder, Pdf

from publish.exports.job import Job
from publish.exports.kinds import KINDS
from publish.language.words import BLANK
from publish.pipeline.laying_out import lay_out_game, warn_of_untranslated
from publish.pipeline.options import PrintOptions
from publish.sources.problems import Place, Problems
from publish.sources.workspace import Workspace
from publish.translating.translation import Translation

SHIPPED = {path.stem: polib.pofile(path) for path in (ROOT / "templates" / "languages").glob("*.po")}
PRODUCTS = {entry.msgid for entry in SHIPPED["fr"]}
PROPER_NAMES = english_in(
    "Fira Sans Condensed, IBM Plex Serif, SIL Open Font License, Material Design Icons, Pictogrammers, Apache, "
    "RPG Awesome, Daniela Howe, Ivan Montiel, game-icons.net"
)
MODEL = """
subtitle: A wet crossing
glossary_cards: true
icons: {coin: "mdi:circle"}
keywords: {sly: {params: [n], text: "Slips past {{ n }} {coin}."}}
types:
  rower:
    fields: {wage: {type: int, show: cost}, bank: {type: choice, of: [East, West], show: tag}, rank: {type: int}}
  boat: {}
components:
  river: {size: 300 x 60 mm, layout: track, back: same}
  buoy: {size: 20 mm, shape: round, layout: counter, count: 2, back: same}
"""
CARDS = """Name,Type,Wage,Bank,Rank,Keywords,Text,Illustrator,Status
Ant,rower,1,East,1,Sly 2,Row hard.,Зоя,
Bee,boat,,,,,Float.,generated,draft
"""
CHAPTER = """# Rowing

### Strokes {#strokes}

The [[Ant]] is [[Sly]].

> [!TIP]
> Keep dry, as [](#strokes) says.

```components
```

```parts
card: Ant
```

```example
title: A stroke
show: [cards.ant]
steps:
  - say: It earns [1]{cards.ant.wage}.
```
"""
RANKED = 'extends: bars\nparts: {rank: {draw: text, at: "20, 30, 20, 6", text: "{{ card.rank }}", color: white}}\n'


@pytest.fixture(autouse=True)
def one_process(monkeypatch):
    monkeypatch.setattr("publish.pipeline.cores.cores", lambda: 1)


def everything(tmp_path):
    folder = game_with(tmp_path, CHAPTER, "stamp: true\n", MODEL, CARDS)
    folder.write("cards/g/decks/crew.yaml", "name: Crew\ndescription: All hands\ncards: {Ant: 2}\n")
    folder.write("templates/g/ranked.yaml", RANKED)
    folder.edit("rulebooks/g/rules.yaml", "  rower:\n", "  rower:\n    layout: ranked\n")
    return folder


def translated(folder, code=CODE, translate=made_up):
    assert (result := folder.run("translate", folder.game, code)).status == 0, result.err
    fill_in(folder.path(f"rulebooks/{folder.game}/languages/{code}.po"), translate)
    return folder


def succeeds(folder, *arguments):
    result = folder.run(*arguments)
    assert (result.status, result.err) == (0, "")


def all_words_of(path):
    reader = pypdf.PdfReader(path)
    titles = [mark.get_title() for mark in Pdf(path).document.get_toc()]
    return " ".join([Pdf(path).text(), reader.metadata.title, reader.metadata.subject, *titles])


def exports_of(folder, *kinds):
    """The text files of each, from one laying out."""
    options, problems = PrintOptions(language=CODE, backs_chosen=True), Problems()
    laid_out = lay_out_game(Workspace(folder.root), folder.game, options, problems, lambda *_: None)
    job = Job(laid_out, folder.root, lambda *_: None, 72)
    files = {name: data for kind in kinds for name, data in KINDS[kind].make(job).items()}
    warn_of_untranslated(job.design)
    assert list(problems) == []
    return {name: data.decode("utf-8") for name, data in files.items() if name.endswith((".html", ".json", ".csv"))}


def test_an_edition_has_no_english_anywhere(tmp_path):
    folder, edition = translated(everything(tmp_path)), ("g", "--lang", CODE)
    out = folder.path(f"build/g/{CODE}")
    succeeds(folder, "build", *edition, "--boxes", "--booklet", "--blanks", "--backs", "long-edge")
    exported = exports_of(folder, "html", "tts", "png")
    succeeds(folder, "printed", *edition)
    folder.edit("cards/g/cards.csv", "Ant,rower,1,East", "Ant,rower,1,West")
    folder.edit("cards/g/cards.csv", "Bee,boat,,,,,Float.,generated,draft", "Cat,boat,,,,,Float.,,")
    folder.edit("rulebooks/g/1.md", "Strokes {", "Pulls {")
    succeeds(translated(folder), "reprint", *edition)

    texts = {path.stem: all_words_of(path) for path in out.glob("*.pdf")}
    stems = "cards deck-crew components components-two-sided glossary-cards box-crew rulebook booklet glossary"
    assert set(texts) == {*stems.split(), "changes", "reprint"}
    page = re.sub(r"(?s)<(style|script)>.*?</\1>", "", exported["rulebook.html"])
    spoken = re.findall(r'\b(?:alt|title|aria-label|placeholder)="([^"]*)"', page)
    texts["web"] = unescape(" ".join([re.sub(r"<[^>]*>", " ", page), *spoken]))
    [deck] = json.loads(exported["deck-crew.json"])["ObjectStates"]
    texts["tts"] = " ".join([deck["Nickname"], deck["Description"], deck["ContainedObjects"][0]["Nickname"]])
    rows = exported["quantities.csv"].splitlines()[1:]
    texts["quantities"] = " ".join(row.partition(",")[0] for row in rows)
    assert {name: left for name, text in texts.items() if (left := english_in(text) - PROPER_NAMES)} == {}
    for name, words in {"components": "over this grey tab", "web": "Rank:", "changes": "East → West"}.items():
        assert made_up(words) in texts[name]

    # What the file asks for is either typed in this game, or among the words that the product ships.
    typed = " ".join([MODEL, CARDS, CHAPTER, "Gee Cat Pulls Crew All hands and or"]).casefold()
    asked = {entry.msgid for entry in polib.pofile(folder.read(f"rulebooks/g/languages/{CODE}.po"))}
    assert {text for text in asked - PRODUCTS if text.casefold().removesuffix(" {n1}") not in typed} == set()


@pytest.mark.sweep
@pytest.mark.parametrize("game", ["online", "starter"])
def test_translate_lists_every_text_that_any_export_prints(tmp_path, game):
    folder = Folder.starter(tmp_path) if game == "starter" else everything(tmp_path)
    if game == "online":
        online = "online: {piles: {Hands: card.type == 'rower'}, dice: {Weather: {faces: [Sun, Rain]}}}\n"
        folder.append("rulebooks/g/rules.yaml", f"\n{online}")
    translated(folder)
    for kind in KINDS.keys() - {"gamecrafter", "mpc", "drivethrucards", "press"}:  # a shop gets only the printed faces
        report = json.loads(folder.run("export", kind, folder.game, "--lang", CODE, "--json").out)
        assert report["files"] and [each for each in report["problems"] if each["code"] == "missing-translation"] == []


def test_the_shipped_files_have_the_same_texts_and_blanks():
    assert set(SHIPPED) == {"fr", "de", "es", "ja"}
    for code, po in SHIPPED.items():
        assert "Model-translated" in po.header
        assert [(each.msgid, each.msgid_plural) for each in po] == [(e.msgid, e.msgid_plural) for e in SHIPPED["fr"]]
        translation = Translation("en", code, [], Place(""), problems := Problems())
        for entry in po:
            forms = list(entry.msgstr_plural.values()) or [entry.msgstr]
            assert all(forms) and len(forms) == (translation.target.form_count if entry.msgid_plural else 1)
            assert all(sorted(BLANK.findall(form)) == sorted(BLANK.findall(entry.msgid)) for form in forms)
        translation.ask_for_the_products_words()
        assert list(problems) == []


def test_each_text_that_the_code_or_a_built_in_template_adds_is_shipped():
    def literals(node):
        if isinstance(node, ast.IfExp):
            return literals(node.body) + literals(node.orelse)
        return [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) else []

    asked, first = set(), {"words": 0, "counted": 1}
    for path in (ROOT / "publish").rglob("*.py"):
        if re.search(r"\.(words|counted)\(", source := path.read_text(encoding="utf-8")):
            calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
            for call in (each for each in calls if getattr(each.func, "attr", "") in first and each.args):
                asked.update(literals(call.args[first[call.func.attr]]))
    for path in (ROOT / "templates").glob("*.yaml"):
        source = path.read_text(encoding="utf-8")
        asked.update(re.findall(r"\blabel: ([A-Z][^,}\n]*)", source))
        asked.update(word.strip('"') for word in re.findall(r"(?m)^  \w+: (.*)", source.partition("\nwords:\n")[2]))
    assert len(asked) > 100 and asked - PRODUCTS == set()


def test_a_game_in_german_gets_german_words_and_keeps_its_own(tmp_path):
    text = "# Eins\n\n```components\n```\n"
    model = "language: de\ntypes: {eins: {label: Notenkarte}, zwei: {label: Boot}}"
    folder = game_with(tmp_path, text, PLAIN, model, "Name,Type,Illustrator\nNote,eins,Jo\nTip,zwei,\nBox,zwei,\n")
    cards = folder.build().pdf("cards").text()
    assert all(words in cards for words in ("Note", "Tip", "Box", "Illus.: Jo", "Alle Karten · Seite 1 von 1"))
    assert not any(words in cards for words in ("Hinweis", "Tipp", "Schachtel"))
    assert all(words in " ".join(folder.pdf("rulebook").text().split()) for words in ("× Notenkarte", "2 Boot-Karten"))


def test_a_card_that_shares_a_word_with_the_product_is_the_translators(tmp_path):
    folder = game_with(tmp_path, "", cards="Name\nGlue\n")
    folder.run("translate", "g", "fr")
    assert {entry.msgid for entry in polib.pofile(folder.read("rulebooks/g/languages/fr.po"))} == {"Gee", "Glue"}
    assert '"Glue" has no French translation' in folder.run("check", "--lang", "fr").err


def test_a_game_in_another_language_supplies_the_products_words(tmp_path):
    folder = game_with(
        tmp_path, "# Uno\n\n{{ 'iki' | upper }} {{ 'iki' | capitalize }}\n", PLAIN, "language: tr", "Name\nBox\n"
    )
    translated(folder, "tr").build()
    assert {entry.msgid for entry in polib.pofile(folder.read("rulebooks/g/languages/tr.po"))} == PRODUCTS
    assert english_in(folder.pdf("cards").text()) == {"Gee", "Box"}
    assert "İKİ İki" in folder.pdf("rulebook").text()


def test_a_change_from_the_right_says_which_value_is_the_old_one(tmp_path):
    model = "language: he\nfields: {power: {type: int, label: כוח, show: stat}}"
    folder = game_with(tmp_path, "", model=model, cards="Name,Power\nנמלה,1\n")
    succeeds(folder, "printed", "g")
    folder.edit("cards/g/cards.csv", ",1", ",7")
    succeeds(folder, "reprint", "g")
    pdf = folder.pdf("changes")
    assert "→" not in pdf.text() and pdf.find("Old")[0].left > pdf.find("New")[0].left
    assert re.findall(r"Was|Now|\b[17]\b", pdf.text().partition("New")[2].partition("כוח")[2])[:4] in (
        ["Was", "1", "Now", "7"],
        ["1", "Was", "7", "Now"],
    )


def test_an_expansion_takes_its_bases_translations_and_warns_of_those_that_it_lacks(tmp_path):
    base = game_with(tmp_path, "# Rowing\n\n### Strokes {#strokes}\n\nPull together.\n", cards="Name,Text\nAnt,Row.\n")
    more = Folder(tmp_path, "more")
    more.write("rulebooks/more/rules.yaml", "extends: g\ntitle: Floods\n")
    more.write("rulebooks/more/1.md", "# Rain\n\nSee [](#strokes).\n\n```include\nrule: strokes\n```\n")
    more.write("cards/more/cards.csv", "Name\nEel\n")
    more.write("cards/more/decks/wet.yaml", "cards: {Eel: 1, Ant: 2}\n")
    translated(base, translate=lambda text: None if text == "Row." else made_up(text))
    translated(more)
    asked = {entry.msgid for entry in polib.pofile(more.read(f"rulebooks/more/languages/{CODE}.po"))}
    assert asked == {"Floods", "Rain", "See [](#strokes).", "Eel", "Wet"}
    [problem] = json.loads(more.run("check", "more", "--lang", CODE, "--json").out)["problems"]
    assert problem["file"] == "cards/g/cards.csv" and f"publish translate g {CODE}" in problem["message"]
    translated(base).build("more", "--lang", CODE, "--boxes")
    texts = {path.stem: all_words_of(path) for path in more.path(f"build/more/{CODE}").glob("*.pdf")}
    assert english_in(" ".join(texts.values())) <= PROPER_NAMES
    assert made_up("Row.") in texts["deck-wet"] and made_up("(add 1 card from Gee)") in texts["deck-wet"]
    assert made_up("Pull together.") in texts["rulebook"]
