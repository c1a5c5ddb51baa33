"""Small worlds drawn as pictures, and what else several test files need."""

import os
import shutil
from pathlib import Path

import pytest

from game.rules.chance import Chance
from game.rules.points.score import Purse
from game.rules.sea import field
from game.rules.sea.coast import Coast
from game.rules.tuning import Tuning
from game.rules.units import DOWN, LEFT, RIGHT, UP, Command, ahead
from game.rules.world import State, World

ROOT = Path(__file__).parents[1]
RESOURCES = ROOT / "resources.pyxres"
SAMPLES = ROOT / "tests/samples"  # as each release wrote them
WAYS = {"U": UP, "D": DOWN, "L": LEFT, "R": RIGHT}
MARKS = {field.SEA: ".", field.LAND: "#", field.PATH: "+", field.DIKE: "="}
MARKS |= {field.REEDS: "r", field.PASTURE: "p", field.TULIPS: "t", field.PUDDLE: "~"}
FOREVER = 10**9


def need(*programs):
    for program in programs:
        if not shutil.which(program):
            pytest.skip(f"{program} is not installed")


def need_variable(name, purpose):
    return os.environ.get(name) or pytest.skip(f"set {name} to {purpose}")


def make_world(tiles, *, frozen=True, tuning=None, seed=1, tools=(), **coast):
    """Frozen swimmers stay where the picture has them."""
    tuning = tuning or Tuning()
    coast = Coast("Test", tuple(tiles.split()), **coast)
    world = World(coast, tuning, Purse(tuning.lives), Chance(seed), tools=tools)
    world.gifts.frost = FOREVER * frozen
    world.find = None  # the picture does not show it
    return world


def cues(events):
    return [event.cue for event in events]


def paid(events, cue):
    return [event.points for event in events if event.cue is cue]


def play(world, moves, build=True):
    """Moves such as "U8 R4 W10", in ticks, where W waits. In lower case they are in cells.

    Claims run to their end. Returns the events.
    """
    events = []
    for move in moves.split():
        if move[0].islower():
            goal = ahead(world.pip.place, WAYS[move[0].upper()], int(move[1:]))
            while world.pip.place != goal and world.state is State.PLAYING:
                events += play(world, f"{move[0].upper()}1", build)
            continue
        for _ in range(int(move[1:])):
            world.tick(Command(WAYS.get(move[0]), build))
            events += world.events
            while world.state is State.DRAINING:
                world.tick(Command())
                events += world.events
    return events


def picture(world, left, top, right, bottom):
    """The even cells of part of the field."""
    return [
        "".join(
            "P" if (x, y) == (world.pip.x, world.pip.y) else MARKS[world.field.at(x, y)]
            for x in range(left, right + 1, 2)
        )
        for y in range(top, bottom + 1, 2)
    ]
