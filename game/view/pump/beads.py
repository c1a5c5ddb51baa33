"""A waiting seed's bead, which looks the same in the tube and on its pool."""

from enum import IntEnum
from typing import NamedTuple

import pyxel

from ...palette.roles import INK
from ...resources.in_use import from_art
from ...ui.sprites import CLEAR
from .pictures import BEAD

DIGIT = 4  # its width in Pyxel's own font, with a gap


class Look(IntEnum):
    """The frames of the bead's picture."""

    WAITING = 0
    NEXT = 1  # its pool is the next to drain
    DRY = 2  # its pool was reached from another side, so it will be popped for nothing


class Bead(NamedTuple):
    number: int  # its place in the stack, from 1 at the bottom
    look: Look = Look.WAITING

    def draw(self, x: int, y: int) -> None:
        left, top = x - BEAD.width // 2, y - BEAD.height // 2
        pyxel.blt(left, top, _picture(self), 0, 0, BEAD.width, BEAD.height, CLEAR)


@from_art(256)
def _picture(bead: Bead) -> pyxel.Image:
    image, digits = BEAD.copy(bead.look), str(bead.number)
    if (width := DIGIT * len(digits) - 1) < BEAD.width - 2:
        image.text((BEAD.width - width) // 2, 2, digits, INK)
    return image
