"""What a column can become, in a designer's words."""

from publish.importing.languages import field_in
from publish.importing.options import IGNORE
from publish.model.cards import BUILT_IN
from publish.model.fields import Field

TRANSLATION, SAME_AS = "translation", "same:"
# A value of the game's own, by its field's `show`.
OWN = {"cost": "cost", "stat": "stat", "tag": "tag", "line": "text", "behind": "back", "unshown": ""}

GROUPS = {
    "Every card has": {
        "name": "The name",
        "text": "The text",
        "flavor": "Flavour text",
        "art": "The picture",
        "count": "How many copies",
        "type": "The type of card",
    },
    "Your game's own values": {
        "cost": "A cost",
        "stat": "A stat",
        "tag": "A tag",
        "line": "A line of text",
        "behind": "Text on the back",
    },
    "More": {
        "title": "A subtitle",
        "color": "The card's colour",
        "back": "The back: a picture or a card",
        "rarity": "The rarity",
        "illustrator": "The artist",
        "serial": "A serial number",
        "keywords": "Keywords",
        "focus": "The picture's focus",
        TRANSLATION: "A translation",
    },
    "Does not print": {
        "unshown": "Not printed, but checked",
        "notes": "Notes",
        "id": "An id",
        "status": "Draft, cut or final",
        IGNORE: "Left out",
    },
}
WORDS = {meaning: words for group in GROUPS.values() for meaning, words in group.items()}
# Few games have these, so they are listed only beside a column that is one.
RARE = {"scene": "The scene of its art", "zoom": "The picture's zoom", "means": "What its text means"}
RARE |= {"unread": "Whether its text is unread"}

KINDS = {
    "number": "A number",
    "text": "Words",
    "choice": "A choice",
    "list": "A list",
    "bool": "Yes or no",
    "card": "Another card",
}
JOINED = ("text", "flavor", "notes")  # several columns of these are lines of one
_GIVE_WAY = ("color", "scene", "focus")  # a game's own field of this name is only that field
NOT_FOR_READING = ("art", "back", "color", "focus", "id", "status")


def sentence(message: str) -> str:
    return message[:1].upper() + message[1:] + ("" if message.endswith(("?", ".")) else ".")


def meaning_of(key: str, field: Field | None) -> str:
    """What a column with this key has become, as a key of WORDS. Blank if the rules have no meaning for it."""
    if field_in(key) != key:
        return TRANSLATION
    if field is None or (key in BUILT_IN and key not in _GIVE_WAY):
        return key
    return next(meaning for meaning, show in OWN.items() if show == field.display.show)


def kind_of(field: Field) -> str:
    return "number" if field.type == "int" else field.type


def has_label(field: Field) -> bool:
    """Whether its label prints before its value."""
    display = field.display
    return (display.labelled or field.type != "text") if display.show == "text" else display.always_labelled
