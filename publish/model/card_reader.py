"""Reading cards from a file, field by field."""

from dataclasses import replace
from functools import cache, cached_property, partial
from pathlib import PureWindowsPath
from typing import Any

from publish.expressions.evaluating import evaluate
from publish.expressions.values import Choice, printed
from publish.importing.card_files import is_cut_off
from publish.importing.card_keys import CardKeys
from publish.importing.languages import translations_in
from publish.language.speech import speaking
from publish.language.words import default_id
from publish.markup.names import fold
from publish.model.cards import BUILT_IN, YIELDING_KEYS, Card, CardEntry, mark_unreadable, picture_key
from publish.model.fields import Display, Field, OutOfRange
from publish.model.keywords import Ability, CardKeywords, read_ability, typed_keywords
from publish.model.rules import CardType, Model
from publish.model.writer import Writer
from publish.sources import limits
from publish.sources.art import PICTURE_SUFFIXES, MissingFile, PictureFile
from publish.sources.nodes import Entries, Node, Scalar, as_scalar, is_blank
from publish.sources.problems import Fault, FollowOn, Place, key_suggestion, nearest, suggestion
from publish.sources.typed import read_color, read_focus, read_zoom


def _built_in(key: str, kind: str = "text", **more: Any) -> Field:
    return Field(key, kind, Display(key), Place(""), optional=True, **more)


_BUILT_IN_FIELDS = {key: _built_in(key) for key in BUILT_IN if key not in ("type", "keywords")} | {
    "count": _built_in("count", "int", minimum=0, maximum=limits.COPIES_OF_A_CARD, default=1),
    "status": _built_in("status", "choice", choices=tuple(map(Choice, ("draft", "cut", "final")))),
}
_YIELDING_FIELDS = {key: _built_in(key, "bool" if key == "unread" else "text") for key in YIELDING_KEYS}
_LONGEST_STAND_IN = 40


def yielding_keys(model: Model) -> list[str]:
    """Which of `means`, `unread` and `zoom` are built in for this game."""
    own = {key for each in model.types.values() for key in (*each.fields, *each.derived)}
    return [key for key in YIELDING_KEYS if key not in own]


def _stand_in_name(card: Entries) -> str:
    """What messages and lists call a card that has no name. It does not depend on the card's row, which may change."""
    texts = {key: value.text for key, (_, value) in card.entries.items() if isinstance(value, Scalar)}
    if picture := texts.get("art", "").strip():
        return PureWindowsPath(picture).stem or picture
    words = texts.get("id") or texts.get("text") or " ".join(text for key, text in texts.items() if key != "count")
    return " ".join(words.split())[:_LONGEST_STAND_IN].strip() or "Card"


def card_keys(model: Model) -> CardKeys:
    fields = [field for each in model.types.values() for field in each.fields.values()]
    known = list(dict.fromkeys((*BUILT_IN, *(field.key for field in fields), *yielding_keys(model))))
    by_label = {default_id(field.display.label): field.key for field in fields}
    return CardKeys(
        types={fold(name) for each in model.types.values() for name in (each.name, each.name.label)},
        known=known,
        by_heading=by_label | {default_id(key): key for key in known},
        with_markup={"text", "flavor"} | {field.key for field in fields if field.display.show in ("text", "back")},
        free_text={"text", "flavor"} | {field.key for field in fields if field.type == "text"},
        lists={"keywords"} | {field.key for field in fields if field.type == "list"},
    )


class CardReader:
    def __init__(self, model: Model, writer: Writer) -> None:
        self.model = model
        self.writer = writer
        self.problems = writer.problems
        self.types = {fold(name): each for each in model.types.values() for name in (each.name, each.name.label)}
        self.labels = [each.name.label for each in model.types.values()]
        built_in = _BUILT_IN_FIELDS | {key: _YIELDING_FIELDS[key] for key in yielding_keys(model)}
        self.fields = {key: built_in | each.fields for key, each in model.types.items()}
        self.keys = {key: dict.fromkeys([*fields, "type", "keywords"]) for key, fields in self.fields.items()}
        self.no_keywords = CardKeywords(model.keywords, [])
        self.blanks = dict.fromkeys(key for each in model.types.values() for key in (*each.fields, *each.derived))
        self.cut: set[str] = set()
        self.deriving: set[tuple[Card, str]] = set()
        # A card that could not be read at all may be what a later reference means.
        self.lost_a_card = False
        known = dict.fromkeys([*BUILT_IN, *self.blanks])
        self.translation_key = cache(partial(card_keys(model).translation_key, importing=model.importing))
        if (key := model.importing.pictures_by) and key.text.strip() not in known:
            self.problems.error(
                key.place, "unknown-key", f'there is no field "{key.text}"{key_suggestion(key.text, known)}'
            )

    def read(self, node: Node) -> CardEntry | None:
        """One card. None if it is cut, or too broken to keep."""
        try:
            if not isinstance(node, Entries):
                raise Fault("wrong-shape", 'a card should be a mapping, with lines such as "name: Scout"')
            node, translations = translations_in(node, self.translation_key)
            status = node.get("status")
            status_text = fold(status.text) if isinstance(status, Scalar) else ""
            if status_text == "cut":
                if isinstance(typed_name := node.get("name"), Scalar):
                    self.cut.add(default_id(typed_name.text))
                return None
            name = self.name_of(node)
            with self.problems.about(f'card "{name}"', card=str(node.place), lenient=status_text == "draft"):
                if self.model.importing.unnamed == "skip" and is_blank(node.get("name")):
                    self.problems.warning(node.place, "missing-field", "it has no name, and prints without one")
                with self.problems.at(node.place):
                    entry = self.entry(node, name, self.type_of(node), draft=status_text == "draft")
                    entry.translations = translations
                    return entry
        except Fault as fault:
            self.problems.report(fault, node.place)
        self.lost_a_card = True
        return None

    def name_of(self, node: Entries) -> str:
        name = node.get("name")
        if name is None or is_blank(name):
            if self.model.importing.unnamed:
                return _stand_in_name(node)
            if name is not None and name.place.cell:
                advice = 'If that is meant, add "unnamed: skip" or "unnamed: print" under import'
                raise Fault("missing-field", f"this row has no name. {advice}")
            misspelled = nearest("name", node.entries) if name is None else None
            hint = f'. Is "{misspelled}" meant?' if misspelled else ""
            raise Fault("missing-field", f'this card has no "name"{hint}')
        text = as_scalar(name, "name").text
        if len(text) > limits.NAME_LENGTH:
            raise Fault("limit", f"a card's name has at most {limits.NAME_LENGTH} characters", name.place)
        return " ".join(text.split())

    def type_of(self, node: Entries) -> CardType:
        typed, labels = node.get("type"), self.labels
        if typed is None or is_blank(typed):
            if len(labels) > 1:
                raise Fault("missing-field", f'needs a "type". Choose from: {", ".join(labels)}')
            return next(iter(self.model.types.values()))
        text = as_scalar(typed, "type").text
        if fold(text) not in self.types:
            raise Fault("unknown-type", f'there is no type "{text}"{suggestion(text, labels)}', typed.place)
        return self.types[fold(text)]

    def entry(self, node: Entries, name: str, card_type: CardType, *, draft: bool) -> CardEntry:
        fields = self.fields[card_type.name]
        nodes = {key: value for key, (_, value) in node.entries.items()}
        misspelled = self.check_keys(node, card_type)
        values: dict[str, Any] = {"name": name, "type": card_type.name}
        unreadable = []
        for key, field in fields.items():
            if key not in nodes and field.optional and field.type != "list":
                values[key] = field.default
                continue
            try:
                values[key] = self.value(field, nodes.get(key), card_type, explained=key in misspelled)
            except Fault as fault:
                if field.rule:
                    fault.message += self.writer.rule_suffix(field.rule.text)
                self.problems.report(fault, node.place)
                if isinstance(fault, OutOfRange) and field.type != "list" and key != "count":
                    values[key] = fault.value
                elif key in BUILT_IN:
                    values[key] = _BUILT_IN_FIELDS[key].default
                else:
                    unreadable.append(key)
        values |= {"name": name, "id": str(values["id"] or default_id(name))}
        values |= {key: None for key in self.blanks if key not in fields and key not in card_type.derived}
        entry = CardEntry(Card(values, lambda key: self.derive(entry, key)), card_type, node.place, nodes, draft=draft)
        for key in unreadable:
            mark_unreadable(entry.card, key)
        vars(entry.card)["keywords"] = self.keywords(entry)
        self.read_count(entry)
        self.read_look(entry)
        self.read_art(entry)
        return entry

    def check_keys(self, node: Entries, card_type: CardType) -> set[str | None]:
        """Report unknown keys. Returns the fields that they were probably meant to be."""
        known = self.keys[card_type.name]
        meant = set()
        for key in [key for key in node.entries if key not in known or key in card_type.derived]:
            typed, value = node.entries[key]
            if key in self.blanks and is_blank(value):
                continue  # as in a spreadsheet, where every type has every column
            if key in card_type.derived:
                self.problems.error(typed.place, "unknown-key", f'"{key}" is worked out by the model: leave it out')
            elif key in self.blanks:
                self.problems.error(typed.place, "unknown-key", f'the type {card_type.name.label} has no field "{key}"')
            elif is_cut_off(typed, value):
                message = f'a comma parts "{key}" from the text before it. Put quotes round the whole'
                self.problems.error(typed.place, "needs-quotes", message)
            else:
                meant.add(nearest(key, known))
                hint = key_suggestion(key, (each for each in known if each not in card_type.derived))
                self.problems.error(typed.place, "unknown-key", f'there is no field "{key}"{hint}')
        return meant

    def value(self, field: Field, node: Node | None, card_type: CardType, *, explained: bool) -> Any:
        if node is not None:
            if not (isinstance(node, Scalar) and node.blank):
                return field.read(node)
            node.require_whole()
        if field.required:
            message = f'needs "{field.key}", as every {card_type.name.label} does'
            raise (FollowOn if explained else Fault)("missing-field", message, node.place if node else None)
        return [] if field.type == "list" and field.default is None else field.default

    def derive(self, entry: CardEntry, key: str) -> bool:
        """Work out a derived value and store it on the card. Returns whether the card now has it."""
        derived, card = entry.type.derived.get(key), entry.card
        if (card, key) in self.deriving:
            raise Fault("expression", "it depends on itself")
        if derived is None or key in card._broken:
            return False
        if derived.expression is None:
            mark_unreadable(card, key)
            return False
        self.deriving.add((card, key))
        with entry.problems_in(self.problems), speaking(None):
            try:
                vars(card)[key] = evaluate(derived.expression.text, {**self.model.scope, "card": card})
            except Fault as fault:
                fault.message = f"{key} cannot be worked out: {fault.message}"
                self.problems.report(fault, entry.place)
                mark_unreadable(card, key)
            finally:
                self.deriving.discard((card, key))
        return key in vars(card)

    def keywords(self, entry: CardEntry) -> CardKeywords:
        abilities: list[Ability] = []
        node = entry.nodes.get("keywords")
        if node is not None and not is_blank(node):
            with self.problems.at(node.place):
                for own_name, typed in typed_keywords(node):
                    with self.problems.at(typed.place):
                        abilities.append(self.ability(entry, own_name, typed))
        for price in entry.type.prices.prices.values() if entry.type.prices else ():
            if price.is_keyword and price.starts_with_it and price.key not in entry.keyword_places:
                keyword = self.model.keywords[price.key]
                names = [field.key for field in keyword.parameters]
                abilities.append(Ability(keyword, dict(zip(names, price.lowest, strict=True))))
        return CardKeywords(self.model.keywords, abilities) if abilities else self.no_keywords

    def ability(self, entry: CardEntry, own_name: str, typed: Scalar) -> Ability:
        ability = read_ability(own_name, typed, self.model.keywords)
        keyword = self.model.keywords[ability.key]
        if keyword.types and entry.type.name not in [name.text for name in keyword.types]:
            raise Fault("keyword-not-allowed", f"the type {entry.type.name.label} cannot have {keyword.label}")
        if keyword.key in entry.keyword_places and not keyword.repeats:
            raise Fault("duplicate-keyword", f"has {keyword.label} twice")
        entry.keyword_places[keyword.key] = typed.place
        return ability

    @cached_property
    def pictures_by_name(self) -> dict[str, str]:
        art = self.writer.art
        return {picture_key(path.stem): path.name for path in art.workspace.files(art.folder, PICTURE_SUFFIXES)}

    def read_count(self, entry: CardEntry) -> None:
        count = vars(entry.card)["count"]
        if count is not None and not (isinstance(count, int) and 0 <= count <= limits.COPIES_OF_A_CARD):
            message = f"count must be a whole number from 0 to {limits.COPIES_OF_A_CARD}"
            self.problems.error(entry.place_of("count"), "out-of-range", message)
        else:
            entry.count = 1 if count is None else count

    def read_look(self, entry: CardEntry) -> None:
        values, look = vars(entry.card), entry.type.look
        choices = (values.get(key) for key in entry.type.fields)
        entry.color = next((each.color for each in choices if isinstance(each, Choice) and each.color), look.color)
        if values["color"] and "color" not in entry.type.fields:
            with self.problems.at(entry.place_of("color")):
                entry.color = read_color(values["color"], "color")
        own_scene = values["scene"] and "scene" not in entry.type.fields
        entry.scene = Scalar(values["scene"], entry.place_of("scene")) if own_scene else look.scene
        entry.back = look.back

    def read_art(self, entry: CardEntry) -> None:
        values = vars(entry.card)
        if not values["art"] and (named_by := self.model.importing.pictures_by):
            values["art"] = self.pictures_by_name.get(picture_key(printed(values.get(named_by.text.strip()))))
        if values["art"]:
            place = entry.place_of("art")
            try:
                text = str(values["art"])
                may_be_an_icon = ":" in text[:4]  # as in mdi:sword
                find = self.writer.art.find if may_be_an_icon else self.writer.art.picture
                entry.art = find(text, place)
            except MissingFile as missing:
                self.problems.warning(place, missing.code, f"{missing.message} (it gets generated art for now)")
            except Fault as fault:
                self.problems.report(fault, place)
        if values["focus"] and "focus" not in entry.type.fields:
            with self.problems.at(entry.place_of("focus")):
                focus = read_focus(values["focus"], "focus")
                entry.art = replace(entry.art, focus=focus) if isinstance(entry.art, PictureFile) else entry.art
        if values.get("zoom") and "zoom" in yielding_keys(self.model):
            with self.problems.at(entry.place_of("zoom")):
                zoom = read_zoom(values["zoom"], "zoom")
                entry.art = replace(entry.art, zoom=zoom) if isinstance(entry.art, PictureFile) else entry.art
