"""One-sided components to pages: small ones packed together, and large ones in tiles."""

from collections.abc import Sequence
from typing import NamedTuple

from publish.drawing.items import Drawing, Group, Item, Placed, Shape, shifted
from publish.drawing.paths import IDENTITY, Box, line, moved, polygon, rectangle, turned, union
from publish.press.geometry import MARGIN, Size, Spot, best_grid, both_ways, shelves
from publish.press.marks import GREY, Captions, corner_marks, cut_lines, edge_marks, outlines
from publish.press.nesting import nested
from publish.press.placement import Stock
from publish.press.sheets import Form, Sheet, form_of
from publish.press.tiling import tiling
from publish.sources.typed import MM
from publish.text.paragraphs import label, text_width

_GAP = 3 * MM
_WIDEST_TAB = 12 * MM
_SAME_SIZE = 0.5 * MM  # so that Letter may be typed as 216 x 279 mm
_TAB_COLOR = "#e4e4e4"


class Piece(NamedTuple):
    """One copy of a component."""

    name: str
    face: Drawing


def component_sheets(pieces: Sequence[Piece], stock: Stock, captions: Captions) -> list[Sheet]:
    """Large pieces alone or in tiles, and then the rest. A bleed may run into the margin, to save a board a tile."""
    sheets, small = [], []
    for piece in pieces:
        if best_grid(stock.paper, (piece.face.width, piece.face.height)).capacity:
            small.append(piece)
        else:
            sheets += _alone(piece, stock) or _tiles(piece, stock, captions)
    gap = 2 * stock.bleed + max(stock.gap, _GAP)
    clusters = _clusters(small, stock.paper, gap)
    for page, boxes in shelves(stock.paper, [union(spot.box for _, spot in each)[2:] for each in clusters], gap):
        placed = [(piece, spot.moved_by(at.x, at.y)) for index, at in boxes for piece, spot in clusters[index]]
        items: list[Item] = [Placed(piece.face, spot.matrix) for piece, spot in placed]
        if cuts := [spot.box for piece, spot in placed if not piece.face.outline]:
            items += corner_marks(cuts, gap / 2) if stock.bleed else outlines(cuts)
        items += cut_lines(((piece.face.outline, spot.matrix) for piece, spot in placed), stock.bleed)
        names = list(dict.fromkeys(piece.name for piece, _ in placed))
        block = union(spot.box for _, spot in placed).grown(stock.bleed)
        sheets.append(Sheet(page, items, block, ", ".join(names) if len(names) <= 3 else ""))
    return sheets


def words_cut(face: Drawing, stock: Stock) -> list[str]:
    """The words that a cut between a board's tiles must cross."""
    return [] if _alone(Piece("", face), stock) else tiling(stock.paper, face).cut_words


def _clusters(pieces: Sequence[Piece], paper: Size, gap: float) -> list[list[tuple[Piece, Spot]]]:
    """Each rectangle alone, and pieces of one shape nested together, up to a page of them."""
    clusters = []
    alike: dict[Form, list[Piece]] = {}
    for piece in pieces:
        if piece.face.outline:
            alike.setdefault(form_of(piece.face), []).append(piece)
        else:
            clusters.append([(piece, Spot(Box(0, 0, piece.face.width, piece.face.height)))])
    for (size, outline), some in alike.items():
        rooms = [(width - 2 * MARGIN, height - 2 * MARGIN) for width, height in both_ways(paper)]
        upright, on_its_side = (nested(room, size, outline, gap) for room in rooms)
        slots = upright if len(upright) >= min(len(some), len(on_its_side)) else on_its_side
        clusters += [list(zip(some[start:], slots, strict=False)) for start in range(0, len(some), len(slots))]
    return clusters


def _alone(piece: Piece, stock: Stock) -> list[Sheet]:
    """One page, for what fits the paper only by running into its margins."""
    face = piece.face
    for page in both_ways(stock.paper):
        spare = page[0] - face.width, page[1] - face.height
        if min(spare) >= -_SAME_SIZE:
            box = Box(spare[0] / 2, spare[1] / 2, face.width, face.height)
            items: list[Item] = [Placed(face, moved(box.x, box.y))]
            if face.outline:
                items += cut_lines([(face.outline, moved(box.x, box.y))], stock.bleed)
            elif max(spare) > _SAME_SIZE:
                items += corner_marks([box], stock.bleed) if stock.bleed else outlines([box])
            has_room = max(spare) / 2 - stock.bleed >= MARGIN
            return [Sheet(page, items, box.grown(stock.bleed), piece.name, has_caption=has_room)]
    return []


def _tiles(piece: Piece, stock: Stock, captions: Captions) -> list[Sheet]:
    _, page, rows, _ = tiling(stock.paper, piece.face)
    sheets = []
    for row, tiles in enumerate(rows, 1):
        for column, tile in enumerate(tiles, 1):
            right, below = (
                min(_WIDEST_TAB, side - 2 * MARGIN - length) if joins else 0
                for side, length, joins in zip(page, tile[2:], (column < len(tiles), row < len(rows)), strict=True)
            )
            cut = Box(tile.x, tile.y, tile.width + right, tile.height + below)
            past = [stock.bleed + (0 if tab else stock.bleed) for tab in (right, below)]
            shown = Box(tile.x - stock.bleed, tile.y - stock.bleed, tile.width + past[0], tile.height + past[1])
            items: list[Item] = []
            if right:
                words = captions.words("Glue column {n} over this grey tab", n=column + 1)
                items.append(Group(_tab(tile.height, right, words, captions), turned(90, *tile.corners[2])))
            if below:
                words = captions.words("Glue row {n} over this grey tab", n=row + 1)
                items.append(shifted(_tab(tile.width, below, words, captions), tile.x, tile.bottom))
            board = [Placed(piece.face, moved(0, 0)), *cut_lines([(piece.face.outline, IDENTITY)], stock.bleed)]
            items += [Group(board, clip=rectangle(shown)), *edge_marks([cut], stock.bleed)]
            x, y = page[0] / 2 - cut.center[0], page[1] / 2 - cut.center[1]
            note = captions.words(
                "{component}, row {row} of {rows}, column {column} of {columns}",
                component=piece.name,
                row=row,
                rows=len(rows),
                column=column,
                columns=len(tiles),
            )
            sheets.append(Sheet(page, [shifted(items, x, y)], cut.mapped(moved(x, y)).grown(stock.bleed), note))
    return sheets


def _tab(length: float, depth: float, words: str, captions: Captions) -> list[Item]:
    """A tab for glue, hanging from a tile's edge that runs to the right from (0, 0)."""
    corners = [(0, 0), (depth / 2, depth), (length - depth / 2, depth), (length, 0)]
    style = captions.style(7, "center")
    words = words if text_width(words, style) < length - depth else captions.words("Glue")
    edge = Shape(line(*corners), stroke=GREY, line=0.3)
    return [Shape(polygon(corners), _TAB_COLOR), edge, *label(words, style, length / 2, depth / 2 + 2.5)]
