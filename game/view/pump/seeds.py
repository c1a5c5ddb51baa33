"""The stack as it lies on the water: waiting seeds, marked rows and the search along them."""

import re
from functools import cache
from itertools import product

import pyxel

from ...fill import Flood
from ...fill.base import STRETCH
from ...fill.pixel import QueueFlood
from ...palette.roles import CRAB, GOLD, INK, PAPER
from ...rules.units import Point
from .pictures import BUBBLE, GLASS

FEW = 16  # seeds that are all shown
MOST_READ = 512
CROWD_SQUARE = 5  # of more than a few seeds, those drawn keep a square of this side between them
WAITED = 4  # ticks, after which a seed is one that waits, and not the one in hand
BURST = 14  # frames
TRAIL = 18  # pixels behind the search
MOST_GLINTS = 12  # stretches that glint from end to end


class Seeds:
    def __init__(self) -> None:
        self.ages: dict[Point, int] = {}  # in ticks, oldest first
        self.bursts: list[tuple[Point, int]] = []  # with their ages in frames
        self._flood: Flood | None = None

    def follow_tick(self, flood: Flood | None) -> None:
        before, self._flood = self.ages, flood
        seeds = flood.stack.seeds(MOST_READ) if flood else []
        self.ages = {seed: before.get(seed, -1) + 1 for seed in seeds}
        if len(before) <= FEW:
            gone = [seed for seed, age in before.items() if age >= WAITED and seed not in self.ages]
            self.bursts += [(seed, 0) for seed in gone]

    def update(self) -> None:
        if self.bursts:
            self.bursts = [(seed, age + 1) for seed, age in self.bursts if age < BURST]

    def draw(self, frame: int, calm: bool) -> None:
        """`calm` leaves out the seeds that are gone again in a moment."""
        if flood := self._flood:
            if any(flood.marks):
                _draw_marks(flood, 0 if calm else frame)
            seeds = [s for s, age in self.ages.items() if age >= WAITED] if calm else [*self.ages]
            if len(self.ages) <= FEW:
                for seed in seeds:
                    BUBBLE.draw(*seed, self.ages[seed] >= WAITED)
            else:
                _draw_crowd(flood, seeds)
            if flood.searching:
                _draw_search(flood)
        for (x, y), age in () if calm else self.bursts:
            _draw_burst(x, y, age)


def _draw_crowd(flood: Flood, seeds: list[Point]) -> None:
    """A seed that the flood has passed is left out. A queue floods its seeds as they join it."""
    cells, width, queued = flood.grid.cells, flood.grid.width, isinstance(flood, QueueFlood)
    crowded: set[Point] = set()
    for x, y in seeds:
        column, row = square = x // CROWD_SQUARE, y // CROWD_SQUARE
        if square not in crowded and (queued or cells[y * width + x] == flood.target):
            crowded.update(product(range(column - 1, column + 2), range(row - 1, row + 2)))
            BUBBLE.draw(x, y)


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


def _draw_search(flood: Flood) -> None:
    """A magnifying glass, which leaves a dotted trail along the row."""
    x, y = flood.at
    for behind in range(x - TRAIL, x - 3, 3):
        pyxel.rect(behind, y, 2, 1, PAPER)
        pyxel.rect(behind, y + 1, 2, 1, INK)
    GLASS.draw(x, y)


def _draw_burst(x: int, y: int, age: int) -> None:
    radius = 4 + age * 2 // 3
    if age < BURST // 2:
        pyxel.circb(x, y, radius + 1, INK)
        pyxel.circb(x, y, radius, GOLD)
    slant = radius * 3 // 4 + 1
    for dx in (-slant, slant):
        for dy in (-slant, slant):
            pyxel.rect(x + dx, y + dy, 2, 2, GOLD if age > BURST // 2 else PAPER)
