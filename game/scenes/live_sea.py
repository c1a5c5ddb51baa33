"""A sea on screen: its picture, its sound, and the pace at which it ticks."""

from collections.abc import Callable

from ..rules.units import Command
from ..rules.world import World
from ..view.world_view import Extras, WorldView
from .stage import Stage


class LiveSea(WorldView):
    """In each frame, tick it by `play` or `after_tick`, then `update` it, and then `show` it."""

    def __init__(self, stage: Stage, world: World, extras: Extras | None = None) -> None:
        super().__init__(world, extras)
        self._stage = stage
        self._owed = 0  # hundredths of a tick
        self._carried: list[Command] = []  # from a frame in which a slow game did not tick

    def ticks_due(self) -> int:
        """In this frame, at the game's speed."""
        ticks, self._owed = divmod(self._owed + self._stage.settings.game_speed, 100)
        return ticks

    def play(self, tick: Callable[..., None]) -> None:
        """Call `tick` with the players' commands for each tick that is due, until the sea ends."""
        stage, ticks = self._stage, self.ticks_due()
        commands = stage.controls.commands(self.world.beavers, stage.settings.auto_build)
        for seat, carried in enumerate(self._carried):
            commands[seat] = commands[seat] if commands[seat].move else carried
        self._carried = [] if ticks else commands
        for _ in range(ticks):
            tick(*commands)
            self.after_tick()
            if self.world.over:
                break

    def after_tick(self, heard: bool = True) -> None:
        self.follow_tick()
        if heard and self.world.events:
            self._stage.audio.hear(self.world.events)

    def show(self, stack: bool = False, status: bool = True, swimmers: bool = True) -> None:
        self.draw(self._stage.settings.reduced_flashing, stack, status, swimmers)
