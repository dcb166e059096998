import pytest
from race_game import RACE
from support import Folder


@pytest.fixture
def race(tmp_path):
    folder = Folder(tmp_path, "race")
    for name, text in RACE.items():
        folder.write(name, text)
    return folder
