"""Holding a finished claim against the right answer, cell by cell."""

from ..fill import FRESH, Claim, Grid, Stack
from ..rules.masks import where, without
from ..rules.units import some

CHECK_STEPS = 700  # a frame; about a millisecond
RIGHT = "Exactly right, with no holes."
CHECKING = "Done. Checking every cell..."


class Verdict:
    """The right answer is that of `regions`, worked out a little in each frame."""

    def __init__(self, grid: Grid) -> None:
        self._right = Claim(grid.copy(), Stack(), paint="wipe")
        self._words = CHECKING
        self.taken = self.missed = 0  # cells wrongly claimed, and wrongly left
        self.wrong = b""  # if there are any, 1 for each of them

    def on(self, claim: Claim) -> str:
        if not self._right.done:
            self._right.advance(CHECK_STEPS, CHECK_STEPS)
            if self._right.done:
                self._words = f"Done: {claim.claimed} cells claimed. {self._outcome(claim.a)}"
        return self._words

    def _outcome(self, result: Grid) -> str:
        found, right = where(result.cells, FRESH), where(self._right.a.cells, FRESH)
        self.taken = without(found, right).bit_count()
        self.missed = without(right, found).bit_count()
        self.wrong = (found ^ right).to_bytes(len(result.cells)) if found != right else b""
        counts = (
            (sum(result.cells[keeper] == FRESH for keeper in result.keepers), "keeper", "buried"),
            (self.taken, "cell", "claimed by mistake"),
            (self.missed, "cell", "missed"),
        )
        faults = [f"{some(count, thing)} {how}" for count, thing, how in counts if count]
        return f"Wrong: {', '.join(faults)}!" if faults else RIGHT
