"""Finding a card in its file as that is now. The page may be a moment behind, and a rename changes a key."""

from ast import literal_eval
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from pathlib import Path

from publish.editing.cards.card_lists import CardList, Importer, TypedCard
from publish.editing.cards.nested_lists import NestedList
from publish.editing.cards.table_lists import TableList, read_table
from publish.editing.naming import free_name
from publish.editing.requests import Answer, Request
from publish.importing.card_files import CardFiles
from publish.importing.languages import translations_in
from publish.markup.names import fold
from publish.model.card_reader import CardReader, card_keys
from publish.model.design import Design
from publish.model.rules import CardType
from publish.sources.nodes import Scalar, as_typed
from publish.sources.problems import Fault, Problems
from publish.sources.spreadsheets.files import CARD_SUFFIXES, SPREADSHEET_SUFFIXES, TEXT_SUFFIXES
from publish.updating.saving import ChangedMeanwhile
from publish.updating.source_files import SourceFile, digest_of


@dataclass
class OpenFile:
    design: Design
    source: SourceFile
    typed: CardList

    @property
    def name(self) -> str:
        return self.design.workspace.place(self.source.path).file

    @property
    def is_workbook(self) -> bool:
        return is_workbook(self.source.path)

    @cached_property
    def reader(self) -> CardReader:
        return CardReader(self.design.model, replace(self.design.writer, problems=Problems()))

    @cached_property
    def names(self) -> list[str]:
        """Each card's name, as the preview knows it. Blank for one that cannot be read."""
        return [self._name_of(card) for card in self.typed.cards]

    def _name_of(self, card: TypedCard) -> str:
        with suppress(Fault):
            node = card.node
            if self.design.model.importing.unnamed:  # its words may stand in for a name, but not their translations
                node = translations_in(node, self.reader.translation_key)[0]
            return self.reader.name_of(node)
        return ""

    def type_of(self, number: int) -> CardType | None:
        with suppress(Fault):
            return self.reader.type_of(self.typed.cards[number].node)
        return None

    def is_cut(self, number: int) -> bool:
        status = self.typed.cards[number].node.get("status")
        return isinstance(status, Scalar) and fold(status.text) == "cut"

    def namesakes(self, name: str) -> list[int]:
        """The numbers of the cards with this name, in the preview's order. Any with an unknown type come last."""
        numbers = [number for number, each in enumerate(self.names) if each == name and not self.is_cut(number)]
        return sorted(numbers, key=lambda number: self.type_of(number) is None)

    def locator(self, number: int) -> Answer:
        """`at` is for the page to send back. `key` is what the preview calls the card, or soon will."""
        name = self.names[number]
        which = [*self.namesakes(name), number].index(number) + 1
        at = {"file": self.name, "number": number, "digest": digest_of(self.source.data)}
        return {"at": at, "key": repr((self.name, name, which))}

    def unused_name(self, wanted: str) -> str:
        taken = set(map(fold, [*self.names, *(entry.name for entry in self.design.entries)]))
        return free_name(wanted, " ", lambda name: fold(name) in taken)


def is_workbook(path: Path) -> bool:
    return path.suffix.lower() in SPREADSHEET_SUFFIXES and path.suffix.lower() not in TEXT_SUFFIXES


@lru_cache(maxsize=2)
def _workbook(importer: Importer, data: bytes, name: str) -> TableList:
    from publish.sources.spreadsheets.workbooks import read_workbook

    return TableList(importer, read_workbook(data, name))


def listed(design: Design, source: SourceFile) -> OpenFile:
    model, suffix = design.model, source.path.suffix.lower()
    files = CardFiles(design.workspace, model.importing, card_keys(model), Problems())
    importer = Importer(repr(as_typed(model.source)), files)
    if is_workbook(source.path):
        return OpenFile(design, source, _workbook(importer, source.data or b"", source.path.name))
    if suffix in TEXT_SUFFIXES:
        return OpenFile(design, source, read_table(importer, source.text, "\t" if suffix == ".tsv" else ","))
    return OpenFile(design, source, NestedList(importer, suffix == ".json", source.text))


def card_files(request: Request) -> list[Path]:
    return request.workspace.files(request.workspace.root / "cards" / request.game, CARD_SUFFIXES)


def open_file(request: Request, path: Path) -> OpenFile:
    design = request.design
    if is_workbook(path):
        return listed(design, SourceFile(path, request.workspace.read_bytes(path), "", ""))
    return listed(design, request.read(path, design.model.importing.encoding))


def _named(request: Request, name: object) -> OpenFile:
    for path in card_files(request):
        if request.workspace.place(path).file == name:
            return open_file(request, path)
    raise Fault("unknown-card", "this card's file is no longer there")


def located(request: Request) -> tuple[OpenFile, int]:
    """The card that the page's locator stands for, so long as the file is the one that it was made from."""
    at = request.get("at", dict)
    file, number = _named(request, at.get("file")), at.get("number")
    if at.get("digest") != digest_of(file.source.data):
        raise ChangedMeanwhile(file.source.path)
    if not (isinstance(number, int) and 0 <= number < len(file.typed.cards)):
        raise Fault("unknown-card", "that card is no longer in its file")
    return file, number


def found(request: Request) -> tuple[OpenFile, int]:
    """The card that the page means: by its locator, or else by the first of its keys that still names one."""
    with suppress(Fault):
        return located(request)
    for key in request.get("keys", list):
        with suppress(ValueError, SyntaxError, TypeError, IndexError):
            file_name, name, which = literal_eval(key)
            file = _named(request, file_name)
            return file, file.namesakes(name)[abs(which) - 1]
    raise Fault("unknown-card", "that card is no longer in its file")
