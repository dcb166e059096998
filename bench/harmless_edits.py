"""Edits that change no rule. Each is made throughout a copy of a bundled game."""

import ast
import re
import textwrap
from collections.abc import Callable, Iterator
from contextlib import redirect_stderr, redirect_stdout
from io import StringIO
from pathlib import Path

from publish.cli import main

FENCE = re.compile(r"(^ *```.*?^ *```$)", re.DOTALL | re.MULTILINE)


def edit(files: Iterator[Path] | list[Path], change: Callable[[str], str]) -> None:
    texts = {path: path.read_text(encoding="utf-8") for path in files}
    changed = {path: new for path, text in texts.items() if (new := change(text)) != text}
    if not changed:
        raise ValueError("this edit changes nothing")
    for path, text in changed.items():
        path.write_bytes(text.encode("utf-8"))


def _edit_prose(book: Path, pattern: str, replacement: Callable[[re.Match[str]], str]) -> None:
    def change(text: str) -> str:
        parts = FENCE.split(text)
        return "".join(part if index % 2 else re.sub(pattern, replacement, part) for index, part in enumerate(parts))

    edit(book.glob("*.md"), change)


def _edit_code(book: Path, change: Callable[[ast.AST], object]) -> None:
    def rewritten(text: str) -> str:
        tree = ast.parse(text)
        for node in list(ast.walk(tree)):
            change(node)
        return ast.unparse(ast.fix_missing_locations(tree))

    edit(book.glob("engine/*.py"), rewritten)


def rewrap(book: Path) -> None:
    def wrapped(paragraph: re.Match[str]) -> str:
        # A line is broken only before a word, since "+" or "1." would start a list.
        glued = re.sub(r"\s+(?![A-Za-z]{3})", "\0", paragraph[0])
        return textwrap.fill(glued, 50, break_long_words=False, break_on_hyphens=False).replace("\0", " ")

    _edit_prose(book, r"(?<=\n\n)[A-Z].*(?=\n\n)", wrapped)


def markdown_comments(book: Path) -> None:
    _edit_prose(book, r"(?m)^#+ .*\n\n", lambda heading: f"{heading[0]}<!-- Too long? -->\n\n")
    _edit_prose(book, r"(?<=[a-z]\.) (?=[A-Z])", lambda _: " <!-- or not --> ")


def bold_words(book: Path) -> None:
    _edit_prose(book, r"(?<=\n\n)[A-Z][a-z]+(?= )", lambda word: f"**{word[0]}**")


def yaml_comments(book: Path) -> None:
    edit(book.glob("*.yaml"), lambda text: re.sub(r"(?m)^(?= {0,2}[\w-]+:$)", "# Look at this again.\n", text))


def windows_files(book: Path) -> None:
    files = [path for path in book.rglob("*") if path.suffix in (".md", ".yaml", ".py", ".json")]
    edit(files, lambda text: "\ufeff" + text.replace("\n", "\r\n"))


def moved_rules(book: Path) -> None:
    """The last rule of each chapter goes to the end of the next, and the chapters are turned round."""
    paths = sorted(book.glob("*.md"))
    texts = [path.read_text(encoding="utf-8") for path in paths]
    ends = [list(re.finditer(r"(?m)^#{1,3} ", text))[-1].start() or len(text) for text in texts]
    for index, path in enumerate(reversed(paths)):
        path.write_text(f"{texts[index][: ends[index]]}\n{texts[index - 1][ends[index - 1] :]}", encoding="utf-8")


def python_comments(book: Path) -> None:
    edit(book.glob("engine/*.py"), lambda text: re.sub(r"(?m)^( *)(return .*)", r"\1# Why?\n\1\2  # so", text))


def python_formatting(book: Path) -> None:
    """Python writes it out afresh, with other quotes, brackets and line breaks, and no comments."""
    _edit_code(book, lambda _: None)


def docstrings(book: Path) -> None:
    def change(node: ast.AST) -> None:
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef):
            node.body[: bool(ast.get_docstring(node))] = [ast.Expr(ast.Constant("Other words."))]

    _edit_code(book, change)


def annotations(book: Path) -> None:
    def change(node: ast.AST) -> None:
        if isinstance(node, ast.FunctionDef):
            node.returns = None
            for argument in node.args.args if "@phrase" not in ast.unparse(node) else ():
                argument.annotation = None
        elif isinstance(node, ast.AnnAssign) and "ClassVar" not in ast.unparse(node.annotation):
            node.annotation = ast.Name("object")

    _edit_code(book, change)


def _reverse(node: ast.AST, kind: type[ast.stmt]) -> None:
    if isinstance(node, ast.Module | ast.ClassDef):
        found = [each for each in node.body if isinstance(each, kind)]
        node.body = [found.pop() if isinstance(each, kind) else each for each in node.body]


def import_order(book: Path) -> None:
    _edit_code(book, lambda node: _reverse(node, ast.ImportFrom))


def function_order(book: Path) -> None:
    _edit_code(book, lambda node: _reverse(node, ast.FunctionDef))


def moved_code(book: Path) -> None:
    """Each module of rules goes to a file of another name."""
    paths = [path for path in book.glob("engine/*.py") if path.stem not in ("__init__", "bot", "picture")]
    names = "|".join(path.stem for path in paths)

    def change(text: str) -> str:
        text = re.sub(r"(?m)^from \. import .*", lambda line: re.sub(rf"\b({names})\b", r"new_\1 as \1", line[0]), text)
        return re.sub(rf"from \.({names}) ", r"from .new_\1 ", text)

    edit(book.glob("engine/*.py"), change)
    for path in paths:
        path.rename(path.with_stem(f"new_{path.stem}"))


def _one_more(number: re.Match[str]) -> str:
    return str(int(number[0]) + 1)


def constants_and_fix(book: Path) -> None:
    """Each whole number is 1 more, and then `check --fix` rewrites the claims."""

    def change(text: str) -> str:
        return re.sub(r"(?ms)^constants:$.*?^(?=\w)", lambda part: re.sub(r"(?<=: )\d+\b", _one_more, part[0]), text)

    edit([book / "rules.yaml"], change)
    with redirect_stdout(StringIO()), redirect_stderr(StringIO()):
        main(["-C", str(book.parent.parent), "check", "--fix"])


def cards(book: Path) -> None:
    files = (book.parent.parent / "cards" / book.name).glob("*.*")
    edit(files, lambda text: re.sub(r"(?<=[:,] )[1-3](?=[,}\n])|(?<=,)[1-3](?=,)", _one_more, text))


def bot_and_picture(book: Path) -> None:
    def change(text: str) -> str:
        return text.replace(" + ", " - ").replace("Zone(", "Zone('The ' + ") + "\n\ndef more() -> int:\n    return 1\n"

    edit([book / "engine" / "bot.py", book / "engine" / "picture.py"], change)


HARMLESS: list[Callable[[Path], None]] = [
    *(rewrap, markdown_comments, bold_words, yaml_comments, windows_files, moved_rules),
    *(python_comments, python_formatting, docstrings, annotations, import_order, function_order, moved_code),
    *(constants_and_fix, cards, bot_and_picture),
]
