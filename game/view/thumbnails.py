"""Small pictures of a coast, and of the polder that it became."""

import re
from functools import lru_cache

import pyxel

from ..palette import roles
from ..rules.creatures.kinds import BY_MARK
from ..rules.sea.coast import CURRENT_TILES, DRY_TILES, MILL_TILES, START_TILE, Coast
from ..rules.units import COLUMNS, ROWS

LAND_OF_REGION = (roles.GRASS, roles.GRASS, roles.SAND, roles.LEAF)
_MARKS = {mark: roles.CRAB if kind.is_fish else roles.PAPER for mark, kind in BY_MARK.items()}
_MARKS |= dict.fromkeys(MILL_TILES, roles.EARTH) | dict.fromkeys(CURRENT_TILES, roles.FOAM)
_MARKS[START_TILE] = roles.GOLD
_SEA = re.compile(f"[^{re.escape(''.join(DRY_TILES))}]+")


def coast_picture(coast: Coast, scale: int = 1) -> pyxel.Image:
    image = pyxel.Image(COLUMNS * scale, ROWS * scale)
    image.cls(LAND_OF_REGION[coast.region])
    for row, line in enumerate(coast.tiles[1:-1], 1):
        for run in _SEA.finditer(line, 1, COLUMNS - 1):
            image.rect(run.start() * scale, row * scale, len(run[0]) * scale, scale, roles.SEA)
    for mark, column, row in coast.find("".join(_MARKS)) if scale > 1 else ():
        side = 1 if mark in CURRENT_TILES else scale
        image.rect(column * scale, row * scale, side, side, _MARKS[mark])
    return image


_kept_picture = lru_cache(4)(coast_picture)


def draw_plan(coast: Coast, x: int, y: int, scale: int = 1) -> None:
    pyxel.blt(x, y, _kept_picture(coast, scale), 0, 0, COLUMNS * scale, ROWS * scale)
