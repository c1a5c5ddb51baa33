"""The flood that takes all the touched runs of a row at once, as 8-bit fills took a byte.

A row is one big integer, with a byte for each cell and the leftmost cell lowest. In a mask a byte
is FF or 0. Adding 1 to a cell of a mask sends a carry to the end of that cell's run. Here X is FF:

    row                         .XXX.XX.    the open cells
    seeds                       ..1.....    those that touch the flood
    row + seeds                 .X..1XX.    the carry clears the run from there, and lands past it
    ((row + seeds) ^ row) & row ..XX....    the cells that it cleared

The same sum on the mirrored row gives the run's left part.
"""

import re
from functools import cache

from .base import Flood
from .record import Deed

WHOLE_ROW = 0xFF  # as a mark
STEADY_STEPS = 3


class RowsFlood(Flood):
    """Pop a row, flood every run in it that touches the flood, and push the rows that now touch.

    A seed stands for its whole row. The row that would be popped next is kept in hand.
    """

    def _spread(self, budget: int) -> int:
        cells, width, height, stack = self._cells, self.grid.width, self.grid.height, self.stack
        is_open, is_ink, inked = _only(self.target), _only(self.ink), _swap(self.target, self.ink)
        steps = 0
        while stack.used and steps < budget:
            x, y = stack.pop()
            way = 1  # down, or up: it goes on that way while it can
            behind, row = self._mask(y - 1, is_open), self._mask(y, is_open)
            flooded = self._mask(y - 1, is_ink) | self._mask(y + 1, is_ink)
            touched = (flooded | 0xFF << 8 * x) & row
            if not touched:
                steps += 1  # another seed got here first
                stack.note(Deed.SKIP, x, y)
            while touched:
                # Widen the touched cells to whole runs, and flood those.
                steps += 1
                start = y * width
                if touched != row:
                    touched = _whole_runs(row, touched & _ones(width), width)
                if touched == row:
                    cells[start : start + width] = cells[start : start + width].translate(inked)
                else:
                    _stamp(cells, start, width, touched, self.ink)
                for canvas, paint in self._canvases[1:]:
                    _stamp(canvas, start, width, touched, paint[0])
                self.area += touched.bit_count() // 8
                if stack.log is not None:
                    self._note_runs(touched, y)

                # Go on to the row ahead and push the one behind. At a dead end, turn round.
                y += way
                ahead = self._mask(y, is_open)
                onward, back = touched & ahead, touched & behind
                if back and not onward:
                    y, way, ahead, onward = y - 2 * way, -way, behind, back
                elif back:
                    self._push_row(back, y - 2 * way)
                behind, row, touched = row ^ touched, ahead, onward
                if touched and steps >= budget:
                    self._push_row(touched, y)
                    break
            self.at = x, max(0, min(y, height - 1))
        return steps

    def steady_budget(self, budget: int) -> int:
        """It pushes the row in its hand whenever it stops, and that push can overflow."""
        return STEADY_STEPS

    def _note_runs(self, touched: int, y: int) -> None:
        for run in re.finditer(b"\xff+", touched.to_bytes(self.grid.width, "little")):
            self.stack.note(Deed.FLOOD, run.start(), y, len(run[0]))

    def _mask(self, y: int, table: bytes) -> int:
        """The cells of a row that the table picks. A row outside the map has none."""
        if y < 0:
            return 0
        width = self.grid.width
        return int.from_bytes(self._cells[y * width : (y + 1) * width].translate(table), "little")

    def _push_row(self, touched: int, y: int) -> None:
        leftmost = (touched & -touched).bit_length() // 8
        if not self.stack.push(leftmost, y):
            self.marks[y] = WHOLE_ROW
            self.refused = leftmost, y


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
