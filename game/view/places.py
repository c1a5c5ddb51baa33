"""The places that menus stand in: a dike with a signpost, Pip's lodge, a logbook and a jetty."""

import pyxel

from ..palette.roles import GRASS, INK, LEAF
from ..screen import HEIGHT, WIDTH
from ..ui import sprites
from ..ui.layout import Box
from ..ui.sprites import Sprite
from .seascape import Seascape

SPADE, PAINTS, PUMP, KEYS, CHEST, BROOM = range(6)  # the frames of an icon, and of an emblem
ICON, EMBLEM = Sprite(0, 56, 16, 16, "frame"), Sprite(0, 72, 48, 48, "frame")
CUP, BULRUSHES = Sprite(0, 120, 40, 40, "frame"), Sprite(40, 120, 13, 16, "frame")
LANTERN, QUILL = Sprite(56, 120, 10, 13, "frame"), Sprite(72, 120, 11, 17, "frame")
WALL, LOGBOOK = (Sprite(0, 0, WIDTH, HEIGHT, ("rooms", number)) for number in (0, 1))
JETTY = Sprite(0, 120, WIDTH, 120, ("woodwork", 1))
BUNTING = Sprite(0, 199, 236, 18, ("woodwork", 2))
ROD = Sprite(0, 218, 34, 32, ("woodwork", 2))  # in its second frame the float dips
ROSETTE = Sprite(96, 218, 7, 13, ("woodwork", 2))  # gold, silver and bronze
DIKE_TOP = Sprite(0, 251, WIDTH, 5, ("woodwork", 2))
WINDOW, SHELF = Box(12, 42, 58, 50), Box(4, 152, 74, 5)  # on the wall
LEAVES = Box(5, 5, 246, 199).columns(2)  # of the logbook


def draw_large(sprite: Sprite, x: int, foot: int) -> None:
    """At twice its size, standing on a height."""
    sprite.draw_scaled(x, foot - sprite.height, 2)


def draw_dike(top: int) -> None:
    """Grass, from a height down to the foot of the screen."""
    pyxel.rect(0, top, WIDTH, HEIGHT - top, GRASS)
    for x in range(0, WIDTH, sprites.GRASS.width):
        sprites.GRASS.draw_at(x, top)
    DIKE_TOP.draw_at(0, top - 2)
    for x in (1, 11, 226, 240):
        BULRUSHES.draw_at(x, top - BULRUSHES.height)


def draw_lodge(view: Seascape, emblem: int) -> None:
    """A wall of logs, with a window on the sea and an emblem on its shelf."""
    view.fill(WINDOW)
    WALL.draw_at()
    LANTERN.draw_at(SHELF.x + 1, SHELF.y - LANTERN.height + 1)
    EMBLEM.draw(SHELF.middle[0], SHELF.y - EMBLEM.height // 2 + 1, emblem)


def draw_lookout(view: Seascape, box: Box, region: int = 0) -> None:
    """A strip of the coast, with a bank along its foot for someone to stand on."""
    view.fill(box, region)
    for rise, colour in ((4, INK), (3, GRASS), (1, LEAF)):
        pyxel.rect(box.x, box.bottom - rise, box.width, rise, colour)
    for x in (box.x + 8, box.right - 9):
        BULRUSHES.draw(x, box.bottom - 10)


def draw_angler(x: int, foot: int, age: int) -> None:
    ROD.draw_at(x + 8, foot - 38, age // 30 % 2)
    draw_large(sprites.PIP_SIDE, x, foot)
