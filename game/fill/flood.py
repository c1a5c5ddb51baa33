"""Two four-connected floods that can stop after any step, and survive a full stack.

One rule makes both exact: a seed is either pushed or its place is marked, never forgotten.
A mark is one bit in a row's byte, and stands for a stretch of 32 cells in that row.

The hot loops work on local variables and push by hand: a call costs as much as a whole run.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable

from .grid import FRESH, MAX_SIDE, OPEN, WALL, Grid
from .stack import Stack

STRETCH = MAX_SIDE // 8
_BIT = bytes(1 << x // STRETCH for x in range(MAX_SIDE))
_ANY = bytes([0] + [1] * 255)


Finder = Callable[[int, int, int], int]  # like bytearray.find


class Flood(ABC):
    """Turns one region of `target` cells into `ink`. A cell of any other value stops it."""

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
        if index not in range(len(cells)):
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

    def _plant(self, index: int) -> None:
        stack = self.stack
        y, x = divmod(index, self.grid.width)
        stack.memory[0], stack.memory[1] = self.at = x, y
        stack.used = 2
        stack.peak = stack.peak or 2

    def _marked_row(self) -> int:
        y = self.at[1]
        return y if self.marks[y] else self.marks.translate(_ANY).find(1)

    def _search(self, y: int) -> int:
        """Plant a seed where an open cell touches the flood, or else clear the row's first mark."""
        if self._old_ink:
            raise ValueError("ink already touched open cells, so lost seeds cannot be found again")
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


class SpanFlood(Flood):
    """Floods a whole horizontal run from each seed, and pushes one seed per run beside it."""

    def _spread(self, budget: int) -> int:
        cells, width, height = self.grid.cells, self.grid.width, self.grid.height
        find, target, canvas = cells.find, self.target, self._canvas
        next_wall, last_wall = self._wall_finders()
        inks, paints = bytearray((self.ink,)), bytearray((self._paint,))
        stack, marks = self.stack, self.marks
        seeds, size, used, peak = stack.memory, stack.size, stack.used, stack.peak
        steps = area = 0
        while used and steps < budget:
            used -= 2
            x, y = seeds[used], seeds[used + 1]
            steps += 1
            row = y * width
            left, right = row + x, row + x + 1
            if cells[left] != target:
                continue  # another seed got here first

            if x and cells[left - 1] == target:
                left = last_wall(WALL, row, left) + 1 or row
            if x + 1 < width and cells[right] == target:
                wall = next_wall(WALL, right, row + width)
                right = wall if wall >= 0 else row + width
            cells[left:right] = inks * (right - left)
            if canvas:
                canvas[left:right] = paints * (right - left)
            area += right - left

            for next_y in (y - 1, y + 1):
                if not 0 <= next_y < height:
                    continue
                shift = (next_y - y) * width
                end = right + shift
                cell = find(target, left + shift, end)
                while cell >= 0:
                    steps += 1
                    if used < size:
                        seeds[used], seeds[used + 1] = cell - row - shift, next_y
                        used += 2
                    else:
                        marks[next_y] |= _BIT[cell - row - shift]
                        stack.overflows += 1
                    wall = next_wall(WALL, cell, end) if cell + 1 < end else -1
                    cell = find(target, wall, end) if wall >= 0 else -1
            if used > peak:
                peak = used
        stack.used, stack.peak = used, peak
        self.area += area
        self.at = x, y
        return steps

    def _wall_finders(self) -> tuple[Finder, Finder]:
        """Forward and back. Among other values than WALL, they must translate as they look."""
        cells = self.grid.cells
        if self._walled:
            return cells.find, cells.rfind
        to_walls = bytearray([WALL]) * 256
        to_walls[self.target] = OPEN

        def finder(look: Callable[[bytearray, int], int]) -> Finder:
            def find(wall: int, start: int, end: int) -> int:
                found = look(cells[start:end].translate(to_walls), wall)
                return found + start if found >= 0 else found

            return find

        return finder(bytearray.find), finder(bytearray.rfind)


class PixelFlood(Flood):
    """The textbook fill: floods one cell from each seed, and pushes each open neighbour."""

    def _spread(self, budget: int) -> int:
        cells, width, height = self.grid.cells, self.grid.width, self.grid.height
        target, ink, canvas, paint = self.target, self.ink, self._canvas, self._paint
        stack, marks = self.stack, self.marks
        seeds, size, used, peak = stack.memory, stack.size, stack.used, stack.peak
        steps = area = 0
        while used and steps < budget:
            used -= 2
            x, y = seeds[used], seeds[used + 1]
            steps += 1
            if cells[y * width + x] != target:
                continue  # another seed got here first

            cells[y * width + x] = ink
            if canvas:
                canvas[y * width + x] = paint
            area += 1

            for next_x, next_y in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
                inside = 0 <= next_x < width and 0 <= next_y < height
                if inside and cells[next_y * width + next_x] == target:
                    if used < size:
                        seeds[used], seeds[used + 1] = next_x, next_y
                        used += 2
                    else:
                        marks[next_y] |= _BIT[next_x]
                        stack.overflows += 1
            if used > peak:
                peak = used
        stack.used, stack.peak = used, peak
        self.area += area
        self.at = x, y
        return steps
