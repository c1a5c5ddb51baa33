"""The moving edge of a flood, as a number for each cell, and the pictures that are made from it.

A cell's number is its *age*. It is small ahead of the flood, jumps to `REACHED` when the flood
takes the cell, and then counts frames. The height of the sea bed is added to it, so banks dry
before hollows, and a straight edge looks ragged. A picture is then two table look-ups: from age to
stage, and from stage and texture to colour.
"""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache

import pyxel

from ...palette.roles import JELLY
from ...resources.in_use import from_art
from ...rules.masks import CELL, blend, flags, grow, where, within, without
from ...screen import FIELD_HEIGHT, WIDTH
from ...ui.sheets import image_of, pixels
from ...ui.sprites import Sprite

CELLS = WIDTH * FIELD_HEIGHT
UNSEEN = JELLY  # the transparent colour, since the sea's own is used
SHADES = 16  # of a texture, and of the bed's height
REACHED, OLDEST = 36, 256 - SHADES
RING = 5  # added to a cell's age by each ring round the flood that it lies in
CREST = 48  # the age at which the foam breaks
LIP_EVERY = 4  # frames
BAND = 4 * WIDTH


class Front:
    """It watches for cells that take one of the values in `taken`, and works only on their rows."""

    def __init__(self, before: bytes, taken: Sequence[int], bed: Sprite, allowed: bytes) -> None:
        """`allowed` has a 1 for each cell that it may draw on."""
        self.rows = slice(0, 0)  # of cells, in whole rows
        self.ages = bytearray(CELLS)  # with the bed's height
        self.area = 0
        self.idle = 0  # frames since the flood took a cell
        self._before, self._bed, self._allowed = before, tiled(bed), allowed
        self._taken = taken
        self.counts = bytearray(CELLS)  # the ages of reached cells, without the bed
        self._open = self._reached = self._heights = self._ahead = self._rings = self._lip = 0
        self._lip_due = self._expected = 0
        self._region = b""
        self._seen = b""  # the cells that it last followed

    def _include(self, first: int, last: int) -> None:
        """Widen its rows to hold these two cells."""
        start, stop = first - first % WIDTH, last - last % WIDTH + WIDTH
        if self.rows.stop:
            start, stop = min(start, self.rows.start), max(stop, self.rows.stop)
        if (rows := slice(start, stop)) != self.rows:
            self.rows, self._rings, self._lip_due = rows, 0, 0
            old = where(self._before[rows], *self._taken)
            self._open = without(int.from_bytes(self._allowed[rows]), old)
            self._expected = int.from_bytes(self._region[rows]) & self._open
            self._heights = int.from_bytes(self._bed[rows])
            self._reached = int.from_bytes(self.counts[rows].translate(_ANY))

    def expect(self, region: bytes) -> None:
        """`region` has a 1 for each cell that the flood will take next. It may be empty."""
        self._region, self._rings, self._seen = region, 0, b""
        if 1 in region:
            self._include(region.find(1), region.rfind(1))
        self._expected = int.from_bytes(region[self.rows]) & self._open

    def follow(self, cells: bytearray, rings: Sequence[int] = ()) -> None:
        """`rings` are widths."""
        if cells == self._seen:
            return
        self._seen = bytes(cells)
        for start in (*range(0, self.rows.start, BAND), *range(self.rows.stop, CELLS, BAND)):
            band, taken = slice(start, min(start + BAND, CELLS)), self._taken
            now, before = cells[band], self._before[band]
            if now != before and flags(now, *taken) != flags(before, *taken):
                self._include(start, band.stop - 1)
        rows = self.rows
        reached = where(cells[rows], *self._taken) & self._open
        if new := without(reached, self._reached):
            counts = int.from_bytes(self.counts[rows]) | new * REACHED
            self.counts[rows] = counts.to_bytes(rows.stop - rows.start)
            self._reached, self.idle = reached, 0
            self.area += new.bit_count()
        self._ahead = without(self._expected, reached)
        if self._ahead and (new or not self._rings):
            self._rings = _rings_round(reached, rings, self._ahead)

    def grow_older(self, frames: int = 1, level: int = 0) -> None:
        """`level` is the age of all that lies far ahead."""
        rows = self.rows
        self.idle += frames
        self.counts[rows] = counts = self.counts[rows].translate(_older(frames))
        ages = int.from_bytes(counts) + self._heights
        if self._ahead:
            ages += self._ahead * level + self._rings
            self._lip_due -= 1
            if self._lip_due < 0:
                self._lip, self._lip_due = self._find_lip(counts), LIP_EVERY
            if lip := self._lip & self._ahead:
                crest_ages = lip * (CREST - 1) + (self._heights & lip * 3)
                ages = blend(ages, crest_ages, where=lip)
        self.ages[rows] = ages.to_bytes(len(counts))

    def _find_lip(self, counts: bytearray) -> int:
        """Where water waits beside bare mud, it has a lip of foam of uneven width."""
        near = grow(int.from_bytes(counts.translate(_BARE)), WIDTH) & self._ahead
        if not near:
            return 0
        uneven, rougher = self._heights >> 1, self._heights >> 2  # a bit of each cell's height
        return near | grow(near, WIDTH) & uneven | grow(near, WIDTH, by=3) & rougher


class Layer:
    """One picture of a front."""

    def __init__(self) -> None:
        self._image = pyxel.Image(WIDTH, FIELD_HEIGHT)
        self._pixels = pixels(self._image)
        self._rows = slice(0, 0)
        self._unseen = UNSEEN

    def paint(self, front: Front, stages: bytes, texture: bytes, colours: bytes) -> None:
        """`stages` is from `timeline`, and `colours` from `colouring`."""
        self._rows = rows = front.rows
        self._unseen = colours[0]  # that of stage 0, which is never drawn
        staged = front.ages[rows].translate(stages)
        mixed = int.from_bytes(staged) | _part(texture, rows.start, rows.stop)
        self._pixels[rows] = mixed.to_bytes(len(staged)).translate(colours)

    def draw(self) -> None:
        top, bottom = self._rows.start // WIDTH, self._rows.stop // WIDTH
        pyxel.blt(0, top, self._image, 0, top, WIDTH, bottom - top, self._unseen)

    def draw_part(self, x: int, y: int, width: int, height: int) -> None:
        height = min(height, self._rows.stop // WIDTH - y)
        if height > 0 and y >= self._rows.start // WIDTH:
            pyxel.blt(x, y, self._image, x, y, width, height, self._unseen)


def timeline(starts: Sequence[int]) -> bytes:
    """A table from age to stage, given the rising ages at which stages 1, 2 and so on start."""
    table = bytearray(256)
    for stage, start in enumerate(starts, 1):
        table[start:] = bytes([stage * SHADES]) * (256 - start)
    return bytes(table)


def colouring(stages: int, colour: Callable[[int, int], int]) -> bytes:
    """A table of `colour(stage, shade)`. Stage 0, and any after the last, is not drawn."""
    return bytes(
        colour(stage, shade) if 0 < stage <= stages else UNSEEN
        for stage in range(SHADES)
        for shade in range(SHADES)
    )


@from_art()
def tiled(sprite: Sprite, shift: int = 0) -> bytes:
    """A texture laid over the whole field, and moved left by `shift`."""
    image = pyxel.Image(WIDTH, FIELD_HEIGHT)
    u, v, width, height, sheet = sprite
    for y in range(0, FIELD_HEIGHT, height):
        for x in range(-shift, WIDTH, width):
            image.blt(x, y, image_of(sheet), u, v, width, height)
    return bytes(pixels(image))


_ANY = bytes([0] + [1] * 255)
_BARE = bytes(count >= CREST for count in range(256))


def _rings_round(shape: int, widths: Sequence[int], water: int) -> int:
    """The ages that the rings add to `water`. It works only on the rows that are near both."""
    total, reach = 0, CELL * WIDTH * sum(widths)
    if not (shape := shape & (1 << water.bit_length() + reach) - 1):
        return 0
    last = max((cells ^ cells - 1).bit_length() - 1 for cells in (shape, water))
    dropped = max(0, last - reach)
    shape >>= dropped
    for width in widths:
        shape = grow(shape, WIDTH, by=width)
        total += shape
    return within(total * RING << dropped, water)


@cache
def _older(frames: int) -> bytes:
    return bytes(age and min(age + frames, OLDEST) for age in range(256))


@lru_cache(maxsize=16)
def _part(texture: bytes, start: int, stop: int) -> int:
    return int.from_bytes(texture[start:stop])
