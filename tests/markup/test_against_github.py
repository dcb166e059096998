"""The reader against markdown-it-py: the same words in the same structure, or a warning."""

import random
import re

import pytest
from markdown_it import MarkdownIt
from support import ROOT

from publish.markup import tree
from publish.markup.chapters import parse_markdown
from publish.sources.nodes import Scalar
from publish.sources.problems import Place, Problems

ORACLE = MarkdownIt("commonmark").enable(["table", "strikethrough"])
STYLES = {"strong": "bold", "em": "italic", "s": "struck"}
WORDS = [
    *["oar", "river", "two boats", "é字", "**bold**", "*thin*", "_low_", "***both***", "**a *b* c**", "*a **b** c*"],
    *[
        "~~gone~~",
        "`a*b`",
        "`` a`b ``",
        "\\*",
        "\\$5",
        "&amp;",
        "&#65;",
        "R&D",
        "snake_case_name",
        "3 * 4",
        "(*aside*)",
    ],
    *["[link](http://a.b/c_(d))", '[a [b] *c*](http://a.b "title")', "[ref][r]", "[r]", "[none]", "<http://a.b>"],
    *["a<!-- unseen -->", "**2 * 3**", "*a _ b * c*"],
]


def letters(text, styles=()):
    return [(letter, *sorted(set(styles))) for letter in text if not letter.isspace()]


def our_words(pieces, outer=()):
    found = []
    for piece in pieces:
        styles = [*outer, *(style for style in STYLES.values() if getattr(piece, style))]
        if piece.kind != "picture":
            found += our_words(piece.label, styles) if piece.label else letters(piece.text or piece.argument, styles)
    return found


def ours(blocks):
    found = []
    for block in blocks:
        match block:
            case tree.Heading():
                found += [f"h{block.level}", *our_words(block.title)]
            case tree.Paragraph():
                found += ["p", *our_words(block.text)]
            case tree.Picture():
                found.append("p")
            case tree.Note():
                found += ["blockquote", *ours(block.blocks), "end"]
            case tree.Bullets():
                found.append("ul" if block.first_number is None else f"ol{block.first_number}")
                found += [each for item in block.items for each in ("li", *ours(item))] + ["end"]
            case tree.Table():
                for row in (block.head, *block.rows):
                    found += ["tr", *(each for cell in row for each in ("cell", *our_words(cell)))]
            case tree.Fence():
                found += ["pre", *letters(block.body.text)]
            case tree.Divider():
                found.append("hr")
    return found


def githubs(text):
    found = []
    for token in ORACLE.parse(text):
        if token.type == "inline":
            styles = []
            for child in token.children:
                if child.tag in STYLES:
                    (styles.append if child.nesting == 1 else styles.remove)(STYLES[child.tag])
                elif child.type in ("text", "code_inline"):
                    found += letters(child.content, styles)
        elif token.type in ("fence", "code_block"):
            found += ["pre", *letters(token.content)]
        elif token.type == "blockquote_close" and found[-1] == "blockquote":
            found.pop()  # an empty box is not drawn
        elif token.nesting == -1:
            found += ["end"] if token.tag in ("ul", "ol", "blockquote") else []
        elif token.tag == "ol":
            found.append(f"ol{token.attrs.get('start', 1)}")
        elif token.tag not in ("", "table", "thead", "tbody"):
            found.append("cell" if token.tag in ("th", "td") else token.tag)
    return found


def compared(text):
    problems = Problems()
    blocks = parse_markdown(Scalar(text, Place("a.md"), text.split("\n")), problems, in_chapter=True, plain=True)
    return ours(blocks), githubs(text), list(problems)


def document(chance, depth=0):
    def words():
        return " ".join(chance.choices(WORDS, k=chance.randint(1, 4)))

    lines = []
    for _ in range(chance.randint(1, 4 - depth)):
        kind = chance.randrange(10 if depth < 2 else 7)
        if kind < 7:
            table = [f"| {words()} | b |", "|---|:-:|", f"| c | {words()} |", "| short |", ""]
            lines += [
                [words(), words()],
                [f"{'#' * chance.randint(1, 6)} {words()}"],
                ["", words(), chance.choice(["===", "---"])],
                ["```python", "# a *b*", "", "- c", "```"],
                ["", *table],
                chance.choice([["***"], ["", "* * *\t"], ["<!-- a", "", "b -->"], ["", "    code"]]),
                [words()],
            ][kind]
        elif kind == 7:
            lines += [f"> {line}" for line in document(chance, depth + 1)]
        else:
            mark = chance.choice(["- ", "* ", "1. ", "7) ", "10.  "])
            for _ in range(chance.randint(1, 3)):
                lines += [mark + words(), *(" " * len(mark) + line for line in document(chance, depth + 1))]
                lines += chance.choice([[], [], [""], ["", mark.strip(), mark + words()]])
        lines += chance.choice([[], [""], [""]])
    return lines


def test_generated_documents():
    warned = 0
    for seed in range(300):
        text = "\n".join([*document(random.Random(seed)), "", "[r]: http://a.b 'title'", ""])
        read, shown, problems = compared(text)
        warned += bool(problems)
        assert problems or read == shown, text
    assert warned < 30


@pytest.mark.parametrize("text", ["2*X or 3*Y", "**Cost:**2", "• oar", "    ![a](b.png)", "[](http://a.b)"])
def test_the_comparison_sees_our_deliberate_differences(text):
    read, shown, _ = compared(text)
    assert read != shown


@pytest.mark.parametrize("book", sorted((ROOT / "rulebooks").glob("*/")), ids=lambda path: path.name)
def test_bundled_books(book):
    for path in book.glob("*.md"):
        text = re.sub(r"\{\{.*?\}\}|\{[^{}]*\}|\[\[.*?\]\]|\[\]\(#.*?\)", "x", path.read_text(encoding="utf-8"))
        read, shown, problems = compared(text)
        assert (read, problems) == (shown, []), path
