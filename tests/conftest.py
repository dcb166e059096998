import gc
import os
import shutil
from contextlib import closing, suppress

import pytest
from card_lists import Started
from previews import PATIENCE, editing
from support import Folder


@pytest.fixture(autouse=True)
def tracebacks(monkeypatch):
    monkeypatch.setenv("PUBLISH_DEBUG", "1")


@pytest.fixture
def starter(tmp_path):
    return Folder.starter(tmp_path / "workspace")


@pytest.fixture
def cards_only(starter):
    """The starter without its rulebook, which takes most of the time of a check."""
    cards, rules = "cards/{game}/cards.yaml", "rulebooks/{game}/rules.yaml"
    for path in starter.path("rulebooks/{game}").glob("*"):
        if path.name != "rules.yaml":
            path.unlink()
    starter.write(rules, "".join(line for line in starter.read(rules).splitlines(True) if " rule: " not in line))
    starter.write(cards, starter.read(cards).replace("[[", "").replace("]]", ""))
    return starter


@pytest.fixture(scope="session")
def running_editor(tmp_path_factory):
    folder = Folder(tmp_path_factory.mktemp("editor") / "my games", "first")
    folder.write("rulebooks/first/rules.yaml", "format: 1\n")  # it will not start without a game
    with editing(folder) as editor:
        yield editor


@pytest.fixture
def editor(running_editor):
    """One `publish edit` for all of a worker's tests, with nothing in its workspace."""
    for path in running_editor.root.iterdir():
        shutil.rmtree(path) if path.is_dir() else path.unlink()
    running_editor.state(lambda state: not state["games"])
    return running_editor


@pytest.fixture(scope="session")
def bundled_build(tmp_path_factory):
    """Gives a bundled game, built strictly for A4 with its booklet. All workers share it, so no test may change it."""
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if os.environ.get("PYTEST_XDIST_WORKER") else own

    def build(game):
        kept = shared / f"built-{game}"
        if not kept.exists():
            fresh = Folder.bundled(tmp_path_factory.mktemp(game), game).build("--paper", "a4", "--booklet")
            with suppress(OSError):  # another worker was quicker
                fresh.root.rename(kept)
        return Folder(kept, game)

    return build


@pytest.fixture
def start(tmp_path):
    """Saves a card list, and starts a game from it."""

    def run(name, data):
        source = tmp_path / name
        source.parent.mkdir(exist_ok=True)
        source.write_bytes(data.encode() if isinstance(data, str) else data)
        folder = Started.from_source(tmp_path / "new", source)
        assert folder.path(f"cards/{{game}}/{source.name}").read_bytes() == source.read_bytes()
        return folder

    return run


@pytest.fixture(scope="session")
def browser():
    """One Chromium for all of a worker's tests, since it is slow to start."""
    from playwright.sync_api import expect, sync_playwright

    path = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    if not path:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("there is no Chromium on the PATH")
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright, closing(playwright.chromium.launch(executable_path=path)) as launched:
        yield launched


@pytest.fixture
def page(browser):
    with closing(browser.new_context(viewport={"width": 900, "height": 600})) as context:
        page, complaints, addresses = context.new_page(), [], []
        page.on("pageerror", lambda error: complaints.append(error))
        page.on("console", lambda message: "Security Policy" in message.text and complaints.append(message.text))
        page.on("request", lambda request: addresses.append(request.url))
        yield page
    assert complaints == []
    assert [address for address in addresses if not address.startswith("http://127.0.0.1:")] == []


def pytest_configure():
    """Look for garbage seldom, as the command does when it has a process to itself."""
    gc.set_threshold(100_000)


def pytest_collection_finish():
    """The modules and the tests last for the whole run, so there is no garbage to look for among them."""
    gc.freeze()
