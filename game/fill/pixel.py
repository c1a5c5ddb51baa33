"""The floods that take one cell at a time: by a stack, by a queue, and by recursion."""

from .base import Flood
from .record import Deed
from .stack import SEED_BYTES

FOUR_WAYS = ((-1, 0), (1, 0), (0, -1), (0, 1))
FRAME_BYTES = 4  # x, y, and the two bytes of a return address


class PixelFlood(Flood):
    """The textbook fill: pop a seed, flood its cell, and push each open neighbour."""

    by_cells = True

    def _spread(self, budget: int) -> int:
        cells, width, height, target = self._cells, self.grid.width, self.grid.height, self.target
        stack, steps = self.stack, 0
        while stack.used and steps < budget:
            steps += 1
            x, y = self.at = stack.pop()
            cell = y * width + x
            if cells[cell] != target:  # another seed got here first
                if stack.log is not None:
                    stack.note(Deed.SKIP, x, y)
                continue
            self._flood_cell(cell)
            if x > 0 and cells[cell - 1] == target and not stack.push(x - 1, y):
                self._mark(x - 1, y)
            if x + 1 < width and cells[cell + 1] == target and not stack.push(x + 1, y):
                self._mark(x + 1, y)
            if y > 0 and cells[cell - width] == target and not stack.push(x, y - 1):
                self._mark(x, y - 1)
            if y + 1 < height and cells[cell + width] == target and not stack.push(x, y + 1):
                self._mark(x, y + 1)
        return steps


class QueueFlood(Flood):
    """Breadth first: take the oldest seed, and flood each open neighbour as it joins the queue."""

    by_cells = True
    ways: tuple[tuple[int, int], ...] = FOUR_WAYS

    def _spread(self, budget: int) -> int:
        cells, width, height, target = self._cells, self.grid.width, self.grid.height, self.target
        stack, steps = self.stack, 0
        while stack.used and steps < budget:
            steps += 1
            x, y = self.at = stack.pop_oldest()
            if cells[y * width + x] == target:  # only a planted seed is still open
                self._flood_cell(y * width + x)
            for dx, dy in self.ways:
                nx, ny = x + dx, y + dy
                if 0 <= nx < width and 0 <= ny < height and cells[ny * width + nx] == target:
                    if stack.push(nx, ny):
                        self._flood_cell(ny * width + nx)
                    else:
                        self._mark(nx, ny)
        return steps


class StackOverflowError(ValueError):
    """A recursive flood's call did not fit on the stack."""

    at = (0, 0)  # the cell that it was for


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
                if inside and self._cells[(y + dy) * grid.width + x + dx] == self.target:
                    self._call(stack.used, x + dx, y + dy)
                    stack.memory[top + 2] = number
                    break
            else:
                stack.used, self.at = top, (x, y)
                stack.note(Deed.POP, x, y)
        return steps

    def _call(self, top: int, x: int, y: int) -> None:
        stack = self.stack
        if top + FRAME_BYTES > stack.size:
            stack.overflows += 1
            stack.note(Deed.SPILL, x, y)
            error = StackOverflowError(
                f"stack overflow: call {top // FRAME_BYTES + 1} deep, at {x},{y}, "
                f"does not fit in {stack.size} bytes"
            )
            error.at = x, y
            raise error
        stack.memory[top : top + FRAME_BYTES] = x, y, 0, 0
        stack.used, self.at = top + FRAME_BYTES, (x, y)
        stack.peak = max(stack.peak, stack.used)
        if top:  # the first call's seed was pushed as it was planted
            stack.note(Deed.PUSH, x, y)
        self._flood_cell(y * self.grid.width + x)
