"""The moving edge of a flood, as a number for each cell, and the pictures that are made from it.

A cell's number is its *age*. It is small ahead of the flood, jumps to `REACHED` when the flood
takes the cell, and then counts frames. The height of the sea bed is added to it, so banks dry
before hollows, and a straight edge looks ragged. A picture is then two table look-ups: from age to
stage, and from stage and texture to colour.
"""

from binascii import a2b_hex, b2a_hex
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import pairwise

import pyxel

from ...palette.roles import JELLY
from ...resources.in_use import from_art
from ...rules.masks import CELL, blend, flags, grow, where, within, without
from ...screen import FIELD_HEIGHT, WIDTH
from ...ui.sheets import pixels
from ...ui.sprites import CLEAR, Sprite

CELLS = WIDTH * FIELD_HEIGHT
UNSEEN = JELLY  # the transparent colour, since the sea's own is used
SHADES = 16  # of a texture, and of the bed's height
REACHED, OLDEST = 36, 256 - SHADES
RING = 7  # added to a cell's age by each ring round the flood that it lies in
CREST = 48  # the age at which the foam breaks
STRIDE = 2  # frames, from one step of a front to the next
BAND = 4 * WIDTH

_BANDS = [slice(start, start + BAND) for start in range(0, CELLS, BAND)]
_NOTHING = b"0" * 2 * BAND  # stage 0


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
        self._expected = self._crest_ages = self._newest = 0
        self.steps = 0
        self._region = b""
        self._seen = before  # the cells that it last followed
        self._plain = False  # whether the ages are of reached cells alone, with no water ahead

    def _include(self, first: int, last: int) -> None:
        """Widen its rows to hold these two cells."""
        start, stop = first - first % WIDTH, last - last % WIDTH + WIDTH
        if self.rows.stop:
            start, stop = min(start, self.rows.start), max(stop, self.rows.stop)
        if (rows := slice(start, stop)) != self.rows:
            self.rows, self._rings, self._lip, self._newest = rows, 0, 0, 0
            old = where(self._before[rows], *self._taken)
            self._open = without(int.from_bytes(self._allowed[rows]), old)
            self._expected = int.from_bytes(self._region[rows]) & self._open
            self._heights = int.from_bytes(self._bed[rows])
            self._crest_ages = int.from_bytes(self._bed[rows].translate(_CRESTS))
            self._reached = int.from_bytes(self.counts[rows].translate(_ANY))
            self._ahead = without(self._expected, self._reached)

    def expect(self, region: bytes) -> None:
        """`region` has a 1 for each cell that the flood will take next. It may be empty."""
        self._region, self._rings = region, 0
        if 1 in region:
            self._include(region.find(1), region.rfind(1))
        self._expected = int.from_bytes(region[self.rows]) & self._open
        self._ahead = without(self._expected, self._reached)

    def follow(self, cells: bytearray) -> None:
        if cells != self._seen and (new := self._take(cells)):
            self._reached, self._newest = self._reached | new, new
            self._ahead = without(self._expected, self._reached)

    def find_rings(self, widths: Sequence[int]) -> None:
        """The water is shallower round the cells just taken. A pool that waits lies still."""
        if self._ahead and self._newest:
            self._rings, self._newest = _rings_round(self._newest, widths), 0

    def _take(self, cells: bytearray) -> int:
        """Start the age of each cell that the flood has just taken, and return their mask."""
        seen, taken = self._seen, self._taken
        changed = [band for band in _BANDS if cells[band] != seen[band]]
        self._seen = bytes(cells)
        for start in (*range(0, self.rows.start, BAND), *range(self.rows.stop, CELLS, BAND)):
            band = slice(start, min(start + BAND, CELLS))
            now, before = cells[band], seen[band]
            if now != before and flags(now, *taken) != flags(before, *taken):
                self._include(start, band.stop - 1)
        start, stop = max(changed[0].start, self.rows.start), min(changed[-1].stop, self.rows.stop)
        below = CELL * (self.rows.stop - stop)
        new = without(where(cells[start:stop], *taken) << below & self._open, self._reached)
        if part := new >> below:
            counts = int.from_bytes(self.counts[start:stop]) | part * REACHED
            self.counts[start:stop] = counts.to_bytes(stop - start)
            self.area, self.idle = self.area + part.bit_count(), 0
        return new

    def grow_older(self, frames: int, level: int = 0) -> None:
        """`level` is the age of all that lies far ahead."""
        rows, settled = self.rows, self.idle and self._plain and not self._ahead
        self.idle, self._plain = self.idle + frames, not self._ahead
        self.steps += 1
        self.counts[rows] = counts = self.counts[rows].translate(_older(frames))
        if settled:
            self.ages[rows] = self.ages[rows].translate(_older(frames))
            return
        ages = int.from_bytes(counts) + self._heights
        if self._ahead:
            ages += self._ahead * level + within(self._rings, self._ahead)
            if lip := self._lip & self._ahead:
                ages = blend(ages, self._crest_ages, where=lip)
        self.ages[rows] = ages.to_bytes(len(counts))

    def find_lip(self) -> None:
        """Where water waits beside bare mud, it has a lip of foam of uneven width."""
        if self._ahead:
            bare = int.from_bytes(self.counts[self.rows].translate(_BARE))
            near = grow(bare, WIDTH) & self._ahead
            self._lip = near | grow(near, WIDTH, by=2) & self._heights >> 1  # a bit of each height


class Layer:
    """One picture of a front."""

    def __init__(self) -> None:
        self._image = pyxel.Image(WIDTH, FIELD_HEIGHT)
        self._pixels = pixels(self._image)
        self._rows = slice(0, 0)
        self._unseen = UNSEEN
        self.step = 0  # the front's, when it was last painted

    def paint(self, front: Front, stages: bytes, texture: bytes, colours: bytes) -> None:
        """`stages` is from `timeline`, and `colours` from `ramp`."""
        staged, start = front.ages[front.rows].translate(stages), 0
        stop, self.step = len(staged), front.steps
        while staged.startswith(_NOTHING, start):
            start += len(_NOTHING)
        while staged.endswith(_NOTHING, start, stop):
            stop -= len(_NOTHING)
        self._rows = rows = slice(front.rows.start + start, front.rows.start + stop)
        self._unseen = colours[0]  # that of stage 0, which is never drawn
        digits = _as_digits(texture)
        digits[2 * rows.start : 2 * rows.stop : 2] = staged[start:stop]
        self._pixels[rows] = a2b_hex(digits[2 * rows.start : 2 * rows.stop]).translate(colours)

    def draw(self) -> None:
        top, bottom = self._rows.start // WIDTH, self._rows.stop // WIDTH
        pyxel.blt(0, top, self._image, 0, top, WIDTH, bottom - top, self._unseen)


def timeline(starts: Sequence[int]) -> bytes:
    """A table from age to stage, as a hex digit.

    `starts` has the ages at which stages 1, 2 and so on start, and at which the last ends.
    """
    table = bytearray(b"0" * 256)
    for stage, (start, stop) in enumerate(pairwise(starts), 1):
        table[start:stop] = (b"%x" % stage) * (stop - start)
    return bytes(table)


@from_art()
def ramp(sprite: Sprite, frame: int = 0) -> bytes:
    """A table from stage and shade to colour, which is drawn as a picture: see `drain_art`."""
    image = sprite.copy(frame)
    return bytes(pixels(image))


@from_art()
def tiled(
    sprite: Sprite, shift: int = 0, stagger: int = 0, size: tuple[int, int] = (WIDTH, FIELD_HEIGHT)
) -> bytes:
    """A texture laid over the field, moved left by `shift`, and each row by `stagger` more."""
    image = pyxel.Image(*size)
    image.cls(CLEAR)
    for course, y in enumerate(range(0, image.height, sprite.height)):
        for x in range(-((shift + course * stagger) % sprite.width), image.width, sprite.width):
            sprite.stamp(image, x, y)
    return bytes(pixels(image))


_CRESTS = bytes(CREST - 1 + height % 4 for height in range(256))
_ANY = bytes([0] + [1] * 255)
_BARE = bytes(count >= CREST - 3 * STRIDE for count in range(256))


def _rings_round(shape: int, widths: Sequence[int]) -> int:
    """The ages that the rings add. It works only on the rows that are near `shape`."""
    below = max(0, (shape ^ shape - 1).bit_length() - 1 - CELL * WIDTH * sum(widths))
    shape, total = shape >> below, 0
    for width in widths:
        shape = grow(shape, WIDTH, by=width)
        total += shape
    return total * RING << below


@cache
def _older(frames: int) -> bytes:
    return bytes(min(age + frames, OLDEST) if age >= REACHED else age for age in range(256))


@lru_cache(maxsize=16)
def _as_digits(texture: bytes) -> bytearray:
    """Two hex digits for each cell: room for its stage, and its shade.

    Reading hex is the quickest way that Python has to make one byte of two numbers.
    """
    return bytearray(b2a_hex(texture))
