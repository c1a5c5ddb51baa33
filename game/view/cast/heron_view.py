"""The heron: standing in its ring, flying to the next, and leaving."""

import pyxel

from ...palette.roles import CRAB, DEEP, FOAM
from ...rules.creatures.heron import FLIGHT, Heron
from ...rules.units import ONE, SECOND, TURN, sine
from ...ui.sprites import Sprite

STANDING, FLYING = Sprite(0, 0, 24, 24, "moor"), Sprite(0, 24, 24, 24, "moor")
PORTRAIT = Sprite(2, 1, 20, 20, "moor")
TARGET = Sprite(208, 80, 23, 23, "props")  # its ring
POSES = (0, 0, 0, 1, 0, 0, 2, 2)  # it watches, blinks, and peers into the water
WINGBEAT = (0, 1, 2, 1)
RING = 10  # just outside the corners of its square body
FEET = 6  # pixels below its picture's middle
SOARS = 20


def draw_heron(heron: Heron) -> None:
    (x, y), (from_x, from_y) = heron.place, heron.came_from
    leftward, left = x < from_x, heron.stunned
    TARGET.draw(x, y)
    if not left:
        pyxel.circb(x, y, 3 + heron.age // 12 % (RING - 4), FOAM)
        STANDING.draw(x, y - FEET, POSES[heron.age * 3 // SECOND % len(POSES)], leftward)
        return
    pyxel.circ(x, y, (RING - 2) * (FLIGHT - left) // FLIGHT, CRAB)  # full as it lands
    x, y = x + (from_x - x) * left**2 // FLIGHT**2, y + (from_y - y) * left**2 // FLIGHT**2
    pyxel.elli(x - 5, y - 1, 11, 4, DEEP)
    draw_flying(x, y - FEET - SOARS * sine(TURN // 2 * left // FLIGHT) // ONE, heron.age, leftward)


def draw_flying(x: int, y: int, age: int, leftward: bool = False) -> None:
    FLYING.draw(x, y, WINGBEAT[age // 4 % len(WINGBEAT)], leftward)
