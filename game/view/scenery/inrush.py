"""One breach, as it is seen: a white bore, and behind it brown water that slowly clears."""

from functools import cache

from ...palette.roles import DEEP, EARTH, FOAM, GRASS, PAPER, SEA
from ...rules.sea import field as cells
from ...rules.sea.breach import Breach
from ...rules.world import World
from .drain_art import LACE, SEABEDS
from .front import REACHED, UNSEEN, Front, Layer, colouring, tiled, timeline

CLEARED = 104  # an age
CHURN, CHURN_FRAMES = (0, 1, 2, 1), 4

_STAGES = timeline((REACHED, 50, 53, 56, 60, 66, 74, 84, 94, CLEARED))
# For each stage, the lace's shades below which it is white and foam, and from which it is silt.
_LOOKS = (
    (13, 16, 16),
    (6, 14, 16),
    (3, 9, 14),
    (1, 6, 10),
    (0, 4, 8),
    (0, 3, 10),
    (0, 2, 12),
    (0, 1, 14),
    (0, 1, 16),
)


class Inrush:
    def __init__(self, world: World, breach: Breach, before: bytes, allowed: bytes) -> None:
        self.work = breach
        bed = SEABEDS[world.tuning.pump.flood].heights
        self.front = Front(before, (cells.SEA,), bed, allowed)
        self._world, self._layer = world, Layer()
        self._frame = 0
        self._flooding = True

    @property
    def over(self) -> bool:
        return not self._flooding and REACHED + self.front.idle > CLEARED

    def update(self) -> None:
        """Once the flood has ended the water clears quickly, since fish can swim in it."""
        self._frame += 1
        if self._flooding:
            self._flooding = self._world.work is self.work
            self.front.follow(self._world.field.cells, None, ())
        self.front.grow_older(1 if self._flooding else 2)

    def draw(self, calm: bool) -> None:
        lace = tiled(LACE, 0 if calm else CHURN[self._frame // CHURN_FRAMES % len(CHURN)])
        self._layer.paint(self.front, _STAGES, lace, _colours(calm))
        self._layer.draw()


@cache
def _colours(calm: bool) -> bytes:
    def colour(stage: int, shade: int) -> int:
        white, foam, silt = _LOOKS[stage - 1]
        if shade < foam:
            return PAPER if shade < white and not calm else FOAM
        if shade >= silt:
            return GRASS if shade == 15 and stage < 7 else DEEP if shade == silt else EARTH
        return SEA if stage < 6 else UNSEEN

    return colouring(len(_LOOKS), colour)
