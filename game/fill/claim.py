"""Deciding which water has no keeper, and painting it, a few steps at a time.

Map A is the field. Map B is a scratch copy, on which regions are surveyed. Each stage is a
generator that yields the steps it has just spent, so that the algorithms read from top to bottom
and can still stop anywhere.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Sequence
from enum import Enum
from typing import Literal, get_args

from .base import Flood
from .grid import FRESH, OPEN, WALL, Grid, walls_but
from .pixel import PixelFlood, QueueFlood, RecursiveFlood
from .rows import RowsFlood
from .span import SpanFlood
from .stack import Stack

Work = Iterator[int]


def simple(claim: "Claim") -> Work:
    """Survey the first region. If it has no keeper, claim it. If it has, claim all the rest."""
    yield from claim.copy_map()
    start = claim.b.cells.find(OPEN)
    if start < 0:
        return
    yield from claim.survey(start)
    if claim.parted:
        return
    if claim.met:
        yield from claim.take_the_rest()
    else:
        yield from claim.take_region()


def regions(claim: "Claim") -> Work:
    """Survey each region in turn, and claim it at once if it has no keeper, or is netted."""
    yield from claim.copy_map()
    start = 0
    while (start := claim.b.cells.find(OPEN, start)) >= 0:
        yield from claim.survey(start)
        if claim.parted:
            return
        if not claim.met or claim.net(claim.flood.area, claim.met):
            yield from claim.take_region()


Algorithm = Literal["simple", "regions"]
FloodKind = Literal["span", "pixel", "queue", "rows", "recursive"]
Paint = Literal["flood", "wipe"]
Overflow = Literal["recover", "drop"]

ALGORITHMS = {"simple": simple, "regions": regions}
FLOODS: dict[str, type[Flood]] = {
    "span": SpanFlood,
    "pixel": PixelFlood,
    "queue": QueueFlood,
    "rows": RowsFlood,
    "recursive": RecursiveFlood,
}
STEPS_A_RUN = 2  # what a span flood spends on one
LEAKY_ROWS = 3  # steps between a leaky rows flood's stops
LAST_ID = 252
KEPT = 253  # water with a keeper, whose ID has been taken back

_FORGET_IDS = bytes(KEPT if OPEN < cell <= LAST_ID else cell for cell in range(256))


class Phase(Enum):
    COPY = "copy"
    SURVEY = "survey"
    PAINT = "paint"
    DONE = "done"


def _fresh(_area: int) -> int:
    return FRESH


def _never(_area: int, _keepers: int) -> bool:
    return False


def _check_choice(name: str, value: str, choices: object) -> None:
    if value not in get_args(choices):
        raise ValueError(f"{name} must be {' or '.join(get_args(choices))}")


def _check_places(name: str, places: Sequence[int], grid: Grid) -> None:
    if not all(0 <= place < len(grid.cells) for place in places):
        raise ValueError(f"{name} must be from 0 to {len(grid.cells) - 1}")


class Claim:
    """Claims the open cells of `grid` that no keeper can reach. It changes `grid` in place.

    `dike` lists cells beside which painting should start. `crop` gives the value to paint, from
    the area about to be painted. With `stop_if_parted`, a survey that meets some keepers but not
    all ends the claim. A keeper on a wall keeps nothing, and is not counted. `regions` asks `net`
    about each region that has keepers, by its area and their number, and claims it if told to.

    `water` is the value that counts as open. A `leaky` claim floods each region only once, and
    drops what does not fit. Its holes do not depend on the budgets. With `quick_survey`, only
    painting uses the chosen flood and adds to the stack's counts, and surveys go by spans.
    """

    phase = Phase.COPY
    region = 0  # the ID of the latest survey
    met = 0  # the keepers that it met
    parted = False
    claimed = 0  # cells
    dropped = 0  # seeds
    steps = 0
    _survey_budget = _paint_budget = 0  # steps left in this frame
    _failed: Exception | None = None

    def __init__(
        self,
        grid: Grid,
        stack: Stack,
        *,
        algorithm: Algorithm = "regions",
        flood: FloodKind = "span",
        paint: Paint = "flood",
        overflow: Overflow = "recover",
        dike: Sequence[int] = (),
        crop: Callable[[int], int] = _fresh,
        stop_if_parted: bool = False,
        net: Callable[[int, int], bool] = _never,
        water: int = OPEN,
        leaky: bool = False,
        quick_survey: bool = False,
    ) -> None:
        _check_choice("algorithm", algorithm, Algorithm)
        _check_choice("flood", flood, FloodKind)
        _check_choice("paint", paint, Paint)
        _check_choice("overflow", overflow, Overflow)
        if water not in range(WALL + 1):
            raise ValueError(f"water must be from 0 to {WALL}")
        grid.check()
        self._keepers = sorted(grid.keepers)
        _check_places("keepers", self._keepers, grid)
        _check_places("dike", dike, grid)

        stack.reset()
        self.a, self.b = grid, Grid(grid.width, grid.height, bytearray(len(grid.cells)))
        self.stack, self.flood = stack, FLOODS[flood](self.b, stack)
        self._painter = self.flood
        self._surveyor = SpanFlood(self.b, stack) if quick_survey else self.flood
        self._dike, self._crop, self.net = dike, crop, net
        self._stop_if_parted, self._water, self._leaky = stop_if_parted, water, leaky
        self._wipes = paint == "wipe" and not leaky  # a wipe has no seeds to lose
        self._recovers = overflow == "recover" and not leaky
        self._work = ALGORITHMS[algorithm](self)

    @property
    def done(self) -> bool:
        return self.phase is Phase.DONE

    @property
    def refused(self) -> tuple[int, int]:
        """The latest seed that did not fit as it painted."""
        return self._painter.refused

    def advance(self, survey_steps: int, paint_steps: int) -> None:
        """Do one frame's work: at least a step, and until the present phase's budget is spent."""
        if self._failed:
            raise self._failed  # its work has stopped, and must not pass for done
        self._survey_budget, self._paint_budget = survey_steps, paint_steps
        try:
            for steps in self._work:
                self.steps += steps
                if self._spend(steps) <= 0:
                    return
        except Exception as error:
            self._failed = error
            raise
        self.phase = Phase.DONE
        self._crop, self.net = _fresh, _never  # the caller's may refer back to this claim

    def finish(self) -> None:
        while not self.done:
            self.advance(len(self.a.cells), len(self.a.cells))

    def _spend(self, steps: int) -> int:
        """Take steps from the present phase's budget, and return what is left of it."""
        if self.phase is Phase.PAINT:
            self._paint_budget -= steps
            return self._paint_budget
        self._survey_budget -= steps
        return self._survey_budget

    # The algorithms' stages

    def copy_map(self) -> Work:
        """Copy A to B, with the water OPEN and all else WALL."""
        yield from self._rewrite_b(self.a, walls_but(self._water, OPEN))
        self._keepers = [keeper for keeper in self._keepers if self.b.cells[keeper] == OPEN]

    def survey(self, start: int) -> Work:
        """Flood B with the next ID from a region's first cell, and count the keepers under it."""
        self.phase = Phase.SURVEY
        if self.region == LAST_ID:
            yield from self._rewrite_b(self.b, _FORGET_IDS)
        self.region = self.region % LAST_ID + 1
        stack, self.flood = self.stack, self._surveyor
        counts = stack.peak, stack.overflows
        self.flood.start(start, self.region, walled=True)
        while not self.flood.done:
            steps = self.flood.run(max(1, self._survey_budget))
            if self.flood is not self._painter:
                stack.peak, stack.overflows = counts
            yield steps

        cells, keepers = self.b.cells, self._keepers
        last = cells.rfind(self.region)
        self.met = 0
        for index in range(bisect_left(keepers, start), bisect_right(keepers, last)):
            self.met += cells[keepers[index]] == self.region
            yield 1
        self.parted = self._stop_if_parted and 0 < self.met < len(keepers)

    def take_region(self) -> Work:
        """Claim the region that was surveyed last."""
        return self._take(self.region, self.flood.area)

    def take_the_rest(self) -> Work:
        """Claim all the water that has not been surveyed."""
        return self._take(OPEN, self.b.cells.count(OPEN))

    # Painting

    def _take(self, value: int, area: int) -> Work:
        """Paint into A every cell that holds `value` in B: a region's ID, or OPEN for the rest."""
        if not area:
            return
        crop = self._crop(area)
        if crop not in range(WALL + 1):
            raise ValueError(f"crop must return a value from 0 to {WALL}")
        if self._wipes:
            yield from self._wipe(value, crop)
        else:
            yield from self._paint_all(value, crop)

    def _paint_all(self, value: int, crop: int) -> Work:
        """Flood from beside the dike, and then from the first cell of each region that is left."""
        cells = self.b.cells
        for cell in reversed(self._dike):
            while starts := self._beside(cell, value):
                yield from self._paint(starts[0], crop)
                if self._leaky and value != OPEN:
                    return
            if value not in cells:
                return
            yield 1
        start = 0
        while (start := cells.find(value, start)) >= 0:
            yield from self._paint(start, crop)
            if value != OPEN:
                return  # an ID names one region, so what is left of it is holes

    def _beside(self, cell: int, value: int) -> list[int]:
        return [index for index in self.b.beside(cell) if self.b.cells[index] == value]

    def _paint(self, start: int, crop: int) -> Work:
        """Flood one region again, writing the crop to A as it goes."""
        if not self._recovers and self.b.cells[start] == OPEN:
            # Name the region first, or its holes would pass for further regions.
            yield from self.survey(start)
        self.phase, self.flood = Phase.PAINT, self._painter
        self.flood.start(start, FRESH, recover=self._recovers, walled=True)
        self.flood.paint_onto(self.a.cells, crop)
        before = self.claimed
        # The rows flood pushes the row in its hand whenever it stops, which can cost it a seed.
        stride = LEAKY_ROWS if self._leaky and isinstance(self.flood, RowsFlood) else 0
        while not self.flood.done:
            overflows = self.stack.overflows
            steps = self.flood.run(stride or max(1, self._paint_budget))
            self.dropped += 0 if self._recovers else self.stack.overflows - overflows
            self.claimed = before + self.flood.area
            yield steps

    def _wipe(self, value: int, crop: int) -> Work:
        """Copy the runs of `value` from B to A in reading order. It needs no stack."""
        self.phase = Phase.PAINT
        cells, width = self.b.cells, self.b.width
        right = 0
        while (left := cells.find(value, right)) >= 0:
            row_end = left - left % width + width
            right = cells.find(WALL, left, row_end)
            if right < 0:
                right = row_end
            cells[left:right] = bytes((FRESH,)) * (right - left)
            self.a.cells[left:right] = bytes((crop,)) * (right - left)
            self.claimed += right - left
            yield STEPS_A_RUN

    def _rewrite_b(self, source: Grid, table: bytes) -> Work:
        width = source.width
        for row in range(0, len(source.cells), width):
            self.b.cells[row : row + width] = source.cells[row : row + width].translate(table)
            yield 1
