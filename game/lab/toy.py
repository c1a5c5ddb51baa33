"""A page of the course in a reader's hands: its walls, its start and its stack can be changed."""

from dataclasses import replace

from ..fill import Grid, Stack
from ..fill.claim import FLOODS
from .film import FLOODED, Film
from .page import CoursePage, Shows
from .shot import point_of

STACK_SIZES = (2, 4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384, 512, 768, 1024)
FLOOD_NAMES = {
    "recursive": "Recursion",
    "pixel": "A stack",
    "queue": "A queue",
    "span": "Runs",
    "rows": "Rows",
}


class Toy:
    def __init__(self, page: CoursePage) -> None:
        self.page, self.grid = page, page.grid()
        self._written = self.grid.copy()
        self.pieces: list[int] = []  # the cell of the start, or those of the keepers
        self.reset()
        self._as_written = self.state

    @property
    def state(self) -> tuple[bytes, list[int], int]:
        return bytes(self.grid.cells), sorted(self.pieces), self.stack_bytes

    @property
    def changed(self) -> bool:
        return self.state != self._as_written

    def reset(self) -> None:
        grid, start = self._written, self.page.start
        self.grid.cells[:] = grid.cells
        self.pieces[:] = [start[1] * grid.width + start[0]] if start else grid.keepers
        self.stack_bytes = self.page.pump.stack_bytes

    def as_map(self) -> Grid:
        """Its walls, with a keeper for each piece."""
        grid = self.grid.copy()
        grid.keepers = sorted(self.pieces)
        return grid

    def take(self, grid: Grid) -> bool:
        """Take the walls and pieces of another reader's `as_map`. Tell whether they fit."""
        same_size = (grid.width, grid.height) == (self.grid.width, self.grid.height)
        moved = sorted(grid.keepers) != sorted(self.pieces)
        if not same_size or len(grid.keepers) != len(self.pieces) or (moved and self.page.goal):
            return False
        self.grid.cells[:], self.pieces[:] = grid.cells, grid.keepers
        return True

    @property
    def stack_sizes(self) -> list[int]:
        """Those that the reader may choose. Each has room for the first seed or call."""
        if self.page.goal or Shows.GAUGE not in self.page.shows:
            return []
        return [size for size in STACK_SIZES if size >= FLOODS[self.page.pump.flood].entry_bytes]

    def resize_stack(self, step: int) -> None:
        sizes = self.stack_sizes
        self.stack_bytes = sizes[max(0, min(sizes.index(self.stack_bytes) + step, len(sizes) - 1))]

    def film(self) -> Film:
        page = replace(self.page, pump=replace(self.page.pump, stack_bytes=self.stack_bytes))
        if page.start:
            page = replace(page, start=point_of(self.grid, self.pieces[0]))
        else:
            self.grid.keepers = sorted(self.pieces)
        if self.changed:
            page = replace(page, pauses=None)
        return page.film(self.grid.copy())

    def peaks(self) -> dict[str, int]:
        """The bytes of stack that each kind of flood needs."""
        found = {}
        for kind, name in FLOOD_NAMES.items():
            flood = FLOODS[kind](self.grid.copy(), Stack(STACK_SIZES[-1]))
            flood.start(self.pieces[0], FLOODED)
            flood.finish()
            found[name] = flood.stack.peak
        return found
