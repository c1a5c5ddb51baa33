"""A sea as a dike closed on it, kept so that the same field can be drained again."""

from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from functools import cache

from .chance import Chance
from .creatures.swimmer import Swimmer
from .events import Cue, Event
from .points.score import Purse
from .sea.coast import Coast
from .sea.drain import Drain
from .tools import Tool
from .tuning import Tuning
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


class LastField:
    """It is taken in a frame of play, so it copies only the cells and a few small objects."""

    def __init__(self, world: World, drain: Drain, tools: Sequence[Tool]) -> None:
        self.closing = drain.closing
        self.cells = bytes(world.field.cells)
        self._coast = replace(world.coast, stack=0, goal="drain")  # for any pump, and no mishap
        self._tools = tuple(tools)
        self._footpaths, self._spoilt = tuple(world.field.footpaths), world.field.spoilt
        self._swimmers = list(map(_twin, world.swimmers))
        self._beavers = [(beaver.place, beaver.heading) for beaver in world.beavers]
        self._turning = [mill.turning for mill in world.gifts.mills]
        self._purse, self._tide = copy(world.purse), world.tide.clock
        self._land, self._ticks, self._deaths = world.land, world.ticks, world.deaths
        self._frost, self._find = world.gifts.frost, copy(world.find)
        self._worth = world.scoring.worth

    def world(self, tuning: Tuning) -> World:
        """A new world, about to drain this field. It shares nothing that a drain changes."""
        tuning = replace(tuning, players=len(self._beavers))
        world = World(self._coast, tuning, copy(self._purse), Chance(0), tools=self._tools)
        world.field.cells[:], world.field.footpaths[:] = self.cells, self._footpaths
        world.field.spoilt, world.find = self._spoilt, copy(self._find)
        world.swimmers = list(map(_twin, self._swimmers))
        for beaver, (place, heading) in zip(world.beavers, self._beavers, strict=True):
            (beaver.x, beaver.y), beaver.heading = place, heading
        for mill, turning in zip(world.gifts.mills, self._turning, strict=True):
            mill.turning = turning
        world.land, world.ticks, world.deaths = self._land, self._ticks, self._deaths
        world.target, world.gifts.frost = _OUT_OF_REACH, self._frost
        world.tide.clock, world.scoring.worth = self._tide, self._worth
        world.begin_drain(self.closing)
        world.events.append(Event(Cue.DIKE_CLOSED, *self.closing.laid[-1]))
        return world


def just_closed(world: World, tools: Sequence[Tool] = ()) -> LastField | None:
    """The field that a dike has enclosed in the last tick, if one has."""
    drain = world.work
    if isinstance(drain, Drain) and not world.state_age and drain.closing.laid:
        return LastField(world, drain, tools)
    return None


@cache
def sample_field() -> LastField:
    """A branching field behind a short dike, for a player who has made none yet."""
    land = ("#" * COLUMNS,) * (ROWS - len(_SAMPLE))
    world = World(Coast("Sample", _SAMPLE + land), Tuning(), Purse(1), Chance(0))
    while not (field := just_closed(world)):
        world.tick(Command(DOWN, build=True))
    return field


def _twin(swimmer: Swimmer) -> Swimmer:
    """With a tail of its own."""
    twin = copy(swimmer)
    vars(twin).update({name: copy(value) for name, value in vars(swimmer).items()})
    return twin
