"""One claim, or one bare flood, on one map, watched closely."""

from ..fill import Claim, Flood, Grid, Phase, Stack, StackOverflowError
from ..fill.claim import FLOODS
from ..rules.tuning import Pump
from ..rules.units import SECOND
from .listings import LISTINGS, Did
from .verdict import RIGHT, Verdict

HISTORY = 104  # columns of the graph
SAMPLES_A_FRAME = 32
SPILL_SHOWN = 12  # samples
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
    """With `start`, it is a bare flood from that cell, by `kind` if that is given."""

    def __init__(
        self, grid: Grid, pump: Pump, start: int | None = None, kind: type[Flood] | None = None
    ) -> None:
        self.grid, self.pump, self.listing = grid, pump, LISTINGS[pump.flood]
        self._start, self._kind = start, kind or FLOODS[pump.flood]
        self._log: list[int] = []  # the size of each step so far, so that they can be taken again
        self._begin()

    def _begin(self) -> None:
        grid, pump = self.grid.copy(), self.pump
        self.claim: Claim | Pour
        if self._start is None:
            self.claim = pump.claim(grid)
            self.caption = "Ready. The fill will claim all the water that no keeper can reach."
        else:
            self.claim = Pour(
                self._kind(grid, Stack(pump.stack_bytes)), self._start, pump.overflow == "recover"
            )
            self.caption = "Ready. The first seed is on the stack."
        self.depths: list[int] = []  # the deepest the stack was, in each stretch of time
        self.lit: tuple[int, ...] = ()  # lines of the listing
        self.overflowed = False
        self._verdict = Verdict(self.grid)
        self._log = []
        self._stretch = 1  # steps in a column of the graph
        self._copied = self._spill = 0
        self._owed = 0  # sixtieths of a step

    @property
    def over(self) -> bool:
        return self.claim.done or self.overflowed

    @property
    def spilling(self) -> bool:
        return self.overflowed or (self._spill > 0 and not self.claim.done)

    def run(self, steps_a_second: int) -> None:
        """One frame's worth. Call it in every frame, with 0 while paused, for the verdict."""
        steps, self._owed = divmod(self._owed + steps_a_second, SECOND)
        goal = self.claim.steps + steps
        while self.claim.steps < goal and not self.over:
            self.step(max(1, steps // SAMPLES_A_FRAME))
        if steps:
            self._owed -= SECOND * min(self.claim.steps - goal, MOST_OVERRUN)
        if self.claim.done:
            self.caption = self._conclusion()

    def step(self, steps: int = 1) -> None:
        if self.over:
            return
        self._log.append(steps)
        claim, stack = self.claim, self.claim.stack
        if claim.phase is Phase.COPY and not claim.steps:
            claim.advance(self.grid.height, 0)
            self._copied = claim.steps
            self.caption = "Copy map A to map B, a scratch map on which regions get their IDs."
            return
        area, overflows, used = claim.flood.area, stack.overflows, stack.used
        surveyed = claim.phase is Phase.SURVEY and claim.flood.done
        try:
            claim.advance(steps, steps)
        except StackOverflowError as error:
            self.overflowed, self.lit = True, self.listing.lit[Did.SPILT]
            self.caption = f"{str(error).capitalize()}. The fill has crashed."
            return
        spilt = stack.overflows > overflows
        self._spill = SPILL_SHOWN if spilt else max(0, self._spill - 1)
        self._record(claim.steps - self._copied, stack.used)
        self.lit = ()
        if claim.done:
            self.caption = self._conclusion()
        elif claim.phase is Phase.SURVEY and surveyed and claim.flood.done and claim.met:
            self.caption = f"Region {claim.region} holds a keeper, so it stays water."
        elif claim.phase is Phase.PAINT and self.pump.paint == "wipe" and self._start is None:
            self.caption = f"{self._stage()} copy its next run from B to A. That needs no stack."
        else:
            did = self._classify(claim.flood.area != area, stack.used >= max(used, 1), spilt)
            self.lit = self.listing.lit.get(did, ())
            words = self._action(did)
            self.caption = (
                f"{self._stage()} {words}" if self._start is None else words[0].upper() + words[1:]
            )

    def back(self) -> None:
        """Undo the last step, by taking all the others again."""
        log = self._log[:-1]
        self._begin()
        for steps in log:
            self.step(steps)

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
        if self.pump.paint == "wipe":
            return f"{words} A wipe has no seeds to drop: try Paint flood."
        why = (
            "Other seeds led to the same water"
            if claim.stack.overflows
            else "The stack never filled"
        )
        return f"{words} {why}: try Stack 2 on the comb."
