"""The view behind a screen: sky, clouds, a far coast with its mills and church, and open water."""

from typing import NamedTuple

import pyxel

from ..palette.roles import DEEP, EARTH, GOLD, GRASS, LEAF, PAPER, SAND, SEA
from ..resources.in_use import from_art
from ..screen import HEIGHT, WIDTH
from ..ui.layout import Box
from ..ui.sheets import image_of
from ..ui.sprites import Sprite

HORIZON, WATER = 132, 124  # the heights of the sky and of the water, in their picture
ART, DITHER = "seascapes", 4  # the file, and the rows after which its dithering repeats
FROM_A_WINDOW = 12  # the left edge of what it shows
CLOUDS = (
    Sprite(0, 0, 72, 28, "frame"),
    Sprite(72, 0, 48, 18, "frame"),
    Sprite(120, 0, 32, 10, "frame"),
)
MILL, CHURCH = Sprite(160, 0, 9, 24, "frame"), Sprite(176, 0, 24, 24, "frame")
FARM, TREES = Sprite(200, 0, 18, 24, "frame"), Sprite(224, 0, 16, 24, "frame")
SAILS, GULL = Sprite(0, 32, 17, 17, "frame"), Sprite(72, 32, 9, 5, "frame")
BOAT = Sprite(96, 32, 16, 15, "frame")
BANK, HUB = 5, 17  # the heights of the far dike and of a mill's axle, over the horizon
RIPPLE_STEPS = (0, 1, 2, 1)  # how far the wavelets swing
# Each cloud's picture, its start, its height in hundredths of the sky, and its frames to a pixel.
DRIFT = ((2, 150, 66, 40), (2, 20, 58, 34), (1, 280, 46, 24), (1, 130, 10, 20), (0, 196, 20, 14))


class Outlook(NamedTuple):
    image: int  # of the art file with its sky and its water
    sun: int  # the colour of the sun or moon
    sun_at: tuple[int, int]  # across, and in hundredths of the way down the sky
    mills: tuple[int, ...]
    village: tuple[tuple[Sprite, int], ...]


_DAY = Outlook(
    0,
    GOLD,
    (36, 22),
    (22, 58, 226),
    ((TREES, 76), (TREES, 150), (CHURCH, 168), (FARM, 192), (TREES, 238), (FARM, 0)),
)
_EVENING = Outlook(
    1,
    PAPER,
    (112, 84),
    (14, 204, 238),
    ((CHURCH, 40), (FARM, 64), (TREES, 24), (TREES, 176)),
)
_NIGHT = Outlook(
    2,
    PAPER,
    (30, 34),
    (30, 240),
    ((TREES, 2), (CHURCH, 196), (FARM, 176), (FARM, 50)),
)
OUTLOOKS = (_DAY, _DAY, _EVENING, _NIGHT)  # by a coast's region, which is 0 if it has none


class Seascape:
    def __init__(self) -> None:
        self.age = 0

    def update(self, calm: bool = False) -> None:
        """When it is calm, nothing moves."""
        if not calm:
            self.age += 1

    def cover_screen(self, region: int = 0, horizon: int = HORIZON) -> None:
        """The far coast stands on the horizon, which is a height on the screen."""
        age, outlook = self.age, OUTLOOKS[region]
        coast = _coast(outlook)
        pyxel.rect(0, 0, WIDTH, HEIGHT, SEA)
        pyxel.blt(0, 0, _sky(outlook, horizon), 0, 0, WIDTH, horizon)
        for number, start, height, slowness in DRIFT:
            if CLOUDS[number].height > horizon // 3:
                continue
            x = (start + age // slowness) % (WIDTH + 80) - 40
            CLOUDS[number].draw(x, (horizon - MILL.height) * height // 100 + 4)
        for number, (lead, height) in enumerate(((120, 46), (134, 52), (108, 55))):
            x = (lead + age // 5) % (WIDTH + 60) - 30
            GULL.draw(x, horizon * height // 100, (age // 14 + number) % 2)
        pyxel.blt(0, horizon - coast.height, coast, 0, 0, WIDTH, coast.height, SEA)
        for x in outlook.mills:
            SAILS.draw(x, horizon - HUB, (age // 10 + x) % 4)
        pyxel.rect(0, horizon + WATER, WIDTH, HEIGHT, DEEP)
        swing = RIPPLE_STEPS[age // 16 % len(RIPPLE_STEPS)]
        for x in (swing - WIDTH, swing):
            Sprite(0, HORIZON, WIDTH, WATER, (ART, outlook.image)).draw_at(x, horizon)

    def fill(self, box: Box, region: int = 0) -> None:
        """As much of the view as a window shows."""
        pyxel.clip(*box)
        pyxel.camera(min(FROM_A_WINDOW, WIDTH - box.width) - box.x, -box.y)
        self.cover_screen(region, box.height * 3 // 4)
        pyxel.camera()
        pyxel.clip()


@from_art(8)
def _sky(outlook: Outlook, height: int) -> pyxel.Image:
    """Squeezed to this height, with its sun or moon."""
    image, whole = pyxel.Image(WIDTH, height), image_of((ART, outlook.image))
    for y in range(0, height, DITHER):
        image.blt(0, y, whole, 0, y * HORIZON // height // DITHER * DITHER, WIDTH, DITHER)
    for radius, cover in ((15, 0.25), (10, 1)):
        image.dither(cover)
        image.circ(outlook.sun_at[0], height * outlook.sun_at[1] // 100, radius, outlook.sun)
    return image


@from_art()
def _coast(outlook: Outlook) -> pyxel.Image:
    image = pyxel.Image(WIDTH, MILL.height + BANK - 1)
    image.cls(SEA)
    for sprite, x in outlook.village:
        sprite.stamp(image, x, 0)
    for x in outlook.mills:
        MILL.stamp(image, x - MILL.width // 2, 0)
    for row, colour in enumerate((GRASS, LEAF, LEAF, EARTH, SAND)):
        image.rect(0, image.height - BANK + row, WIDTH, 1, colour)
    return image
