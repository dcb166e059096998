"""A card's form: a control for each of its fields, holding what is typed in the file."""

from collections.abc import Iterator
from dataclasses import replace

from publish.editing.cards.card_lists import Slot
from publish.editing.cards.open_files import OpenFile
from publish.editing.cards.spelling import choice_in, field_for, fields_of, flag_in, items_in
from publish.editing.cards.table_lists import TableList
from publish.editing.requests import Answer
from publish.expressions.values import printed
from publish.faces.generated_art import SCENES
from publish.importing.card_groups import as_lines
from publish.importing.languages import field_in
from publish.language.words import label_for
from publish.model.cards import BUILT_IN
from publish.model.fields import Field
from publish.model.keywords import Keyword
from publish.sources import limits
from publish.sources.nodes import Scalar, is_blank
from publish.sources.problems import Fault

_LABELS = {"count": "Copies", "flavor": "Flavor text", "art": "Picture", "means": "What it means", "id": "Id"}
_RARER = ("title", "illustrator", "serial", "rarity", "color", "back", "focus", "zoom", "scene", "status", "notes")
_HINTS = {
    "title": "A second line under the name",
    "zoom": "From 1, which just fills the frame",
    "focus": "What stays in view, as in: top left, or 30% 70%",
    "scene": "For generated art",
    "back": "A picture, or another card's name",
    "notes": "Never printed",
    "means": "Its rules in the game's phrases, if its text says them another way",
    "unread": "Its text has no rules to carry out",
    "status": "A draft prints with a stamp, and its errors are only warnings",
}
_BUILT_IN_KINDS: dict[str, Answer] = {
    "name": {"longest": limits.NAME_LENGTH},
    "scene": {"suggestions": SCENES},
    "back": {"kind": "card"},
    "color": {"kind": "color"},
}
_YES_OR_NO: dict[bool | None, str] = {True: "yes", False: "no"}


def controls(file: OpenFile, number: int) -> list[Answer]:
    card, fields, model = file.typed.cards[number], fields_of(file, number), file.design.model
    card_type = file.type_of(number) or next(iter(model.types.values()))
    own = [key for key in card_type.fields if key not in BUILT_IN or fields[key].display.show]
    own = [key for key in own if key not in ("text", "flavor", "name", "count", "art")]
    words = [key for key in own if fields[key].display.show in ("text", "back") and fields[key].type == "text"]
    sections = {
        "card": ["name", *(["type"] if len(model.types) > 1 else []), "count"],
        "values": [key for key in own if key not in words],
        "words": [*(["keywords"] if model.keywords else []), *words, "text", "flavor"],
        "picture": ["art"],
    }
    placed = {key for keys in sections.values() for key in keys}
    others = [key for key in card.slots if key not in placed and key not in fields and key != "key"]
    is_typed = {key for key, _ in card.values}
    sections["values"] += [key for key in others if key in is_typed and field_in(key) == key]  # to be cleared
    sections["more"] = [key for key in fields if key not in placed and (key in is_typed or _is_of_use(file, key))]
    sections["more"].sort(key=lambda key: _RARER.index(key) if key in _RARER else len(_RARER))
    sections["more"] += [key for key in others if field_in(key) != key]
    return [
        _control(file, number, key, part, slot, fields.get(key), is_own=key in card_type.fields) | {"section": section}
        for section, keys in sections.items()
        for key in keys
        for part, slot in enumerate(card.slots.get(key) or [None])
    ]


def _is_of_use(file: OpenFile, key: str) -> bool:
    if key in ("means", "unread"):
        return file.design.has_phrases or file.design.has_engine
    return key not in ("type", "keywords")


def _control(
    file: OpenFile, number: int, key: str, part: int, slot: Slot | None, field: Field | None, *, is_own: bool
) -> Answer:
    card, model = file.typed.cards[number], file.design.model
    label = field.display.label if field and is_own else _LABELS.get(key) or label_for(field_in(key))
    label += f" ({key.removeprefix(field_in(key))[1:]})" if field_in(key) != key else ""
    is_one_of_several = len(card.slots.get(key, [])) > 1
    field = field_for(field, slot)
    if field and is_one_of_several and field.type != "bool":
        field = replace(field, optional=True)
    if field and key == "status":
        field = replace(field, choices=tuple(each for each in field.choices if each != "cut"))
    text = "" if slot is None or is_blank(slot.node) else as_lines(slot.node)
    control: Answer = {"key": key, "part": part, "kind": "text", "value": text, **(describe(field) if field else {})}
    control["label"] = slot.heading if slot and is_one_of_several else label
    control["hint"] = "" if is_own else _HINTS.get(key, "")
    if field_in(key) in _with_markup(file) and control["kind"] == "text":
        control["kind"] = "words"
        control["is_read"] = key == "means" or bool(field and (field.is_read or (key, field.is_read) == ("text", None)))
    if control["kind"] == "text" and (key == "notes" or "\n" in text):
        control["kind"] = "lines"  # a box of one line would lose the breaks
    if field is None and field_in(key) == key:
        control["hint"] = "Its type has no such field. Clear it, or choose another type"
    if not is_own and key in _BUILT_IN_KINDS:
        control |= _BUILT_IN_KINDS[key]
    if key == "keywords" and control["kind"] == "list":
        control |= {"kind": "keywords", "keywords": list(_keywords(file, number))}
    if slot and slot.shared:
        is_locked = isinstance(file.typed, TableList)
        control |= {
            "locked": is_locked,
            "hint": f"From {slot.shared}" + ("" if is_locked else ", until it has its own"),
        }
    if field and field.type == "list":
        try:
            control["value"] = items_in(field, slot.node) if slot else []
        except Fault as fault:
            control |= {"kind": "words", "locked": True, "hint": fault.message}
    elif field and field.type in ("choice", "bool"):
        read = card.node.get(key)  # with the game's replacements made, or as its sheet's name gives it
        meant = read.text if isinstance(read, Scalar) and not is_one_of_several else text
        known = choice_in(field, meant) if field.type == "choice" else _YES_OR_NO.get(flag_in(meant))
        control["value"] = text if known is None else str(known)
    if key == "name" and not model.importing.unnamed:
        control["required"] = True
    return control


def _with_markup(file: OpenFile) -> set[str]:
    fields = (field for each in file.design.model.types.values() for field in each.fields.values())
    return {"text", "flavor", "means"} | {field.key for field in fields if field.display.show in ("text", "back")}


def describe(field: Field) -> Answer:
    """What the model allows in a field, for its control."""
    return {
        "kind": "number" if field.type == "int" else field.type,
        "items": "number" if field.item_type == "int" else field.item_type,
        "label": label_for(field.key),
        "least": None if field.minimum is None else float(field.minimum),
        "most": None if field.maximum is None else float(field.maximum),
        "also": [printed(each) for each in field.also.values()],
        "choices": [{"value": str(each), "label": each.label} for each in field.choices],
        "required": field.required,
        "usual": field.default.text if isinstance(field.default, Scalar) else _usual(field),
    }


def _usual(field: Field) -> str:
    return "" if "card" in (field.type, field.item_type) else printed(field.default)


def _keywords(file: OpenFile, number: int) -> Iterator[Answer]:
    card_type = file.type_of(number)

    def is_allowed(keyword: Keyword) -> bool:
        if card_type and card_type.prices and keyword.key not in card_type.prices.prices:
            return False
        return not (card_type and keyword.types) or card_type.name in [name.text for name in keyword.types]

    for keyword in file.design.model.keywords.values():
        yield {
            "key": keyword.key,
            "label": keyword.label,
            "allowed": is_allowed(keyword),
            "repeats": keyword.repeats,
            "named": keyword.style == "ability",
            "parameters": [describe(field) | {"first": first_value(field)} for field in keyword.parameters],
        }


def first_value(field: Field) -> str:
    """A value that the model allows, to start from. Blank where only the designer can say."""
    if field.type in ("int", "number"):
        lowest = 1 if field.minimum is None else field.minimum
        return printed(lowest if field.maximum is None else min(lowest, field.maximum))
    if field.choices:
        return str(field.choices[0])
    return "no" if field.type == "bool" else ""
