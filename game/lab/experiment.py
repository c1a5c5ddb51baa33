"""One claim, or one bare flood, on one map, watched closely."""

from ..fill import Claim, Flood, Grid, Phase, Stack, StackOverflowError
from ..fill.base import STRETCH
from ..fill.claim import FLOODS
from ..rules.tuning import Pump
from ..rules.units import SECOND
from .advice import why_no_leak
from .listings import Did, listing_for
from .verdict import CHECKING, RIGHT, Verdict

HISTORY = 104  # columns of the graph
WORK_A_FRAME = 24_000  # steps of a seek
SINGLE_STEP_COST, SCOUT_SHARE = 6, 12  # how many times fewer fit in a frame
# Where these two stop changes the order of their work, or their count of it.
STEP_BY_STEP = ("rows", "recursive")
SPILL_SHOWN = 12  # strides
MOST_OVERRUN = 2  # steps paid back from later frames, as one seed of a span can count as many


class Pour:
    """One flood from one cell, with as much of a claim's face as an experiment needs."""

    region = met = 0
    phase = Phase.PAINT

    def __init__(self, flood: Flood, start: int, recover: bool) -> None:
        self.flood, self.stack, self.a, self.b = flood, flood.stack, flood.grid, flood.grid
        self.steps = 0
        flood.start(start, recover=recover)

    @property
    def done(self) -> bool:
        return self.flood.done

    @property
    def claimed(self) -> int:
        return self.flood.area

    def advance(self, steps: int, _paint_steps: int) -> None:
        self.steps += self.flood.run(steps)


class Experiment:
    """With `start`, it is a bare flood from that cell.

    A claim cannot be copied, so going back is going forward again from the start, in long strides.
    """

    def __init__(self, grid: Grid, pump: Pump, start: int | None = None) -> None:
        self.grid, self.pump = grid, pump
        self.listing = listing_for(pump.flood, drops=start is not None and pump.overflow == "drop")
        self._start = start
        self._strides = pump.flood not in STEP_BY_STEP
        self._work = WORK_A_FRAME // (1 if self._strides else SINGLE_STEP_COST)
        self._verdict = Verdict(grid)
        self._scout: Experiment | None = None  # runs ahead, to find the length
        self._goal = 0  # of a seek
        self._begin()

    def _begin(self) -> None:
        grid, pump = self.grid.copy(), self.pump
        self.claim: Claim | Pour
        if self._start is None:
            self.claim = pump.claim(grid)
            self.caption = "Ready. The fill will claim all the water that no keeper can reach."
        else:
            self.claim = Pour(
                FLOODS[pump.flood](grid, Stack(pump.stack_bytes)),
                self._start,
                pump.overflow == "recover",
            )
            self.caption = "Ready. The first seed is on the stack."
        self.depths: list[int] = []  # the deepest the stack was, in each stretch of time
        self.lit: int | None = None  # a line of the listing
        self.overflowed = False
        self._stretch = 1  # steps in a column of the graph
        self._before = self._copied = self._spill = 0
        self._owed = 0  # sixtieths of a step

    @property
    def over(self) -> bool:
        return self.claim.done or self.overflowed

    @property
    def spilling(self) -> bool:
        return self.overflowed or (self._spill > 0 and not self.claim.done)

    @property
    def position(self) -> int:
        """The steps taken, and one more for coming to the end."""
        return self.claim.steps + self.over

    @property
    def length(self) -> int:
        """The last position. On a large map it grows for some frames, as `run` finds it out."""
        if not self._scout:
            self._scout = Experiment(self.grid, self.pump, self._start)
            self._scout._reach(self._work // SCOUT_SHARE)
        return max(self._scout.position, self.position)

    def run(self, steps_a_second: int) -> None:
        """One frame's worth. Call it in every frame, with 0 while paused: it has other work too."""
        if self._scout:
            self._scout._reach(self._scout.position + self._work // SCOUT_SHARE)
        steps, self._owed = divmod(self._owed + steps_a_second, SECOND)
        if self.position < self._goal:
            self._reach(min(self._goal, self.position + self._work))
        elif steps > 0:
            goal = self.position + steps
            self._reach(goal)
            self._owed -= SECOND * max(0, min(self.position - goal, MOST_OVERRUN))
        else:
            self._owed += SECOND * steps  # it is still paying for a long step
        if self.claim.done:
            self.caption = self._conclusion()

    def step(self, steps: int = 1) -> None:
        self._goal = 0
        self._reach(self.position + steps)

    def seek(self, position: int) -> None:
        """To the first stop at or after it. What is too far for one frame is left to `run`."""
        self._goal = position = max(0, position)
        if position < self.position:
            self._begin()
        self._reach(min(position, self.position + self._work))

    def back(self) -> None:
        """A step can count as many, so it takes one run to find where the last began."""
        here, self._goal = self.position, 0
        self._begin()
        self._reach(here - 1)
        if here and self.position == here:
            before = self._before
            self._begin()
            self._reach(before)

    def _reach(self, goal: int) -> None:
        """The last step is always a single one, so that what is said of it is true."""
        longest_step = self.grid.width + STRETCH
        while self.position < goal and not self.over:
            # A claim has two budgets, and may spend both.
            stride = min((goal - self.position - longest_step) // 2, goal // HISTORY)
            self._take(max(1, stride) if self._strides else 1, goal)

    def _take(self, steps: int, goal: int) -> None:
        claim, stack = self.claim, self.claim.stack
        self._before = self.position
        if claim.phase is Phase.COPY and not claim.steps:
            claim.advance(self.grid.height, 0)
            self._copied = claim.steps
            self.caption = "Copy map A to map B, a scratch map on which regions get their IDs."
            return
        area, overflows, used = claim.flood.area, stack.overflows, stack.used
        began = claim.flood.done and isinstance(claim, Claim)
        try:
            claim.advance(steps, steps)
        except StackOverflowError as error:
            self.overflowed, self.lit = True, self.listing.lit[Did.SPILT]
            self.caption = f"{str(error).capitalize()}. The fill has crashed."
            return
        spilt = stack.overflows > overflows
        self._spill = SPILL_SHOWN if spilt else max(0, self._spill - 1)
        self._record(claim.steps - self._copied, stack.used)
        if claim.done:
            self.lit, self.caption = None, CHECKING if self._start is None else self._conclusion()
        elif claim.steps >= goal:
            flooded = began or claim.flood.area != area
            self._describe(self._classify(flooded, stack.used >= max(used, 1), spilt), began)

    def _describe(self, did: Did, between_floods: bool) -> None:
        claim, self.lit = self.claim, None
        self.listing = listing_for(self.pump.flood, drops=not claim.flood.recover)
        if claim.phase is Phase.SURVEY and between_floods and claim.flood.done and claim.met:
            self.caption = f"Region {claim.region} holds a keeper, so it stays water."
        elif claim.phase is Phase.PAINT and self.pump.paint == "wipe" and self._start is None:
            self.caption = f"{self._stage()} copy its next run from B to A. That needs no stack."
        else:
            self.lit, words = self.listing.lit.get(did), self._action(did)
            self.caption = (
                f"{self._stage()} {words}" if self._start is None else words[0].upper() + words[1:]
            )

    def _record(self, time: int, depth: int) -> None:
        while time // self._stretch >= HISTORY:
            self.depths = [max(self.depths[at : at + 2]) for at in range(0, len(self.depths), 2)]
            self._stretch *= 2
        self.depths += [depth] * (time // self._stretch + 1 - len(self.depths))
        self.depths[-1] = max(self.depths[-1], depth)

    def _classify(self, flooded: bool, pushed: bool, spilt: bool) -> Did:
        if self.claim.flood.searching:
            return Did.SEARCHED
        if spilt:
            return Did.SPILT
        if pushed:
            return Did.PUSHED
        return Did.FLOODED if flooded else Did.SKIPPED

    def _stage(self) -> str:
        claim = self.claim
        if claim.phase is not Phase.PAINT:
            return f"Surveying region {claim.region} on B:"
        if claim.met:
            return "It met a keeper, so paint all the rest:"
        return f"Region {claim.region} has no keeper, so paint it:"

    def _action(self, did: Did) -> str:
        flood = self.claim.flood
        if did is Did.SEARCHED:
            found = "found a seed" if flood.stack.used else "found nothing, and cleared a mark"
            return f"the stack was empty, so search marked row {flood.at[1]}; {found}."
        if did is Did.SPILT:
            fate = "its row is marked" if flood.recover else "it is dropped"
            return f"a seed did not fit, so {fate}."
        return self.listing.words.get(did, self.listing.words[Did.PUSHED])

    def _conclusion(self) -> str:
        claim = self.claim
        if isinstance(claim, Pour):
            work = f"{claim.claimed} cells in {claim.steps} steps"
            return f"Done: {work}, with at most {claim.stack.peak} bytes."
        words = self._verdict.on(claim)
        if self.pump.overflow != "drop" or not words.endswith(RIGHT):
            return words
        return f"{words} {why_no_leak(self.grid, self.pump, claim.stack.overflows)}"
