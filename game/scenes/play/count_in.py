"""The count that leads from a pause back into an open dike."""

from ...rules.units import SECOND
from ...rules.world import State, World

BEAT, BEATS = SECOND // 2, 3
PLAY_FOR_A_BEAT = 2 * SECOND


def is_exposed(world: World) -> bool:
    """Whether a dike is open, so that a still picture of the swimmers would be an advantage."""
    return world.state is not State.DYING and any(beaver.dike for beaver in world.beavers)


class CountIn:
    """Soon after the last count it is shorter, so that pausing again and again gains little."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._left = 0  # frames
        self._last: int | None = None  # the tick at which the last count was given

    @property
    def beat(self) -> int:
        """The number to show, or 0 if there is no count."""
        return -(-self._left // BEAT)

    def begin(self) -> None:
        world, self._left = self._world, 0
        if is_exposed(world):
            earned = BEATS if self._last is None else (world.ticks - self._last) // PLAY_FOR_A_BEAT
            self._left, self._last = BEAT * min(1 + earned, BEATS), world.ticks

    def update(self, steered: bool) -> None:
        """Call once a frame. Steering ends the count at once."""
        self._left = 0 if steered else max(0, self._left - 1)
