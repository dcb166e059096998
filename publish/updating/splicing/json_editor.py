"""How each edit is typed in JSON."""

import json
import re
from collections.abc import Iterator

from publish.sources import limits
from publish.sources.json_reader import LITERAL, TOKEN, read_json
from publish.sources.nodes import Node, Scalar
from publish.sources.problems import Problems
from publish.sources.typed import number_in
from publish.updating.splicing import brackets
from publish.updating.splicing.editor import Editor, Excerpt
from publish.updating.splicing.lines import WIDTH, line_at, margin
from publish.updating.splicing.spans import Document, Span, Trail, model_for, nearest_like
from publish.updating.splicing.values import Value, as_read, reading, text_of, unreadable

_USUAL_STEP = "  "


class JsonEditor(Editor):
    def parse(self, text: str) -> Span:
        if not text.strip():
            return Span("text", len(text), len(text))
        try:
            json.loads(text, strict=False, parse_int=str, parse_constant=int)
        except (ValueError, RecursionError):
            # The reader is slower, but takes a little more, such as 007.
            if reading(text, read_json)[0] is None:
                raise unreadable() from None
        return _spans(text)

    def read(self, source: Scalar, problems: Problems) -> Node | None:
        return read_json(source, problems)

    def excerpt(self, document: Document, parent: Span, first: int, last: int) -> Excerpt | None:
        before, after = ("{", "}") if parent.keys else ("[" + "0," * first, "]")
        return Excerpt(parent.head(document.text, first), parent.tail(last), [], lambda text: before + text + after)

    def replacing(self, document: Document, trail: Trail, value: Value) -> Iterator[str]:
        text, old = document.text, trail[-1]
        if old.start == old.end:
            yield _typed(text, value, "", None) + "\n"
            return
        indent, like = None, None
        if len(trail) > 1:
            like = model_for(trail[:-1], trail[-2].children.index(old), value)
        if len(trail) == 1 or _has_lines(text, trail[-2]):
            indent = margin(line_at(text, old.start))
        new = _typed(text, value, indent, like)
        if old.kind == "text" and not isinstance(value, list | dict):
            spelt, was_number = text_of(value), number_in(old.text) is not None
            is_number = number_in(spelt) is not None
            if old.style and was_number and is_number:
                new = _string(text, spelt)
            elif not old.style and old.text and LITERAL.fullmatch(spelt) and not re.match("null|-?0[0-9]", spelt):
                new = spelt if was_number == is_number else new
        yield text[: old.start] + new + text[old.end :]

    def adding(self, document: Document, trail: Trail, index: int, key: str | None, value: Value) -> Iterator[str]:
        text, parent = document.text, trail[-1]
        if not parent.children:
            yield from self.replacing(document, trail, [value] if key is None else {key: value})
            return
        indent = margin(line_at(text, parent.head(text, 0))) if _has_lines(text, parent) else None
        new = _typed(text, value, indent, model_for(trail, index, value, key))
        new = new if key is None else _string(text, key) + _colon(text, parent) + new
        yield brackets.insert(text, parent, index, new, _comma(text))

    def removing(self, document: Document, trail: Trail, index: int) -> Iterator[str]:
        yield brackets.remove(document.text, trail[-1], index)

    def copying(self, document: Document, parent: Span, index: int, key: str | None) -> Iterator[str]:
        text = document.text
        start = parent.head(text, index) if key is None else parent.keys[index].end
        copy = ("" if key is None else _string(text, key)) + text[start : parent.tail(index)]
        yield brackets.insert(text, parent, index + 1, copy, _comma(text))

    def moving(self, document: Document, parent: Span, order: list[int], moved: int) -> Iterator[str]:
        yield brackets.reorder(document.text, parent, order)

    def key_like(self, document: Document, parent: Span, index: int, key: str) -> str:
        return _string(document.text, key)


def _spans(text: str) -> Span:
    """The spans of a text that is known to be JSON."""
    found: list[Span] = []
    opened: list[tuple[Span, list[Span]]] = []
    for match in TOKEN.finditer(text):
        token = match[1]
        if token in ",:":
            continue
        start, end = match.span(1)
        if token[0] == '"':
            found.append(
                Span("text", start, end, json.loads(token, strict=False) if "\\" in token else token[1:-1], '"')
            )
        elif token in "[{":
            opened.append((Span("list" if token == "[" else "mapping", start, end, "", token), found))
            found = []
            if len(opened) > limits.YAML_DEPTH:
                raise unreadable()
        elif token in "]}":
            parts, (span, found) = found, opened.pop()
            span.close(parts, end)
            found.append(span)
        else:
            found.append(Span("text", start, end, "" if token == "null" else token))
    return found[0]


def _has_lines(text: str, span: Span) -> bool:
    return "\n" in text[span.start : span.end]


def _is_spread(text: str, span: Span) -> bool:
    """Whether a collection's children start below its bracket."""
    return bool(span.children) and "\n" in text[span.start : span.head(text, 0)]


def _comma(text: str) -> str:
    return "," if '":' in text and '": ' not in text and '", ' not in text else ", "


def _colon(text: str, like: Span | None) -> str:
    if like and like.keys:
        return re.sub(r"\s+", " ", text[like.keys[-1].end : like.children[-1].start])
    return _comma(text).replace(",", ":")


def _string(text: str, value: str) -> str:
    uses_escapes = text.isascii() and bool(re.search(r"\\u(?!00[0-7])", text))
    spelt = json.dumps(text_of(value), ensure_ascii=uses_escapes)
    # An accent after an escape would join its last letter when the file is read.
    return spelt if as_read(spelt) == spelt else json.dumps(text_of(value))


def _typed(text: str, value: Value, indent: str | None, like: Span | None) -> str:
    """A value, laid out as `like` is. With no `indent`, it must stay on one line."""
    if not isinstance(value, list | dict):
        return _string(text, value) if isinstance(value, str) else text_of(value)
    marks = "[]" if isinstance(value, list) else "{}"
    like = like if like and like.style == marks[0] and like.children else None

    def parts(indent: str | None) -> list[str]:
        if isinstance(value, list):
            return [_typed(text, item, indent, nearest_like(like, 0, item)) for item in value]
        colon = _colon(text, like)
        return [_string(text, key) + colon + _typed(text, value[key], indent, like and like.get(key)) for key in value]

    space = " " if value and like and text[like.start + 1] == " " else ""
    short = marks[0] + space + _comma(text).join(parts(None)) + space + marks[1]
    is_flat_list = isinstance(value, list) and not any(isinstance(item, list | dict) for item in value)
    if indent is None or not value or (not _is_spread(text, like) if like else is_flat_list and len(short) <= WIDTH):
        return short
    step = re.search(r"\n([ \t]+)\S", text)
    inner = indent + (step[1] if step else _USUAL_STEP)
    return f"{marks[0]}\n{inner}" + f",\n{inner}".join(parts(inner)) + f"\n{indent}{marks[1]}"
