"""What `[[Name]]` and `[](#id)` can lead to."""

from dataclasses import dataclass

from publish.markup.inline import plain_text
from publish.markup.tree import CHAPTER, RULE, Block, Heading, walk
from publish.sources.problems import Fault, FollowOn, Problems, suggestion

# A name that is more than one of these means the first.
KINDS = ("term", "keyword", "card")


def fold(name: str) -> str:
    """A name as it is compared: without regard to case, spacing or the shape of an apostrophe."""
    return " ".join(name.casefold().replace("’", "'").split())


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
        self._unnamed: dict[str, Heading] = {}  # by the id that GitHub would give each
        # Set when a file that defines names could not be read: a name that is missing may be in it.
        self.incomplete = False

    def add(self, name: str, target: Target) -> None:
        targets = self._targets[target.kind].setdefault(fold(name), [])
        if target not in targets:
            targets.append(target)
            self._spellings[target.kind].append(name)

    def find(self, typed: str) -> tuple[Target, str]:
        """The target, and the name without its `kind:`."""
        prefix, _, rest = typed.partition(":")
        kinds, name = ((prefix,), rest.strip()) if prefix in KINDS and rest else (KINDS, typed)
        for kind in kinds:
            if targets := self._targets[kind].get(fold(name)):
                if len(targets) > 1:
                    raise Fault(
                        "ambiguous-name", f'{len(targets)} cards are called "{name}". Give one an id, and use that'
                    )
                return targets[0], name
        what = "term, keyword or card" if len(kinds) > 1 else kinds[0]
        hint = suggestion(name, [spelling for kind in kinds for spelling in self._spellings[kind]])
        raise (FollowOn if self.incomplete else Fault)("dead-reference", f'there is no {what} "{name}"{hint}')

    def rule(self, rule_id: str) -> Heading:
        if rule_id not in self.rules and (heading := self._unnamed.get(rule_id)):
            raise Fault(
                "dead-reference",
                f'the rulebook has no rule "#{rule_id}". Add {{#{rule_id}}} to the heading at {heading.place}',
            )
        if rule_id not in self.rules:
            raise Fault("dead-reference", f'the rulebook has no rule "#{rule_id}"{suggestion(rule_id, self.rules)}')
        return self.rules[rule_id]

    def number_rules(self, blocks: list[Block], problems: Problems) -> None:
        """Number chapters, sections and rules. A rule outside any section counts as a section does."""
        chapter = section = rule = 0
        in_section = False
        for heading in (block for block in walk(blocks) if isinstance(block, Heading)):
            if heading.level == CHAPTER:
                chapter, section, in_section = chapter + 1, 0, False
                heading.number = str(chapter)
            elif heading.level == RULE and in_section:
                rule += 1
                heading.number = f"{chapter}.{section}.{rule}"
            elif heading.level <= RULE:
                section, rule, in_section = section + 1, 0, heading.level < RULE
                heading.number = f"{chapter}.{section}"
            if heading.id in self.rules:
                message = f'the id "#{heading.id}" is used twice: see {self.rules[heading.id].place}'
                problems.error(heading.place, "duplicate-id", message)
            elif heading.id and not heading.number:
                problems.error(heading.place, "bad-markup", "only #, ## and ### headings are numbered and take an id")
            elif heading.id:
                self.rules[heading.id] = heading
            else:
                self._unnamed.setdefault(fold(plain_text(heading.title)).replace(" ", "-"), heading)
