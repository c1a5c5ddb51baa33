"""The flood that takes all the touched runs of a row at once, as 8-bit fills took a byte.

A row is one big integer, with a byte for each cell and the leftmost cell lowest. In a mask a byte
is FF or 0. Adding 1 to a cell of a mask sends a carry to the end of that cell's run.
"""

from functools import cache

from .base import Flood
from .ink import MISLEADING

WHOLE_ROW = 0xFF  # as a mark


class RowsFlood(Flood):
    """A seed stands for its whole row. The row that would be popped next is kept in hand."""

    def _spread(self, budget: int) -> int:
        if self._earlier_ink:
            raise ValueError(MISLEADING)
        cells, width, height, stack = self.grid.cells, self.grid.width, self.grid.height, self.stack
        is_open, inked, ones = _only(self.target), _swap(self.target, self.ink), _ones(width)
        number, canvas = int.from_bytes, self._canvas
        steps = 0
        while stack.used and steps < budget:
            stack.used -= 2
            x, y = stack.memory[stack.used : stack.used + 2]
            way = 1  # down, or up: it goes on that way while it can
            behind, row = self._mask(y - 1, is_open), self._mask(y, is_open)
            flooded = self._mask(y - 1, _only(self.ink)) | self._mask(y + 1, _only(self.ink))
            touched = (flooded | 0xFF << 8 * x) & row
            steps += not touched
            while touched:
                steps += 1
                start = y * width
                if touched != row:
                    touched = _whole_runs(row, touched & ones, width)
                if touched == row:
                    cells[start : start + width] = cells[start : start + width].translate(inked)
                else:
                    _stamp(cells, start, width, touched, self.ink)
                if canvas:
                    _stamp(canvas, start, width, touched, self._paint)
                self.area += touched.bit_count() >> 3

                y, start = y + way, start + way * width
                ahead = 0
                if 0 <= y < height:
                    ahead = number(cells[start : start + width].translate(is_open), "little")
                onward, back = touched & ahead, touched & behind
                if back and not onward:
                    y, way, ahead, onward = y - 2 * way, -way, behind, back
                elif back:
                    self._push(back, y - 2 * way)
                behind, row, touched = row ^ touched, ahead, onward
                if touched and steps >= budget:
                    self._push(touched, y)
                    break
            self.at = x, max(0, min(y, height - 1))
        return steps

    def _mask(self, y: int, table: bytes) -> int:
        start, width = y * self.grid.width, self.grid.width
        if y < 0:
            return 0
        return int.from_bytes(self.grid.cells[start : start + width].translate(table), "little")

    def _push(self, touched: int, y: int) -> None:
        stack = self.stack
        if stack.used < stack.size:
            stack.memory[stack.used : stack.used + 2] = (touched & -touched).bit_length() // 8, y
            stack.used += 2
            stack.peak = max(stack.peak, stack.used)
        else:
            self.marks[y] = WHOLE_ROW
            stack.overflows += 1


def _whole_runs(row: int, seeds: int, width: int) -> int:
    """The runs of a mask that hold a seed. The other byte order spreads the other way."""
    runs = ((row + seeds) ^ row | seeds) & row
    if runs >> 8 & (row ^ runs):
        row, seeds = _mirrored(row, width), _mirrored(runs, width) & _ones(width)
        runs = _mirrored(((row + seeds) ^ row | seeds) & row, width)
    return runs


def _mirrored(mask: int, width: int) -> int:
    return int.from_bytes(mask.to_bytes(width, "little"), "big")


def _stamp(cells: bytearray, start: int, width: int, mask: int, value: int) -> None:
    old = int.from_bytes(cells[start : start + width], "little")
    new = old ^ (old ^ value * _ones(width)) & mask
    cells[start : start + width] = new.to_bytes(width, "little")


@cache
def _ones(width: int) -> int:
    return int.from_bytes(b"\1" * width)


def _only(value: int) -> bytes:
    return bytes(value) + b"\xff" + bytes(255 - value)


def _swap(old: int, new: int) -> bytes:
    return bytes.maketrans(bytes([old]), bytes([new]))
