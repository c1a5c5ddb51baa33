"""Sprites of the main file that further art covers or stands in for, unless the user drew them.

They are known by checksums, because the file that was edited may be the built-in one.
"""

import zlib

import pyxel

from ..resources.document import SIDE
from ..resources.in_use import from_art
from . import sprites
from .sheets import pixels

# How many frames each has, and their checksum in every release.
RELEASED = {
    sprites.MUD: (1, 0xE1BEF3E6),
    sprites.REEDS[0]: (1, 0x3D6B1E6D),
    sprites.PASTURE[0]: (1, 0xFC97907A),
    sprites.TULIPS[0]: (1, 0xD6C02743),
    sprites.GRASS: (1, 0xA4D0D15E),
    sprites.SCENERY[2][0]: (1, 0xB55C7D9F),
    sprites.SCENERY[3][0]: (1, 0x37B59FCE),
    sprites.WAVELET: (4, 0xA1E4204B),
    sprites.LOCK: (1, 0xD489094D),
}


@from_art()
def is_redrawn(sprite: sprites.Sprite) -> bool:
    (u, v, width, height, sheet), (frames, checksum) = sprite, RELEASED[sprite]
    image = pyxel.images[int(sheet)]
    starts = range(v * SIDE + u, (v + height) * SIDE, SIDE)
    return (
        zlib.crc32(b"".join(pixels(image)[at : at + frames * width] for at in starts)) != checksum
    )
