"""Going on with a saved run, by playing its recording back."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace

from ..ghosts.ghost import coast_print
from ..rules.points.score import Purse
from ..rules.tools import Tool
from ..rules.tuning import Tuning
from ..rules.units import SECOND
from ..rules.world import State
from . import versions
from .mode import Mode
from .playthrough import Playthrough
from .recording import InputSpan, read_inputs
from .run import Run

TICKS_A_FRAME = 60 * SECOND
AT_ONCE = 1_000_000  # a fill speed


class Playback:
    """Call `advance` until `done`. Then `game` is as it was left, unless `begun_again` is set."""

    def __init__(self, mode: Mode, run: Run, tuning: Tuning) -> None:
        self._mode, self._run = mode.at_force(run.force), run
        self._tuning = tuning = replace(tuning, players=run.players)
        self._entries: deque[InputSpan] = deque()
        self.begun_again = False
        sea = run.sea
        if not sea or (sea.rules, run.generator) != (versions.PLAY, versions.GENERATOR):
            self._start_without_recording()
            return
        pump = replace(tuning.pump, flood="span", paint="wipe")
        quick = replace(tuning, pump=pump, fill_speed=AT_ONCE, target=sea.target)
        self._quick = quick = quick.with_leak(None)
        self.game = self._set_out(
            Purse(sea.lives, sea.score, sea.next_life), quick, berths=sea.berths
        )
        if sea.coast not in (0, coast_print(self.game.world.coast)):
            self._start_without_recording()
            return
        try:
            self._entries += read_inputs(sea.inputs, run.players)
        except ValueError:
            self._start_without_recording()

    @property
    def done(self) -> bool:
        return not self._entries

    def advance(self, budget: int = TICKS_A_FRAME) -> None:
        """Play back at most `budget` ticks."""
        game, world, entries = self.game, self.game.world, self._entries
        while entries and budget:
            commands, ticks, leak, algorithm = entry = entries.popleft()
            if ticks > budget:
                entries.appendleft(entry._replace(ticks=ticks - budget))
                ticks = budget
            budget -= ticks
            if not commands:
                game.settle()
                game.stay()
                continue
            if (leak, algorithm) != (world.tuning.leak, world.tuning.pump.algorithm):
                tuning = self._quick.with_leak(leak)
                world.retune(replace(tuning, pump=replace(tuning.pump, algorithm=algorithm)))
            for _ in range(ticks):
                while world.state is not State.PLAYING:
                    if world.over:
                        self._start_without_recording()
                        return
                    game.tick()
                game.tick(*commands)
        if self.done:
            game.settle()
            game.retune(self._tuning)

    def _start_without_recording(self) -> None:
        """With no recording that fits, a sea that was won stays won. Any other is begun again,
        without the lives that it has cost."""
        run = self._run
        start = run if run.won else run.sea or run
        purse = Purse(min(run.lives, start.lives), start.score, start.next_life)
        self._entries.clear()
        self.game = self._set_out(purse, self._tuning, won=run.won)
        self.begun_again = not run.won
        if run.won:
            self.game.sail_on()
        else:
            self.game.restarts += 1

    def _set_out(
        self, purse: Purse, tuning: Tuning, won: bool = False, berths: Sequence[int] = ()
    ) -> Playthrough:
        run = self._run
        seas_won = len(run.route) if won else len(run.route) - 1
        tools, polders = list(map(Tool, run.tools)), run.polders[:seas_won]
        game = Playthrough(
            self._mode, run.seed, tuning, run.first, purse, run.route, tools, polders, berths
        )
        game.rival, game.restarts = run.rival, run.restarts
        return game
