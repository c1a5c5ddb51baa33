"""Maps that show a flood fill at its best and worst, at any size, for the Lab and the benchmark."""

from collections.abc import Callable

from ..fill import OPEN, WALL, Grid
from ..rules.chance import Chance


def make_shape(name: str, width: int, height: int) -> Grid:
    """The named shape inside a wall."""
    grid = Grid(width, height, bytearray([WALL]) * (width * height))
    _block(grid, 1, 1, width - 2, height - 2, OPEN)
    SHAPES[name](grid)
    return grid


def _block(grid: Grid, left: int, top: int, right: int, bottom: int, value: int = WALL) -> None:
    for row in range(top * grid.width, (bottom + 1) * grid.width, grid.width):
        grid.cells[row + left : row + right + 1] = bytes([value]) * (right - left + 1)


def _sketch(grid: Grid, blocks: list[tuple[int, ...]], keepers: list[tuple[int, int]]) -> None:
    """Draw walls and keepers whose places are given in hundredths of the map."""
    across, down = grid.width - 1, grid.height - 1
    for left, top, right, bottom in blocks:
        corners = left * across, top * down, right * across, bottom * down
        _block(grid, *(corner // 100 for corner in corners))
    grid.keepers = [y * down // 100 * grid.width + x * across // 100 for x, y in keepers]


def _midgame(grid: Grid) -> None:
    land: list[tuple[int, ...]] = [
        (0, 0, 24, 38),
        (24, 0, 44, 16),
        (0, 76, 18, 100),
        (80, 66, 100, 100),
        (68, 24, 78, 36),
        (46, 70, 54, 100),
    ]
    _sketch(grid, [*land, (18, 56, 50, 56), (50, 56, 50, 70), (18, 56, 18, 76)], [(64, 52)])


def _comb(grid: Grid) -> None:
    for x in range(2, grid.width - 1, 2):
        _block(grid, x, 2, x, grid.height - 2)


def _spiral(grid: Grid) -> None:
    left, top, right, bottom = 0, 2, grid.width - 3, grid.height - 3
    while left + 4 <= right and top + 2 <= bottom:
        _block(grid, left, top, right, top)
        _block(grid, right, top, right, bottom)
        _block(grid, left + 2, bottom, right, bottom)
        _block(grid, left + 2, top + 2, left + 2, bottom)
        left, top, right, bottom = left + 2, top + 2, right - 2, bottom - 2


def _maze(grid: Grid) -> None:
    chance, width = Chance(1), grid.width
    _block(grid, 1, 1, width - 2, grid.height - 2)
    grid.cells[width + 1] = OPEN
    trail = [(1, 1)]
    while trail:
        x, y = trail[-1]
        ways = [
            (to_x, to_y)
            for to_x, to_y in ((x + 2, y), (x - 2, y), (x, y + 2), (x, y - 2))
            if 0 < to_x < width - 1 and 0 < to_y < grid.height - 1
            if grid.cells[to_y * width + to_x] == WALL
        ]
        if ways:
            to_x, to_y = chance.pick(ways)
            _block(grid, min(x, to_x), min(y, to_y), max(x, to_x), max(y, to_y), OPEN)
            trail.append((to_x, to_y))
        else:
            trail.pop()


def _pillars(grid: Grid) -> None:
    for y in range(2, grid.height - 1, 2):
        for x in range(2, grid.width - 1, 2):
            grid.cells[y * grid.width + x] = WALL


def _parted(grid: Grid) -> None:
    _sketch(grid, [(34, 0, 34, 100), (66, 0, 66, 100)], [(17, 50), (84, 50)])


def _pockets(grid: Grid) -> None:
    walls: list[tuple[int, ...]] = [
        (26, 0, 26, 36),
        (0, 36, 26, 36),
        (70, 0, 70, 26),
        (70, 26, 100, 26),
        (0, 72, 40, 72),
        (40, 72, 40, 100),
        (76, 58, 76, 100),
        (76, 58, 100, 58),
    ]
    _sketch(grid, walls, [(50, 46)])


SHAPES: dict[str, Callable[[Grid], None]] = {
    "open": lambda grid: None,
    "midgame": _midgame,
    "comb": _comb,
    "spiral": _spiral,
    "maze": _maze,
    "pillars": _pillars,
    "parted": _parted,
    "pockets": _pockets,
}
