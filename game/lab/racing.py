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
        winner = self.winner(lanes)
        if winner is not None:
            steps, rival = _some(lanes[winner].claim.steps, "step"), lanes[1 - winner]
            against = f" against {rival.claim.steps}" if self._filled(rival) else ""
            words = f"{SIDES[winner]} wins, in {steps}{against}."
        elif all(map(self._filled, lanes)):
            words = f"A tie, at {_some(lanes[0].claim.steps, 'step')} each."
        elif all(map(self._failed, lanes)):
            words = "Neither wins."
        else:
            words = "The fewest steps to fill it all wins."
        for side, lane in zip(SIDES, lanes, strict=True):
            if self._failed(lane):
                words += f" {side} filled only {lane.claim.claimed} of {self.cells} cells."
        return words

    def _filled(self, lane: Experiment) -> bool:
        return lane.claim.done and lane.claim.claimed == self.cells

    def _failed(self, lane: Experiment) -> bool:
        return lane.over and not self._filled(lane)


def _some(number: int, thing: str) -> str:
    return f"{number} {thing}{'s' * (number != 1)}"
