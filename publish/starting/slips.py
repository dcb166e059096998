"""Keys that are misspelled on a card or two: fleeet, among many cards with fleet."""

import difflib
from typing import NamedTuple

from publish.language.words import counted
from publish.markup.names import fold
from publish.starting.tables import Column, Table


class Slip(NamedTuple):
    column: Column
    meant: str
    doubt: str


def mend_slips(table: Table) -> dict[str, Slip]:
    """Moves each slip's values to the column that was meant. A sheet has none: its headings are typed once."""
    slips = {}
    for rare in [column for column in table.columns if column.values and not column.is_in_a_sheet]:
        for usual in table.columns:
            is_rare = len(rare.values) <= 2 and len(usual.values) >= 3 * len(rare.values)
            if is_rare and usual.values.keys().isdisjoint(rare.values) and _is_a_letter_away(rare.name, usual.name):
                doubt = (
                    f'"{rare.name}" ({counted(len(rare.values), "card")}) looks like a slip for "{usual.name}" '
                    f"({counted(len(usual.values), 'card')}), and is read as that. Mend it in the card file"
                )
                slips[rare.name] = Slip(rare, usual.name, doubt)
                usual.values |= rare.values
                table.columns.remove(rare)
                break
    return slips


def _is_a_letter_away(one: str, other: str) -> bool:
    """One letter more, fewer or other, or two swapped. A digit is no slip: cost2 is not cost1."""
    one, other = fold(one), fold(other)
    changes = [each for each in difflib.SequenceMatcher(None, one, other).get_opcodes() if each[0] != "equal"]
    lost = "".join(one[start:end] for _, start, end, _, _ in changes)
    gained = "".join(other[start:end] for _, _, _, start, end in changes)
    is_one_change = (len(changes) == 1 and max(len(lost), len(gained)) == 1) or (len(lost) == 1 and lost == gained)
    return is_one_change and len(other) > 3 and not any(map(str.isdigit, lost + gained))
