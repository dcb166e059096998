"""JSON Schemas, so that an editor can complete and check the rules model and a game's cards."""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from publish.faces import generated_art
from publish.importing.options import IGNORE, IMPORT_KEYS
from publish.model import rules_reader, table_reader
from publish.model.book_plans import BOOK_KEYS
from publish.model.card_reader import yielding_keys
from publish.model.cards import BUILT_IN
from publish.model.checks import CHECK_KEYS
from publish.model.components import COMPONENT_KEYS
from publish.model.fields import DISPLAY_KEYS, FIELD_KEYS, SHOWS, TYPES, Field
from publish.model.keywords import KEYWORD_KEYS, STYLES
from publish.model.online import DICE_KEYS, ONLINE_KEYS
from publish.model.prices import PRICE_KEYS, PRICE_LIST_KEYS
from publish.model.rules import FORMAT, CardType, Model
from publish.model.shapes import SHAPES
from publish.model.table import USUAL_ZONES
from publish.sources.font_files import FONT_STYLES
from publish.sources.template_files import CARD_LAYOUTS
from publish.sources.typed import CARD_SIZES

Schema = dict[str, Any]

EDITOR_SETTINGS = Path(".vscode", "settings.json")
_DRAFT = {"$schema": "http://json-schema.org/draft-07/schema#"}
_ANY_VALUE: Schema = {"type": ["string", "number", "boolean", "null"]}


def _keys(keys: Iterable[str], **known: Schema) -> Schema:
    properties = {key: known.get(key, {}) for key in keys}
    return {"type": ["object", "null"], "properties": properties, "additionalProperties": False}


def _each(value: Schema) -> Schema:
    return {"type": ["object", "null"], "additionalProperties": value}


def _or_short(schema: Schema) -> Schema:
    return {**schema, "type": ["object", *_ANY_VALUE["type"]]}


def _suggesting(words: Iterable[str]) -> Schema:
    return {"anyOf": [{"enum": list(words)}, {"type": "string"}]}


def _table_schema() -> Schema:
    each = {"enum": ["player"]}
    seen_by, serves_as = {"enum": list(table_reader.SEEN_BY)}, {"enum": list(USUAL_ZONES)}
    turn = _keys(table_reader.TURN_KEYS, actions=_each(_keys(table_reader.ACTION_KEYS)))
    return _keys(
        table_reader.TABLE_KEYS,
        zones=_each(_keys(table_reader.ZONE_KEYS, each=each, seen_by=seen_by, serves_as=serves_as)),
        counters=_each(_keys(table_reader.COUNTER_KEYS, each=each, resets={"enum": ["turn"]})),
        setup={"items": _keys(table_reader.SETUP_KEYS)},
        turn={"items": turn},
        end=_keys(table_reader.END_KEYS),
    )


def rules_schema() -> Schema:
    show = {"enum": list(SHOWS)}
    fields = _each(_or_short(_keys(FIELD_KEYS, type={"enum": list(TYPES)}, show=show, optional={"type": "boolean"})))

    def checks(*more: str) -> Schema:
        check = _keys((*CHECK_KEYS, *more), severity={"enum": ["error", "warning"]}, each={"enum": ["card"]})
        return {"type": "array", "items": check | {"required": ["require"]}}

    shared = {
        "fields": fields,
        "derived": _each(_or_short(_keys(("value", *DISPLAY_KEYS), show=show))),
        "checks": checks(),
        "card_size": _suggesting(CARD_SIZES),
        "art_style": _suggesting(generated_art.STYLES),
        "layout": _suggesting(CARD_LAYOUTS),
        "shape": _suggesting(SHAPES),
        "orientation": {"enum": ["portrait", "landscape"]},
    }
    prices = _keys(PRICE_LIST_KEYS, items=_each(_keys(PRICE_KEYS)))
    return _DRAFT | _keys(
        rules_reader.MODEL_KEYS,
        format={"enum": [FORMAT]},
        types=_each(_keys(rules_reader.TYPE_KEYS, prices=prices, **shared)),
        keywords=_each(_keys(KEYWORD_KEYS, style={"enum": list(STYLES)})),
        components=_each(_keys(COMPONENT_KEYS, shape=shared["shape"])),
        books=_each(_keys(BOOK_KEYS)),
        fonts=_each(_or_short(_keys(FONT_STYLES))),
        deck_fields=fields,
        table=_table_schema(),
        online=_keys(ONLINE_KEYS, dice=_each(_or_short(_keys(DICE_KEYS)))),
        deck_rules=checks("each"),
        opening_hand=_or_short(_keys(rules_reader.HAND_KEYS)),
        **{"import": _keys(IMPORT_KEYS)},
        **shared,
    )


def _any_case(words: Iterable[str]) -> Schema:
    """A schema that completes to the words as given, and accepts them in any case."""
    words = list(dict.fromkeys(words))
    letters = ("".join(f"[{c.lower()}{c.upper()}]" if c.isalpha() else "." for c in word) for word in words)
    return {
        "anyOf": [
            {"enum": words},
            {"type": "string", "pattern": f"^({'|'.join(letters)})$"},
            {"not": {"type": "string"}},
        ]
    }


def _field_schema(field: Field) -> Schema:
    kind = field.item_type or field.type
    one: Schema = dict(_ANY_VALUE)
    if kind in ("int", "number"):
        bounds = {"minimum": field.minimum, "maximum": field.maximum}
        one = {"type": ["integer" if kind == "int" else "number", "null"]}
        one |= {key: float(bound) for key, bound in bounds.items() if bound is not None}
        one = {"anyOf": [one, {"enum": [symbol.typed for symbol in field.also.values()]}]} if field.also else one
    elif kind == "choice":
        one = _any_case(word for choice in field.choices for word in (choice.label, str(choice)))
    listed = {"anyOf": [{"type": "array", "items": one}, _ANY_VALUE]}
    return {"description": field.display.label, **(listed if field.type == "list" else one)}


def cards_schema(model: Model) -> Schema:
    def properties(types: Iterable[CardType]) -> Schema:
        known: Schema = dict.fromkeys((*BUILT_IN, *yielding_keys(model)), _ANY_VALUE)
        known["keywords"] = {"items": {"examples": [each.pattern for each in model.keywords.values()]}}
        known["type"] = _any_case(word for each in model.types.values() for word in (str(each.name), each.name.label))
        known |= {key: _field_schema(field) for each in types for key, field in each.fields.items()}
        return known

    def of_type(card_type: CardType) -> Schema:
        own = properties([card_type])
        renamed = [key.text for key in model.importing.columns.values() if key.text != IGNORE]
        required = [key for key, field in card_type.fields.items() if field.required and key not in (*renamed, "name")]
        return {"properties": own, "required": required, "additionalProperties": bool(model.importing.columns)}

    def is_type(card_type: CardType) -> Schema:
        named = _any_case([str(card_type.name), card_type.name.label])
        return {"properties": {"type": named}, "required": ["type"] if len(model.types) > 1 else []}

    names: Schema = {key: {} for key in properties(model.types.values())} | {"type": properties([])["type"]}
    by_type = [{"if": is_type(each), "then": of_type(each)} for each in model.types.values()]
    card = {"$ref": "#/definitions/card"}
    cards = [{"type": "array", "items": card}, {"type": "object", "additionalProperties": card}]
    return _DRAFT | {
        "definitions": {"card": {"type": "object", "properties": names, "allOf": by_type}},
        "if": {"type": "array"},
        "then": cards[0],
        "else": {
            "anyOf": [
                cards[1],
                {"allOf": [card], "required": ["name"]},
                {"maxProperties": 1, "additionalProperties": {"anyOf": cards}},
            ]
        },
    }


def schema_files(models: Mapping[str, Model]) -> dict[Path, bytes]:
    """The schemas, and settings that point VS Code's YAML extension at them."""
    files = {"schemas/rules.schema.json": rules_schema()}
    wiring = {"schemas/rules.schema.json": ["rulebooks/*/rules.yaml"]}
    for game, model in models.items():
        files[f"schemas/{game}.cards.schema.json"] = cards_schema(model)
        wiring[f"schemas/{game}.cards.schema.json"] = [f"cards/{game}/*.yaml", f"cards/{game}/*.yml"]
    files[EDITOR_SETTINGS.as_posix()] = {"yaml.schemas": wiring}
    return {
        Path(name): (json.dumps(data, indent=1, ensure_ascii=False) + "\n").encode() for name, data in files.items()
    }
