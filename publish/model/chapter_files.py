"""Which Markdown files are a game's chapters, and in what order."""

from pathlib import Path

from publish.sources.nodes import Scalar
from publish.sources.problems import Fault, Problems, suggestion
from publish.sources.workspace import Workspace, listing

MARKDOWN_SUFFIXES = (".md", ".markdown")


def chapter_files(workspace: Workspace, folder: Path, listed: list[Scalar], problems: Problems) -> list[Path]:
    """Those that the model lists, or else all in the folder, by name."""
    beside = workspace.files(folder, MARKDOWN_SUFFIXES)
    inner = (path for path in listing(folder) if path.is_dir() and path.name != "engine")
    below = [path for each in inner for path in workspace.files(each, MARKDOWN_SUFFIXES)]
    chapters = [] if listed else beside
    for name in listed:
        with problems.at(name.place):
            path = folder / name.text.strip().replace("\\", "/")
            if "\0" in name.text or path.suffix.lower() not in MARKDOWN_SUFFIXES or not path.is_file():
                hint = suggestion(name.text, (each.relative_to(folder).as_posix() for each in (*beside, *below)))
                raise Fault("missing-chapter", f'there is no chapter "{name.text}"{hint}')
            if path in chapters:
                raise Fault("duplicate-key", f'"{name.text}" is listed twice')
            chapters.append(path)
    advice = 'List it under "chapters" in rules.yaml' if listed else "Move it up a folder"
    for path in (path for path in (*beside, *below) if path not in chapters):
        problems.warning(workspace.place(path), "unread-file", f"this file is not read. {advice}")
    return chapters
