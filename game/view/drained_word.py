"""A title's big word, which the game's own flood drains out of the sea a little in each frame."""

from collections import deque
from collections.abc import Sequence
from itertools import cycle, product

import pyxel

from ..fill import OPEN, WALL, Grid, SpanFlood, Stack
from ..palette.roles import CRAB, DEEP, EARTH, GOLD, INK, JELLY, PAPER, PUFFER
from ..rules.masks import paint, where
from ..rules.units import SECOND
from ..screen import WIDTH
from ..ui import text
from ..ui.font import ROWS, glyphs
from ..ui.sheets import pixels
from ..ui.sprites import CLEAR

STACK_BYTES = 16
DRAIN_TIME = 3 * SECOND // 2  # roughly, whatever the word
MUD_TIME = SECOND // 6  # from drained to in bloom
STEPS_A_RUN = 2  # a seed is pushed, and then popped
MARGIN, BANK = 2, 2  # round the letters; the height of the earth under them
ROOM = WIDTH - 4 * MARGIN
SIZES = (4, 1), (3, 1), (2, 2)  # times the font's size, and the most lines at that size
BLOOMS = CRAB, GOLD, JELLY, PUFFER, PAPER

_DIKES = bytes(WALL if colour in (INK, CLEAR) else OPEN for colour in range(256))


class DrainedWord:
    """The picture's ink outlines are the dikes, and each place inside them starts as water."""

    def __init__(self, picture: pyxel.Image) -> None:
        self._picture, self._dry = picture, bytes(pixels(picture))
        cells = bytearray(self._dry.translate(_DIKES))
        self.flood = SpanFlood(Grid(picture.width, picture.height, cells), Stack(STACK_BYTES))
        self._budget = 1 + STEPS_A_RUN * cells.count(bytes([WALL, OPEN])) // DRAIN_TIME
        self._column = 0  # no water is left of it
        self._wet = deque([self._water()], MUD_TIME)  # in each of the last frames
        self._paint()

    @property
    def done(self) -> bool:
        return not self._wet[0]

    def update(self) -> None:
        if self.done:
            return
        steps = 0
        while steps < self._budget and (not self.flood.done or self._start_next()):
            steps += self.flood.run(self._budget - steps)
        self._wet.append(self._water())
        self._paint()

    def draw(self, x: int, y: int) -> None:
        """Centred on x, y."""
        width, height = self._picture.width, self._picture.height
        pyxel.blt(x - width // 2, y - height // 2, self._picture, 0, 0, width, height, CLEAR)

    def _start_next(self) -> bool:
        """Start on the water that is furthest left, and tell whether there was any."""
        grid = self.flood.grid
        while self._column < grid.width:
            if (row := grid.cells[self._column :: grid.width].find(OPEN)) >= 0:
                self.flood.start(row * grid.width + self._column, walled=True)
                return True
            self._column += 1
        return False

    def _water(self) -> int:
        return where(self.flood.grid.cells, OPEN)

    def _paint(self) -> None:
        pixels(self._picture)[:] = paint(self._dry, (self._wet[0], EARTH), (self._wet[-1], DEEP))


def lettering(words: str, room: int = ROOM) -> pyxel.Image:
    """Any words in the manner of the logo, as large as they fit."""
    scale, lines = _set(words, room)
    picture = pyxel.Image(WIDTH, len(lines) * ROWS * scale + 2 * MARGIN + BANK)
    picture.cls(CLEAR)
    dots, blooms = [], cycle(BLOOMS)
    for number, line in enumerate(lines):
        left = (WIDTH - scale * text.width(line, bold=True)) // 2
        for letter in line:
            glyph, colour = glyphs(True)[letter], next(blooms)
            dots += [
                (left + x * scale, MARGIN + (number * ROWS + y) * scale, colour)
                for y, x in product(range(ROWS), range(len(glyph[0])))
                if glyph[y][x] == "#"
            ]
            left += scale * (len(glyph[0]) + 1)
    bank = BANK if scale > 2 else 0  # it would clog small letters
    for x, y, _ in dots:
        picture.rect(x - 1, y - 1, scale + 2, scale + 3 + bank, INK)
    for x, y, _ in dots:
        picture.rect(x, y, scale, scale + bank, EARTH)
    for x, y, _ in dots:
        picture.rect(x, y, scale, scale, PAPER)
    tops = {(x, y + scale) for x, y, _ in dots}
    for x, y, colour in dots:
        lit = 0 if (x, y) in tops or scale == 1 else 1
        picture.rect(x, y + lit, scale, scale - lit, colour)
    return picture


def _set(words: str, room: int) -> tuple[int, Sequence[str]]:
    """The scale, and the lines."""
    for scale, most in SIZES:
        if len(lines := text.lines(words, room // scale, bold=True)) <= most:
            return scale, lines
    return 1, text.few_lines(words, room, bold=True)
