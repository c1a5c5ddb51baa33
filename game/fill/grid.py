"""A map of one byte a cell, and its form as text."""

from collections.abc import Callable
from dataclasses import dataclass, field

OPEN = 0
FRESH = 254
WALL = 255
MAX_SIDE = 256  # a coordinate must fit in one byte of a seed

_CELLS = {".": OPEN, "K": OPEN, "k": OPEN, "#": WALL, "o": WALL, "O": WALL}


class MapError(ValueError):
    """A text map cannot be read. The message names the line and the cause."""


@dataclass
class Grid:
    """A map of at most 256x256. The cell at x, y is `cells[y * width + x]`.

    `cells` is used as it is, not copied. `keepers` holds the indexes of those whose water a claim
    spares. To a claim every value but OPEN is wall, and so is all that lies outside the map.
    """

    width: int
    height: int
    cells: bytearray
    keepers: list[int] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.check()

    def check(self) -> None:
        """Raise a ValueError unless its sides and its cells agree."""
        if not isinstance(self.cells, bytearray):
            raise ValueError("cells must be a bytearray")
        if not (0 < self.width <= MAX_SIDE and 0 < self.height <= MAX_SIDE):
            raise ValueError(f"width and height must be from 1 to {MAX_SIDE}")
        if len(self.cells) != self.width * self.height:
            raise ValueError("cells must hold width * height bytes")

    def beside(self, index: int) -> list[int]:
        """The cells above, below, left and right, as far as the map has them."""
        width, x = self.width, index % self.width
        cells = [index - width, index + width]
        cells += [index + dx for dx in (-1, 1) if 0 <= x + dx < width]
        return [cell for cell in cells if 0 <= cell < len(self.cells)]

    def reach(self, start: int, passable: Callable[[int], bool]) -> set[int]:
        """The cells joined to `start`. Its memory is not fixed, so it is only for rare checks."""
        found, edge = {start}, {start}
        while edge:
            around = {cell for index in edge for cell in self.beside(index)}
            edge = set(filter(passable, around - found))
            found |= edge
        return found

    def copy(self) -> "Grid":
        return Grid(self.width, self.height, self.cells.copy(), self.keepers.copy())


def walls_but(value: int, becomes: int) -> bytes:
    """A table for `bytearray.translate`, which turns every value but one into WALL."""
    table = bytearray([WALL]) * 256
    table[value] = becomes
    return bytes(table)


def parse_map(text: str) -> Grid:
    """Read `#` as a wall, `.` as open, `K` as a keeper and `o` as an earlier claim."""
    lines = [line.rstrip() for line in text.removeprefix("\ufeff").splitlines()]
    filled = [index for index, line in enumerate(lines) if line]
    if not filled:
        raise MapError("line 1: the map is empty")
    rows = lines[filled[0] : filled[-1] + 1]
    for y, row in enumerate(rows):
        if fault := _fault(row, y, len(rows[0])):
            raise MapError(f"line {filled[0] + y + 1}: {fault}")
    marks = "".join(rows)
    keepers = [index for index, mark in enumerate(marks) if mark in "Kk"]
    return Grid(len(rows[0]), len(rows), bytearray(_CELLS[mark] for mark in marks), keepers)


def format_map(grid: Grid) -> list[str]:
    """The rows of a map as text. A keeper that was buried prints as claimed land."""
    marks = ["." if cell == OPEN else "o" if cell == FRESH else "#" for cell in grid.cells]
    for keeper in grid.keepers:
        if grid.cells[keeper] == OPEN:
            marks[keeper] = "K"
    return ["".join(marks[row : row + grid.width]) for row in range(0, len(marks), grid.width)]


def _fault(row: str, y: int, width: int) -> str | None:
    for x, mark in enumerate(row[:MAX_SIDE]):
        if mark not in _CELLS:
            return f"unknown character {mark!a} in column {x + 1}; use # . K or o"
    if len(row) > MAX_SIDE or y >= MAX_SIDE:
        side = "wide" if len(row) > MAX_SIDE else "tall"
        return f"the map is too {side}; the limit is {MAX_SIDE}x{MAX_SIDE}"
    if len(row) != width:
        return f"ragged row: it has {len(row)} cells and the first row has {width}"
    return None
