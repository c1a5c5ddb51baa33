"""Windmills, which turn once no sea touches the land they stand on."""

from ..events import Cue
from ..units import DIRECTIONS, SECOND, TILE, Point, ahead
from .coast import Coast
from .field import SEA, Field

GIFTS = {"gust": Cue.GUST, "frost": Cue.FROST, "bell": Cue.BELL}
GUST_TICKS = 12 * SECOND
FROST_TICKS = 5 * SECOND


def islet(coast: Coast, column: int, row: int) -> set[Point]:
    """All the land that is joined to a tile."""
    tiles = [(column, row)]
    found = set(tiles)
    for tile in tiles:
        for x, y in (ahead(tile, way) for way in DIRECTIONS):
            inside = 0 <= x < len(coast.tiles[0]) and 0 <= y < len(coast.tiles)
            if inside and (x, y) not in found and not coast.is_sea(x, y):
                found.add((x, y))
                tiles.append((x, y))
    return found


class Mill:
    def __init__(self, gift: str, column: int, row: int, coast: Coast) -> None:
        self.gift = gift
        self.x, self.y = column * TILE + TILE // 2, row * TILE + TILE // 2
        self.turning = False
        self._islet = islet(coast, column, row)

    def is_dry(self, field: Field) -> bool:
        for column, row in self._islet:
            left, right = max(0, column * TILE - 1), min(field.width, (column + 1) * TILE + 2)
            for y in range(max(0, row * TILE - 1), min(field.height, (row + 1) * TILE + 2)):
                if field.cells.find(SEA, y * field.width + left, y * field.width + right) >= 0:
                    return False
        return True
