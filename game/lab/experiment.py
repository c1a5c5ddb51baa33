"""One claim on one map, watched closely."""

from ..fill import Grid, Phase
from ..rules.tuning import Rig
from .verdict import Verdict

HISTORY = 104  # columns of the graph
SAMPLES_A_FRAME = 32
SPILL_SHOWN = 12  # samples


class Experiment:
    def __init__(self, grid: Grid, rig: Rig) -> None:
        self.grid, self.rig = grid, rig
        self.claim = rig.claim(grid.copy())
        self._verdict = Verdict(grid)
        self.depths: list[int] = []  # the deepest the stack was, in each stretch of time
        self.caption = "Ready. The fill will claim all the water that no keeper can reach."
        self._stretch = 1  # steps in a column of the graph
        self._spill = 0
        self._owed = 0  # sixtieths of a step

    @property
    def spilling(self) -> bool:
        return self._spill > 0 and not self.claim.done

    def run(self, steps_a_second: int) -> None:
        """One frame's worth. Call it in every frame, with 0 while paused, for the verdict."""
        steps, self._owed = divmod(self._owed + steps_a_second, 60)
        goal = self.claim.steps + steps
        while self.claim.steps < goal and not self.claim.done:
            self.step(max(1, steps // SAMPLES_A_FRAME))
        if steps:
            self._owed -= 60 * min(self.claim.steps - goal, 2)  # a span's step can count as several
        if self.claim.done:
            self.caption = self._verdict.on(self.claim)

    def step(self, steps: int = 1) -> None:
        claim, stack = self.claim, self.claim.stack
        if claim.done:
            return
        if not claim.steps:
            claim.advance(self.grid.height, 0)
            self.caption = "Copy map A to map B, a scratch map on which regions get their IDs."
            return
        area, overflows, met = claim.flood.area, stack.overflows, claim.met
        claim.advance(steps, steps)
        spilt = stack.overflows > overflows
        self._spill = SPILL_SHOWN if spilt else max(0, self._spill - 1)
        self._record(claim.steps - self.grid.height, stack.used)
        if claim.done:
            self.caption = self._verdict.on(claim)
        elif claim.phase is Phase.SURVEY and claim.flood.done and claim.met > met:
            self.caption = f"Region {claim.region} holds a keeper, so it stays water."
        else:
            self.caption = f"{self._stage()} {self._action(claim.flood.area != area, spilt)}"

    def _record(self, time: int, depth: int) -> None:
        while time // self._stretch >= HISTORY:
            self.depths = [max(self.depths[at : at + 2]) for at in range(0, len(self.depths), 2)]
            self._stretch *= 2
        self.depths += [depth] * (time // self._stretch + 1 - len(self.depths))
        self.depths[-1] = max(self.depths[-1], depth)

    def _stage(self) -> str:
        claim = self.claim
        if claim.phase is not Phase.PAINT:
            return f"Surveying region {claim.region} on B:"
        if claim.met:
            return "It met a keeper, so paint all the rest:"
        return f"Region {claim.region} has no keeper, so paint it:"

    def _action(self, flooded: bool, spilt: bool) -> str:
        flood = self.claim.flood
        if flood.done:
            return "the stack is empty and no row is left to search."
        if flood.searching:
            found = "found a seed" if flood.stack.used else "found nothing, and cleared a mark"
            return f"the stack was empty, so search marked row {flood.at[1]}; {found}."
        if spilt:
            fate = "its row is marked" if flood.recover else "it is dropped"
            return f"a seed did not fit on the stack, so {fate}."
        if not flooded:
            return "pop a seed; its cell is already flooded, so skip it."
        if self.rig.flood == "span":
            return "pop a seed, flood its whole run, and push a seed for each run above and below."
        return "pop a seed, flood its cell, and push a seed for each open neighbour."
