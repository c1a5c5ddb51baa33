"""How much of a fill is done in each frame.

A survey is paced by its steps, and is brief. Painting is paced by its area, so that a field takes
about as long with one flood as with another. Before a span flood jumps to a waiting seed it holds
for a beat, partly out of that time. Searches for refused seeds take their own time on top.
"""

from collections.abc import Callable
from math import isqrt

from ...fill import Claim, Flood, Phase
from ...fill.base import STRETCH
from ..tuning import HURRY, Tuning
from ..units import SECOND, Point

FRAME = 1_000_000  # time counts in millionths of a frame
SURVEY_STEPS = 400  # in a frame
MOST_STEPS = 1500  # of painting in a frame, so that no shape makes it late

HALF_SEA = 2 * SECOND  # to paint it
GULP = 2  # frames, to paint a single cell
SLIVER_RATE = 450  # frames that the whole sea would take, at a sliver's pace

SHORTEST_BEAT, LONGEST_BEAT = 2 * FRAME, 10 * FRAME  # a sliver has no time for any
DRY_BEATS = 3  # to one beat, for seeds whose cells have been flooded meanwhile
MOST_BEATING = 80  # percent of a region's painting time
BEATS_REPAID = 55  # percent of that, by painting faster
SPARE_FORKS = 3  # which get their beats, beside those that are known of

LEAST_SEARCHING, MOST_SEARCHING = SECOND * 2 // 3, SECOND * 10 // 3  # in a fill, with 2 bytes
LONGEST_SEARCH = SECOND
SEARCH_PARTS = 3  # a search takes one such part of the time that is left for searching
STACK_DOUBLINGS = 8  # each doubling of the stack takes one such part off that time


def painting_time(area: int, sea: int) -> int:
    """It grows in line with a small area, and with the square root of a large one."""
    if not area:
        return 0
    small = GULP * FRAME + SLIVER_RATE * FRAME * area // sea
    return min(small, max(GULP * FRAME, HALF_SEA * isqrt(2 * FRAME * FRAME * area // sea)))


class Pace:
    """The clock of one drain or breach, in a sea that began with `sea` cells."""

    def __init__(self, sea: int, tuning: Tuning) -> None:
        self.turn: Point | None = None  # the seed that a beat is for
        self._sea = sea
        self._by_spans = tuning.pump.flood == "span" and (
            tuning.leaky or tuning.pump.paint == "flood"
        )
        self._beat = self._beating = 0  # the time of one, and what is left for all
        # With two beavers a fill holds up one who did not ask for it, so it is quicker.
        self._percent = tuning.fill_speed * tuning.players
        self._time = 0  # left in this frame. Below zero, it is owed by the next
        self._steps = 0  # of painting, left in this frame
        self._area = 0  # of all the regions so far
        self._painting = 0  # the time that they take
        self._cell_time = 1
        self._searched = 0  # frames, of the searches that are over
        self._sweeping = 0  # frames, of the one that is under way

    def expect(self, area: int, least_frames: int = 0, forks: int = 0) -> None:
        """Call before a region is painted. Several take as long as one of their joint area."""
        self._area += area
        before, self._painting = self._painting, painting_time(self._area, self._sea)
        time = max(self._painting - before, least_frames * FRAME)
        a_fork = time * MOST_BEATING // 100 // max(forks, SPARE_FORKS)  # it leaves one dry seed too
        beat = min(LONGEST_BEAT, a_fork * DRY_BEATS // (DRY_BEATS + 1))
        self._beat = beat if self._by_spans and beat >= SHORTEST_BEAT else 0
        self._beating = self._beat * (DRY_BEATS + 1) // DRY_BEATS * forks
        self._cell_time = max(1, (time - self._beating * BEATS_REPAID // 100) // area)
        self._beating = max(self._beating, SPARE_FORKS * self._beat)

    def work_claim(self, claim: Claim, hurried: bool, interrupted: Callable[[], object]) -> None:
        self._begin_frame(hurried)
        step_time = FRAME // SURVEY_STEPS

        def paint(budget: int) -> int:
            before = claim.steps
            claim.advance(1, budget)
            return claim.steps - before

        while self._has_time and not claim.done and not interrupted():
            steps, claimed = claim.steps, claim.claimed
            if claim.phase is Phase.PAINT:
                self._paint(claim.flood, paint)
            else:
                claim.advance(self._time // step_time + 1, 1)
                self._time -= (claim.steps - steps) * step_time
            self._time -= (claim.claimed - claimed) * self._cell_time

    def work_flood(self, flood: Flood, hurried: bool) -> None:
        self._begin_frame(hurried)
        while self._has_time and not flood.done:
            area = flood.area
            self._paint(flood, flood.run)
            self._time -= (flood.area - area) * self._cell_time

    @property
    def _has_time(self) -> bool:
        return self._time > 0 and self._steps > 0

    def _begin_frame(self, hurried: bool) -> None:
        percent = self._percent * (HURRY if hurried else 1)
        self._time = min(self._time, 0) + FRAME * percent // 100
        self._steps = MOST_STEPS * max(100, percent) // 100

    def _paint(self, flood: Flood, run: Callable[[int], int]) -> None:
        """Take a run or a row, or the cells that are due, or one frame's part of a search."""
        self.turn, held = None, flood.stack.used
        if (held and not flood.by_cells) or flood.done:  # a wipe's flood is always done
            self._steps -= run(1)
            if 0 < flood.stack.used < held and self._beating > 0:  # it has come to a dead end
                self._wait_for_jump(flood)
            return
        due = min(self._time // self._cell_time + 1, self._steps) if flood.by_cells else 1
        frames = self._search_frames(flood.stack.size)
        # The sweep takes at most half of them. For the rest, the seed that it found is on show.
        flood.sweep = frames and -(-2 * STRETCH // frames)
        self._steps -= run(due)
        flood.sweep = 0
        if frames and flood.searching:
            self._wait_for_search(flood, frames)

    def _wait_for_jump(self, flood: Flood) -> None:
        x, y = self.turn = flood.stack.seeds(1)[0]
        is_wet = flood.grid.cells[y * flood.grid.width + x] == flood.target
        beat = self._beat if is_wet else self._beat // DRY_BEATS
        self._time -= beat
        self._beating -= beat

    def _wait_for_search(self, flood: Flood, frames: int) -> None:
        if flood.swept:
            self._sweeping += 1
            self._time -= FRAME
        elif self._sweeping or flood.stack.used:  # a mark with no water near it takes no time
            self._time -= (frames - self._sweeping) * FRAME
            self._searched += frames
            self._sweeping = 0

    def _search_frames(self, stack_bytes: int) -> int:
        """Each search is quicker than the last, so that even thousands end in a few seconds."""
        smallness = max(1, STACK_DOUBLINGS + 2 - stack_bytes.bit_length())
        in_all = min(LEAST_SEARCHING + self._painting // FRAME * 3 // 2, MOST_SEARCHING)
        left = in_all * smallness // STACK_DOUBLINGS - self._searched
        return min(left // SEARCH_PARTS, LONGEST_SEARCH)
