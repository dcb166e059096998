"""A designer's rulebook as a game's chapters: its Markdown or Word files, and the pictures that they show."""

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from publish.language.words import counted
from publish.markup.chapters import parse_markdown
from publish.markup.constructs import WAY_OUT
from publish.markup.fragments import plain_text
from publish.markup.tree import CHAPTER, Block, Heading, fragments
from publish.model.chapter_files import MARKDOWN_SUFFIXES
from publish.sources.art import CHAPTER_PICTURE_SUFFIXES, picture_path
from publish.sources.nodes import Entries, Scalar
from publish.sources.problems import Fault, Place, Problem, Problems
from publish.sources.workspace import Workspace, natural_order
from publish.sources.yaml_reader import read_yaml
from publish.starting.nearby_pictures import NearbyPictures, is_picture_file

RULES_SUFFIXES = (*MARKDOWN_SUFFIXES, ".docx")
_LINK = re.compile(r"\]\(<?([^()#\n]+?\.md)\b")
_ANY_RULEBOOK = "the game core basic rule rules book rulebook ruleset manual instructions how to play srd readme index"
_ANY_RULEBOOK += " summary main draft final v en english doc docs src chapters content"
_CALLED_RULES = re.compile(r"[\s:–—-]+(?:official )?(?:rule ?book|rules of play|game rules)$", re.IGNORECASE)
_FRONT_MATTER = re.compile(r"---\n(.*?)\n---\n", re.DOTALL)


@dataclass
class OwnRules:
    files: dict[str, bytes] = field(default_factory=dict)  # by their paths in rulebooks/<game>/
    chapters: list[str] = field(default_factory=list)
    blocks: list[Block] = field(default_factory=list)
    name: str = ""  # for a game that has no card list
    title: str = ""
    subtitle: str = ""
    has_kana: bool = False

    @property
    def needs_listing(self) -> bool:
        """Whether the chapters are in folders, or in another order than their names give."""
        paths = list(map(Path, self.chapters))
        return any(len(path.parts) > 1 for path in paths) or paths != sorted(paths, key=natural_order)

    def has_own_use_for_braces(self, problems: Sequence[Problem]) -> bool:
        """Whether a check has shown that it was written for another program: no value, icon or name in it works."""
        failed = {problem.place[1:3] for problem in problems}
        ours = [piece for piece in fragments(self.blocks) if piece.kind in ("value", "icon", "name", "claim")]
        none_works = all(piece.kind != "claim" and piece.place[1:3] in failed for piece in ours)
        return none_works and any(WAY_OUT in problem.message for problem in problems)

    @property
    def summary(self) -> str:
        pictures = counted(len(self.files) - len(self.chapters), "picture")
        return f"The rulebook has {counted(len(self.chapters), 'file')} and {pictures}."


def read_rules(sources: Sequence[Path], problems: Problems) -> OwnRules:
    """Read chapters and their pictures. They keep their places relative to each other, so no link needs changing."""
    rules = OwnRules()
    files: dict[Path, bytes] = {}  # by where each chapter or picture is, or is expected to be
    chapters = []
    for source in dict.fromkeys(each for given in sources for each in _chapters_of(given)):
        folder = Workspace(source.parent)
        with problems.at(folder.place(source)):
            if source.suffix.lower() == ".docx":
                text = _convert(source, files, rules)
                source = source.with_suffix(".md")
            else:
                text = folder.read_text(source).text
                files[source] = folder.read_bytes(source)
            # Its mistakes are reported later, where the copy is.
            typed = Scalar(text, folder.place(source), text.split("\n"))
            read = parse_markdown(typed, Problems(), in_chapter=True)
            files = dict(_pictures(source, read)) | files
            _read_front_matter(text, rules)
            rules.has_kana |= bool(re.search("[ぁ-ゖ]", text))
            rules.blocks += read
            chapters.append(source)
    if chapters:
        rules.title = rules.title or _title_heading(rules.blocks)
        rules.name = _game_name(chapters[0], is_one_of_several=len(chapters) > 1)
        top = Path(os.path.commonpath([path.parent for path in files]))
        rules.files = {path.relative_to(top).as_posix(): data for path, data in files.items()}
        rules.chapters = [path.relative_to(top).as_posix() for path in chapters]
    return rules


def _chapters_of(source: Path) -> list[Path]:
    """The file itself, or the chapters that it lists if it is mdBook's or GitBook's SUMMARY.md."""
    if source.name != "SUMMARY.md":
        return [source]
    links = _LINK.findall(source.read_text(encoding="utf-8", errors="replace"))
    listed = [Path(os.path.normpath(source.parent / unquote(link))) for link in links]
    return [path for path in listed if path.is_file()] or [source]


def _convert(source: Path, files: dict[Path, bytes], rules: OwnRules) -> str:
    from publish.starting.word_files import read_word_file

    book = read_word_file(Workspace(source.parent).read_bytes(source), f"{source.stem} pictures".replace(" ", "-"))
    if not book.markdown.strip():
        raise Fault("nothing-to-print", "there is no text in this document")
    files[source.with_suffix(".md")] = book.markdown.encode("utf-8")
    files |= {source.parent / name: data for name, data in book.pictures.items()}
    rules.title = rules.title or book.title
    return book.markdown


def _pictures(chapter: Path, blocks: list[Block]) -> Iterator[tuple[Path, bytes]]:
    """Each of a chapter's pictures that can be found, with the path at which the chapter expects it."""
    nearby = NearbyPictures(chapter.parent)
    addresses = [piece.argument for piece in fragments(blocks) if piece.kind == "picture"]
    for path in dict.fromkeys(picture_path(each) for each in addresses if not each.startswith("data:")):
        relative = path.lstrip("/")
        homes = chapter.parents if path.startswith("/") else [chapter.parent]
        exact = (home / relative for home in homes if is_picture_file(home / relative, CHAPTER_PICTURE_SUFFIXES))
        if relative and (found := next(exact, None) or nearby.typed(relative)):
            name = relative if PurePosixPath(relative).suffix else relative + found.suffix
            yield Path(os.path.normpath(chapter.parent / name)), found.read_bytes()


def _title_heading(blocks: list[Block]) -> str:
    """The first heading, if it stands over all the others or calls itself the rulebook."""
    headings = [block for block in blocks if isinstance(block, Heading)]
    if not headings or headings[0].level != CHAPTER:
        return ""
    words = plain_text(tuple(piece for piece in headings[0].title if piece.kind != "picture")).strip()
    title = _CALLED_RULES.sub("", words)
    is_alone = len(headings) > 1 and all(each.level > CHAPTER for each in headings[1:])
    return title if (is_alone or title != words) and not _says_nothing(title) else ""


def _says_nothing(name: str) -> bool:
    return all(word in _ANY_RULEBOOK.split() for word in re.findall(r"[^\W\d_]+", name.casefold()))


def _game_name(first: Path, *, is_one_of_several: bool) -> str:
    """The file's name or a folder's, since most rulebooks are called Rules."""
    folders = takewhile(lambda folder: Path.home() not in (folder, folder.parent), first.parents[:3])
    names = [*([] if is_one_of_several else [first.stem]), *(folder.name for folder in folders)]
    return next((name for name in names if not _says_nothing(name)), first.stem)


def _read_front_matter(text: str, rules: OwnRules) -> None:
    if block := _FRONT_MATTER.match(text):
        about = read_yaml(Scalar(block[1], Place(""), block[1].split("\n")), Problems())
        said = {key: value for key, (_, value) in about.entries.items()} if isinstance(about, Entries) else {}
        title, subtitle = said.get("title"), said.get("subtitle")
        if isinstance(title, Scalar) and not rules.title:
            rules.title = title.text.strip()
            rules.subtitle = subtitle.text.strip() if isinstance(subtitle, Scalar) else ""
