"""The floods that take one cell at a time: by a stack, by a queue, and by recursion."""

from .flood import MARK_BITS, Flood
from .stack import SEED_BYTES

FOUR_WAYS = ((-1, 0), (1, 0), (0, -1), (0, 1))
FRAME_BYTES = 4  # x, y, and the two bytes of a return address


class StackOverflowError(ValueError):
    """A recursive flood's call did not fit on the stack."""


class PixelFlood(Flood):
    """The textbook fill: floods one cell from each seed, and pushes each open neighbour."""

    def _spread(self, budget: int) -> int:
        cells, width, height = self.grid.cells, self.grid.width, self.grid.height
        target, ink, canvas, paint = self.target, self.ink, self._canvas, self._paint
        stack, marks, last_x, last_row = self.stack, self.marks, width - 1, len(cells) - width
        seeds, size, used, peak = stack.memory, stack.size, stack.used, stack.peak
        steps = area = 0
        while used and steps < budget:
            used -= 2
            x, y = seeds[used], seeds[used + 1]
            cell = y * width + x
            steps += 1
            if cells[cell] != target:
                continue  # another seed got here first

            # Along a corridor each cell would push one seed and pop it again. Keep that in hand.
            first, branches = steps, True
            for steps in range(first, budget + 1):  # noqa: B007
                cells[cell] = ink
                if canvas:
                    canvas[cell] = paint
                if not (0 < cell % width < last_x and width < cell < last_row):
                    break
                if cells[cell - 1] == target:
                    if (
                        cells[cell + 1] == target
                        or cells[cell - width] == target
                        or cells[cell + width] == target
                    ):
                        break
                    cell -= 1
                elif cells[cell + 1] == target:
                    if cells[cell - width] == target or cells[cell + width] == target:
                        break
                    cell += 1
                elif cells[cell - width] == target:
                    if cells[cell + width] == target:
                        break
                    cell -= width
                elif cells[cell + width] == target:
                    cell += width
                else:
                    branches = False
                    break
            else:  # the budget is spent, so the seed in hand goes back
                seeds[used + 1], seeds[used] = divmod(cell, width)
                used, branches = used + 2, False
            area += steps - first + 1
            if not branches:
                continue

            y, x = divmod(cell, width)
            for next_x, next_y in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
                inside = 0 <= next_x < width and 0 <= next_y < height
                if inside and cells[next_y * width + next_x] == target:
                    if used < size:
                        seeds[used], seeds[used + 1] = next_x, next_y
                        used += 2
                    else:
                        marks[next_y] |= MARK_BITS[next_x]
                        stack.overflows += 1
            if used > peak:
                peak = used
        stack.used, stack.peak = used, peak
        self.area += area
        self.at = x, y
        return steps


class QueueFlood(Flood):
    """Breadth first, on the stack's memory as a ring. A cell is flooded as it joins the queue."""

    ways: tuple[tuple[int, int], ...] = FOUR_WAYS

    def _spread(self, budget: int) -> int:
        cells, width, height = self.grid.cells, self.grid.width, self.grid.height
        target, ink, canvas, paint = self.target, self.ink, self._canvas, self._paint
        stack, marks, ways = self.stack, self.marks, self.ways
        seeds, size, head, used, peak = stack.memory, stack.size, stack.head, stack.used, stack.peak
        steps = area = 0
        if cells[first := seeds[head + 1] * width + seeds[head]] == target:  # it was planted
            self._flood_cell(first)
        while used and steps < budget:
            x, y = seeds[head], seeds[head + 1]
            head, used = (head + 2) % size, used - 2
            steps += 1
            for dx, dy in ways:
                next_x, next_y = x + dx, y + dy
                cell = next_y * width + next_x
                if 0 <= next_x < width and 0 <= next_y < height and cells[cell] == target:
                    if used < size:
                        cells[cell] = ink
                        if canvas:
                            canvas[cell] = paint
                        area += 1
                        tail = (head + used) % size
                        seeds[tail], seeds[tail + 1] = next_x, next_y
                        used += 2
                    else:
                        marks[next_y] |= MARK_BITS[next_x]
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
            raise StackOverflowError(
                f"stack overflow: call {top // FRAME_BYTES + 1} deep, at {x},{y}, "
                f"does not fit in {stack.size} bytes"
            )
        stack.memory[top : top + FRAME_BYTES] = x, y, 0, 0
        stack.used, self.at = top + FRAME_BYTES, (x, y)
        stack.peak = max(stack.peak, stack.used)
        self._flood_cell(y * self.grid.width + x)
