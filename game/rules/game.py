"""A run of levels, from the first life to the last."""

from collections.abc import Sequence
from dataclasses import dataclass

from .chance import Chance
from .level import Level, open_sea
from .score import Purse, worth
from .tuning import Tuning
from .world import World

WON, UNHARMED, DRAINED = 1, 2, 4  # medals, as bits
MEDAL_PERCENT = 90


@dataclass(frozen=True)
class Mode:
    """With no coasts, the levels are Open Sea's and never end."""

    name: str
    coasts: Sequence[Level] = ()

    @property
    def shared_as(self) -> str:
        """The mode that plays the same seas from the seed, on any day."""
        return "open-sea" if self.name == "daily" else self.name


class Game:
    def __init__(self, mode: Mode, seed: int, tuning: Tuning, number: int = 1) -> None:
        self.mode, self.seed, self.number = mode, seed, number
        self.purse = Purse(tuning.lives)
        self.world = self._make_world(tuning)

    @property
    def at_last_level(self) -> bool:
        return self.number == len(self.mode.coasts)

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
        if self.mode.coasts:
            level = self.mode.coasts[self.number - 1]
            self.purse.lives = max(self.purse.lives, tuning.lives)
        else:
            level = open_sea(self.number, chance)
        return World(level, tuning, self.purse, chance, worth(self.number))
