"""Cards: the sheets that hold their pictures, and the decks that they lie in."""

import hashlib
import math
from collections import Counter
from collections.abc import Hashable, Sequence

from publish.drawing.items import Drawing
from publish.exports.contents import Contents, Part, Pile
from publish.exports.job import PRINT_DPI, Json
from publish.exports.picture_sheets import Grid, picture_sheet
from publish.exports.pictures import uncut
from publish.exports.tts.objects import CARD_LENGTH, LONGEST_SIDE, UNIT, Assets, Thing, object_state
from publish.model.cards import CardEntry
from publish.press.sheets import form_of

_MOST_COLUMNS, _MOST_ROWS = 10, 7
_MOST_ON_A_SHEET = _MOST_COLUMNS * _MOST_ROWS - 1  # the last slot is for a card that is hidden in a hand
_SHAPES = {"hex": 3, "round": 4}  # its numbers for them
# A card's id is 100 times its sheet's number, and must fit in 31 bits. A base and its expansion have a range each.
_RANGES, _NUMBERS_IN_A_RANGE = 4, 5_000_000


def _grid(columns: int, rows: int, card: tuple[float, float]) -> Grid:
    scale = min(PRINT_DPI / 72, LONGEST_SIDE // columns / card[0], LONGEST_SIDE // rows / card[1])
    width, height = (max(1, round(side * scale)) for side in card)
    return Grid(columns, rows, (width, height))


def _sharpest_grid(designs: int, card: tuple[float, float]) -> Grid:
    shapes = ((columns, rows) for rows in range(2, _MOST_ROWS + 1) for columns in range(2, _MOST_COLUMNS + 1))
    grids = [_grid(columns, rows, card) for columns, rows in shapes if columns * rows > designs]
    return max(grids, key=lambda grid: (grid.slot, -grid.columns * grid.rows))


def _kept_apart(pile: Pile, contents: Contents) -> list[list[CardEntry]]:
    """The pile's copies, by size, shape and back."""
    copies = Counter(entry.back_in(pile.back) for entry in pile.copies)
    designs = Counter(entry.back_in(pile.back) for entry in set(pile.copies))
    stacks: dict[Hashable, list[CardEntry]] = {}
    for entry in pile.copies:
        back, usual = entry.back_in(pile.back), pile.back or entry.type.look.back
        kind: Hashable = back
        if isinstance(back, CardEntry) and designs[back] == 1:  # a two-sided card is shuffled in with the rest
            kind = usual
        elif back != usual and copies[back] == 1:  # and cards that each have another picture are one pile
            kind = entry.type.name.label
        stacks.setdefault((form_of(contents.face(entry)), kind), []).append(entry)
    return list(stacks.values())


class Decks:
    def __init__(self, assets: Assets) -> None:
        self.assets, self.job = assets, assets.job
        self._addresses: dict[tuple[Grid, tuple[Drawing | None, ...]], str] = {}
        self._numbers: set[int] = set()
        self._cards: dict[tuple[str, CardEntry], Json] = {}

    def of(self, pile: Pile, name: str, only: Counter[CardEntry] | None = None) -> list[Thing]:
        """The pile's decks. With `only`, those copies alone, on the same sheets."""
        things: list[Thing] = []
        for index, copies in enumerate(_kept_apart(pile, self.job.contents)):
            if (pile.stem, copies[0]) not in self._cards:
                self._make_cards(pile, index, copies)
            kept = copies if only is None else [each for each in dict.fromkeys(copies) for _ in range(only[each])]
            if cards := [self._cards[pile.stem, entry] for entry in kept]:
                state = cards[0] if len(cards) == 1 else _deck(cards, name, pile.description)
                things.append(Thing(state, copies[0].type.look.size))
        return things

    def _make_cards(self, pile: Pile, stack: int, copies: Sequence[CardEntry]) -> None:
        """Makes each design's card. They are shared evenly between sheets, so that all are as sharp as can be."""
        designs, alone = list(dict.fromkeys(copies)), len(copies) == 1
        on_each = math.ceil(len(designs) / math.ceil(len(designs) / _MOST_ON_A_SHEET))
        for index, start in enumerate(range(0, len(designs), on_each), 1):
            batch = {entry: self.job.contents.card(entry, pile.back) for entry in designs[start : start + on_each]}
            # Every selection has the same name, so its cards tell it from another.
            chosen = [part.id for part in batch.values()] if self.job.contents.selection else []
            number = self._number("/".join([pile.stem, str(stack), str(index), *chosen]))
            sheet = {str(number): self._sheet(f"{pile.stem}-{index}", [*batch.values()], alone=alone)}
            for slot, (entry, part) in enumerate(batch.items()):
                text = "\n".join(map(self.job.spelled_out, entry.paragraphs))
                scale = part.face.height / UNIT / CARD_LENGTH
                card = object_state("CardCustom" if alone else "Card", part.name, scale, text, face_down=True)
                own = {"SidewaysCard": False, "CardID": 100 * number + slot, "CustomDeck": sheet}
                self._cards[pile.stem, entry] = card | own

    def _number(self, sheet: str) -> int:
        """A sheet's number, the same in each export. Decks that shared one would swap pictures when put together."""
        laid_out = self.job.laid_out
        first = 1 + (len(laid_out.design.lineage) - 1) % _RANGES * _NUMBERS_IN_A_RANGE
        offset = int(hashlib.sha256(f"{laid_out.game}/{laid_out.language}/{sheet}".encode()).hexdigest(), 16)
        while (number := first + offset % _NUMBERS_IN_A_RANGE) in self._numbers:
            offset += 1
        self._numbers.add(number)
        return number

    def _sheet(self, stem: str, designs: Sequence[Part], *, alone: bool) -> Json:
        size = designs[0].cut.size
        single = _grid(1, 1, size)
        grid = single if alone else _sharpest_grid(len(designs), size)
        faces, backs = [part.face for part in designs], [part.back for part in designs]
        spare = [] if alone else [*[None] * (grid.columns * grid.rows - len(designs) - 1), backs[0]]
        face_url = self._picture(f"{stem}-faces", grid, [*faces, *spare])
        differ = len(set(backs)) > 1
        if differ:
            back_url = self._picture(f"{stem}-backs", grid, [*backs, *spare])
        else:
            back_url = self._picture("back", single, backs[:1])
        return {
            "FaceURL": face_url,
            "BackURL": back_url,
            "NumWidth": grid.columns,
            "NumHeight": grid.rows,
            "BackIsHidden": True,
            "UniqueBack": differ,
            "Type": _SHAPES.get(designs[0].cut.name, 0),
        }

    def _picture(self, stem: str, grid: Grid, slots: Sequence[Drawing | None]) -> str:
        """The address of a sheet with these pictures, which is made only once."""
        key = grid, tuple(slots)
        if key not in self._addresses:
            sheet = picture_sheet(self.job, stem, grid, [side and uncut(side) for side in slots])
            self._addresses[key] = self.assets.add_jpeg(stem, sheet)
        return self._addresses[key]


def _deck(cards: list[Json], name: str, description: str) -> Json:
    return object_state("DeckCustom", name, cards[0]["Transform"]["scaleX"], description, face_down=True) | {
        "SidewaysCard": False,
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": {number: sheet for card in cards for number, sheet in card["CustomDeck"].items()},
        "ContainedObjects": cards,
    }
