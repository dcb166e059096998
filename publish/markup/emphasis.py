"""Bold, italic and struck text, read by Python-Markdown with pymdown-extensions' CommonMark rules."""

import re
import threading
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple
from xml.etree.ElementTree import Element, SubElement

if TYPE_CHECKING:
    from markdown import Markdown

# Put beside a mark to steer the library, and taken out again. It takes one for a space and one for a letter.
_SPACE, _LETTER = "\x1f", "\ufdd2"
RESERVED = f"\x02\x03{_SPACE}{_LETTER}"

_MARK = re.compile(r"\*|~~|(?<![^\W_])_")
_SIMPLY_BOLD = re.compile(r"(?:[^*_~]*+(?<![^\s(])\*\*(?!\s)[^*_~]++(?<!\s)\*\*(?!\*))++[^*_~]*+")
_STAR_AFTER_WORD = re.compile(r"(?<=[A-Za-z0-9])\*(?!\*)")
_STAR_BEFORE_WORD = re.compile(r"(?<!\*)\*(?=[A-Za-z0-9])")
_STAR_IN_WORD = re.compile(r"(?<=[A-Za-z0-9])\*(?=[A-Za-z0-9])")
_PAIR = re.compile(r"(?<![*~])(\*{1,3}|~~)(?![\s*~])((?:(?!\1).)+?)(?<![\s*~])\1(?![*~])", re.DOTALL)
_ONE_AT_A_TIME = threading.Lock()


class Styled(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False
    struck: bool = False


def read_emphasis(text: str, *, pairs_first: bool) -> tuple[Styled, ...]:
    """The text in styled runs. With `pairs_first`, as on a card, a mark is always closed by the next one like it."""
    if not _MARK.search(text):
        return (Styled(text),)
    if _SIMPLY_BOLD.fullmatch(text):  # most cards with any markup, which are spared the library's time
        return tuple(Styled(part, index % 2 == 1) for index, part in enumerate(text.split("**")) if part)
    return _read(text, pairs_first)


@lru_cache(maxsize=1024)
def _read(text: str, pairs_first: bool) -> tuple[Styled, ...]:
    # A single star opens only before a word and closes only after one, so that `2*X or 3*Y` prints as typed.
    text = _STAR_IN_WORD.sub(f"{_SPACE}*{_SPACE}", text)
    text = _STAR_BEFORE_WORD.sub(f"{_SPACE}*", _STAR_AFTER_WORD.sub(f"*{_SPACE}", text))
    text = text.replace("*\u2060*", f"*{_SPACE}\u2060{_SPACE}*")  # a workbook cell's runs are parted by a word joiner
    # GitHub gives up on `**Cost:**2`, and on much Chinese and Japanese, where nobody means the stars to print.
    paired = _PAIR.sub(rf"{_SPACE}\1{_LETTER}\2{_LETTER}\1{_SPACE}", text)
    first, second = (paired, text) if pairs_first else (text, paired)
    runs = _parsed(first)
    if _marks_left(runs):
        runs = min(runs, _parsed(second), key=_marks_left)
    # Word processors export two bold runs as **Move****ment**.
    return tuple(run._replace(text=run.text.replace("****", "")) if run.bold else run for run in runs)


def _marks_left(runs: list[Styled]) -> int:
    return sum(run.text.count("*") + run.text.count("~~") for run in runs)


@cache
def _library() -> "Markdown":
    from markdown import Markdown
    from markdown.util import Registry

    library = Markdown(
        extensions=["pymdownx.betterem", "pymdownx.tilde"], extension_configs={"pymdownx.tilde": {"subscript": False}}
    )
    delimiters = library.inlinePatterns["delimiter"]
    library.inlinePatterns = Registry()
    library.inlinePatterns.register(delimiters, "delimiter", 60)
    library.treeprocessors.register(type(library.treeprocessors["inline"])(library), "inline", 20)
    return library


def _parsed(text: str) -> list[Styled]:
    root = Element("div")
    SubElement(root, "p").text = text
    with _ONE_AT_A_TIME:
        try:
            _library().treeprocessors["inline"].run(root)
            _library().treeprocessors["unescape"].run(root)  # a mark that pairs with none is left as a code
            runs = list(_runs(root[0], frozenset()))
        except RecursionError:
            _library.cache_clear()
            runs = [Styled(text)]
    return [run._replace(text=run.text.replace(_SPACE, "").replace(_LETTER, "")) for run in runs]


def _runs(element: Element, tags: frozenset[str]) -> Iterator[Styled]:
    tags |= {element.tag}
    style = ("strong" in tags, "em" in tags, "del" in tags)
    yield Styled(element.text or "", *style)
    for child in element:
        yield from _runs(child, tags)
        yield Styled(child.tail or "", *style)
