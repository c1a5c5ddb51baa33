"""What wins a sea. Each goal is one class, here or beside its boss."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import ClassVar, NamedTuple

from .creatures.everyday import Sheep
from .creatures.swimmer import Swimmer
from .sea.coast import USUAL_TARGET, Coast
from .sea.drain import Drain
from .sea.field import Field
from .sea.mill import Mill
from .tools import Tool, perks_of
from .tuning import Leak, Tuning
from .units import some

HIGHEST_TARGET = 99


def tuning_for(coast: Coast, tuning: Tuning) -> Tuning:
    """The player's settings, with the coast's own pump if it has one."""
    return tuning.with_leak(Leak(coast.flood, coast.stack)) if coast.stack else tuning


def target_for(coast: Coast, tuning: Tuning, tools: Iterable[Tool] = ()) -> int:
    """A coast's own target, moved by the player's setting and by tools. A puzzle's is fixed."""
    if coast.is_puzzle:
        return coast.target
    shift = tuning.target - USUAL_TARGET + perks_of(tools).higher_target
    return max(1, min(coast.target + shift, HIGHEST_TARGET))


class Standing(NamedTuple):
    """What a goal is judged on."""

    percent: int
    target: int
    swimmers: Sequence[Swimmer]
    mills: Sequence[Mill]


class Progress(NamedTuple):
    done: int
    needed: int
    of: str  # what is counted, in the player's words

    @property
    def complete(self) -> bool:
        return self.done >= self.needed


class Goal(ABC):
    name: ClassVar[str]  # in a coast's text, and of its lesson if it has one
    boss: ClassVar[bool] = False
    by_land: ClassVar[bool] = False  # it counts percent of the sea
    free_tries: ClassVar[bool] = False  # a mishap only ends the try. There is no par or staying
    # With this much or less left to do, the music tells that a win is near.
    last_stretch: ClassVar[int] = 1

    def __init__(self, coast: Coast, kinds: Sequence[type[Swimmer]] = ()) -> None:
        self.coast = coast
        self.kinds = kinds  # of each swimmer that the sea starts with
        self.par = 0 if self.free_tries else coast.par  # seconds

    @abstractmethod
    def words(self, target: int) -> str: ...

    @abstractmethod
    def progress(self, now: Standing) -> Progress: ...

    def fault(self) -> str | None:
        """Why it cannot be met on this coast, as the end of a sentence."""
        return None

    def wants_drained(self, thing: Swimmer | Mill) -> bool:
        """Whether draining the water round this swimmer or mill helps to meet the goal."""
        return False

    def starts(self, idle: Sequence[Mill], drain: Drain, field: Field) -> list[Mill]:
        """The mills that this drain sets turning."""
        return [mill for mill in idle if mill.is_dry(field)]

    def timber_left(self, dikes: int) -> int | None:
        """How many dikes may follow these, if there is a limit."""
        return None

    def after_dike(self, dikes: int) -> str | None:
        """Called after a dike that has not won. If it costs a life, returns the cause."""
        return None


class DrainSea(Goal):
    name = "drain"
    by_land, last_stretch = True, 6

    def words(self, target: int) -> str:
        return f"Drain {target}% of the sea"

    def progress(self, now: Standing) -> Progress:
        return Progress(now.percent, now.target, "percent")


class SpareTimber(DrainSea):
    """Drain the sea with few dikes. Running out of timber costs a life, and brings a new load."""

    name = "timber"

    def words(self, target: int) -> str:
        return f"Drain {target}% with {some(self.coast.timber, 'dike')}"

    def timber_left(self, dikes: int) -> int:
        return self.coast.timber - dikes % self.coast.timber

    def after_dike(self, dikes: int) -> str | None:
        return "timber" if dikes % self.coast.timber == 0 else None


class SolvePuzzle(SpareTimber):
    """Drain the sea with one load of timber, on the coast's own leaky pump."""

    name = "puzzle"
    free_tries = True

    def timber_left(self, dikes: int) -> int:
        return self.coast.timber - dikes


class NetFish(Goal):
    name = "net"

    def words(self, target: int) -> str:
        return "Net every fish"

    def progress(self, now: Standing) -> Progress:
        fish = sum(kind.is_fish for kind in self.kinds)
        free = sum(swimmer.is_fish for swimmer in now.swimmers)
        return Progress(fish - free, fish, "fish")


class RescueSheep(Goal):
    name = "sheep"

    def words(self, target: int) -> str:
        return "Rescue every sheep"

    def progress(self, now: Standing) -> Progress:
        flock = self.kinds.count(Sheep)
        return Progress(flock - sum(map(self.wants_drained, now.swimmers)), flock, "sheep")

    def fault(self) -> str | None:
        return None if Sheep in self.kinds else "has sheep as its goal, but no sheep"

    def wants_drained(self, thing: Swimmer | Mill) -> bool:
        return isinstance(thing, Sheep)
