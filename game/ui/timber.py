"""Woodwork: the tarred boards that words are written on, and the frame that holds them."""

import pyxel

from ..palette.roles import DEEP, EARTH, INK
from ..resources.in_use import from_art

SIDE = 256  # of the picture of boards, which is as large as any panel
BOARD = 30  # pixels from one seam to the next
BEAM = 4  # the frame's thickness, with its outline
LEAST_FRAMED = 36  # anything smaller has only a thin edge, to leave room for its words
BRACKET = 7


@from_art()
def _boards() -> pyxel.Image:
    """Faint, so that a seam is never taken for part of a letter."""
    image = pyxel.Image(SIDE, SIDE)
    image.cls(INK)
    for x in range(BOARD, SIDE, BOARD):
        for y in range(0, SIDE, 2):
            image.pset(x, y, DEEP)
    for x in range(BOARD // 2, SIDE, BOARD):
        image.pset(x, 1, DEEP)  # a nail
    return image


def framed(x: int, y: int, width: int, height: int, edge: int) -> None:
    pyxel.rect(x + 1, y, width - 2, height, INK)
    pyxel.rect(x, y + 1, width, height - 2, INK)
    if edge == INK:
        return
    if min(width, height) < LEAST_FRAMED:
        pyxel.rectb(x + 1, y + 1, width - 2, height - 2, edge)
        return
    pyxel.rect(x + 1, y + 1, width - 2, height - 2, edge)
    pyxel.rect(x + 2, y + 2, width - 4, height - 4, EARTH)
    pyxel.blt(x + BEAM, y + BEAM, _boards(), 0, 0, width - 2 * BEAM, height - 2 * BEAM)
    for left in (x + 1, x + width - 1 - BRACKET):
        for top in (y + 1, y + height - BEAM):
            pyxel.rect(left - 1, top, BRACKET + 2, BEAM - 1, INK)
            pyxel.rect(left, top, BRACKET, BEAM - 1, edge)
            pyxel.pset(left + BRACKET // 2, top + 1, INK)
