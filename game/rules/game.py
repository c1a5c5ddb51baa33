"""A run of levels, from the first life to the last."""

from collections.abc import Sequence
from dataclasses import dataclass

from .chance import Chance
from .level import Level, open_sea
from .score import Purse, worth
from .tools import Tool
from .tuning import Tuning
from .world import World

WON, UNHARMED, DRAINED = 1, 2, 4  # medals, as bits
ALL_MEDALS = WON | UNHARMED | DRAINED
MEDAL_PERCENT = 90


@dataclass(frozen=True)
class Mode:
    """With no coasts, the levels are Open Sea's and never end."""

    name: str
    coasts: Sequence[Level] = ()

    @property
    def shared_as(self) -> str:
        """The mode that plays the same seas from the seed, on any day."""
        return "expedition" if self.name == "daily" else self.name


class Game:
    """A subclass may find its levels elsewhere."""

    tools: Sequence[Tool] = ()

    def __init__(
        self, mode: Mode, seed: int, tuning: Tuning, number: int = 1, purse: Purse | None = None
    ) -> None:
        self.mode, self.seed, self.number = mode, seed, number
        self.purse = purse or Purse(tuning.lives)
        self.world = self._make_world(tuning)

    @property
    def length(self) -> int:
        """In levels, or 0 if they never end."""
        return len(self.mode.coasts)

    @property
    def at_last_level(self) -> bool:
        return self.number == self.length

    @property
    def finished(self) -> bool:
        return self.at_last_level and bool(self.world.won_at)

    @property
    def medals(self) -> int:
        world = self.world
        if not world.won_at:
            return 0
        return WON | UNHARMED * (not world.deaths) | DRAINED * (world.won_percent >= MEDAL_PERCENT)

    def next_level(self) -> None:
        self.number += 1
        self.world = self._make_world(self.world.tuning)

    def _make_world(self, tuning: Tuning) -> World:
        # Each level has a stream of its own, so a shared seed gives everyone the same starts.
        chance = Chance(Chance(self.seed).below(1 << 32) + self.number)
        level = self._find_level(chance, tuning)
        return World(level, tuning, self.purse, chance, worth(self.number), self.tools)

    def _find_level(self, chance: Chance, tuning: Tuning) -> Level:
        if not self.mode.coasts:
            return open_sea(self.number, chance)
        self.purse.lives = max(self.purse.lives, tuning.lives)
        return self.mode.coasts[self.number - 1]
