"""YAML to nodes. Values are never constructed, so `No` and `007` stay as typed."""

import re

import yaml

from publish.sources import limits
from publish.sources.nodes import Entries, Items, Node, Scalar
from publish.sources.problems import Fault, Place, Problems
from publish.sources.yaml_slips import USE_HASH, Slip, Slips, swallows_entries

_UNTAGGED = "tag:yaml.org"
_VALUE_ON_A_LINE = re.compile(r"\s*(?:- +)*(?:[^\s\"'{\[#][^:]*: +|(?<=- ))(\S.*)")
_NEEDS_QUOTES = re.compile(r"^[{\[*&!%@`]|^[-?] |^[^\"'].*:( |$)|^\".*\".*[^\"]$|^'.*'.*[^']$")

# Text copied from a web page has no-break spaces, which look like spaces but are letters to YAML.
_ODD_SPACES = "\u00a0\u202f\u3000"
_ODD_SPACE_AS_SYNTAX = re.compile(f"(?:^[ -]*|^[^:]*:)[{_ODD_SPACES}]")
_ODD_SPACE = "a no-break or wide space here is not a space to YAML. Type an ordinary one"


class _Composer(yaml.CBaseLoader):
    """A loader that guesses no types, which saves a third of the time."""

    def resolve(self, kind: object, value: object, implicit: object) -> str:
        return _UNTAGGED

    def descend_resolver(self, current_node: object, current_index: object) -> None:
        pass

    def ascend_resolver(self) -> None:
        pass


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
            if end.line > start.line:
                self.check_run_on(raw, place)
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
        """Report a name that nothing uses: to YAML, `&Co pays` is the text "pays" under the name Co."""
        anchor = re.match(r"&([\w-]+)|!(?= )", "".join(self.lines[place.line - 1 : place.line])[place.column - 1 :])
        if anchor and f"*{anchor[1] or anchor[0]}" not in self.source.text:
            self.problems.error(place, "needs-quotes", f'YAML drops "{anchor[0]}". Put quotes round the text')

    def check_run_on(self, raw: yaml.ScalarNode, place: Place) -> None:
        """Warn of a text that takes in the lines after it, which is valid YAML but seldom meant."""
        lines = self.lines[place.line - 1 : self.first_row + raw.end_mark.line + 1]
        if raw.style in ("'", '"') and lines and swallows_entries(lines):
            message = (
                f"this {raw.style} is not closed until line {place.line + len(lines) - 1}, so all that is one text. "
                "Close it sooner, or if that is meant, indent the lines between"
            )
            self.problems.warning(place, "yaml-syntax", message)
        for number, line in enumerate(lines[1:] if not raw.style else (), place.line + 1):
            if line.lstrip().startswith("//"):
                message = f"this line is read as part of the text above it. {USE_HASH.format('//')}"
                self.problems.warning(Place(self.file, number, line.index("/") + 1), "yaml-syntax", message)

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
                first = entries[key.text][0].place
                message = f'"{key.text}" is given twice: see line {first.line}'
                if "".join(self.lines[first.line - 1 : first.line])[: first.column - 1].rstrip().endswith("-"):
                    self.problems.error(
                        key.place, "duplicate-key", f'{message}. To start a new item, put "- " before it'
                    )
                    break  # the rest are that item's too
                self.problems.error(key.place, "duplicate-key", message)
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
        problem = error.problem or ""
        # A key's colon is missed only at the next key.
        mark = error.context_mark if "simple key" in (error.context or "") else error.problem_mark
        place = self.place(mark) if mark else self.source.place
        place = place._replace(line=min(place.line, len(self.lines)))
        if "depth" in problem:
            return self.too_deep(place)
        slips = Slips(self.source.text, place.line - 1 - self.first_row, place.column - 1)
        if slips.unclosed:
            return self.slip_fault(slips.unclosed)
        # YAML may notice only on the next line.
        for number in (max(1, place.line - 1), place.line):
            if odd := _ODD_SPACE_AS_SYNTAX.match(self.lines[number - 1]):
                return Fault("yaml-syntax", _ODD_SPACE, Place(self.file, number, odd.end()))
        line = self.lines[place.line - 1]
        value = _VALUE_ON_A_LINE.match(line)
        if "another document" in problem:
            hint = 'Keep one YAML document to a file: remove this "---"'
        elif line.startswith("```"):
            hint = "Remove the ``` lines that were copied with it"
        elif "\t" in line[: len(line) - len(line.lstrip())]:
            hint = "Indent with spaces, not tabs"
        elif "escape" in problem or "hexdecimal" in problem:
            hint = "Inside double quotes a backslash starts an escape: use single quotes"
        elif slip := slips.mistyped():
            return self.slip_fault(slip)
        elif value and re.search(r"[\"'\]}] *//", value[1]):
            hint = USE_HASH.format("//")
        elif value and _NEEDS_QUOTES.search(value[1]) and place.column > value.start(1):
            hint = f"If {value[1].strip()} is text, put quotes round it"
        elif value and value[1][0] in "\"'" and place.column > value.start(1):
            hint = f"The text ends at its second {value[1][0]}. Put the other kind of quotes round it"
        elif slips.in_brackets:
            hint = "Check the commas, colons and quotes, here and on the line above"
        elif slip := slips.misplaced():
            return self.slip_fault(slip)
        else:
            hint = "Check the indentation, and the colon after each key, here and on the line above"
        return Fault("yaml-syntax", f"this is not valid YAML ({problem}). {hint}", place)

    def slip_fault(self, slip: Slip) -> Fault:
        place = Place(self.file, self.first_row + slip.row + 1, slip.column + 1)
        return Fault("yaml-syntax", f"this is not valid YAML. {slip.message}", place)
