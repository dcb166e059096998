"""Which pictures are the cards' own, which are their backs, and which stand for a value."""

import re
from pathlib import PurePosixPath

from publish.importing.options import IGNORE
from publish.language.words import default_id
from publish.sources.art import PICTURE_SUFFIXES, is_set_icon
from publish.starting.guess import Guess, left_out_together
from publish.starting.nearby_pictures import NearbyPictures
from publish.starting.tables import Column, is_address, is_number

_MOST_SYMBOLS = 30
_MANY = 15  # so many words would not all be the names of files by chance
# The part of a path that leads out of art/<game>/.
_OUTSIDE = re.compile(r"(?:[A-Za-z]:|[/\\~]|\.\.).*[/\\]|[/\\]")


def _is_picture_name(text: str) -> bool:
    return text.lower().endswith(PICTURE_SUFFIXES) and not is_address(text) and "\n" not in text


def guess_pictures(columns: list[Column], guess: Guess, nearby: NearbyPictures) -> None:
    """Takes each column that holds pictures, except those of small ones, which become icons in a field."""
    found = {each: each.share(nearby.typed) for each in columns if not each.is_list and each.longest < 250}
    holding = [each for each in found if _holds_pictures(each, found[each])]
    for column in holding:
        if column.meaning.kind == "back" and "back" not in guess.keys and column.share(_is_picture_name):
            _take(column, "back", guess, nearby)
    fronts = [each for each in holding if each.meaning.kind not in ("back", "style")]
    # An emblem that many cards share is not their picture, unless its heading says so.
    fronts = [each for each in fronts if _is_headed_as_art(each) or len(each.distinct) * 3 > len(each.texts)]
    fronts = [each for each in fronts if found[each] or each.meaning.kind != "icon"]
    if fronts:
        best = max(fronts, key=lambda each: (found[each] > 0, each.meaning.kind == "art", len(each.distinct)))
        _take(best, "art", guess, nearby)
    most = max((len(each.values) for each in (*columns, *(each for each, _ in guess.columns.values()))), default=0)
    left_out: dict[str, list[Column]] = {}
    for column in (each for each in holding if not guess.has(each)):
        is_symbol = found[column] == 1 and len(column.distinct) <= _MOST_SYMBOLS
        if column.meaning.kind == "style" or (len(column.distinct) == 1 and "art" in guess.keys and not is_symbol):
            guess.take(column, IGNORE, "not printed: it is for another tool's layout")
        elif is_symbol and len(column.distinct) == 1 and len(column.texts) == most:
            guess.take(column, IGNORE, "not printed: it is the same picture on every card")
        elif is_symbol and column.meaning.kind not in ("art", "back"):
            _as_icons(column, guess, nearby)
        else:
            reason = "a card has one picture" if found[column] else "its pictures are not nearby"
            left_out.setdefault(reason, []).append(column)
    for reason, alike in left_out.items():
        for column, verdict in left_out_together(alike, reason, "To use it as the picture, write art"):
            guess.take(column, *verdict)


def _is_headed_as_art(column: Column) -> bool:
    if len(column.distinct) >= _MANY:
        return True
    return column.meaning.kind == "art" or (column.meaning.is_just("icon") and len(column.distinct) > 1)


def _holds_pictures(column: Column, found: float) -> bool:
    if column.share(_is_picture_name) > (0 if column.meaning.is_just("art") else 0.5):
        return True
    if not column.meaning.kind and found > 0.8 and len(column.distinct) >= _MANY and not column.share(is_number):
        return True
    is_named = found > (0 if column.meaning.kind == "art" else 0.5) or column.share(is_set_icon) > 0.5
    return is_named and column.meaning.kind in ("art", "icon") and column.share(is_address) == 0


def _take(column: Column, key: str, guess: Guess, nearby: NearbyPictures) -> None:
    found = 0
    folders: dict[str, str] = {}  # the first that each file's name was met in
    outsides = {typed: outside[0] for typed in column.distinct if (outside := _OUTSIDE.match(typed))}
    for typed, folder in outsides.items():
        guess.replacements.setdefault(folder, "")
        if folders.setdefault(typed.removeprefix(folder).casefold(), folder) != folder:
            # Two pictures of one name must not become one.
            guess.replacements[folder] = f"{default_id(folder)}/"
    for typed in column.distinct:
        folder = outsides.get(typed, "")
        inside = guess.replacements.get(folder, "") + typed.removeprefix(folder)
        name = PurePosixPath(inside.replace("\\", "/"))
        if (path := nearby.typed(typed)) and ".." not in name.parts:
            guess.pictures[str(name) if _is_picture_name(typed) else f"{name}{path.suffix}"] = path
            found += 1
    what = "picture" if key == "art" else "back"
    guess.take(column, key, f"the card's {what}: {found} of {len(column.distinct)} found")


def _as_icons(column: Column, guess: Guess, nearby: NearbyPictures) -> None:
    for typed in column.distinct:
        if _is_picture_name(typed) and (path := nearby.typed(typed)):
            name = default_id(path.stem) or "icon"
            while guess.pictures.setdefault(f"icons/{name}{path.suffix}", path) != path:
                name += "_"
            guess.icons[name] = f"icons/{name}{path.suffix}"
            guess.replacements[typed] = f"{{{name}}}"


def guess_pictures_by_name(candidates: dict[str, Column], guess: Guess, nearby: NearbyPictures) -> None:
    """Find pictures that are named after the cards. `candidates` has the columns that might name them, by key."""
    for key, column in candidates.items():
        found = {default_id(text): path for text in column.distinct if (path := nearby.called(text))}
        share = len(found) / max(1, len(column.distinct))
        is_enough = share >= 0.7 if column.share(is_number) else share >= 0.2 or len(found) > 2
        if not is_enough:
            continue
        guess.pictures |= {f"{name}{path.suffix}": path for name, path in found.items()}
        guess.importing["pictures"] = key
        example = next(iter(found.values()))
        said = f"{len(found)} of {len(column.distinct)} cards have a picture with their {key}"
        guess.remarks.append(f"{said}, such as {example.parent.name}/{example.name}.")
        if share < 0.5:
            guess.doubts["pictures"] = f"{said}, and print with it. If those are not their pictures, delete this line"
        return


def guess_shared_back(guess: Guess, nearby: NearbyPictures) -> None:
    if path := next(filter(None, map(nearby.called, ("back", "card back", "cardback"))), None):
        guess.pictures.setdefault(path.name, path)
        guess.settings["back"] = path.name
        guess.remarks.append(f"{path.name} is the back of the cards.")
