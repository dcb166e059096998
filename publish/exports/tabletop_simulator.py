"""Tabletop Simulator: a saved object for each deck, and one with the whole game laid out."""

import json
import math
from collections import Counter
from collections.abc import Sequence

from PIL import ImageOps

from publish.drawing.items import Drawing
from publish.exports.job import Files, Job, Json
from publish.exports.pictures import encoded, fitted, render
from publish.exports.tts import pieces
from publish.exports.tts.decks import Decks
from publish.exports.tts.objects import UNIT, Assets, Thing

_THUMBNAIL = 256
_GAP = 0.4 * UNIT
_TABLE_SHAPE = 2  # its width over its depth
_SHORTEST_ROW = 24 * UNIT


def tts_files(job: Job) -> Files:
    assets, contents, title = Assets(job), job.contents, job.laid_out.title
    decks = Decks(assets)
    files: Files = {}
    pool, *listed = contents.piles(whole=True)
    in_play: list[Thing] = []
    for pile in (pile for pile in (pool, *listed) if pile.copies):
        name = f"{title}: {pile.label}"
        things = decks.of(pile, name)
        files |= _saved(pile.stem, name, [things], job.face(pile.copies[0]))
        if pile is not pool:
            in_play += things
    if contents.selection is None:
        in_no_deck = Counter(pool.copies) - Counter(entry for deck in listed for entry in deck.copies)
        in_play += decks.of(pool, title, in_no_deck)
        components = sorted(pieces.components(assets), key=lambda thing: -thing.size[1])
        covers = [book.document.pages[0] for book in contents.books()]
        covers += [part.face for part in contents.components()] + [job.face(each) for each in contents.cards[:1]]
        if groups := [group for group in (components, in_play + pieces.books(assets)) if group]:
            files |= _saved("game", title, groups, covers[0])
    return assets.files | files


def _saved(stem: str, name: str, groups: Sequence[Sequence[Thing]], cover: Drawing) -> Files:
    """A saved object's file, and a picture of the same name, which the list of saved objects shows."""
    saved = json.dumps({"SaveName": name, "ObjectStates": _laid_out(groups)}, indent=2, ensure_ascii=False)
    thumbnail = ImageOps.pad(render(fitted(cover, _THUMBNAIL)).convert("RGBA"), (_THUMBNAIL, _THUMBNAIL))
    return {f"{stem}.json": saved.encode("utf-8") + b"\n", f"{stem}.png": encoded(thumbnail, "PNG")}


def _laid_out(groups: Sequence[Sequence[Thing]]) -> list[Json]:
    """The things' states, placed in rows from the table's far side to the player's. Each group starts a row."""
    rows = _rows(groups)
    depths = [max(thing.size[1] for thing in row) + _GAP for row in rows]
    states, far = [], sum(depths) / 2
    for row, depth in zip(rows, depths, strict=True):
        left = -sum(thing.size[0] + _GAP for thing in row) / 2
        for state, (width, _) in row:
            middle = {"posX": round((left + (width + _GAP) / 2) / UNIT, 3), "posZ": round((far - depth / 2) / UNIT, 3)}
            states.append(state | {"Transform": state["Transform"] | middle})
            left += width + _GAP
        far -= depth
    return states


def _rows(groups: Sequence[Sequence[Thing]]) -> list[list[Thing]]:
    sizes = [(thing.size[0] + _GAP, thing.size[1] + _GAP) for group in groups for thing in group]
    longest = max(math.sqrt(_TABLE_SHAPE * sum(map(math.prod, sizes))), _SHORTEST_ROW)
    rows: list[list[Thing]] = []
    for group in groups:
        room = 0.0
        for thing in group:
            if thing.size[0] > room:
                rows.append([])
                room = longest
            rows[-1].append(thing)
            room -= thing.size[0] + _GAP
    return rows
