"""The tick loop that a game, the Harbour and a trial in the Workshop all run on."""

from collections.abc import Callable

from ...rules.units import Command
from ...view.world_view import WorldView
from ..stage import Stage


class Pacer:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._owed = 0  # hundredths of a tick
        self._carried: list[Command] = []  # from a frame in which a slow game did not tick

    def run_frame(self, view: WorldView, tick: Callable[..., None]) -> None:
        """Call `tick` with a command for each beaver, as often as the game's speed asks.

        The view and the sound follow each tick. The frame stops at the tick that ends the sea.
        """
        stage, world = self._stage, view.world
        commands = stage.controls.commands(world.beavers, stage.settings.auto_build)
        for seat, carried in enumerate(self._carried):
            commands[seat] = commands[seat] if commands[seat].move else carried
        ticks, self._owed = divmod(self._owed + stage.settings.game_speed, 100)
        self._carried = [] if ticks else commands
        for _ in range(ticks):
            tick(*commands)
            view.follow_tick()
            stage.audio.hear(world.events)
            if world.over:
                break
