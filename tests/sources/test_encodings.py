"""Files that are not Unicode are never garbled in silence."""

import random

import pytest
from support import Folder

from publish.sources.decoding import decode, guess_encoding
from publish.sources.problems import Fault, Place

LISTS = [
    ("cp1252", "Épée,Gagnez deux pièces.\nChâteau,Défaussez une carte.\nSœur,Protège l’allié ciblé."),
    ("cp1252", "Bär,Ziehe zwei Karten.\nStraße,Erhalte fünf Münzen.\nKönig,Wähle einen Gegner."),
    ("cp1252", "Dragón,Roba dos cartas.\nMontaña,Inflige 3 de daño.\nLadrón,¡Juega otra vez!"),
    ("cp1252", "Dragão,Compre duas cartas.\nGarça,Você ganha uma ação.\nPoção,Cause três de dano."),
    ("cp1250", "Żółw,Dobierz dwie karty.\nWydra,Zyskaj pięć monet.\nŁoś,Odrzuć kartę."),
    ("cp1250", "Želva,Lízni si dvě karty.\nRytíř,Získej pět mincí.\nKůň,Odhoď kartu."),
    ("cp1251", "Выдра,Возьмите две карты.\nЦапля,Получите пять монет."),
    ("cp1253", "Βίδρα,Τράβηξε δύο κάρτες.\nΆλογο,Πέτα μία κάρτα."),
    ("cp1254", "Kılıç,İki kart çek.\nŞövalye,Beş altın kazan.\nDağ,Bir kartı at."),
    ("cp932", "カワウソ,カードを2枚引く。\n騎士,①コインを5枚得る。"),
    ("gbk", "水獭,抽两张牌。\n水,获得五枚金币。\n战马,弃一张牌。"),
    ("mac_roman", "Épée,Gagnez deux pièces.\nChâteau,Défaussez une carte.\nSœur,Protège l’allié ciblé."),
]


def game(root, data, encoding=""):
    folder = Folder(root, "mine")
    folder.write("rulebooks/mine/rules.yaml", f"import: {{encoding: {encoding}}}" if encoding else "title: Mine")
    folder.write("cards/mine/a.csv", b"name,text\n" + data)
    return folder


@pytest.mark.parametrize(("saved_as", "text"), LISTS, ids=[text.partition(",")[0] for _, text in LISTS])
def test_the_guess_reads_the_file_and_can_be_typed_in_the_model(tmp_path, saved_as, text):
    name, word = guess_encoding(f"name,text\n{text}".encode(saved_as))
    assert word == text.partition(",")[0]
    cards = game(tmp_path, text.encode(saved_as), name).cards()
    assert [f"{card['name']},{card['text']}" for card in cards] == text.split("\n")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_unicode_needs_no_guess(encoding):
    assert guess_encoding("Выдра".encode(encoding)) is None


def test_without_the_key_a_warning_shows_both_readings(tmp_path):
    problem = game(tmp_path, "Otter,Swim.\nВыдра,Возьмите две карты.".encode("cp1251")).problem()
    assert (problem["severity"], problem["line"], problem["column"]) == ("warning", 3, 1)
    assert 'gives "Âûäðà". If it should read "Выдра", put import: {encoding: windows-1251}' in problem["message"]


def test_what_windows_1252_cannot_read_is_an_error_with_the_remedy(tmp_path):
    problem = game(tmp_path, "Otter,Swim.\nカワウソ,カードを2枚引く。".encode("cp932")).problem()
    assert (problem["severity"], problem["line"]) == ("error", 3)
    assert 'If it should read "カワウソ", put import: {encoding: ms932}' in problem["message"]


@pytest.mark.parametrize("file", ["rulebooks/mine/01.md", "rulebooks/mine/glossary.yaml"])
def test_other_files_are_to_be_saved_as_utf_8(tmp_path, file):
    folder = game(tmp_path, b"Otter,Swim.", "windows-1252")
    folder.write(file, "# Rules\n\nFee: A café bill.\n".encode("cp1252"))
    problem = folder.problem()
    assert (problem["file"], problem["severity"], problem["line"], problem["column"]) == (file, "warning", 3, 8)
    assert problem["message"].endswith('gives "café". Save it as UTF-8')


@pytest.mark.parametrize("encoding", ["", "windows-1252"])
@pytest.mark.parametrize(
    ("data", "line"),
    [
        ("Café,Don’t stop\n".encode() + "Bär,Plain\n".encode("cp1252"), 3),
        ("Bär,Brüllt\nKönig,Wählt\n".encode("cp1252") + "Café,Plain\n".encode(), 2),
        ("Otter,Swim\nCafé,".encode() + "Bär".encode("cp1252"), 3),
        ("Выдра,Да\n".encode() + "Цапля,Получите пять монет".encode("cp1251"), 3),
    ],
)
def test_two_encodings_in_one_file_are_an_error_at_the_line(tmp_path, encoding, data, line):
    problem = game(tmp_path, data, encoding).problem()
    assert (problem["severity"], problem["code"], problem["line"]) == ("error", "mixed-encoding", line)


@pytest.mark.parametrize(("encoding", "leads"), [("gbk", range(0xB0, 0xD7)), ("cp949", range(0xB0, 0xC8))])
def test_bytes_that_are_utf_8_by_chance_are_no_mixture(encoding, leads):
    chance = random.Random(1)

    def word():
        return b"".join(
            bytes([chance.choice(leads), chance.randrange(0xA1, 0xFF)]) for _ in range(chance.randint(1, 4))
        )

    data = b"\n".join(word() + b"," + word() for _ in range(2000))
    assert decode(data, Place("a.csv"), encoding).text == data.decode(encoding)


@pytest.mark.parametrize("data", [b"PK\x03\x04\0\0", "name".encode("utf-16")[:-1], "name".encode("utf-32")])
def test_what_is_not_text_is_refused(data):
    with pytest.raises(Fault, match="not text"):
        decode(data, Place("a.csv"))
