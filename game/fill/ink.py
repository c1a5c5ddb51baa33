"""A search takes any ink for the flood's own. This corrects it where the map had some before."""

from functools import cached_property

from .grid import Grid

MISLEADING = "ink already touched open cells, so the flood's edge cannot be found"


class EarlierInk:
    """Keeps the map as a flood found it, and looks at it only if a seed is lost."""

    def __init__(self, grid: Grid, start: int, ink: int) -> None:
        self._grid, self._cells = grid, list(grid.cells)
        self._start, self._target, self._ink = start, grid.cells[start], ink

    def in_region(self, cell: int) -> bool:
        """Whether an open cell that touches ink is the flood's. Another hole in the ink is not."""
        if cell not in self._region_and_holes:
            raise ValueError(MISLEADING)
        return cell in self._region

    @cached_property
    def _region(self) -> set[int]:
        return self._reach(self._target)

    @cached_property
    def _region_and_holes(self) -> set[int]:
        return self._reach(self._target, self._ink)

    def _reach(self, *values: int) -> set[int]:
        return self._grid.reach(self._start, lambda cell: self._cells[cell] in values)
