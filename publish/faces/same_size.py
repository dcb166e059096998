"""One size of text for a whole type of card."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from publish.faces.notes import Note, Sized
from publish.faces.template import Part


@dataclass(eq=False)
class SameSizes:
    """The least that any card needs: how far each part shrinks, and the size that each of its texts starts from."""

    scales: dict[Part, float] = field(default_factory=dict)
    sizes: dict[Part, float] = field(default_factory=dict)

    def add(self, notes: Iterable[Note]) -> None:
        for note in notes:
            if isinstance(note, Sized):
                self.scales[note.part] = min(note.scale, self.scales.get(note.part, 1))
                for row, size in note.sizes:
                    self.sizes[row] = min(size, self.sizes.get(row, size))
