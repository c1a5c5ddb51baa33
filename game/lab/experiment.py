"""One claim on one map, watched closely."""

from ..fill import Grid, Phase, StackOverflowError
from ..fill.base import STRETCH
from ..fill.record import Deed, Step
from ..rules.tuning import Pump
from .advice import why_no_leak
from .player import WORK_A_FRAME, Player
from .scripts import acts_in, lit_by, script_for, told
from .shot import Shot, at_work
from .verdict import CHECKING, RIGHT, Verdict

HISTORY = 104  # columns of the graph
SINGLE_STEP_COST, SCOUT_SHARE = 6, 12  # how many times fewer fit in a frame
# Where these two stop changes the order of their work, or their count of it.
STEP_BY_STEP = ("rows", "recursive")
SPILL_SHOWN = 12  # strides


class Experiment(Player):
    def __init__(self, grid: Grid, pump: Pump) -> None:
        self._strides = pump.flood not in STEP_BY_STEP
        super().__init__(WORK_A_FRAME // (1 if self._strides else SINGLE_STEP_COST))
        self.grid, self.pump = grid, pump
        self.script = script_for(pump.flood, drops=False)
        self.verdict = Verdict(grid)
        self._scout: Experiment | None = None  # runs ahead, to find the length
        self.restart()

    def restart(self) -> None:
        self.claim = self.pump.claim(self.grid.copy())
        self.caption = "Ready. The fill will claim all the water that no keeper can reach."
        self.depths: list[int] = []  # the deepest the stack was, in each stretch of time
        self.lit: int | None = None  # a line of the script
        self.overflowed = False
        self._stretch = 1  # steps in a column of the graph
        self._copied = self._spill = 0

    @property
    def over(self) -> bool:
        return self.claim.done or self.overflowed

    @property
    def failed(self) -> bool:
        return self.overflowed or bool(self.shot.wrong)

    @property
    def spilling(self) -> bool:
        return self.overflowed or (self._spill > 0 and not self.claim.done)

    @property
    def shot(self) -> Shot:
        """What lies over its maps."""
        claim = self.claim
        if claim.done:
            return Shot(wrong=self.verdict.wrong)
        return at_work(claim.flood) if claim.steps else Shot()

    @property
    def position(self) -> int:
        """The steps taken, and one more for coming to the end."""
        return self.claim.steps + self.over

    @property
    def length(self) -> int:
        """The last position. On a large map it grows for some frames, as `run` finds it out."""
        if not self._scout:
            self._scout = Experiment(self.grid, self.pump)
            self._scout._reach(self._work // SCOUT_SHARE)
        return max(self._scout.position, self.position)

    def run(self, steps_a_second: int) -> None:
        if self._scout:
            self._scout._reach(self._scout.position + self._work // SCOUT_SHARE)
        super().run(steps_a_second)
        if self.claim.done:
            self.caption = self.conclusion()

    def _take(self, goal: int) -> None:
        """Long strides, but a single step last, which is recorded and told."""
        claim, stack = self.claim, self.claim.stack
        if not claim.steps:
            claim.advance(self.grid.height, 0)
            self._copied = claim.steps
            self.caption = "Copy map A to map B, a scratch map on which regions get their IDs."
            return
        longest_step = self.grid.width + STRETCH
        # A claim has two budgets, and may spend both.
        stride = min((goal - self.position - longest_step) // 2, goal // HISTORY)
        steps = max(1, stride) if self._strides else 1
        log: list[Step] = []
        stack.log, overflows = log if stride < 1 else None, stack.overflows
        try:
            claim.advance(steps, steps)
        except StackOverflowError as error:
            self.overflowed, self.lit = True, lit_by(self.script, Deed.SPILL)
            self.caption = f"{str(error).capitalize()}. The fill has crashed."
            return
        self._spill = SPILL_SHOWN if stack.overflows > overflows else max(0, self._spill - 1)
        self._record(claim.steps - self._copied, stack.used)
        if claim.done:
            self.lit, self.caption = None, CHECKING
        elif claim.steps >= goal:
            self._tell(log)

    def _tell(self, log: list[Step]) -> None:
        """The last two kinds of thing that a step did."""
        claim, self.lit = self.claim, None
        script = self.script = script_for(self.pump.flood, drops=not claim.flood.recover)
        places = {act: (x, y) for act, (_, x, y, _) in acts_in(log)}
        acts = [act for act in places if lit_by(script, act) is not None][-2:]
        if claim.phase is Phase.PAINT and self.pump.paint == "wipe":
            self.caption = f"{self._stage()} Copy its next run from B to A. That needs no stack."
        elif acts:
            self.lit = lit_by(script, acts[-1])
            said = (told(script, act, places[act]) for act in acts)
            self.caption = " ".join([self._stage(), *said])
        elif claim.met:
            self.caption = f"Region {claim.region} holds a keeper, so it stays water."
        else:
            self.caption = f"Look for a keeper in region {claim.region}."

    def _record(self, time: int, depth: int) -> None:
        while time // self._stretch >= HISTORY:
            self.depths = [max(self.depths[at : at + 2]) for at in range(0, len(self.depths), 2)]
            self._stretch *= 2
        self.depths += [depth] * (time // self._stretch + 1 - len(self.depths))
        self.depths[-1] = max(self.depths[-1], depth)

    def _stage(self) -> str:
        claim = self.claim
        if claim.phase is not Phase.PAINT:
            return f"Surveying region {claim.region} on B."
        if claim.met:
            return "It met a keeper, so paint all the rest."
        return f"Region {claim.region} has no keeper, so paint it."

    def conclusion(self) -> str:
        words = self.verdict.on(self.claim)
        if self.pump.overflow != "drop" or not words.endswith(RIGHT):
            return words
        return f"{words} {why_no_leak(self.grid, self.pump, self.claim.dropped)}"
