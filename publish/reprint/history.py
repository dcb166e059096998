"""A game as it was at a git revision. Nothing from that time is run, and the working copy is not touched."""

import os
import shutil
import subprocess
from collections import Counter
from pathlib import Path, PurePosixPath

from publish.book.resolving import Resolver
from publish.faces.renderer import FaceRenderer
from publish.model.design import read_design
from publish.pipeline.editions import wanted_by
from publish.pipeline.options import PrintOptions
from publish.reprint.edition import Edition, edition_of
from publish.rulebook.theme_reader import read_theme
from publish.sources import limits
from publish.sources.lineage import typed_base
from publish.sources.problems import Place, Problems
from publish.sources.workspace import Workspace

_LINK = b"120000"


class NoHistory(Exception):
    """git cannot give that revision."""


def _git(workspace: Workspace, *arguments: str, feed: bytes = b"") -> bytes:
    if (git := shutil.which("git")) is None:
        raise NoHistory("git is not installed")
    done = subprocess.run([git, *arguments], cwd=workspace.root, input=feed, capture_output=True, check=False)
    if done.returncode:
        raise NoHistory(done.stderr.decode("utf-8", "replace").strip().partition("\n")[0].removeprefix("fatal: "))
    return done.stdout


def commit_named(workspace: Workspace, revision: str) -> str:
    _git(workspace, "rev-parse", "--git-dir")
    try:
        if revision.strip() and not revision.startswith(("-", "^")):
            # In two steps, since a search such as ":/tidy" would take "^{commit}" for more of its words.
            found = _git(workspace, "rev-parse", "--verify", revision).decode("ascii").strip()
            return _git(workspace, "rev-parse", "--verify", f"{found}^{{commit}}").decode("ascii").strip()
    except NoHistory:
        pass
    raise NoHistory(f'git knows no commit, branch or tag "{revision}"')


def _is_a_source(path: PurePosixPath, game: str) -> bool:
    """Whether the game may need this file. A picture may be anywhere, so few are left out."""
    top, *rest = path.parts
    if any(part.startswith(".") or set(part) & set("\\:\n") for part in path.parts) or top == "build":
        return False
    if top in ("cards", "rulebooks") and len(rest) > 1:
        return rest[0].casefold() == game.casefold() and rest[1] not in ("engine", "printed")
    return True


def _copy_sources(workspace: Workspace, game: str, commit: str, scratch: Path) -> None:
    wanted: dict[PurePosixPath, bytes] = {}
    for line in filter(None, _git(workspace, "ls-tree", "-r", "-l", "-z", commit).split(b"\0")):
        about, _, name = line.partition(b"\t")
        mode, kind, blob, size = about.split()
        path = PurePosixPath(os.fsdecode(name))
        if kind == b"blob" and int(size) <= limits.FILE_BYTES and _is_a_source(path, game):
            wanted[path] = commit.encode("ascii") + b":./" + name if mode == _LINK else blob
    asked = b"".join(name + b"\n" for name in wanted.values())
    answers, at = _git(workspace, "cat-file", "--batch", "--follow-symlinks", feed=asked), 0
    for path in wanted:
        start = answers.index(b"\n", at) + 1
        *_, kind, size = answers[at:start].split()
        at = start + int(size) + 1 if size.isdigit() else start
        if kind == b"blob":
            (scratch / path).parent.mkdir(parents=True, exist_ok=True)
            (scratch / path).write_bytes(answers[start : at - 1])


def edition_at(
    workspace: Workspace, game: str, language: str, commit: str, scratch: Path, problems: Problems
) -> Edition | None:
    """The game at a commit. None if its cards cannot be read, and empty if it did not exist yet.

    Its files are copied into an empty `scratch` folder, which must last as long as its pictures are wanted.
    """
    then, found = Workspace(scratch.resolve()), Problems()
    _copy_sources(workspace, game, commit, then.root)
    copied = [game.casefold()]
    while bases := {typed_base(then, each).casefold() for each in then.games()} - {"", *copied}:
        copied.append(bases.pop())
        _copy_sources(workspace, copied[-1], commit, then.root)
    if game not in then.games() or (language and wanted_by(then, game, language) is None):
        what = f'"{language}" translation' if game in then.games() else f"game {game}"
        message = f"there was no {what} at {commit[:10]}, so everything is new"
        problems.warning(Place(f"rulebooks/{game}/rules.yaml"), "old-sources", message)
        return Edition(Counter(), {}, Counter(), [], lambda _: None)
    design = read_design(then, game, found, language)
    edition = None
    if design and not design.writer.names.incomplete:
        renderer = FaceRenderer(design)
        words = read_theme(design, renderer.fonts, PrintOptions().paper, found).words
        edition = edition_of(renderer, Resolver(renderer, words, {}).book())
    # A stale claim, or a card that cost too little, does not stop us seeing what it looked like.
    for problem in found:
        if problem.severity == "error" or problem.code == "missing-picture":
            severity = "warning" if edition else problem.severity
            problems.add(problem.place, severity, "old-sources", f"as it was at {commit[:10]}: {problem.message}")
    return edition
