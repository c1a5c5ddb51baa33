"""The pictures that sprites are cut from: the main resource file's, and those in `game/art/`."""

import pyxel

from ..resources.document import SIDE
from ..resources.in_use import contents, from_art, main_file

# An image of the main file, or an art file's name, with its image's number if that is not 0.
# A picture that is made from others is its own sheet.
SheetName = int | str | tuple[str, int] | pyxel.Image


@from_art()
def image_of(sheet: SheetName) -> pyxel.Image | int:
    """As `blt` takes it."""
    if not isinstance(sheet, str | tuple):
        return sheet
    name, number = (sheet, 0) if isinstance(sheet, str) else sheet
    image = pyxel.Image(SIDE, SIDE)
    pixels(image)[:] = contents(name).images[number]
    return image


def is_redrawn(sprite: tuple[int, int, int, int, SheetName]) -> bool:
    """Whether the user has drawn their own mud or seedlings in the main file."""
    return sprite in main_file().redrawn


def pixels(image: pyxel.Image) -> memoryview:
    """An image's own memory. The pointer is raw, so whoever keeps this must keep the image."""
    return memoryview(image.data_ptr()).cast("B")
