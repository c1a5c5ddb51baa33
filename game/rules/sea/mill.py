"""Windmills, which turn once no sea touches the land they stand on."""

from ..events import Cue
from ..units import SECOND, TILE
from .coast import Coast, joined
from .field import SEA, Field

GIFTS = {"gust": Cue.GUST, "frost": Cue.FROST, "bell": Cue.BELL}
GUST_TICKS = 12 * SECOND
FROST_TICKS = 5 * SECOND


class Mill:
    def __init__(self, gift: str, column: int, row: int, coast: Coast) -> None:
        self.gift = gift
        self.x, self.y = column * TILE + TILE // 2, row * TILE + TILE // 2
        self.turning = False
        self.islet = frozenset(joined(coast.sea_rows(), (column, row)))  # its land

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
