"""The picture at the end of a game: a flood, an evening at the lodge, or a country in bloom."""

from enum import Enum, auto

import pyxel

from ..palette.roles import (
    CRAB,
    DEEP,
    EARTH,
    EEL,
    FOAM,
    GOLD,
    GRASS,
    INK,
    JELLY,
    LEAF,
    PAPER,
    PIKE,
    PUFFER,
    SEA,
)
from ..resources.in_use import from_art
from ..rules.units import ONE, sine
from ..screen import HEIGHT, WIDTH
from ..ui import sprites
from ..ui.sprites import Sprite
from .scenery.effects import draw_rain

ART = "wins"
DROWNED_MILL, LODGE, FARM = (Sprite(u, v, 128, 128, ART) for u, v in ((0, 0), (128, 0), (0, 128)))
SAD, WAVING, CHEERING = (Sprite(u, 128, 40, 40, ART) for u in (128, 168, 208))
RAFT, BOAT = Sprite(128, 168, 60, 14, ART), Sprite(192, 168, 64, 46, ART)
CLOUD, TULIP = Sprite(128, 186, 56, 18, ART), Sprite(160, 216, 10, 16, ART)
FLOWERS = (CRAB, GOLD, JELLY, PUFFER)  # the frames of TULIP
HORIZON, LAND_TOP = 92, 10
WEST = 4  # the frame of an eel's head that looks left


class Outcome(Enum):
    LOST = auto()
    STOPPED = auto()  # by choice, with lives left
    FINISHED = auto()


# The sky's bands from the top down, and the colour of its clouds.
SKIES = {
    Outcome.LOST: ((INK, DEEP, DEEP, PIKE), PIKE),
    Outcome.STOPPED: ((EEL, JELLY, PUFFER, GOLD), PAPER),
    Outcome.FINISHED: ((SEA, FOAM, FOAM, PAPER), PAPER),
}


def draw_farewell(outcome: Outcome, age: int, calm: bool) -> None:
    pyxel.blt(0, 0, _backdrop(outcome), 0, 0, WIDTH, HEIGHT)
    bob = 0 if calm else 2 * sine(2 * age) // ONE
    if outcome is Outcome.LOST:
        for sprite in (sprites.EEL_OUTLINE, sprites.EEL_BODY):
            for joint in range(15):
                sprite.draw(216 - 3 * joint, 120 + 3 * sine(24 * joint + age) // ONE, joint // 5)
        sprites.EEL_HEAD.draw(172, 120 + 3 * sine(24 * 14 + age) // ONE, WEST)
        RAFT.draw(84, 129 + bob)
        SAD.draw(84, 106 + bob)
        if not calm:
            draw_rain(age)
    elif outcome is Outcome.STOPPED:
        for puff in range(4):
            risen = (age // 4 + 9 * puff) % 36
            pyxel.circ(18 + risen // 3, 52 - risen, 1 + risen // 12, PAPER)
        BOAT.draw(160, 112 + bob // 2)
        WAVING.draw(86, 101)
    else:
        CHEERING.draw(82, 118 - (0 if calm else sprites.HOP[age // 8 % len(sprites.HOP)]))
        _draw_bunting(bob)


@from_art()
def _backdrop(outcome: Outcome) -> pyxel.Image:
    image = pyxel.Image(WIDTH, HEIGHT)
    _paint_sky(image, *SKIES[outcome])
    if outcome is Outcome.FINISHED:
        _paint_tulips(image)
        FARM.stamp(image, 0, 0)
    elif outcome is Outcome.STOPPED:
        image.circ(88, HORIZON - 14, 20, PAPER)
        _paint_water(image, SEA, (GOLD, JELLY, DEEP))
        LODGE.stamp(image, 0, LAND_TOP)
    else:
        _paint_water(image, SEA, (DEEP, FOAM, DEEP))
        for row in range(1, 9):  # the storm darkens it towards the foot of the screen
            image.dither(row / 8)
            image.rect(0, 132 + 6 * row, WIDTH, HEIGHT, DEEP)
        DROWNED_MILL.stamp(image, 0, LAND_TOP)
    return image


def _paint_sky(image: pyxel.Image, bands: tuple[int, ...], clouds: int) -> None:
    tall = HORIZON // len(bands)
    image.cls(bands[0])
    for number, colour in enumerate(bands[1:], 1):
        for above, share in ((8, 0.25), (4, 0.5), (0, 1)):
            image.dither(share)
            image.rect(0, number * tall - above, WIDTH, HORIZON, colour)
    image.pal(PAPER, clouds)
    for x, y in ((52, 14), (-22, 30), (216, 58), (150, -4)):
        CLOUD.stamp(image, x, y)
    image.pal()


def _paint_water(image: pyxel.Image, colour: int, glints: tuple[int, ...]) -> None:
    """Its waves are longer the nearer they are."""
    image.rect(0, HORIZON, WIDTH, HEIGHT, colour)
    for row, y in enumerate(range(HORIZON + 1, HEIGHT, 3)):
        length = 4 + row // 3
        for x in range(-(row * row * 17 % 61), WIDTH, 5 * length + 11):
            image.rect(x, y, length, 1, glints[(row + x) % len(glints)])


def _paint_tulips(image: pyxel.Image) -> None:
    """Far beds are stripes, and near ones are single flowers."""
    image.rect(0, HORIZON, WIDTH, HEIGHT, LEAF)
    image.rect(0, HORIZON, WIDTH, 7, GRASS)
    y = HORIZON + 8
    for bed in range(6):
        tall = 1 + bed // 2
        image.rect(0, y, WIDTH, tall, FLOWERS[bed % len(FLOWERS)])
        y += tall + 2
    for bed, top in enumerate(range(y, HEIGHT, TULIP.height - 4)):
        for x in range(-(bed % 2) * 5, WIDTH, TULIP.width):
            TULIP.stamp(image, x, top, bed % len(FLOWERS))


def _draw_bunting(sway: int) -> None:
    def string(x: int) -> int:
        return 10 - (x % 128 - 64) ** 2 // 420

    for flag, x in enumerate(range(0, WIDTH, 8)):
        left, right = string(x), string(x + 8)
        pyxel.tri(x + 1, left, x + 7, right, x + 4 + sway // 2, left + 8, FLOWERS[flag % 4])
        pyxel.line(x, left, x + 8, right, EARTH)
