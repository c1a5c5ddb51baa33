"""One breach, as it is seen: a white bore, and behind it a drowned crop that fades from sight."""

from ...rules.sea import field as cells
from ...rules.sea.breach import Breach
from ...rules.world import World
from .drain_art import BORE_RAMP, LACE, SEABEDS, SINKING_RAMP
from .front import REACHED, STRIDE, Front, Layer, ramp, tiled, timeline
from .ground import Ground

CLEARED = 104  # an age
CHURN, CHURN_STEPS = (0, 1, 2, 1), 2

_FOAMING = timeline((50, 52, 56, 59, 63, 69, 77, 88, CLEARED))
_SINKING = timeline((REACHED, 54, 68, 82, 96))


class Inrush:
    def __init__(self, world: World, breach: Breach, before: bytes, ground: Ground) -> None:
        self.work = breach
        bed = SEABEDS[world.tuning.pump.flood].heights
        self.front = Front(before, (cells.SEA,), bed, ground.off_path_cells())
        self._world, self._land = world, ground.picture()
        self._crop, self._foam = Layer(), Layer()
        self._flooding = True

    @property
    def over(self) -> bool:
        return not self._flooding and REACHED + self.front.idle > CLEARED

    def update(self) -> None:
        """Once the flood has ended the water clears quickly, since fish can swim in it."""
        if self._flooding:
            self._flooding = self._world.work is self.work
            self.front.follow(self._world.field.cells)
        self.front.grow_older(STRIDE if self._flooding else 2 * STRIDE)

    def draw(self, calm: bool) -> None:
        if (steps := self.front.steps) != self._foam.step:
            lace = tiled(LACE, 0 if calm else CHURN[steps // CHURN_STEPS % len(CHURN)])
            self._crop.paint(self.front, _SINKING, self._land, ramp(SINKING_RAMP))
            self._foam.paint(self.front, _FOAMING, lace, ramp(BORE_RAMP, calm))
        self._crop.draw()
        self._foam.draw()
