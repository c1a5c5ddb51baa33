"""What a map's cells look like, and the signs that lie on them."""

from collections.abc import Sequence
from enum import Enum
from itertools import compress

import pyxel

from ...fill import FRESH, OPEN, WALL, Grid
from ...palette import roles
from ...resources.in_use import from_art
from ...rules.units import Point
from ...ui import sprites
from ...ui.layout import GAP, Box
from ...ui.sheets import pixels
from ...ui.sprites import Sprite
from ..shot import Shot, point_of

SWATCH = 8
DETAIL_FROM = 5  # pixels a cell
ID_COLOURS = roles.FOAM, roles.JELLY, roles.PIKE
# The colour of each kind of tile, and the kind of each value of a cell.
GROUNDS = roles.SEA, roles.EARTH, roles.GRASS, *ID_COLOURS, roles.GOLD, roles.CRAB
KINDS = bytes({OPEN: 0, WALL: 1, FRESH: 2}.get(cell, 3 + (cell - 1) % 3) for cell in range(256))
CROSS = Sprite(128, 120, 8, 8, "props")
FLAGS = Sprite(136, 120, 7, 9, "props"), Sprite(144, 120, 11, 13, "props")


class Sign(Enum):
    """Its word in the key, and its colour. Only the two kinds of trouble share one."""

    OPEN = "open", roles.SEA
    WALL = "wall", roles.EARTH
    FLOODED = "flooded", roles.FOAM
    LAND = "land", roles.GRASS
    SEED = "seed", roles.GOLD
    CALL = "call", roles.JELLY
    SPILT = "no room", roles.CRAB
    MARK = "mark", roles.PUFFER
    KEEPER = "keeper", roles.EEL
    HERE = "now", roles.PAPER
    WRONG = "wrong", roles.CRAB
    START = "start", roles.REED

    def __init__(self, word: str, colour: int) -> None:
        self.word, self.colour = word, colour


_AFTER_GROUNDS = Sign.SEED, Sign.CALL, Sign.SPILT  # the frames of a tile


def overlays(grid: Grid, shot: Shot) -> list[tuple[Sign, Sequence[Point]]]:
    """A mark is given by its row's first cell."""
    wrong = compress(range(len(shot.wrong)), shot.wrong)
    places = (point_of(grid, cell) for cell in wrong if cell not in grid.keepers)
    return [
        (Sign.CALL, shot.seeds[-1:]) if shot.calls else (Sign.SEED, shot.seeds),
        (Sign.SPILT, shot.spilt),
        (Sign.MARK, [(0, row) for row in shot.marks]),
        (Sign.HERE, [shot.at] if shot.at and shot.at not in shot.spilt else []),
        (Sign.WRONG, [place for place in places if place not in shot.spilt]),
    ]


def draw_sign(sign: Sign, cell: Box) -> None:
    """Shapes differ as well as colours, for a palette that has few."""
    if sign is Sign.HERE:
        cell = cell.inset(-1) if cell.width < DETAIL_FROM else cell
        pyxel.rectb(*cell.inset(-1), roles.INK)
        pyxel.rectb(*cell, sign.colour)
    elif sign is Sign.KEEPER:
        sprites.EEL_HEAD.draw(*cell.middle, 2)
    elif sign is Sign.WRONG:
        CROSS.draw(*cell.middle)
    elif sign is Sign.START:
        FLAGS[cell.width > SWATCH + GAP].draw_at(cell.x, cell.y)
    elif sign is Sign.MARK:
        pyxel.rect(*cell.centre(GAP - 1, cell.height), sign.colour)
    elif sign in _AFTER_GROUNDS:
        _tile(cell.width).draw_at(cell.x, cell.y, len(GROUNDS) + _AFTER_GROUNDS.index(sign))
    else:
        pyxel.rect(*cell, roles.SEA)
        _tile(cell.width).draw_at(cell.x, cell.y, GROUNDS.index(sign.colour))


@from_art()
def tile_rows(side: int) -> tuple[list[bytes], list[bytes]]:
    """With the tiles side by side: the columns of each, and the colours of each row of pixels."""
    strip = _tile(side)._replace(width=256).copy()
    columns = [bytes(range(kind * side, (kind + 1) * side)) for kind in range(len(GROUNDS))]
    return columns, [bytes(pixels(strip)[row * 256 : (row + 1) * 256]) for row in range(side)]


def _tile(side: int) -> Sprite:
    """The art has a row for each size from 1 to 20, with a frame for each ground and some signs.

    Walls and land have a pattern, to tell them from water in a palette of few colours.
    """
    return Sprite(0, side * (side - 1) // 2, side, side, ("props", 2))
