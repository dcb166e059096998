"""Installed as a user would, into a clean environment outside the checkout. These need the package index."""

import os
import shutil
import subprocess
import sys

import pytest
from support import ROOT, Folder


def run(*command, folder):
    environment = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    result = subprocess.run(command, cwd=folder, env=environment, capture_output=True, encoding="utf-8", check=False)
    assert result.returncode == 0, result.stdout + result.stderr


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_init_and_build_after_installing(tmp_path, source):
    if source == "git" and not (shutil.which("git") and (ROOT / ".git").exists()):
        pytest.skip("this is not a git checkout")
    programs = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin")
    run(sys.executable, "-m", "venv", "--without-pip", "env", folder=tmp_path)
    if source == "wheel":
        run(sys.executable, "-m", "pip", "wheel", "--no-deps", ROOT, folder=tmp_path)
    wanted = next(tmp_path.glob("*.whl")) if source == "wheel" else f"git+{ROOT.as_uri()}"
    run(sys.executable, "-m", "pip", "--python", tmp_path / "env", "install", "--no-compile", wanted, folder=tmp_path)

    run(programs / "publish", "init", "g", "--from", "domination", folder=tmp_path)
    run(programs / "publish", "-C", "g", "build", "--strict", folder=tmp_path)
    assert (
        "Checked against the engine: moves and numbers." in Folder(tmp_path / "g", "domination").pdf("rulebook").text()
    )
    run(programs / "publish", "init", "starter", folder=tmp_path)
    run(programs / "publish", "-C", "starter", "check", "--strict", folder=tmp_path)
