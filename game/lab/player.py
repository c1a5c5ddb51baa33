"""Playing, pausing, stepping and seeking, for the Lab, the race and the course alike."""

from abc import ABC, abstractmethod

from ..rules.units import SECOND

WORK_A_FRAME = 24_000  # steps of a seek
MOST_OVERRUN = 2  # steps paid back from later frames, as one seed of a span can count as many


class Player(ABC):
    """A fill cannot run backwards, so going back is going forward again from the start."""

    def __init__(self, work: int = WORK_A_FRAME) -> None:
        self.running = True
        self.pause_at = 0  # a position at which it waits to be looked at
        self._work = work
        self._goal = 0  # of a seek
        self._before = 0  # the position before the latest step
        self._owed = 0  # sixtieths of a step

    @property
    @abstractmethod
    def position(self) -> int: ...

    @property
    @abstractmethod
    def length(self) -> int:
        """The last position."""

    @property
    @abstractmethod
    def over(self) -> bool: ...

    @abstractmethod
    def restart(self) -> None:
        """Go back to position 0."""

    @abstractmethod
    def _take(self, goal: int) -> bool | None:
        """Move at least one step towards that position. True stops it there, to be looked at."""

    @property
    def playing(self) -> bool:
        return self.running and not self.over

    def run(self, steps_a_second: int) -> None:
        """One frame's worth. Call it while paused too, so that a long seek can finish."""
        steps, self._owed = divmod(self._owed + (steps_a_second if self.running else 0), SECOND)
        if self.position < self._goal:
            self._reach(min(self._goal, self.position + self._work))
        elif steps > 0:
            goal = self.position + steps
            if self.position < self.pause_at <= goal:
                goal, self.running = self.pause_at, False
            self._reach(goal)
            self._owed -= SECOND * max(0, min(self.position - goal, MOST_OVERRUN))
        else:
            self._owed += SECOND * steps  # it is still waiting, or paying for a long step

    def wait(self, frames: int, steps_a_second: int) -> None:
        """Put off the next step."""
        self._owed = -frames * steps_a_second

    def play_or_pause(self) -> None:
        """At the end, it plays again from the start."""
        playing, self._owed, self._goal = self.playing, 0, 0
        if self.over:
            self.seek(0)
        self.running = not playing

    def step(self) -> None:
        self.running, self._goal = False, 0
        self._reach(self.position + 1)

    def back(self) -> None:
        """A step can count as many, so it takes one run to find where the last began."""
        here, self.running, self._goal = self.position, False, 0
        self.restart()
        self._reach(here - 1)
        if here and self.position == here:
            before = self._before
            self.restart()
            self._reach(before)

    def seek(self, position: int) -> None:
        """To the first stop at or after it. What is too far for one frame is left to `run`."""
        if position > 0 and position == self._goal and not self.running:
            return  # a held slider asks in every frame
        self.running, self._goal = False, max(0, position)
        if self._goal < self.position:
            self.restart()
        self._reach(min(self._goal, self.position + self._work))

    def _reach(self, goal: int) -> None:
        while self.position < goal and not self.over:
            self._before = self.position
            if self._take(goal):
                return
