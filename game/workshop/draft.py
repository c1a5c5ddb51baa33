"""A coast being drawn, with its undo and redo."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from ..coasts.keys import UNNAMED
from ..rules.creatures.kinds import BY_MARK
from ..rules.sea.coast import DRY_TILES, LAND_TILE, MILL_TILES, SEA_TILE, START_TILE, Coast, joined
from ..rules.sea.field import box_between
from ..rules.units import COLUMNS, ROWS, Point, line
from ..system.history import History

ONE_AT_A_TIME = {START_TILE, *BY_MARK, *MILL_TILES}  # whichever pen is in hand


def empty_coast() -> Coast:
    inside = LAND_TILE + SEA_TILE * (COLUMNS - 2) + LAND_TILE
    return Coast(UNNAMED, (LAND_TILE * COLUMNS, *[inside] * (ROWS - 2), LAND_TILE * COLUMNS))


class Draft(History[Coast]):
    """A stroke shows as it is drawn, and is one step to undo once it has been committed."""

    def set(self, **values: Any) -> None:
        self.now = replace(self.now, **values)
        self.commit()

    def carry(self, tile: Point, mark: str) -> None:
        """One mark follows the stroke, and stays where the stroke ends."""
        self._paint(self.committed, [tile], mark)

    def brush(self, start: Point, end: Point, mark: str) -> None:
        self._paint(self.now, line(start, end), mark)

    def rectangle(self, corner: Point, other: Point, mark: str) -> None:
        left, top, right, bottom = box_between(corner, other)
        tiles = [(x, y) for y in range(top, bottom + 1) for x in range(left, right + 1)]
        self._paint(self.committed, tiles, mark)

    def bucket(self, tile: Point, mark: str) -> None:
        self._paint(self.now, joined([row.encode() for row in self.now.tiles], tile), mark)

    def _paint(self, coast: Coast, tiles: Iterable[Point], mark: str) -> None:
        """The outer ring stays dry, and Pip has only one start."""
        rows = [list(row) for row in coast.tiles]
        if mark == START_TILE:
            rows = [list(row.replace(START_TILE, LAND_TILE)) for row in coast.tiles]
        for x, y in tiles:
            inside = 0 < x < COLUMNS - 1 and 0 < y < ROWS - 1
            rows[y][x] = mark if inside or mark in DRY_TILES else LAND_TILE
        self.now = replace(coast, tiles=tuple(map("".join, rows)))
