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
from .record import Deed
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
    if places and not 0 <= min(places) <= max(places) < len(grid.cells):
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
    Without `reset`, the stack's counts go on from where they were.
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
        reset: bool = True,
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

        if reset:
            stack.reset()
        self.a, self.b = grid, Grid(grid.width, grid.height, bytearray(len(grid.cells)))
        self.stack, self.flood = stack, FLOODS[flood](self.b, stack)
        self._painter = self.flood
        self._surveyor = SpanFlood(self.b, stack.borrow()) if quick_survey else self.flood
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
                if self.phase is Phase.PAINT:
                    left = self._paint_budget = self._paint_budget - steps
                else:
                    left = self._survey_budget = self._survey_budget - steps
                if left <= 0:
                    return
        except Exception as error:
            self._failed = error
            raise
        self.phase = Phase.DONE
        self._crop, self.net = _fresh, _never  # the caller's may refer back to this claim

    def finish(self) -> None:
        while not self.done:
            self.advance(len(self.a.cells), len(self.a.cells))

    # The algorithms' stages

    def copy_map(self) -> Work:
        """Copy A to B, with the water OPEN and all else WALL."""
        for y in self._rewrite_b(self.a, walls_but(self._water, OPEN)):
            self.stack.note(Deed.COPY, y=y)
            yield 1
        self._keepers = [keeper for keeper in self._keepers if self.b.cells[keeper] == OPEN]

    def survey(self, start: int) -> Work:
        """Flood B with the next ID from a region's first cell, and count the keepers under it."""
        self.phase = Phase.SURVEY
        if self.region == LAST_ID:
            yield from (1 for _ in self._rewrite_b(self.b, _FORGET_IDS))
        self.region = self.region % LAST_ID + 1
        self._note(Deed.SURVEY, start, self.region)
        self.flood = self._surveyor
        self.flood.start(start, self.region, walled=True)
        while not self.flood.done:
            yield self.flood.run(max(1, self._survey_budget))

        cells, keepers = self.b.cells, self._keepers
        last = cells.rfind(self.region)
        self.met = 0
        for index in range(bisect_left(keepers, start), bisect_right(keepers, last)):
            self.met += cells[keepers[index]] == self.region
            yield 1
        self.stack.note(Deed.JUDGE, count=self.met)
        self.parted = self._stop_if_parted and 0 < self.met < len(keepers)

    def take_region(self) -> Work:
        """Claim the region that was surveyed last."""
        crop = self._crop_for(self.flood.area)
        yield from self._wipe(self.region, crop) if self._wipes else self._paint_region(crop)

    def take_the_rest(self) -> Work:
        """Claim all the water that has not been surveyed."""
        if area := self.b.cells.count(OPEN):
            crop = self._crop_for(area)
            yield from self._wipe(OPEN, crop) if self._wipes else self._paint_the_rest(crop)

    # Painting

    def _crop_for(self, area: int) -> int:
        crop = self._crop(area)
        if crop not in range(WALL + 1):
            raise ValueError(f"crop must return a value from 0 to {WALL}")
        return crop

    def _paint_region(self, crop: int) -> Work:
        """Flood the surveyed region from beside the dike, or else from its first cell."""
        for cell in reversed(self._dike):
            while starts := self._beside(cell, self.region):
                yield from self._paint(starts[0], crop)
                if self._leaky:
                    return
            if self.region not in self.b.cells:
                return
            yield 1
        yield from self._paint(self.b.cells.find(self.region), crop)

    def _paint_the_rest(self, crop: int) -> Work:
        """Flood each unsurveyed region, beginning with those beside the dike."""
        for cell in reversed(self._dike):
            while starts := self._beside(cell, OPEN):
                yield from self._paint_unsurveyed(starts[0], crop)
            if OPEN not in self.b.cells:
                return
            yield 1
        start = 0
        while (start := self.b.cells.find(OPEN, start)) >= 0:
            yield from self._paint_unsurveyed(start, crop)

    def _paint_unsurveyed(self, start: int, crop: int) -> Work:
        if not self._recovers:  # name the region first, or its holes would pass for further regions
            yield from self.survey(start)
        yield from self._paint(start, crop)

    def _beside(self, cell: int, region: int) -> list[int]:
        return [index for index in self.b.beside(cell) if self.b.cells[index] == region]

    def _paint(self, start: int, crop: int) -> Work:
        """Flood one region again, writing the crop to A as it goes."""
        self.phase, self.flood = Phase.PAINT, self._painter
        flood, before = self.flood, self.claimed
        self._note(Deed.PAINT, start, crop)
        flood.start(start, FRESH, recover=self._recovers, walled=True)
        flood.paint_onto(self.a.cells, crop)
        while not flood.done:
            overflows, budget = self.stack.overflows, max(1, self._paint_budget)
            steps = flood.run(flood.steady_budget(budget) if self._leaky else budget)
            self.dropped += 0 if self._recovers else self.stack.overflows - overflows
            self.claimed = before + flood.area
            yield steps

    def _wipe(self, region: int, crop: int) -> Work:
        """Copy the runs of a region from B to A in reading order. It needs no stack."""
        self.phase = Phase.PAINT
        cells, width = self.b.cells, self.b.width
        self._note(Deed.PAINT, cells.find(region), crop)
        right = 0
        while (left := cells.find(region, right)) >= 0:
            row_end = left - left % width + width
            right = cells.find(WALL, left, row_end)
            if right < 0:
                right = row_end
            cells[left:right] = bytes((FRESH,)) * (right - left)
            self.a.cells[left:right] = bytes((crop,)) * (right - left)
            self.claimed += right - left
            self._note(Deed.FLOOD, left, right - left)
            yield STEPS_A_RUN

    def _note(self, deed: Deed, index: int, count: int) -> None:
        self.stack.note(deed, index % self.b.width, index // self.b.width, count)

    def _rewrite_b(self, source: Grid, table: bytes) -> Iterator[int]:
        """Yields each row's number, once that row is written."""
        width = source.width
        for row in range(0, len(source.cells), width):
            self.b.cells[row : row + width] = source.cells[row : row + width].translate(table)
            yield row // width
