"""What can be checked only once every card has been read: references, derived values and checks."""

from collections.abc import Mapping
from functools import partial
from itertools import combinations
from typing import Any

from publish.expressions.evaluating import compiled
from publish.expressions.values import Split
from publish.model.cards import Card, CardEntry, Cards, mark_unreadable
from publish.model.keywords import link_keywords
from publish.model.writer import Writer
from publish.sources.art import NAMED_PICTURE_SUFFIXES, MissingFile
from publish.sources.nodes import Scalar, is_blank
from publish.sources.problems import Fault, FollowOn, Place, Problems


def gather(entries: list[CardEntry], cut: set[str], problems: Problems, *, incomplete: bool) -> Cards:
    typed: dict[str, CardEntry] = {}
    for entry in entries:
        if not is_blank(entry.nodes.get("id")) and (first := typed.setdefault(entry.card.id, entry)) is not entry:
            with entry.problems_in(problems):
                message = f'the id "{entry.card.id}" is used twice: see {first.place_of("id")}'
                problems.error(entry.place_of("id"), "duplicate-id", message)
    _warn_of_copied_files(entries, problems)
    by_id = {card_id: entry.card for card_id, entry in typed.items()}
    doubt = problems.doubt if incomplete and problems.error_count else None
    return Cards([entry.card for entry in entries], by_id, cut, incomplete=incomplete, doubt=doubt)


def _warn_of_copied_files(entries: list[CardEntry], problems: Problems) -> None:
    """Warn of a file such as `cards (1).csv` beside `cards.csv`, which would print every card twice."""
    names: dict[str, set[str]] = {}
    for entry in entries:
        names.setdefault(entry.place.file, set()).add(entry.name)
    for (first, own), (second, others) in combinations(names.items(), 2):
        if len(shared := own & others) > max(2, min(len(own), len(others)) * 0.8):
            message = f"{len(shared)} of these cards are in {first} too, and will print twice. Is one file an old copy?"
            problems.warning(Place(second), "copied-file", message)


def _looked_up(value: Any, cards: Cards) -> Any:
    if isinstance(value, list):
        items = [_looked_up(item, cards) for item in value]
        return Split(items, value.separator) if isinstance(value, Split) else items
    return cards[value.text.strip()] if isinstance(value, Scalar) else value


def link_cards(entries: list[CardEntry], cards: Cards, by_card: Mapping[Card, CardEntry], writer: Writer) -> None:
    """Replace the names in `card` fields, keywords' parameters and `back` with the cards."""
    for entry in entries:
        values = vars(entry.card)
        with entry.problems_in(writer.problems):
            for key, field in entry.type.fields.items():
                if "card" in (field.type, field.item_type) and key in values:
                    try:
                        values[key] = _looked_up(values[key], cards)
                    except Fault as fault:
                        mark_unreadable(entry.card, key)
                        writer.problems.report(fault, entry.place_of(key))
            values["keywords"] = link_keywords(values["keywords"], partial(_looked_up, cards=cards), writer.problems)
            with writer.problems.at(entry.place_of("back")):
                back = str(values["back"] or "")
                if back.lower().endswith(NAMED_PICTURE_SUFFIXES):
                    try:
                        entry.back = writer.art.picture(back, entry.place_of("back"))
                    except MissingFile as missing:
                        writer.problems.warning(entry.place_of("back"), missing.code, missing.message)
                elif back:
                    entry.back = other = by_card[cards[back]]
                    if vars(other.card)["back"]:
                        raise Fault("bad-back", f'its back, "{other.name}", has a back of its own')
                    other.is_a_back = True


def run_checks(entry: CardEntry, writer: Writer) -> None:
    for key in entry.type.derived:
        try:
            entry.card[key]
        except FollowOn:
            continue  # reported when it was first tried
    for check in entry.type.checks:
        # A check that reads just one typed field points at that field.
        read = {key for name, key in compiled(check.require.text).attributes if name == "card"} - {"type"}
        place = entry.place_of(*read) if len(read) == 1 else entry.place
        with writer.problems.at(place):
            if not check.holds(writer, card=entry.card):
                writer.problems.add(place, check.severity, "check-failed", check.complaint(writer, card=entry.card))
