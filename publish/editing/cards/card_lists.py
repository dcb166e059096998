"""The cards of one file as they are typed. A change is kept only if the file then reads as it should."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from publish.importing.card_files import CardFiles
from publish.sources.nodes import Entries, Node, is_blank
from publish.sources.problems import Fault
from publish.updating.splicing.values import Meaning, Value, meaning_of, meant, refusal

Proposal = Callable[[], "CardList"]
Values = dict[tuple[str, int], Meaning]

_NOT_ALONE = "as this file is laid out, that would change which cards are read, or what else they say"


@dataclass(frozen=True)
class Importer:
    """How a game reads its card files. Two are equal if their models are, so what was read can be kept."""

    model: str
    files: CardFiles = field(compare=False)


@dataclass(frozen=True)
class Slot:
    """Where a value is typed. A field that joins several columns or keys has a slot for each."""

    heading: str
    node: Node
    keys: tuple[str | int, ...] = ()  # from the card to the value. In a table, its column
    shared: str = ""  # what gives it to this card and its neighbours
    is_tick: bool = False  # it stands for its heading


@dataclass(eq=False)
class TypedCard:
    node: Entries  # as the model's reader is given it
    slots: dict[str, list[Slot]]

    @cached_property
    def values(self) -> Values:
        every = ((key, part, slot) for key, slots in self.slots.items() for part, slot in enumerate(slots))
        typed = {(key, part): _trimmed(meaning_of(slot.node)) for key, part, slot in every if not is_blank(slot.node)}
        return {key: value for key, value in typed.items() if value}

    def slot(self, key: str, part: int = 0) -> Slot | None:
        slots = self.slots.get(key, [])
        return slots[part] if 0 <= part < len(slots) else None


def _trimmed(meaning: Meaning) -> Meaning:
    return meaning.strip() if isinstance(meaning, str) else meaning


class CardList(ABC):
    """Cards are numbered from 0, with those that are cut among them."""

    text: str
    cards: Sequence[TypedCard]

    @abstractmethod
    def setting(self, number: int, key: str, part: int, value: Value) -> Iterator[Proposal]: ...

    @abstractmethod
    def adding(self, after: int, name: str) -> Iterator[Proposal]: ...

    @abstractmethod
    def copying(self, number: int, name: str) -> Iterator[Proposal]: ...

    @abstractmethod
    def removing(self, number: int) -> Iterator[Proposal]: ...

    def with_value(self, number: int, key: str, part: int, value: Value) -> "CardList":
        """The list with one value changed. An empty value clears the field."""
        old = self.cards[number].values
        new = {at: each for at, each in (old | {(key, part): _trimmed(meant(value))}).items() if each}
        if new == old:
            return self
        return self._first(self.setting(number, key, part, value), number, 1, 1, lambda card: card.values == new)

    def with_new_card(self, after: int, name: str) -> "CardList":
        """The list with a new card, which has only a name and whatever its group gives it."""
        return self._first(self.adding(after, name), after + 1, 0, 1, lambda card: name in card.values.values())

    def with_copy(self, number: int, name: str) -> "CardList":
        """The list with a copy after the card. The copy keeps its name, unless that is a key, which must differ."""
        return self._first(self.copying(number, name), number + 1, 0, 1)

    def without(self, number: int) -> "CardList":
        return self._first(self.removing(number), number, 1, 0)

    def _first(
        self,
        proposals: Iterable[Proposal],
        start: int,
        gone: int,
        come: int,
        is_right: Callable[[TypedCard], bool] = lambda card: True,
    ) -> "CardList":
        """The first proposal in which so many cards have gone and come at `start`, and the others are as they were."""
        kept, faults = [*self.cards[:start], *self.cards[start + gone :]], []
        for propose in proposals:
            try:
                new = propose()
            except Fault as fault:
                faults.append(fault)
                continue
            if len(new.cards) == len(kept) + come and all(map(is_right, new.cards[start : start + come])):
                others = [*new.cards[:start], *new.cards[start + come :]]
                if all(old is card or old.values == card.values for old, card in zip(kept, others, strict=True)):
                    return new
        raise faults[0] if faults else refusal(_NOT_ALONE)


def headings_for(importer: Importer, key: str) -> list[str]:
    """What a new column or key could be called, to be read as this field."""
    return [key, *(heading for heading, mapped in importer.files.importing.columns.items() if mapped.text == key)]
