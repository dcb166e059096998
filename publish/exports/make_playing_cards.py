"""MakePlayingCards: cards on its templates, and order files for the desktop tool of chilli-axe/mpc-autofill."""

from collections.abc import Sequence
from pathlib import PurePosixPath
from xml.etree.ElementTree import Comment, Element, SubElement, indent, tostring

from publish.exports.card_files import PartPictures
from publish.exports.contents import Part
from publish.exports.job import Files, Job
from publish.exports.shops import Product, Shop

# The tool orders 63 x 88 mm cards, which these two sizes both suit.
_ORDERED = [Product("poker", "poker"), Product("euro-poker", "euro-poker", template=(816, 1110))]
SHOP = Shop(
    "MakePlayingCards", 36, [*_ORDERED, *(Product(size, size) for size in ("bridge", "tarot", "mini", "square"))]
)
ORDER_MARK = " An order from publish export mpc "
# The shop prices an order by the first of these that holds it.
_BRACKETS = (18, 36, 55, 72, 90, 108, 126, 144, 162, 180, 198, 216, 234, 396, 504, 612)


def mpc_files(job: Job) -> Files:
    pictures = SHOP.pictures(job)
    files = pictures.files()
    if not files:
        return {}
    most = _BRACKETS[-1]
    for pile in job.contents.piles():
        parts = [part for part in job.contents.parts(pile) if SHOP.product(part) in _ORDERED]
        stem = pile.stem if len(parts) == len(pile.copies) else f"{pile.stem}.poker-only"
        orders = [parts[start : start + most] for start in range(0, len(parts), most)]
        for number, order in enumerate(orders, 1):
            which = f".{number}-of-{len(orders)}" if len(orders) > 1 else ""
            files[f"{stem}{which}.xml"] = _order(order, pictures)
    return files


def _order(parts: Sequence[Part], pictures: PartPictures) -> bytes:
    """An order file, with a slot for each copy. The commonest back fills every slot that is given no other."""
    order = Element("order")
    order.append(Comment(ORDER_MARK))
    bracket = next(size for size in _BRACKETS if size >= len(parts))
    _add(order, "details", quantity=len(parts), bracket=bracket, stock="(S30) Standard Smooth", foil="false")
    fronts, backs = (_slots([paths[part] for part in parts]) for paths in (pictures.faces, pictures.backs))
    common = max(backs, key=lambda path: len(backs[path]))
    del backs[common]
    for tag, sides in (("fronts", fronts), ("backs", backs)):
        holder = SubElement(order, tag)
        for path, slots in sides.items():
            # The tool works in the order's folder, so a relative path lets the folder be moved.
            _add(holder, "card", id=path, sourceType="Local File", slots=",".join(slots), name=PurePosixPath(path).name)
    SubElement(order, "cardback").text = common
    indent(order)
    return tostring(order, encoding="unicode").encode("utf-8") + b"\n"


def _slots(paths: Sequence[str]) -> dict[str, list[str]]:
    slots: dict[str, list[str]] = {}
    for slot, path in enumerate(paths):
        slots.setdefault(path, []).append(str(slot))
    return slots


def _add(parent: Element, tag: str, **values: object) -> None:
    element = SubElement(parent, tag)
    for key, value in values.items():
        SubElement(element, key).text = str(value)
