"""The find: what a sea hides under its water, until all of it is drained."""

import zlib
from dataclasses import dataclass
from functools import reduce
from operator import and_

from ..units import TILE, Point
from .coast import Coast
from .field import DIKE, PUDDLE, SEA, CellBox, Field, cells_in

KINDS_BY_REGION = (
    ("church", "bell", "cottage", "well"),
    ("wreck", "anchor", "chest", "lighthouse"),
    ("whale", "longship", "mammoth", "dolmen"),
)
KINDS = tuple(kind for kinds in KINDS_BY_REGION for kind in kinds)  # a coast of no region has any
TILES = 4  # the side of the square of sea that it lies in
MARGIN = 2  # cells, between the find and the edge of that square
SIZE = TILES * TILE - 2 * MARGIN
OFFSHORE = (3, 2, 1, 0)  # tiles of sea round the square: as many as the coast has room for
LEAST_SEA = 128  # tiles. A smaller sea hides nothing
SALT = 455  # chosen so that the stock coasts hide every kind between them


@dataclass
class Find:
    kind: str
    left: int
    top: int
    raised: bool = False  # for good: a breach does not undo it

    @property
    def box(self) -> CellBox:
        return self.left, self.top, self.left + SIZE - 1, self.top + SIZE - 1

    @property
    def place(self) -> Point:
        return self.left + SIZE // 2, self.top + SIZE // 2

    def cells(self, field: Field) -> bytes:
        """Those that it lies under, row by row."""
        return cells_in(self.box, field)

    def is_dry(self, field: Field) -> bool:
        """A finished dike across it is dry ground, and a puddle is not."""
        return {SEA, PUDDLE, DIKE}.isdisjoint(self.cells(field))


def find_of(coast: Coast) -> Find | None:
    """Its place and kind follow from the tiles. Open Sea has none, nor has a cramped coast."""
    sea = coast.sea_rows()
    if coast.parting_wins or sum(map(sum, sea)) < LEAST_SEA:
        return None
    kinds = KINDS_BY_REGION[coast.region - 1] if coast.region else KINDS
    lot, kind = divmod(zlib.crc32("".join(coast.tiles).encode(), SALT), len(kinds))
    for offshore in OFFSHORE:
        if squares := _open_squares(sea, TILES + 2 * offshore):
            left, top = ((tile + offshore) * TILE + MARGIN for tile in squares[lot % len(squares)])
            return Find(kinds[kind], left, top)
    return None


def _open_squares(sea: list[bytes], side: int) -> list[Point]:
    """The top left tile of each square that is all sea."""
    rows, squares = list(map(int.from_bytes, sea)), []
    for row in range(len(sea) - side + 1):
        in_all = reduce(and_, rows[row : row + side]).to_bytes(len(sea[0]))
        columns = range(len(in_all) - side + 1)
        squares += [(column, row) for column in columns if 0 not in in_all[column : column + side]]
    return squares
