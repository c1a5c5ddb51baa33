"""The flood that takes a horizontal run at a time."""

from .base import Flood
from .grid import WALL
from .record import Deed


class SpanFlood(Flood):
    """Pop a seed, flood its whole run, and push one seed for each open run above and below.

    This is the game's usual flood, so it pops and pushes by hand: a call costs as much as a run.
    docs/fill.md has the plain form, which does the same, seed for seed.
    """

    def _spread(self, budget: int) -> int:
        cells, width, height, target = self._cells, self.grid.width, self.grid.height, self.target
        stack, find, canvases = self.stack, cells.find, self._canvases
        seeds, used, peak, logs = stack.memory, stack.used, stack.peak, stack.log is not None
        steps = area = 0
        while used and steps < budget:
            steps += 1
            used -= 2
            x, y = seeds[used], seeds[used + 1]
            row = y * width
            left, right = row + x, row + x + 1
            if logs:
                stack.note(Deed.POP, x, y)
            if cells[left] != target:  # another seed got here first
                if logs:
                    stack.note(Deed.SKIP, x, y)
                continue

            # Widen the seed to the walls, and flood that run.
            if x and cells[left - 1] == target:
                left = cells.rfind(WALL, row, left) + 1 or row
            if x + 1 < width and cells[right] == target:
                wall = find(WALL, right, row + width)
                right = wall if wall >= 0 else row + width
            for canvas, paint in canvases:
                canvas[left:right] = paint * (right - left)
            area += right - left
            if logs:
                stack.note(Deed.FLOOD, left - row, y, right - left)

            # Push a seed for each open run that touches it, or mark the place if there is no room.
            for next_y in (y - 1, y + 1):
                if not 0 <= next_y < height:
                    continue
                shift = (next_y - y) * width
                end = right + shift
                cell = find(target, left + shift, end)
                while cell >= 0:
                    steps += 1
                    next_x, fits = cell - row - shift, used < stack.size
                    if logs:
                        stack.note(Deed.PUSH if fits else Deed.SPILL, next_x, next_y)
                    if fits:
                        seeds[used], seeds[used + 1] = next_x, next_y
                        used += 2
                    else:
                        self._mark(next_x, next_y)
                        stack.overflows += 1
                    wall = find(WALL, cell, end) if cell + 1 < end else -1
                    cell = find(target, wall, end) if wall >= 0 else -1
            if used > peak:
                peak = used
        stack.used, stack.peak = used, peak
        self.area += area
        self.at = x, y
        return steps
