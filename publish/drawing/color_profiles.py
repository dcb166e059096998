"""A picture's colours as sRGB, which is how a PDF's are read."""

import io
from functools import lru_cache
from itertools import product
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.Image import Image
    from PIL.ImageCms import ImageCmsTransform

_LEVELS = (0, 16, 48, 96, 144, 200, 255)
_ALIKE = 4  # of 255: how far the many profiles that are called sRGB differ
_SPACE = slice(16, 20)  # of a profile's header


def _rgb_profile(image: "Image") -> bytes:
    """A grey or CMYK one that is left on an RGB picture says nothing about it."""
    profile: bytes = image.info.get("icc_profile") or b""
    return profile if image.mode in ("RGB", "RGBA", "P") and profile[_SPACE] not in (b"GRAY", b"CMYK") else b""


@lru_cache(maxsize=32)
def _transform(profile: bytes) -> "ImageCmsTransform | None":
    from PIL import ImageCms

    try:
        return ImageCms.buildTransform(io.BytesIO(profile), ImageCms.createProfile("sRGB"), "RGBA", "RGBA")
    except ImageCms.PyCMSError:
        return None


@lru_cache(maxsize=32)
def _changes_colors(transform: "ImageCmsTransform") -> bool:
    from PIL import Image

    before = bytes(level for color in product(_LEVELS, repeat=3) for level in (*color, 255))
    after = transform.apply(Image.frombytes("RGBA", (len(before) // 4, 1), before)).tobytes()
    return any(abs(old - new) > _ALIKE for old, new in zip(before, after, strict=True))


def has_damaged_profile(image: "Image") -> bool:
    return bool(profile := _rgb_profile(image)) and _transform(profile) is None


def to_srgb(image: "Image") -> "ImageCmsTransform | None":
    """For the picture's RGBA pixels. None if they are sRGB already."""
    transform = _transform(profile) if (profile := _rgb_profile(image)) else None
    return transform if transform and _changes_colors(transform) else None


def as_rgba(image: "Image") -> "Image":
    if image.mode.startswith("I"):  # 16-bit grey would be clipped to white
        image = image.point(lambda level: level / 257).convert("L")
    elif image.mode == "CMYK" and (profile := image.info.get("icc_profile")):
        from PIL import ImageCms

        try:
            screen = ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, io.BytesIO(profile), screen, outputMode="RGB") or image
        except ImageCms.PyCMSError as error:
            raise ValueError("its colour profile is damaged") from error
    return image.convert("RGBA")
