"""A race between two floods on one clock. The first to reach every cell of the pool wins."""

from collections.abc import Sequence

from ..fill import OPEN, Grid, Stack, StackOverflowError
from ..fill.claim import FLOODS
from ..fill.stack import MAX_BYTES
from ..rules.tuning import Pump
from ..rules.units import some
from .experiment import STEP_BY_STEP
from .player import Player
from .shot import Shot, at_work

SIDES = "Left", "Right"


class Lane:
    """One flood. It stops at the pool's last cell, as the seeds left would change nothing."""

    def __init__(self, grid: Grid, pump: Pump, start: int, cells: int) -> None:
        self.pump, self._cells = pump, cells
        self.flood = FLOODS[pump.flood](grid.copy(), Stack(pump.stack_bytes))
        self.flood.start(start, recover=pump.overflow == "recover")
        self.steps, self.crashed, self._spilt = 0, False, False

    @property
    def full(self) -> bool:
        return self.flood.area == self._cells

    @property
    def over(self) -> bool:
        return self.full or self.crashed or self.flood.done

    @property
    def failed(self) -> bool:
        return self.over and not self.full

    @property
    def spilling(self) -> bool:
        return self.crashed or (self._spilt and not self.over)

    @property
    def shot(self) -> Shot:
        return at_work(self.flood) if self.crashed or not self.over else Shot()

    @property
    def steps_short_of_full(self) -> int:
        """So many steps cannot fill it, since a step floods one row at most."""
        return (self._cells - self.flood.area - 1) // self.flood.grid.width

    def keep_up(self, clock: int) -> None:
        flood, overflows = self.flood, self.flood.stack.overflows
        while self.steps < clock and not self.over:
            try:
                self.steps += flood.run(
                    1 if self.pump.flood in STEP_BY_STEP else clock - self.steps
                )
            except StackOverflowError:
                self.crashed = True
            if self.full:
                self.steps = clock  # looking round the last cell is not counted
        self._spilt = flood.stack.overflows > overflows


class Track(Player):
    """The first pool of a map that has an open cell, in reading order, and a race on it."""

    position = length = 0  # the clock, in steps. A race has no timeline

    def __init__(self, grid: Grid, pumps: Sequence[Pump]) -> None:
        super().__init__()
        self.grid = Grid(grid.width, grid.height, grid.cells)  # keepers play no part
        self._start = grid.cells.index(OPEN)
        flood = FLOODS["span"](self.grid.copy(), Stack(MAX_BYTES))
        flood.start(self._start)
        flood.finish()
        self.cells, water = flood.area, grid.cells.count(OPEN)
        self.words = (
            f"One pool of {some(water, 'cell')}"
            if self.cells == water
            else f"First pool only: {self.cells} of {water} cells"
        )
        self.pumps = [*pumps]
        self.restart()

    def restart(self) -> None:
        self.lanes = [Lane(self.grid, pump, self._start, self.cells) for pump in self.pumps]
        self.position = 0

    @property
    def over(self) -> bool:
        return all(lane.over for lane in self.lanes)

    def _take(self, goal: int) -> bool:
        """It stops short when a lane ends, so that the first home is seen first at any speed."""
        racing = [lane for lane in self.lanes if not lane.over]
        safe = min(lane.steps_short_of_full for lane in racing)
        self.position += max(1, min(goal - self.position, safe))
        for lane in racing:
            lane.keep_up(self.position)
        return any(lane.over for lane in racing)

    @property
    def winner(self) -> int | None:
        """None for a tie, and until one is full."""
        for number, lane in enumerate(self.lanes):
            rival = self.lanes[1 - number]
            if lane.full and (not rival.full or rival.steps > lane.steps):
                return number
        return None

    def heading(self, number: int) -> str:
        lane = self.lanes[number]
        if lane.failed:
            return f"{lane.pump.flood}: {'crashed' if lane.crashed else 'leaked'}"
        return lane.pump.flood + (": wins!" if self.winner == number else "")

    @property
    def result(self) -> str:
        winner, (left, right) = self.winner, self.lanes
        if all(lane.failed for lane in self.lanes):
            return f"Neither wins: {left.flood.area} and {right.flood.area} cells of {self.cells}."
        for side, lane in zip(SIDES, self.lanes, strict=True):
            if lane.failed:
                won = "" if winner is None else f"{SIDES[winner]} wins: "
                return f"{won}{side} filled only {lane.flood.area} of {self.cells}."
        if winner is None and not self.over:
            return f"Step {self.position}. The first to fill the pool wins."
        if winner is None:
            return f"A tie, at {some(left.steps, 'step')} each."
        first, second = (left, right) if winner == 0 else (right, left)
        against = f" against {second.steps}" if self.over else ""
        return f"{SIDES[winner]} wins, in {some(first.steps, 'step')}{against}."
