"""JSON to the same nodes as YAML. Python's own reader keeps no places, and blames a slip where it notices it."""

import json
import re
import unicodedata
from bisect import bisect_right

from publish.sources import limits
from publish.sources.nodes import Entries, Items, Node, Scalar
from publish.sources.problems import Fault, Place, Problems

TOKEN = re.compile(r'\s*+("(?:[^"\\\n]++|\\.)*+"|[^\s"\[\]{},:]+|.|\Z)')
LITERAL = re.compile(r"true|false|null|-?[0-9]+(\.[0-9]+)?([eE][-+]?[0-9]+)?")
_CLOSERS = {"[": "]", "{": "}"}
_NO_COMMENTS = "JSON has no comments. Delete this one"


def read_json(source: Scalar, problems: Problems) -> Node | None:
    """A JSON file's nodes. None means that it could not be read, and a problem says why."""
    with problems.at(source.place):
        return _Reader(source, problems).read()
    return None


class _Reader:
    def __init__(self, source: Scalar, problems: Problems) -> None:
        self.source = source
        self.problems = problems
        self.starts = [0, *(end.end() for end in re.finditer("\n", source.text))]
        self.tokens = TOKEN.finditer(source.text)
        self.token = ""  # blank at the end of the file
        self.start = self.end = self.last_end = 0
        self.open: list[int] = []  # where each bracket that is not yet closed is
        self.advance()

    def advance(self) -> None:
        self.last_end = self.end
        token = next(self.tokens)
        self.token, (self.start, self.end) = token[1], token.span(1)

    def place(self, offset: int) -> Place:
        line = bisect_right(self.starts, offset)
        return Place(self.source.place.file, line, offset - self.starts[line - 1] + 1)

    def fault(self, message: str, offset: int) -> Fault:
        if self.token.startswith(("//", "/*", "#")):
            message, offset = _NO_COMMENTS, self.start
        return Fault("json-syntax", f"this is not valid JSON: {message}", self.place(offset))

    def read(self) -> Node:
        if not self.token:
            return Scalar("", self.source.place)
        root = self.value()
        if self.token:
            message = "there is more after its end. Put [ ] round several items, with commas between them"
            raise self.fault(message, self.start)
        return root

    def value(self) -> Node:
        if self.token in _CLOSERS:
            return self.collection()
        if self.token.startswith('"'):
            return self.text()
        if not self.token and self.open:
            raise self.unclosed()
        if self.token in ",:]}":
            raise self.fault("a value is missing here", max(0, self.last_end - 1))
        if not LITERAL.fullmatch(self.token):
            raise self.needs_quotes()
        scalar = Scalar("" if self.token == "null" else self.token, self.place(self.start), self.source.lines, "")
        self.advance()
        return scalar

    def needs_quotes(self) -> Fault:
        return self.fault(f"put straight double quotes round the text that starts {self.token[:30]}", self.start)

    def text(self) -> Scalar:
        if len(self.token) == 1:
            raise self.fault("this quotation mark is not closed on its line. For a line break, type \\n", self.start)
        text, place = self.token[1:-1], self.place(self.start)
        if "\\" in text:
            try:
                text = re.sub("\r\n?", "\n", unicodedata.normalize("NFC", json.loads(self.token, strict=False)))
            except json.JSONDecodeError as error:
                raise self.fault(
                    "a backslash starts an escape. For one that prints, type two", self.start + error.pos
                ) from None
            if re.search("[\ud800-\udfff]", text):
                raise self.fault("this text has half of a pair of \\u escapes. Type the character itself", self.start)
        self.advance()
        return Scalar(text, place, self.source.lines, '"')

    def collection(self) -> Node:
        place, closer = self.place(self.start), _CLOSERS[self.token]
        self.open.append(self.start)
        if len(self.open) > limits.YAML_DEPTH:
            raise Fault("limit", f"this nests more than {limits.YAML_DEPTH} deep", place)
        node = Items([], place) if closer == "]" else Entries({}, place)
        self.advance()
        while self.token != closer:
            if isinstance(node, Items):
                node.items.append(self.value())
            else:
                self.entry(node)
            if self.token != closer:
                self.comma(closer)
        self.open.pop()
        self.advance()
        return node

    def entry(self, node: Entries) -> None:
        if self.token in ("{", "]", ""):
            raise self.unclosed()
        if self.token in ("[", ",", ":"):
            raise self.fault("a key in double quotes should come here", self.start)
        if not self.token.startswith('"'):
            raise self.needs_quotes()
        key = self.text()
        if self.token != ":":
            raise self.fault(f'a colon should follow "{key.text[:30]}"{self.or_quote()}', self.last_end - 1)
        self.advance()
        value = self.value()
        if key.text in node.entries:
            first = node.entries[key.text][0].place.line
            self.problems.error(key.place, "duplicate-key", f'"{key.text}" is given twice: see line {first}')
        else:
            node.entries[key.text] = key, value

    def comma(self, closer: str) -> None:
        if self.token == ":" and closer == "]":
            raise self.fault('a key cannot stand in a list. Look for a missing "]" or "{" before it', self.start)
        if self.token in ("]", "}", ""):
            raise self.unclosed()
        if self.token != ",":
            raise self.fault(f"a comma should come here{self.or_quote()}", self.last_end - 1)
        self.advance()
        if self.token == closer:
            raise self.fault(f'no comma may come before "{closer}". Delete this one', self.last_end - 1)

    def or_quote(self) -> str:
        """The end of a message that names the other likely cause, when more follows straight after a quotation mark."""
        touching = self.start == self.last_end and self.source.text[self.start - 1] == '"'
        return ', or a quotation mark is astray. Inside a text, type one as \\"' if touching else ""

    def unclosed(self) -> Fault:
        bracket = self.source.text[self.open[-1]]
        message = f'this "{bracket}" is not closed with "{_CLOSERS[bracket]}" by line {self.place(self.start).line}'
        return self.fault(message, self.open[-1])
