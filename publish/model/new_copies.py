"""Which of a deck's cards are printed. An expansion leaves out those that its base's owner has already."""

from collections import Counter

from publish.model.cards import CardEntry
from publish.model.decks import DeckList
from publish.model.design import Design


def copies_to_print(design: Design, deck_list: DeckList) -> list[CardEntry]:
    """An entry for each copy. A base card is printed if it has another back here, or the base has too few."""
    entries = [design.entry_of[card] for card in deck_list.deck]
    if design.base is None:
        return entries
    spare = {entry: _owned(design.base, entry, deck_list) for entry in set(entries) if design.inherits(entry.place)}
    wanted = []
    for entry in entries:
        spare[entry] = spare.get(entry, 0) - 1
        if spare[entry] < 0:
            wanted.append(entry)
    return wanted


def _owned(base: Design, entry: CardEntry, deck_list: DeckList) -> int:
    """How many copies the base prints with the back that this deck needs: among all its cards, or in its decks."""
    twin, back = base.entry_at[entry.place], deck_list.back
    in_decks = sum(
        Counter(each.entry_of[card].place for card in other.deck)[entry.place]
        for each in base.lineage
        for other in each.decks
        if twin.back_in(other.back) == twin.back_in(back)
    )
    return max(in_decks, twin.count if twin.back_in(back) == twin.back else 0)


def deck_label(design: Design, deck_list: DeckList) -> str:
    """A deck's name, with how many cards must be added from the base game."""
    left_out = len(deck_list.deck) - len(copies_to_print(design, deck_list)) if design.base else 0
    writer = design.writer
    name = writer.say(deck_list.deck.name, deck_list.place, "a deck's name")
    if not (design.base and left_out):
        return name
    titles = writer.listed((each.title for each in design.base.lineage), "or")
    return writer.counted(
        left_out, "{deck} (add {n} card from {game})", "{deck} (add {n} cards from {game})", deck=name, game=titles
    )
