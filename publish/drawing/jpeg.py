"""What a JPEG's markers say: whether it is whole, and whether PDF viewers can read it."""

from collections.abc import Iterator

START, END = b"\xff\xd8", b"\xff\xd9"
_SCAN = 0xDA
_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_ORDINARY_FRAMES = {0xC0, 0xC1, 0xC2}  # the others are lossless, hierarchical or arithmetic-coded
# The parts of a JPEG that hold only notes about it: every APPn but Adobe's, which says how to read the colours.
_NOTES = {*range(0xE0, 0xEE), 0xEF, 0xFE}


def _markers(data: bytes) -> Iterator[tuple[int, int]]:
    """Each one up to the first scan, and where its contents start. A thumbnail's are inside another's."""
    at = len(START) if data.startswith(START) else len(data)
    while 0 <= (at := data.find(b"\xff", at)) < len(data) - 4:
        marker = data[at + 1]
        if marker in (0x00, 0xFF):  # padding
            at += 1
            continue
        yield marker, at + 4
        if marker == _SCAN:
            return
        at += 2 + int.from_bytes(data[at + 2 : at + 4], "big")


def bits(data: bytes) -> int:
    """To a colour. 8 for what is not a JPEG."""
    return next((data[at] for marker, at in _markers(data) if marker in _FRAMES), 8)


def is_ordinary(data: bytes) -> bool:
    return any(marker in _ORDINARY_FRAMES for marker, _ in _markers(data))


def has_end(data: bytes) -> bool:
    """Phones put more after it, such as a film."""
    return data.endswith(END) or any(marker == _SCAN and data.find(END, at) > 0 for marker, at in _markers(data))


def without_notes(data: bytes) -> bytes:
    """Print records name a JPEG by this."""
    at = 2
    while at + 4 < len(data) and data[at] == 0xFF and data[at + 1] in _NOTES:
        at += 2 + int.from_bytes(data[at + 2 : at + 4], "big")
    return data[at:]
