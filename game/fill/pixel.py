"""The floods that take one cell at a time: by a stack, by a queue, and by recursion."""

from collections.abc import Sequence

from .base import MARK_BITS, Flood
from .stack import SEED_BYTES

Ways = Sequence[tuple[int, int, int]]

FOUR_WAYS = ((-1, 0), (1, 0), (0, -1), (0, 1))
FRAME_BYTES = 4  # x, y, and the two bytes of a return address


class StackOverflowError(ValueError):
    """A recursive flood's call did not fit on the stack."""

    at = (0, 0)  # the cell that it was for


class CellFlood(Flood):
    """Looks round each cell. Only a cell on the map's edge has its ways checked against the map."""

    ways: tuple[tuple[int, int], ...] = FOUR_WAYS
    _inner_ways: Ways = ()
    _inner_width = 0  # of the map that they were worked out for

    def _fit_ways(self, width: int) -> None:
        self._inner_ways = tuple((dx, dy, dy * width + dx) for dx, dy in self.ways)
        self._inner_width = width

    def _ways_from(self, x: int, y: int) -> Ways:
        """Each way that stays on the map, and what it adds to a cell's index."""
        width, height = self.grid.width, self.grid.height
        return [
            (dx, dy, dy * width + dx)
            for dx, dy in self.ways
            if 0 <= x + dx < width and 0 <= y + dy < height
        ]


class PixelFlood(CellFlood):
    """The textbook fill: floods one cell from each seed, and pushes each open neighbour."""

    needs_bytes = False

    def _spread(self, budget: int) -> int:
        cells, width, height = self.grid.cells, self.grid.width, self.grid.height
        target, ink, canvas, paint = self.target, self.ink, self._canvas, self._paint
        if width != self._inner_width:
            self._fit_ways(width)
        stack, marks, all_ways = self.stack, self.marks, self._inner_ways
        seeds, size, used, peak = stack.memory, stack.size, stack.used, stack.peak
        last_x, last_y, last_row = width - 1, height - 1, len(cells) - width
        last_step = budget - 1  # which is never taken in a corridor, so that `at` is right
        steps = area = 0
        while used and steps < budget:
            used -= 2
            x, y = seeds[used], seeds[used + 1]
            cell = y * width + x
            steps += 1
            if cells[cell] != target:
                continue  # another seed got here first
            cells[cell] = ink
            if canvas:
                canvas[cell] = paint
            area += 1
            exits = 0
            ways = all_ways if 0 < x < last_x and 0 < y < last_y else self._ways_from(x, y)
            for dx, dy, stride in ways:
                if cells[cell + stride] == target:
                    exits += 1
                    onward = cell + stride
                    if used < size:
                        seeds[used], seeds[used + 1] = x + dx, y + dy
                        used += 2
                    else:
                        marks[y + dy] |= MARK_BITS[x + dx]
                        stack.overflows += 1
            if used > peak:
                peak = used
            if exits != 1:
                continue

            # Along a corridor each cell would pop the top seed and push one. Keep that in hand.
            first, cell = steps, onward
            while steps < last_step and 0 < cell % width < last_x and width < cell < last_row:
                if cells[onward := cell - 1] == target:
                    if (
                        cells[cell + 1] == target
                        or cells[cell - width] == target
                        or cells[cell + width] == target
                    ):
                        break
                elif cells[onward := cell + 1] == target:
                    if cells[cell - width] == target or cells[cell + width] == target:
                        break
                elif cells[onward := cell - width] == target:
                    if cells[cell + width] == target:
                        break
                elif cells[onward := cell + width] != target:
                    break
                cells[cell] = ink
                if canvas:
                    canvas[cell] = paint
                cell = onward
                steps += 1
            area += steps - first
            seeds[used - 1], seeds[used - 2] = divmod(cell, width)
        stack.used, stack.peak = used, peak
        self.area += area
        self.at = x, y
        return steps


class QueueFlood(CellFlood):
    """Breadth first, on the stack's memory as a ring. A cell is flooded as it joins the queue."""

    def _spread(self, budget: int) -> int:
        cells, width, height = self.grid.cells, self.grid.width, self.grid.height
        target, ink, canvas, paint = self.target, self.ink, self._canvas, self._paint
        if width != self._inner_width:
            self._fit_ways(width)
        stack, marks, all_ways = self.stack, self.marks, self._inner_ways
        seeds, size, head, used, peak = stack.memory, stack.size, stack.head, stack.used, stack.peak
        last_x, last_y = width - 1, height - 1
        steps = area = 0
        if cells[first := seeds[head + 1] * width + seeds[head]] == target:  # it was planted
            self._flood_cell(first)
        while used and steps < budget:
            x, y = seeds[head], seeds[head + 1]
            head, used = (head + 2) % size, used - 2
            cell = y * width + x
            steps += 1
            ways = all_ways if 0 < x < last_x and 0 < y < last_y else self._ways_from(x, y)
            for dx, dy, stride in ways:
                if cells[cell + stride] == target:
                    if used < size:
                        cells[cell + stride] = ink
                        if canvas:
                            canvas[cell + stride] = paint
                        area += 1
                        tail = (head + used) % size
                        seeds[tail], seeds[tail + 1] = x + dx, y + dy
                        used += 2
                    else:
                        marks[y + dy] |= MARK_BITS[x + dx]
                        stack.overflows += 1
            if used > peak:
                peak = used
        stack.head, stack.used, stack.peak = head, used, peak
        self.area += area
        self.at = x, y
        return steps


class RecursiveFlood(Flood):
    """Floods a cell, and calls itself on each open neighbour. A step is a call or a return.

    Its call frames are laid out on the stack. It has no way to go on when one does not fit.
    """

    entry_bytes = FRAME_BYTES

    def _spread(self, budget: int) -> int:
        stack, grid = self.stack, self.grid
        steps = 0
        while stack.used and steps < budget:
            steps += 1
            if stack.used == SEED_BYTES:  # the first seed, which is not yet a call
                self._call(0, *stack.memory[:SEED_BYTES])
                continue
            top = stack.used - FRAME_BYTES
            x, y, resume_at = stack.memory[top : top + 3]
            for number, (dx, dy) in enumerate(FOUR_WAYS[resume_at:], resume_at + 1):
                inside = 0 <= x + dx < grid.width and 0 <= y + dy < grid.height
                if inside and grid.cells[(y + dy) * grid.width + x + dx] == self.target:
                    self._call(stack.used, x + dx, y + dy)
                    stack.memory[top + 2] = number
                    break
            else:
                stack.used, self.at = top, (x, y)
        return steps

    def _call(self, top: int, x: int, y: int) -> None:
        stack = self.stack
        if top + FRAME_BYTES > stack.size:
            stack.overflows += 1
            error = StackOverflowError(
                f"stack overflow: call {top // FRAME_BYTES + 1} deep, at {x},{y}, "
                f"does not fit in {stack.size} bytes"
            )
            error.at = x, y
            raise error
        stack.memory[top : top + FRAME_BYTES] = x, y, 0, 0
        stack.used, self.at = top + FRAME_BYTES, (x, y)
        stack.peak = max(stack.peak, stack.used)
        self._flood_cell(y * self.grid.width + x)
