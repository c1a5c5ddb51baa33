"""One breach, as it is seen: a white bore, and behind it a drowned crop that fades from sight."""

from functools import cache

from ...palette.roles import CRAB, DEEP, EARTH, FOAM, LEAF, PAPER, SEA
from ...rules.sea import field as cells
from ...rules.sea.breach import Breach
from ...rules.world import World
from .drain_art import LACE, SEABEDS
from .front import REACHED, STRIDE, UNSEEN, Front, Layer, colouring, tiled, timeline
from .ground import Ground

CLEARED = 104  # an age
CHURN, CHURN_STEPS = (0, 1, 2, 1), 2

_FOAMING = timeline((50, 52, 56, 59, 63, 69, 77, 88, CLEARED))
# For each of those stages, how many of the lace's shades are white, and how many white or foam.
_FOAM = ((0, 4), (14, 16), (8, 14), (4, 9), (2, 6), (0, 4), (0, 2), (0, 1))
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
            self._crop.paint(self.front, _SINKING, self._land, _crop_colours())
            self._foam.paint(self.front, _FOAMING, lace, _foam_colours(calm))
        self._crop.draw()
        self._foam.draw()


@cache
def _foam_colours(calm: bool) -> bytes:
    def colour(stage: int, shade: int) -> int:
        white, foam = _FOAM[stage - 1]
        return PAPER if shade < white and not calm else FOAM if shade < foam else UNSEEN

    return colouring(len(_FOAM), colour)


@cache
def _crop_colours() -> bytes:
    """The land as it was, then in silty water, and then as a shadow."""

    def colour(stage: int, land: int) -> int:
        if land == SEA:
            return UNSEEN
        is_ground = land in (LEAF, EARTH)
        dry = CRAB if land == UNSEEN else land
        looks = (dry, EARTH, DEEP, SEA) if is_ground else (dry, dry, LEAF, DEEP)
        return looks[stage - 1]

    return colouring(4, colour)
