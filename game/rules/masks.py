"""Working on every cell of a map at once.

A map of bytes can be read as one big integer, with its first cell highest. A *mask* is such an
integer with a 1 in each chosen cell and a 0 in all others. So `&` and `|` combine masks,
`bit_count` counts their cells, and `mask * 5` has a 5 in each. Rows wrap round, so a shape that
grows or shrinks needs a border.
"""

from functools import cache

Cells = bytes | bytearray
CELL = 8  # bits


def flags(cells: Cells, *values: int) -> bytes:
    """A 1 for each cell that has one of these values, and a 0 for any other."""
    return bytes(cells.translate(_table(values)))


def where(cells: Cells, *values: int) -> int:
    """The mask of the cells that have one of these values."""
    return int.from_bytes(cells.translate(_table(values)))


def without(mask: int, other: int) -> int:
    return mask ^ mask & other  # quicker than `& ~other`, which makes a negative number


def within(numbers: int, mask: int) -> int:
    """The cells outside the mask become 0."""
    return numbers & mask * 0xFF


def blend(old: int, new: int, where: int) -> int:
    """`new` in the cells of the mask, and `old` in the rest."""
    return old ^ within(old ^ new, where)


def overlay(old: Cells | memoryview, new: Cells | memoryview, where: int) -> bytes:
    """`blend`, for maps of bytes."""
    return blend(int.from_bytes(old), int.from_bytes(new), where).to_bytes(len(old))


def paint(cells: Cells, *coats: tuple[int, int]) -> bytes:
    """A copy with each coat's mask set to its value. Later coats cover earlier ones."""
    numbers = int.from_bytes(cells)
    for mask, value in coats:
        numbers = blend(numbers, mask * value, where=mask)
    return numbers.to_bytes(len(cells))


def grow(mask: int, width: int, by: int = 1) -> int:
    """Adds the mask moved `by` cells to the left, to the right, up and down."""
    across, down = CELL * by, CELL * by * width
    return mask | mask << across | mask >> across | mask << down | mask >> down


def swell(mask: int, width: int) -> int:
    """Adds all eight neighbours of each cell."""
    wide = mask | mask << CELL | mask >> CELL
    return wide | wide << CELL * width | wide >> CELL * width


def shrink(mask: int, width: int) -> int:
    """Keeps the cells whose eight neighbours are all in the mask."""
    narrow = mask & mask << CELL & mask >> CELL
    return narrow & narrow << CELL * width & narrow >> CELL * width


@cache
def _table(values: tuple[int, ...]) -> bytes:
    return bytes(value in values for value in range(256))
