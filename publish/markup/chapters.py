"""A Markdown file to blocks. Its elements come here alike, whether they were typed as Markdown or as HTML."""

import re
from dataclasses import replace
from itertools import groupby

from publish.markup.context import FileContext
from publish.markup.fences import read_fence
from publish.markup.html_blocks import HEADINGS, nest
from publish.markup.inline import Fragment, Inline
from publish.markup.lines import Part, Stretch
from publish.markup.pictures import height_in_a_cell
from publish.markup.prose import read_prose, trimmed
from publish.markup.tree import (
    CHAPTER,
    NOTE_KINDS,
    Block,
    Break,
    Bullets,
    Divider,
    Footnote,
    Footnotes,
    Heading,
    Note,
    Paragraph,
    Picture,
    Table,
)
from publish.sources import limits
from publish.sources.art import ArtFolder
from publish.sources.nodes import Scalar
from publish.sources.problems import Fault, Problems, near_miss

MARKS = ("house", "advice")
HEADING_OPTIONS = ("art", "scene")

_HEADING_ATTRIBUTES = re.compile(r"(?<![\]\\{])\{(?::? *((?:[#.]|[\w-]+=|-[ }])[^{}\n]*)|-)\}\s*$")
_CSS_BREAK = re.compile(
    r"break-(before|after) *: *(always|page|left|right|column)|\b(page|column)-?(?:break|Split)\b(?!-)"
)


def parse_markdown(
    source: Scalar, problems: Problems, art: ArtFolder | None = None, *, in_chapter: bool = False, plain: bool = False
) -> list[Block]:
    """Pictures are looked for only if there is `art`. `plain` turns off values, icons, names and claims."""
    from publish.markup.extension import read_blocks

    context = FileContext(source, problems, art, in_chapter, plain)
    try:
        root = read_blocks(context)
        for part in (root, *context.footnotes.values()):
            nest(part, source.text)
        return _File(context).read(root)
    except RecursionError:
        raise Fault("limit", "lists or notes are nested too deeply", source.place) from None


class _File:
    def __init__(self, context: FileContext) -> None:
        self.context = context
        self.last_heading: Heading | None = None
        self.notes_placed = 0
        self.notes_before: dict[Heading, list[Block]] = {}  # by the heading of the next chapter

    def read(self, root: Part) -> list[Block]:
        blocks: list[Block] = []
        for block in self.children(root):
            blocks += [*self.notes_before.pop(block, []), block] if isinstance(block, Heading) else [block]
        blocks += [block for notes in self.notes_before.values() for block in notes] + self.footnotes()
        for label, part in self.context.footnotes.items():
            if label not in self.context.cited:
                self.context.warn(part.offset, "unsupported-markdown", f"nothing cites the footnote [^{label.strip()}]")
                self.context.cited.append(label)
        uncited = self.footnotes()
        self.settle_anchors()
        return blocks + uncited

    def footnotes(self) -> list[Block]:
        """Those cited since the last were placed. One may cite another."""
        context, notes = self.context, []
        while self.notes_placed < len(context.cited):
            part = context.footnotes[context.cited[self.notes_placed]]
            number = self.notes_placed = self.notes_placed + 1
            notes.append(
                Footnote(number, context.footnote_anchor(number), self.children(part), context.place(part.offset))
            )
        return [Footnotes(notes, notes[0].place)] if notes else []

    def settle_anchors(self) -> None:
        """A link to an anchor leads to the heading that it is in or under, or that it stands just before."""
        if self.last_heading:
            self.last_heading.anchors += self.context.anchors
            self.context.anchors.clear()

    def children(self, parent: Part, without: str = "") -> list[Block]:
        if parent.stretch:
            return self.paragraphs(parent.stretch)
        return [block for part in parent.parts if part.tag != without for block in self.with_breaks(part)]

    def with_breaks(self, part: Part) -> list[Block]:
        if anchor := part.get("id"):
            self.context.anchors.append(anchor)
        blocks = self.blocks(part)
        if css := _CSS_BREAK.search(f"{part.get('style', '')} {part.get('class', '')}"):
            asked = Break("column" if "column" in css[0] else "page", self.context.place(part.offset))
            return [*blocks, asked] if css[1] == "after" else [asked, *blocks]
        return blocks

    def blocks(self, part: Part) -> list[Block]:
        place = self.context.place(part.offset)
        if part.tag in HEADINGS:
            return self.heading(part)
        match part.tag:
            case "ul" | "ol":
                return self.bullets(part)
            case "li":
                return [Bullets(None, [self.children(part)], place)]
            case "blockquote" | "details" | "aside":
                return self.note(part)
            case "table":
                return self.table(part)
            case "figure":
                return self.figure(part)
            case "summary" | "dt" | "caption":
                words, others = self.line(part)
                return [Paragraph(_bold(words), place), *others] if words else others
            case "pre":
                return [read_fence(part, self.context)]
            case "hr":
                return [Divider(place)]
            case "break":
                return [Break("column" if part.get("kind") == "column" else "page", place)]
        return self.children(part)

    def paragraphs(self, stretch: Stretch) -> list[Block]:
        """A large picture parts the words around it, and pictures with no words stand alone whatever their size."""
        pieces = read_prose(stretch, self.context)
        has_words = any(piece.kind != "picture" and (piece.kind != "text" or piece.text.strip()) for piece in pieces)
        is_row = not has_words and len(pieces) > 1 and all(piece.height or piece.kind == "text" for piece in pieces)

        def stands_alone(piece: Fragment) -> bool:
            return piece.kind == "picture" and not (piece.height and (has_words or is_row))

        blocks: list[Block] = []
        for alone, run in groupby(pieces, stands_alone):
            if alone:
                blocks += [Picture(piece, piece.width) for piece in run]
            elif words := trimmed(list(run)):
                blocks.append(Paragraph(_in_line(words), self.context.place(stretch.offset(0))))
        if blocks:
            self.settle_anchors()
        return blocks

    def line(self, part: Part) -> tuple[Inline, list[Block]]:
        """All that a cell or title holds as one run of text, and any blocks that cannot be made part of one."""
        if part.stretch:
            pieces = read_prose(part.stretch, self.context)
            if "bars" in part.attrib:
                pieces = tuple(replace(each, text=each.text.replace("\\|", "|")) for each in pieces)
            return _in_line(pieces), []
        others: list[Block] = []
        return _in_line(self.flattened(self.children(part), others)), others

    def flattened(self, blocks: list[Block], others: list[Block]) -> Inline:
        lines: list[Inline] = []
        for block in blocks:
            if isinstance(block, Paragraph):
                lines.append(block.text)
            elif isinstance(block, Picture):
                lines.append((block.piece,))
            elif isinstance(block, Heading):
                lines.append(_bold(block.title))
            elif isinstance(block, Note):
                lines += [_bold(block.title), self.flattened(block.blocks, others)]
            elif isinstance(block, Table):
                lines += [self.joined(row, " · ") for row in (block.head, *block.rows)]
            elif isinstance(block, Bullets):
                for index, item in enumerate(block.items):
                    mark = "• " if block.first_number is None else f"{block.first_number + index}. "
                    lines.append((self.words(mark), *self.flattened(item, others)))
            elif not isinstance(block, Divider):
                others.append(block)
        return self.joined(lines, "\n")

    def words(self, text: str) -> Fragment:
        return Fragment("text", text, "", self.context.source, 0)

    def joined(self, parts: list[Inline], between: str) -> Inline:
        return tuple(piece for part in parts if part for piece in (self.words(between), *part))[1:]

    def heading(self, part: Part) -> list[Block]:
        heading = Heading(int(part.tag[1]), (), self.context.place(part.offset))
        if heading.level == CHAPTER:
            self.notes_before[heading] = self.footnotes()
        before, self.last_heading = self.last_heading, heading
        if part.stretch and (given := _HEADING_ATTRIBUTES.search(part.stretch.text)):
            self.heading_attributes(heading, part.stretch.part(*given.span()))
            part.stretch = part.stretch.part(0, given.start())
        heading.title, others = self.line(part)
        if not heading.title:
            self.context.warn(part.offset, "empty-heading", "this heading has no words. Give it some, or delete it")
            if not heading.id:
                self.last_heading = before
                return others
        self.settle_anchors()
        return [heading, *others]

    def heading_attributes(self, heading: Heading, typed: Stretch) -> None:
        """Any that are not ours, or nearly ours, are some other program's."""
        known = [f".{mark}" for mark in MARKS] + [f"{option}=" for option in HEADING_OPTIONS]
        for word in re.compile(r"[^\s{}:][^\s{}]*").finditer(typed.text):
            key, equals, value = word[0].partition("=")
            if key.startswith("#"):
                heading.id = word[0][1:]
            elif key == "id":
                heading.anchors.append(value.strip("\"'"))
            elif key.startswith(".") and key[1:] in MARKS:
                heading.marks |= {key[1:]}
            elif value and key in HEADING_OPTIONS:
                heading.options[key] = value
            elif not self.context.plain and (meant := near_miss(key + equals, known)):
                message = f'a heading cannot have "{word[0]}". Did you mean "{meant}"?'
                self.context.problems.error(self.context.place(typed.offset(word.start())), "bad-markup", message)

    def bullets(self, part: Part) -> list[Block]:
        items: list[list[Block]] = []
        ticks: list[bool | None] = []
        for item in part.parts:
            blocks = self.children(item) if item.tag == "li" else self.with_breaks(item)
            if item.tag == "li" or (blocks and not items):
                items.append(blocks)
                ticks.append(bool(item.get("tick")) if "tick" in item.attrib else None)
            elif blocks:
                items[-1] += blocks
        first = _number(part.get("start"), 1) if part.tag == "ol" else None
        has_boxes = any(tick is not None for tick in ticks)
        return [Bullets(first, items, self.context.place(part.offset), ticks if has_boxes else [])] if items else []

    def note(self, part: Part) -> list[Block]:
        typed = part.get("kind", "").lower()
        titles = [self.line(inner) for inner in part.parts if inner.tag == "summary"]
        title = self.joined([words for words, _ in titles], " ")
        if typed and not title and NOTE_KINDS.get(typed) != typed:
            title = (self.words(typed.capitalize()),)
        blocks = [block for _, others in titles for block in others] + self.children(part, without="summary")
        kind = NOTE_KINDS.get(typed, "note" if typed else "")
        return [Note(blocks, self.context.place(part.offset), kind, title)] if blocks or title or kind else []

    def figure(self, part: Part) -> list[Block]:
        match blocks := self.children(part):
            case [Picture() as picture, Paragraph() as caption] if part.find("figcaption") is not None:
                if not picture.piece.label:
                    return [replace(picture, piece=replace(picture.piece, label=caption.text))]
        return blocks

    def table(self, part: Part) -> list[Block]:
        before: list[Block] = []
        after: list[Block] = []
        rows = self.rows(part, before)
        grid: list[dict[int, Inline]] = [{} for _ in rows]
        aligns: dict[int, str] = {}
        for index, row in enumerate(rows):
            column = 0
            for cell in row.parts:
                while column in grid[index]:
                    column += 1
                words, others = self.line(cell)
                after += others
                across = min(_number(cell.get("colspan"), 1) or 1, limits.TABLE_SPAN)
                for covered in grid[index : index + min(_number(cell.get("rowspan"), 1) or 1, limits.TABLE_SPAN)]:
                    covered.update(dict.fromkeys(range(column, column + across), ()))
                grid[index][column] = words
                align = re.search(
                    "center|right", cell.get("align") or cell.get("style", "").partition("text-align")[2][:9]
                )
                if across == 1:
                    aligns.setdefault(column, align[0] if align else "left")
        columns = range(max((max(row, default=-1) + 1 for row in grid), default=0))
        if not columns:
            return before
        self.settle_anchors()
        cells = [[row.get(column, ()) for column in columns] for row in grid]
        places = [self.context.place(row.offset) for row in rows]
        first = 1 if all(cell.tag == "th" for cell in rows[0].parts) or part.find("thead") is not None else 0
        head = cells[0] if first and (any(cells[0]) or len(cells) == 1) else []
        lined_up = [aligns.get(column, "left") for column in columns]
        return [*before, Table(head, cells[first:], lined_up, self.context.place(part.offset), places[first:]), *after]

    def rows(self, part: Part, outside: list[Block]) -> list[Part]:
        """What is in a table and not in a row, such as its caption, goes `outside`."""
        rows = []
        for inner in part.parts:
            if inner.tag == "tr":
                rows.append(inner)
            elif inner.tag in ("td", "th"):
                rows = rows or [Part("tr", inner.offset)]
                rows[-1].append(inner)
            elif inner.tag in ("thead", "tbody", "tfoot", "colgroup"):
                rows += self.rows(inner, outside)
            else:
                outside += self.blocks(inner)
        return rows


def _number(typed: str | None, default: int) -> int:
    return int(typed) if typed and re.fullmatch("[0-9]{1,9}", typed) else default


def _bold(pieces: Inline) -> Inline:
    return tuple(replace(piece, bold=True) for piece in pieces)


def _in_line(pieces: Inline) -> Inline:
    """With a height for each picture that has none."""
    result = []
    for piece in pieces:
        if piece.kind == "picture" and not piece.height:
            piece = replace(piece, height=height_in_a_cell(piece))
        result.append(replace(piece, label=_in_line(piece.label)) if piece.label else piece)
    return tuple(result)
