"""What `[[Name]]` and `[](#id)` can lead to."""

import posixpath
import unicodedata
from collections import Counter
from copy import deepcopy
from dataclasses import dataclass
from urllib.parse import unquote

from publish.markup.fragments import plain_text
from publish.markup.numbering import give_numbers, take_own_numbers
from publish.markup.tree import Block, Heading, walk
from publish.sources.problems import Fault, FollowOn, Problems, suggestion

# A name that is more than one of these means the first.
KINDS = ("term", "keyword", "card")


def fold(name: str) -> str:
    """A name as it is compared: without regard to case, spacing or the shape of an apostrophe."""
    return " ".join(name.casefold().replace("’", "'").split())


def split_kind(typed: str) -> tuple[str, str]:
    """The kind and the name in `card:Scout`. The kind is "" if none is typed."""
    kind, _, name = typed.partition(":")
    return (kind, name.strip()) if kind in KINDS and name else ("", typed)


def slug(title: str) -> str:
    """The id that GitHub gives to a heading."""
    kept = (each for each in title.lower() if each in " -_" or unicodedata.category(each)[0] in "LMN")
    return "".join(kept).replace(" ", "-")


def ambiguous_name(name: str, cards: int) -> Fault:
    return Fault("ambiguous-name", f'{cards} cards are called "{name}". Give one an id, and use that')


@dataclass(frozen=True)
class Target:
    kind: str
    label: str
    key: str

    @property
    def anchor(self) -> str:
        return f"{'card' if self.kind == 'card' else 'term'}:{self.key}"


class Names:
    def __init__(self) -> None:
        self._targets: dict[str, dict[str, list[Target]]] = {kind: {} for kind in KINDS}
        self._spellings: dict[str, list[str]] = {kind: [] for kind in KINDS}
        self.rules: dict[str, Heading] = {}
        # For each file, the heading that each id, slug or anchor leads to. "" is the file's first.
        self._headings: dict[str, dict[str, Heading]] = {}
        self._unnumbered: dict[str, Heading] = {}  # the other headings that have an id
        # Set when a file that defines names could not be read: a name that is missing may be in it.
        self.incomplete = False
        self._translations: dict[str, str] = {}
        self._originals: dict[str, str] = {}
        self._base: Names | None = None

    def inherit(self, base: "Names") -> None:
        """Start with all that an expansion's base can name, but for the headings of its other books."""
        self._targets, self._spellings = deepcopy((base._targets, base._spellings))
        self.rules, self._base = dict(base.rules), base
        self._unnumbered = {key: heading for key, heading in base._unnumbered.items() if heading.in_rulebook}

    def add(self, name: str, target: Target) -> None:
        targets = self._targets[target.kind].setdefault(fold(name), [])
        if target not in targets:
            targets.append(target)
            self._spellings[target.kind].append(name)

    def add_translation(self, name: str, translated: str) -> None:
        self._translations[fold(name)] = translated
        self._originals.setdefault(fold(translated), name)

    def find_translated(self, typed: str) -> tuple[Target, str]:
        """As `find`, for a name in either language. The name is returned in the edition's language."""
        kind, name = split_kind(typed)
        if fold(name) not in self._translations and fold(name) in self._originals:
            original = self._originals[fold(name)]
            return self.find(f"{kind}:{original}" if kind else original)[0], name
        target, name = self.find(typed)
        return target, self._translations.get(fold(name)) or self._translations.get(fold(target.label), name)

    def find(self, typed: str) -> tuple[Target, str]:
        """The target, and the name without its `kind:`."""
        typed_kind, name = split_kind(typed)
        kinds = (typed_kind,) if typed_kind else KINDS
        for kind in kinds:
            if targets := self._targets[kind].get(fold(name)):
                if len(targets) > 1:
                    raise ambiguous_name(name, len(targets))
                return targets[0], name
        what = typed_kind or "term, keyword or card"
        hint = suggestion(name, [spelling for kind in kinds for spelling in self._spellings[kind]])
        raise (FollowOn if self.incomplete else Fault)("dead-reference", f'there is no {what} "{name}"{hint}')

    def rule(self, rule_id: str) -> Heading:
        """A numbered heading, by the id that was typed on it."""
        if unnumbered := self._unnumbered.get(rule_id):
            if unnumbered.in_rulebook:
                why = "its heading has no number. Only #, ## and ### headings are numbered"
            else:
                why = 'it is not in the rulebook. Move it there, and repeat it with "include"'
            raise Fault("dead-reference", f'"#{rule_id}" is not a rule: {why}')
        if rule_id not in self.rules:
            if heading := self.linked(f"#{rule_id}", ""):
                hint = f". Add {{#{rule_id}}} to the heading at {heading.place}"
            else:
                hint = suggestion(rule_id, self.rules)
            raise Fault("dead-reference", f'the rulebook has no rule "#{rule_id}"{hint}')
        return self.rules[rule_id]

    def linked(self, address: str, from_file: str) -> Heading | None:
        """Where `#id`, `other.md` or `other.md#id` leads. An id typed on a heading comes before any slug."""
        path, _, anchor = (unicodedata.normalize("NFC", unquote(part)) for part in address.partition("#"))
        if path:
            wanted = posixpath.normpath(posixpath.join(posixpath.dirname(from_file), path))
            files = [wanted] if wanted in self._headings else [f for f in self._headings if _stem(f) == _stem(path)]
        elif heading := self.rules.get(anchor) or self._unnumbered.get(anchor):
            return heading
        else:
            files = [from_file, *self._headings]
        found = (self._headings.get(file, {}).get(anchor.lower()) for file in files)
        if (heading := next(filter(None, found), None)) or not self._base:
            return heading
        heading = self._base.linked(address, from_file)
        return heading if heading and heading.in_rulebook else None

    def _name_headings(self, headings: list[Heading]) -> None:
        seen: Counter[tuple[str, str]] = Counter()
        for heading in headings:
            file, name = heading.place.file, slug(plain_text(heading.title))
            repeats = seen[file, name]
            seen[file, name] += 1
            for anchor in ("", heading.id, f"{name}-{repeats}" if repeats else name, *heading.anchors):
                self._headings.setdefault(file, {}).setdefault(anchor.lower(), heading)

    def number_rules(self, blocks: list[Block], problems: Problems, *, own_numbers: bool = False) -> None:
        headings = [block for block in walk(blocks) if isinstance(block, Heading)]
        self._name_headings(headings)
        (take_own_numbers if own_numbers else give_numbers)([each for each in headings if each.in_rulebook])
        for heading in headings:
            if first := self.rules.get(heading.id) or self._unnumbered.get(heading.id):
                problems.error(
                    heading.place, "duplicate-id", f'the id "#{heading.id}" is used twice: see {first.place}'
                )
            elif heading.id:
                (self.rules if heading.number else self._unnumbered)[heading.id] = heading


def _stem(path: str) -> str:
    """A chapter's bare name, since a site made from the chapters links to `combat.html` or `combat/`."""
    return posixpath.basename(path.rstrip("/")).casefold().removesuffix(".md").removesuffix(".html")
