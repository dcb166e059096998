"""index.html: every PDF in the build folder, with thumbnails, in one self-contained page."""

from collections.abc import Mapping
from pathlib import Path
from urllib.parse import quote

from jinja2 import Environment

from publish.pipeline import cache
from publish.pipeline.ownership import sealed
from publish.pipeline.requests import Pdf, Tile
from publish.pipeline.tiles import tile_of
from publish.sources.workspace import BUNDLED, listing, natural_order

_ORDER = ("rulebook", "booklet", "cards", "selection", "deck-", "box", "components", "glossary")


def gallery(out: Path, games: list[str], new: Mapping[Path, Pdf], stale: list[Path]) -> dict[Path, bytes]:
    """The page as the folder will be once the new files are written, without the stale ones; and its thumbnails."""
    kept_in = out / cache.FOLDER / "thumbnails"
    before, kept = cache.read_entry(kept_in) or {}, {}
    sections = []
    for game in games:
        on_disk = filter(Path.is_file, listing(out / game))
        paths = {path for path in (*on_disk, *new) if path.parent == out / game and path.suffix == ".pdf"}
        files = []
        for path in sorted(paths - set(stale), key=_place_on_the_page):
            data, _, tile = new[path] if path in new else Pdf(path.read_bytes(), 0)
            key = cache.digest(cache.installation().encode("ascii") + cache.digest(data).encode("ascii"))
            if tile := tile or (Tile(*before[key]) if key in before else tile_of(data)):
                kept[key] = tile
                link = {"href": quote(f"{game}/{path.name}"), "file": path.name, "kilobytes": len(data) // 1000 + 1}
                label = f"{tile.label} (draft)" if path.stem.endswith("-draft") else tile.label
                files.append(tile._asdict() | link | {"label": label})
        sections += [files] if files else []
    source = (BUNDLED / "templates" / "index.html").read_text(encoding="utf-8")
    page = Environment(autoescape=True).from_string(source).render(sections=sections)
    return {out / "index.html": sealed(page.encode("utf-8")), kept_in: cache.entry_bytes(kept)}


def _place_on_the_page(path: Path) -> tuple[object, ...]:
    return [not path.name.startswith(start) for start in _ORDER], natural_order(path)
