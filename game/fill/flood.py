"""What every flood shares: it can stop after any step, and it survives a full stack.

One rule makes them exact: a seed is either pushed or its place is marked, never forgotten.
A mark is one bit in a row's byte, and stands for a stretch of 32 cells in that row.

The hot loops work on local variables and push by hand: a call costs as much as a whole run.
"""

from abc import ABC, abstractmethod

from .grid import FRESH, MAX_SIDE, OPEN, WALL, Grid
from .stack import SEED_BYTES, Stack

STRETCH = MAX_SIDE // 8
MARK_BITS = bytes(1 << x // STRETCH for x in range(MAX_SIDE))
_ANY = bytes([0] + [1] * 255)


class Flood(ABC):
    """Turns one region of `target` cells into `ink`. A cell of any other value stops it."""

    entry_bytes = SEED_BYTES  # of what it keeps on the stack

    def __init__(self, grid: Grid, stack: Stack) -> None:
        if not isinstance(grid.cells, bytearray):
            raise ValueError("grid must keep its cells in a bytearray")
        self.grid = grid
        self.stack = stack
        self.marks = bytearray(grid.height)
        self.target = OPEN
        self.ink = FRESH
        self.recover = True
        self.area = 0
        self.searching = False  # whether the last step searched a marked row
        self.at = (0, 0)  # where the last step worked
        self._canvas: bytearray | None = None
        self._paint = FRESH
        self._turn: int | None = None  # its turn on the stack, until it is done
        self._walled = True
        self._old_ink = False  # whether a search could take earlier ink for this flood's

    def start(
        self, index: int, ink: int = FRESH, *, recover: bool = True, walled: bool = False
    ) -> None:
        """Plant the first seed. Without `recover`, seeds that do not fit are dropped.

        `walled` is the caller's word that all round the region is WALL and that no earlier ink
        touches a cell like it. That saves a look at the whole map.
        """
        cells = self.grid.cells
        if not 0 <= index < len(cells):
            raise ValueError(f"index must be from 0 to {len(cells) - 1}")
        if ink not in range(WALL):
            raise ValueError(f"ink must be from 0 to {WALL - 1}")
        if cells[index] in (ink, WALL):
            raise ValueError("index must be a cell that is neither a wall nor of the ink's value")
        self.target, self.ink, self.recover = cells[index], ink, recover
        self._walled = walled or not cells.translate(None, bytes((self.target, WALL)))
        self._old_ink = not self._walled and self.grid.touching(ink, self.target)
        self.area = 0
        self.marks[:] = bytes(self.grid.height)
        self._canvas = None
        self._turn = self.stack.turn = self.stack.turn + 1
        self.stack.entry_bytes = self.entry_bytes
        self._plant(index)

    def paint_onto(self, canvas: bytearray, paint: int) -> None:
        """Until the next start, also write `paint` to a second map wherever the flood goes."""
        if len(canvas) != len(self.grid.cells):
            raise ValueError("canvas must have as many cells as the grid")
        if paint not in range(WALL + 1):
            raise ValueError(f"paint must be from 0 to {WALL}")
        self._canvas, self._paint = canvas, paint

    @property
    def done(self) -> bool:
        return self._turn is None

    def marked_rows(self) -> list[int]:
        return [y for y, mark in enumerate(self.marks) if mark and self.recover]

    def run(self, budget: int) -> int:
        """Work until done or `budget` steps are spent, and return the steps spent.

        It always takes one step. The last seed or search is always finished, so the budget can
        be passed by one row's worth.
        """
        if self._turn is None:
            return 0
        if self._turn != self.stack.turn:
            raise ValueError("stack was taken by another flood or claim before this one was done")
        steps, budget = 0, max(1, budget)
        while self.stack.used or (self.recover and (y := self._marked_row()) >= 0):
            if steps >= budget:
                return steps
            self.searching = not self.stack.used
            steps += self._search(y) if self.searching else self._spread(budget - steps)
        self._turn = None
        return steps

    def finish(self) -> None:
        while not self.done:
            self.run(len(self.grid.cells))

    @abstractmethod
    def _spread(self, budget: int) -> int:
        """Take seeds until the stack is empty or the budget is spent."""

    def _flood_cell(self, index: int) -> None:
        self.grid.cells[index] = self.ink
        if self._canvas:
            self._canvas[index] = self._paint
        self.area += 1

    def _plant(self, index: int) -> None:
        stack = self.stack
        y, x = divmod(index, self.grid.width)
        stack.memory[0], stack.memory[1] = self.at = x, y
        stack.head, stack.used = 0, SEED_BYTES
        stack.peak = stack.peak or SEED_BYTES

    def _trust_ink(self) -> None:
        """Call before looking for open cells that touch the flood."""
        if self._old_ink:
            raise ValueError("ink already touched open cells, so the flood's edge cannot be found")

    def _marked_row(self) -> int:
        y = self.at[1]
        return y if self.marks[y] else self.marks.translate(_ANY).find(1)

    def _search(self, y: int) -> int:
        """Plant a seed where an open cell touches the flood, or else clear the row's first mark."""
        self._trust_ink()
        cells, width = self.grid.cells, self.grid.width
        find, target, ink = cells.find, self.target, self.ink
        mark = self.marks[y]
        x = ((mark & -mark).bit_length() - 1) * STRETCH
        row = y * width
        end = row + min(x + STRETCH, width)
        steps = 1
        cell = find(target, row + x, end)
        while cell >= 0:
            steps += 1
            if (
                (y and cells[cell - width] == ink)
                or (cell + width < len(cells) and cells[cell + width] == ink)
                or (cell > row and cells[cell - 1] == ink)
                or (cell + 1 < row + width and cells[cell + 1] == ink)
            ):
                self._plant(cell)
                return steps
            cell = find(target, cell + 1, end)
        self.marks[y] = mark & (mark - 1)
        self.at = x, y
        return steps
