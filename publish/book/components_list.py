"""The `components` block: what is in the box, counted from the game itself."""

import re
from collections.abc import Iterator
from dataclasses import replace

from publish.book.fences import Fenced
from publish.book.nodes import ComponentsList, Listed
from publish.language.conventions import is_english
from publish.markup.inline import parse_inline
from publish.markup.names import fold
from publish.markup.spans import Wording, joined, plain
from publish.model.cards import CardEntry
from publish.model.new_copies import copies_to_print, deck_label
from publish.sources.nodes import Scalar, as_scalar
from publish.sources.problems import Fault, suggestion
from publish.sources.settings import Settings, longhand

ITEM_KEYS = ("count", "picture")
_FANNED = 3  # cards in a picture
_QUALIFIER = re.compile(r" (?:of|for|with|in|on|to|per) .*| \(.*", re.IGNORECASE)  # as in "pair of dice"
_PLURAL = re.compile(r"(?:[^su'’]s|\bdice)$", re.IGNORECASE)
_DICE = re.compile(r"\b(di)c(e)\b", re.IGNORECASE)


def components_list(block: Fenced) -> ComponentsList:
    settings, design = block.settings, block.renderer.design
    named, say, language = list(_cards(block)), design.writer.say, design.writer.language
    for component in (each for each in design.model.components.values() if each.count):
        face = block.renderer.component(component).drawing
        label = _after_count(component.count, plain(say(component.label, component.place)), language)
        named.append(([component.key, component.label], Listed(component.count, label, [face])))

    def place_of(name: Scalar) -> int:
        found = next((index for index, (names, _) in enumerate(named) if fold(name.text) in map(fold, names)), None)
        if found is None:
            hint = suggestion(name.text, (names[0] for names, _ in named))
            raise Fault("dead-reference", f'the list has no "{name.text}"{hint}')
        return found

    if design.writer.names.incomplete or not all(each.complete for each in design.decks):
        settings.problems.doubt()
    for name, node in settings.entries("names"):
        with settings.problems.at(name.place):
            index, typed = place_of(name), block.write(parse_inline(as_scalar(node, name.text), settings.problems))
            names, item = named[index]
            named[index] = names, item._replace(label=_as_typed(item.copies, typed, language))
    for name in settings.scalars("leave_out"):
        with settings.problems.at(name.place):
            del named[place_of(name)]
    items = [item for _, item in named] + list(_others(block))
    if not items:
        raise Fault("missing-key", 'this game has no cards or components to list. Name other things under "also"')
    return ComponentsList(items, block.wording("title"), settings.flag("wide"))


def _is_plural(label: Wording) -> bool:
    """A guess, for an English label."""
    return bool(_PLURAL.search(_QUALIFIER.sub("", str(label))))


def _as_typed(count: int, label: Wording, language: str) -> Wording:
    """Words that were typed to follow a count. A plural after 1 is mended, as in "1 die" or "1 × Coins"."""
    if count != 1 or not is_english(language) or not _is_plural(label):
        return label
    singular = Wording(span._replace(text=_DICE.sub(r"\1\2", span.text)) for span in label)
    return joined([plain("× "), label]) if _is_plural(singular) else singular


def _after_count(count: int, label: Wording, language: str) -> Wording:
    """A label from the model, which may be singular or plural whatever the count, as in "5 × Coin"."""
    if count == 1 or (is_english(language) and _is_plural(label)):
        return _as_typed(count, label, language)
    return joined([plain("× "), label])


def _cards(block: Fenced) -> Iterator[tuple[list[str], Listed]]:
    """Each kind of card, with the names that it can be left out by."""
    design, writer = block.renderer.design, block.renderer.writer
    by = block.settings.choice("cards", ("types", "decks", "all", "none"), "types")

    def listed(label: str, copies: list[CardEntry]) -> Listed:
        """The line for these copies. With no label, they are just "cards" or "pieces"."""
        count, are_pieces = len(copies), bool(copies[0].type.look.cut.shape)
        faces = [block.renderer.card(entry).drawing for entry in list(dict.fromkeys(copies))[:_FANNED]]
        if not label:
            text = writer.counted(count, "piece", "pieces") if are_pieces else writer.counted(count, "card", "cards")
        elif are_pieces or fold(label).endswith(("card", "cards")):
            said = plain(writer.say(label))
            return Listed(count, _after_count(count, said, writer.language), faces)
        elif writer.translation and fold(writer.words("Card")) in fold(writer.say(label)):  # as in Händlerkarte
            text = f"× {writer.say(label)}"
        else:
            text = writer.counted(count, "{type} card", "{type} cards", type=writer.say(label))
        return Listed(count, plain(text), faces)

    def a_deck(name: str, copies: list[CardEntry]) -> Listed:
        item = listed("", copies)
        return item._replace(label=plain(f"{item.label}: {name}"))

    copies = [entry for entry in design.fronts for _ in range(entry.count)]
    if by == "decks":
        if not design.decks:
            raise Fault("missing-key", "this game has no deck lists", block.settings.place_of("cards"))
        for each in design.decks:
            if printed := copies_to_print(design, each):
                yield [each.stem, each.deck.name], a_deck(deck_label(design, each), printed)
    elif by == "all" or (by == "types" and len(design.model.types) == 1):
        if copies:
            yield ["cards"], listed("", copies)
    elif by == "types":
        for key, card_type in design.model.types.items():
            if own := [entry for entry in copies if entry.type is card_type]:
                yield [key, card_type.name.label], listed(card_type.name.label, own)


def _others(block: Fenced) -> Iterator[Listed]:
    """The things under `also`, which the game does not print, such as dice."""
    problems = block.settings.problems
    for name, node in block.settings.entries("also"):
        item = replace(block, settings=Settings(longhand(node, "count"), ITEM_KEYS, f'"{name.text}"', problems))
        with problems.at(name.place):
            count = item.value_of("count")
            if type(count) is not int or count < 1:
                raise Fault("not-a-number", f"a count should be a whole number from 1, not {count}", node.place)
            picture = item.settings.scalar("picture")
            art = block.renderer.writer.art.find(picture.text, picture.place) if picture else None
            label = _as_typed(count, block.write(parse_inline(name, problems)), block.renderer.writer.language)
            yield Listed(count, label, [], art)
