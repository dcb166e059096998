"""Starting an export, and telling the page how it is going. There is one at a time."""

from dataclasses import dataclass
from pathlib import Path

from publish.editing.output.controls import TYPED
from publish.editing.output.destinations import DESTINATIONS
from publish.editing.output.downloads import Download
from publish.editing.output.export_run import ExportRun
from publish.editing.requests import Answer, Request
from publish.exports.folders import folder_name
from publish.exports.kinds import KINDS
from publish.language.grammar import grammar_of
from publish.pipeline.editions import translations_of
from publish.pipeline.options import PRESS_KEY, read_options
from publish.pipeline.requests import edition_folder
from publish.reports.file_notes import EXTRAS
from publish.sources.language_files import own_language
from publish.sources.problems import Fault, Place, Problems
from publish.sources.typed import read_integer


def kinds() -> list[Answer]:
    return [
        {
            "kind": kind,
            "label": EXTRAS[kind][0],
            "makes": EXTRAS[kind][1],
            "typed": {key: TYPED[key]._asdict() for key in KINDS[kind].options if key in TYPED},
            "saved": [f"{PRESS_KEY}.{key}" for key in KINDS[kind].options if key not in TYPED],
            **destination._asdict(),
        }
        for kind, destination in DESTINATIONS.items()
    ]


def languages(request: Request) -> list[Answer]:
    """The languages that can be exported. The game's own comes first, and has no code."""
    workspace, game, design = request.workspace, request.game, request.view.design
    codes = {"": own_language(workspace, game)} | {code: code for code in translations_of(workspace, game, design)}
    return [{"value": value, "label": grammar_of(code).name} for value, code in codes.items()]


@dataclass
class _Export:
    run: ExportRun
    game: str
    kind: str
    folder: Path
    saves: int  # that the editor had noticed when it began
    download: Download | None = None


class Exporter:
    def __init__(self) -> None:
        self._latest: _Export | None = None

    @property
    def downloads(self) -> dict[str, Download]:
        download = self._latest and self._latest.download
        return {download.address: download} if download else {}

    def start(self, request: Request) -> Answer:
        if self._latest and not self._latest.run.ended.is_set():
            raise Fault("busy", "another export is being made. Wait for it, or stop it")
        if (kind := request.get("kind", str)) not in KINDS:
            raise Fault("bad-request", f'there is no export "{kind}". Reload the page')
        language = request.get("language", str, "")
        if language and all(each["value"] != language for each in languages(request)):
            raise Fault("bad-request", f'this game has no "{language}" translation')
        root, game, typed = request.workspace.root, request.game, _typed(request, kind)
        flags = [f"{_flag(key)}={text}" for key, text in (typed | {"lang": language}).items() if text]
        try:
            # As a path, a game's name cannot be taken for an option.
            run = ExportRun(["-C", str(root), "export", kind, f"./{game}", *flags], request.live.is_stopped)
        except (OSError, ValueError) as error:
            raise Fault("cannot-export", f"the export could not be started: {error}") from None
        folder = root / "build" / edition_folder(game, language) / folder_name(kind, "select" in typed)
        self._latest = _Export(run, game, kind, folder, request.live.saves)
        return self.state(request)

    def stop(self, request: Request) -> Answer:
        if self._latest:
            self._latest.run.stopped.set()
        return self.state(request)

    def state(self, request: Request) -> Answer:
        if (latest := self._latest) is None:
            return {"export": None}
        state: Answer = {"game": latest.game, "kind": latest.kind, "running": not latest.run.ended.is_set()}
        state |= {"progress": latest.run.progress} if state["running"] else _outcome(latest, request)
        return {"export": state}


def _flag(key: str) -> str:
    return f"--{key.replace('_', '-')}"


def _typed(request: Request, kind: str) -> dict[str, str]:
    typed = {key: request.get(key, str, "").strip() for key in KINDS[kind].options if key in TYPED}
    if typed.get("dpi"):
        typed["dpi"] = str(read_integer(typed["dpi"], TYPED["dpi"].label))
    if request.get("only_chosen", bool, False):
        if (select := read_options(request.workspace, Problems()).select) is None:
            raise Fault("bad-request", "no cards are chosen. Choose some under Print at home")
        typed["select"] = select.text
    return typed


def _outcome(export: _Export, request: Request) -> Answer:
    run, report = export.run, export.run.report
    if (paths := [*map(Path, report.get("files", ()))]) and not export.download:
        stem = "-".join(export.folder.relative_to(request.workspace.root / "build").parts)
        export.download = Download(export.folder, paths, stem)
    why = ""
    if not report:
        why = "It was stopped." if run.stopped.is_set() else run.last_words or "It ended suddenly."
    for key, control in TYPED.items():
        why = why.replace(_flag(key), control.label)
    download = export.download
    return {
        "why_not": why,
        "problems": [
            each | {"place": str(Place(each["file"], each["line"], each["column"]))}
            for each in report.get("problems", ())
        ],
        "folder": str(export.folder),
        "files": [*download.files] if download else [],
        "other_files": [Path(each).relative_to(export.folder).as_posix() for each in report.get("other_files", ())],
        "download": download and {"href": download.address, "name": download.name, "size": download.size},
        "is_old": request.live.saves != export.saves,
    }
