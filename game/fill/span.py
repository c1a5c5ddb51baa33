"""The flood that takes a horizontal run at a time."""

from collections.abc import Callable

from .base import MARK_BITS, Flood
from .grid import OPEN, WALL

Finder = Callable[[int, int, int], int]  # like bytearray.find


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
                        marks[next_y] |= MARK_BITS[cell - row - shift]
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
