"""Keeping the sum of a picture's inks within what the paper can take. Limits are in per cent."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from PIL.Image import Image

_BLACK_FOR_GREY = 0.6  # about this much black darkens a shadow as one part each of cyan, magenta and yellow does


def _worked_out(formula: Any, **plates: "Image") -> "Image":
    from PIL import ImageMath

    result: Image = ImageMath.lambda_eval(lambda given: formula(**given), **plates)
    return result


def total_ink(image: "Image") -> "Image":
    """The sum of each pixel's channels, with 255 for each full ink."""
    plates = dict(zip("cmyk", image.split(), strict=False))
    return _worked_out(lambda c, m, y, k=0, **_: c + m + y + k, **plates)


def most_ink(image: "Image") -> float:
    most: Any = total_ink(image).getextrema()[1]
    return float(most) * 100 / 255


def limited(image: "Image", limit: float) -> "Image":
    """The picture within the limit. Black replaces the grey that the other three make, and then those are thinned."""
    from PIL import Image

    if most_ink(image) <= limit:
        return image
    most = int(limit * 255 / 100)

    def blacker(c: Any, m: Any, y: Any, k: Any, **tools: Any) -> Any:
        least, excess = tools["min"], tools["float"](tools["max"](c + m + y + k - most, 0))
        grey = least(excess / (3 - _BLACK_FOR_GREY), least(c, least(m, y)))
        return tools["int"](least(k + grey * _BLACK_FOR_GREY, min(255, most)))

    def thinner(ink: Any, colored: Any, black: Any, **tools: Any) -> Any:
        return tools["min"](ink, ink * (most - black) / tools["max"](colored, 1))

    c, m, y, k = image.split()
    black, colored = _worked_out(blacker, c=c, m=m, y=y, k=k), total_ink(Image.merge("RGB", (c, m, y)))
    plates = [*(_worked_out(thinner, ink=ink, colored=colored, black=black) for ink in (c, m, y)), black]
    return Image.merge("CMYK", [plate.convert("L") for plate in plates])
