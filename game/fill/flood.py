"""Two four-connected floods that can stop after any step, and survive a full stack.

One rule makes both exact: a seed is either pushed or its place is marked, never forgotten.
A mark is one bit in a row's byte, and stands for a stretch of 32 cells in that row.

The hot loops work on local variables and push by hand: a call costs as much as a whole run.
"""

from abc import ABC, abstractmethod

from .grid import FRESH, MAX_SIDE, OPEN, WALL, Grid
from .stack import Stack

STRETCH = MAX_SIDE // 8
_BIT = bytes(1 << x // STRETCH for x in range(MAX_SIDE))
_ANY = bytes([0] + [1] * 255)


class Flood(ABC):
    """Turns one region of `target` cells into `ink`. The region's border must be WALL."""

    def __init__(self, grid: Grid, stack: Stack) -> None:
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

    def start(self, index: int, ink: int = FRESH, *, recover: bool = True) -> None:
        """Plant the first seed. Without `recover`, seeds that do not fit are dropped."""
        self.target = self.grid.cells[index]
        if self.target in (ink, WALL) or ink == WALL:
            raise ValueError("index must be a cell that is neither a wall nor of the ink's value")
        self.ink, self.recover = ink, recover
        self.area = 0
        self.marks[:] = bytes(self.grid.height)
        self._canvas = None
        self._plant(index)

    def paint_onto(self, canvas: bytearray, paint: int) -> None:
        """Until the next start, also write `paint` to a second map wherever the flood goes."""
        self._canvas, self._paint = canvas, paint

    @property
    def done(self) -> bool:
        return not self.stack.used and not (self.recover and self._marked_row() >= 0)

    def marked_rows(self) -> list[int]:
        return [y for y, mark in enumerate(self.marks) if mark and self.recover]

    def run(self, budget: int) -> int:
        """Work until done or `budget` steps are spent, and return the steps spent.

        The last seed or search is always finished, so the budget can be passed by one row's worth.
        """
        steps = 0
        while steps < budget:
            if self.stack.used:
                self.searching = False
                steps += self._spread(budget - steps)
            elif self.recover and (y := self._marked_row()) >= 0:
                self.searching = True
                steps += self._search(y)
            else:
                break
        return steps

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
        find, rfind, target, canvas = cells.find, cells.rfind, self.target, self._canvas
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
                left = rfind(WALL, row, left) + 1 or row
            if x + 1 < width and cells[right] == target:
                wall = find(WALL, right, row + width)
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
                    wall = find(WALL, cell, end) if cell + 1 < end else -1
                    cell = find(target, wall, end) if wall >= 0 else -1
            if used > peak:
                peak = used
        stack.used, stack.peak = used, peak
        self.area += area
        self.at = x, y
        return steps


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
