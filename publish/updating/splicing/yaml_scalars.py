"""The ways of typing one text in YAML, the likest to the old way first."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher

from publish.sources.typed import number_in
from publish.updating.splicing.lines import WIDTH, line_end, margin
from publish.updating.splicing.spans import Span
from publish.updating.splicing.values import Quoted, Single, text_of
from publish.updating.splicing.yaml_spans import block_header

_NARROWEST = 60

# What YAML refuses, or takes for a line end.
_UNTYPABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")
_NOT_PLAIN = re.compile(r"""^[\s\[\]{},#&*!|>'"%@`]|^[-?:]( |$)|^(---|\.\.\.)|:( |$)| #|\s$|[\t\n]|^(~|null|<<|)$""")
_NOT_PLAIN_IN_BRACKETS = re.compile(r"[\[\]{},?]|^:")
_ESCAPES = {"\\": "\\\\", '"': '\\"', "\n": "\\n", "\t": "\\t"}
_FOLD = re.compile(r"(?<=[^ \t\n]) (?=[^ \t\n])")


def can_be_plain(text: str, in_brackets: bool) -> bool:
    return not (
        _NOT_PLAIN.search(text) or _UNTYPABLE.search(text) or (in_brackets and _NOT_PLAIN_IN_BRACKETS.search(text))
    )


def can_be_block(text: str) -> bool:
    return bool(text.strip()) and not _UNTYPABLE.search(text) and text.lstrip("\n")[0] not in " \t"


def double_quoted(text: str) -> str:
    # An accent after an escape would join its last letter when the file is read.
    pattern = rf'[\\"]|(?:[\n\t]|{_UNTYPABLE.pattern})[\u0300-\u036f]*'
    escaped = re.sub(pattern, lambda run: "".join(_ESCAPES.get(each, f"\\u{ord(each):04X}") for each in run[0]), text)
    return f'"{escaped}"'


def quoted(text: str, style: str = "") -> str:
    """In the quotes asked for if they can hold it, or else in those that need no escapes."""
    prefers_single = style == "'" or (style != '"' and re.search(r'["\\]', text))
    if prefers_single and "\n" not in text and not _UNTYPABLE.search(text):
        return "'" + text.replace("'", "''") + "'"
    return double_quoted(text)


def on_one_line(value: Single, in_brackets: bool) -> str:
    text = text_of(value)
    return text if can_be_plain(text, in_brackets) and not isinstance(value, Quoted) else quoted(text)


def chomping(text: str) -> str:
    """The sign after a block's | that gives the text its last line ends."""
    if text.endswith("\n\n"):
        return "+"
    return "" if text.endswith("\n") else "-"


def literal_lines(text: str, indent: int) -> str:
    return "".join("\n" + (" " * indent + line if line else "") for line in text.removesuffix("\n").split("\n"))


def respellings(text: str, old: Span, value: Single, indent: int, in_brackets: bool) -> Iterator[tuple[str, str]]:
    """What to put where the old value starts, and the lines to put under that line. `indent` is for new lines."""
    new, style = text_of(value), old.style if old.kind == "text" else ""
    is_number = number_in(new) is not None
    if not isinstance(value, str) and number_in(old.text) is None:
        style = ""
    if style in ("|", ">"):
        yield from _blocks(text, old, new, indent)
    # After plain text, a comment such as #1 is taken for words that were lost.
    loses_words = re.match(r"\s*#\S", text[old.end : old.end + WIDTH].partition("\n")[0]) and not is_number
    plain = can_be_plain(new, in_brackets) and not loses_words and not isinstance(value, Quoted)
    if old.kind == "text" and style not in ("|", ">") and "\n" in text[old.start : old.end]:
        yield from _folded(text, old, new, style, plain)
    if style == '"' or (style == "'" and "\n" not in new):
        yield quoted(new, style), ""
    if plain:
        yield new, ""
    if "\n" in new and not in_brackets and can_be_block(new):
        yield "|" + chomping(new), literal_lines(new, indent)
    yield quoted(new), ""


def _blocks(text: str, old: Span, new: str, indent: int) -> Iterator[tuple[str, str]]:
    if not new.strip() or _UNTYPABLE.search(new):
        return
    start, end = block_header(text, old)
    lines = text[line_end(text, end) : old.end].split("\n")[1:]
    if typed := next((line for line in lines if line.strip(" ")), ""):
        read = next((line for line in old.text.split("\n") if line.strip(" ")), "")
        indent = len(typed) - len(typed.lstrip(" ")) - (len(read) - len(read.lstrip(" ")))
    bodies = [("|", literal_lines(new, indent))]
    if old.style == ">":
        folded = _wrapped(lines, _folding(new), " " * indent)
        bodies.insert(0, (">", "".join("\n" + line for line in folded)))
    for mark, body in bodies:
        yield mark + text[start + 1 : end], body
        yield mark + text[start + 1 : end].strip("+-") + chomping(new), body


def _folding(text: str) -> list[str]:
    """A folded block's words. "\\n" is a blank line, and a word that starts with a space is a whole line."""
    words: list[str] = []
    last = " "
    for line in text.removesuffix("\n").split("\n"):
        if line and line[0] not in " \t" and last[0] not in " \t":
            words.append("\n")
        words += _words(line)
        last = line or last
    return words


def _words(line: str) -> list[str]:
    if not line:
        return ["\n"]
    return [line] if line[0] in " \t" else _FOLD.split(line)


def _folded(text: str, old: Span, new: str, style: str, plain: bool) -> Iterator[tuple[str, str]]:
    """Plain or quoted text that runs over several lines."""
    if style == '"':
        spelt = double_quoted(new)
    elif style == "'":
        spelt = "'" + new.replace("'", "''") + "'"
    else:
        spelt = new if plain else quoted(new)
    words = [word for line in spelt.split("\n") for word in ["\n", *(_FOLD.split(line) if line else [])]][1:]
    first, *rest = text[old.start : old.end].split("\n")
    indent = margin(rest[-1])
    lead = old.start - text.rfind("\n", 0, old.start) - 1 - len(indent)
    yield "\n".join(_wrapped([indent + first, *rest], words, indent, lead)).removeprefix(indent), ""


def _wrapped(lines: list[str], words: list[str], indent: str, lead: int = 0) -> list[str]:
    """The words in lines, keeping each old line whose words are still together. The first starts `lead` further in."""
    width = max([_NARROWEST, *(len(line) + (0 if row else lead) for row, line in enumerate(lines))])
    width = width if len(lines) > 1 else max(width, WIDTH)
    old: list[str] = []
    extents = []
    for line in lines:
        its_words = _words(line.removeprefix(indent) if line.strip() else "")
        extents.append((len(old), len(its_words), line))
        old += its_words
    kept = {
        new_start + start - old_start: (count, line)
        for old_start, new_start, size in SequenceMatcher(None, old, words, autojunk=False).get_matching_blocks()
        for start, count, line in extents
        if old_start <= start and start + count <= old_start + size
    }
    result: list[str] = []
    index, has_room = 0, False
    while index < len(words):
        word = words[index]
        count, line = kept.get(index, (1, "" if word == "\n" else indent + word))
        stands_alone = word[0] in " \t\n"
        room = width - len(result[-1]) - (lead if len(result) == 1 else 0) if has_room else 0
        if index not in kept and not stands_alone and len(word) < room:
            result[-1] += " " + word
        else:
            result.append(line)
        # Words added at the very end carry on the last line.
        has_room = not stands_alone and (index not in kept or index == max(kept))
        index += count
    return result
