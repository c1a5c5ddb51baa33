"""Judging a race between two floods. Only steps count, and only a flood that fills its pool."""

from collections.abc import Sequence

from ..fill import OPEN, Grid, Stack
from ..fill.claim import FLOODS
from ..fill.stack import MAX_BYTES
from ..rules.tuning import Pump
from .experiment import Experiment

SIDES = "Left", "Right"


class Track:
    """The first pool of a map that has an open cell, in reading order."""

    def __init__(self, grid: Grid) -> None:
        self.grid = Grid(grid.width, grid.height, grid.cells)  # keepers play no part
        self._start = grid.cells.index(OPEN)
        flood = FLOODS["span"](self.grid.copy(), Stack(MAX_BYTES))
        flood.start(self._start)
        while not flood.done:
            flood.run(len(grid.cells))
        self.cells, water = flood.area, grid.cells.count(OPEN)
        self.words = (
            f"One pool of {_some(water, 'cell')}"
            if self.cells == water
            else f"First pool only: {self.cells} of {water} cells"
        )

    def lane(self, pump: Pump) -> Experiment:
        return Experiment(self.grid, pump, self._start)

    def winner(self, lanes: Sequence[Experiment]) -> int | None:
        """None for a tie, and for as long as the other could still tie or win."""
        for number, lane in enumerate(lanes):
            rival = lanes[1 - number]
            if self._filled(lane) and (self._failed(rival) or rival.claim.steps > lane.claim.steps):
                return number
        return None

    def heading(self, lanes: Sequence[Experiment], number: int) -> str:
        lane = lanes[number]
        if self._failed(lane):
            return f"{lane.pump.flood}: {'crashed' if lane.overflowed else 'leaked'}"
        return lane.pump.flood + (": wins!" if self.winner(lanes) == number else "")

    def result(self, lanes: Sequence[Experiment]) -> str:
        winner, (left, right) = self.winner(lanes), (lane.claim for lane in lanes)
        if all(map(self._failed, lanes)):
            return f"Neither wins: {left.claimed} and {right.claimed} cells of {self.cells}."
        for side, lane in zip(SIDES, lanes, strict=True):
            if self._failed(lane):
                won = "" if winner is None else f"{SIDES[winner]} wins: "
                return f"{won}{side} filled only {lane.claim.claimed} of {self.cells}."
        if not (left.done and right.done) and winner is None:
            return "The fewest steps to fill it all wins."
        fewer, more = sorted((left.steps, right.steps))
        if winner is None:
            return f"A tie, at {_some(fewer, 'step')} each."
        against = f" against {more}" if left.done and right.done else ""
        return f"{SIDES[winner]} wins, in {_some(fewer, 'step')}{against}."

    def _filled(self, lane: Experiment) -> bool:
        return lane.claim.done and lane.claim.claimed == self.cells

    def _failed(self, lane: Experiment) -> bool:
        return lane.over and not self._filled(lane)


def _some(number: int, thing: str) -> str:
    return f"{number} {thing}{'' if number == 1 else 's'}"
