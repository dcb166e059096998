"""index.html: all that is in the build folder, and whether it is up to date, in one self-contained page."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

from publish.exports.web.titles import book_title
from publish.language.grammar import grammar_of, tidy_code
from publish.language.words import listed
from publish.pipeline import cache
from publish.pipeline.options import PrintOptions, read_options
from publish.pipeline.origins import Origin, Origins, Sources, borrowed_digests, chosen, file_digest
from publish.pipeline.ownership import holds, is_ours, sealed
from publish.pipeline.requests import BuildRequest, BuildResult, Pdf, Tile, edition_folder, edition_in
from publish.pipeline.tiles import tile_of
from publish.pipeline.writing import replace_files
from publish.reports.file_notes import EXTRAS, PURPOSES, WEB_BOOK, how_to_print, kind_of, paper_of
from publish.reports.page_templates import page_template
from publish.sources.language_files import is_a_code
from publish.sources.problems import Problems
from publish.sources.workspace import Workspace, listing, natural_order


class _Mark(NamedTuple):
    """Why a file should not be relied on."""

    name: str
    reason: str


class _Listed(NamedTuple):
    """A PDF on the page."""

    tile: Tile
    kind: str
    file: str
    href: str
    kilobytes: int
    is_draft: bool
    purpose: str
    paper: str
    sides: str
    mark: _Mark | None


class Gallery:
    def __init__(self, workspace: Workspace, out: Path, games: Iterable[str]) -> None:
        """Create it before the work on `games` begins, so that a source saved meanwhile makes the files out of date."""
        self.workspace, self.out = workspace, out
        self._sources = {game: Sources(workspace, game) for game in games}
        self._new: dict[Path, Pdf] = {}

    def with_build(self, request: BuildRequest, results: Sequence[BuildResult]) -> dict[Path, bytes]:
        """The files to write with these results: index.html, and the record of what each file was made from."""
        origins = self._origins(request.options)
        for result in results:
            own = origins.files.get(result.folder, {})
            if result.is_read and not (request.draft or request.only):
                # A deck since renamed, or an old draft, stays on disk but is no longer offered for printing.
                own = {name: origin for name, origin in own.items() if name in EXTRAS}
                origins.whole = sorted({*origins.whole, result.folder})
            borrowed = borrowed_digests(self.workspace.root, result.borrowed)
            for name, pdf in result.pdfs.items():
                self._new[self.out / result.folder / name] = pdf
                kind = kind_of(Path(name).stem, pdf.kind)
                sources = self._digest(result.folder)
                own[name] = Origin(kind, cache.digest(pdf.data), sources, origins.asked, borrowed, request.draft)
            origins.files[result.folder] = own
        return self._page(origins) | {Origins.path(self.out): origins.as_bytes()}

    def add(self, paths: Iterable[Path], options: PrintOptions | None = None) -> None:
        """Takes note of the files, or the folders of exports, that another command has written."""
        origins = self._origins()
        for path in paths:
            edition = path.parent.relative_to(self.out).as_posix()
            kind = kind_of(path.stem, "reprint") if options else ""  # only a reprint is made with print options
            origin = Origin(kind, file_digest(path), self._digest(edition), chosen(options) if options else {})
            origins.files.setdefault(edition, {})[path.name] = origin
        self._update(origins)

    def without_build(self, request: BuildRequest) -> None:
        """Update the page after a build that wrote nothing, since the earlier files may now be out of date."""
        if is_ours(self.out / "index.html"):
            self._update(self._origins(None if request.problems else request.options))

    def _origins(self, asked: PrintOptions | None = None) -> Origins:
        origins, problems = Origins.read(self.out), Problems()
        saved = read_options(self.workspace, problems)
        if not problems.error_count:
            origins.follow(chosen(saved))
        origins.asked = chosen(asked) if asked else origins.asked
        return origins

    def _update(self, origins: Origins) -> None:
        """Save the record, and the page if a build has made one. If that fails, the command still succeeds."""
        with suppress(OSError):
            files = {Origins.path(self.out): origins.as_bytes()} if origins.files else {}
            files |= self._page(origins) if is_ours(self.out / "index.html") else {}
            replace_files({path: data for path, data in files.items() if not holds(path, data)})

    def _page(self, origins: Origins) -> dict[Path, bytes]:
        kept_in = self.out / cache.FOLDER / "thumbnails"
        before = cache.read_entry(kept_in) or {}
        kept: dict[str, Tile] = {}
        sections = []
        for edition in self._editions(origins):
            pdfs = self._pdfs(edition, origins, before, kept)
            extras = list(self._extras(edition, origins))
            if pdfs or extras:
                game, language = edition_in(edition)
                title = min(pdfs, key=lambda each: bool(each.mark)).tile.game_title if pdfs else game
                title += f" ({grammar_of(language).name})" if language else ""
                sections.append({"title": title, "language": language, "pdfs": pdfs, "extras": extras})
        page = page_template("index.html").render(sections=sections)
        return {self.out / "index.html": sealed(page.encode("utf-8")), kept_in: cache.entry_bytes(kept)}

    def _editions(self, origins: Origins) -> Iterator[str]:
        """The folder of each game and translation. One that only looks like a language's, such as "old", is not."""
        for game in self.workspace.games():
            yield game
            found = (each.name for each in listing(self.out / game) if is_a_code(each.name) and each.is_dir())
            noted = {language for each, language in map(edition_in, origins.files) if each == game and language}
            codes = noted | {code for code in found if code == tidy_code(code) and grammar_of(code).is_known}
            yield from (edition_folder(game, code) for code in sorted(codes))

    def _digest(self, edition: str) -> str:
        game, language = edition_in(edition)
        if game not in self._sources:
            self._sources[game] = Sources(self.workspace, game)
        return self._sources[game].digest(language)

    def _pdfs(self, edition: str, origins: Origins, before: Mapping[str, Any], kept: dict[str, Tile]) -> list[_Listed]:
        """An edition's PDFs. Their thumbnails are reused from `before` where possible, and added to `kept`."""
        folder, own, found = self.out / edition, origins.files.get(edition, {}), []
        stems = {Path(name).stem for name in own}
        for path in sorted({*filter(Path.is_file, listing(folder)), *self._new}, key=natural_order):
            is_left_over = edition in origins.whole and path.name not in own
            if path.parent != folder or path.suffix != ".pdf" or path.name in EXTRAS or is_left_over:
                continue
            pdf = self._new.get(path) or Pdf(path.read_bytes(), 0)
            digest = cache.digest(pdf.data)
            key = cache.digest(f"{cache.installation()}{digest}".encode("ascii"))
            if tile := pdf.tile or (Tile(*before[key]) if key in before else tile_of(pdf.data)):
                kept[key] = tile
                origin = _origin_of(own.get(path.name), digest)
                mark = self._mark(edition, origin, origins)
                found.append(_listed(edition, path, len(pdf.data), tile, origin, mark, stems))
        order = [*PURPOSES, ""]
        return sorted(found, key=lambda each: (each.is_draft, order.index(each.kind), each.kind not in each.file))

    def _extras(self, edition: str, origins: Origins) -> Iterator[dict[str, object]]:
        game, language = edition_in(edition)
        for name, (label, purpose, command) in EXTRAS.items():
            path = self.out / edition / name
            if name == "html":
                links = _web_books(path, label, purpose)
            elif path.suffix and path.is_file():
                links = [(name, label, purpose)]
            elif not path.suffix and listing(path):
                links = [(f"{name}/", label, purpose)]
            else:
                continue
            origin = _origin_of(origins.files.get(edition, {}).get(name), file_digest(path)) if links else None
            for link, title, about in links:
                yield {
                    "label": title,
                    "purpose": about,
                    "command": f"publish {command} {game}" + (f" --lang {language}" if language else ""),
                    "href": quote(f"{edition}/{link}"),
                    "mark": self._mark(edition, origin, origins),
                }

    def _mark(self, edition: str, origin: Origin | None, origins: Origins) -> _Mark | None:
        if origin is None:
            return _Mark("May be out of date", "There is no record of what it was made from.")
        borrowed = borrowed_digests(self.workspace.root, origin.borrowed)
        if (origin.sources, origin.borrowed) != (self._digest(edition), borrowed):
            return _Mark("Out of date", "The game’s files have changed since it was made.")
        if others := origin.other_options(origins.asked):
            options = listed(f"--{name.replace('_', '-')}" for name in others)
            return _Mark("Other options", f"It differs from the latest build in {options}.")
        return _Mark("Draft", "It was made whether or not the game had errors.") if origin.is_draft else None


def _web_books(folder: Path, label: str, purpose: str) -> list[tuple[str, str, str]]:
    """The link, label and purpose of the rulebook's page, and then of each other book's."""
    found = [(f"{folder.name}/rulebook.html", label, purpose)] if (folder / "rulebook.html").is_file() else []
    for path in sorted(listing(folder), key=natural_order):
        if path.name != "rulebook.html" and (title := book_title(path)):
            found.append((f"{folder.name}/{path.name}", f"{title}, for the web", WEB_BOOK))
    return found


def _origin_of(noted: Origin | None, digest: str) -> Origin | None:
    return noted if noted and noted.digest == digest else None


def _listed(
    edition: str, path: Path, size: int, tile: Tile, origin: Origin | None, mark: _Mark | None, stems: set[str]
) -> _Listed:
    kind = origin.kind if origin else kind_of(path.stem)
    kind = kind if kind in PURPOSES else ""
    return _Listed(
        tile=tile,
        kind=kind,
        file=path.name,
        href=quote(f"{edition}/{path.name}"),
        kilobytes=size // 1000 + 1,
        is_draft=origin.is_draft if origin else path.stem.endswith("-draft"),
        purpose=PURPOSES.get(kind, ""),
        paper=paper_of(tile),
        sides=how_to_print(path.stem, kind, tile.flip, str(origin.options.get("backs")) if origin else "", stems),
        mark=mark,
    )
