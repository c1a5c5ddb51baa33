"""Recorded games, which play on an idle title and behind the palette editor.

Each line of demos.txt has a coast's code, a seed and a recording. `tools/demos.py` writes it.
"""

from collections.abc import Iterator, Sequence
from itertools import cycle, repeat
from pathlib import Path

from ..coasts import read_coast
from ..modes import OneCoast, Playthrough
from ..modes.recording import read_inputs
from ..rules.tuning import Tuning
from ..rules.units import SECOND, Command
from ..rules.world import State
from ..view.world_view import Extras
from .live_sea import LiveSea
from .stage import Stage

DEMOS = Path(__file__).with_name("demos.txt")
LINGER = 3 * SECOND


class Demo:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._lines = cycle(DEMOS.read_text("ascii").splitlines())
        self._begin()

    def update(self) -> None:
        world = self.view.world
        moves = world.state is State.PLAYING  # a recording leaves out the other ticks
        world.tick(*(next(self._commands, ()) if moves else ()))
        self.view.after_tick(heard=False)
        self.view.update()
        if world.over and world.state_age > LINGER:
            self._begin()

    def _begin(self) -> None:
        code, seed, inputs = next(self._lines).split()
        game = Playthrough(OneCoast(read_coast(code)), int(seed), Tuning())
        self._commands = _each_tick(inputs)
        self.view = LiveSea(self._stage, game.world, Extras(numbers=False))


def _each_tick(inputs: str) -> Iterator[Sequence[Command]]:
    for span in read_inputs(inputs, players=1):
        yield from repeat(span.commands, span.ticks)
