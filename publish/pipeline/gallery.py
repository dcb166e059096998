"""index.html: every PDF in the build folder, with thumbnails, in one self-contained page."""

import base64
import io
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

import pypdfium2
from jinja2 import Environment

from publish.sources.workspace import BUNDLED, listing, natural_order

_THUMBNAIL_HEIGHT = 380
_ORDER = ("rulebook", "booklet", "cards", "selection", "deck-", "box", "components", "glossary")


@dataclass
class _Tile:
    game_title: str
    label: str
    href: str
    file: str
    pages: int
    kilobytes: int
    picture: str


def _tile(path: Path, data: bytes) -> _Tile | None:
    try:
        pdf = pypdfium2.PdfDocument(data)
    except pypdfium2.PdfiumError:
        return None
    try:
        about, page = pdf.get_metadata_dict(), pdf[0]
        if about["Creator"] != "publish":
            return None
        picture = io.BytesIO()
        page.render(scale=_THUMBNAIL_HEIGHT / max(page.get_size())).to_pil().save(picture, "JPEG", quality=82)
        label = about["Title"].removeprefix(f"{about['Subject']}: ") + " (draft)" * path.stem.endswith("-draft")
        href = quote(f"{path.parent.name}/{path.name}")
        encoded = base64.b64encode(picture.getvalue()).decode("ascii")
        return _Tile(about["Subject"], label, href, path.name, len(pdf), len(data) // 1000 + 1, encoded)
    finally:
        pdf.close()


def gallery(out: Path, games: list[str], new: Mapping[Path, bytes], stale: list[Path]) -> bytes:
    """As the folder will be once the new files are written, without the stale ones."""
    sections = []
    for game in games:
        paths = {path for path in (*listing(out / game), *new) if path.parent == out / game and path.suffix == ".pdf"}
        ordered = sorted(
            paths - set(stale), key=lambda path: ([not path.name.startswith(s) for s in _ORDER], natural_order(path))
        )
        tiles = [tile for path in ordered if (tile := _tile(path, new[path] if path in new else path.read_bytes()))]
        if tiles:
            sections.append(tiles)
    source = (BUNDLED / "templates" / "index.html").read_text(encoding="utf-8")
    return Environment(autoescape=True).from_string(source).render(sections=sections).encode("utf-8")
