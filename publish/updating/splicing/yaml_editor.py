"""How each edit is typed in YAML."""

import re
from collections.abc import Iterator

from publish.sources.nodes import Node, Scalar
from publish.sources.problems import Problems
from publish.sources.yaml_reader import read_yaml
from publish.updating.splicing import blocks, brackets, yaml_scalars, yaml_spans
from publish.updating.splicing.editor import Editor, Excerpt
from publish.updating.splicing.lines import COMMENT_LINES, column_of, line_end, line_start, past, starts_line
from publish.updating.splicing.spans import ANCHOR, FILLER, Document, Span, Trail, model_for, nearest_like
from publish.updating.splicing.values import Value
from publish.updating.splicing.yaml_layout import Layout

_LARGEST_COPIED = 1_000  # values of an anchor, into an excerpt


class YamlEditor(Editor):
    def parse(self, text: str) -> Span:
        return yaml_spans.parse(text)

    def read(self, source: Scalar, problems: Problems) -> Node | None:
        return read_yaml(source, problems)

    def closed(self, text: str) -> str:
        return yaml_spans.with_last_block_closed(text)

    def excerpt(self, document: Document, parent: Span, first: int, last: int) -> Excerpt | None:
        text, head = document.text, parent.head(document.text, first)
        if parent.style or not starts_line(text, head):
            return None
        # The comments after it too, since a block of text may take them in.
        end = past(COMMENT_LINES, text, line_end(text, parent.tail(last)) + 1)
        parts = [*parent.keys[first : last + 1], *parent.children[first : last + 1]]
        used = {span.target for part in parts for span in part.walk() if span.target and span.target.start < head}
        if any(span.is_larger_than(_LARGEST_COPIED) for span in used):
            return None
        anchors = ", ".join(f"&{span.anchor} {Layout(document).in_brackets(span.value())}" for span in used)
        earlier = "" if parent.keys else (" " * column_of(text, head) + "-\n") * first

        def framed(excerpt: str) -> str:
            return f"anchors: [{anchors}]\nexcerpt:\n" + re.sub("(?m)^(?=.)", " ", earlier + excerpt)

        return Excerpt(line_start(text, head), min(end, len(document.exact)), ["excerpt"], framed)

    def replacing(self, document: Document, trail: Trail, value: Value) -> Iterator[str]:
        text, old, layout = document.text, trail[-1], Layout(document)
        if len(trail) == 1:
            yield self._whole(document, value)
            return
        parent = trail[-2]
        index, in_brackets = parent.children.index(old), bool(parent.style)
        indent = 0 if in_brackets else blocks.indent_of(text, parent)
        if not isinstance(value, list | dict):
            ways = list(yaml_scalars.respellings(text, old, value, indent + layout.step, in_brackets))
        elif in_brackets:
            ways = [(layout.in_brackets(value, nearest_like(parent, index, value)), "")]
        else:
            column = max(column_of(text, old.start), indent + 2)
            ways = [layout.value(value, indent, column, not parent.keys, model_for(trail[:-1], index, value))]
        for first, rest in ways:
            yield _without_unused_anchors(_put(text, parent, index, first, rest), old)

    def _whole(self, document: Document, value: Value) -> str:
        text, old, layout = document.text, document.root, Layout(document)
        new = layout.lines(value, 0, None) if value and isinstance(value, list | dict) else layout.in_brackets(value)
        if old.start == old.end:
            ending = re.search(r"^\.\.\.", text, re.MULTILINE)
            offset = ending.start() if ending else len(text)
            return f"{text[:offset]}{new}\n{text[offset:]}"
        before = text[: old.start].rstrip(" ")
        return before + ("" if starts_line(text, old.start) else "\n") + new + text[old.end :]

    def adding(self, document: Document, trail: Trail, index: int, key: str | None, value: Value) -> Iterator[str]:
        text, parent, layout = document.text, trail[-1], Layout(document)
        like = model_for(trail, index, value, key)
        if not parent.style:
            new = layout.child(key, value, blocks.indent_of(text, parent), like, layout.shared_column(parent))
            yield blocks.insert(text, parent, index, new)
            return
        if not parent.children and not parent.anchor and "#" not in text[parent.start : parent.end]:
            # Empty brackets are the only way to type nothing, so they say nothing about style.
            yield from self.replacing(document, trail, [value] if key is None else {key: value})
        head = "" if key is None else yaml_scalars.on_one_line(key, True) + ": "
        new = brackets.insert(text, parent, index, head + layout.in_brackets(value, like))
        yield new
        if key is not None:  # a lone pair in a list, as in [a: 1], has no braces yet
            end = len(new) - len(text) + parent.end
            yield f"{new[: parent.start]}{{{new[parent.start : end]}}}{new[end:]}"

    def removing(self, document: Document, trail: Trail, index: int) -> Iterator[str]:
        return (_without_unused_anchors(new, trail[-1].children[index]) for new in self._cuts(document, trail, index))

    def _cuts(self, document: Document, trail: Trail, index: int) -> Iterator[str]:
        text, parent = document.text, trail[-1]
        empty = "[]" if parent.kind == "list" else "{}"
        if parent.style:
            yield brackets.remove(text, parent, index)
        elif len(parent.children) > 1:
            new = blocks.remove(text, parent, index)
            yield new
            # A comment that was indented under it must not become part of a block of text above.
            yield blocks.remove(_outdented(text, parent, index), parent, index)
        elif len(trail) == 1 or not starts_line(text, parent.head(text, 0)):
            yield text[: parent.head(text, 0)] + empty + text[line_end(text, parent.end) :]
        else:
            mark = past(r"[ \t]+" + ANCHOR, text, _after_mark(text, trail[-2], trail[-2].children.index(parent)))
            yield f"{text[:mark]} {empty}{blocks.remove(text, parent, 0)[mark:]}"
        if len(parent.children) == 1 and len(trail) > 1:
            yield _put(text, trail[-2], trail[-2].children.index(parent), empty, "")

    def copying(self, document: Document, parent: Span, index: int, key: str | None) -> Iterator[str]:
        text = document.text
        start = parent.head(text, index) if key is None else parent.keys[index].end
        head = "" if key is None else self.key_like(document, parent, index, key)
        if parent.style:
            yield brackets.insert(text, parent, index + 1, head + parent.typed(text, start, parent.tail(index)))
        else:
            copy = parent.typed(text, start, blocks.below(text, parent, index) - 1)
            yield blocks.insert(text, parent, index + 1, head + copy)

    def moving(self, document: Document, parent: Span, order: list[int], moved: int) -> Iterator[str]:
        text = document.text
        if not parent.style or all(brackets.has_own_lines(text, parent, index) for index in order):
            yield blocks.reorder(text, parent, order, moved)
        if parent.style:
            yield brackets.reorder(text, parent, order)

    def key_like(self, document: Document, parent: Span, index: int, key: str) -> str:
        style = parent.keys[index].style
        return yaml_scalars.quoted(key, style) if style else yaml_scalars.on_one_line(key, bool(parent.style))


def _after_mark(text: str, parent: Span, index: int) -> int:
    """Just after a child's colon or dash."""
    return past(r"\s*:", text, parent.keys[index].end) if parent.keys else parent.head(text, index) + 1


def _without_unused_anchors(text: str, gone: Span) -> str:
    """Remove a text's anchor once its last alias has gone, or the reader would take it for a slip."""
    targets = {span.target for span in gone.walk() if span.target and span.target.kind == "text"}
    for target in sorted(targets, key=lambda span: -span.start):
        if target.start < gone.start and not re.search(rf"\*{target.anchor}(?![\w-])", text):
            text = text[: target.start] + text[past(ANCHOR + " *", text, target.start) :]
    return text


def _outdented(text: str, parent: Span, index: int) -> str:
    start = line_end(text, parent.tail(index)) + 1
    end = past(COMMENT_LINES, text, start)
    indent = " " * blocks.indent_of(text, parent)
    return text[:start] + re.sub(f"(?m)^{indent} +#", indent + "#", text[start:end]) + text[end:]


def _put(text: str, parent: Span, index: int, first: str, rest: str) -> str:
    """Put `first` where a child's value starts, and `rest` under that line, whose comment stays."""
    old = parent.children[index]
    start, end, stop = old.start, old.end, line_end(text, old.end)
    if parent.style:
        if start == end and parent.keys:
            start, first = parent.keys[index].end, ": " + first
        return text[:start] + first + text[end:]
    mark = _after_mark(text, parent, index)
    if old.style in ("|", ">"):
        end = yaml_spans.block_header(text, old)[1]
    elif old.is_collection and not old.style:
        if starts_line(text, past(FILLER, text, start)):
            start, end = mark, past(r"[ \t]+" + ANCHOR, text, mark)
        else:
            end = stop
    if not first and "#" not in text[mark:start]:
        start = mark
    space = " " if first and start == mark else ""
    after = text[end : line_end(text, end)]
    return text[:start] + space + first + (after if after.strip() or start > mark else "") + rest + text[stop:]
