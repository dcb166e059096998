import pytest
from support import Folder


@pytest.fixture(autouse=True)
def tracebacks(monkeypatch):
    monkeypatch.setenv("PUBLISH_DEBUG", "1")


@pytest.fixture
def starter(tmp_path):
    return Folder.starter(tmp_path / "workspace")
