"""A sea as a dike closed on it, kept so that the same field can be drained again."""

import pickle
from collections.abc import Callable
from copy import copy
from dataclasses import replace
from functools import cache, partial

from ..fill import FloodKind
from ..fill.stack import MAX_BYTES, SEED_BYTES
from .chance import Chance
from .creatures.kinds import goal_of
from .points.score import Purse
from .sea.coast import Coast
from .sea.drain import Drain
from .tuning import Pump, PumpStack, Tuning
from .units import COLUMNS, DOWN, ROWS, Command
from .world import World

_OUT_OF_REACH = 101  # percent: a target that no drain meets
_SAMPLE = (
    "################################",
    "######################P#########",
    "#..#..#..#..#..#..#............#",
    "#..#..#..#..#..#..#............#",
    "#..#..#..#..#..#..#..########..#",
    "#....................########..#",
    "#....##....##....##..########E.#",
    "#....##....##....##..########..#",
    "#....................###########",
    "#..#..#..#..#..#..#..###########",
    "#..#..#..#..#..#..#..###########",
    "#..#..#..#..#..#..#..###########",
)


def snapshot(world: World) -> Callable[[], World]:
    """Each call of the result gives a new copy of the world as it is now, without its fill."""
    still = copy(world)
    still.work, still.stack = None, PumpStack(world.stack.size)
    return partial(pickle.loads, pickle.dumps(still))  # quick enough for a frame of play


class LastField:
    def __init__(self, world: World, drain: Drain) -> None:
        self.closing, self.cells = drain.closing, bytes(world.field.cells)
        self._copy = snapshot(world)
        self._needs: dict[FloodKind, int] = {}

    def world(self, tuning: Tuning) -> World:
        """A new world, about to drain this field with any pump, and with nothing to win or lose."""
        world = self._copy()
        world.coast = replace(world.coast, stack=0, goal="drain")
        world.goal, world.target = goal_of(world.coast), _OUT_OF_REACH
        world.shore.digger = None  # it would only stand still
        world.daring.end_chain()
        world.retune(tuning)
        world.begin_drain(self.closing)
        return world

    def seeds_needed(self, flood: FloodKind) -> int:
        """The most that this flood holds at once, in a stack that has room."""
        if flood not in self._needs:
            world = self.world(Tuning(Pump(MAX_BYTES, flood), fill_speed=1000))
            while world.work:
                world.tick(Command(hurry=True))
            self._needs[flood] = world.stack.peak // SEED_BYTES
        return self._needs[flood]


def just_closed(world: World) -> LastField | None:
    """The field that a dike has enclosed in the last tick, if one has."""
    drain = world.work
    if isinstance(drain, Drain) and not world.state_age and drain.closing.laid:
        return LastField(world, drain)
    return None


@cache
def sample_field() -> LastField:
    """A branching field behind a short dike, for a player who has made none yet."""
    land = ("#" * COLUMNS,) * (ROWS - len(_SAMPLE))
    world = World(Coast("Sample", _SAMPLE + land), Tuning(), Purse(1), Chance(0))
    while not (field := just_closed(world)):
        world.tick(Command(DOWN, build=True))
    return field
