"""Finding things in screenshots and exported pictures."""

from dataclasses import dataclass

from PIL import Image, ImageChops

MAGENTA = "#ff00ff"  # no part of the window has this hue
WHITE = (255, 255, 255)


@dataclass(frozen=True)
class Disc:
    x: float
    y: float
    radius: float


def magenta_disc(picture: Image.Image) -> Disc | None:
    """Where the only magenta ball is, however it is shaded."""
    red, green, blue = picture.convert("RGB").split()
    excess = ImageChops.subtract(ImageChops.darker(red, blue), green)
    box = excess.point([255 if level > 80 else 0 for level in range(256)]).getbbox()
    if not box:
        return None
    left, top, right, bottom = box
    return Disc((left + right) / 2, (top + bottom) / 2, (right - left) / 2)


def is_grey(picture: Image.Image) -> bool:
    red, green, blue = picture.convert("RGB").split()
    return red.tobytes() == green.tobytes() == blue.tobytes()


def darkest(picture: Image.Image) -> int:
    """As a level of grey, from 0 to 255."""
    return min(picture.convert("L").tobytes())


def commonest_colour(picture: Image.Image) -> tuple[int, ...]:
    counts = picture.convert("RGB").getcolors(picture.width * picture.height)
    assert counts
    colour = max(counts)[1]
    assert isinstance(colour, tuple)
    return colour
