"""Windmills, which turn once no sea touches the land they stand on."""

from .events import Cue
from .field import SEA, Field
from .level import Level
from .units import DIRECTIONS, SECOND, TILE

GIFTS = {"gust": Cue.GUST, "frost": Cue.FROST, "bell": Cue.BELL}
GUST_TICKS = 12 * SECOND
FROST_TICKS = 5 * SECOND


class Mill:
    def __init__(self, gift: str, column: int, row: int, level: Level) -> None:
        self.gift = gift
        self.x, self.y = column * TILE + TILE // 2, row * TILE + TILE // 2
        self.turning = False
        self._islet = [(column, row)]
        for x, y in self._islet:
            for dx, dy in DIRECTIONS:
                tile = x + dx, y + dy
                inside = 0 <= tile[0] < len(level.tiles[0]) and 0 <= tile[1] < len(level.tiles)
                if inside and not level.is_sea(*tile) and tile not in self._islet:
                    self._islet.append(tile)

    def is_dry(self, field: Field) -> bool:
        for column, row in self._islet:
            left, right = max(0, column * TILE - 1), min(field.width, (column + 1) * TILE + 2)
            for y in range(max(0, row * TILE - 1), min(field.height, (row + 1) * TILE + 2)):
                if field.cells.find(SEA, y * field.width + left, y * field.width + right) >= 0:
                    return False
        return True
