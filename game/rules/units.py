"""Time, directions, angles and counts, all in whole numbers."""

from typing import NamedTuple

SECOND = 60  # ticks
TILE = 8  # cells
COLUMNS, ROWS = 32, 26  # tiles in a field
ONE = 256  # speeds and sines count in 256ths
TURN = 256  # angles count in 256ths of a circle

Point = tuple[int, int]
Direction = tuple[int, int]
UP, DOWN, LEFT, RIGHT = (0, -1), (0, 1), (-1, 0), (1, 0)
DIRECTIONS = (UP, DOWN, LEFT, RIGHT)


class Command(NamedTuple):
    """A player's input for one tick. On a diagonal, `other` is the key that was pressed first."""

    move: Direction | None = None
    build: bool = False
    other: Direction | None = None
    hurry: bool = False


def opposite(way: Direction) -> Direction:
    return -way[0], -way[1]


def ahead(point: Point, way: Direction, cells: int = 1) -> Point:
    return point[0] + way[0] * cells, point[1] + way[1] * cells


def distance(a: Point, b: Point) -> int:
    """The Manhattan distance."""
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def line(start: Point, end: Point) -> list[Point]:
    """The cells from one to the other, with no gaps."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    length = max(abs(dx), abs(dy), 1)
    half = length // 2
    return [
        (start[0] + (dx * step + half) // length, start[1] + (dy * step + half) // length)
        for step in range(length + 1)
    ]


def some(number: int, thing: str) -> str:
    """Such as "1 dike" or "3 dikes"."""
    return f"{number} {thing}{'' if number == 1 else 's'}"


def _arch(angle: int) -> int:
    """Bhaskara's sine for half a circle, which needs no floating point."""
    half = TURN // 2
    product = angle * (half - angle)
    return 16 * product * ONE // (5 * half * half - 4 * product)


SINES = [sign * _arch(angle) for sign in (1, -1) for angle in range(TURN // 2)]
COSINES = SINES[TURN // 4 :] + SINES[: TURN // 4]


def sine(angle: int) -> int:
    return SINES[angle % TURN]


def cosine(angle: int) -> int:
    return COSINES[angle % TURN]
