"""A Markdown file to blocks. Its elements come here alike, whether they were typed as Markdown or as HTML."""

import re
from collections.abc import Collection
from dataclasses import replace
from itertools import groupby

from publish.markup.blocks.html import HEADINGS, nest
from publish.markup.context import FileContext
from publish.markup.elements import Part
from publish.markup.fences import read_fence
from publish.markup.fragments import Fragment, Inline
from publish.markup.heading_attributes import take_attributes
from publish.markup.lines import Stretch
from publish.markup.pictures import in_line, is_large
from publish.markup.pieces import bold, flattened, joined, trimmed, words
from publish.markup.placing import AS_USUAL
from publish.markup.prose import read_prose
from publish.markup.table_grid import TableGrid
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
    Together,
)
from publish.sources.art import ArtFolder
from publish.sources.nodes import Scalar
from publish.sources.problems import Fault, Problems, near_miss

_CSS_BREAK = re.compile(
    r"break-(before|after) *: *(always|page|left|right|column)|\b(page|column)-?(?:break|split)\b(?!-)"
)
_KEEP = re.compile(r"break-inside *: *avoid|(?<![\w-])keep(?:-together)?(?![\w-])")


def parse_markdown(
    source: Scalar,
    problems: Problems,
    art: ArtFolder | None = None,
    *,
    in_chapter: bool = False,
    plain: bool = False,
    boxes: Collection[str] = (),
) -> list[Block]:
    """Pictures are looked for only if there is `art`. `plain` turns off values, icons, names and claims."""
    from publish.markup.blocks.extension import read_blocks

    context = FileContext(source, problems, art, in_chapter, plain, list(boxes))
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
        """A block of the footnotes that were cited since the last such block. One footnote may cite another."""
        context, notes = self.context, []
        while self.notes_placed < len(context.cited):
            part = context.footnotes[context.cited[self.notes_placed]]
            self.notes_placed += 1
            anchor = context.footnote_anchor(self.notes_placed)
            notes.append(Footnote(self.notes_placed, anchor, self.children(part), context.place(part.offset)))
        return [Footnotes(notes, notes[0].place)] if notes else []

    def settle_anchors(self) -> None:
        """Give the anchors read so far to the last heading, which is where a link to one of them will lead."""
        if self.last_heading:
            self.last_heading.anchors += self.context.anchors
            self.context.anchors.clear()

    def children(self, parent: Part, without: str = "") -> list[Block]:
        if parent.stretch:
            return self.paragraphs(parent.stretch)
        return [block for part in parent.parts if part.tag != without for block in self.with_breaks(part)]

    def keep_anchor(self, part: Part) -> None:
        if anchor := part.attrib.pop("id", ""):
            self.context.anchors.append(anchor)

    def with_breaks(self, part: Part) -> list[Block]:
        self.keep_anchor(part)
        blocks = self.blocks(part)
        looks = f"{part.get('style', '')} {part.get('class', '')}".lower()
        if blocks and _KEEP.search(looks):
            place = self.context.place(part.offset)
            blocks = [Together(True, place), *blocks, Together(False, place)]
        if css := _CSS_BREAK.search(looks):
            asked = Break("column" if "column" in css[0] else "page", self.context.place(part.offset))
            return [*blocks, asked] if css[1] == "after" else [asked, *blocks]
        return blocks

    def blocks(self, part: Part) -> list[Block]:
        place = self.context.place(part.offset)
        if part.tag in HEADINGS:
            return self.heading(part)
        classes = part.get("class", "").lower().split()
        own = [name for name in classes if name in self.context.boxes]
        if own and part.tag in ("div", "aside", "blockquote"):
            part.set("kind", own[0])
            return self.note(part)
        if part.get("opens") == "div":
            for name in classes:
                self.warn_if_a_slip(name, part)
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
            case "summary" | "legend" | "dt" | "caption":
                text, others = self.line(part)
                return [Paragraph(bold(text), place), *others] if text else others
            case "pre":
                return [read_fence(part, self.context)]
            case "hr":
                return [Divider(place)]
            case "break":
                return [Break("column" if part.get("kind") == "column" else "page", place)]
        return self.children(part)

    def paragraphs(self, stretch: Stretch) -> list[Block]:
        """The paragraphs and pictures of a stretch. A picture stands alone if it is large, or has nothing beside it."""
        pieces = read_prose(stretch, self.context)
        has_words = any(piece.kind != "picture" and (piece.kind != "text" or piece.text.strip()) for piece in pieces)
        is_row = not has_words and len(pieces) > 1 and all(piece.height or piece.kind == "text" for piece in pieces)

        def stands_alone(piece: Fragment) -> bool:
            return piece.kind == "picture" and not (piece.height and (has_words or is_row))

        blocks: list[Block] = []
        for alone, run in groupby(pieces, stands_alone):
            if alone:
                blocks += [Picture(piece, has_words) for piece in run]
            elif text := trimmed(list(run)):
                blocks.append(Paragraph(in_line(text), self.context.place(stretch.offset(0))))
        if blocks:
            self.settle_anchors()
        return blocks

    def line(self, part: Part) -> tuple[Inline, list[Block]]:
        """All that a cell or title holds as one run of text, and any blocks that cannot be made part of one."""
        self.keep_anchor(part)
        if part.stretch:
            pieces = read_prose(part.stretch, self.context)
            if "bars" in part.attrib:
                pieces = tuple(replace(each, text=each.text.replace("\\|", "|")) for each in pieces)
            return in_line(pieces), []
        others: list[Block] = []
        return in_line(flattened(self.children(part), others, self.context.source)), others

    def heading(self, part: Part) -> list[Block]:
        heading = Heading(int(part.tag[1]), (), self.context.place(part.offset))
        if heading.level == CHAPTER:
            self.notes_before[heading] = self.footnotes()
        before, self.last_heading = self.last_heading, heading
        if part.stretch:
            part.stretch = take_attributes(heading, part.stretch, self.context)
            pieces = read_prose(part.stretch, self.context)
            heading.title = trimmed([piece for piece in pieces if not is_large(piece)])
            others: list[Block] = [Picture(piece) for piece in pieces if is_large(piece)]
        else:
            heading.title, others = self.title_and_rest(part)
        if not heading.title:
            if heading.id or not others:
                self.context.warn(part.offset, "empty-heading", "this heading has no words. Give it some, or delete it")
            if not heading.id:
                self.last_heading = before
                return others
        self.settle_anchors()
        return [heading, *others]

    def title_and_rest(self, part: Part) -> tuple[Inline, list[Block]]:
        """The title of a heading that is typed as HTML, and the blocks in it that cannot be part of a title."""
        blocks = self.children(part)
        others: list[Block] = [block for block in blocks if isinstance(block, Picture)]
        text: list[Block] = [block for block in blocks if not isinstance(block, Picture)]
        return in_line(flattened(text, others, self.context.source)), others

    def bullets(self, part: Part) -> list[Block]:
        items: list[list[Block]] = []
        ticks: list[bool | None] = []
        for item in part.parts:
            self.keep_anchor(item)
            blocks = self.children(item) if item.tag == "li" else self.with_breaks(item)
            if item.tag == "li" or (blocks and not items):
                items.append(blocks)
                ticks.append(bool(item.get("tick")) if "tick" in item.attrib else None)
            elif blocks:
                items[-1] += blocks
        first = part.number("start", 1) if part.tag == "ol" else None
        if first is None:
            items = [self.with_thumbnail(item) for item in items]
        has_boxes = any(tick is not None for tick in ticks)
        counting = part.attrib["type"] if part.get("type") in ("a", "A", "i", "I") else "1"
        place = self.context.place(part.offset)
        return [Bullets(first, items, place, ticks if has_boxes else [], counting)] if items else []

    def with_thumbnail(self, item: list[Block]) -> list[Block]:
        """A bullet that is a picture and its name on one line, as in a list of components, stays on one line."""
        match item:
            case [Picture(piece, _), Paragraph(text, place)]:
                if place.line == piece.place.line and piece.placing == AS_USUAL:
                    return [Paragraph(in_line((piece, words(" ", self.context.source), *text)), place)]
        return item

    def note(self, part: Part) -> list[Block]:
        typed = part.get("kind", "").lower()
        titles = [self.line(inner) for inner in part.parts if inner.tag == "summary"]
        title = joined([text for text, _ in titles], words(" ", self.context.source))
        is_known = NOTE_KINDS.get(typed) == typed or typed in self.context.boxes
        if typed and not is_known:
            self.warn_if_a_slip(typed, part)
        if typed and not title and not is_known:
            title = (words(typed.capitalize(), self.context.source),)
        blocks = [block for _, others in titles for block in others] + self.children(part, without="summary")
        kind = NOTE_KINDS.get(typed, "note" if typed else "")
        return [Note(blocks, self.context.place(part.offset), kind, title, typed)] if blocks or title or kind else []

    def warn_if_a_slip(self, kind: str, part: Part) -> None:
        if meant := near_miss(kind, self.context.boxes):
            self.context.warn(part.offset, "unknown-box", f'the theme has no box "{kind}". Did you mean "{meant}"?')

    def figure(self, part: Part) -> list[Block]:
        match blocks := self.children(part):
            case [Picture() as picture, Paragraph() as caption] if part.find("figcaption") is not None:
                if not picture.piece.label:
                    return [replace(picture, piece=replace(picture.piece, label=caption.text))]
        return blocks

    def table(self, part: Part) -> list[Block]:
        before: list[Block] = []
        after: list[Block] = []
        grid = TableGrid(self.rows(part, before))
        for index, row in enumerate(grid.rows):
            self.keep_anchor(row)
            for cell in row.parts:
                text, others = self.line(cell)
                grid.put(index, cell, text)
                after += others
        if not (table := grid.table(part, self.context)):
            return before
        self.settle_anchors()
        return [*before, table, *after]

    def rows(self, part: Part, outside: list[Block]) -> list[Part]:
        """A table's rows. What is in the table and not in a row, such as its caption, is added to `outside`."""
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
