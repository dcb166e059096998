"""Which examples show each rule and each keyword."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from publish.engine.loader import Engine
from publish.examples.running import example_fences, passes_again, run_examples
from publish.examples.worked import WorkedExample
from publish.markup.tree import CHAPTER, RULE, Fence, Heading, walk
from publish.model.design import Design
from publish.model.keywords import Ability, CardKeywords
from publish.phrases.patterns import Phrase
from publish.phrases.phrasebook import Reading
from publish.playing.time_limit import ENGINE_FAILURES, within
from publish.sources.problems import Fault, Place, Problems

_SECONDS_FOR_AN_EXAMPLE = 2


@dataclass(frozen=True, eq=False)
class Shown:
    """An example, and what it exercised."""

    fence: Fence
    worked: WorkedExample
    keywords: frozenset[str]
    phrases: frozenset[Phrase]

    @property
    def title(self) -> str:
        return str(self.worked.title) or f"{self.fence.place.file.rpartition('/')[2]}, line {self.fence.place.line}"

    def reads_as(self, other: WorkedExample) -> bool:
        return list(map(str, (other.title, *other.steps))) == list(map(str, (self.worked.title, *self.worked.steps)))

    def cites_as(self, other: WorkedExample) -> bool:
        return [rule.id for rule in other.rules] == [rule.id for rule in self.worked.rules]


@dataclass(frozen=True)
class RuleCoverage:
    heading: Heading
    title: str
    chapter: str
    examples: list[str]
    enforced_by: list[str]  # "engine", "check", both or neither

    @property
    def advice(self) -> bool:
        return "advice" in self.heading.marks

    @property
    def unshown(self) -> bool:
        return "engine" in self.enforced_by and not self.examples

    @property
    def unenforced(self) -> bool:
        return not (self.enforced_by or self.advice)


def run_example(design: Design, engine: Engine | None, fence: Fence, problems: Problems) -> WorkedExample | None:
    alone = replace(design, chapters=[fence], glossary=[], writer=replace(design.writer, problems=problems))
    return run_examples(alone, engine, problems).get(fence)


def fails(design: Design, engine: Engine, example: Shown) -> bool:
    """Whether an example that passed fails now that something has been changed."""
    try:
        return not within(_SECONDS_FOR_AN_EXAMPLE, lambda: passes_again(design, engine, example.worked))
    except ENGINE_FAILURES:  # a changed engine need not survive
        return True


def show_examples(design: Design, engine: Engine | None) -> list[Shown]:
    """Run each example, noting the keywords and phrases that it uses.

    It uses a keyword whose text is carried out or, where that is not read, whose value is looked at.
    """
    read: set[str] = set()
    carried_out: list[Reading] = []
    script = engine.script if engine else None
    by_name = set(engine.game_class.handles if engine and script else design.model.keywords)
    by_name |= {key for key, keyword in design.model.keywords.items() if not keyword.text}

    if script:
        script.listener = carried_out.append

    class Watched(CardKeywords):
        __slots__ = ()

        def __getattribute__(self, name: str) -> Any:
            if name in design.model.keywords and any(each.key == name for each in CardKeywords.__iter__(self)):
                read.add(name)
            return super().__getattribute__(name)

        def __iter__(self) -> Iterator[Ability]:
            for ability in super().__iter__():
                read.add(ability.key)
                yield ability

    for entry in design.entries:
        if isinstance(keywords := vars(entry.card).get("keywords"), CardKeywords):
            vars(entry.card)["keywords"] = Watched(design.model.keywords, list(keywords))
    shown = []
    for fence in example_fences(design):
        read.clear()
        carried_out.clear()
        found = Problems()
        if worked := run_example(design, engine, fence, found):
            keywords = (read & by_name) | {each.ability.key for each in carried_out if each.ability}
            phrases = frozenset(phrase for each in carried_out for phrase in each.phrases)
            shown.append(Shown(fence, worked, frozenset(keywords), phrases))
        for problem in found:
            # An example that passed may still have cited a missing rule. That is a finding, placed in the engine.
            if not (worked and worked.passed and problem.code == "dead-reference"):
                design.writer.problems.add(problem.place, problem.severity, problem.code, problem.message)
    if script:
        script.listener = None
    return shown


def cover_rules(design: Design, examples: list[Shown], cited: Mapping[str, Place]) -> list[RuleCoverage]:
    """Every rule, and any chapter or section that is cited as one."""
    checked = {rule_id.text for rule_id in design.model.cited_rules}
    rules, chapter = [], ""
    for heading in (block for block in walk(design.books[0].blocks) if isinstance(block, Heading)):
        title = str(design.writer.write(heading.title))
        chapter = f"{heading.number}. {title}" if heading.level == CHAPTER else chapter
        titles = [each.title for each in examples if heading in each.worked.rules]
        by_check = heading.id in checked
        by_engine = (bool(heading.id) and heading.id in cited) or (bool(titles) and not by_check)
        enforced_by = [name for name, does in (("engine", by_engine), ("check", by_check)) if does]
        if heading.level == RULE or enforced_by:
            rules.append(RuleCoverage(heading, title, chapter, titles, enforced_by))
    return rules


def report_rules(design: Design, rules: list[RuleCoverage], cited: Mapping[str, Place], problems: Problems) -> None:
    for rule in rules:
        heading, name = rule.heading, f"rule {rule.heading.number}, {rule.title}"
        if rule.unshown:
            where = f"{cited[heading.id].file}, line {cited[heading.id].line}"
            message = f"the engine applies {name} ({where}), but no example shows it. Write one in which it comes up"
            problems.error(heading.place, "unshown-rule", message)
        elif rule.unenforced:
            fix = f'Cite "{heading.id}"' if heading.id else "Give it an {#id} and cite that"
            message = f"nothing enforces {name}. {fix} in the engine or a check. If it is only advice, mark it .advice"
            problems.error(heading.place, "unenforced-rule", message)
    for rule_id, place in cited.items():
        try:
            design.writer.names.rule(rule_id)
        except Fault as fault:
            problems.error(place, "missing-rule", f"the engine cites a rule, but {fault.message}")
