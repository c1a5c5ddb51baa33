"""What a map's cells look like, and the signs that lie on them."""

from collections.abc import Sequence
from enum import Enum
from functools import cache
from itertools import compress

import pyxel

from ...fill import FRESH, OPEN, WALL, Grid
from ...palette import roles
from ...rules.units import Point
from ...ui import sprites
from ...ui.layout import GAP, Box
from ...ui.sheets import pixels
from ..shot import Shot, point_of

SWATCH = 8
DOTS_FROM, DETAIL_FROM = 4, 5  # pixels a cell
ID_COLOURS = roles.FOAM, roles.JELLY, roles.PIKE
# The colour of each kind of tile, and the kind of each value of a cell.
GROUNDS = roles.SEA, roles.EARTH, roles.GRASS, *ID_COLOURS, roles.GOLD, roles.CRAB
KINDS = bytes({OPEN: 0, WALL: 1, FRESH: 2}.get(cell, 3 + (cell - 1) % 3) for cell in range(256))
_DOTS = {roles.EARTH: roles.SAND, roles.GRASS: roles.LEAF}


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
    elif sign in (Sign.SEED, Sign.CALL):
        dot = cell.inset(cell.width // 5)
        pyxel.rect(*dot, roles.INK)
        pyxel.rect(*dot.inset(1), sign.colour)
    elif sign is Sign.SPILT:
        left, top, right, bottom = cell.x + 1, cell.y + 1, cell.right - 2, cell.bottom - 2
        pyxel.rect(*cell, roles.INK)
        pyxel.line(left, top, right, bottom, sign.colour)
        pyxel.line(left, bottom, right, top, sign.colour)
    elif sign is Sign.WRONG:
        badge = cell.centre(SWATCH, SWATCH)._replace(width=SWATCH - 1, height=SWATCH - 1)
        left, top, right, bottom = badge.x + 1, badge.y + 1, badge.right - 2, badge.bottom - 2
        pyxel.rect(*badge, sign.colour)
        pyxel.line(left, top, right, bottom, roles.INK)
        pyxel.line(left, bottom, right, top, roles.INK)
    elif sign is Sign.START:
        side = max(SWATCH, cell.width - GAP)
        flag = Box(cell.x, cell.y, side - 1, side // 2 + 1)
        for edge, cloth, pole in ((0, roles.INK, roles.INK), (1, sign.colour, roles.PAPER)):
            pyxel.rect(*flag.inset(edge), cloth)
            pyxel.rect(*Box(cell.x, cell.y, 3, side + 1).inset(edge), pole)
    elif sign is Sign.MARK:
        pyxel.rect(*cell.centre(GAP - 1, cell.height), sign.colour)
    else:
        _draw_tile(pyxel.screen, sign.colour, cell.x, cell.y, cell.width)


@cache
def tile_rows(side: int) -> tuple[list[bytes], list[bytes]]:
    """With the tiles side by side: the columns of each, and the colours of each row of pixels."""
    strip = pyxel.Image(256, side)
    for kind, colour in enumerate(GROUNDS):
        _draw_tile(strip, colour, kind * side, 0, side)
    columns = [bytes(range(kind * side, (kind + 1) * side)) for kind in range(len(GROUNDS))]
    return columns, [bytes(pixels(strip)[row * 256 : (row + 1) * 256]) for row in range(side)]


def _draw_tile(image: pyxel.Image, colour: int, x: int, y: int, side: int) -> None:
    """Walls and land have a pattern, to tell them from water in a palette of few colours."""
    half = side // 2
    if side < DETAIL_FROM:
        image.rect(x, y, side, side, colour)
        image.pset(x + half, y + half, _DOTS.get(colour, colour) if side >= DOTS_FROM else colour)
        return
    image.rect(x, y, side, side, roles.INK if colour == roles.EARTH else roles.DEEP)
    image.rect(x, y, side - 1, side - 1, colour)
    if colour == roles.EARTH:
        image.rect(x, y, side - 1, 1, roles.SAND)
        image.rect(x, y + half - 1, side - 1, 1, roles.INK)
        image.rect(x, y + half, side - 1, 1, roles.SAND)
        image.rect(x + half - 1, y + half, 1, side - half, roles.INK)
    elif colour == roles.GRASS:
        for across, down in ((-2, -1), (-1, 0), (0, -1)):
            image.pset(x + half + across, y + half + down, roles.INK)
