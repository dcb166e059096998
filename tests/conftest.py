import gc

import pytest
from card_lists import Started
from support import Folder


@pytest.fixture(autouse=True)
def tracebacks(monkeypatch):
    monkeypatch.setenv("PUBLISH_DEBUG", "1")


@pytest.fixture
def starter(tmp_path):
    return Folder.starter(tmp_path / "workspace")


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


def pytest_configure():
    """Look for garbage seldom, as the command does when it has a process to itself."""
    gc.set_threshold(100_000)
