"""Finding the icon or the picture that a part names."""

from contextlib import nullcontext, suppress

from publish.drawing.pictures import warn_of_losses
from publish.expressions.evaluating import check_spelling
from publish.expressions.values import Choice
from publish.faces.part_values import PartValues
from publish.model.writer import Writer
from publish.sources.art import Art, ArtFolder, Icon, MissingFile, PictureFile
from publish.sources.problems import Fault, near_miss


def checked_art(values: PartValues, key: str, writer: Writer) -> Art | None:
    """What the part names, with a warning if some of it would not print. The model's icons have had theirs."""
    art = _art_of(values, key, writer.art)
    if isinstance(art, PictureFile) and not any(art is icon for icon in writer.art.icons.values()):
        warn_of_losses(art, writer.problems)
    return art


def _art_of(values: PartValues, key: str, folder: ArtFolder) -> Art | None:
    value, setting = values.named(key, Art), values.part.expressions.get(key)
    if value is None or isinstance(value, Icon | PictureFile):
        return value
    if not isinstance(value, str):
        raise Fault("bad-template", f'"{key}" should be an icon or a picture')
    is_unknown = value.isidentifier() and not near_miss(value, folder.icons)
    if is_unknown and setting and value == setting.source.text and near_miss(value, values.scope):
        check_spelling(setting.source, values.scope, {})  # more like a value's name than an icon's
    with values.pointing_at(key) if setting else nullcontext():
        try:
            return folder.find(value, values.part.place) if value else None
        except MissingFile:
            with suppress(MissingFile):
                return folder.find(_with_keys(value, values, key), values.part.place)
            raise


def _with_keys(name: str, values: PartValues, key: str) -> str:
    """A type or a choice that is joined into a file's name gives its label. The file may be named for its key."""
    for read in values.part.expressions[key].names if key in values.part.expressions else ():
        value = values.scope.get(read)
        for each in vars(value).values() if read == "card" and hasattr(value, "__dict__") else [value]:
            name = name.replace(each.label, each.key) if isinstance(each, Choice) else name
    return name
