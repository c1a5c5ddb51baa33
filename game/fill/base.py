"""What every flood shares: it can stop after any step, and it survives a full stack.

A seed that does not fit on the stack is never forgotten: its place is marked. When the stack is
empty, a marked place is searched for an open cell beside the flood, which becomes the next seed.
So every open run that touches the flood has a seed or a mark, and a flood with neither is complete.

A mark is one bit in a row's byte, and stands for a stretch of 32 cells in that row.
"""

from abc import ABC, abstractmethod

from .grid import FRESH, MAX_SIDE, OPEN, WALL, Grid, walls_but
from .record import Deed
from .stack import SEED_BYTES, Stack

STRETCH = MAX_SIDE // 8
MARK_BITS = bytes(1 << x // STRETCH for x in range(MAX_SIDE))
_ANY = bytes([0] + [1] * 255)


class Flood(ABC):
    """Turns one region of `target` cells into `ink`. A cell of any other value stops it."""

    entry_bytes = SEED_BYTES  # of what it keeps on the stack
    by_cells = False  # whether a seed floods only one cell

    def __init__(self, grid: Grid, stack: Stack) -> None:
        self.grid = grid
        self.stack = stack
        self.marks = bytearray(grid.height)
        self.target, self.ink = OPEN, FRESH
        self.recover = True
        self.area = 0
        self.searching = False  # whether the last step searched a marked row
        self.at = (0, 0)  # where the last step worked
        self.refused = (0, 0)  # the latest seed that did not fit
        self.sweep = 0  # if set, `run` stops around a search, and after this many cells of one
        self.swept = 0  # cells, of a search that has stopped halfway
        self._cells = grid.cells  # the map that it reads: the grid's own, or a copy
        self._canvases: list[tuple[bytearray, bytearray]] = []  # maps to write, and with what
        self._ticket = 0  # from the stack
        self._has_seeds = False

    # The algorithm

    def run(self, budget: int) -> int:
        """Work until done or `budget` steps are spent, and return the steps spent.

        The last seed or search is always finished, so the budget can be passed by one row's worth.
        """
        if self._ticket != self.stack.ticket and not self.done:
            raise ValueError("stack was reset, or used by another flood, before this one was done")
        steps = 0
        while steps < budget and (self._has_seeds or not self.done):
            self.searching = not self._has_seeds
            if self.searching:
                steps += (self.sweep and self._sweep_on()) or self._search()
            else:
                steps += self._spread(budget - steps)
            self._has_seeds = self.stack.used > 0
            if self.sweep:
                break
        return steps

    @property
    def done(self) -> bool:
        return not (self._has_seeds or (self.recover and self.marks.count(0) < len(self.marks)))

    @abstractmethod
    def _spread(self, budget: int) -> int:
        """Take seeds until the stack is empty or the budget is spent, and return the steps."""

    def _mark(self, x: int, y: int) -> None:
        """Remember the place of a seed that did not fit."""
        self.marks[y] |= MARK_BITS[x]
        self.refused = x, y

    def _search(self) -> int:
        """Plant a seed where a marked stretch touches the flood, or else clear its mark."""
        y, first, end = self._marked_stretch()
        x, self.swept = first - y * self.grid.width, 0
        found = self._first_touching(first, end)
        if found >= 0:
            self.stack.note(Deed.FIND, x + found - first, y)
            self._plant(found)
            end = found + 1
        else:
            self.marks[y] &= self.marks[y] - 1  # which clears the lowest bit that is set
            self.stack.note(Deed.UNMARK, x, y, self.marks[y])
            self.at = x, y
        return 1 + self._cells.count(self.target, first, end)

    def _marked_stretch(self) -> tuple[int, int, int]:
        """The row to search, which is the latest if that is marked, and the range of its cells."""
        y, width = self.at[1], self.grid.width
        if not self.marks[y]:
            y = self.marks.translate(_ANY).find(1)
        mark = self.marks[y]
        x = ((mark & -mark).bit_length() - 1) * STRETCH  # of the lowest bit that is set
        return y, y * width + x + self.swept, y * width + min(x + STRETCH, width)

    def _first_touching(self, first: int, end: int) -> int:
        """The first open cell in this part of a row that has the flood beside it, or -1."""
        cells, width, ink = self._cells, self.grid.width, self.ink
        cell = cells.find(self.target, first, end)
        while cell >= 0 and not (
            (cell >= width and cells[cell - width] == ink)
            or (cell + width < len(cells) and cells[cell + width] == ink)
            or (cell % width and cells[cell - 1] == ink)
            or ((cell + 1) % width and cells[cell + 1] == ink)
        ):
            cell = cells.find(self.target, cell + 1, end)
        return cell

    def _plant(self, index: int) -> None:
        """Put a seed on the empty stack."""
        y, x = divmod(index, self.grid.width)
        self.stack.head = 0
        self.stack.push(x, y)
        self.at, self._has_seeds = (x, y), True

    def _flood_cell(self, index: int) -> None:
        for canvas, paint in self._canvases:
            canvas[index] = paint[0]
        self.area += 1
        if self.stack.log is not None:
            y, x = divmod(index, self.grid.width)
            self.stack.note(Deed.FLOOD, x, y, 1)

    # Starting and watching

    def start(
        self, index: int, ink: int = FRESH, *, recover: bool = True, walled: bool = False
    ) -> None:
        """Plant the first seed. Without `recover`, seeds that do not fit are dropped.

        A search looks for cells beside the flood, and older cells of the same ink must not count.
        So the flood reads a copy of the map on which all but its target is WALL, and writes to
        both. `walled` saves the copy: it is the caller's word that all round the region is WALL,
        and that no older ink touches a cell of the target's value.
        """
        self.grid.check()
        cells = self.grid.cells
        if not 0 <= index < len(cells):
            raise ValueError(f"index must be from 0 to {len(cells) - 1}")
        if ink not in range(WALL):
            raise ValueError(f"ink must be from 0 to {WALL - 1}")
        if cells[index] == WALL:
            raise ValueError("index must be a cell that is not a wall")
        self.target, self.ink, self.recover = cells[index], ink, recover
        self._cells = cells if walled else cells.translate(walls_but(self.target, self.target))
        maps = [cells] if walled else [self._cells, cells]
        self._canvases = [(canvas, bytearray([ink])) for canvas in maps]
        self.area, self.searching, self.swept = 0, False, 0
        self.marks[:] = bytes(self.grid.height)
        self._ticket = self.stack.take(self.entry_bytes)
        self._has_seeds = False
        if self.target != ink:  # or else there is nothing to do
            self._plant(index)

    def paint_onto(self, canvas: bytearray, paint: int) -> None:
        """Until the next start, also write `paint` to another map wherever the flood goes."""
        cells = self.grid.cells
        if not isinstance(canvas, bytearray) or len(canvas) != len(cells) or canvas is cells:
            raise ValueError("canvas must be another bytearray of the same length as the grid's")
        if paint not in range(WALL + 1):
            raise ValueError(f"paint must be from 0 to {WALL}")
        if self.done and self.target != self.ink:
            raise ValueError("paint_onto must come after start, and before the flood is done")
        self._canvases.append((canvas, bytearray([paint])))

    def finish(self) -> None:
        while not self.done:
            self.run(len(self._cells))

    def steady_budget(self, budget: int) -> int:
        """What to give `run` in place of `budget`, so that the same seeds always overflow."""
        return budget

    def _sweep_on(self) -> int:
        """Pass over `sweep` cells of a search. Returns the steps, or 0 if it ends among them."""
        y, first, end = self._marked_stretch()
        stop = first + self.sweep
        if self._cells.find(self.target, stop, end) < 0 or self._first_touching(first, stop) >= 0:
            return 0
        self.swept += self.sweep
        self.at = stop % self.grid.width, y
        return 1 + self._cells.count(self.target, first, stop)

    def marked_rows(self) -> list[int]:
        return [y for y, mark in enumerate(self.marks) if mark and self.recover]
