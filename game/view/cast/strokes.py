"""What the pictures of several creatures are drawn with."""

from collections.abc import Iterable

import pyxel

from ...palette.roles import CRAB, PAPER
from ...rules.units import ONE, Point, cosine, sine
from ...ui.sheets import image_of
from ...ui.sprites import CLEAR, Sprite


def out_from(place: Point, angle: int, far: int) -> Point:
    return place[0] + far * cosine(angle) // ONE, place[1] + far * sine(angle) // ONE


def draw_joints(sprite: Sprite, joints: Iterable[tuple[Point, int]], thinnest: int = 1) -> None:
    """The sprite has a frame for each radius. There are too many joints for `Sprite.draw`."""
    u, v, side, _, sheet = sprite
    image, half = image_of(sheet), side // 2
    for (x, y), radius in joints:
        pyxel.blt(x - half, y - half, image, u + (radius - thinnest) * side, v, side, side, CLEAR)


def draw_warning_dot(x: int, y: int) -> None:
    pyxel.rect(x - 1, y - 1, 3, 3, CRAB)
    pyxel.pset(x, y, PAPER)
