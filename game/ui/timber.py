"""Woodwork: panels of tarred boards, planks and posts. Each is one picture, cut to size."""

import pyxel

from ..palette.roles import INK, SAND
from .sprites import Sprite

PANEL = Sprite(0, 0, 256, 224, "woodwork")  # its sand is painted in the colour of the edge
BEAM = 4  # the frame's thickness, with its outline
LEAST_FRAMED = 36  # a smaller panel has only a thin edge, to leave room for its words
PLANKS = {  # by the way that they point: a dark one, and the same lit
    way: [Sprite(0, top, 256, 20, ("woodwork", 1)) for top in (v, v + 20)]
    for way, v in ((0, 0), (1, 40), (-1, 80))
}
POST = Sprite(248, 0, 8, 212, ("woodwork", 2))


def framed(x: int, y: int, width: int, height: int, edge: int) -> None:
    if edge == INK or min(width, height) < LEAST_FRAMED:
        pyxel.rect(x + 1, y, width - 2, height, INK)
        pyxel.rect(x, y + 1, width, height - 2, INK)
        pyxel.rectb(x + 1, y + 1, width - 2, height - 2, edge)
        return
    pyxel.pal(SAND, edge)
    PANEL.draw_over(x, y, width, height)
    pyxel.pal()
    boards = Sprite(BEAM, BEAM, min(width, PANEL.width) - 2 * BEAM, height - 2 * BEAM, PANEL.sheet)
    boards.draw_at(x + BEAM, y + BEAM)  # in one piece, so that their seams are evenly spaced


def draw_plank(x: int, y: int, width: int, height: int, lit: bool, way: int = 0) -> None:
    """With a `way` of -1 or 1 it is a sign, which points left or right."""
    PLANKS[way][lit].draw_over(x, y, width, height)


def draw_post(x: int, top: int, foot: int) -> None:
    POST.draw_over(x - POST.width // 2, top, POST.width, foot - top)
