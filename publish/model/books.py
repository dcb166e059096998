"""A game's books: the rulebook, which holds the rules, and any others, which cite and repeat them."""

from dataclasses import dataclass
from pathlib import Path

from publish.markup.fragments import Fragment
from publish.markup.tree import CHAPTER, NOTE_KINDS, Block, Break, Heading, walk
from publish.model.chapter_files import chapter_files, warn_of_unread_chapters
from publish.model.rules import BookPlan, Model
from publish.sources.art import ArtFolder
from publish.sources.nodes import Entries, Scalar
from publish.sources.problems import Problems
from publish.sources.settings import Settings, entries_of
from publish.sources.template_files import find_template

# What a theme can give a look to, besides the alerts and kinds of its own.
USUAL_BOXES = ("all", "example", "quote", "code")


@dataclass
class BookText:
    plan: BookPlan
    theme: Entries | None  # None if it cannot be read
    blocks: list[Block]
    is_numbered: bool = False


def read_books(model: Model, art: ArtFolder, folder: Path, problems: Problems) -> tuple[list[BookText], list[Block]]:
    """Each book, the rulebook first, and all their blocks. A file that two books list is read once."""
    books = [BookText(plan, _theme(plan, art, folder.name, problems), []) for plan in model.books]
    rulebook = books[0]
    rulebook.is_numbered = not rulebook.theme or _is_numbered(rulebook.theme)
    _warn_of_an_unused_theme(books, art, folder.name, problems)
    boxes = [name for book in books if book.theme for name in _own_boxes(book.theme)]
    read: dict[Path, list[Block]] = {}
    everything: list[Block] = []
    for book in books:
        for path in chapter_files(art.workspace, folder, book.plan, problems):
            new: list[Block] = []
            if path not in read:
                read[path] = new = _read_file(path, model, art, boxes, problems)
            blocks = read[path] if book.blocks else _opening(read[path], book.plan.title or model.title, path, art)
            made = [block for block in blocks[:1] if not any(block is each for each in read[path])]
            new = [*made, *(block for block in new if not isinstance(block, Break) or block in blocks)]
            for heading in (block for block in walk(new) if isinstance(block, Heading)):
                heading.in_rulebook, heading.shows_number = book is rulebook, book.is_numbered
            book.blocks += blocks
            everything += new
    warn_of_unread_chapters(art.workspace, folder, read, problems, are_listed=bool(rulebook.plan.chapters))
    return books, everything


def _theme(plan: BookPlan, art: ArtFolder, game: str, problems: Problems) -> Entries | None:
    with problems.at(plan.theme.place):
        return find_template(plan.theme, art.workspace, game, problems, art.bases)
    return None


def _warn_of_an_unused_theme(books: list[BookText], art: ArtFolder, game: str, problems: Problems) -> None:
    workspace, named = art.workspace, books[0].plan.theme.text
    used = {book.plan.theme.text.casefold() for book in books}
    used |= {Path(key.place.file).stem for book in books if book.theme for key, _ in book.theme.entries.values()}
    for stem in sorted({"rulebook", "theme"} - used):
        path = workspace.yaml_file(workspace.root / "templates" / game, stem)
        node = workspace.read_yaml(path, Problems()) if path else None
        if isinstance(node, Entries) and not (node.get("parts") or node.get("values")):
            start = "" if named == "rulebook" else f', and "extends: {named}" here to start from that one'
            message = f'this theme is not used. Put "theme: {stem}" in rules.yaml{start}'
            problems.warning(node.place, "unread-file", message)


# Two keys of a theme decide how the text is read. Their mistakes are reported with the rest of the theme's.
def _is_numbered(theme: Entries) -> bool:
    return Settings(theme, ["numbered"], "a theme", Problems()).flag("numbered", default=True)


def _own_boxes(theme: Entries) -> list[str]:
    names = (name.text.lower() for name, _ in entries_of(theme.get("boxes"), "boxes", Problems()))
    return [name for name in names if name not in (*USUAL_BOXES, *NOTE_KINDS.values())]


def _read_file(path: Path, model: Model, art: ArtFolder, boxes: list[str], problems: Problems) -> list[Block]:
    from publish.markup.chapters import parse_markdown

    with problems.at(art.workspace.place(path)):
        text = art.workspace.read_text(path, problems=problems)
        return parse_markdown(text, problems, art, in_chapter=True, plain=model.plain_markdown, boxes=boxes)
    return []


def _opening(blocks: list[Block], title: str, path: Path, art: ArtFolder) -> list[Block]:
    """A book starts with a chapter's heading, which is made from its title if the designer typed none."""
    start = next((index for index, block in enumerate(blocks) if not isinstance(block, Break)), len(blocks))
    blocks = blocks[start:]
    if not blocks or (isinstance(blocks[0], Heading) and blocks[0].level == CHAPTER):
        return blocks
    source = Scalar(title, art.workspace.place(path))
    return [Heading(CHAPTER, (Fragment("text", title, "", source, 0),), source.place), *blocks]
