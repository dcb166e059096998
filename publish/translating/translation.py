"""One game in one language: the translation of each text as it is printed."""

import re
from collections.abc import Container

from publish.language.grammar import grammar_of
from publish.language.speech import Said, Speech
from publish.language.words import BLANK, filled
from publish.markup.fragments import Fragment, Inline
from publish.markup.leftovers import leftovers
from publish.sources.nodes import Scalar
from publish.sources.problems import Place, Problems
from publish.translating import matching, reporting
from publish.translating.catalogue import Catalogue, Key
from publish.translating.entries import Entries, Use, shipped
from publish.translating.naming import Naming
from publish.translating.notation import has_words, needs_translating, read_back, written
from publish.translating.phrasebook import Phrasebook
from publish.translating.symbols import VALUE

_MASTER = "fr"  # the shipped file that says which words are the product's
_NUMBER = re.compile(r"(?<![\w{])[0-9]+(?![\w}])")
# The product's words that come as values, from a built-in layout or a model's default.
_AMONG_THE_VALUES = ("Art:", "Card")


class Translation:
    """Finds and checks each text's translation. In the game's own language, only the product's words have one."""

    def __init__(self, source: str, code: str, catalogues: list[Catalogue], place: Place, problems: Problems) -> None:
        self.source, self.target = grammar_of(source), grammar_of(code)
        self.code = self.target.code
        self.place = place
        self.problems = problems
        self.is_an_edition = self.code != self.source.code
        self._all_messages = {key: each for catalogue in catalogues for key, each in catalogue.messages.items()}
        self.messages = self._all_messages if self.is_an_edition else {}  # for the game's own texts
        self.left_alone: set[str] = set()  # serial numbers and artists' names
        self.cells: dict[Scalar, Scalar] = {}  # a card's own translation of one of its fields
        self.named: dict[str, Scalar] = {}  # the same, for a name, wherever it is printed
        self.card_texts: set[Scalar] = set()
        self.entries = Entries(self.messages, self.target, problems)
        self.phrasebook = Phrasebook(self.entries, self.named)
        self.naming = Naming(self.messages)
        self.uses, self.unshared = self.entries.uses, self.phrasebook.unshared
        self._inlines: dict[int, tuple[Inline, Inline | None]] = {}
        self._plain: dict[Key, str | None] = {}

    def speech(
        self, value: Fragment | None = None, place: Place | None = None, *, is_translated: bool = True
    ) -> Speech:
        """How to put values into words: those of the fragment `value`, or else those that stand alone at `place`."""

        def say(words: str) -> str:
            if value and _is_the_translators(words, value):
                return Said(words)
            return self.say_value(words, (value.original or value).place if value else place)

        is_source = not (is_translated and self.is_an_edition)
        return Speech(self.source if is_source else self.target, say, counts_in_own_words=is_source)

    def say(self, words: str, place: Place | None = None, what: str = "") -> str:
        """Translate a name, label or other plain words of the game's. A card called Box is not the product's "Box"."""
        if isinstance(words, Said) or not has_words(words) or words in self.left_alone:
            return words
        if (bare := words.strip()) != words:  # as in "Art: " ~ illustrator
            return Said(words.replace(bare, self.say(bare, place, what)))
        if words in _AMONG_THE_VALUES:
            return self.words(words, place, what)
        key = self.entries.key(words, place)
        context, _ = key
        if words in self.named and not context:
            return Said(" ".join(self.named[words].text.split()))
        if key not in self._plain:
            form = self.entries.form(key)
            self._plain[key] = self._checked(words, form)
            if form and self._plain[key] != words:
                doubt = matching.words_doubt(_blanked(words), self.source, _blanked(form.text), self.target)
                reporting.report_doubt(self.entries, key, form, doubt)
        self.entries.note(key, place, what, is_missing=self._plain[key] is None)
        return Said(self._plain[key] or words)

    def say_value(self, words: str, place: Place | None = None) -> str:
        """Translate words that were worked out, such as "Round 3". One entry serves for all their numbers."""
        numbers = _NUMBER.findall(words)
        if not numbers or isinstance(words, Said) or self.has_met(words) or words in self.left_alone:
            return self.say(words, place)
        blanks = {f"n{index}": number for index, number in enumerate(numbers, 1)}
        names = iter(blanks)
        pattern = _NUMBER.sub(lambda _: "{" + next(names) + "}", words)
        return Said(filled(self.say(pattern, place), **blanks))

    def has_met(self, words: str) -> bool:
        """Whether saying these words would ask the translator for nothing new."""
        return not has_words(words) or ("", words.strip()) in self._plain or words in self.named

    def add_name(self, words: str, cell: Scalar) -> None:
        if (first := self.named.setdefault(words, cell)).text.split() != cell.text.split():
            message = f'"{words}" is translated as "{first.text}" at {first.place}, and so it is here too'
            self.problems.warning(cell.place, "wrong-translation", message)
        self._checked(words, cell)

    def doubt_shared_name(self, name: str, other: str) -> None:
        """Warn that two cards have one name in this language. Either may be the one that was translated."""
        for own, twin in ((name, other), (other, name)):
            doubt = f'gives "{own}" the same name as the card "{twin}"'
            if cell := self.named.get(own):
                self.problems.warning(cell.place, "doubtful-translation", f"this translation {doubt}")
                return
            if form := self.entries.form(("", own)):
                reporting.report_doubt(self.entries, ("", own), form, doubt)
                return

    def words(self, words: str, place: Place | None = None, what: str = "") -> str:
        """Translate words that the product adds, or the game's own that a theme or a layout has put in their place."""
        if isinstance(words, Said) or ("", words) not in shipped(_MASTER).listed:
            return self.say(words, place, what)
        return self._products(words, words, 1, place, what)

    def counted(self, count: int, one: str, many: str) -> str:
        """Translate the product's singular or plural text, whichever suits the count."""
        words = self._products(one, one if count == 1 else many, count)
        self.uses["", one].plural = many
        return words

    def _products(self, one: str, english: str, count: int, place: Place | None = None, what: str = "") -> str:
        key = self.entries.key(one, place)
        own, ours = self._all_messages.get(key), shipped(self.code).messages.get(("", one))
        form = self.entries.form_of(own, count) or self.entries.form_of(ours, count)
        is_shipped = ours is not None or self.target.is_english
        self.entries.note(key, place, what, is_missing=not (form or is_shipped), is_shipped=is_shipped)
        return Said(self._checked(english, form) or english)

    def _checked(self, words: str, form: Scalar | None) -> str | None:
        """The text of a plain translation. If it is wrong, that is reported, and the original words are returned."""
        if form is None:
            return None
        blanks, given = set(BLANK.findall(words)), set(BLANK.findall(form.text))
        if lost := blanks - given:
            wrong = f"leaves out {{{min(lost)}}}"
        elif added := given - blanks:
            wrong = f"has {{{min(added)}}}, which the original does not"
        else:
            wrong = matching.words_difference(_blanked(words), self.source, _blanked(form.text), self.target)
        if wrong:
            self.problems.error(form.place, "wrong-translation", f"this translation {wrong}")
        return words if wrong else form.text

    def needs_translating(self, pieces: Inline) -> bool:
        return needs_translating(pieces)

    def inline(self, pieces: Inline) -> Inline | None:
        """Translate a text with markup. None if it stays as it is."""
        if id(pieces) not in self._inlines:
            # The pieces are kept too, so that no others can take their id.
            self._inlines[id(pieces)] = pieces, self._inline(pieces) if needs_translating(pieces) else None
        return self._inlines[id(pieces)][1]

    def _inline(self, pieces: Inline) -> Inline | None:
        source, place, text = pieces[0].source, pieces[0].place, written(pieces)
        if cell := self.cells.get(source):
            return self._live(pieces, [cell])
        key = self.entries.key(text, place)
        form = self.entries.form(key)
        by_phrases = self.phrasebook.translated(text, place) if source in self.card_texts else None
        self.entries.note(key, place, is_missing=not (form or by_phrases)).by_phrases = bool(by_phrases)
        if form is None:
            return self._live(pieces, by_phrases) if by_phrases else None
        if live := self._live(pieces, [form]):
            reporting.report_doubt(self.entries, key, form, matching.doubt(pieces, self.source, live, self.target))
        return live

    def _live(self, original: Inline, parts: list[Scalar]) -> Inline | None:
        """The parts of a translation, read and tied to the original. None if they are wrong, which is reported."""
        errors = self.problems.error_count
        with self.problems.at(parts[0].place):
            translated = tuple(piece for part in parts for piece in self._pieces(part))
            if self.problems.error_count == errors:
                return matching.made_live(original, self.source, translated, self.target, self.naming)
        return None

    def _pieces(self, part: Scalar) -> Inline:
        if not part.text.strip():
            return (Fragment("text", part.text, "", part, 0),)
        pieces = read_back(part, self.problems)
        for piece in (piece for piece in pieces if piece.kind == "text" and not piece.argument):
            for _, message in leftovers(piece.text):
                self.problems.warning(part.place, "unsupported-markdown", message)
        return pieces

    def ask_for_the_products_words(self) -> None:
        if not self.is_an_edition:  # they are all that it needs
            self.uses.clear()
            self.unshared.clear()
        elif not self.target.is_known:
            self.say("and")
            self.say("or")
        for (_, text), plural in shipped(_MASTER).listed.items():
            if plural:
                self.counted(1, text, plural)
            else:
                self.words(text)

    @property
    def missing(self) -> dict[Key, Use]:
        return {key: use for key, use in self.uses.items() if use.is_missing and self.is_an_edition}

    def report_missing(self, cure: str, told: Container[Key] = ()) -> None:
        untold = {key: use for key, use in self.missing.items() if key not in told}
        reporting.report_missing(self.entries, untold, self.place, cure)


def _is_the_translators(words: str, value: Fragment) -> bool:
    """Whether a translator put these words in the value's expression, so that they need no translating."""
    is_quoted = f'"{words}"' in value.argument or f"'{words}'" in value.argument
    return is_quoted and value.original is not None and words not in value.original.argument


def _blanked(words: str) -> str:
    return BLANK.sub(VALUE, words)
