"""Puddles: still, pale water in a muddy rim, with glints, lilies and a wading bird."""

import pyxel

from ...palette.roles import EARTH, FOAM, PAPER, SEA
from ...rules.masks import CELL, grow, paint, shrink, swell, where
from ...rules.sea.field import PUDDLE, Field
from ...rules.units import SECOND, Point
from ...screen import FIELD_HEIGHT, WIDTH
from ...ui import sprites
from ...ui.sheets import pixels
from .front import CELLS, UNSEEN, tiled
from .ground import Ground
from .scatter import scatter

ROW = CELL * WIDTH  # bits
ROUNDING = 3  # cells, at a corner
BULGES = sprites.Sprite(192, 120, 64, 64, "props")  # a pattern of mud
SPOTS, MARGIN = 300, 8
SPOTS_A_BIRD, MOST_BIRDS, LILY_EVERY = 15, 2, 4
GLINT = (1, 2, 3, 4, 4, 3, 2, 1, 0, 0, 0, 0)  # its length, as time goes by
GLINT_FRAMES, PECK_EVERY, PECK = 9, 4 * SECOND, SECOND
SETTLING = SECOND // 2  # frames in which a new puddle grows still and pale
WADER_LEGS = 6  # from its middle to the water


class PuddleView:
    def __init__(self, field: Field, ground: Ground) -> None:
        self._field, self._ground = field, ground
        self._image = pyxel.Image(WIDTH, FIELD_HEIGHT)
        self._shape = 0
        self._spots: list[Point] = []  # in open water
        self._birds: list[Point] = []
        self._older = pyxel.Image(WIDTH, FIELD_HEIGHT)  # shown while a new puddle settles
        self._image.cls(UNSEEN)
        self._frame = self._settling = 0
        self.update(changed=True)
        self._settling = 0

    def update(self, changed: bool) -> None:
        self._frame += 1
        self._settling = max(0, self._settling - 1)
        if not changed:
            return
        cells = self._field.cells
        shape = where(cells, PUDDLE) & self._ground.off_paths() if PUDDLE in cells else 0
        if shape != self._shape:
            self._settling = SETTLING if shape & ~self._shape else 0
            pixels(self._older)[:] = pixels(self._image)
            self._shape = shape
            self._paint(shape)

    def draw(self, calm: bool) -> None:
        if not self._shape:
            return
        if self._settling:
            pyxel.blt(0, 0, self._older, 0, 0, WIDTH, FIELD_HEIGHT, UNSEEN)
            pyxel.dither(1 - self._settling / (SETTLING + 10))
        pyxel.blt(0, 0, self._image, 0, 0, WIDTH, FIELD_HEIGHT, UNSEEN)
        time = 0 if calm else self._frame // GLINT_FRAMES
        for x, y in self._spots:
            length = GLINT[(time + x + y) % len(GLINT)]
            if (x + y) % LILY_EVERY == 0:
                sprites.LILY.draw(x, y, x % 2)
            elif length:
                pyxel.rect(x - length // 2, y, length, 1, PAPER)
                pyxel.rect(x - length // 2 + 1, y + 1, length, 1, SEA)
        for x, y in self._birds:
            pecks, age = divmod(self._frame + x * y, PECK_EVERY)
            sprites.WADER.draw(x, y - WADER_LEGS, age < PECK, bool(pecks // 2 % 2))
        pyxel.dither(1)

    def _paint(self, shape: int) -> None:
        """Where a puddle is wide, mud rounds its corners and bulges into its sides."""
        core = shape
        for _ in range(ROUNDING):
            core = shrink(core, WIDTH)
        squared = rounded = core
        for step in range(ROUNDING):
            squared = swell(squared, WIDTH)
            rounded = grow(rounded, WIDTH) if step else swell(rounded, WIDTH)
        water = shape & ~(squared & ~rounded)
        water &= ~(squared & ~shrink(water, WIDTH) & where(tiled(BULGES), EARTH))
        rim = (grow(water, WIDTH) | shape) & self._ground.off_paths() & ~water
        shade = water & ~(water >> ROW) & water << ROW  # under the far bank
        coats = (rim, EARTH), (water, FOAM), (shade, SEA)
        pixels(self._image)[:] = paint(bytes([UNSEEN]) * CELLS, *coats)

        deep = core.to_bytes(CELLS)
        self._spots = [(x, y) for x, y, _ in scatter(SPOTS, MARGIN) if deep[y * WIDTH + x]]
        roomy = [(x, y) for x, y in self._spots if deep[(y - WADER_LEGS) * WIDTH + x]]
        self._birds = roomy[::SPOTS_A_BIRD][:MOST_BIRDS]
