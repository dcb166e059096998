"""What an expansion's model, rules and cards take from its base, and where the two may not clash."""

import re
from dataclasses import replace
from typing import TYPE_CHECKING

from publish.expressions.values import Choice, printed
from publish.language.words import filled
from publish.markup.names import fold
from publish.markup.tree import Block, Heading, walk
from publish.model.card_reader import CardReader
from publish.model.cards import CardEntry
from publish.model.rules import Model
from publish.sources.nodes import Entries, is_blank
from publish.sources.problems import Problems
from publish.sources.settings import Settings

if TYPE_CHECKING:
    from publish.model.design import Design

USUAL_SUBTITLE = "An expansion for {game}"


def fit_to_base(model: Model, base: "Design") -> None:
    """Undo what reading the two models as one would change in the base's half."""
    model.subtitle = model.subtitle or filled(USUAL_SUBTITLE, game=base.model.title)
    model.look = replace(model.look, back=base.model.look.back)  # not a picture of its own that has the same name
    for key, card_type in model.types.items():
        if old := base.model.types.get(key):
            # A layout places numbers by their order, so new fields go after the base's.
            fields = {name: card_type.fields[name] for name in (*old.fields, *card_type.fields)}
            model.types[key] = card_type = replace(card_type, fields=fields)
            card_type.look = replace(card_type.look, back=old.look.back)
            if len(base.model.types) == 1 < len(model.types) and not _has_a_color(model.source, key):
                card_type.look = replace(card_type.look, color=old.look.color)
                card_type.name.color = old.look.color
    for key in base.model.components.keys() & model.components.keys():
        model.components[key] = replace(model.components[key], count=0)


def _has_a_color(model: Entries, key: str) -> bool:
    types = model.get("types")
    card_type = types.get(key) if isinstance(types, Entries) else None
    return isinstance(card_type, Entries) and bool(card_type.get("color"))


def _numbered(blocks: list[Block]) -> list[Heading]:
    return [block for block in walk(blocks) if isinstance(block, Heading) and block.number]


def name_rules_after(base: "Design") -> None:
    """Put the base's title before its rules' numbers, as in "Title 4.3.2". Only the expansion sees this copy of it."""
    title = base.title
    for heading in (block for block in walk(base.books[0].blocks) if isinstance(block, Heading)):
        heading.game = title
        heading.number = heading.number and f"{title}\xa0{heading.number}"


def mark_own_rules(model: Model, chapters: list[Block], base: "Design | None", problems: Problems) -> None:
    """Put letters before an expansion's numbers. Numbers that its designer typed only have to be new."""
    settings = Settings(model.source, model.source.entries, "the rules model", problems)
    if base is None:
        if "number_prefix" in settings:
            problems.error(settings.place_of("number_prefix"), "unknown-key", 'number_prefix needs "extends"')
        return
    prefix = settings.text("number_prefix", "" if model.own_numbers else _initial(model.title, base.model.title))
    if prefix and not re.fullmatch(r"[^\W\d_]{1,3}", prefix):
        message = f'number_prefix should be one to three letters, not "{prefix}"'
        problems.error(settings.place_of("number_prefix"), "bad-name", message)
        prefix = "X"
    taken = {each.own_number: each for each in _numbered(base.rulebooks)}
    for heading in _numbered(chapters):
        heading.number = prefix + heading.number
    for heading in _numbered(chapters):
        if heading.shows_number and (other := taken.get(heading.number)):
            message = f'{other.game} has a {heading.number} too. Put "number_prefix" in rules.yaml, with other letters'
            problems.warning(heading.place, "duplicate-number", message)
            break  # one change mends them all


def _initial(title: str, base_title: str) -> str:
    """The initial of the first word of a title that the base's title lacks: S for "Chess: The Siege"."""
    shared = {"the", "a", "an", *re.findall(r"\w+", fold(base_title))}
    initials = (word[0].upper() for word in re.findall(r"\w+", fold(title)) if word not in shared)
    # I and O would be read as digits.
    return next((each for each in initials if each.isupper() and each not in "IO"), "X")


def reader_for(base: "Design", own: CardReader) -> CardReader:
    """A reader for the base's cards, with the base's `import` and the expansion's types. New fields may be blank."""
    types = {key: each for key, each in own.model.types.items() if key in base.model.types}
    model = replace(own.model, importing=base.model.importing, types=types)
    reader = CardReader(model, replace(own.writer, art=base.writer.art))
    reader.blanks, reader.cut = own.blanks, own.cut
    for key, fields in reader.fields.items():
        for name in types[key].fields.keys() - base.model.types[key].fields.keys():
            fields[name] = replace(fields[name], optional=True) if fields[name].required else fields[name]
    return reader


def _marks(entry: CardEntry) -> dict[str, str]:
    """What tells a card from every other: its name, id and serial number. Each is "" if the card has none."""
    has_id = entry.has_name or not is_blank(entry.nodes.get("id"))
    serial = vars(entry.card).get("serial")
    return {
        "name": entry.name if entry.has_name else "",
        "id": entry.card.id if has_id else "",
        "serial": "" if serial is None or isinstance(serial, Choice) else printed(serial),
    }


def without_clashes(own: list[CardEntry], inherited: list[CardEntry], problems: Problems) -> list[CardEntry]:
    """An expansion's cards without any that has a base card's name or id, so that the base's decks find their own."""
    taken = {(key, fold(text)): entry for entry in inherited for key, text in _marks(entry).items() if text}
    kept = []
    for entry in own:
        key, text = next((each for each in _marks(entry).items() if (each[0], fold(each[1])) in taken), ("", ""))
        if key:
            other = taken[key, fold(text)]
            message = f'the base game has a card with the {key} "{text}": see {other.place_of(key)}. Choose another'
            with entry.problems_in(problems):
                problems.error(entry.place_of(key), "clashes-with-base", message)
        if key not in ("name", "id"):
            kept.append(entry)
    return kept
