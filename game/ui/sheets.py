"""The pictures that sprites are cut from: the main resource file's, and those in `game/art/`."""

from functools import cache

import pyxel

from ..resources.document import SIDE, art_file, image_bytes, read_document

SheetName = int | str  # an image of the main file, or the name of a file whose first image it is


@cache
def image_of(sheet: SheetName) -> pyxel.Image | int:
    """As `blt` takes it."""
    if isinstance(sheet, int):
        return sheet
    image = pyxel.Image(SIDE, SIDE)
    pixels(image)[:] = image_bytes(read_document(art_file(sheet))["images"][0])
    return image


def pixels(image: pyxel.Image) -> memoryview:
    """An image's own memory. The pointer is raw, so whoever keeps this must keep the image."""
    return memoryview(image.data_ptr()).cast("B")
