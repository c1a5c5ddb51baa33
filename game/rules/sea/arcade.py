"""The Arcade pump: a drain lasts as long as tools/claim.s would take over that field on a 6502.

The routine's work is counted as the dike closes, and priced in cycles. The drain that is seen, by
whatever flood, paint and algorithm, is then spread over that time.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ...fill import FRESH, OPEN, Algorithm, Claim, Grid, Phase, SpanFlood, Stack
from ...fill.grid import walls_but
from ...fill.stack import SEED_BYTES
from ..tuning import BUDGETS, HURRY, PumpStack, Tuning
from ..units import SECOND
from .banks import Bank, surface

ROW_BYTES = 32  # in the routine's maps, at eight cells a byte
MOST_SEEDS = 255  # that its stack can hold

# The routine's cycles. The first three are read off its loops, and the rest fitted to its profile.
COPY = 442  # a row of the map
MERGE = 602  # a row, when the flood met a keeper. If it met none, there is a second copy
SEEK = 12  # a byte before the first water
BYTE = 47  # flooded, with the bytes above and below it scanned
SEED = 570  # pushed or marked, and then taken
SEARCH = 350  # of a marked stretch

PAINT_PARTS = 3  # painting gets this much time for each part that the survey gets, as it is seen
SLICES = 6  # of a usual frame's steps. The pace is looked at after each
MOST_STEPS = 8000  # in a frame, so that a fast clock does not make it late


class Forecast(NamedTuple):
    cycles: int  # of the routine
    surveyed: int  # cells, by the algorithm in play
    claimed: int


class _PricedFlood(SpanFlood):
    cycles = 0  # of its seeds and searches

    def fill(self, start: int) -> None:
        self.start(start, FRESH, walled=True)
        self.finish()

    def _spread(self, budget: int) -> int:
        steps = super()._spread(budget)
        self.cycles += steps * SEED // 2  # a step to push a seed, and a step to take it
        return steps

    def _search(self) -> int:
        self.cycles += SEARCH
        return super()._search()


def forecast(
    grid: Grid, stack_bytes: int, algorithm: Algorithm = "simple", banks: Sequence[Bank] = ()
) -> Forecast:
    """Survey a copy of the field as the routine would, and price that and the way round banks."""
    cells = grid.cells.translate(walls_but(OPEN, OPEN))
    water, first = cells.count(OPEN), cells.find(OPEN)
    if not water:
        return Forecast(grid.height * (COPY + ROW_BYTES * SEEK), 0, 0)
    stack = Stack(min(stack_bytes, MOST_SEEDS * SEED_BYTES))
    left = Grid(grid.width, grid.height, cells.copy())  # what is open on it in the end will drain
    survey = _PricedFlood(Grid(grid.width, grid.height, cells), stack)
    survey.fill(first)
    area, met = survey.area, any(cells[keeper] == FRESH for keeper in grid.keepers)
    cycles = (
        grid.height * (COPY + (MERGE if met else COPY))
        + first // grid.width * ROW_BYTES * SEEK
        + area // 8 * BYTE
        + survey.cycles
    )
    if algorithm == "simple":
        left.cells = cells.translate(walls_but(OPEN if met else FRESH, OPEN))
    for keeper in grid.keepers if algorithm == "regions" else ():
        if left.cells[keeper] == OPEN:
            _PricedFlood(left, stack).fill(keeper)
    banked = left.copy()
    surfaced = surface(banks, banked, OPEN)
    claimed = banked.cells.count(OPEN)
    if surfaced:
        cycles += max(0, _price_of_all(banked, stack) - _price_of_all(left, stack))
    return Forecast(cycles, area if algorithm == "simple" else water, claimed)


def _price_of_all(grid: Grid, stack: Stack) -> int:
    flood = _PricedFlood(grid, stack)
    while (start := grid.cells.find(OPEN)) >= 0:
        flood.fill(start)
    return flood.cycles


class CyclePace:
    """Works a claim that has not begun, so that it ends as the routine's cycles run out."""

    def __init__(
        self,
        claim: Claim,
        stack: PumpStack,
        algorithm: Algorithm,
        tuning: Tuning,
        banks: Sequence[Bank],
    ) -> None:
        self._claim, self._stack, self._tuning = claim, stack, tuning
        self._forecast = forecast(claim.a, claim.stack.size, algorithm, banks)
        self._water = claim.a.cells.count(OPEN)
        self._surveyed = 0
        survey, _ = BUDGETS["span"]
        _, paint = BUDGETS["span" if tuning.pump.paint == "wipe" else tuning.pump.flood]
        self._slice = max(1, survey // SLICES), max(1, paint // SLICES)

    @property
    def over(self) -> bool:
        return self._claim.done and self._time_is_up

    @property
    def _time_is_up(self) -> bool:
        return self._stack.cycles >= self._forecast.cycles

    def advance(self, hurried: bool, interrupted: Callable[[], object]) -> None:
        """One frame's cycles pass, and the claim catches up with them."""
        claim, stack, tuning = self._claim, self._stack, self._tuning
        percent = tuning.fill_speed * (HURRY if hurried else 1)
        cycles = max(1, tuning.clock * percent // (100 * SECOND))
        stack.cycles = min(stack.cycles + cycles, self._forecast.cycles)
        last_step = claim.steps + MOST_STEPS
        while not claim.done and claim.steps < last_step and not interrupted() and self._behind():
            painting = claim.phase is Phase.PAINT
            claim.advance(*self._slice)
            if not (painting and claim.phase is Phase.PAINT):
                self._surveyed = max(0, self._water - claim.b.cells.count(OPEN))

    def _behind(self) -> bool:
        cycles, to_survey, to_claim = self._forecast
        parts = 1 + (PAINT_PARTS if to_claim else 0)
        surveying = cycles * min(self._surveyed, to_survey) // max(1, to_survey)
        painting = cycles * min(self._claim.claimed, to_claim) // max(1, to_claim)
        shown = surveying + PAINT_PARTS * painting
        return self._time_is_up or shown < parts * self._stack.cycles
