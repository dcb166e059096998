"""The languages that a game has, and setting one up for printing."""

from pathlib import Path

from publish.expressions.values import printed
from publish.language.conventions import without_region
from publish.language.grammar import tidy_code
from publish.markup.names import Names
from publish.model.cards import CardEntry
from publish.model.glossary import Term
from publish.model.rules import Model
from publish.sources.language_files import po_files
from publish.sources.nodes import Scalar
from publish.sources.problems import Place, Problems
from publish.sources.settings import entries_of
from publish.sources.workspace import Workspace
from publish.translating import sentences
from publish.translating.catalogue import read_catalogue
from publish.translating.translation import Translation

_NAMES = ("name", "title", "rarity")


def translation_for(
    workspace: Workspace, folders: list[Path], model: Model, code: str, problems: Problems
) -> Translation:
    """A game's translation into one language. `folders` are those of its bases, and then its own."""
    source, code = model.fonts.language, tidy_code(code or model.fonts.language)
    # A region's file need only have what differs from its language's.
    codes = dict.fromkeys([without_region(code), code])
    paths = [files[each] for folder in folders for each in codes if each in (files := po_files(workspace, folder))]
    catalogues = [read_catalogue(workspace, path, problems) for path in paths]
    translation = Translation(source, code, catalogues, workspace.place(paths[-1]) if paths else model.place, problems)
    own = po_files(workspace, folders[-1]).get(code)
    translation.entries.inherited = {
        key for path, each in zip(paths, catalogues, strict=True) if path != own for key in each.messages
    }
    translation.phrasebook.listed = sentences.best_first(" ".join(each.pattern.text.split()) for each in model.phrases)
    translation.entries.defined_at = _label_places(model)
    return translation


def _label_places(model: Model) -> dict[str, Place]:
    """Where each label of a type, a field or a choice is defined."""
    places = {}
    for key, _ in entries_of(model.source.get("types"), "types", Problems()):
        places[model.types[key.text].name.label] = key.place
    for card_type in model.types.values():
        for field in card_type.fields.values():
            for label in (field.display.label, *(choice.label for choice in field.choices)):
                places.setdefault(label, field.place)
    return places


def introduce_cards(translation: Translation, entries: list[CardEntry], terms: list[Term], names: Names) -> None:
    """Take in the cards' own translations, and let `[[ ]]` know each name in its new language."""
    for entry in entries:
        _take_own_translations(translation, entry)
    originals: dict[str, str] = {}
    for entry in (entry for entry in entries if entry.has_name):
        said = translation.say(entry.name, entry.place_of("name"), "a card's name")
        if (other := originals.setdefault(said, entry.name)).casefold() != entry.name.casefold():
            translation.doubt_shared_name(entry.name, other)
        names.add_translation(entry.name, said)
        translation.naming.add(entry.name, said, is_a_card=True)
    for name in (name for term in terms for name in (term.name, *term.aliases)):
        said = translation.say(name.text, name.place, "a term or a keyword")
        names.add_translation(name.text, said)
        translation.naming.add(name.text, said, is_a_card=False)


def _take_own_translations(translation: Translation, entry: CardEntry) -> None:
    code = translation.code
    own = entry.translations.get(without_region(code), {}) | entry.translations.get(code, {})
    translation.left_alone |= {printed(vars(entry.card).get(key)) for key in ("serial", "illustrator")}
    scalars = {key: node for key, node in entry.nodes.items() if isinstance(node, Scalar)}
    for key, node in scalars.items():
        field = entry.type.fields.get(key)
        if key == "text" or (field and field.type == "text" and field.display.show in ("text", "back")):
            translation.card_texts.add(node)
        if key in own:
            translation.cells[node] = own[key]
            if key in _NAMES or (field and field.display.show == "tag"):
                translation.add_name(" ".join(node.text.split()), own[key])
    for key, cell in own.items():
        if key not in scalars or scalars[key].blank:
            message = f"this is a translation of {key}, which the card leaves blank, so it does not print"
            translation.problems.warning(cell.place, "wrong-translation", message)
