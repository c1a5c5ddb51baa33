"""Sandbanks. Nothing that swims or builds meets them, but a drain's flood must go round them."""

import zlib
from collections.abc import Sequence
from typing import NamedTuple

from ...fill import FRESH, WALL, Grid
from ..chance import Chance
from ..units import TILE, Point
from .coast import Coast
from .field import SEA, CellBox, Field, cells_in
from .find import Find

INSETS = (2, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 2)  # cells left out at each end of each row
WIDTH, HEIGHT = 6, len(INSETS)
AREA = WIDTH * HEIGHT - 2 * sum(INSETS)
ACROSS, DOWN = 40, 32  # from one to the next. Every other row is shifted by half
JITTER = 6
MOST_SURFACING = 4  # in one field. Each leaves two seeds, and many more than eight cannot be read


class Bank(NamedTuple):
    left: int
    top: int

    @property
    def box(self) -> CellBox:
        return self.left, self.top, self.left + WIDTH - 1, self.top + HEIGHT - 1

    @property
    def place(self) -> Point:
        return self.left + WIDTH // 2, self.top + HEIGHT // 2

    def surroundings(self, grid: Grid) -> bytes:
        """The cells of its box, and of one more all round."""
        return cells_in((self.left - 1, self.top - 1, self.left + WIDTH, self.top + HEIGHT), grid)

    def stamp(self, grid: Grid, value: int) -> None:
        row, cell = self.top * grid.width + self.left, bytearray([value])
        for inset in INSETS:
            grid.cells[row + inset : row + WIDTH - inset] = cell * (WIDTH - 2 * inset)
            row += grid.width


def banks_of(coast: Coast, field: Field, find: Find | None) -> tuple[Bank, ...]:
    """They follow from the tiles. A coast with a pump of its own has none, so its answer holds."""
    if coast.stack:
        return ()
    chance, sea = Chance(zlib.crc32("".join(coast.tiles).encode())), field.grid()
    banks = []
    for row, y in enumerate(range(2 * TILE, field.height - HEIGHT - JITTER, DOWN)):
        for x in range(2 * TILE + row % 2 * ACROSS // 2, field.width - WIDTH - JITTER, ACROSS):
            bank = Bank(x + chance.between(-JITTER, JITTER), y + chance.between(-JITTER, JITTER))
            if _lies_in(bank, sea, SEA) and not (find and _meet(bank.box, find.box)):
                banks.append(bank)
    return tuple(banks)


def surface(banks: Sequence[Bank], grid: Grid, region: int) -> list[Bank]:
    """Make walls of a few banks, spread over those that lie wholly inside a region.

    They cannot cut any of it off.
    """
    inside = [bank for bank in banks if _lies_in(bank, grid, region)]
    count = min(len(inside), MOST_SURFACING)
    chosen = [inside[(2 * part + 1) * len(inside) // (2 * count)] for part in range(count)]
    for bank in chosen:
        bank.stamp(grid, WALL)
    return chosen


class DrainingBanks:
    """Those of one drain. They are walls on its map B, and take the crop on A."""

    def __init__(self, banks: Sequence[Bank], a: Grid, b: Grid, crop: int) -> None:
        self.surfaced: list[Bank] = []
        self.bare: list[Bank] = []  # those that have yet to take the crop
        self.sown = 0  # cells
        self._banks, self._a, self._b, self._crop = banks, a, b, crop

    def surface(self, region: int) -> int:
        """Call before the region is painted. Returns how many have surfaced."""
        new = surface(self._banks, self._b, region)
        self.surfaced += new
        self.bare += new
        return len(new)

    def sow(self, finished: bool) -> None:
        """A bank takes the crop once the flood has been round it.

        When the flood is `finished`, so does any that it touched. The rest lie in puddles.
        """
        cells, width = self._b.cells, self._b.width
        for bank in [*self.bare]:
            top = (bank.top - 1) * width + bank.left + WIDTH // 2
            side = (bank.top + HEIGHT // 2) * width + bank.left
            ends = cells[top] == cells[top + (HEIGHT + 1) * width] == FRESH
            sides = cells[side - 1] == cells[side + WIDTH] == FRESH
            if (ends and sides) or (finished and FRESH in bank.surroundings(self._b)):
                bank.stamp(self._a, self._crop)
                self.bare.remove(bank)
                self.sown += AREA


def _lies_in(bank: Bank, grid: Grid, region: int) -> bool:
    corner = grid.cells[bank.top * grid.width + bank.left]
    return corner == region and not bank.surroundings(grid).strip(bytes([region]))


def _meet(one: CellBox, other: CellBox) -> bool:
    return one[0] <= other[2] and other[0] <= one[2] and one[1] <= other[3] and other[1] <= one[3]
