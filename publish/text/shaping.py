"""A word to kerned glyphs, from whichever fonts have its characters."""

import unicodedata
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import uharfbuzz as hb

from publish.drawing.font import Font, Run
from publish.text.fonts import Typeface, fonts_for

_STAND_IN = "?"


class Word(NamedTuple):
    runs: tuple[Run, ...]
    width: float
    unprintable: str = ""


def is_right_to_left(character: str) -> bool:
    return unicodedata.bidirectional(character) in ("R", "AL")


def _is_invisible(character: str) -> bool:
    return unicodedata.category(character) == "Cf" or "\ufe00" <= character <= "\ufe0f"


@lru_cache(maxsize=50_000)
def shape(text: str, typeface: Typeface, tracking: float = 0) -> Word:
    """A letter and its accents come from one font."""
    clusters: list[str] = []
    for character in unicodedata.normalize("NFC", text):
        if _is_invisible(character):
            continue
        if clusters and unicodedata.combining(character):
            clusters[-1] += character
        else:
            clusters.append(" " if character.isspace() else character)
    chosen, unprintable = [], ""
    for cluster in clusters:
        font = next((font for font in fonts_for(typeface) if all(map(font.has, cluster))), None)
        if font is None or is_right_to_left(cluster[0]) or unicodedata.category(cluster[0]) in ("Cc", "Co"):
            font, unprintable, cluster = next(fonts_for(typeface)), unprintable + cluster[-1], _STAND_IN
        chosen.append((font, cluster))
    runs = [
        run
        for font, group in groupby(chosen, key=lambda pair: pair[0])
        for run in _shape_in(font, "".join(cluster for _, cluster in group), tracking)
    ]
    return Word(tuple(runs), sum(run.width for run in runs), unprintable)


def _shape_in(font: Font, text: str, tracking: float) -> list[Run]:
    buffer = hb.Buffer()
    buffer.add_codepoints([ord(character) for character in text])
    buffer.guess_segment_properties()
    buffer.language = "en"  # not the machine's own, which could pick other letter forms
    hb.shape(font.shaper, buffer, {"liga": not tracking})
    starts = sorted({info.cluster for info in buffer.glyph_infos})
    unspent = {start: text[start:end] for start, end in zip(starts, [*starts[1:], len(text)], strict=True)}
    runs = []
    glyphs = zip(buffer.glyph_infos, buffer.glyph_positions, strict=True)
    for rise, level in groupby(glyphs, key=lambda glyph: glyph[1].y_offset):
        encoded, width, meanings = "", 0.0, []
        for info, position in level:
            offset, advance = (round(length * 1000 / font.em) for length in (position.x_offset, position.x_advance))
            back = font.advance(info.codepoint) - advance + offset
            encoded += f"{-offset or ''}<{info.codepoint:04x}>{f'{back} ' if back else ''}"
            width += advance / 1000 + tracking
            meanings.append((info.codepoint, _meaning(font, info.codepoint, info.cluster, unspent)))
        runs.append(Run(font, encoded.replace("><", ""), width, rise / font.em, tuple(meanings)))
    return runs


def _meaning(font: Font, glyph: int, cluster: int, unspent: dict[int, str]) -> str:
    """What a search should find for this glyph: its own character, or all the letters of a ligature."""
    text = unspent[cluster]
    own = 1 if text and font.shaper.get_nominal_glyph(ord(text[0])) == glyph else len(text)
    unspent[cluster] = text[own:]
    return text[:own]
