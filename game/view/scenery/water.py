"""The sea: a short loop of pictures with wavelets and surf, played faster as the tide rises."""

from collections.abc import Sequence

import pyxel

from ...palette.roles import DEEP, SEA
from ...resources.in_use import from_art
from ...rules.sea.banks import Bank
from ...rules.sea.field import Field
from ...rules.units import ONE
from ...screen import FIELD_HEIGHT, WIDTH
from ...ui.sheets import pixels
from ...ui.sprites import RIPPLE, WHITECAP, Sprite
from .depths import depths_picture, land_of
from .drain_art import SHOAL
from .ground import paint_box
from .regions import LOOKS
from .scatter import scatter

# For each picture of the loop: how far out the surf is, and how thick its foam.
SURF = ((6, 0.2), (5, 0.4), (4, 0.6), (3, 0.8), (2, 1), (2, 1), (3, 0.5), (4, 0.25))
WAVELETS, RIPPLES, WHITECAPS = 46, 70, 22
WAVE_FRAMES = 4
SLOWEST, FASTEST = 18, 44  # 256ths of a picture in a frame


@from_art()
def _open_water(region: int, number: int) -> Sprite:
    """One picture of the loop, with no surf."""
    picture = pyxel.Image(WIDTH, FIELD_HEIGHT)
    picture.cls(SEA)
    for x, y, phase in scatter(RIPPLES):
        sway = abs((number + phase) % len(SURF) - len(SURF) // 2)
        RIPPLE.stamp(picture, x + sway, y)
    for x, y, phase in scatter(WAVELETS):
        if (age := (number + phase) % len(SURF)) < WAVE_FRAMES:
            LOOKS[region].wave.stamp(picture, x + age, y, age)
    return Sprite(0, 0, WIDTH, FIELD_HEIGHT, picture)


def draw_open_water(height: int, age: int) -> None:
    """Across the top of the screen, for a picture that is not a coast."""
    pyxel.rect(0, 0, WIDTH, height, SEA)
    _open_water(0, age * SLOWEST // ONE % len(SURF))._replace(height=height).draw_at()


class Water:
    """Each picture of the loop is made as it is first shown."""

    def __init__(self, field: Field, region: int, banks: Sequence[Bank] = ()) -> None:
        self._banks = banks
        self._field, self._region, self._look = field, region, LOOKS[region]
        self._time = 0
        self.phase = 0, 0  # the steps of the loop so far, and how many whitecaps there are
        self.make_pictures()

    def make_pictures(self) -> None:
        self._depths = pyxel.Image(WIDTH, FIELD_HEIGHT)
        pixels(self._depths)[:] = pixels(depths_picture(land_of(self._field), self._look))
        for left, top in self._banks:
            SHOAL.stamp(self._depths, left - 1, top - 2)
        self._surfaces: dict[int, pyxel.Image] = {}
        self._surfed = [0] * len(SURF)  # how many of the shores each picture has

    def update(self, tide_height: int) -> None:
        self._time += SLOWEST + (FASTEST - SLOWEST) * tide_height // ONE
        self.phase = self._time // ONE, max(0, 2 * tide_height - ONE) * WHITECAPS // ONE

    def draw(self) -> None:
        step, whitecaps = self.phase
        self.paint(pyxel.screen, step % len(SURF))
        for x, top, phase in scatter(WHITECAPS)[:whitecaps]:
            wave, age = divmod(step + phase, WAVE_FRAMES)
            WHITECAP.draw((x + wave * 37 + age * 2) % WIDTH, top, age)

    def paint(self, image: pyxel.Image, number: int = 0) -> None:
        """One picture of the loop, over the depths."""
        if number not in self._surfaces:
            self._surfaces[number] = _open_water(self._region, number).copy()
        self._add_surf(number)
        image.blt(0, 0, self._depths, 0, 0, WIDTH, FIELD_HEIGHT)
        image.blt(0, 0, self._surfaces[number], 0, 0, WIDTH, FIELD_HEIGHT, SEA)

    def _add_surf(self, number: int) -> None:
        picture, (reach, foam), shores = self._surfaces[number], SURF[number], self._field.footpaths
        new, self._surfed[number] = shores[self._surfed[number] :], len(shores)
        reach = max(2, reach * self._look.surf_reach // 100)
        for margin, colour, cover in (
            (reach, self._look.surf, foam),
            (reach - 1, SEA, 1),
            (2, DEEP, reach > 3),
        ):
            picture.dither(cover)
            for box in new:
                paint_box(picture, box, margin, colour)
        picture.dither(1)
