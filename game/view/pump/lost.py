"""Where a leaky pump's seeds fell. Each keeps a marker for as long as its water stays."""

import re
from collections.abc import Iterator

from ...fill import Flood
from ...rules.sea.field import CROPS, PUDDLE, SEA, Field, mask
from ...rules.units import Point
from .pictures import MARKER
from .seeds import marked_stretches

APART = 8  # a square of this side has one marker at most


class LostSeeds:
    def __init__(self, field: Field) -> None:
        self._field = field
        self._by_square: dict[Point, Point] = {}
        self._flood: Flood | None = None
        self._marks = b""  # as they were last seen
        self._mark_puddles()  # of a game that has been gone on with

    @property
    def places(self) -> list[Point]:
        return list(self._by_square.values())

    def follow_tick(self, flood: Flood | None) -> None:
        """`flood` is the drain's, if there is one. Its water is sea until it is done."""
        wet = (SEA, PUDDLE) if flood else (PUDDLE,)
        self._by_square = {
            square: place
            for square, place in self._by_square.items()
            if self._field.at(*place) in wet
        }
        if self._flood and not flood:  # its map no longer shows the seeds that it lost last
            self._mark_puddles()
        if flood:
            fresh = flood is not self._flood or flood.done
            self._gather(flood, bytes(len(flood.marks)) if fresh else self._marks)
        self._flood, self._marks = flood, bytes(flood.marks) if flood else b""

    def draw(self, but: list[Point]) -> None:
        for place in self._by_square.values():
            if place not in but:
                MARKER.draw(*place)

    def _gather(self, flood: Flood, seen: bytes) -> None:
        if flood.recover:
            return
        for y, mark in enumerate(flood.marks):
            for x in _openings(flood, y) if mark != seen[y] else ():
                if self._field.at(x, y) in (SEA, PUDDLE):
                    self._mark(x, y)

    def _mark_puddles(self) -> None:
        for place in _puddle_edges(self._field):
            self._mark(*place)

    def _mark(self, x: int, y: int) -> None:
        self._by_square.setdefault((x // APART, y // APART), (x, y))


def _puddle_edges(field: Field) -> Iterator[Point]:
    """Where each run of puddle first touches a crop. Only a lost seed stops a flood there."""
    if PUDDLE not in field.cells:
        return
    crops, down = sum(mask(field.cells, crop) for crop in CROPS), 8 * field.width
    edges = mask(field.cells, PUDDLE) & (crops << 8 | crops >> 8 | crops << down | crops >> down)
    for run in re.finditer(b"\1+", edges.to_bytes(len(field.cells))):
        y, x = divmod(run.start(), field.width)
        yield x, y


def _openings(flood: Flood, y: int) -> Iterator[int]:
    """Where each marked run of a row's open cells first touches the flood."""
    grid, last = flood.grid, -2
    for stretch in marked_stretches(flood, y):
        index = stretch.start - 1
        while (index := grid.cells.find(flood.target, index + 1, stretch.stop)) >= 0:
            if any(grid.cells[beside] == flood.ink for beside in grid.beside(index)):
                if index > last + 1:
                    yield index % grid.width
                last = index
