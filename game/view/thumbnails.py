"""Small pictures of a coast, and of the polder that it became."""

import re

import pyxel

from ..modes.run import PICTURE
from ..palette import roles
from ..rules.creatures.kinds import BY_MARK
from ..rules.sea import field
from ..rules.sea.coast import CURRENT_TILES, DRY_TILES, MILL_TILES, START_TILE, Coast
from ..rules.units import COLUMNS, ROWS

LAND_OF_REGION = (roles.GRASS, roles.GRASS, roles.SAND, roles.LEAF)
_MARKS = {mark: roles.CRAB if kind.is_fish else roles.PAPER for mark, kind in BY_MARK.items()}
_MARKS |= dict.fromkeys(MILL_TILES, roles.EARTH) | dict.fromkeys(CURRENT_TILES, roles.FOAM)
_MARKS[START_TILE] = roles.GOLD
_SEA = re.compile(f"[^{re.escape(''.join(DRY_TILES))}]+")
_CELLS = {
    field.SEA: roles.SEA,
    field.PUDDLE: roles.FOAM,
    field.REEDS: roles.LEAF,
    field.PASTURE: roles.REED,
    field.TULIPS: roles.CRAB,
}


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


def polder_picture(samples: str, region: int) -> pyxel.Image:
    """A picture of a won sea, from the samples that an Expedition saved."""
    image = pyxel.Image(*PICTURE)
    colours = _CELLS | {field.LAND: LAND_OF_REGION[region]}
    rows = [samples[at : at + PICTURE[0]] for at in range(0, len(samples), PICTURE[0])]
    table = {ord(str(cell)): f"{colours.get(cell, roles.EARTH):x}" for cell in range(10)}
    image.set(0, 0, [row.translate(table) for row in rows])
    return image
