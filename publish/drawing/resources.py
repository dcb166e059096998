"""What a content stream names, and the store that puts each such thing in a PDF once.

A resource is named by a digest of its content, and belongs to no PDF. So any process can paint for any PDF.
"""

import base64
import hashlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, NamedTuple

from publish.drawing import pdf_objects
from publish.drawing.font import FontKey, Run, load_font
from publish.drawing.items import Drawing, Gradient
from publish.drawing.originals import Original
from publish.drawing.pdf_objects import Refer, dictionary
from publish.drawing.pictures import Bitmap
from publish.drawing.spaces import Space


@dataclass(eq=False, slots=True)
class Resource:
    kind: str
    name: str
    make: Callable[["Store"], Any]  # gives its PDF object. A partial can be sent to another process; a lambda cannot


class Needs(NamedTuple):
    """What a content stream needs beside it."""

    resources: tuple[Resource, ...]
    runs: tuple[Run, ...]  # whose glyphs its fonts must hold


@dataclass(eq=False, slots=True, kw_only=True)
class Painted(Drawing):
    """A drawing that has been painted in RGB, and has let its items go. It can only be placed."""

    form: Resource
    picture_widths: dict[Original, float]  # what `picture_copies.widths_in` gave for its items


class Store:
    """What one PDF holds once, however many pages use it."""

    def __init__(self, refer: Refer, copies: Mapping[str, Bitmap]) -> None:
        self.refer = refer
        self.copies = copies  # which it holds in place of large pictures, by their keys
        self._references: dict[str, Any] = {}
        self._lists: dict[tuple[str, ...], Any] = {}
        self._fonts: dict[FontKey, Any] = {}
        self._runs: list[Run] = []

    def reference(self, resource: Resource) -> Any:
        if resource.name not in self._references:
            self._references[resource.name] = self.refer(resource.make(self))
        return self._references[resource.name]

    def listing(self, needs: Needs) -> Any:
        """The Resources entry of a page or a form. Those that use the same resources share one."""
        self._runs += needs.runs
        names = tuple([each.name for each in needs.resources])
        if names not in self._lists:
            kinds: dict[str, dict[str, Any]] = {}
            for each in needs.resources:
                kinds.setdefault(each.kind, {})[each.name] = self.reference(each)
            self._lists[names] = self.refer(dictionary(**{kind: dictionary(**kinds[kind]) for kind in kinds}))
        return self._lists[names]

    def empty_font(self, key: FontKey) -> Any:
        """An object for `embed_fonts` to fill."""
        return self._fonts.setdefault(key, dictionary())

    def embed_fonts(self, *, as_truetype: bool = False) -> None:
        """Last of all, when the glyphs in use are known."""
        meanings: dict[FontKey, dict[int, str]] = {key: {} for key in self._fonts}
        # A key from another process may hold a whole font, which is slow to compare. So each is looked up once.
        runs = dict.fromkeys(self._runs)
        fonts = {id(run.font): run.font for run in runs}
        of_font = {identity: meanings[key] for identity, key in fonts.items()}
        for run in runs:
            texts = of_font[id(run.font)]
            for glyph, text in run.meanings:
                texts[glyph] = texts.get(glyph) or text
        for key, entries in self._fonts.items():
            embedded = pdf_objects.embedded_font(load_font(key), meanings[key], self.refer, as_truetype=as_truetype)
            entries.entries.update(embedded)


def _name(description: str, data: bytes = b"") -> str:
    digest = hashlib.sha256(description.encode("utf-8", "backslashreplace") + data).digest()
    return "R" + base64.b64encode(digest[:9], b"-_").decode("ascii")


@lru_cache(maxsize=256)
def graphics_state(**entries: str) -> Resource:
    return Resource("ExtGState", _name(f"state {entries}"), partial(_graphics_state, entries))


def _graphics_state(entries: dict[str, str], _: Store) -> Any:
    return dictionary(**entries)


@lru_cache(maxsize=256)
def font(key: FontKey) -> Resource:
    """Its name does not depend on where the font is installed."""
    source = Path(key.source).name.encode("utf-8") if isinstance(key.source, str) else key.source
    name = _name(f"font {key.thickened:d} {key.slanted:d} {key.weight}", source)
    return Resource("Font", name, partial(Store.empty_font, key=key))


def blank_font(text: str) -> Resource:
    return Resource("Font", _name(f"blank font {text}"), partial(_blank_font, text))


def _blank_font(text: str, store: Store) -> Any:
    return pdf_objects.blank_font(text, store.refer)


def image(bitmap: Bitmap, space: Space) -> Resource:
    return Resource("XObject", _name(f"image {type(space).__name__} {bitmap.digest}"), partial(_image, bitmap, space))


def _image(bitmap: Bitmap, space: Space, store: Store) -> Any:
    return space.image(store.copies[bitmap.original.key] if bitmap.original else bitmap, store.refer)


def shading(gradient: Gradient, space: Space) -> Resource:
    places = [f"{each + 0.0:.6f}" for each in (gradient.top, gradient.bottom, *gradient.stops)]
    description = " ".join([type(space).__name__, f"{gradient.radial:d}", *gradient.colors, *places])
    return Resource("Shading", _name(f"shading {description}"), partial(_shading, gradient, space))


def _shading(gradient: Gradient, space: Space, _: Store) -> Any:
    return space.shading(gradient)


def form(content: bytes, needs: Needs, **entries: str) -> Resource:
    data = pdf_objects.deflated(content)
    return Resource("XObject", _name(f"form {entries}", data), partial(_form, data, needs, entries))


def _form(data: bytes, needs: Needs, entries: dict[str, str], store: Store) -> Any:
    listing = store.listing(needs)
    return pdf_objects.stream(
        data, Type="/XObject", Subtype="/Form", **entries, Resources=listing, Filter="/FlateDecode"
    )


def soft_mask(mask: Resource) -> Resource:
    """The state in which things show as much as this form is light."""
    return Resource("ExtGState", _name(f"mask {mask.name}"), partial(_soft_mask, mask))


def _soft_mask(mask: Resource, store: Store) -> Any:
    return dictionary(SMask=dictionary(Type="/Mask", S="/Luminosity", G=store.reference(mask)))
