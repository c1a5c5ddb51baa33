"""A coast in the editor: six pixels a tile."""

import re

import pyxel

from ..coasts.tilemap import MARKS
from ..palette import roles
from ..rules.kinds import BY_MARK
from ..rules.level import (
    CURRENT_TILES,
    DRY_TILES,
    FOOTPATH_TILE,
    LAND_TILE,
    MILL_TILES,
    SEA_TILE,
    START_TILE,
    Level,
)
from ..rules.units import COLUMNS, ROWS, TILE, Point, ahead
from . import sprites, text
from .layout import GAP, SCREEN
from .thumbnails import LAND_OF_REGION

SIDE = 6
HEADING, _UNDER = SCREEN.split_left(COLUMNS * SIDE)[0].split_top(text.LINE + GAP)
MAP = _UNDER.split_top(ROWS * SIDE)[0]

MARK_NAMES = {
    SEA_TILE: "Sea",
    LAND_TILE: "Land",
    FOOTPATH_TILE: "Footpath, to reach a lagoon",
    START_TILE: "Pip's start",
}
MARK_NAMES |= {mark: kind.name() for mark, kind in BY_MARK.items()}
MARK_NAMES |= {mark: f"{gift.capitalize()} mill, for an islet" for mark, gift in MILL_TILES.items()}
MARK_NAMES |= dict.fromkeys(CURRENT_TILES, "Current")
_DRY_RUN = re.compile(rf"([{re.escape(''.join(DRY_TILES))}])\1*")
_TILES = {mark: sprites.Sprite(column * TILE, 0, TILE, TILE) for column, mark in MARKS.items()}


def draw_mark(mark: str, x: int, y: int) -> None:
    """As its tile in the resources, centred."""
    _TILES[mark].draw(x, y)


def tile_at(point: Point) -> Point:
    return (point[0] - MAP.x) // SIDE, (point[1] - MAP.y) // SIDE


def middle_of(tile: Point) -> Point:
    return MAP.x + tile[0] * SIDE + SIDE // 2, MAP.y + tile[1] * SIDE + SIDE // 2


def draw_coast(level: Level) -> None:
    land = LAND_OF_REGION[level.region]
    pyxel.rect(*MAP, land)
    pyxel.rect(*MAP.inset(SIDE), roles.SEA)
    for row, line in enumerate(level.tiles):
        for run in _DRY_RUN.finditer(line):
            colour = roles.EARTH if run[1] == FOOTPATH_TILE else land
            pyxel.rect(
                MAP.x + run.start() * SIDE, MAP.y + row * SIDE, len(run[0]) * SIDE, SIDE, colour
            )
    for mark, column, row in level.find("".join(CURRENT_TILES)):
        dx, dy = way = CURRENT_TILES[mark]
        x, y = ahead(middle_of((column, row)), way)
        pyxel.tri(x, y, x - dx + dy, y - dy + dx, x - dx - dy, y - dy - dx, roles.FOAM)
    for mark, column, row in level.find("".join((START_TILE, *BY_MARK, *MILL_TILES))):
        (sprites.HAT if mark == START_TILE else _TILES[mark]).draw(*middle_of((column, row)))


def draw_frame(tile: Point, colour: int, margin: int = 1) -> None:
    x, y = MAP.x + tile[0] * SIDE - margin, MAP.y + tile[1] * SIDE - margin
    pyxel.rectb(x - 1, y - 1, SIDE + 2 * margin + 2, SIDE + 2 * margin + 2, roles.INK)
    pyxel.rectb(x, y, SIDE + 2 * margin, SIDE + 2 * margin, colour)
