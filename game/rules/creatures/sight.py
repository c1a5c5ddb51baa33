"""What a swimmer can see, and where it has room."""

from ..sea.field import DIKE, SEA, Field
from ..units import Point

_WATER = bytes(cell in (SEA, DIKE) for cell in range(256))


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


def has_room(field: Field, place: Point, radius: int) -> bool:
    """Whether a square body here would be wholly in water."""
    (x, y), side = place, 2 * radius + 1
    inside = radius <= x < field.width - radius and radius <= y < field.height - radius
    starts = ((y + dy) * field.width + x - radius for dy in range(-radius, radius + 1))
    return inside and all(field.cells.count(SEA, start, start + side) == side for start in starts)
