"""Games to files: each on a core of its own, and none whose files are up to date."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing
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
from publish.sources.language_files import is_a_code
from publish.sources.problems import Place, Problem
from publish.sources.workspace import listing

Edition = tuple[str, str]  # a game, and its language if that is not its own
# The files of the front page, as it will be once these games are written.
FrontPage = Callable[[BuildRequest, Sequence[BuildResult]], dict[Path, bytes]]


def make_games(request: BuildRequest, editions: Sequence[Edition], progress: Progress) -> list[BuildResult]:
    """Each edition's problems and PDFs. Nothing is written yet."""
    keys = {each: _key(request, *each) for each in editions}
    results = {}
    for each in editions:
        if request.out and (kept := _recall(request.out, *each, keys[each])):
            results[each] = kept
    # An engine may depend on files that no key covers, so its examples are run again.
    digests = {each: results[each].engine_digest if each in results else "" for each in editions}
    waiting = [each for each in editions if each not in results or digests[each]]
    for result in filter(None, _make_each(request, digests, waiting, progress)):
        edition = result.game, result.language
        results[edition] = result
        # A file that was saved meanwhile may have been read in either state.
        if result.can_be_kept and _key(request, *edition) == keys[edition]:
            result.key = keys[edition]
    return [results[each] for each in editions]


def _key(request: BuildRequest, game: str, language: str) -> str:
    if request.out is None or request.problems:
        return ""
    asked = (request.options, request.only, request.draft)
    return cache.sources_key(request.workspace.root, game, language, cache.installation(), *asked)


def _make_each(
    request: BuildRequest, digests: Mapping[Edition, str], editions: list[Edition], progress: Progress
) -> Iterator[BuildResult | None]:
    if len(editions) == 1:
        yield _make(request, digests, editions[0], progress)
        return
    progress("Working on games", 0, len(editions))
    for done, result in enumerate(shared_out(partial(_make, request, digests), editions), 1):
        progress("Working on games", done, len(editions))
        yield result


def _make(
    request: BuildRequest, digests: Mapping[Edition, str], edition: Edition, progress: Progress = lambda *_: None
) -> BuildResult | None:
    """The game made afresh. None if its files are up to date, and its examples still come to the same digest."""
    # All is imported late, with the libraries that an unchanged game does not need.
    game, language = edition
    if digests[edition]:
        from publish.pipeline.engine_runs import engine_digest_now

        if digests[edition] == engine_digest_now(request.workspace, game, language):
            return None
    from publish.pipeline.large_decks import LargeDeck

    request = request.in_language(language)
    with closing(LargeDeck(request, game)) as large:
        large.start_early()
        from publish.pipeline.making import make

        result = make(request, game, large, progress)
    result.pdfs = {name: pdf._replace(tile=tile_of(pdf.data)) for name, pdf in result.pdfs.items()}
    return result


def _entry_path(out: Path, game: str, language: str) -> Path:
    return out / cache.FOLDER / "games" / f"{game}@{language}".rstrip("@")


def _recall(out: Path, game: str, language: str, key: str) -> BuildResult | None:
    """The result of the last build, if it had this key and its PDFs are still there, unchanged."""
    entry = cache.read_entry(_entry_path(out, game, language))
    if not (key and entry and entry["key"] == key):
        return None
    problems = [Problem(Place(*place), *rest) for place, *rest in entry["problems"]]
    result = BuildResult(game, problems, is_read=True, key=key, is_unchanged=True, language=language)
    result.has_selection, result.engine_digest = entry["has_selection"], entry["engine_digest"]
    for name, pages, kind, digest in entry["pdfs"]:
        path = out / result.folder / name
        if not path.is_file() or cache.digest(data := path.read_bytes()) != digest:
            return None
        result.pdfs[name] = Pdf(data, pages, kind)
    return result


def _entry(result: BuildResult) -> bytes:
    pdfs = [(name, pdf.pages, pdf.kind, cache.digest(pdf.data)) for name, pdf in result.pdfs.items()]
    problems = list(map(astuple, result.problems))
    facts = {"key": result.key, "has_selection": result.has_selection, "engine_digest": result.engine_digest}
    return cache.entry_bytes({**facts, "problems": problems, "pdfs": pdfs})


def write_build(request: BuildRequest, out: Path, games: Sequence[BuildResult], front_page: FrontPage) -> None:
    built = [result for result in games if not result.is_unchanged]
    files = {out / result.folder / name: pdf.data for result in built for name, pdf in result.pdfs.items()}
    files |= {_entry_path(out, result.game, result.language): _entry(result) for result in built if result.key}
    for path, data in front_page(request, games).items():
        if not holds(path, data):
            files[path] = data
    require_ours(path for path in files if not path.is_relative_to(out / cache.FOLDER))
    # A killed command may have left stand-ins in folders that this build does not write to.
    every_game = request.workspace.games()
    folders = [out / game for game in every_game]
    folders += [each for folder in folders for each in listing(folder) if is_a_code(each.name)]
    entries = [_entry_path(out, result.game, result.language).name for result in games]
    for folder in (out, out / cache.FOLDER, out / cache.FOLDER / "games", *folders):
        clear_leftovers(folder, ["thumbnails", "origins", *every_game, *entries])
    replace_files(files)
