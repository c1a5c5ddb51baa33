"""What every flood shares: it can stop after any step, and it survives a full stack.

One rule makes them exact: a seed is either pushed or its place is marked, never forgotten.
A mark is one bit in a row's byte, and stands for a stretch of 32 cells in that row.

The hot loops work on local variables and push by hand: a call costs as much as a whole run.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import partial

from .grid import FRESH, MAX_SIDE, OPEN, WALL, Grid
from .ink import EarlierInk
from .stack import SEED_BYTES, Stack, Turn

STRETCH = MAX_SIDE // 8
MARK_BITS = bytes(1 << x // STRETCH for x in range(MAX_SIDE))
STACK_TAKEN = "stack was reset, or taken by another flood or claim, before this one was done"
_ANY = bytes([0] + [1] * 255)


class Flood(ABC):
    """Turns one region of `target` cells into `ink`. A cell of any other value stops it."""

    entry_bytes = SEED_BYTES  # of what it keeps on the stack
    needs_bytes = True  # or else any mutable sequence will do for a map, with any values

    def __init__(self, grid: Grid, stack: Stack) -> None:
        fits = isinstance(grid.cells, bytearray) or not self.needs_bytes
        if not fits or not hasattr(grid.cells, "__setitem__"):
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
        self._first = 0  # the cell that it started from
        self._turn = Turn() if stack.used else stack.turn
        self._walled = True
        self._earlier_ink: EarlierInk | None = None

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
        in_bytes = isinstance(cells, bytearray)
        if ink == WALL or (in_bytes and ink not in range(WALL)):
            raise ValueError(f"ink must be from 0 to {WALL - 1}")
        if cells[index] in (ink, WALL):
            raise ValueError("index must be a cell that is neither a wall nor of the ink's value")
        self.target, self.ink, self.recover = cells[index], ink, recover
        self._walled = walled or (
            in_bytes and not cells.translate(None, bytes((self.target, WALL)))
        )
        self._earlier_ink = None
        if not self._walled and (not in_bytes or self.grid.touching(ink, self.target)):
            self._earlier_ink = EarlierInk(self.grid, index, ink)
        self._first = index
        self.area = 0
        self.marks[:] = bytes(self.grid.height)
        self._canvas = None
        self._turn = self.stack.take(self.entry_bytes)
        self._plant(index)

    def paint_onto(self, canvas: bytearray | None, paint: int) -> None:
        """Until the next start, also write `paint` to a second map wherever the flood goes."""
        if canvas is not None and not self._fits_on(canvas):
            raise ValueError("canvas must have every cell that the flood can reach")
        if paint not in range(WALL + 1) and (self.needs_bytes or isinstance(canvas, bytearray)):
            raise ValueError(f"paint must be from 0 to {WALL}")
        self._canvas, self._paint = canvas, paint

    @property
    def done(self) -> bool:
        turn = self._turn
        if turn.ended:
            return True
        if turn.lost or (self.stack.used and turn is self.stack.turn):
            return False
        return not self.recover or self.marks.count(0) == len(self.marks)

    @property
    def cut_short(self) -> bool:
        """Whether a reset of the stack ended it."""
        return self._turn.ended

    def marked_rows(self) -> list[int]:
        if self.cut_short:
            return []
        return [y for y, mark in enumerate(self.marks) if mark and self.recover]

    def run(self, budget: int) -> int:
        """Work until done or `budget` steps are spent, and return the steps spent.

        The last seed or search is always finished, so the budget can be passed by one row's worth.
        """
        stack = self.stack
        if self._turn is not stack.turn or self._turn.ended:
            if budget <= 0 or self.done:
                return 0
            if self._turn.lost or stack.used:
                raise ValueError(STACK_TAKEN)
            self._turn = stack.take(self.entry_bytes)  # it had only marks, so it lost nothing
        steps = 0
        while steps < budget and (stack.used or (self.recover and (y := self._marked_row()) >= 0)):
            self.searching = not stack.used
            steps += self._search(y) if self.searching else self._spread(budget - steps)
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

    def _fits_on(self, canvas: bytearray) -> bool:
        cells, values = self.grid.cells, (self.target, self.ink)
        if len(canvas) >= len(cells):
            return True
        return max(self.grid.reach(self._first, lambda cell: cells[cell] in values)) < len(canvas)

    def _marked_row(self) -> int:
        y = self.at[1]
        return y if self.marks[y] else self.marks.translate(_ANY).find(1)

    def _search(self, y: int) -> int:
        """Plant a seed where an open cell touches the flood, or else clear the row's first mark."""
        cells, width = self.grid.cells, self.grid.width
        find = cells.find if isinstance(cells, bytearray) else partial(_find, cells)
        target, ink, earlier_ink = self.target, self.ink, self._earlier_ink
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
            ) and (earlier_ink is None or earlier_ink.in_region(cell)):
                self._plant(cell)
                return steps
            cell = find(target, cell + 1, end)
        self.marks[y] = mark & (mark - 1)
        self.at = x, y
        return steps


def _find(cells: Sequence[int], value: int, start: int, end: int) -> int:
    """What `bytearray.find` does, for any sequence."""
    return next((index for index in range(start, end) if cells[index] == value), -1)
