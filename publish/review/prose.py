"""Each rule, glossary entry, keyword and card with a `means`, in its words as typed."""

import re
from collections.abc import Iterator
from itertools import groupby

from publish.markup.fragments import Fragment, Inline
from publish.markup.numbering import item_mark, without_number
from publish.markup.pieces import typed_construct
from publish.markup.tree import (
    RULE,
    Block,
    Bullets,
    Fence,
    Footnote,
    Footnotes,
    Heading,
    Note,
    Paragraph,
    Picture,
    Table,
    fragments,
    walk,
)
from publish.model.cards import CardEntry
from publish.model.design import Design
from publish.phrases.card_readings import has_flag
from publish.review.items import Item, Line, as_name
from publish.review.settings import setting_lines
from publish.sources.nodes import Entries, Scalar
from publish.sources.problems import Problems
from publish.sources.yaml_reader import read_yaml

# The keys of a figure or a generated table that say nothing of a rule.
_ONLY_LOOKS = ("wide", "show", "select", "card", "back", "name", "width", "align", "beside", "cards", "leave_out")


def prose_items(design: Design) -> Iterator[Item]:
    for heading, blocks in _by_heading(design.books[0].blocks):
        title, lines = without_number(typed(heading.title)), _lines(blocks)
        if lines or heading.id or heading.level == RULE:
            name, numbered = heading.id or as_name(title), f"{heading.number} {title}".strip()
            yield _item("rule", name, numbered, [Line(title, heading.place), *lines], blocks)
    for term in design.own_terms:
        if lines := _lines(term.blocks):
            name = term.name.text
            yield _item("term", as_name(name), name, [Line(name, term.name.place), *lines], term.blocks)
    for key, keyword in design.model.keywords.items():
        if design.inherits(keyword.place):
            continue
        texts = [text for text in dict.fromkeys((keyword.text, keyword.glossary)) if text]
        lines = [Line(keyword.pattern, keyword.place), *(Line(typed(text), text[0].source.place) for text in texts)]
        yield _item("keyword", key, keyword.label, lines, [Paragraph(text) for text in texts])
    for entry in design.own_entries:
        if has_flag(entry, design, "means"):
            yield Item("card", entry.card.id, entry.name, entry.place, _printed_and_meant(entry))


def _item(kind: str, name: str, title: str, lines: list[Line], blocks: list[Block]) -> Item:
    expressions = " ".join(piece.argument for piece in fragments(blocks) if piece.kind in ("value", "claim"))
    return Item(kind, name, title, lines[0].place, lines, mentions=set(re.findall(r"\w+", expressions)))


def _printed_and_meant(entry: CardEntry) -> list[Line]:
    keys = dict.fromkeys([*(key for key, field in entry.type.fields.items() if field.is_read), "text", "means"])
    nodes = ((key, entry.nodes.get(key)) for key in keys)
    lines = [line for key, node in nodes if isinstance(node, Scalar) for line in setting_lines(node, key)]
    # With no words of its own, it is the keywords that `means` stands in for.
    return lines if len(lines) > 1 else [Line(f"keywords: {entry.card.keywords}", entry.place), *lines]


def _by_heading(chapters: list[Block]) -> Iterator[tuple[Heading, list[Block]]]:
    """Each chapter, section and rule, with the blocks under it and the footnotes that those cite."""
    notes = {note.anchor: note for block in chapters if isinstance(block, Footnotes) for note in block.notes}
    under: list[tuple[Heading, list[Block]]] = []
    for block in chapters:
        if isinstance(block, Heading) and block.level <= RULE:
            under.append((block, []))
        elif under and not isinstance(block, Footnotes):
            under[-1][1].append(block)
    for heading, blocks in under:
        yield heading, blocks + _cited([heading, *blocks], dict(notes)) if notes else blocks
        # A rule inside a list or a note has the words round it, but the engine may still cite it.
        nested = (block for block in walk(blocks) if isinstance(block, Heading) and block.level <= RULE)
        yield from ((block, []) for block in nested)


def _cited(blocks: list[Block], notes: dict[str, Footnote]) -> list[Block]:
    found: list[Block] = []
    for piece in fragments(blocks):
        if piece.kind == "footnote" and (note := notes.pop(piece.argument, None)):
            found += [*note.blocks, *_cited(note.blocks, notes)]
    return found


def _lines(blocks: list[Block]) -> list[Line]:
    return [line for block in blocks for line in _block_lines(block) if line.text]


def _block_lines(block: Block) -> Iterator[Line]:
    match block:
        case Heading():
            yield Line(without_number(typed(block.title)), block.place)
        case Paragraph():
            yield Line(typed(block.text), block.place)
        case Picture():
            yield Line(typed(block.piece.label), block.place)
        case Note():
            yield from (Line(typed(block.title), block.place), *_lines(block.blocks))
        case Bullets():
            for index, blocks in enumerate(block.items):
                mark = "•" if block.first_number is None else item_mark(block.first_number + index, block.counting)
                first, *rest = _lines(blocks) or [Line("", block.place)]
                yield from (Line(f"{mark} {first.text}", first.place), *rest)
        case Table():
            for row, place in zip([block.head, *block.rows], [block.place, *block.row_places], strict=True):
                yield Line(" | ".join(map(typed, row)), place)
        case Fence(kind="" | "text"):
            yield from setting_lines(block.body)
        case Fence() if block.kind not in ("example", "callouts"):
            node = read_yaml(block.body, Problems())
            if isinstance(node, Entries):
                said = {key: entry for key, entry in node.entries.items() if key not in _ONLY_LOOKS}
                yield from setting_lines(Entries(said, node.place))


def typed(pieces: Inline) -> str:
    """The words without their bold and italic, and with each construct unexpanded."""
    text = ""
    for is_struck, run in groupby(pieces, lambda piece: piece.struck):
        words = "".join(map(_typed_piece, run))
        text += f"~~{words}~~" if is_struck else words
    return " ".join(text.split())


def _typed_piece(piece: Fragment) -> str:
    match piece.kind:
        case "value" | "claim" | "icon" | "name":
            return typed_construct(piece)
        case "link":
            # Without the chapter's file, which changes when the rule that it leads to is moved.
            target = re.sub(r"^[^:#]*\.md(?=#)", "", piece.argument)
            return f"[{typed(piece.label)}]({target})"
        case "picture":
            return f"![{typed(piece.label)}]({piece.argument})"
        case "footnote":
            return "[^]"
    return piece.text.replace("]{", "]\\{")  # which only looks like a claim
