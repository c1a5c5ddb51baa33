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
        self.islet = frozenset(islet(coast, column, row))

    def is_dry(self, field: Field) -> bool:
        return not self.touches(field.cells, field.width, SEA)

    def touches(self, cells: bytearray, width: int, value: int) -> bool:
        """Whether a map has this value anywhere on or beside the mill's land."""
        for column, row in self.islet:
            left, right = max(0, column * TILE - 1), min(width, (column + 1) * TILE + 2)
            for y in range(max(0, row * TILE - 1), (row + 1) * TILE + 2):
                if cells.find(value, y * width + left, y * width + right) >= 0:
                    return True
        return False
