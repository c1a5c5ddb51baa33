"""One claim, or one bare flood, on one map, watched closely."""

from ..fill import FRESH, OPEN, Claim, Flood, Grid, Phase, Stack, StackOverflowError
from ..fill.base import STRETCH
from ..fill.claim import FLOODS
from ..rules.tuning import Pump
from .advice import why_no_leak
from .player import WORK_A_FRAME, Player
from .scripts import Act, lit_by, script_for, told
from .verdict import CHECKING, RIGHT, Verdict

HISTORY = 104  # columns of the graph
SINGLE_STEP_COST, SCOUT_SHARE = 6, 12  # how many times fewer fit in a frame
# Where these two stop changes the order of their work, or their count of it.
STEP_BY_STEP = ("rows", "recursive")
SPILL_SHOWN = 12  # strides


class Pour:
    """One flood from one cell, with those attributes of a claim that an experiment reads."""

    region = met = 0
    phase = Phase.PAINT

    def __init__(self, flood: Flood, start: int, ink: int, recover: bool) -> None:
        self.flood, self.stack, self.a, self.b = flood, flood.stack, flood.grid, flood.grid
        self.steps = 0
        flood.start(start, ink, recover=recover)

    @property
    def done(self) -> bool:
        return self.flood.done

    @property
    def claimed(self) -> int:
        return self.flood.area

    def advance(self, steps: int, _paint_steps: int) -> None:
        self.steps += self.flood.run(steps)


class Experiment(Player):
    """With `start`, it is one flood of `ink` from that cell. `kind` replaces the pump's flood."""

    def __init__(
        self,
        grid: Grid,
        pump: Pump,
        start: int | None = None,
        ink: int = FRESH,
        kind: type[Flood] | None = None,
    ) -> None:
        self._strides = pump.flood not in STEP_BY_STEP
        super().__init__(WORK_A_FRAME // (1 if self._strides else SINGLE_STEP_COST))
        self.grid, self.pump = grid, pump
        self.script = script_for(pump.flood, drops=start is not None and pump.overflow == "drop")
        self._start, self._ink, self._kind = start, ink, kind or FLOODS[pump.flood]
        self.verdict = Verdict(grid)
        self._scout: Experiment | None = None  # runs ahead, to find the length
        self._begin()

    def _begin(self) -> None:
        grid, pump = self.grid.copy(), self.pump
        self.claim: Claim | Pour
        if self._start is None:
            self.claim = pump.claim(grid)
            self.caption = "Ready. The fill will claim all the water that no keeper can reach."
        else:
            flood = self._kind(grid, Stack(pump.stack_bytes))
            self.claim = Pour(flood, self._start, self._ink, pump.overflow == "recover")
            self.caption = "Ready. The first seed is on the stack."
        self.depths: list[int] = []  # the deepest the stack was, in each stretch of time
        self.lit: int | None = None  # a line of the script
        self.overflowed = False
        self._stretch = 1  # steps in a column of the graph
        self._copied = self._spill = 0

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
            self._scout = Experiment(self.grid, self.pump, self._start, self._ink, self._kind)
            self._scout._reach(self._work // SCOUT_SHARE)
        return max(self._scout.position, self.position)

    def run(self, steps_a_second: int) -> None:
        if self._scout:
            self._scout._reach(self._scout.position + self._work // SCOUT_SHARE)
        super().run(steps_a_second)
        if self.claim.done:
            self.caption = self.conclusion()

    def _take(self, goal: int) -> None:
        """Long strides, but a single step last, so that what is said of it is true."""
        claim, stack = self.claim, self.claim.stack
        longest_step = self.grid.width + STRETCH
        # A claim has two budgets, and may spend both.
        stride = min((goal - self.position - longest_step) // 2, goal // HISTORY)
        steps = max(1, stride) if self._strides else 1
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
            self.overflowed, self.lit = True, lit_by(self.script, Act.SPILL)
            self.caption = f"{str(error).capitalize()}. The fill has crashed."
            return
        spilt = stack.overflows > overflows
        self._spill = SPILL_SHOWN if spilt else max(0, self._spill - 1)
        self._record(claim.steps - self._copied, stack.used)
        if claim.done:
            self.lit, self.caption = None, CHECKING if self._start is None else self.conclusion()
        elif claim.steps >= goal:
            flooded = began or claim.flood.area != area
            self._describe(self._classify(flooded, stack.used >= max(used, 1), spilt), began)

    def _describe(self, acts: tuple[Act, ...], between_floods: bool) -> None:
        claim, self.lit = self.claim, None
        self.script = script_for(self.pump.flood, drops=not claim.flood.recover)
        if claim.phase is Phase.SURVEY and between_floods and claim.flood.done and claim.met:
            self.caption = f"Region {claim.region} holds a keeper, so it stays water."
        elif claim.phase is Phase.PAINT and self.pump.paint == "wipe" and self._start is None:
            self.caption = f"{self._stage()} Copy its next run from B to A. That needs no stack."
        else:
            acts = tuple(act for act in acts if lit_by(self.script, act) is not None)
            self.lit = lit_by(self.script, acts[-1])
            at = claim.stack.seeds(1)[0] if acts[-1] in (Act.PUSH, Act.FIND) else claim.flood.at
            stage = [self._stage()] if self._start is None else []
            self.caption = " ".join([*stage, *(told(self.script, act, at) for act in acts)])

    def _record(self, time: int, depth: int) -> None:
        while time // self._stretch >= HISTORY:
            self.depths = [max(self.depths[at : at + 2]) for at in range(0, len(self.depths), 2)]
            self._stretch *= 2
        self.depths += [depth] * (time // self._stretch + 1 - len(self.depths))
        self.depths[-1] = max(self.depths[-1], depth)

    def _classify(self, flooded: bool, pushed: bool, spilt: bool) -> tuple[Act, ...]:
        """The last acts of the step that was just taken."""
        if self.pump.flood == "recursive":
            return (Act.CALL, Act.FLOOD) if pushed else (Act.RETURN,)
        if self.claim.flood.searching:
            return (Act.FIND if self.claim.stack.used else Act.UNMARK,)
        if spilt:
            return (Act.SPILL,)
        if pushed:
            return (Act.FLOOD, Act.PUSH) if flooded else (Act.PUSH,)
        return Act.TAKE, Act.FLOOD if flooded else Act.SKIP

    def _stage(self) -> str:
        claim = self.claim
        if claim.phase is not Phase.PAINT:
            return f"Surveying region {claim.region} on B."
        if claim.met:
            return "It met a keeper, so paint all the rest."
        return f"Region {claim.region} has no keeper, so paint it."

    def conclusion(self) -> str:
        claim = self.claim
        if isinstance(claim, Pour):
            left = claim.a.cells.count(OPEN) or "none"
            return f"Done. Cells flooded: {claim.claimed}. Still open: {left}."
        words = self.verdict.on(claim)
        if self.pump.overflow != "drop" or not words.endswith(RIGHT):
            return words
        return f"{words} {why_no_leak(self.grid, self.pump, claim.stack.overflows)}"
