"""The tide, which is the game's clock."""

from ..units import ONE, SECOND, TURN, sine

CYCLE = 24 * SECOND
EBB_SPEED, FLOOD_SPEED = 70, 135  # percent, at lowest and highest water

_HEIGHTS = [(ONE - sine(clock * TURN // CYCLE)) // 2 for clock in range(CYCLE)]


class Tide:
    """The first half of each cycle is the ebb and the second is the flood."""

    def __init__(self) -> None:
        self.clock = 0
        self.floods = 0

    @property
    def flooding(self) -> bool:
        return self.clock >= CYCLE // 2

    @property
    def height(self) -> int:
        """From 0 at lowest water to ONE at highest."""
        return _HEIGHTS[self.clock]

    @property
    def speed(self) -> int:
        return EBB_SPEED + (FLOOD_SPEED - EBB_SPEED) * self.height // ONE

    def tick(self) -> bool:
        """Move on, and tell whether the tide has just turned."""
        self.clock = (self.clock + 1) % CYCLE
        self.floods += self.clock == CYCLE // 2
        return self.clock in (0, CYCLE // 2)

    def ebb_now(self) -> None:
        """Make the next tick the first of an ebb."""
        self.clock = CYCLE - 1
