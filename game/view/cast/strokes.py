"""What the pictures of several creatures are drawn with."""

from collections.abc import Iterable, Sequence

import pyxel

from ...rules.units import ONE, TURN, Point, cosine, sine
from ...ui.sheets import image_of
from ...ui.sprites import CLEAR, EEL_BODY, EEL_HEAD, EEL_OUTLINE, Sprite

STAR, WARNING_DOT = Sprite(88, 120, 5, 5, "props"), Sprite(96, 120, 3, 3, "props")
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


def eel_parts(joints: Sequence[Point], facing: int = 0) -> list[tuple[Sprite, int, int, int]]:
    """Each sprite, with its middle and its frame, of an eel whose head is the last joint."""
    *body, head = joints
    thickening = [(x, y, 3 * number // len(body)) for number, (x, y) in enumerate(body)]
    coats = [(sprite, *joint) for sprite in (EEL_OUTLINE, EEL_BODY) for joint in thickening]
    return [*coats, (EEL_HEAD, *head, facing)]


def draw_stars(x: int, y: int, age: int, reach: int) -> None:
    """Draw stars circling a stunned head."""
    for star in range(STARS):
        angle = 3 * age + star * TURN // STARS
        STAR.draw(x + reach * cosine(angle) // ONE, y + reach * sine(angle) // (4 * ONE))
