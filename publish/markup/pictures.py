"""A chapter's pictures: finding each one's file, and whether it sits in the line or stands alone."""

import io
import re
import warnings
from dataclasses import replace

from publish.markup.context import FileContext
from publish.markup.fragments import Fragment, Inline, plain_text
from publish.markup.placing import SIDES, Placing
from publish.sources.art import PictureFile
from publish.sources.problems import Fault, suggestion

# Sizes in pixels, as a browser shows them.
_EM = 16
_COLUMN = 640
_PRINT_DPI = 150
_TALLEST_IN_A_LINE = 72
_WIDEST_IN_A_LINE = 240
_PIXELS_IN = {"": 1, "px": 1, "pt": 96 / 72, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "em": _EM, "%": _COLUMN / 100}
_SIZE = re.compile(
    r"""(?<![\w-])(?:max-)?(width|height) *[=:] *["']?([0-9]{1,6}(?:[.,][0-9]+)?) ?(px|pt|in|cm|mm|em|%|)"""
)
_SIDE = re.compile(r"""(?<![\w-])(?:align *=|float *[:=]) *["']?(\w+)""")
_NO_SIDE = ("center", "centre", "none", "top", "middle", "bottom", "baseline", "absmiddle", "absbottom", "texttop")
_CLASS = re.compile(r"""\bclass=["']?([\w -]*)""")
_PLACEHOLDER = re.compile(
    r"(?:image|img|picture|untitled|alt(?:[ _]text)?|enter image description here)(?:-?\d{6,})?(?:\.\w{3,4})?",
    re.IGNORECASE,
)
_VIEW_BOX = re.compile(r"""viewBox=["'][-\d.]+[ ,]+[-\d.]+[ ,]+(\d+(?:\.\d+)?)[ ,]+(\d+(?:\.\d+)?)""")


def resolved(piece: Fragment, attributes: str, context: FileContext) -> Fragment:
    """The picture with its file and size. One that cannot be had gives way to its caption, after a warning."""
    if context.art is None:
        return piece
    place = context.place(piece.offset)
    try:
        file = context.art.chapter_picture(piece.argument, place)
    except Fault as fault:
        context.problems.warning(place, fault.code, fault.message)
        return replace(piece, kind="tag", argument="")
    attributes = re.sub(r"""\b(?:alt|title|src)=(?:"[^"]*"|'[^']*')""", "", attributes.lower())
    if (side := _SIDE.search(attributes)) and side[1] not in (*SIDES, *_NO_SIDE):
        context.warn(piece.offset, "bad-markup", f'a picture cannot stand at "{side[1]}"{suggestion(side[1], SIDES)}')
    given = _sizes_in(attributes)
    width, height = _natural_size(file)
    scale = given["width"] / width if "width" in given else given.get("height", height) / height
    width, height = width * scale, height * scale
    placing = _placing(attributes, width if given else None)
    is_small = height <= _TALLEST_IN_A_LINE and width <= _WIDEST_IN_A_LINE and not (placing.side or placing.wide)
    return replace(
        piece,
        argument=file.path.name if file.data else piece.argument,
        file=file,
        label=() if _is_no_caption(plain_text(piece.label), file) else piece.label,
        height=min(max(height / _EM, 0.8), 1.5) if is_small else 0,
        placing=placing,
    )


def _placing(attributes: str, pixels: float | None) -> Placing:
    """Where a picture stands. A width in ruler's units is kept, and one in pixels becomes a share of the column."""
    is_measured = any(unit in ("pt", "in", "cm", "mm") for _, _, unit in _SIZE.findall(attributes))
    classes = re.findall(r"(?<=[{ ]\.)[\w-]+", attributes) + " ".join(_CLASS.findall(attributes)).split()
    sides = [*_SIDE.findall(attributes), *(re.sub("^(float|align|pull)-?", "", name) for name in classes)]
    return Placing(
        share=min(1, pixels / _COLUMN) if pixels and not is_measured else None,
        length=pixels * 72 / 96 if pixels and is_measured else None,
        side=next((name for name in sides if name in SIDES), ""),
        wraps="beside" not in classes,
        wide="wide" in classes,
    )


def _is_no_caption(words: str, file: PictureFile) -> bool:
    """Whether the words are only what an editor filled in, such as "image" or the file's name."""
    return words == file.path.name or bool(_PLACEHOLDER.fullmatch(words))


def is_large(piece: Fragment) -> bool:
    return piece.kind == "picture" and not piece.height


def in_line(pieces: Inline) -> Inline:
    """The fragments, with each large picture given a height at which it can sit in the line."""
    result = []
    for piece in pieces:
        if is_large(piece):
            piece = replace(piece, height=_height_in_a_cell(piece))
        result.append(replace(piece, label=in_line(piece.label)) if piece.label else piece)
    return tuple(result)


def _height_in_a_cell(piece: Fragment) -> float:
    """The height in ems of a large picture that has to sit in a line."""
    width, height = _natural_size(piece.file) if piece.file else (1, 1)
    return min(4, 7 * height / width)


def _sizes_in(attributes: str) -> dict[str, float]:
    sizes = {key: float(number.replace(",", ".")) * _PIXELS_IN[unit] for key, number, unit in _SIZE.findall(attributes)}
    return {key: size for key, size in sizes.items() if size}


def natural_width(file: PictureFile) -> float:
    """A picture's width in a browser's pixels. A file that states a printer's resolution is measured by that."""
    width, _, dpi = _stored(file)
    return width * 96 / dpi if dpi >= _PRINT_DPI else width


def _natural_size(file: PictureFile) -> tuple[float, float]:
    return _stored(file)[:2]


def _stored(file: PictureFile) -> tuple[float, float, float]:
    """A picture's width, height and resolution. One that cannot be read counts as large, and is reported when drawn."""
    from PIL import Image

    try:
        if file.path.suffix.lower() != ".svg":
            with warnings.catch_warnings(action="ignore"):
                with Image.open(io.BytesIO(file.data) if file.data else file.path) as image:
                    return *image.size, float(image.info.get("dpi", [0])[0])
        with file.path.open(encoding="utf-8", errors="replace") as svg:
            tag = svg.read(20_000).partition("<svg")[2].partition(">")[0]
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return _COLUMN, _COLUMN, 0
    if len(sizes := _sizes_in(tag)) == 2:
        return sizes["width"], sizes["height"], 0
    box = _VIEW_BOX.search(tag)
    return (float(box[1]) or _COLUMN, float(box[2]) or _COLUMN, 0) if box else (_COLUMN, _COLUMN, 0)
