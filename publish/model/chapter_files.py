"""Which Markdown files are a book's chapters, and in what order."""

from collections.abc import Collection
from pathlib import Path

from publish.importing.card_files import warn_of_unread
from publish.model.rules import BookPlan
from publish.sources.problems import Fault, Problems, suggestion
from publish.sources.workspace import Workspace, listing

MARKDOWN_SUFFIXES = (".md", ".markdown")


def _all_files(workspace: Workspace, folder: Path) -> list[Path]:
    inner = (path for path in listing(folder) if path.is_dir() and path.name != "engine")
    return [path for each in (folder, *inner) for path in workspace.files(each, MARKDOWN_SUFFIXES)]


def chapter_files(workspace: Workspace, folder: Path, book: BookPlan, problems: Problems) -> list[Path]:
    """A book's chapters: those that the model lists, or else every one in the book's folder, by name."""
    chapters = [] if book.chapters else workspace.files(folder / book.key, MARKDOWN_SUFFIXES)
    for name in book.chapters:
        with problems.at(name.place):
            path = folder / name.text.strip().replace("\\", "/")
            if "\0" in name.text or path.suffix.lower() not in MARKDOWN_SUFFIXES or not path.is_file():
                names = (each.relative_to(folder).as_posix() for each in _all_files(workspace, folder))
                raise Fault("missing-chapter", f'there is no chapter "{name.text}"{suggestion(name.text, names)}')
            if path in chapters:
                raise Fault("duplicate-key", f'"{name.text}" is listed twice')
            chapters.append(path)
    if book.key and not chapters and not book.chapters:
        where = workspace.place(folder / book.key).file
        message = f'the book "{book.key}" has no chapters. Put them in the folder {where}, or list them as "chapters"'
        problems.error(book.place, "missing-chapter", message)
    return chapters


def warn_of_unread_chapters(
    workspace: Workspace, folder: Path, read: Collection[Path], problems: Problems, *, are_listed: bool
) -> None:
    advice = 'List it under "chapters" in rules.yaml' if are_listed else "Move it up a folder"
    for path in (path for path in _all_files(workspace, folder) if path not in read):
        other = '. For a book of its own, name its folder under "books"' if path.parent != folder else ""
        warn_of_unread([path], advice + other, workspace, problems)
