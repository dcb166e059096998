"""What the Card view asks for."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from publish.editing.cards import by_hand, offers
from publish.editing.cards.card_lists import CardList
from publish.editing.cards.crops import crop_of, layers_of
from publish.editing.cards.findings import decks_with, derived_values, problems_of
from publish.editing.cards.forms import controls, first_value
from publish.editing.cards.open_files import OpenFile, card_files, found, is_workbook, listed, located, open_file
from publish.editing.cards.spelling import fields_of, spelt
from publish.editing.naming import free_name
from publish.editing.requests import Answer, Request
from publish.editing.uploads import dropped_file
from publish.model.card_reader import yielding_keys
from publish.model.rules import CardType
from publish.sources.art import NAMED_PICTURE_SUFFIXES
from publish.sources.problems import Fault
from publish.updating.source_files import Change
from publish.updating.splicing.values import refusal

Given = tuple[str, int, str | list[str]]  # a field, which of its slots, and the value from the form
_NEW_NAME = "New card"
_ONE_CARDS_OWN = ("id", "serial")


def form(request: Request) -> Answer:
    request.read(_new_file(request))  # which a new card may need
    try:
        file, number = found(request)
    except Fault:
        if request.view.cards:
            raise
        files = [open_file(request, path) for path in card_files(request)]
        return {"controls": [], "cut": [each for file in files for each in _cut_cards(file)]}
    workbook = f"{by_hand.whereabouts(file)} This card is {by_hand.row_of(file, number)}." if file.is_workbook else ""
    answer = file.locator(number) | {
        "controls": controls(file, number),
        "cut": _cut_cards(file),
        "decks": decks_with(file.design, file.name, file.names[number]),
        "workbook": workbook,
    }
    if card := next((each for each in request.view.cards if repr(each.key) == answer["key"]), None):
        answer |= {"problems": problems_of(card, file.design), "derived": derived_values(card.entry)}
        answer["crop"] = crop_of(card, file.design)
    return answer


def _cut_cards(file: OpenFile) -> list[Answer]:
    numbers = [] if file.is_workbook else filter(file.is_cut, range(len(file.names)))
    return [{"name": file.names[number], "at": file.locator(number)["at"]} for number in numbers]


def set_values(request: Request) -> Answer:
    file, number = located(request)
    given = [_given(each) for each in request.get("values", list)]
    what = " and ".join(dict.fromkeys(key for key, _, _ in given))
    return _set(request, file, number, given, f"change the {what} of {file.names[number]}")


def _given(sent: object) -> Given:
    match sent:
        case [str(key), int(part), str(text)]:
            return key, part, text
        case [str(key), int(part), list(items)] if all(isinstance(each, str) for each in items):
            return key, part, items
    raise Fault("bad-request", "the page's request could not be read. Reload it")


def _set(
    request: Request, file: OpenFile, number: int, given: list[Given], label: str, more: Sequence[Change] = ()
) -> Answer:
    if file.is_workbook:
        values = [(key, part, spelt(file, number, key, part, value)) for key, part, value in given]
        steps = by_hand.cell_changes(file, number, values)
        request.save(label, more)
        return file.locator(number) | {"by_hand": steps}
    # Made afresh from before this run of typing, so that a field that was empty for a moment keeps its place.
    first = request.history.before_run(request.get("run", str, ""), file.source.path, file.source.data)
    start = file
    if first is not None:
        start = listed(file.design, replace(file.source, text=first.decode(file.source.encoding)))
    return _saved(request, file, _with_values(start, number, given), label, more).locator(number)


def _with_values(file: OpenFile, number: int, given: Sequence[Given]) -> CardList:
    for key, part, value in given:
        if key == "name" and not str(value).strip() and not file.design.model.importing.unnamed:
            raise refusal("a card needs a name, so it keeps its old one for now")
        file = replace(file, typed=file.typed.with_value(number, key, part, spelt(file, number, key, part, value)))
    return file.typed


def _saved(request: Request, file: OpenFile, new: CardList, label: str, more: Sequence[Change] = ()) -> OpenFile:
    change = file.source.changed_to(new.text)
    request.save(label, [*more, change])
    return OpenFile(file.design, replace(file.source, data=change.after, text=new.text), new)


def set_picture(request: Request) -> Answer:
    """Give the card a dropped picture, and clear the old picture's crop."""
    file, number = located(request)
    name, added = dropped_file(request, NAMED_PICTURE_SUFFIXES)
    card_type = file.type_of(number)
    given: list[Given] = [("art", 0, name)]
    if card_type is None or "focus" not in card_type.fields:
        given.append(("focus", 0, ""))
    if "zoom" in yielding_keys(file.design.model):
        given.append(("zoom", 0, ""))
    return _set(request, file, number, given, f"put {name} on {file.names[number]}", added)


def _require_writable(file: OpenFile, number: int, what: str) -> None:
    if file.is_workbook:
        raise refusal(f"{by_hand.whereabouts(file)} There, {what} {by_hand.row_of(file, number)}.")


def add(request: Request) -> Answer:
    """Add a card after the one on show, and of its type."""
    card_type = next(iter(request.design.model.types.values()))
    if request.body.get("at"):
        file, after = located(request)
        _require_writable(file, after, "add a row under")
        card_type = file.type_of(after) or card_type
        places = [(file, after)]
    else:
        files = [open_file(request, path) for path in card_files(request)]
        if workbook := next((each for each in files if is_workbook(each.source.path)), None):
            raise refusal(f"{by_hand.whereabouts(workbook)} There, add a row for the card.")
        places = [(each, len(each.names) - 1) for each in files]
    for file, after in places:
        with suppress(Fault):  # such as a file that is one card, and no list
            new = _with_new_card(file, after, card_type)
            break
    else:
        file, after = open_file(request, _new_file(request)), -1
        new = _with_new_card(file, after, card_type)
    return _saved(request, file, new, "add a card").locator(after + 1)


def _new_file(request: Request) -> Path:
    taken = {path.stem.casefold() for path in card_files(request)}
    stem = free_name("cards", "-", lambda name: name in taken)
    return request.workspace.root / "cards" / request.game / f"{stem}.yaml"


def _with_new_card(file: OpenFile, after: int, card_type: CardType) -> CardList:
    """The file's cards and a new one, which has the least that its type requires."""
    file = replace(file, typed=file.typed.with_new_card(after, file.unused_name(_NEW_NAME)))
    number = after + 1
    if file.type_of(number) is not card_type:
        file = replace(file, typed=_with_values(file, number, [("type", 0, str(card_type.name))]))
    has = {key for key, _ in file.typed.cards[number].values}
    needed = [field for key, field in fields_of(file, number).items() if field.required and key not in {"type", *has}]
    return _with_values(file, number, [(field.key, 0, first_value(field)) for field in needed if first_value(field)])


def copy(request: Request) -> Answer:
    file, number = located(request)
    _require_writable(file, number, "copy")
    name = file.unused_name(f"{file.names[number]} copy")
    card = file.typed.cards[number]
    given: list[Given] = [("name", 0, name)] if ("name", 0) in card.values else []
    given += [(key, 0, "") for key in _ONE_CARDS_OWN if (slot := card.slot(key)) and not slot.shared]
    new = replace(file, typed=file.typed.with_copy(number, name))
    for each in given:
        with suppress(Fault):  # a name or an id that is its key has been changed already
            new = replace(new, typed=_with_values(new, number + 1, [each]))
    return _saved(request, file, new.typed, f"copy {file.names[number]}").locator(number + 1)


def cut(request: Request) -> Answer:
    file, number = located(request)
    _require_writable(file, number, 'type "cut" in a column headed "status", on')
    return _set(request, file, number, [("status", 0, "cut")], f"cut {file.names[number]}")


def bring_back(request: Request) -> Answer:
    file, number = located(request)
    return _set(request, file, number, [("status", 0, "")], f"bring back {file.names[number]}")


def delete(request: Request) -> Answer:
    file, number = located(request)
    _require_writable(file, number, "delete")
    _saved(request, file, file.typed.without(number), f"delete {file.names[number]}")
    return {}


CARD_ACTIONS: dict[str, Callable[[Request], Answer]] = {
    "/edit/card/form": form,
    "/edit/card/set": set_values,
    "/edit/card/picture": set_picture,
    "/edit/card/add": add,
    "/edit/card/copy": copy,
    "/edit/card/cut": cut,
    "/edit/card/bring-back": bring_back,
    "/edit/card/delete": delete,
    "/edit/card/layers": lambda request: layers_of(request.card),
    "/edit/card/icons": offers.icons,
    "/edit/card/phrases": offers.phrases,
    "/edit/card/pictures": offers.pictures,
}
