"""Downloading a sheet, from a server on this computer."""

import threading

import pytest
from card_lists import workbook
from sheet_server import SIGN_IN, serving

from publish.sources import google_sheets, limits
from publish.sources.google_sheets import download_sheet
from publish.sources.problems import Fault

BOOK = workbook({"Sheet": [["Name", "Text"], ["Otter", "Swim."], ["Heron", "Wade."]]})


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with serving("River Cards", BOOK) as server:
        yield server


def refusal(address):
    with pytest.raises(Fault) as caught:
        download_sheet(address)
    return caught.value.message


@pytest.mark.parametrize(
    "path",
    [
        "/spreadsheets/d/KEY",
        "/spreadsheets/d/KEY/edit?gid=7#gid=7",
        "/spreadsheets/u/0/d/KEY/htmlview ",
        "/a/example.org/spreadsheets/d/KEY/edit",
        "/spreadsheets/d/KEY/export?format=csv&gid=7",
        "/spreadsheets/d/e/2PACX-KEY/pubhtml",
        "/spreadsheets/u/1/d/e/2PACX-KEY/pub?gid=7&single=true&output=csv",
    ],
)
def test_every_kind_of_link_gives_the_whole_workbook(server, path):
    assert download_sheet(server.site + path) == ("River Cards.xlsx", BOOK)
    assert "gid" not in server.asked[0]


def test_a_resource_key_is_passed_on(server):
    download_sheet(f"{server.address}&resourcekey=0-abc")
    assert server.asked[0].endswith("format=xlsx&resourcekey=0-abc")


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("Żółw: karty 1/2", "Żółw karty 1 2.xlsx"),
        ("../../up", "up.xlsx"),
        ("uploaded.xlsx", "uploaded.xlsx"),
        ("???", "Cards.xlsx"),
        ("Con", "Sheet Con.xlsx"),
        ("Conquest", "Conquest.xlsx"),
        ("牌" * 300, "牌" * 60 + ".xlsx"),
    ],
)
def test_a_title_becomes_a_name_that_every_system_allows(server, title, name):
    server.title = title
    assert download_sheet(server.address)[0] == name


FAILURES = {
    "sign-in page": (lambda to: to.answer(200, SIGN_IN), "Anyone with the link"),
    "sent to sign in": (lambda to: to.answer(302, Location="/ServiceLogin"), "Anyone with the link"),
    "sent in circles": (lambda to: to.answer(302, Location=to.path), "Anyone with the link"),
    "401": (lambda to: to.answer(401, SIGN_IN), "Anyone with the link"),
    "deleted": (lambda to: to.answer(410), "there is no sheet at this address"),
    "busy": (lambda to: to.answer(429), "(error 429). Try again later"),
    "short of its length": (lambda to: to.answer(200, BOOK[:900], Content_Length=len(BOOK)), "before the end"),
    "half, with no length": (lambda to: to.answer(200, BOOK[:900], Content_Length=None), "not a whole workbook"),
    "damaged": (lambda to: to.answer(200, BOOK[:60] + bytes(40) + BOOK[100:]), "not a whole workbook"),
    "empty": (lambda to: to.answer(200), "not a whole workbook"),
    "hangs up": (lambda to: None, "127.0.0.1 cannot be reached"),
}


@pytest.mark.parametrize("failure", FAILURES)
def test_a_failure_is_explained(server, failure):
    server.instead, words = FAILURES[failure]
    assert words in refusal(server.address)


def test_a_published_link_has_its_own_remedy(server):
    server.instead = FAILURES["401"][0]
    assert "Publish to web" in refusal(f"{server.site}/spreadsheets/d/e/2PACX-KEY/pubhtml")


def test_silence_and_size_have_limits(server, monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", len(BOOK) - 1)
    assert "the sheet is larger than" in refusal(server.address)
    monkeypatch.setattr(google_sheets, "_SECONDS_OF_SILENCE", 0.05)
    given_up = threading.Event()
    server.instead = lambda _: given_up.wait(10)
    assert "did not answer in time" in refusal(server.address)
    given_up.set()


def test_other_addresses_are_refused_without_asking(server):
    for address in (f"{server.site}/document/d/KEY/edit", server.address.replace("http", "ftp"), "http://[", ""):
        assert "is not the address of a Google Sheet" in refusal(address)
    assert server.asked == []
