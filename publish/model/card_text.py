"""The words of a card's text box (keywords, fields shown as text, its own text and flavour), and of its back."""

from publish.expressions.values import Marked, printed
from publish.markup.inline import has_markup, parse_inline
from publish.markup.spans import Span, Wording, joined, plain
from publish.model.cards import CardEntry
from publish.model.fields import Display
from publish.model.keywords import Ability, Keyword
from publish.model.rules import Model
from publish.model.writer import Writer
from publish.sources.nodes import Scalar

_BLANKS: tuple[object, ...] = (None, "", [])


def shown(entry: CardEntry, where: str) -> list[tuple[str, Display, object]]:
    """The card's fields and derived values that have this `show`, without the blank ones."""
    values = vars(entry.card)
    return [
        (key, display, values[key]) for key, display in entry.type.displays[where] if values.get(key) not in _BLANKS
    ]


def write_card_text(entry: CardEntry, model: Model, writer: Writer) -> None:
    tags = [key for key, _, _ in shown(entry, "tag")]
    for key in ("name", "title", *tags):
        if has_markup(printed(vars(entry.card)[key])):
            writer.problems.warning(entry.place_of(key), "html-tag", f"{key} prints as typed, so its markup will show")
    paragraphs = []
    bare = []
    for ability in entry.card.keywords:
        keyword = model.keywords[ability.key]
        if keyword.style == "bare" or not keyword.text:
            bare.append(plain(_heading(ability, writer), bold=True))
        else:
            paragraphs.append(_ability(ability, keyword, entry, writer))
    if bare:
        paragraphs.insert(0, joined([joined(bare, ", "), plain(".", bold=True)]))
    for key, display, value in shown(entry, "text"):
        if key not in ("text", "flavor"):
            label = display.label if display.labelled or not _is_text(entry, key) else ""
            paragraphs += _field_lines(entry, key, label, value, writer)
    behind = dict(entry.type.displays["back"])
    text, entry.flavor = (Wording() if key in behind else typed_text(entry, key, writer) for key in ("text", "flavor"))
    entry.paragraphs = paragraphs + _lines(text)
    if behind:
        _write_back_text(entry, writer)


def _write_back_text(entry: CardEntry, writer: Writer) -> None:
    for key, display, value in shown(entry, "back"):
        label = display.label if display.always_labelled or value is True else ""
        lines = _field_lines(entry, key, label, value, writer)
        if lines and (entry.is_a_back or isinstance(entry.back, CardEntry)):
            message = f'{key} does not print, since another card is on its other side. Give the field "show: text"'
            writer.problems.warning(entry.place_of(key), "back-text", message)
        else:
            entry.back_text += lines


def _is_text(entry: CardEntry, key: str) -> bool:
    return key in entry.type.fields and entry.type.fields[key].type == "text"


def _field_lines(entry: CardEntry, key: str, label: str, value: object, writer: Writer) -> list[Wording]:
    if value is False:
        return []
    if _is_text(entry, key):
        words, stop = typed_text(entry, key, writer), "."
    elif value is True:
        words, stop = Wording(), "."
    else:
        words, stop = plain(writer.say(value, entry.place_of(key))), ":"
    return _lines(joined([plain(label and writer.say(label) + stop, bold=True), words], " "))


def _heading(ability: Ability, writer: Writer) -> str:
    if ability.name == ability.label:
        return writer.say(ability)
    return f"{writer.say(ability.name)} ({writer.say(ability)})"


def _ability(ability: Ability, keyword: Keyword, entry: CardEntry, writer: Writer) -> Wording:
    text = writer.write(keyword.text, **{"card": entry.card, **vars(ability.params)})
    name = writer.say(ability.name, entry.place_of(ability.key))
    source = Scalar(name, entry.place_of(ability.key))
    if keyword.style == "ability":
        stop = "" if name.endswith(("!", "?", ".")) else "."
        return joined([plain(name + stop, bold=True, source=source), text], " ")
    reminder = [span._replace(italic=True) for span in (Span("("), *text, Span(")"))]
    return joined([plain(f"{_heading(ability, writer)}.", bold=True, source=source), reminder], " ")


def typed_text(entry: CardEntry, key: str, writer: Writer) -> Wording:
    value, node = vars(entry.card).get(key), entry.nodes.get(key)
    if value is None:
        return Wording()
    source = node if isinstance(node, Scalar) and not node.blank else Scalar(printed(value), entry.place)
    wording = writer.write(parse_inline(source, writer.problems), card=entry.card)
    entry.written.setdefault(key, wording)  # as it is printed, and not as it is later read for its rules
    return wording


def keep_markup(entry: CardEntry) -> None:
    """Attach its finished wording to each value with markup, so that `{{ card.text }}` prints as the text box does."""
    values = vars(entry.card)
    for key, wording in entry.written.items():
        typed = values[key]
        if type(typed) is str and [span._replace(source=None) for span in wording] != [Span(typed)]:
            values[key] = marked = Marked(typed)
            marked.wording = wording


def _lines(text: Wording) -> list[Wording]:
    lines: list[list[Span]] = [[]]
    for span in text:
        first, *rest = span.text.split("\n")
        lines[-1].append(span._replace(text=first) if rest else span)
        lines += [[span._replace(text=line)] for line in rest]
    return [Wording(line) for line in lines if any(span.text.strip() or span.icon for span in line)]
