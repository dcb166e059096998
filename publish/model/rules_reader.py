"""Reading and checking rules.yaml."""

import re
from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from publish.expressions.evaluating import Formula, check_spelling
from publish.expressions.functions import FUNCTIONS
from publish.expressions.values import Choice, Map, Placeholder, Record, introduce
from publish.importing.options import IMPORT_KEYS, read_importing
from publish.language.numbers import NUMBER_WORDS
from publish.language.words import label_for
from publish.markup.names import fold
from publish.model.book_plans import read_book_plans
from publish.model.cards import BUILT_IN
from publish.model.checks import CHECK_KEYS, Check, read_check
from publish.model.components import read_components
from publish.model.fields import DISPLAY_KEYS, Field, read_art, read_display, read_field, require_identifier
from publish.model.keywords import Keyword, read_keyword
from publish.model.online import read_online
from publish.model.rules import FORMAT, CardType, Derived, Look, Model, OpeningHand
from publish.model.shapes import Cut, read_cut
from publish.model.short_labels import warn_of_same_shorts
from publish.sources.art import Art, ArtFolder
from publish.sources.font_files import read_fonts
from publish.sources.nodes import Entries, Items, Node, Scalar, as_scalar
from publish.sources.problems import Fault, Problems, suggestion
from publish.sources.settings import Settings, longhand
from publish.sources.template_files import USUAL_LAYOUT
from publish.sources.typed import number_in, read_length, read_size

if TYPE_CHECKING:
    from publish.model.table import ListedPhrase, TableRules

LOOK_KEYS = ("card_size", "shape", "orientation", "layout", "color", "scene", "art_style", "back", "picture_bleed")
SHARED_KEYS = ("fields", "derived", "checks")
TYPE_KEYS = ("label", "icon", "prices", *SHARED_KEYS, *LOOK_KEYS)
MODEL_KEYS = (
    *("format", "title", "subtitle", "credits", "theme", "logo", "cover", "constants", "icons", "keywords", "types"),
    *("formulas", "deck_fields", "deck_rules", "components", "glossary_cards", *SHARED_KEYS, *LOOK_KEYS),
    *("fonts", "language", "number_words", "import", "revision_mark", "plain_markdown", "opening_hand", "chapters"),
    *("join_icons", "phrases", "table", "own_numbers", "books", "extends", "number_prefix", "online"),
)
_OF_A_THEME = ("page_size", "columns", "margin", "numbered", "text_size")
HAND_KEYS = ("size", "from")
DEFAULT_COLOR = "#8a2432"
TYPE_COLORS = ("#24557a", "#8a2432", "#3f6b3a", "#5b3a7e", "#8a5a1c", "#1f6668", "#7e2f5e", "#474b57")
_ICON_PREFIX_OR_FILE = re.compile(r".*[:.]")


def read_model(node: Node, game: str, art: ArtFolder, problems: Problems) -> Model:
    if not isinstance(node, Entries):
        raise Fault(
            "wrong-shape", f'the rules model should be a mapping that starts with "format: {FORMAT}"', node.place
        )
    version = node.get("format")
    if isinstance(version, Scalar) and (number_in(version.text) or 0) > FORMAT:
        message = f"this is format {version.text}, but this version of publish reads format {FORMAT}. Upgrade publish"
        raise Fault("newer-format", message, version.place)
    for key in (key for key, _ in node.entries.values() if key.text in _OF_A_THEME):
        message = f'"{key.text}" belongs in the book\'s theme: put it in templates/{game}/rulebook.yaml'
        problems.error(key.place, "unknown-key", message)
    node = Entries({key: entry for key, entry in node.entries.items() if key not in _OF_A_THEME}, node.place)
    return _Reader(Settings(node, MODEL_KEYS, "the rules model", problems), art).model(game, node)


def constant(node: Node, problems: Problems) -> Any:
    """A constant's value: a number, true or false where it reads as one without quotes, and otherwise text."""
    if isinstance(node, Items):
        return [constant(item, problems) for item in node.items]
    if isinstance(node, Entries):
        return Map((constant(key, problems), constant(value, problems)) for key, value in node.entries.values())
    if not node.style and not re.match("0[0-9]", node.text) and (number := number_in(node.text)) is not None:
        return number
    with problems.at(node.place):
        node.require_whole()
    if not node.style and node.text in ("yes", "no", "on", "off"):
        message = (
            f'"{node.text}" is text here, and all text counts as true. Write true or false, or put quotes round it'
        )
        problems.warning(node.place, "needs-quotes", message)
    if node.style:
        return node.text.strip()
    return {"true": True, "false": False}.get(node.text.lower(), node.text)


class _Reader:
    def __init__(self, settings: Settings, art: ArtFolder) -> None:
        self.settings = settings
        self.problems = settings.problems
        self.art = art
        self.scope: dict[str, Any] = {**FUNCTIONS, "icon": self.icon, "cards": None, "decks": None, "types": None}

    def model(self, game: str, source: Entries) -> Model:
        settings = self.settings
        settings.choice("format", (str(FORMAT),))
        if "extends" in settings:
            self.scope["base_cards"] = []  # filled once they are read
        self.read_icons()
        own_words = [word.text.strip() for word in settings.scalars("number_words")]
        self.scope["number_words"] = own_words or list(NUMBER_WORDS)
        constants = {key.text: constant(value, self.problems) for key, value in self.named("constants", "a constant")}
        self.scope["rules"] = Record("rules", constants)
        formulas = self.formulas()
        keywords = self.keywords()
        poker = read_size("poker", "card_size")
        look = self.look(settings, Look(Cut(poker), Scalar(USUAL_LAYOUT, settings.place), DEFAULT_COLOR, None, None))
        types = self.types(look, keywords)
        self.scope["types"] = Map((key, card_type.name) for key, card_type in types.items())
        card_names = {*BUILT_IN, "bill"}.union(*({*each.fields, *each.derived} for each in types.values()))
        for card_type in types.values():
            self.check_type(card_type, card_names)
        deck_fields = self.fields(settings, "deck_fields")
        fields = [*deck_fields.values(), *(field for each in types.values() for field in each.fields.values())]
        fields += [parameter for each in keywords.values() for parameter in each.parameters]
        introduce([*self.scope["types"].values(), *(choice for field in fields for choice in field.choices)])
        deck_rules = self.checks(settings, "deck_rules", (*CHECK_KEYS, "each"))
        components = read_components(settings, look, self.art)
        table = self.table(card_names)
        sizes = {key: each.size for key, each in components.items()}
        return Model(
            title=settings.text("title", label_for(game.replace("-", " "))),
            subtitle=settings.text("subtitle"),
            credits=settings.scalar("credits"),
            place=settings.place,
            look=look,
            books=read_book_plans(settings),
            fonts=read_fonts(settings, self.art),
            importing=read_importing(
                Settings(settings.nodes.get("import", Scalar("", settings.place)), IMPORT_KEYS, "import", self.problems)
            ),
            logo=read_art(settings, "logo", self.art),
            cover=read_art(settings, "cover", self.art),
            constants=self.scope["rules"],
            keywords=keywords,
            types=types,
            formulas=formulas,
            deck_fields=deck_fields,
            deck_rules=[
                rule
                for rule in deck_rules
                if self.spelled(rule.require, ("deck", "card", "copies") if rule.each_card else ("deck",), card_names)
            ],
            opening_hand=self.opening_hand(card_names),
            components=components,
            own_numbers=settings.flag("own_numbers"),
            plain_markdown=settings.flag("plain_markdown"),
            glossary_cards=settings.flag("glossary_cards"),
            join_icons=settings.flag("join_icons"),
            revision_mark=settings.flag("revision_mark"),
            phrases=self.phrases(),
            table=table,
            online=read_online(
                settings, self.scope, sizes, table, lambda test: self.spelled(test, ("deck", "card"), card_names)
            ),
            source=source,
            scope=self.scope,
        )

    def icon(self, name: str | Art | None) -> Art | None:
        """`icon(stat)` in an expression."""
        if not isinstance(name, str):
            return name
        if isinstance(name, Choice) and name.icon:
            return name.icon
        return None if isinstance(name, Placeholder) else self.art.icon(name)

    def named(self, key: str, what: str, settings: Settings | None = None) -> list[tuple[Scalar, Node]]:
        entries = (settings or self.settings).entries(key)
        for name, _ in entries:
            with self.problems.at(name.place):
                require_identifier(name, what)
        return entries

    def read_icons(self) -> None:
        for key, node in self.settings.entries("icons"):
            self.art.icons[key.text] = None
            with self.problems.at(node.place):
                text = as_scalar(node, key.text).text.strip()
                if not _ICON_PREFIX_OR_FILE.match(text):
                    raise Fault("unknown-icon", f'"{text}" should be mdi:<name>, rpg:<name> or a picture file')
                self.art.icons[key.text] = self.art.find(text, node.place)

    def spelled(self, source: Scalar, local: Collection[str], card_names: Collection[str] | None = None) -> bool:
        """Whether an expression uses only known names, `local` among them. A misspelling is reported."""
        attributes: dict[str, Collection[str]] = {"rules": vars(self.scope["rules"])}
        if card_names is not None:
            attributes["card"] = card_names
        with self.problems.at(source.place):
            check_spelling(source, [*self.scope, *local], attributes)
            return True
        return False

    def formulas(self) -> dict[str, Formula]:
        formulas = {}
        for key, node in self.settings.entries("formulas"):
            with self.problems.at(key.place):
                name, *parameters = [word for word in re.split(r"[\s(),]+", key.text) if word] or [""]
                if not all(word.isidentifier() for word in (name, *parameters)) or name.startswith("_"):
                    raise Fault("bad-key", f'a formula is named like "damage(attacker, target)", not "{key.text}"')
                if name in formulas or name in ("rules", "cards", "decks", "types"):
                    raise Fault("duplicate-key", f'the name "{name}" is taken')
                formulas[name] = Formula(name, tuple(parameters), as_scalar(node, name), self.scope)
        self.scope |= formulas
        for formula in formulas.values():
            if formula.body and not self.spelled(formula.body, formula.parameters):
                formula.body = None
        return formulas

    def keywords(self) -> dict[str, Keyword]:
        entries = self.settings.entries("keywords")
        keywords = {key.text: read_keyword(key, node, self.art, self.problems) for key, node in entries}
        first: dict[str, Keyword] = {}
        for keyword in keywords.values():
            if first.setdefault(fold(keyword.label), keyword) is not keyword:
                self.problems.error(keyword.place, "duplicate-key", f'two keywords are labelled "{keyword.label}"')
        return keywords

    def look(self, settings: Settings, inherited: Look) -> Look:
        scenes, bleed = settings.scalars("scene"), settings.read("picture_bleed", read_length)
        return Look(
            cut=read_cut(settings, "card_size", inherited.cut),
            layout=settings.scalar("layout") or inherited.layout,
            color=settings.color("color") or inherited.color,
            scene=Scalar(" ".join(each.text for each in scenes), scenes[0].place) if scenes else inherited.scene,
            back=read_art(settings, "back", self.art) or inherited.back,
            picture_bleed=inherited.picture_bleed if bleed is None else bleed,
            art_style=settings.scalar("art_style") or inherited.art_style,
        )

    def fields(self, settings: Settings, key: str = "fields") -> dict[str, Field]:
        fields = {}
        for name, node in self.named(key, "a field", settings):
            if name.text in ("type", "keywords", "bill") and key == "fields":
                self.problems.error(name.place, "bad-key", f'"{name.text}" is built in, and cannot be a field')
            else:
                usual_type = "int" if name.text == "count" else "text"
                fields[name.text] = read_field(name, node, self.art, self.problems, usual_type)
        return fields

    def derived(self, settings: Settings) -> dict[str, Derived]:
        derived = {}
        for key, node in self.named("derived", "a derived value", settings):
            more = Settings(
                longhand(node, "value"), ("value", *DISPLAY_KEYS), f'the derived value "{key.text}"', self.problems
            )
            display = read_display(key.text, more, self.art)
            derived[key.text] = Derived(key.text, more.scalar("value", required=True), display)
        return derived

    def checks(self, settings: Settings, key: str = "checks", keys: Collection[str] = CHECK_KEYS) -> list[Check]:
        checks = (read_check(Settings(node, keys, "a check", self.problems)) for node in settings.items(key))
        return [check for check in checks if check]

    def types(self, look: Look, keywords: Mapping[str, Keyword]) -> dict[str, CardType]:
        shared_fields = self.fields(self.settings)
        shared_derived = self.derived(self.settings)
        shared_checks = self.checks(self.settings)
        place = self.settings.place
        declared = self.settings.entries("types") or [(Scalar("card", place), Scalar("", place))]
        types = {}
        for index, (key, node) in enumerate(declared):
            settings = Settings(node, TYPE_KEYS, f'the type "{key.text}"', self.problems)
            color = TYPE_COLORS[index % len(TYPE_COLORS)] if len(declared) > 1 else look.color
            own_look = self.look(settings, replace(look, color=color))
            label = settings.text("label", label_for(key.text))
            name = Choice(key.text, label, own_look.color, read_art(settings, "icon", self.art))
            fields = shared_fields | self.fields(settings)
            prices = None
            if "prices" in settings:
                from publish.model.prices import read_price_list

                prices = read_price_list(settings.nodes["prices"], fields, keywords, self.problems)
                for price in prices.prices.values():
                    if price.starts_with_it and not price.is_keyword:
                        fields[price.key] = replace(fields[price.key], default=price.lowest[0])
            derived = shared_derived | self.derived(settings)
            checks = shared_checks + self.checks(settings)
            types[key.text] = CardType(name, own_look, fields, derived, checks, prices)
        for typed in (typed for keyword in keywords.values() for typed in keyword.types if typed.text not in types):
            hint = suggestion(typed.text, types)
            self.problems.error(typed.place, "unknown-type", f'there is no type "{typed.text}"{hint}')
        return types

    def check_type(self, card_type: CardType, card_names: Collection[str]) -> None:
        for key, derived in card_type.derived.items():
            if not derived.expression:
                continue
            if key in card_type.fields or key in BUILT_IN:
                self.problems.error(derived.expression.place, "duplicate-key", f'"{key}" is already a field')
            elif not self.spelled(derived.expression, ("card",), card_names):
                card_type.derived[key] = replace(derived, expression=None)
        card_type.checks = [check for check in card_type.checks if self.spelled(check.require, ("card",), card_names)]
        warn_of_same_shorts(card_type.numbers, self.problems)

    def opening_hand(self, card_names: Collection[str]) -> OpeningHand | None:
        if "opening_hand" not in self.settings:
            return None
        node = longhand(self.settings.nodes["opening_hand"], "size")
        settings = Settings(node, HAND_KEYS, "opening_hand", self.problems)
        size, drawn_from = settings.scalar("size", required=True), settings.scalar("from")
        if drawn_from:
            self.spelled(drawn_from, ("deck", "card"), card_names)
        return OpeningHand(size, drawn_from) if size and self.spelled(size, ("deck",)) else None

    def phrases(self) -> "list[ListedPhrase]":
        if "phrases" not in self.settings:
            return []
        from publish.model.table_reader import read_phrases

        return read_phrases(self.settings.nodes["phrases"], self.problems)

    def table(self, card_names: Collection[str]) -> "TableRules | None":
        if "table" not in self.settings:
            return None
        from publish.model.table_reader import read_table

        node = self.settings.nodes["table"]
        return read_table(node, lambda source, local: self.spelled(source, local, card_names), self.problems)
