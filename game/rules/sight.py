"""What a swimmer can see: the test for a daring cell, and for a close shave."""

from collections.abc import Sequence

from .field import DIKE, SEA, Field
from .swimmer import RADIUS, Swimmer
from .units import Point

BODY = 2 * RADIUS + 1
SHAVE = 16  # cells from a swimmer's body to the dike

_WATER = bytes(cell in (SEA, DIKE) for cell in range(256))
_ROOM = b"\1" * BODY


def in_sight(field: Field, a: Point, b: Point) -> bool:
    """Whether the line between two cells is all water, or open dike."""
    dx, dy = b[0] - a[0], b[1] - a[1]
    cells, width, length = field.cells, field.width, max(abs(dx), abs(dy))
    start, half = a[1] * width + a[0], length // 2
    for step in range(1, length):
        index = start + (dy * step + half) // length * width + (dx * step + half) // length
        if not _WATER[cells[index]]:
            return False
    return True


def is_daring(field: Field, cell: Point, swimmers: Sequence[Swimmer]) -> bool:
    """In a channel too narrow for a swimmer, being seen is no risk."""
    width, middle, reach = field.width, cell[1] * field.width + cell[0], BODY - 1
    across = field.cells[middle - reach : middle + reach + 1]
    down = field.cells[middle - reach * width : middle + reach * width + 1 : width]
    if _ROOM not in across.translate(_WATER) or _ROOM not in down.translate(_WATER):
        return False
    return any(in_sight(field, cell, swimmer.place) for swimmer in swimmers if swimmer.bites)


def is_close_shave(field: Field, laid: Sequence[Point], swimmer: Swimmer) -> bool:
    reach = SHAVE + swimmer.radius
    near = (
        cell for cell in laid if max(abs(cell[0] - swimmer.x), abs(cell[1] - swimmer.y)) <= reach
    )
    return any(in_sight(field, cell, swimmer.place) for cell in near)
