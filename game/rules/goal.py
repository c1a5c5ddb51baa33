"""How much of a level's goal is done."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from .bosses import Waterwolf
from .creatures import Sheep
from .kinds import BY_MARK
from .level import USUAL_TARGET, Level
from .mill import Mill
from .swimmer import Swimmer
from .tools import LEVEL_LESS, Tool
from .tuning import Tuning

HIGHEST_TARGET = 99


def target_for(level: Level, tuning: Tuning, tools: Container[Tool] = ()) -> int:
    """A level's own target, moved by the player's setting and by the spirit level."""
    shift = tuning.target - USUAL_TARGET - LEVEL_LESS * (Tool.SPIRIT_LEVEL in tools)
    return max(1, min(level.target + shift, HIGHEST_TARGET))


class Progress(NamedTuple):
    done: int
    needed: int
    of: str  # "percent", "keepers", "sheep", "mills" or "stages"

    @property
    def complete(self) -> bool:
        return self.done >= self.needed


class Goal:
    def __init__(self, level: Level) -> None:
        self._goal = level.goal
        self._first = [BY_MARK[mark] for mark, _, _ in level.find("".join(BY_MARK))]
        self.boss = next((kind for kind in self._first if kind.boss), None)

    def progress(
        self, percent: int, target: int, swimmers: Sequence[Swimmer], mills: Sequence[Mill]
    ) -> Progress:
        if self.boss is Waterwolf:
            return Progress(sum(mill.turning for mill in mills), len(mills), "mills")
        if self.boss:
            stages = len(self.boss.nets)
            return Progress(
                min((s.stage for s in swimmers if s.boss), default=stages), stages, "stages"
            )
        if self._goal == "net":
            keepers = sum(kind.keeper for kind in self._first)
            return Progress(
                keepers - sum(swimmer.keeper for swimmer in swimmers), keepers, "keepers"
            )
        if self._goal == "sheep":
            flock = self._first.count(Sheep)
            return Progress(flock - sum(isinstance(s, Sheep) for s in swimmers), flock, "sheep")
        return Progress(percent, target, "percent")
