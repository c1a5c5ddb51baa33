"""The stack as it lies on the water: waiting seeds, marked rows and the search along them."""

import re
from functools import cache
from typing import NamedTuple

import pyxel

from ...fill import Flood
from ...fill.base import STRETCH
from ...fill.stack import SEED_BYTES
from ...palette.roles import CRAB, INK, PAPER
from ...rules.units import Point
from .beads import Bead, Look
from .pictures import BUBBLE, GLASS, POINTER, TRAIL

FEW = 32  # seeds that are followed one by one
CROWD = 12  # of any more, this many are shown
INSET, ASIDE = 4, 8  # cells, to a bead from its pool's edge and from its middle
MOST_GLINTS = 12  # stretches that glint from end to end


class Seed(NamedTuple):
    cell: Point
    pool: Point  # where its bead lies on the water
    bead: Bead
    since: int  # the frame in which it began to wait, or was taken


class Seeds:
    """The top seed is in the flood's hand, and only walks along, unless it has waited before."""

    def __init__(self) -> None:
        self.waiting: list[Seed] = []  # oldest first
        self.taken: Seed | None = None  # the last whose turn came while its pool was wet
        self.crowd = 0  # how many seeds there are, if they come and go too fast to be followed
        self._flood: Flood | None = None

    def follow_tick(self, flood: Flood | None, turn: Point | None, frame: int) -> None:
        """`turn` is the top seed, if the pump is about to jump to it."""
        self._flood, cells = flood, flood.stack.seeds(FEW + 1) if flood else []
        self.crowd = 0
        if not flood or flood.by_cells or len(cells) > FEW:
            self.crowd, self.waiting = flood.stack.used // SEED_BYTES if flood else 0, []
            return
        waiting, grid = self.waiting, flood.grid
        while waiting and cells[len(waiting) - 1 : len(waiting)] != [waiting[-1].cell]:
            self._leave(waiting.pop(), frame)
        for cell in cells[len(waiting) : None if turn else -1]:
            waiting.append(Seed(cell, _middle_of_pool(flood, *cell), Bead(len(waiting) + 1), frame))
        if turn and waiting:
            self._leave(waiting[-1], frame)
        look = Look.NEXT
        for number in reversed(range(len(waiting))):
            (x, y), _, bead, _ = waiting[number]
            wet = grid.cells[y * grid.width + x] == flood.target
            if bead.look != (now := look if wet else Look.DRY):
                waiting[number] = waiting[number]._replace(bead=Bead(bead.number, now))
            look = Look.WAITING if wet else look

    def _leave(self, seed: Seed, frame: int) -> None:
        if seed.bead.look is Look.NEXT and not (self.taken and self.taken.cell == seed.cell):
            self.taken = seed._replace(since=frame)

    def draw(self, frame: int, calm: bool) -> None:
        if flood := self._flood:
            if any(flood.marks):
                _draw_marks(flood, 0 if calm else frame)
            if self.crowd and not calm:
                for cell in flood.stack.seeds(CROWD * FEW)[:: self.crowd // CROWD + 1][-CROWD:]:
                    BUBBLE.draw(*cell)
            if flood.searching:
                x, y = flood.at
                TRAIL.draw_at(x - TRAIL.width - INSET, y)
                GLASS.draw(x, y)
        for _, (x, y), bead, _ in self.waiting:
            bead.draw(x, y)
            if bead.look is Look.NEXT:
                POINTER.draw(x, y - 8 - (0 if calm else frame // 8 % 2))


def _middle_of_pool(flood: Flood, x: int, y: int) -> Point:
    """A seed is the left end of a run. Its bead lies near the middle, a little way in."""
    cells, width, water = flood.grid.cells, flood.grid.width, bytes([flood.target])
    row = cells[y * width : (y + 1) * width]
    left, right = len(row[:x].rstrip(water)), width - len(row[x:].lstrip(water))
    x = (left + right) // 2
    column = cells[x::width]
    above, below = len(column[:y].rstrip(water)), len(column) - len(column[y:].lstrip(water))
    inset = min(INSET, (below - above) // 2)
    aside = min(ASIDE, (right - left) // 3)  # a pool has a seed at its top and one at its foot
    x += -aside if y - above < below - y else aside
    return x, max(above + inset, min(y, below - 1 - inset))


def _draw_marks(flood: Flood, frame: int) -> None:
    """The water in each marked stretch glints. Of many stretches, only the ends do."""
    cells, width = flood.grid.cells, flood.grid.width
    runs = re.compile(re.escape(bytes([flood.target])) + b"+").finditer
    glints = [
        run.span()
        for y in flood.marked_rows()
        for x in _stretches(flood.marks[y])
        for run in runs(cells, y * width + x, y * width + min(x + STRETCH, width))
    ]
    for start, end in glints:
        x, y, length = start % width, start // width, end - start
        if len(glints) > MOST_GLINTS:
            pyxel.rect(x, y, min(2, length), 1, CRAB)
            continue
        pyxel.rect(x, y - 1, length, 3, INK)
        pyxel.rect(x, y, length, 1, CRAB)
        x += (frame // 2 + y) % length
        pyxel.line(x - 2, y, x + 2, y, PAPER)
        pyxel.line(x, y - 2, x, y + 2, PAPER)


@cache
def _stretches(mark: int) -> list[int]:
    """Where each of a row's marked stretches begins."""
    return [bit * STRETCH for bit in range(8) if mark >> bit & 1]
