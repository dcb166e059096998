"""What the page shows of one card."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from publish.drawing.items import Drawing
from publish.faces.face import Face
from publish.model.cards import CardEntry
from publish.model.design import Design
from publish.preview.pictures import Namer, Picture
from publish.preview.searching import words_of
from publish.sources.problems import Place, Problem, errors_in

CardKey = tuple[str, str, int]  # file, name, and which of that name: unlike its line, these outlast most edits


@dataclass(frozen=True)
class CardView:
    key: CardKey  # a back's number is its face's, with a minus
    entry: CardEntry
    face: Face
    words: str
    picture: Picture
    good: Picture | None  # the latest without an error
    problems: tuple[Problem, ...] = ()
    stale: bool = False
    unstamped: Picture | None = None  # for the editor, where a stamp would hide what is to be mended

    @property
    def name(self) -> str:
        return self.entry.name

    @property
    def place(self) -> Place:
        return self.entry.place

    @property
    def is_a_worded_back(self) -> bool:
        return self.key[2] < 0

    def held(self, problems: Sequence[Problem] = ()) -> "CardView":
        return replace(self, picture=self.good or self.picture, problems=tuple(problems), stale=True, unstamped=None)


def keyed(entries: Iterable[CardEntry]) -> Iterator[tuple[CardKey, CardEntry]]:
    """Each card with its key. One with text on its back comes twice."""
    seen: Counter[tuple[str, str]] = Counter()
    for entry in entries:
        file, name = entry.place.file, entry.name
        seen[file, name] += 1
        yield (file, name, seen[file, name]), entry
        if entry.back_text:
            yield (file, name, -seen[file, name]), entry


@dataclass
class CardViewer:
    design: Design
    namer: Namer
    any_error: bool

    def view(
        self,
        key: CardKey,
        entry: CardEntry,
        face: Face,
        shown: Drawing,
        own: Sequence[Problem],
        before: CardView | None,
    ) -> CardView:
        """`shown` is the face with any stamp."""
        name = self.design.writer.say(entry.card) if entry.has_name else entry.name
        picture = self.namer.picture(shown)
        blank = self.any_error and not shown.items  # its template cannot be read
        good = (before.good if before else None) if blank or errors_in(own) else picture
        words = words_of(entry) + (f" {name}" if name != entry.name else "")
        unstamped = None if shown is face.drawing else self.namer.picture(face.drawing)
        card = CardView(key, entry, face, words, picture, good, tuple(own), unstamped=unstamped)
        return card.held(own) if blank and good else card
