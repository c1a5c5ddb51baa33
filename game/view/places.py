"""The places that menus stand in: a dike with a signpost, Pip's lodge, a logbook and a jetty."""

import pyxel

from ..palette.roles import CRAB, DEEP, EARTH, FOAM, GOLD, GRASS, INK, LEAF, PAPER, SAND, SEA
from ..resources.in_use import from_art
from ..rules.chance import Chance
from ..screen import HEIGHT, WIDTH
from ..ui import sprites
from ..ui.layout import Box
from ..ui.sheets import image_of
from ..ui.sprites import Sprite
from .seascape import Seascape

SPADE, PAINTS, PUMP, KEYS, CHEST, BROOM = range(6)  # the frames of an icon, and of an emblem
ICON, EMBLEM = Sprite(0, 56, 16, 16, "frame"), Sprite(0, 72, 48, 48, "frame")
CUP, BULRUSHES = Sprite(0, 120, 40, 40, "frame"), Sprite(40, 120, 13, 16, "frame")
LANTERN, QUILL = Sprite(56, 120, 10, 13, "frame"), Sprite(72, 120, 11, 17, "frame")
LOG, PLANK, POINT = 14, 16, 9  # the thickness of a log and of a plank, and a sign's point
WINDOW, SHELF, FLOOR = Box(12, 42, 58, 50), Box(4, 152, 74, 5), 168
BOOK = Box(1, 2, 254, 208)
LEAVES = BOOK.inset(4, 3).split_bottom(3)[0].columns(2)


def draw_large(sprite: Sprite, x: int, foot: int, frame: int = 0) -> None:
    """At twice its size, standing on a height."""
    u, v, width, height, sheet = sprite
    left, top = x - width // 2, foot - height * 3 // 2
    pyxel.blt(left, top, image_of(sheet), u + frame * width, v, width, height, SEA, scale=2)


def draw_post(x: int, top: int, foot: int) -> None:
    pyxel.rect(x - 4, top + 1, 8, foot - top - 1, INK)
    pyxel.rect(x - 3, top, 6, 1, INK)
    pyxel.rect(x - 3, top + 1, 6, foot - top - 2, EARTH)
    pyxel.rect(x - 3, top + 1, 1, foot - top - 2, SAND)
    pyxel.rect(x - 3, top + 1, 5, 1, SAND)


def draw_sign(box: Box, way: int, lit: bool) -> None:
    """A tarred plank that points left (-1) or right (1). A lit one is painted."""
    for inset, colour in enumerate((INK, PAPER if lit else SAND, GOLD if lit else INK)):
        plank = box.inset(inset)
        end = plank.right - POINT if way > 0 else plank.x + POINT - 1
        pyxel.rect(
            plank.x + (POINT if way < 0 else 0), plank.y, plank.width - POINT, plank.height, colour
        )
        tip = end + way * (POINT - 1)
        pyxel.tri(end, plank.y, end, plank.bottom - 1, tip, plank.middle[1], colour)


def draw_dike(top: int) -> None:
    """Grass, from a height down to the foot of the screen."""
    pyxel.rect(0, top, WIDTH, HEIGHT - top, GRASS)
    pyxel.blt(0, top - BULRUSHES.height, _dike(), 0, 0, WIDTH, _dike().height, SEA)


def draw_jetty(top: int) -> None:
    pyxel.blt(0, top, _planks(), 0, 0, WIDTH, HEIGHT - top)
    pyxel.rect(0, top, WIDTH, 1, INK)
    pyxel.rect(0, top + 1, WIDTH, 1, SAND)


def draw_lodge(view: Seascape, emblem: int) -> None:
    """A wall of logs, with a window on the sea and an emblem on its shelf."""
    pyxel.blt(0, 0, _lodge(), 0, 0, WIDTH, HEIGHT)
    view.fill(WINDOW)
    x, y = WINDOW.middle
    pyxel.rect(x - 1, WINDOW.y, 2, WINDOW.height, PAPER)
    pyxel.rect(WINDOW.x, y - 10, WINDOW.width, 2, PAPER)
    EMBLEM.draw(SHELF.middle[0], SHELF.y - EMBLEM.height // 2 + 1, emblem)


def draw_logbook() -> None:
    pyxel.blt(0, 0, _logbook(), 0, 0, WIDTH, HEIGHT)


def draw_lookout(view: Seascape, box: Box, region: int = 0) -> None:
    """A strip of the coast, with a bank along its foot for someone to stand on."""
    view.fill(box, region)
    for rise, colour in ((4, INK), (3, GRASS), (1, LEAF)):
        pyxel.rect(box.x, box.bottom - rise, box.width, rise, colour)
    for x in (box.x + 8, box.right - 9):
        BULRUSHES.draw(x, box.bottom - 10)


def draw_angler(x: int, foot: int, age: int) -> None:
    """Pip with a rod, and a float that bobs."""
    tip, bob = x + 38, foot - 9 + age // 30 % 2
    pyxel.line(x + 8, foot - 11, tip, foot - 38, INK)
    pyxel.line(x + 8, foot - 10, tip, foot - 37, EARTH)
    pyxel.line(tip, foot - 36, tip, bob, INK)
    pyxel.rect(tip - 1, bob, 3, 2, CRAB)
    pyxel.rect(tip - 3, foot - 7, 7, 1, FOAM)
    draw_large(sprites.PIP_SIDE, x, foot)


def draw_rosette(x: int, y: int, colour: int) -> None:
    for side in (-1, 1):
        pyxel.line(x + side, y + 3, x + 2 * side, y + 6, CRAB)
    pyxel.circ(x, y, 3, colour)
    pyxel.circb(x, y, 1, EARTH)


def draw_bunting(left: int, right: int, y: int) -> None:
    """On a line that sags between its ends."""
    half, colours = (right - left) // 2, (CRAB, PAPER, DEEP, GOLD)
    for number, x in enumerate(range(left, right - 8, 10)):
        start, end = (y + 8 - 8 * (at - left - half) ** 2 // half**2 for at in (x, x + 10))
        pyxel.tri(x + 1, start, x + 9, end, x + 5, start + 9, colours[number % len(colours)])
        pyxel.trib(x + 1, start, x + 9, end, x + 5, start + 9, INK)
        pyxel.line(x, start, x + 10, end, INK)


@from_art()
def _dike() -> pyxel.Image:
    top = BULRUSHES.height
    image = pyxel.Image(WIDTH, top + sprites.GRASS.height)
    image.cls(SEA)
    for x in range(0, WIDTH, sprites.GRASS.width):
        sprites.GRASS.stamp(image, x, top)
    for row, colour in enumerate((FOAM, INK, SAND, SAND, EARTH)):
        image.rect(0, top - 2 + row, WIDTH, 1, colour)
    for x in (1, 11, 226, 240):
        BULRUSHES.stamp(image, x, 0)
    return image


@from_art()
def _planks() -> pyxel.Image:
    image, chance = pyxel.Image(WIDTH, HEIGHT), Chance(4)
    image.cls(EARTH)
    for y in range(0, HEIGHT, PLANK):
        image.rect(0, y, WIDTH, 1, INK)
        joint = chance.below(WIDTH)
        image.rect(joint, y, 1, PLANK, INK)
        for nail in (-3, 3):
            image.pset(joint + nail, y + PLANK // 2, SAND)
    return image


@from_art()
def _lodge() -> pyxel.Image:
    image, chance = pyxel.Image(WIDTH, HEIGHT), Chance(6)
    image.cls(EARTH)
    for y in range(0, FLOOR, LOG):
        for row, height, colour, cover in ((1, 2, SAND, 0.5), (LOG - 4, 3, INK, 0.5)):
            image.dither(cover)
            image.rect(0, y + row, WIDTH, height, colour)
        image.dither(1)
        image.rect(0, y + LOG - 1, WIDTH, 1, INK)
        for _ in range(4):
            image.rect(chance.below(WIDTH), y + 5 + chance.below(3), 4 + chance.below(12), 1, INK)
        image.ellib(chance.below(WIDTH), y + 4, 7, 4, INK)
    image.blt(0, FLOOR, _planks(), 0, 0, WIDTH, HEIGHT - FLOOR)
    for margin, colour in ((4, INK), (3, PAPER), (1, INK)):
        image.rect(*WINDOW.inset(-margin), colour)
    for x in (WINDOW.x - 11, WINDOW.right + 3):  # the shutters
        shutter = Box(x, WINDOW.y - 3, 8, WINDOW.height + 6)
        image.rect(*shutter, INK)
        image.rect(*shutter.inset(1), LEAF)
        image.rect(*shutter.inset(2, 16), CRAB)
    image.rect(*SHELF, INK)
    image.rect(*SHELF.inset(1), SAND)
    for x in (SHELF.x + 8, SHELF.right - 12):
        image.tri(x, SHELF.bottom, x + 4, SHELF.bottom, x, SHELF.bottom + 7, INK)
    LANTERN.stamp(image, SHELF.x + 1, SHELF.y - LANTERN.height + 1)
    return image


@from_art()
def _logbook() -> pyxel.Image:
    image = pyxel.Image(WIDTH, HEIGHT)
    image.blt(0, 0, _planks(), 0, 0, WIDTH, HEIGHT)
    image.rect(*BOOK, INK)
    image.rect(*BOOK.inset(1), CRAB)
    spine = LEAVES[1].x
    for leaf in LEAVES:
        for drop, colour in ((4, INK), (3, SAND), (2, PAPER), (1, SAND), (0, PAPER)):
            image.rect(leaf.x, leaf.y + drop, leaf.width, leaf.height, colour)
    top, height = LEAVES[0].y, LEAVES[0].height + 4
    for reach, cover in ((5, 0.25), (3, 0.5), (1, 1)):
        image.dither(cover)
        image.rect(spine - reach, top, 2 * reach, height, SAND)
    image.tri(spine - 14, top - 1, spine + 14, top - 1, spine, top + 2, CRAB)
    image.rect(spine, top + 2, 1, height - 2, EARTH)
    for y in range(top + 14, top + height - 8, 24):
        image.rect(spine, y, 1, 7, INK)  # a stitch
    return image
