"""The entries of an edition's PO files: finding one, and noting that it was asked for."""

from dataclasses import dataclass, field
from functools import cache

from publish.language.conventions import without_region
from publish.language.grammar import Grammar
from publish.sources.language_files import po_files
from publish.sources.nodes import Scalar
from publish.sources.problems import Place, Problems
from publish.sources.workspace import BUNDLED, Workspace
from publish.translating import sentences
from publish.translating.catalogue import Catalogue, Key, Message, read_catalogue

_MOST_PLACES = 20


@dataclass
class Use:
    """A text that the edition prints, and where."""

    plural: str = ""
    places: dict[Place, str] = field(default_factory=dict)  # each with a few words on what it is there
    is_missing: bool = False
    is_inherited: bool = False  # its translation comes with the product, or from another PO file
    by_phrases: bool = False


@cache
def shipped(code: str) -> Catalogue:
    """The translations of the product's own words that come with it. Each of those files lists every such word."""
    bundled = Workspace(BUNDLED)
    files = po_files(bundled, BUNDLED / "templates")
    path = files.get(code) or files.get(without_region(code))
    return read_catalogue(bundled, path, Problems()) if path else Catalogue()


class Entries:
    def __init__(self, messages: dict[Key, Message], language: Grammar, problems: Problems) -> None:
        self.messages, self.language, self.problems = messages, language, problems
        self.inherited: set[Key] = set()
        self.uses: dict[Key, Use] = {}
        self.defined_at: dict[str, Place] = {}  # the model's labels, which are used in layouts that may be built in
        self._files: dict[str, list[str]] = {}  # by text, the files and lines where it has an entry of its own
        for context, text in messages:
            if context not in ("", sentences.CONTEXT):
                self._files.setdefault(text, []).append(context)

    def key(self, text: str, place: Place | None) -> Key:
        """The key for a text at a place. Words with two meanings may have a second entry, for one file or one line."""
        ends = (f"/{place.file}", f"/{place.file}:{place.line}") if place else ()
        fitting = [file for file in self._files.get(text, ()) if any(end.endswith(f"/{file}") for end in ends)]
        return max(fitting, key=len, default=""), text

    def astray(self) -> dict[Key, list[Place]]:
        """Second entries that name a line or a chapter where their text is not, each with the places where it is."""
        found = {}
        for text, contexts in self._files.items():
            places = sorted(self.uses.get(("", text), Use()).places)
            for context in contexts:
                file = context.partition(":")[0]
                in_file = [place for place in places if f"/{place.file}".endswith(f"/{file}")]
                # Every chapter is printed, but a template need not be.
                meant = in_file or (places if file.endswith(".md") else [])
                if meant and (key := (context, text)) not in self.uses and key not in self.inherited:
                    found[key] = meant
        return found

    def form(self, key: Key, count: int = 1) -> Scalar | None:
        return self.form_of(self.messages.get(key), count)

    def form_of(self, message: Message | None, count: int) -> Scalar | None:
        if message is None or message.is_doubtful:
            return None
        index = (message.form_for or self.language.form_for)(count) if message.has_plurals else 0
        form = message.forms[index] if index < len(message.forms) else None
        return form if form and not form.blank else None

    def note(
        self, key: Key, place: Place | None, what: str = "", *, is_missing: bool = False, is_shipped: bool = False
    ) -> Use:
        use = self.uses.setdefault(key, Use(is_inherited=True))
        use.is_inherited &= is_shipped or key in self.inherited
        use.is_missing |= is_missing
        if place and len(use.places) < _MOST_PLACES:
            use.places.setdefault(place._replace(column=1), what or self.problems.subject)
        return use
