"""Games to files: each on a core of its own, and none whose files are up to date."""

from collections.abc import Callable, Sequence
from dataclasses import astuple
from functools import partial
from pathlib import Path

from publish.pipeline import cache
from publish.pipeline.cores import shared_out
from publish.pipeline.leftovers import clear_leftovers
from publish.pipeline.ownership import holds, require_ours
from publish.pipeline.requests import BuildRequest, BuildResult, Pdf, Progress
from publish.pipeline.tiles import tile_of
from publish.pipeline.writing import replace_files
from publish.sources.problems import Place, Problem
from publish.sources.workspace import listing

# The files of the front page, given the build folder, its games, its new PDFs and its stale ones.
Gallery = Callable[[Path, list[str], dict[Path, Pdf], list[Path]], dict[Path, bytes]]


def make_games(order: BuildRequest, games: Sequence[str], progress: Progress) -> list[BuildResult]:
    """Nothing is written yet."""
    keys = {game: _key(order, game) for game in games}
    made = {game: kept for game in games if order.out and (kept := _recall(order.out, game, keys[game]))}
    waiting = [game for game in games if game not in made]
    if len(waiting) == 1:
        made[waiting[0]] = _make(order, waiting[0], progress)
    else:
        progress("Working on games", 0, len(waiting))
        for done, each in enumerate(shared_out(partial(_make, order), waiting), 1):
            made[each.game] = each
            progress("Working on games", done, len(waiting))
    for game in waiting:
        # A file that was saved meanwhile may have been read in either state.
        if made[game].can_be_kept and _key(order, game) == keys[game]:
            made[game].key = keys[game]
    return [made[game] for game in games]


def _key(order: BuildRequest, game: str) -> str:
    if order.out is None or order.problems:
        return ""
    return cache.sources_key(order.workspace.root, game, cache.installation(), order.options, order.only, order.draft)


def _make(order: BuildRequest, game: str, progress: Progress = lambda *_: None) -> BuildResult:
    from publish.pipeline.making import make  # with all of the libraries, which an unchanged game does not need

    made = make(order, game, progress)
    made.pdfs = {name: pdf._replace(tile=tile_of(pdf.data)) for name, pdf in made.pdfs.items()}
    return made


def _entry_path(out: Path, game: str) -> Path:
    return out / cache.FOLDER / "games" / game


def _recall(out: Path, game: str, key: str) -> BuildResult | None:
    entry = cache.read_entry(_entry_path(out, game))
    if not (key and entry and entry["key"] == key):
        return None
    problems = [Problem(Place(*place), *rest) for place, *rest in entry["problems"]]
    made = BuildResult(game, problems, is_read=True, has_selection=entry["has_selection"], key=key, is_unchanged=True)
    for name, pages, digest in entry["pdfs"]:
        path = out / game / name
        if not path.is_file() or cache.digest(data := path.read_bytes()) != digest:
            return None
        made.pdfs[name] = Pdf(data, pages)
    return made


def _entry(made: BuildResult) -> bytes:
    pdfs = [(name, pdf.pages, cache.digest(pdf.data)) for name, pdf in made.pdfs.items()]
    problems = list(map(astuple, made.problems))
    return cache.entry_bytes({"key": made.key, "problems": problems, "has_selection": made.has_selection, "pdfs": pdfs})


def write_build(order: BuildRequest, out: Path, games: Sequence[BuildResult], gallery: Gallery) -> None:
    pdfs = {out / made.game / name: pdf for made in games for name, pdf in made.pdfs.items()}
    if not pdfs:
        return
    # A deck since renamed, or an old draft, stays on disk but is no longer offered for printing.
    whole = [made.game for made in games if made.is_read and not (order.draft or order.only)]
    stale = [path for game in whole for path in listing(out / game) if path not in pdfs]
    built = [made for made in games if not made.is_unchanged]
    files = {out / made.game / name: pdf.data for made in built for name, pdf in made.pdfs.items()}
    files |= {_entry_path(out, made.game): _entry(made) for made in built if made.key}
    for path, data in gallery(out, order.workspace.games(), pdfs, stale).items():
        if not holds(path, data):
            files[path] = data
    require_ours(path for path in files if not path.is_relative_to(out / cache.FOLDER))
    # Also where this build has nothing to write.
    every_game = order.workspace.games()
    for folder in (out, out / cache.FOLDER, out / cache.FOLDER / "games", *(out / game for game in every_game)):
        clear_leftovers(folder, ["thumbnails", *every_game])
    replace_files(files)
