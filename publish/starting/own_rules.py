"""A designer's rulebook as a game's chapters: its Markdown or Word files, and the pictures that they show."""

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from publish.language.words import counted
from publish.model.chapter_files import MARKDOWN_SUFFIXES
from publish.sources.art import PICTURE_SUFFIXES
from publish.sources.nodes import Entries, Scalar
from publish.sources.problems import Fault, Place, Problems
from publish.sources.workspace import Workspace, natural_order
from publish.sources.yaml_reader import read_yaml
from publish.starting.nearby_pictures import NearbyPictures

RULES_SUFFIXES = (*MARKDOWN_SUFFIXES, ".docx")
_ENDING = rf"(?:{'|'.join(map(re.escape, PICTURE_SUFFIXES))})"
# Whatever could be a picture's path: after a bracket, a quote or a colon. One too many is only not found.
_PICTURE = re.compile(rf"""(?=(?:[(<"'=]|\]: *|\[\[)([^\n<>"|]{{1,200}}?{_ENDING})\b)""", re.IGNORECASE)
_LINK = re.compile(r"\]\(<?([^()#\n]+?\.md)\b")
_FRONT_MATTER = re.compile(r"---\n(.*?)\n---\n", re.DOTALL)


@dataclass
class OwnRules:
    files: dict[str, bytes] = field(default_factory=dict)  # by their paths in rulebooks/<game>/
    chapters: list[str] = field(default_factory=list)
    title: str = ""
    subtitle: str = ""
    has_kana: bool = False

    @property
    def needs_listing(self) -> bool:
        """Whether the chapters are in folders, or in another order than their names give."""
        paths = list(map(Path, self.chapters))
        return any(len(path.parts) > 1 for path in paths) or paths != sorted(paths, key=natural_order)

    @property
    def summary(self) -> str:
        pictures = counted(len(self.files) - len(self.chapters), "picture")
        return f"The rulebook has {counted(len(self.chapters), 'file')} and {pictures}."


def read_rules(sources: Sequence[Path], problems: Problems) -> OwnRules:
    """Files keep their places relative to each other, so that no link between them needs changing."""
    rules = OwnRules()
    files: dict[Path, bytes] = {}  # by where each chapter or picture is, or is expected to be
    chapters = []
    for source in dict.fromkeys(each for given in sources for each in _chapters_of(given)):
        folder = Workspace(source.parent)
        with problems.at(folder.place(source)):
            if source.suffix.lower() == ".docx":
                chapters.append(_convert(source, files, rules))
            else:
                text = folder.read_text(source).text
                files[source] = folder.read_bytes(source)
                files |= dict(_pictures(source, text))
                _read_front_matter(text, rules)
                rules.has_kana |= bool(re.search("[ぁ-ゖ]", text))
                chapters.append(source)
    if chapters:
        top = Path(os.path.commonpath([path.parent for path in files]))
        rules.files = {path.relative_to(top).as_posix(): data for path, data in files.items()}
        rules.chapters = [path.relative_to(top).as_posix() for path in chapters]
    return rules


def _chapters_of(source: Path) -> list[Path]:
    """SUMMARY.md, in mdBook and GitBook, only lists the chapters."""
    if source.name != "SUMMARY.md":
        return [source]
    links = _LINK.findall(source.read_text(encoding="utf-8", errors="replace"))
    listed = [Path(os.path.normpath(source.parent / unquote(link))) for link in links]
    return [path for path in listed if path.is_file()] or [source]


def _convert(source: Path, files: dict[Path, bytes], rules: OwnRules) -> Path:
    from publish.starting.word_files import read_word_file

    book = read_word_file(Workspace(source.parent).read_bytes(source), f"{source.stem} pictures".replace(" ", "-"))
    if not book.markdown.strip():
        raise Fault("nothing-to-print", "there is no text in this document")
    files[source.with_suffix(".md")] = book.markdown.encode("utf-8")
    files |= {source.parent / name: data for name, data in book.pictures.items()}
    rules.title = rules.title or book.title
    return source.with_suffix(".md")


def _pictures(chapter: Path, text: str) -> Iterator[tuple[Path, bytes]]:
    nearby = NearbyPictures(chapter.parent)
    for typed in dict.fromkeys(unquote(each).strip() for each in _PICTURE.findall(text) if "//" not in each):
        relative = PurePosixPath(typed.replace("\\", "/").lstrip("/"))
        if found := nearby.typed(str(relative)):
            yield Path(os.path.normpath(chapter.parent / relative)), found.read_bytes()


def _read_front_matter(text: str, rules: OwnRules) -> None:
    if block := _FRONT_MATTER.match(text):
        about = read_yaml(Scalar(block[1], Place(""), block[1].split("\n")), Problems())
        said = {key: value for key, (_, value) in about.entries.items()} if isinstance(about, Entries) else {}
        title, subtitle = said.get("title"), said.get("subtitle")
        if isinstance(title, Scalar) and not rules.title:
            rules.title = title.text.strip()
            rules.subtitle = subtitle.text.strip() if isinstance(subtitle, Scalar) else ""
