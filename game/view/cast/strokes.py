"""What the pictures of several creatures are drawn with."""

from collections.abc import Iterable, Sequence

import pyxel

from ...palette.roles import CRAB, GOLD, INK, PAPER
from ...rules.units import ONE, TURN, Point, cosine, sine
from ...ui.sheets import image_of
from ...ui.sprites import CLEAR, Sprite

STARS = 3


def out_from(place: Point, angle: int, far: int) -> Point:
    return place[0] + far * cosine(angle) // ONE, place[1] + far * sine(angle) // ONE


class Figure:
    """Many small pictures put together once, and then drawn as one for as long as they lie still.

    It reaches `margin` pixels beyond these points, and is drawn on in the screen's coordinates.
    """

    def __init__(self, points: Sequence[Point], margin: int) -> None:
        xs, ys = zip(*points, strict=True)
        left, top = min(xs) - margin, min(ys) - margin
        width, height = max(xs) + margin - left, max(ys) + margin - top
        self.image = pyxel.Image(width, height)
        self.image.cls(CLEAR)
        self.image.camera(left, top)
        self._box = left, top, width, height

    def add(self, sprite: Sprite, place: Point, frame: int = 0) -> None:
        """Centred on a place."""
        self.add_joints(sprite, [(place, frame)], 0)

    def add_joints(self, sprite: Sprite, joints: Iterable[tuple[Point, int]], least: int) -> None:
        """The sprite has a frame for each radius from the `least`."""
        u, v, width, height, sheet = sprite
        blt, source = self.image.blt, image_of(sheet)
        for (x, y), radius in joints:
            frame = u + (radius - least) * width
            blt(x - width // 2, y - height // 2, source, frame, v, width, height, CLEAR)

    def draw(self, x: int = 0, y: int = 0) -> None:
        left, top, width, height = self._box
        pyxel.blt(x + left, y + top, self.image, 0, 0, width, height, CLEAR)


def draw_warning_dot(x: int, y: int) -> None:
    pyxel.rect(x - 1, y - 1, 3, 3, CRAB)
    pyxel.pset(x, y, PAPER)


def draw_stars(x: int, y: int, age: int, reach: int) -> None:
    """Draw stars circling a stunned head."""
    for star in range(STARS):
        angle = 3 * age + star * TURN // STARS
        left, top = x + reach * cosine(angle) // ONE, y + reach * sine(angle) // (4 * ONE)
        pyxel.circ(left, top, 2, INK)
        pyxel.rect(left - 2, top, 5, 1, GOLD)
        pyxel.rect(left, top - 2, 1, 5, GOLD)
