"""The `include` block, which repeats a rule or an example that is written elsewhere."""

from dataclasses import replace
from itertools import takewhile

from publish.markup import tree
from publish.markup.fragments import plain_text
from publish.markup.inline import parse_inline
from publish.markup.names import fold
from publish.model.books import BookText
from publish.model.design import Design
from publish.sources.nodes import Entries, Scalar
from publish.sources.problems import Fault, Place, Problems, suggestion
from publish.sources.settings import Settings
from publish.sources.yaml_reader import read_yaml

INCLUDE_KEYS = ("rule", "example", "heading", "examples", "figures")
_FIGURES = (tree.Fence, tree.Table, tree.Picture)


def with_includes(
    blocks: list[tree.Block], design: Design, book: BookText, within: tuple[tree.Fence, ...] = ()
) -> list[tree.Block]:
    """The blocks with each `include` replaced by what it names. `within` are the includes that led to them."""
    found: list[tree.Block] = []
    for block in blocks:
        if isinstance(block, tree.Fence) and block.kind == "include":
            with design.writer.problems.at(block.place):
                if block in within:
                    raise Fault("circular-include", "this block would include itself")
                found += with_includes(_named(block, design, book), design, book, (*within, block))
        elif isinstance(block, tree.Note):
            found.append(replace(block, blocks=with_includes(block.blocks, design, book, within)))
        elif isinstance(block, tree.Bullets):
            found.append(replace(block, items=[with_includes(item, design, book, within) for item in block.items]))
        else:
            found.append(block)
    return found


def inherited_examples(design: Design) -> list[tree.Block]:
    """The examples of its base that an expansion repeats. They must hold for it too."""
    quiet = replace(design, writer=replace(design.writer, problems=Problems()))
    blocks = (block for book in design.books for block in tree.walk(with_includes(book.blocks, quiet, book)))
    found = {id(block): block for block in blocks if _is_example(block) and design.inherits(block.place)}
    return list(found.values())


def _named(fence: tree.Fence, design: Design, book: BookText) -> list[tree.Block]:
    problems, blocks = design.writer.problems, list[tree.Block]()
    if (node := read_yaml(fence.body, problems)) is None:
        return []
    settings = Settings(node, INCLUDE_KEYS, "an include block", problems)
    if "example" not in settings and "rule" not in settings:
        settings.scalar("rule", required=True)
    for key in settings.nodes:
        for name in settings.scalars(key) if key in ("rule", "example") else ():
            with problems.at(name.place):
                blocks += _rule(name, settings, design, book) if key == "rule" else [_example(name, design)]
    return blocks


def _is_example(block: tree.Block) -> bool:
    return isinstance(block, tree.Fence) and block.kind == "example"


def _rule(name: Scalar, settings: Settings, design: Design, book: BookText) -> list[tree.Block]:
    """A heading and all that is under it, with the footnotes that it cites."""
    names, rule_id = design.writer.names, name.text.strip().removeprefix("#")
    heading = names.linked(f"#{rule_id}", "") or names.rule(rule_id)
    chapters = design.rulebooks if heading.game else design.chapters
    start = next((index for index, block in enumerate(chapters) if block is heading), None)
    if start is None:
        raise Fault("bad-include", f'"{rule_id}" is inside a list or a note, so it cannot be repeated')
    under = takewhile(
        lambda block: not (isinstance(block, tree.Heading) and block.level <= heading.level),
        chapters[start + 1 :],
    )
    blocks: list[tree.Block] = [block for block in under if not isinstance(block, tree.Break | tree.Footnotes)]
    if not settings.flag("examples", default=True):
        blocks = [block for block in blocks if not _is_example(block)]
    if not settings.flag("figures", default=True):
        blocks = [block for block in blocks if _is_example(block) or not isinstance(block, _FIGURES)]
    if settings.flag("heading", default=True):
        blocks.insert(0, heading)
    is_in_this_book = any(block is heading for block in book.blocks)
    if heading.game or is_in_this_book:  # so that a reference has only one place to lead to
        blocks = [_as_a_small_heading(block, name.place) for block in blocks]
    cited = {piece.argument for piece in tree.fragments(blocks) if piece.kind == "footnote"}
    every_note = (note for block in chapters if isinstance(block, tree.Footnotes) for note in block.notes)
    notes = [note for note in every_note if note.anchor in cited]
    return [*blocks, tree.Footnotes(notes, notes[0].place)] if notes else blocks


def _as_a_small_heading(block: tree.Block, place: Place) -> tree.Block:
    if not isinstance(block, tree.Heading):
        return block
    if block.game:  # so that it is not taken for one of the expansion's rules
        where = f" ({block.printed_number or block.game})"
        return tree.Heading(max(block.level, tree.RULE + 1), block.title, block.place, aside=where)
    return tree.Heading(max(block.level, tree.RULE + 1), block.title, place)


def _example(name: Scalar, design: Design) -> tree.Fence:
    titled: list[tuple[str, tree.Fence, Entries]] = []
    for block in tree.walk([*design.chapters, *(design.base.rulebooks if design.base else ())]):
        if isinstance(block, tree.Fence) and _is_example(block):
            node = read_yaml(block.body, Problems())
            if isinstance(node, Entries) and isinstance(title := node.get("title"), Scalar):
                titled.append((plain_text(parse_inline(title, Problems())), block, node))
    found = [(fence, node) for title, fence, node in titled if fold(title) == fold(name.text)]
    found = [each for each in found if not design.inherits(each[0].place)] or found
    if not found:
        hint = suggestion(name.text, (title for title, _, _ in titled))
        raise Fault("dead-reference", f'there is no example "{name.text}"{hint}')
    if len(found) > 1:
        raise Fault("ambiguous-name", f'{len(found)} examples are called "{name.text}". Give one another title')
    fence, node = found[0]
    if not Settings(node, ["print"], "an example", Problems()).flag("print", default=True):
        raise Fault("bad-include", f'the example "{name.text}" says "print: false", so it would not print here either')
    return fence
