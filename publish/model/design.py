"""Everything that a designer wrote for one game, read and validated."""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, islice
from pathlib import Path
from typing import Protocol

from publish.expressions.values import Record
from publish.importing.card_files import CardFiles, warn_of_unread
from publish.importing.guesses import warn_of_guesses
from publish.language.grammar import grammar_of
from publish.language.words import default_id, filled
from publish.markup.names import Names
from publish.markup.tree import Block
from publish.model import borrowed_terms, inheriting
from publish.model.books import BookText, read_books
from publish.model.card_checks import gather, link_cards, run_checks
from publish.model.card_reader import CardReader, card_keys
from publish.model.card_text import keep_markup, write_card_text
from publish.model.cards import Card, CardEntry, Cards
from publish.model.decks import Deck, DeckList, check_deck, decks_by_key, read_deck
from publish.model.glossary import Term, add_ability_names, read_glossary
from publish.model.merging import merged_model
from publish.model.rules import Component, Model
from publish.model.rules_reader import read_model
from publish.model.writer import Writer
from publish.sources import limits
from publish.sources.art import ArtFolder
from publish.sources.lineage import base_named_in, find_base, game_of_file, told_once
from publish.sources.nodes import Entries, Node, Scalar
from publish.sources.problems import FollowOn, Place, Problems
from publish.sources.spreadsheets.files import SPREADSHEET_SUFFIXES
from publish.sources.workspace import YAML_SUFFIXES, Workspace


class Readings(Protocol):
    """What a later stage has made of the cards' text."""

    def commonest_phrases(self) -> list[str]: ...

    def try_card(self, entry: CardEntry, problems: Problems) -> None: ...


@dataclass
class Design:
    game: str
    workspace: Workspace
    model: Model
    entries: list[CardEntry]  # an expansion's come after its base's
    cards: Cards
    decks: list[DeckList]  # without those of its bases
    glossary: list[Term]
    chapters: list[Block]  # of all its books
    books: list[BookText]
    writer: Writer
    base: "Design | None" = None  # the game that it extends, read by itself
    inherited_decks: list[DeckList] = field(default_factory=list)
    # Set once its cards have been read, so that nobody need load its engine again to ask.
    readings: Readings | None = field(default=None, repr=False, compare=False)

    @property
    def lineage(self) -> "list[Design]":
        return [*(self.base.lineage if self.base else ()), self]

    @property
    def games(self) -> list[str]:
        """The games that it is made from: the base first, and itself last."""
        return [each.game for each in self.lineage]

    def inherits(self, place: Place | None) -> bool:
        """Whether something was typed in a game that this one extends."""
        return bool(self.base and place and game_of_file(place.file) in self.base.games)

    @cached_property
    def own_entries(self) -> list[CardEntry]:
        return [entry for entry in self.entries if not self.inherits(entry.place)]

    @property
    def own_terms(self) -> list[Term]:
        return [term for term in self.glossary if not self.inherits(term.name.place)]

    @property
    def own_components(self) -> list[Component]:
        return [each for each in self.model.components.values() if not self.inherits(each.place)]

    @property
    def rulebooks(self) -> list[Block]:
        """The blocks of the game's rulebook, after those of its bases' rulebooks."""
        return [block for each in self.lineage for block in each.books[0].blocks]

    @cached_property
    def entry_at(self) -> dict[Place, CardEntry]:
        return {entry.place: entry for entry in self.entries}

    @cached_property
    def entry_of(self) -> dict[Card, CardEntry]:
        return {entry.card: entry for each in self.lineage for entry in each.entries}

    @cached_property
    def playable_decks(self) -> dict[str, Deck]:
        """The decks by file name. With no deck lists, the cards' counts are the deck."""
        decks = {each.stem: each.deck for each in (*self.inherited_decks, *self.decks)}
        return decks or {self.game: _pool_deck(self.entries, self.model)}

    @property
    def title(self) -> str:
        """The game's title, as this edition prints it."""
        return self.writer.say(self.model.title, self.model.place, "the game's title")

    @property
    def subtitle(self) -> str:
        if self.base and self.model.subtitle == filled(inheriting.USUAL_SUBTITLE, game=self.base.model.title):
            return self.writer.words(inheriting.USUAL_SUBTITLE, game=self.base.title)
        return self.writer.say(self.model.subtitle, self.model.place, "the game's subtitle")

    def name_of(self, card: Card) -> str:
        return self.writer.say(card) if self.entry_of[card].has_name else str(card)

    @property
    def fronts(self) -> list[CardEntry]:
        """The game's own cards, without those that print only as another's back."""
        return [entry for entry in self.own_entries if not entry.is_a_back]

    @property
    def has_python(self) -> bool:
        return bool(self.engine_folders)

    @property
    def engine_folders(self) -> list[Path]:
        """The engine folders that hold Python, the base's first."""
        return [each.engine_folder for each in self.lineage if any(each.engine_folder.glob("*.py"))]

    @property
    def has_engine(self) -> bool:
        return bool(self.model.table and self.model.table.turn) or self.has_python

    @property
    def has_phrases(self) -> bool:
        """Whether the model alone asks for the cards to be read."""
        return bool(self.model.phrases or self.model.table)

    @property
    def engine_folder(self) -> Path:
        return self.folder / "engine"

    @property
    def engine_place(self) -> Place:
        if self.model.table and not self.has_python:
            return self.model.table.place
        return self.workspace.place((self.engine_folders or [self.engine_folder])[-1] / "__init__.py")

    @property
    def folder(self) -> Path:
        return self.workspace.root / "rulebooks" / self.game


def read_design(workspace: Workspace, game: str, problems: Problems, language: str = "") -> Design | None:
    """One game's design, to be printed in its own language or another.

    None if its rules model cannot be read, since nothing else means anything without it."""
    folder = workspace.root / "rulebooks" / game
    art, names = ArtFolder(workspace, workspace.root / "art" / game), Names()
    rules_file = workspace.yaml_file(folder, "rules") or folder / "rules.yaml"
    model = base = None
    if node := workspace.read_yaml(rules_file, problems):
        with problems.at(node.place):
            base = _read_base(workspace, game, node, problems, language)
            known, whole = set(problems) if base else set(), node
            if base and isinstance(node, Entries):
                art.bases, art.asked_for = tuple(base.games), base.writer.art.asked_for
                whole = merged_model(base.model.source, node, base.model.title, problems)
            model = read_model(whole, game, art, problems)
    if model is None or node is None:
        return None
    if base:
        inheriting.fit_to_base(model, base)
        inheriting.name_rules_after(base)
        names.inherit(base.writer.names)
    warn_of_guesses(node, problems)
    writer = Writer(model.scope, names, art, problems, language=model.fonts.language)
    if language or not grammar_of(model.fonts.language).is_english:
        from publish.model import languages

        folders = [*(each.folder for each in (base.lineage if base else ())), folder]
        writer.translation = languages.translation_for(workspace, folders, model, language, problems)
        model.fonts = model.fonts._replace(language=writer.translation.code.lower())
    if model.table:
        from publish.model.table import PrintedSteps

        # A formula of this name keeps its meaning.
        model.scope.setdefault("table", Record("table", {"steps": PrintedSteps(model.table, writer.write)}))
    books, chapters = read_books(model, art, folder, problems)
    names.number_rules(chapters, problems, own_numbers=model.own_numbers)
    inheriting.mark_own_rules(model, chapters, base, problems)
    _check_rule_ids(model.cited_rules, names, problems)
    if model.table and books[0].blocks:  # a game can be tried before its rulebook is written
        own_ids = [each for each in model.table.cited if each.place.file == node.place.file]
        _check_rule_ids(own_ids, names, problems)

    glossary_file = workspace.yaml_file(folder, "glossary")
    terms = workspace.read_yaml(glossary_file, problems) if glossary_file else None
    keywords = {key: each for key, each in model.keywords.items() if not (base and key in base.model.keywords)}
    glossary = read_glossary(terms, keywords, names, problems, art, model.fonts.language)
    inherited = borrowed_terms.terms_of(base) if base else []
    reader = CardReader(model, writer)
    own, incomplete = _read_cards(workspace, game, reader)
    entries = own
    if base:
        theirs = [_read_cards(workspace, each.game, inheriting.reader_for(each, reader))[0] for each in base.lineage]
        kept = inheriting.without_clashes(own, list(chain(*theirs)), problems)
        incomplete = incomplete or base.writer.names.incomplete or len(kept) < len(own)
        own, entries = kept, [*chain(*theirs), *kept]
        model.scope["base_cards"] = [entry.card for entry in chain(*theirs)]
    names.incomplete = incomplete or bool(glossary_file and not terms)
    cards = model.scope["cards"] = gather(entries, reader.cut, problems, incomplete=incomplete)
    _name_cards(entries, names)
    add_ability_names([*glossary, *inherited], own, names)
    if writer.translation and writer.translation.is_an_edition:
        languages.introduce_cards(writer.translation, entries, [*glossary, *inherited], names)
    link_cards(entries, cards, {entry.card: entry for entry in entries}, writer)
    every_deck = _read_decks(workspace, [*art.bases, game], model, cards, writer)
    _check_cards(entries, model, writer)
    for deck_list in every_deck or _whole_pool(entries, model, complete=not incomplete):
        check_deck(deck_list, model, writer)
    design = Design(game, workspace, model, entries, cards, every_deck, glossary, chapters, books, writer, base)
    if base:
        design.decks = [each for each in every_deck if not design.inherits(each.place)]
        design.inherited_decks = [each for each in every_deck if design.inherits(each.place)]
        design.glossary = borrowed_terms.with_borrowed(design, inherited)
        problems.revise(lambda problem: told_once(problem, known, design.games))
    return design


def _read_base(workspace: Workspace, game: str, model: Node, problems: Problems, language: str) -> Design | None:
    if (name := base_named_in(model)) is None:
        return None
    base = read_design(workspace, find_base(workspace, game, name), problems, language)
    if base is None:
        raise FollowOn("unknown-game", f'the game "{name.text}" cannot be read', name.place)
    return base


def read_one_card(design: Design, node: Node) -> CardEntry | None:
    """Read and check a card without adding it to the game. It may name the game's cards."""
    entry = CardReader(design.model, design.writer).read(node)
    if entry:
        link_cards([entry], design.cards, design.entry_of, design.writer)
        _check_cards([entry], design.model, design.writer)
    return entry


def _check_rule_ids(cited: list[Scalar], names: Names, problems: Problems) -> None:
    for rule_id in cited:
        with problems.at(rule_id.place):
            names.rule(rule_id.text)


def _read_cards(workspace: Workspace, game: str, reader: CardReader) -> tuple[list[CardEntry], bool]:
    """The cards, and whether any were lost to a mistake."""
    files = CardFiles(workspace, reader.model.importing, card_keys(reader.model), reader.problems)
    nodes = list(islice(files.read(workspace.root / "cards" / game), limits.CARDS + 1))
    if len(nodes) > limits.CARDS:
        reader.problems.error(nodes[-1].place, "limit", f"a game has at most {limits.CARDS:,} cards")
        return [], True
    entries = [entry for node in nodes if (entry := reader.read(node))]
    return entries, reader.lost_a_card or files.incomplete


def _name_cards(entries: list[CardEntry], names: Names) -> None:
    for entry in entries:
        names.add(entry.name, entry.target)
        if "id" in entry.nodes:
            names.add(entry.card.id, entry.target)


def _check_cards(entries: list[CardEntry], model: Model, writer: Writer) -> None:
    for entry in entries:
        if entry.type.prices:
            from publish.model.bills import make_bill

            with entry.problems_in(writer.problems):
                make_bill(entry, entry.type.prices, writer)
    for entry in entries:
        with entry.problems_in(writer.problems):
            run_checks(entry, writer)
            write_card_text(entry, model, writer)
    for entry in entries:
        keep_markup(entry)


def _read_decks(workspace: Workspace, games: list[str], model: Model, cards: Cards, writer: Writer) -> list[DeckList]:
    decks: dict[str, DeckList] = {}
    folders = [workspace.root / "cards" / game / "decks" for game in games]
    warn_of_unread(
        workspace.files(folders[-1], (*SPREADSHEET_SUFFIXES, ".txt")), "A deck list is YAML", workspace, writer.problems
    )
    for path in (path for folder in folders for path in workspace.files(folder, YAML_SUFFIXES)):
        key, place = default_id(path.stem), workspace.place(path)
        node = workspace.read_yaml(path, writer.problems)
        if key in decks:
            writer.problems.error(place, "duplicate-id", f"this deck's file name is too like {decks[key].place.file}")
        elif node:
            decks[key] = read_deck(node, path.stem, model, cards, writer)
        else:
            decks[key] = DeckList(path.stem, Deck([]), place, {}, complete=False)
    model.scope["decks"] = decks_by_key(decks, writer.problems)
    return list(decks.values())


def _whole_pool(entries: list[CardEntry], model: Model, *, complete: bool) -> list[DeckList]:
    """The cards' counts as a deck list, for the deck rules of a game that has no lists."""
    if not entries or not model.deck_rules:
        return []
    places = {entry.card: entry.place_of("count") for entry in entries if not entry.is_a_back}
    return [DeckList("", _pool_deck(entries, model), entries[0].place, places, complete)]


def _pool_deck(entries: list[CardEntry], model: Model) -> Deck:
    deck = Deck((entry.card for entry in entries if not entry.is_a_back for _ in range(entry.count)), model.title)
    vars(deck).update({key: field.default for key, field in model.deck_fields.items()})
    return deck
