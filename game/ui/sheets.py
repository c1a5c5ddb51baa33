"""The pictures that sprites are cut from: the main resource file's, and those in `game/art/`."""

import pyxel

from ..resources.document import SIDE, image_bytes
from ..resources.in_use import from_art, further

SheetName = int | str  # an image of the main file, or the name of a file whose first image it is


@from_art()
def image_of(sheet: SheetName) -> pyxel.Image | int:
    """As `blt` takes it."""
    if isinstance(sheet, int):
        return sheet
    image = pyxel.Image(SIDE, SIDE)
    pixels(image)[:] = image_bytes(further(sheet)["images"][0])
    return image


def pixels(image: pyxel.Image) -> memoryview:
    """An image's own memory. The pointer is raw, so whoever keeps this must keep the image."""
    return memoryview(image.data_ptr()).cast("B")
