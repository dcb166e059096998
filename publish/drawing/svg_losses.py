"""What drawing programs put in an SVG that the renderer leaves out, and the pictures inside one."""

import base64
import io
import re
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote_to_bytes
from xml.etree.ElementTree import Element

from PIL import Image

from publish.drawing import jpeg
from publish.drawing.color_profiles import as_rgba, to_srgb
from publish.drawing.svg_styles import Styled, tag_of
from publish.sources import limits

_AS_PNG = "Export the picture as a PNG"
_PAINTS = {"meshgradient": "a mesh gradient", "meshGradient": "a mesh gradient", "hatch": "a hatch"}
_REFERENCE = re.compile(r"url\(['\"]?#([^'\")]+)")
_LINKS = ("href", "{http://www.w3.org/1999/xlink}href")
_KINDS = {"PNG": ("png",), "JPEG": ("jpeg", "jpg"), "WEBP": ("webp",), "GIF": ("gif",), "BMP": (), "TIFF": ()}


def losses_in(root: Element, shown: list[Styled]) -> Iterator[str]:
    paints = {each.get("id"): _PAINTS[tag_of(each)] for each in root.iter() if tag_of(each) in _PAINTS}
    # A switch has other children to draw in their place.
    replaced = {child for each in root.iter() if tag_of(each) == "switch" for child in each[:-1]}
    for element, style, unknown_colors in shown:
        tag = tag_of(element)
        for color in unknown_colors:
            yield f'has the colour "{color}", which cannot be drawn. Write it as #rrggbb'
        for name in _REFERENCE.findall(style.get("fill", "") + style.get("stroke", "")):
            if name in paints:
                yield f"has {paints[name]}, which is left out. {_AS_PNG}"
        if tag == "flowRoot" and (words := _words(element)):
            yield f'has flowed text, "{words}", which is left out. In Inkscape, choose Text > Convert to Text'
        elif tag == "foreignObject" and element not in replaced and len(element):
            what = f'the words "{words}"' if (words := _words(element)) else "an angular gradient, a blur or the like"
            yield f"has {what} as HTML (a foreignObject), which is left out. {_AS_PNG}"


def _words(element: Element) -> str:
    words = " ".join(" ".join(element.itertext()).split())
    return words if len(words) <= 30 else words[:30].rstrip() + "…"


def mend_pictures(shown: list[Styled]) -> list[str]:
    """Each that the renderer would skip or miscolour is put back as a PNG. Returns the losses."""
    losses = []
    for element in (each.element for each in shown if tag_of(each.element) in ("image", "feImage")):
        for name in (name for name in _LINKS if name in element.attrib):
            try:
                element.set(name, _readable(element.attrib[name].strip()))
            except (OSError, SyntaxError, ValueError, Image.DecompressionBombError):
                losses.append(f"has a picture inside it that cannot be read, and is left out. {_AS_PNG}")
    return losses


def _readable(address: str) -> str:
    """The address is the picture itself, or the path of a file that is known to be in the workspace."""
    if address.startswith(("#", "data:image/svg")):
        return address
    if address.startswith("data:"):
        header, _, body = address.partition(",")
        data = base64.b64decode(unquote_to_bytes(body) + b"==") if "base64" in header else unquote_to_bytes(body)
        kind = header.removeprefix("data:image/").partition(";")[0]
    else:
        data, kind = Path(address).read_bytes(), Path(address).suffix[1:].lower()
    image = Image.open(io.BytesIO(data), formats=list(_KINDS))
    if image.width * image.height > limits.PICTURE_PIXELS:
        raise ValueError("too many pixels")
    image.decodermaxblock = len(data)
    transform, is_jpeg = to_srgb(image), data.startswith(jpeg.START)
    is_odd_jpeg = is_jpeg and not (image.mode != "CMYK" and jpeg.is_ordinary(data) and jpeg.has_end(data))
    if kind in _KINDS["JPEG" if is_jpeg else image.format or ""] and not (transform or is_odd_jpeg):
        image.verify()
        return address
    pixels = transform.apply(as_rgba(image)) if transform else as_rgba(image)
    pixels.save(png := io.BytesIO(), "PNG", compress_level=1)
    return "data:image/png;base64," + base64.b64encode(png.getvalue()).decode("ascii")
