"""Chapters and glossaries as pytest's files, and their examples as its tests."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import pytest

from publish.engine.loader import load_engine
from publish.examples.reading import read_example
from publish.examples.running import example_fences, run_examples
from publish.examples.worked import WorkedExample
from publish.markup.fragments import plain_text
from publish.markup.tree import Fence
from publish.model.design import read_design
from publish.sources.problems import Problem, Problems, errors_in
from publish.sources.workspace import Workspace


class _Book:
    """One game, read once. Its engine is not loaded until a test runs."""

    def __init__(self, workspace: Workspace, game: str) -> None:
        self.workspace = workspace
        self.problems = Problems()
        self.design = read_design(workspace, game, self.problems)
        self.reading_errors = self.errors()

    def errors(self) -> list[Problem]:
        return errors_in(self.problems)

    @cached_property
    def worked(self) -> dict[Fence, WorkedExample]:
        assert self.design
        return run_examples(self.design, load_engine(self.design, self.problems), self.problems)

    def failures(self, fence: Fence) -> list[Problem]:
        passed = fence in self.worked and self.worked[fence].passed
        lines = range(fence.place.line, fence.body.place.line + fence.body.text.count("\n") + 1)
        own = [
            error
            for error in self.errors()
            if (error.place.file == fence.place.file and error.place.line in lines)
            or error.message.endswith(f" at {fence.place}")  # a crash, placed in the engine
        ]
        # One that could not run was stopped by a mistake elsewhere, such as an engine that does not load.
        return own or ([] if passed else self.errors())


class Rulebooks:
    def __init__(self) -> None:
        self.books: dict[Path, _Book] = {}

    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
        folder = file_path.parent
        if folder.parent.name != "rulebooks":
            return None
        workspace = Workspace(folder.parent.parent)
        with_prose = [*workspace.files(folder, (".md",)), workspace.yaml_file(folder, "glossary")]
        if folder.name not in workspace.games() or file_path not in with_prose:
            return None
        if folder not in self.books:
            self.books[folder] = _Book(workspace, folder.name)
        if file_path.suffix.lower() != ".md" and not self.books[folder].design:
            return None  # each chapter says why
        return Chapter.from_parent(parent, path=file_path, book=self.books[folder])


class Chapter(pytest.File):
    def __init__(self, *, book: _Book, **more: Any) -> None:
        super().__init__(**more)
        self.book = book

    def collect(self) -> Iterator[pytest.Item]:
        book, file = self.book, self.book.workspace.place(self.path).file
        # Examples may have been lost, and must not pass by not being there.
        if unread := [error for error in book.reading_errors if not book.design or error.place.file == file]:
            yield Example.from_parent(self, name="reading the chapter", line=1, failures=lambda: unread)
        seen: Counter[str] = Counter()
        for fence in example_fences(book.design) if book.design else []:
            if fence.place.file == file:
                example = read_example(fence, Problems())
                title = " ".join(plain_text(example.title if example else ()).replace("::", ":").split()) or "example"
                seen[title] += 1
                name = title if seen[title] == 1 else f"{title} ({seen[title]})"
                yield Example.from_parent(
                    self, name=name, line=fence.place.line, failures=partial(book.failures, fence)
                )


class Example(pytest.Item):
    def __init__(self, *, line: int, failures: Callable[[], list[Problem]], **more: Any) -> None:
        super().__init__(**more)
        self.line = line
        self.failures = failures

    def runtest(self) -> None:
        if failures := self.failures():
            pytest.fail("\n".join(map(str, failures)), pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self.line - 1, f"example: {self.name}"
