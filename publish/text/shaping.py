"""A word to kerned glyphs, from whichever fonts have its characters."""

import re
import unicodedata
from functools import lru_cache
from itertools import groupby, pairwise, repeat
from operator import attrgetter
from typing import NamedTuple

import uharfbuzz as hb

from publish.drawing.font import Font, GlyphAt, Run
from publish.text.emoji import Emoji, emoji_at
from publish.text.fonts import Typeface, fonts_for, own_fonts_for

Meanings = tuple[tuple[int, str], ...]

_OFFSET, _ADVANCE, _RISE = map(attrgetter, ("x_offset", "x_advance", "y_offset"))
# The scripts of India and South-East Asia, whose letters join, stack and change places. Not the sign of the baht.
CLUSTERED = "[\u0900-\u0e3e\u0e40-\u109f\u1780-\u17ff]"
_VIRAMA = 9  # the combining class of a mark that joins two consonants
_NARROW_SPACE = "\u202f"
_STAND_IN = "?"
_MIRROR = str.maketrans("()[]{}<>«»", ")(][}{><»«")
# A viewer reverses the letters of a right-to-left ligature with the rest of its line, unless they are one character.
_LAM_ALEF = {unicodedata.normalize("NFKC", ligature): ligature for ligature in "\ufef5\ufef7\ufef9\ufefb"}
_JOINERS = "\u200c\u200d"  # they decide the forms of Arabic and Persian letters
# What makes one emoji of several characters: a joiner, a keycap, a flag's letter, a skin tone or a tag.
_COMPOUNDING = re.compile("\ufe0f?[\u200d\u20e3\U0001f1e6-\U0001f1ff\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]")


class Word(NamedTuple):
    runs: tuple[Run | Emoji, ...]
    width: float
    unprintable: str = ""
    spelling: str = ""  # if its glyphs do not tell it


def _is_invisible(character: str) -> bool:
    is_selector = "\ufe00" <= character <= "\ufe0f" or "\U000e0100" <= character <= "\U000e01ef"
    return is_selector or (unicodedata.category(character) == "Cf" and character not in _JOINERS)


def emoji_in(text: str, start: int, typeface: Typeface) -> Emoji | None:
    """The emoji that starts here, if one does.

    A symbol that a font has, such as a suit, is a letter instead, and takes the colour of its text. That is not so of
    those that Unicode shows in colour by default, such as a green circle, which it gives a double width.
    """
    if text[start].isalpha():
        return None
    is_letter = _font_for(text[start], typeface) is not None and unicodedata.east_asian_width(text[start]) != "W"
    if is_letter and not _COMPOUNDING.match(text, start + 1):
        return None
    emoji = emoji_at(text, start)
    return None if emoji and is_letter and not _COMPOUNDING.search(emoji.text) else emoji


def clusters_in(text: str, typeface: Typeface) -> list[str | Emoji]:
    """Each letter with its accents, and each emoji, without what is invisible."""
    text, at = unicodedata.normalize("NFC", text), 0
    clusters: list[str | Emoji] = []
    while at < len(text):
        character, emoji = text[at], emoji_in(text, at, typeface)
        at += len(emoji.text) if emoji else 1
        last = clusters[-1] if clusters else None
        if emoji:
            clusters.append(emoji)
        elif _is_invisible(character) or (isinstance(last, Emoji) and character in _JOINERS):
            continue
        elif isinstance(last, str) and _continues(last, character):
            clusters[-1] = last + character
        else:
            clusters.append(" " if character.isspace() and character != _NARROW_SPACE else character)
    return clusters


def _continues(cluster: str, character: str) -> bool:
    if unicodedata.category(character)[0] == "M" or character in _JOINERS:
        return True
    return character.isalpha() and unicodedata.combining(cluster[-1]) == _VIRAMA


@lru_cache(maxsize=50_000)
def shape(text: str, typeface: Typeface, tracking: float = 0, right_to_left: bool = False) -> Word:
    """A word's runs of glyphs, from left to right. A letter and its accents come from one font."""
    if text.isascii() and text.isprintable() and (font := _font_for_ascii(typeface)) and text:
        runs = _shape_in(font, text, tracking, typeface, right_to_left)
        return Word(tuple(runs), sum([run.width for run in runs]))
    chosen: list[tuple[Font | Emoji, str]] = []
    unprintable = ""
    for cluster in clusters_in(text, typeface):
        if isinstance(cluster, Emoji):
            chosen.append((cluster, ""))
        elif font := _font_for(cluster.replace(_NARROW_SPACE, " "), typeface):  # HarfBuzz makes one from any space
            chosen.append((font, cluster))
        else:
            unprintable += cluster.strip(_JOINERS)[0 if re.match(CLUSTERED, cluster) else -1]
            chosen.append((next(fonts_for(typeface)), _STAND_IN))
    groups = [(source, [text for _, text in group]) for source, group in groupby(chosen, key=lambda pair: pair[0])]
    mixed: list[Run | Emoji] = []
    for source, letters in reversed(groups) if right_to_left else groups:
        if isinstance(source, Emoji):
            mixed += [source] * len(letters)
        else:
            mixed += _shape_in(source, "".join(letters), tracking, typeface, right_to_left)
    spelling = ""
    if re.search(CLUSTERED, text):
        spelling = "".join(source.text if isinstance(source, Emoji) else letters for source, letters in chosen)
    return Word(tuple(mixed), sum(run.width for run in mixed), unprintable, spelling)


@lru_cache(maxsize=256)
def _font_for_ascii(typeface: Typeface) -> Font | None:
    """The typeface's first font, if it has all of ASCII. Nearly every word needs no other."""
    font = next(fonts_for(typeface))
    return font if all(font.has(chr(code)) for code in range(ord(" "), ord("~") + 1)) else None


@lru_cache(maxsize=50_000)
def _font_for(cluster: str, typeface: Typeface) -> Font | None:
    # A private-use character means something only in the designer's own font.
    kind = unicodedata.category(cluster[0])
    candidates = own_fonts_for(typeface) if kind == "Co" else () if kind == "Cc" else fonts_for(typeface, cluster)
    return next((font for font in candidates if all(font.has(each) or each in _JOINERS for each in cluster)), None)


def _shape_in(font: Font, text: str, tracking: float, typeface: Typeface, right_to_left: bool) -> list[Run]:
    buffer = hb.Buffer()
    buffer.add_codepoints(list(map(ord, text)))
    buffer.guess_segment_properties()
    buffer.language = typeface.fonts.language  # not the machine's own, which could pick other letter forms
    buffer.direction = "rtl" if right_to_left else "ltr"
    if right_to_left:  # so that a vowel mark is copied as itself, and not as the letter under it
        buffer.cluster_level = hb.BufferClusterLevel.MONOTONE_CHARACTERS
    features = {"liga": not tracking and "smcp" not in typeface.features}
    for tag in typeface.features:
        features[tag.lstrip("-")] = tag[0] != "-"
    hb.shape(font.shaper, buffer, features)
    infos, positions = buffer.glyph_infos, buffer.glyph_positions
    glyphs, clusters = [info.codepoint for info in infos], [info.cluster for info in infos]
    meanings = _meanings(font, text, glyphs, clusters, right_to_left)
    placed = tuple(map(_glyph_at, repeat(font.em), glyphs, map(_OFFSET, positions), map(_ADVANCE, positions)))
    runs, start = [], 0
    for rise, level in groupby(positions, _RISE):  # an accent may be raised, and so need a run of its own
        end = start + len(list(level))
        width = sum([glyph.advance for glyph in placed[start:end]]) / 1000 + tracking * (end - start)
        runs.append(Run(font.key, placed[start:end], width, rise / font.em, meanings[start:end]))
        start = end
    return runs


@lru_cache(maxsize=20_000)
def _glyph_at(em: int, glyph: int, x_offset: int, x_advance: int) -> GlyphAt:
    return GlyphAt(glyph, round(x_offset * 1000 / em), round(x_advance * 1000 / em))


def _meanings(font: Font, text: str, glyphs: list[int], clusters: list[int], right_to_left: bool) -> Meanings:
    """Each glyph, with the text that a search should find for it. A cluster is where in the text its letters start."""
    text = text.replace(_NARROW_SPACE, " ")  # as a search would type it
    if not text.isascii() and re.search(CLUSTERED, text):
        return _clustered_meanings(font, text, glyphs, clusters)
    if clusters == list(range(len(text))) and not right_to_left:
        return tuple(zip(glyphs, text, strict=True))
    unspent = _letters_by_cluster(text, clusters)
    return tuple((glyph, _meaning(font, glyph, at, unspent)) for glyph, at in zip(glyphs, clusters, strict=True))


def _letters_by_cluster(text: str, clusters: list[int]) -> dict[int, str]:
    return {start: text[start:end] for start, end in pairwise([*sorted(set(clusters)), len(text)])}


def _clustered_meanings(font: Font, text: str, glyphs: list[int], clusters: list[int]) -> Meanings:
    """For viewers that ignore a word's spelling. A letter's own glyph means it, and the first other glyph the rest."""
    own = {font.shaper.get_nominal_glyph(ord(letter)): letter for letter in text}
    rest = _letters_by_cluster(text, clusters)
    for glyph, at in zip(glyphs, clusters, strict=True):
        rest[at] = rest[at].replace(own.get(glyph, ""), "", 1)
    return tuple((glyph, own.get(glyph) or rest.pop(at, "")) for glyph, at in zip(glyphs, clusters, strict=True))


def _meaning(font: Font, glyph: int, cluster: int, unspent: dict[int, str]) -> str:
    """What a search should find for this glyph: its own character, or all the letters of a ligature."""
    text = unspent[cluster]
    own = 1 if text and font.shaper.get_nominal_glyph(ord(text[0])) == glyph else len(text)
    unspent[cluster] = text[own:]
    # Right to left, a bracket is drawn with its partner's glyph, which must keep its own meaning.
    mirrored = text.translate(_MIRROR)
    if len(text) == 1 and font.shaper.get_nominal_glyph(ord(mirrored)) == glyph:
        return mirrored
    return _LAM_ALEF.get(text[:own], text[:own])
