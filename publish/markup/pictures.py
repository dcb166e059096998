"""A chapter's pictures: finding each one's file, and whether it sits in the line or stands alone."""

import io
import re
import warnings
from dataclasses import replace

from publish.markup.context import FileContext
from publish.markup.fragments import Fragment, Inline, plain_text
from publish.sources.art import PictureFile
from publish.sources.problems import Fault

# Sizes in pixels, as a browser shows them.
_EM = 16
_COLUMN = 640
_TALLEST_IN_A_LINE = 72
_WIDEST_IN_A_LINE = 240
_PIXELS_IN = {"": 1, "px": 1, "pt": 96 / 72, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "em": _EM, "%": _COLUMN / 100}
_SIZE = re.compile(r"""(?<![\w-])(?:max-)?(width|height) *[=:] *["']?([0-9]{1,6}(?:\.[0-9]+)?)(px|pt|in|cm|mm|em|%|)""")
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
    given = _sizes_in(attributes)
    width, height = _natural_size(file)
    scale = given["width"] / width if "width" in given else given.get("height", height) / height
    width, height = width * scale, height * scale
    is_small = height <= _TALLEST_IN_A_LINE and width <= _WIDEST_IN_A_LINE
    return replace(
        piece,
        argument=file.path.name if file.data else piece.argument,
        file=file,
        label=() if _is_no_caption(plain_text(piece.label), file) else piece.label,
        height=min(max(height / _EM, 0.8), 1.5) if is_small else 0,
        width=min(1, width / _COLUMN) if given else None,
    )


def _is_no_caption(words: str, file: PictureFile) -> bool:
    """Editors fill in a word, or the file's name, which GitHub never shows."""
    return words == file.path.name or bool(_PLACEHOLDER.fullmatch(words))


def is_large(piece: Fragment) -> bool:
    return piece.kind == "picture" and not piece.height


def in_line(pieces: Inline) -> Inline:
    """With a height for each picture that has none."""
    result = []
    for piece in pieces:
        if is_large(piece):
            piece = replace(piece, height=_height_in_a_cell(piece))
        result.append(replace(piece, label=in_line(piece.label)) if piece.label else piece)
    return tuple(result)


def _height_in_a_cell(piece: Fragment) -> float:
    """In ems, for a large picture that has to sit in a line."""
    width, height = _natural_size(piece.file) if piece.file else (1, 1)
    return min(4, 7 * height / width)


def _sizes_in(attributes: str) -> dict[str, float]:
    sizes = {key: float(number) * _PIXELS_IN[unit] for key, number, unit in _SIZE.findall(attributes)}
    return {key: size for key, size in sizes.items() if size}


def _natural_size(file: PictureFile) -> tuple[float, float]:
    """A file that cannot be read counts as large. Whoever draws it says what is wrong with it."""
    from PIL import Image

    try:
        if file.path.suffix.lower() != ".svg":
            with warnings.catch_warnings(action="ignore"):
                with Image.open(io.BytesIO(file.data) if file.data else file.path) as image:
                    return image.size
        with file.path.open(encoding="utf-8", errors="replace") as svg:
            tag = svg.read(20_000).partition("<svg")[2].partition(">")[0]
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return _COLUMN, _COLUMN
    if len(sizes := _sizes_in(tag)) == 2:
        return sizes["width"], sizes["height"]
    box = _VIEW_BOX.search(tag)
    return (float(box[1]) or _COLUMN, float(box[2]) or _COLUMN) if box else (_COLUMN, _COLUMN)
