"""A race between two floods on one clock. The first to reach every cell of the pool wins."""

from collections.abc import Sequence

from ..fill import OPEN, Grid, Stack, StackOverflowError
from ..fill.claim import FLOODS
from ..fill.stack import MAX_BYTES
from ..rules.tuning import Pump
from ..rules.units import SECOND
from .experiment import STEP_BY_STEP, Experiment

SIDES = "Left", "Right"


class Lane(Experiment):
    """It stops at the pool's last cell. Seeds that are left would change nothing on the map."""

    def __init__(self, grid: Grid, pump: Pump, start: int, cells: int) -> None:
        self._cells, self._spilt = cells, False
        super().__init__(grid, pump, start)

    @property
    def full(self) -> bool:
        return self.claim.claimed == self._cells

    @property
    def over(self) -> bool:
        return self.full or super().over

    @property
    def failed(self) -> bool:
        return self.over and not self.full

    @property
    def spilling(self) -> bool:
        return self.overflowed or (self._spilt and not self.over)

    @property
    def steps_short_of_full(self) -> int:
        """So many steps cannot fill it, since a step floods one row at most."""
        return (self._cells - self.claim.claimed - 1) // self.grid.width

    def keep_up(self, clock: int) -> None:
        claim = self.claim
        overflows = claim.stack.overflows
        while claim.steps < clock and not self.over:
            try:
                claim.advance(1 if self.pump.flood in STEP_BY_STEP else clock - claim.steps, 0)
            except StackOverflowError:
                self.overflowed = True
            if self.full:
                claim.steps = clock  # looking round the last cell is not counted
        self._spilt = claim.stack.overflows > overflows


class Track:
    """The first pool of a map that has an open cell, in reading order, and a race on it."""

    def __init__(self, grid: Grid, pumps: Sequence[Pump]) -> None:
        self.grid = Grid(grid.width, grid.height, grid.cells)  # keepers play no part
        self._start = grid.cells.index(OPEN)
        flood = FLOODS["span"](self.grid.copy(), Stack(MAX_BYTES))
        flood.start(self._start)
        flood.finish()
        self.cells, water = flood.area, grid.cells.count(OPEN)
        self.words = (
            f"One pool of {_some(water, 'cell')}"
            if self.cells == water
            else f"First pool only: {self.cells} of {water} cells"
        )
        self.pumps, self.running = [*pumps], True
        self.restart()

    def restart(self) -> None:
        self.lanes = [Lane(self.grid, pump, self._start, self.cells) for pump in self.pumps]
        self.clock = self._owed = 0  # steps, and sixtieths of one

    @property
    def over(self) -> bool:
        return all(lane.over for lane in self.lanes)

    @property
    def playing(self) -> bool:
        return self.running and not self.over

    def play_or_pause(self) -> None:
        """At the end, it plays again from the start."""
        self.running = not self.playing
        if self.over:
            self.restart()

    def step(self) -> None:
        self.running = False
        self._advance(1)

    def run(self, steps_a_second: int) -> None:
        """One frame's worth."""
        if self.running:
            steps, self._owed = divmod(self._owed + steps_a_second, SECOND)
            self._advance(steps)

    def _advance(self, steps: int) -> None:
        """It stops short when a lane ends, so that the first home is seen first at any speed."""
        goal, racing = self.clock + steps, [lane for lane in self.lanes if not lane.over]
        while racing and self.clock < goal and not any(lane.over for lane in racing):
            safe = min(lane.steps_short_of_full for lane in racing)
            self.clock += max(1, min(goal - self.clock, safe))
            for lane in racing:
                lane.keep_up(self.clock)

    @property
    def winner(self) -> int | None:
        """None for a tie, and until one is full."""
        for number, lane in enumerate(self.lanes):
            rival = self.lanes[1 - number]
            if lane.full and (not rival.full or rival.claim.steps > lane.claim.steps):
                return number
        return None

    def heading(self, number: int) -> str:
        lane = self.lanes[number]
        if lane.failed:
            return f"{lane.pump.flood}: {'crashed' if lane.overflowed else 'leaked'}"
        return lane.pump.flood + (": wins!" if self.winner == number else "")

    @property
    def result(self) -> str:
        winner, (left, right) = self.winner, (lane.claim for lane in self.lanes)
        if all(lane.failed for lane in self.lanes):
            return f"Neither wins: {left.claimed} and {right.claimed} cells of {self.cells}."
        for side, lane in zip(SIDES, self.lanes, strict=True):
            if lane.failed:
                won = "" if winner is None else f"{SIDES[winner]} wins: "
                return f"{won}{side} filled only {lane.claim.claimed} of {self.cells}."
        if winner is None and not self.over:
            return f"Step {self.clock}. The first to fill the pool wins."
        if winner is None:
            return f"A tie, at {_some(left.steps, 'step')} each."
        first, second = (left, right) if winner == 0 else (right, left)
        against = f" against {second.steps}" if self.over else ""
        return f"{SIDES[winner]} wins, in {_some(first.steps, 'step')}{against}."


def _some(number: int, thing: str) -> str:
    return f"{number} {thing}{'' if number == 1 else 's'}"
