"""Map A: the sea, the land, and the footpaths between them."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from operator import ne, not_

from ...fill import OPEN, Grid
from ..units import DIRECTIONS, TILE, Direction, Point
from .coast import FOOTPATH_TILE, START_TILE, Coast

SEA = OPEN
LAND, PATH, DIKE, REEDS, PASTURE, TULIPS = range(1, 7)  # DIKE is unfinished; then it is PATH
PUDDLE = 7  # water that a leaky pump has left in a field. It is neither sea nor land
CROPS = (REEDS, PASTURE, TULIPS)
FIELDS = (*CROPS, PUDDLE)  # all that can lie behind a dike

CellBox = tuple[int, int, int, int]  # left, top, right, bottom, all included

_FLAGGED = re.compile(b"\1+")


class Field:
    def __init__(self, coast: Coast) -> None:
        columns, rows = len(coast.tiles[0]), len(coast.tiles)
        self.width, self.height = columns * TILE, rows * TILE
        self.cells = bytearray(self.width * self.height)
        self.footpaths: list[CellBox] = []  # straight pieces, in the order they were made
        sea = coast.sea_rows()
        for row, line in enumerate(sea):
            for left, right in _stretches(bytes(map(not_, line))):
                self.fill((left, row * TILE, right, (row + 1) * TILE), LAND)
        for box in (*_coastlines(sea), *_inland_paths(coast)):
            self.add_footpath(box)
        self.first_sea = self.cells.count(SEA)
        self.first_footpaths = len(self.footpaths)  # those that follow are finished dikes
        self.spoilt = 0  # a mask of the land that the sea has taken back at any time

    @property
    def puddles(self) -> int:
        """How many cells are puddle."""
        return self.cells.count(PUDDLE) if PUDDLE in self.cells else 0  # which is far quicker

    def at(self, x: int, y: int) -> int:
        inside = 0 <= x < self.width and 0 <= y < self.height
        return self.cells[y * self.width + x] if inside else LAND

    def put(self, x: int, y: int, cell: int) -> None:
        self.cells[y * self.width + x] = cell

    def fill(self, box: CellBox, cell: int) -> None:
        left, top, right, bottom = box
        right, bottom, width = min(right, self.width - 1), min(bottom, self.height - 1), self.width
        across, down = right - left + 1, bottom - top + 1
        cells, line = self.cells, bytes([cell]) * max(across, down)
        if across < down:
            for x in range(left, right + 1):
                cells[top * width + x : bottom * width + x + 1 : width] = line
        else:
            for row in range(top * width, bottom * width + 1, width):
                cells[row + left : row + right + 1] = line

    def add_footpath(self, box: CellBox) -> None:
        self.fill(box, PATH)
        self.footpaths.append(box)

    def cut_footpath(self, gap: CellBox) -> None:
        """Turn part of one finished dike back into sea."""
        self.fill(gap, SEA)
        across = gap[1] == gap[3] and self.at(gap[0] - 1, gap[1]) == PATH
        dx, dy = (1, 0) if across else (0, 1)
        for number, (left, top, right, bottom) in enumerate(self.footpaths):
            if left <= gap[0] <= right and top <= gap[1] <= bottom:
                self.footpaths[number] = left, top, gap[0] - dx, gap[1] - dy
                self.footpaths.append((gap[2] + dx, gap[3] + dy, right, bottom))
                return

    def is_wet(self, x: int, y: int) -> bool:
        """Whether a footpath's cell has water at one of its four corners."""
        cells, above = self.cells, (y - 1) * self.width + x
        below = above + 2 * self.width
        return SEA in (cells[above - 1], cells[above + 1], cells[below - 1], cells[below + 1])

    def ways(self, x: int, y: int) -> list[Direction]:
        """The footpaths that lead on from an even cell."""
        cells, width = self.cells, self.width
        return [way for way in DIRECTIONS if cells[(y + way[1]) * width + x + way[0]] == PATH]

    def grid(self, fish: Sequence[Point] = ()) -> Grid:
        """The same cells, as the fill wants them."""
        return Grid(self.width, self.height, self.cells, [y * self.width + x for x, y in fish])

    def start(self, coast: Coast) -> Point | None:
        """The first corner or edge of the start tile that lies on a footpath."""
        for _, column, row in coast.find(START_TILE):
            for dx, dy in ((0, 0), (TILE, 0), (0, TILE), (TILE, TILE)):
                if self.at(column * TILE + dx, row * TILE + dy) == PATH:
                    return column * TILE + dx, row * TILE + dy
        return None


def straight_pieces(points: Sequence[Point]) -> list[CellBox]:
    """A line of touching points, as one box for each straight piece."""
    corners = [points[0]]
    for before, point, after in zip(points, points[1:], points[2:], strict=False):
        if before[0] != after[0] and before[1] != after[1]:
            corners.append(point)
    return [box_between(a, b) for a, b in zip(corners, [*corners[1:], points[-1]], strict=True)]


def gap_to(box: CellBox, point: Point) -> int:
    """The distance from a point to a box: the larger of the horizontal and vertical gaps."""
    return max(box[0] - point[0], point[0] - box[2], box[1] - point[1], point[1] - box[3], 0)


def cells_in(box: CellBox, grid: Field | Grid) -> bytes:
    """Row by row."""
    (left, top, right, bottom), width = box, grid.width
    rows = range(top * width, (bottom + 1) * width, width)
    return b"".join([grid.cells[row + left : row + right + 1] for row in rows])


def box_between(a: Point, b: Point) -> CellBox:
    return min(a[0], b[0]), min(a[1], b[1]), max(a[0], b[0]), max(a[1], b[1])


def _stretches(flags: bytes) -> list[tuple[int, int]]:
    """The first and last cell of each run of flagged tiles."""
    return [(run.start() * TILE, run.end() * TILE) for run in _FLAGGED.finditer(flags)]


def _coastlines(sea: list[bytes]) -> Iterator[CellBox]:
    for row, (above, below) in enumerate(pairwise(sea), 1):
        for left, right in _stretches(bytes(map(ne, above, below))):
            yield left, row * TILE, right, row * TILE
    for column, (west, east) in enumerate(pairwise(zip(*sea, strict=True)), 1):
        for top, bottom in _stretches(bytes(map(ne, west, east))):
            yield column * TILE, top, column * TILE, bottom


def _inland_paths(coast: Coast) -> Iterator[CellBox]:
    """A footpath tile joins its middle to each neighbour that is sea or footpath."""
    half = TILE // 2
    tiles = [(column, row) for _, column, row in coast.find(FOOTPATH_TILE)]
    for column, row in tiles:
        x, y = column * TILE + half, row * TILE + half
        for dx, dy in DIRECTIONS:
            if (column + dx, row + dy) in tiles or coast.is_sea(column + dx, row + dy):
                yield box_between((x, y), (x + dx * half, y + dy * half))
