"""Reading an `example` block."""

from dataclasses import dataclass

from publish.markup.fragments import Inline
from publish.markup.inline import parse_inline
from publish.markup.tree import Fence
from publish.model.fields import require_identifier
from publish.sources.nodes import Items, Node, Scalar, as_scalar
from publish.sources.problems import Place, Problems
from publish.sources.settings import Settings
from publish.sources.yaml_reader import read_yaml

EXAMPLE_KEYS = ("title", "show", "picture", "zones", "players", "given", "steps", "print")
STEP_KEYS = ("say", "do", "dice", "draws", "refuse", "because", "expect", "picture")
STEP_PICTURES = ("dice", "after")
EXAMPLE_PICTURES = ("before", *STEP_PICTURES)


@dataclass(frozen=True)
class Step:
    place: Place
    say: Inline
    do: list[Scalar]
    dice: list[Scalar]
    draws: list[Scalar]
    refuse: Scalar | None
    because: Scalar | None
    expect: list[Scalar]
    pictures: dict[str, Place]


@dataclass(frozen=True)
class Example:
    place: Place
    title: Inline
    players: int | None
    given: list[tuple[str, Scalar]]
    show: list[Scalar]
    steps: list[Step]
    pictures: dict[str, Place]
    zones: list[Scalar]
    is_printed: bool


def _expression_in(node: Node, what: str) -> Scalar:
    """A value as an expression. YAML reads `[a, b]` as a list, so that is put back together."""
    if isinstance(node, Items):
        return Scalar(f"[{', '.join(_expression_in(item, what).text for item in node.items)}]", node.place)
    return as_scalar(node, what)


def read_example(fence: Fence, problems: Problems) -> Example | None:
    node = read_yaml(fence.body, problems)
    if node is None:
        return None
    settings = Settings(node, EXAMPLE_KEYS, "an example", problems)
    given = []
    for name, value in settings.entries("given"):
        with problems.at(value.place):
            require_identifier(name, "a name in given")
            given.append((name.text, _expression_in(value, name.text)))
    title = settings.scalar("title")
    steps = [_read_step(Settings(step, STEP_KEYS, "a step", problems)) for step in settings.items("steps")]
    pictures = _read_pictures(settings, EXAMPLE_PICTURES, rolls=any(step.dice and step.say for step in steps))
    if "zones" in settings and not set(pictures).union(*(step.pictures for step in steps)) - {"dice"}:
        message = '"zones" chooses what a picture shows, but there is none. Add "picture: [before, after]"'
        problems.error(settings.place_of("zones"), "missing-key", message)
    return Example(
        place=fence.place,
        title=parse_inline(title, problems) if title else (),
        players=settings.integer("players"),
        given=given,
        show=settings.scalars("show"),
        steps=steps,
        pictures=pictures,
        zones=settings.scalars("zones"),
        is_printed=settings.flag("print", True),
    )


def _read_pictures(settings: Settings, choices: tuple[str, ...], *, rolls: bool) -> dict[str, Place]:
    problems, pictures = settings.problems, {}
    for word in settings.scalars("picture"):
        pictures[word.text.lower()] = word.place
        if word.text.lower() not in choices:
            message = f'picture cannot be "{word.text}". In {settings.what} it takes any of: {", ".join(choices)}'
            problems.error(word.place, "unknown-choice", message)
    if "dice" in pictures and not rolls:
        message = 'there are no dice to picture: that needs a step with both "dice" and "say"'
        problems.error(pictures["dice"], "empty-picture", message)
    return pictures


def _read_step(settings: Settings) -> Step:
    say = settings.scalar("say")
    if "refuse" in settings or "because" in settings:
        for key in ("refuse", "because"):
            settings.scalar(key, required=True)
    return Step(
        place=settings.place,
        say=parse_inline(say, settings.problems) if say else (),
        do=settings.scalars("do"),
        dice=settings.scalars("dice"),
        draws=settings.scalars("draws"),
        refuse=settings.scalar("refuse"),
        because=settings.scalar("because"),
        expect=settings.scalars("expect"),
        pictures=_read_pictures(settings, STEP_PICTURES, rolls="dice" in settings and "say" in settings),
    )
