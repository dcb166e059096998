"""YAML to nodes. Values are never constructed, so `No` and `007` stay as typed."""

import re

import yaml

from publish.sources import limits
from publish.sources.nodes import Entries, Items, Node, Scalar
from publish.sources.problems import Fault, Place, Problems

_UNTAGGED = "tag:yaml.org"
_VALUE_ON_A_LINE = re.compile(r"\s*(?:- +)*(?:[^\s\"'{\[#][^:]*: +|(?<=- ))(\S.*)")
_NEEDS_QUOTES = re.compile(r"^[{\[*&!%@`]|^[-?] |^[^\"'].*:( |$)|^\".*\".*[^\"]$|^'.*'.*[^']$")

# Text copied from a web page has no-break spaces, which look like spaces but are letters to YAML.
_ODD_SPACES = "\u00a0\u202f\u3000"
_ODD_SPACE_AS_SYNTAX = re.compile(f"(?:^[ -]*|^[^:]*:)[{_ODD_SPACES}]")
_ODD_SPACE = "a no-break or wide space here is not a space to YAML. Type an ordinary one"


class _Composer(yaml.CBaseLoader):
    # PyYAML calls these for every value, to guess a type that we do not want. `format` ignores its arguments.
    resolve = descend_resolver = ascend_resolver = _UNTAGGED.format  # type: ignore[assignment]


def read_yaml(source: Scalar, problems: Problems) -> Node | None:
    """Read a file or a fenced block. None means that it could not be read, and a problem says why."""
    reader = _Reader(source, problems)
    with problems.at(source.place):
        return reader.read()
    return None


class _Reader:
    def __init__(self, source: Scalar, problems: Problems) -> None:
        self.source = source
        self.problems = problems
        self.file = source.place.file
        self.first_row = source.place.line - 1
        self.lines = source.lines
        self.aliasable: dict[int, tuple[Node, int]] = {}
        self.values = 0
        self.aliased = 0

    def read(self) -> Node:
        try:
            root = yaml.compose(self.source.text, Loader=_Composer)
        except yaml.MarkedYAMLError as error:
            raise self.syntax_fault(error) from None
        except yaml.reader.ReaderError as error:
            message = f"this holds a control character (U+{error.character:04X}). Delete it"
            raise Fault("yaml-syntax", message, self.source.place_of(chr(error.character))) from None
        except RecursionError:
            raise self.too_deep(self.source.place) from None
        return Scalar("", self.source.place) if root is None else self.convert(root, 0)

    def place(self, mark: yaml.Mark) -> Place:
        return Place(self.file, self.first_row + mark.line + 1, mark.column + 1)

    def too_deep(self, place: Place) -> Fault:
        return Fault("limit", f"this nests more than {limits.YAML_DEPTH} deep, or an alias holds itself", place)

    def convert(self, raw: yaml.Node, depth: int) -> Node:
        start, end = raw.start_mark, raw.end_mark
        place = Place(self.file, self.first_row + start.line + 1, start.column + 1)
        self.values += 1
        if not raw.tag.startswith(_UNTAGGED):
            self.problems.error(place, "needs-quotes", f'YAML drops "{raw.tag}". Put quotes round the text')
        if isinstance(raw, yaml.ScalarNode):
            if end.index - start.index > len(raw.value) and not raw.style:
                self.check_anchor(place)
            return Scalar(raw.value, place, self.lines, raw.style or "", (self.first_row + end.line, end.column))
        if id(raw) in self.aliasable:
            return self.alias(raw, place)
        if depth > limits.YAML_DEPTH:
            raise self.too_deep(place)
        before = self.values
        if isinstance(raw, yaml.SequenceNode):
            node: Node = Items([self.convert(item, depth + 1) for item in raw.value], place)
        else:
            node = self.mapping(raw, place, depth)
        self.aliasable[id(raw)] = node, self.values - before
        return node

    def check_anchor(self, place: Place) -> None:
        """`&Co pays` is the text "pays" under the name Co. That is meant only if something uses the name."""
        anchor = re.match(r"&([\w-]+)|!(?= )", "".join(self.lines[place.line - 1 : place.line])[place.column - 1 :])
        if anchor and f"*{anchor[1] or anchor[0]}" not in self.source.text:
            self.problems.error(place, "needs-quotes", f'YAML drops "{anchor[0]}". Put quotes round the text')

    def alias(self, raw: yaml.Node, place: Place) -> Node:
        node, size = self.aliasable[id(raw)]
        self.values += size
        self.aliased += size
        if self.aliased > limits.ALIASED_VALUES:
            raise Fault("limit", f"aliases expand to more than {limits.ALIASED_VALUES:,} values", place)
        return node

    def mapping(self, raw: yaml.Node, place: Place, depth: int) -> Entries:
        entries: dict[str, tuple[Scalar, Node]] = {}
        merged: list[Node] = []
        for raw_key, raw_value in raw.value:
            key, value = self.convert(raw_key, depth + 1), self.convert(raw_value, depth + 1)
            if not isinstance(key, Scalar):
                self.problems.error(place, "needs-quotes", "YAML reads these braces as a mapping. Put quotes round it")
            elif not key.style and key.text and key.text[0] in _ODD_SPACES:
                raise Fault("yaml-syntax", _ODD_SPACE, key.place)
            elif key.text == "<<" and not key.style:
                merged += value.items if isinstance(value, Items) else [value]
            elif key.text in entries:
                first = entries[key.text][0].place.line
                self.problems.error(key.place, "duplicate-key", f'"{key.text}" is given twice: see line {first}')
            else:
                entries[key.text] = key, value
        inherited: dict[str, tuple[Scalar, Node]] = {}
        for other in merged:
            if isinstance(other, Entries):
                inherited |= {key: entry for key, entry in other.entries.items() if key not in inherited}
            else:
                self.problems.error(other.place, "wrong-shape", '"<<" can only merge a mapping')
        return Entries(inherited | entries if inherited else entries, place)

    def syntax_fault(self, error: yaml.MarkedYAMLError) -> Fault:
        places = [self.place(mark) for mark in (error.problem_mark, error.context_mark) if mark]
        places = [place for place in places if place.line <= len(self.lines)] or [self.source.place]
        if "flow" in (error.context or "") or "quoted" in (error.context or ""):
            places.reverse()  # an unclosed bracket or quote is noticed far from where it opens
        place = places[0]
        if "depth" in (error.problem or ""):
            return self.too_deep(place)
        # YAML may notice only on the next line.
        for number in sorted({max(1, each.line - above) for each in places for above in (0, 1)}):
            if odd := _ODD_SPACE_AS_SYNTAX.match(self.lines[number - 1]):
                return Fault("yaml-syntax", _ODD_SPACE, Place(self.file, number, odd.end()))
        line = self.lines[place.line - 1]
        value = _VALUE_ON_A_LINE.match(line)
        if "another document" in (error.problem or ""):
            hint = 'Keep one YAML document to a file: remove this "---"'
        elif line.startswith("```"):
            hint = "Remove the ``` lines that were copied with it"
        elif "\t" in line[: len(line) - len(line.lstrip())]:
            hint = "Indent with spaces, not tabs"
        elif "escape" in (error.problem or "") or "hexdecimal" in (error.problem or ""):
            hint = "Inside double quotes a backslash starts an escape: use single quotes"
        elif value and _NEEDS_QUOTES.search(value[1]) and place.column > value.start(1):
            hint = f"If {value[1].strip()} is text, put quotes round it"
        else:
            hint = "Check the indentation, and the colon after each key, here and on the line above"
        return Fault("yaml-syntax", f"this is not valid YAML ({error.problem}). {hint}", place)
